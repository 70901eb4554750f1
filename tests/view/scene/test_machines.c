#include "sim/arena.h"
#include "view/scene/scene.h"

#define FROM_AFAR ((scene_view){.fraction = 1, .eye = {-5, 0, 3}, .highlight = LEVEL_NONE})

static scene *open_at(arena *a, v3 tip) {
    add_floor(a);
    arena_start(a, tip);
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

static const scene_frame *play_until(arena *a, scene *s, event_type type, int buttons) {
    while (count_of(a, type) == 0) {
        require(a->state->tick < 2000, "it never happened");
        play(a, s, 1, buttons);
    }
    return play(a, s, 1, buttons);
}

ARENA_TEST(a_turning_mover_is_drawn_between_its_last_two_angles) {
    add_volume(a, "func_mover", BOX(9, -1, 1, 15, 1, 2), "spin=120");
    scene *s = open_at(a, V3_ZERO);
    play(a, s, 30, POGO_PLANT);
    scene_view view = FROM_AFAR;
    view.fraction = 0.5;
    v3 end = pose_to_world(&scene_compose(s, &view)->movers[0], V3(15, 0, 1));
    double angle = a->state->movers[0].angle - 0.5; // it turns a degree in each tick
    assert_between(angle, 10, 30);
    assert_v3_near(end, V3(12 + 3 * cos_degrees(angle), 3 * sin_degrees(angle), 1), 1e-6);
    scene_free(s);
}

ARENA_TEST(a_breakable_shivers_then_bursts_and_then_comes_back) {
    const aabb slab = BOX(-2, -2, 3, 2, 2, 3.5);
    add_volume(a, "func_breakable", slab, "delay=0.5;return=2");
    scene *s = open_at(a, V3(0, 0, 4));
    assert_near(play(a, s, 1, 0)->fleeting[0].strain, 0, 0);
    double early = play_until(a, s, EVENT_crack, 0)->fleeting[0].strain;
    const scene_frame *frame = play(a, s, 40, 0);
    assert_between(early, 0.01, frame->fleeting[0].strain - 0.01);
    assert_between(v3_length(frame->movers[0].position), 1e-4, 0.06);
    scene_view calm = FROM_AFAR;
    calm.reduced_motion = true;
    assert_v3_near(scene_compose(s, &calm)->movers[0].position, V3_ZERO, 0);

    frame = play_until(a, s, EVENT_break_, 0);
    assert_true(frame_lacks(frame, 0) && frame->shard_count >= 8);
    for (int i = 0; i < frame->shard_count; i++) {
        v3 at = frame->shards[i].position;
        assert_true(aabb_contains(aabb_grow(slab, 0.1), (aabb){at, at}));
    }
    assert_true(play(a, s, 120, 0)->shards[0].position.z < slab.min.z);
    assert_near(play(a, s, 0, 0)->fleeting[0].mended, 0.5, 0.02); // 1 s of its 2
    assert_int_equal(play(a, s, 60, 0)->shard_count, 0);
    assert_between(play_until(a, s, EVENT_appear, 0)->fleeting[0].absence, 0.5, 1);
    assert_near(play(a, s, 60, 0)->fleeting[0].absence, 0, 0);
    scene_free(s);
}

ARENA_TEST(after_a_seek_what_is_broken_is_simply_gone) {
    add_volume(a, "func_breakable", BOX(-2, -2, 3, 2, 2, 3.5), "delay=0.1");
    scene *s = open_at(a, V3(0, 0, 4));
    hold_until(a, EVENT_break_, 0);
    scene_reset(s);
    const scene_frame *frame = play(a, s, 1, 0);
    assert_true(frame_lacks(frame, 0));
    assert_int_equal(frame->shard_count, 0);
    scene_free(s);
}

ARENA_TEST(only_the_phantom_near_a_lantern_is_there) {
    add_volume(a, "func_phantom", BOX(4, -1, 1, 6, 1, 2), "");
    add_volume(a, "func_phantom", BOX(24, -1, 1, 26, 1, 2), "");
    add_prop(a, "heart", V3(2, 0, 0.2), V3(0.4, 0.4, 0.4), 2, "power=lantern");
    scene *s = open_at(a, V3_ZERO);
    const scene_frame *frame = play(a, s, 60, POGO_PLANT);
    assert_near(frame->fleeting[0].absence, 0, 0);
    assert_near(frame->fleeting[1].absence, 1, 0);
    assert_int_equal(frame->shard_count, 0);
    scene_free(s);
}

ARENA_TEST(a_toadstool_squashes_as_one_and_its_neighbour_does_not) {
    add_volume(a, "func_surface", BOX(-2, -1, 0, -1, 1, 1), "bounce=2");
    add_volume(a, "func_surface", BOX(-1, -1, 0, 1, 1, 1), "bounce=2");
    add_volume(a, "func_surface", BOX(3, -1, 0, 5, 1, 1), "bounce=2");
    scene *s = open_at(a, V3(0, 0, 2));
    assert_near(play(a, s, 1, 0)->squash, 0, 0);
    const scene_frame *frame = play_until(a, s, EVENT_bounce, 0);
    assert_between(frame->squash, 0.05, 0.45);
    assert_v3_near(frame->squashed.bounds.min, V3(-2, -1, 0), 1e-9);
    assert_v3_near(frame->squashed.bounds.max, V3(1, 1, 1), 1e-9);
    assert_near(play(a, s, 80, 0)->squash, 0, 0);
    scene_free(s);
}

ARENA_TEST(a_timed_plate_shows_the_share_of_its_time_that_is_left) {
    add_volume(a, "trigger_plate", BOX(-1, -1, 0, 1, 1, 0.5), "hold=4");
    scene *s = open_at(a, V3(0, 0, 0.1));
    assert_near(play(a, s, 60, POGO_PLANT)->triggers[0].time_left, 0, 0);
    sim_place_rider(a->sim, V3(5, 0, 0.1), V3_ZERO);
    assert_near(play(a, s, 120, POGO_PLANT)->triggers[0].time_left, 0.75, 0.01);
    assert_near(play(a, s, 400, POGO_PLANT)->triggers[0].time_left, 0, 0);
    scene_free(s);
}

ARENA_TEST(a_soft_shadow_follows_a_bob_and_not_a_rod) {
    add_volume(a, "func_body", BOX(4, 2, 3, 5, 3, 4), "targetname=bob");
    add_point(a, "info_joint", V3(4.5, 0, 7), "body=bob;axis=1 0 0");
    add_volume(a, "func_mover", BOX(8, -0.1, 2, 14, 0.1, 2.2), "spin=30");
    scene *s = open_at(a, V3_ZERO);
    const scene_frame *frame = play(a, s, 100, POGO_PLANT);
    assert_int_equal(frame->shadow_count, 2);
    assert_v3_near(frame->shadows[1].position, v3_horizontal(entity(a, "bob").position), 0.01);
    scene_free(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(a_turning_mover_is_drawn_between_its_last_two_angles),
        arena_test(a_breakable_shivers_then_bursts_and_then_comes_back),
        arena_test(after_a_seek_what_is_broken_is_simply_gone),
        arena_test(only_the_phantom_near_a_lantern_is_there),
        arena_test(a_toadstool_squashes_as_one_and_its_neighbour_does_not),
        arena_test(a_timed_plate_shows_the_share_of_its_time_that_is_left),
        arena_test(a_soft_shadow_follows_a_bob_and_not_a_rod),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
