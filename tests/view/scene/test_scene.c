#include "core/text.h"
#include "sim/arena.h"
#include "view/scene/emblems.h"
#include "view/scene/scene.h"

#define FROM_AFAR ((scene_view){.fraction = 1, .eye = {-5, 0, 3}, .highlight = LEVEL_NONE})

static scene *open_on_floor(arena *a, double height) {
    add_floor(a);
    arena_start(a, V3(0, 0, height));
    scene *s = scene_create(a->sim, NULL);
    require(s, "no scene");
    return s;
}

static const scene_frame *play(arena *a, scene *s, int ticks, int buttons) {
    for (int i = 0; i < ticks; i++) {
        hold(a, 1, buttons);
        scene_tick(s);
    }
    return scene_compose(s, &FROM_AFAR);
}

static const scene_frame *play_to_bounce(arena *a, scene *s, int buttons) {
    int before = count_of(a, EVENT_bounce);
    while (count_of(a, EVENT_bounce) == before) {
        require(a->state->tick < 2000, "it never bounced");
        play(a, s, 1, buttons);
    }
    return play(a, s, 1, 0);
}

static int count_shape(const scene_frame *frame, particle_shape shape) {
    int count = 0;
    for (int i = 0; i < frame->particle_count; i++) {
        count += frame->particles[i].shape == shape;
    }
    return count;
}

ARENA_TEST(the_rider_is_drawn_between_its_last_two_ticks) {
    scene *s = open_on_floor(a, 5);
    play(a, s, 30, 0);
    scene_view view = FROM_AFAR;
    view.fraction = 0.5;
    // Halfway between the free falls of 29 and 30 ticks at 20 m/s2.
    double fallen = 10 * (29.0 * 29 + 30.0 * 30) / 2 / (120 * 120);
    assert_near(scene_compose(s, &view)->rider.pose.position.z, 5 - fallen, 0.005);
    assert_near(scene_rider_position(s, 1).z, a->rider->position.z, 1e-12);
    scene_free(s);
}

ARENA_TEST(watching_does_not_change_the_run) {
    scene *s = open_on_floor(a, 1);
    a->forward = 1;
    for (int i = 0; i < 200; i++) {
        play(a, s, 1, i < 100 ? POGO_CHARGE : 0);
    }
    uint64_t watched = pogo_sim_hash(a->sim);
    scene_free(s);
    arena_restart(a);
    hold(a, 100, POGO_CHARGE);
    hold(a, 100, 0);
    assert_int_equal(pogo_sim_hash(a->sim), watched);
}

ARENA_TEST(the_marker_closes_on_the_first_tick_whose_release_is_power) {
    scene *s = open_on_floor(a, 3.7);
    double gap = 1;
    const scene_frame *frame = play(a, s, 1, POGO_CHARGE);
    for (; !frame->marker.open; frame = play(a, s, 1, POGO_CHARGE)) {
        assert_between(frame->marker.gap, 1e-6, gap);
        assert_near(frame->marker.position.z, 0, 0.02);
        gap = frame->marker.gap;
    }
    assert_near(frame->marker.gap, 0, 0);
    int opened = a->state->tick;
    scene_free(s);
    for (int early = 0; early < 2; early++) {
        arena_restart(a);
        hold(a, opened - early, POGO_CHARGE);
        bounce_outcome outcome = hold_until(a, EVENT_bounce, 0)->as.bounce.outcome;
        assert_int_equal(outcome, early ? OUTCOME_PENALTY : OUTCOME_POWER);
    }
}

ARENA_TEST(each_outcome_has_its_own_shapes_and_face) {
    scene *s = open_on_floor(a, 1);
    const scene_frame *frame = play_to_bounce(a, s, 0);
    assert_true(count_shape(frame, PARTICLE_PUFF) > 0);
    assert_int_equal(count_shape(frame, PARTICLE_RING) + count_shape(frame, PARTICLE_STAR), 0);

    play(a, s, 20, POGO_CHARGE);
    frame = play_to_bounce(a, s, 0);
    assert_int_equal(last_of(a, EVENT_bounce)->event.as.bounce.outcome, OUTCOME_PENALTY);
    assert_true(count_shape(frame, PARTICLE_STAR) > 0 && count_shape(frame, PARTICLE_RING) == 0);
    assert_true(frame->rider.pose.daze > 0.9);

    play(a, s, 200, POGO_PLANT);
    play(a, s, 100, POGO_PLANT | POGO_CHARGE);
    frame = play_to_bounce(a, s, POGO_PLANT);
    assert_true(count_shape(frame, PARTICLE_RING) == 1 && count_shape(frame, PARTICLE_STAR) == 0);
    assert_true(frame->rider.pose.joy > 0.9);
    scene_free(s);
}

ARENA_TEST(a_bounce_squashes_the_rider_unless_motion_is_reduced) {
    scene *s = open_on_floor(a, 1);
    play_to_bounce(a, s, 0);
    const scene_frame *frame = play(a, s, 2, 0);
    assert_true(frame->rider.pose.stretch < 0.95 && frame->rider.pose.compression > 0.5);
    int particles = frame->particle_count;
    scene_view calm = FROM_AFAR;
    calm.reduced_motion = true;
    frame = scene_compose(s, &calm);
    assert_near(frame->rider.pose.stretch, 1, 0);
    assert_true(frame->particle_count < particles);
    frame = play(a, s, 16, 0);
    assert_true(frame->rider.pose.stretch > 1 && frame->rider.pose.compression < 0.3);
    scene_free(s);
}

ARENA_TEST(the_rider_faces_and_leans_where_it_goes) {
    scene *s = open_on_floor(a, 1);
    a->right = -1;
    const rider_pose *pose = &play(a, s, 150, 0)->rider.pose;
    assert_near(wrap_degrees(pose->yaw), 90, 1);
    assert_true(pose->lean.y > 0.1 && fabs(pose->lean.x) < 0.01);
    scene_free(s);
}

ARENA_TEST(a_respawn_or_a_rewind_does_not_smear) {
    scene *s = open_on_floor(a, 1);
    pogo_snapshot *start = pogo_sim_snapshot(a->sim, NULL);
    a->forward = 1;
    play(a, s, 60, 0);
    play(a, s, 1, POGO_RESPAWN);
    assert_v3_near(scene_rider_position(s, 0), a->rider->position, 1e-12);
    assert_true(play_to_bounce(a, s, 0)->particle_count > 0);
    assert_true(pogo_sim_restore(a->sim, start, NULL));
    assert_int_equal(play(a, s, 1, 0)->particle_count, 0);
    assert_v3_near(scene_rider_position(s, 0), a->rider->position, 1e-12);
    pogo_snapshot_free(start);
    scene_free(s);
}

ARENA_TEST(the_shadow_lies_on_the_first_thing_below) {
    add_box(a, BOX(-1, -1, 0, 1, 1, 2));
    scene *s = open_on_floor(a, 6);
    assert_v3_near(play(a, s, 1, 0)->shadows[0].position, V3(0, 0, 2), 0.02);
    scene_free(s);
}

ARENA_TEST(the_rider_fades_as_the_eye_nears_and_is_gone_in_first_person) {
    scene *s = open_on_floor(a, 0.5);
    scene_view view = FROM_AFAR;
    assert_near(scene_compose(s, &view)->rider.opacity, 1, 0);
    view.eye = V3(-1, 0, 1.8);
    assert_between(scene_compose(s, &view)->rider.opacity, 0.1, 0.9);
    view = FROM_AFAR;
    view.first_person = true;
    assert_near(scene_compose(s, &view)->rider.opacity, 0, 0);
    scene_free(s);
}

ARENA_TEST(a_ghost_follows_its_own_simulation) {
    scene *s = open_on_floor(a, 1);
    pogo_sim *other = pogo_sim_create(a->level, NULL, NULL);
    scene_ghost *ghost = scene_ghost_create(other, V3(0, 1, 1), NULL);
    for (int i = 0; i < 120; i++) {
        assert_true(pogo_sim_step(other, pogo_input_make(0, 0, 1, 0, 0), NULL));
        scene_ghost_tick(ghost);
    }
    scene_view view = FROM_AFAR;
    view.ghosts = &ghost;
    view.ghost_count = 1;
    const scene_frame *frame = scene_compose(s, &view);
    assert_v3_near(frame->ghosts[0].pose.position, pogo_sim_player(other).position, 1e-12);
    assert_between(frame->ghosts[0].opacity, 0.2, 0.8);
    assert_int_equal(frame->particle_count, 0);
    scene_ghost_free(ghost);
    pogo_sim_free(other);
    scene_free(s);
}

ARENA_TEST(a_key_shares_its_pedestals_emblem_and_no_other) {
    add_prop(a, "a", V3(2, 0, 1), V3(0.4, 0.4, 0.4), 2, "tag=skull");
    add_prop(a, "b", V3(3, 0, 1), V3(0.4, 0.4, 0.4), 2, "tag=sun");
    add_prop(a, "c", V3(4, 0, 1), V3(0.4, 0.4, 0.4), 2, "tag=unwanted");
    add_volume(a, "trigger_key", BOX(6, 0, 0, 7, 1, 1), "tag=skull");
    add_volume(a, "trigger_key", BOX(8, 0, 0, 9, 1, 1), "tag=sun");
    scene_free(open_on_floor(a, 1));
    level_emblems emblems;
    emblems_assign(a->level, &emblems);
    assert_int_equal(emblems.props[1], EMBLEM_SUN);
    assert_int_equal(emblems.triggers[1], EMBLEM_SUN);
    assert_int_equal(emblems.props[0], emblems.triggers[0]);
    assert_in_range(emblems.props[0], EMBLEM_DIAMOND, EMBLEM_COG);
    assert_int_equal(emblems.props[2], EMBLEM_NONE);
}

static scene *open_holding(arena *a, const char *power) {
    char keys[32];
    text_format(keys, sizeof keys, "power=%s", power);
    add_prop(a, "idol", V3(1.5, 0, 0.2), V3(0.4, 0.4, 0.4), 2, keys);
    scene *s = open_on_floor(a, 0);
    a->pitch = -35;
    play(a, s, 30, POGO_PLANT);
    play(a, s, 1, POGO_PLANT | POGO_GRAB);
    a->pitch = 0;
    assert_int_equal(play(a, s, 60, POGO_PLANT)->held, 0);
    return s;
}

static void launch(arena *a, scene *s) {
    play(a, s, 100, POGO_PLANT | POGO_CHARGE);
    play(a, s, 1, 0);
}

ARENA_TEST(a_stomp_tucks_the_rider_and_lands_with_rings_as_does_its_ghost) {
    scene *s = open_on_floor(a, 8);
    scene_ghost *ghost = scene_ghost_create(a->sim, V3_UP, NULL);
    scene_view view = FROM_AFAR;
    view.ghosts = &ghost;
    view.ghost_count = 1;
    for (int i = 0; i < 12; i++) {
        play(a, s, 1, POGO_STOMP);
        scene_ghost_tick(ghost);
    }
    const scene_frame *frame = scene_compose(s, &view);
    assert_true(frame->rider.pose.tuck > 0.9 && frame->ghosts[0].pose.tuck > 0.9);
    assert_int_equal(count_shape(frame, PARTICLE_RING), 0);
    assert_int_equal(count_shape(play_to_bounce(a, s, 0), PARTICLE_RING), 2);
    assert_true(play(a, s, 30, 0)->rider.pose.tuck < 0.1);
    scene_ghost_free(ghost);
    scene_free(s);
}

ARENA_TEST(a_throw_winds_up_follows_through_and_lands_where_the_arc_ended) {
    scene *s = open_holding(a, "none");
    scene_view view = FROM_AFAR;
    assert_int_equal(scene_compose(s, &view)->arc.point_count, 0);
    view.aim = (throw_guide){.shown = true};
    throw_arc arc = scene_compose(s, &view)->arc;
    // Level at 16 m/s, from 1.5 m ahead, it falls 1.2 m.
    assert_true(arc.lands && arc.point_count > 2);
    assert_v3_near(arc.spot, V3(1.5 + 16 * sqrt(2 * 1.2 / 20), 0, 0), 0.1);

    assert_true(play(a, s, 6, POGO_PLANT | POGO_THROW)->rider.pose.hurl < -0.9);
    assert_true(play(a, s, 12, POGO_PLANT)->rider.pose.hurl > 0.9);
    assert_int_equal(scene_compose(s, &view)->arc.point_count, 0);
    assert_near(play(a, s, 23, POGO_PLANT)->props[0].position.x, arc.spot.x, 0.15);
    assert_near(play(a, s, 40, POGO_PLANT)->rider.pose.hurl, 0, 1e-9);
    scene_free(s);
}

ARENA_TEST(the_sun_is_drawn_overhead_on_the_move_and_in_its_real_place_at_a_stand) {
    scene *s = open_holding(a, "heavy");
    const scene_frame *frame = play(a, s, 1, POGO_PLANT);
    assert_true(frame->rider.pose.strain > 0.9);
    assert_v3_near(frame->props[0].position, entity(a, "idol").position, 0.01);
    frame = play(a, s, 90, 0);
    assert_v3_near(frame->props[0].position, v3_add(a->rider->position, V3(0, 0, 1.8)), 0.4);
    scene_view inside = FROM_AFAR;
    inside.first_person = true;
    assert_v3_near(scene_compose(s, &inside)->props[0].position, entity(a, "idol").position, 1e-9);
    scene_free(s);
}

ARENA_TEST(the_rider_dangles_from_the_moon_in_a_long_fall_but_not_in_a_hop) {
    scene *s = open_holding(a, "float");
    launch(a, s);
    assert_true(play(a, s, 40, 0)->rider.pose.dangle < 0.01);
    const scene_frame *frame = play(a, s, 100, 0);
    assert_true(frame->rider.pose.dangle > 0.9);
    assert_true(frame->props[0].position.z > a->rider->position.z + 1.8);
    play_to_bounce(a, s, 0);
    play(a, s, 60, 0);
    for (int i = 0; i < 200; i++) {
        assert_true(play(a, s, 1, 0)->rider.pose.dangle < 0.01);
    }
    scene_free(s);
}

ARENA_TEST(the_star_bursts_and_looks_spent_until_the_next_landing) {
    scene *s = open_holding(a, "air");
    launch(a, s);
    const scene_frame *frame = play(a, s, 80, POGO_CHARGE);
    assert_true(frame->rider.pose.spare > 0.9 && frame->spent < 0.1);
    assert_int_equal(count_shape(frame, PARTICLE_STAR), 0);
    frame = play(a, s, 30, 0);
    assert_true(frame->rider.pose.spare < 0.1 && frame->spent > 0.9);
    assert_true(count_shape(frame, PARTICLE_STAR) > 5);
    scene_reset(s);
    assert_near(scene_compose(s, &FROM_AFAR)->spent, 1, 0);
    play_to_bounce(a, s, 0);
    frame = play(a, s, 30, 0);
    assert_true(frame->rider.pose.spare > 0.9 && frame->spent < 0.1);
    scene_free(s);
}

ARENA_TEST(the_marker_rides_the_part_of_a_ferry_that_will_be_landed_on) {
    add_mover(a, "ferry", BOX(-6, -1, 2, -4, 1, 3), V3(10, 0, 0), 2, "loop=1");
    scene *s = open_on_floor(a, 13);
    // The fall takes 1 s, which brings the ferry's middle under the rider.
    for (int tick = 30; tick < 120; tick += 30) {
        assert_v3_near(play(a, s, 30, POGO_CHARGE)->marker.position, V3(-5 + tick / 24.0, 0, 3),
                       0.06);
    }
    scene_free(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(the_rider_is_drawn_between_its_last_two_ticks),
        arena_test(watching_does_not_change_the_run),
        arena_test(the_marker_closes_on_the_first_tick_whose_release_is_power),
        arena_test(each_outcome_has_its_own_shapes_and_face),
        arena_test(a_bounce_squashes_the_rider_unless_motion_is_reduced),
        arena_test(the_rider_faces_and_leans_where_it_goes),
        arena_test(a_respawn_or_a_rewind_does_not_smear),
        arena_test(the_shadow_lies_on_the_first_thing_below),
        arena_test(the_rider_fades_as_the_eye_nears_and_is_gone_in_first_person),
        arena_test(a_ghost_follows_its_own_simulation),
        arena_test(a_key_shares_its_pedestals_emblem_and_no_other),
        arena_test(a_stomp_tucks_the_rider_and_lands_with_rings_as_does_its_ghost),
        arena_test(a_throw_winds_up_follows_through_and_lands_where_the_arc_ended),
        arena_test(the_sun_is_drawn_overhead_on_the_move_and_in_its_real_place_at_a_stand),
        arena_test(the_rider_dangles_from_the_moon_in_a_long_fall_but_not_in_a_hop),
        arena_test(the_star_bursts_and_looks_spent_until_the_next_landing),
        arena_test(the_marker_rides_the_part_of_a_ferry_that_will_be_landed_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
