// Taking, holding and letting go of props.
#include "sim/arena.h"

// A prop that floats at eye height for the first tick, which is when these tests reach for it.
static bool reaches(arena *a, v3 centre) {
    static sim_state changed;
    arena_restart(a);
    changed = *a->state;
    changed.props[0].body.position = v3_add(centre, V3(0, 0, 1.4));
    sim_load_state(a->sim, &changed);
    bool highlighted = sim_grab_candidate(a->sim, a->yaw, a->pitch) == 0;
    hold(a, 1, POGO_GRAB);
    assert_int_equal(highlighted, entity(a, "key").grabbed);
    return highlighted;
}

static void start_holding(arena *a) {
    add_floor(a);
    add_key(a, V3(2, 0, 0.2));
    arena_start(a, V3_ZERO);
    hold(a, 60, POGO_PLANT);
    a->pitch = -30;
    tap_grab(a, POGO_PLANT);
    assert_true(entity(a, "key").grabbed);
    a->pitch = 0;
    hold(a, 60, POGO_PLANT);
}

static double lag(const arena *a) {
    v3 target = v3_add(v3_add(a->rider->position, V3(0, 0, 1.4)),
                       v3_scale(direction_from_angles(a->yaw, a->pitch), 1.5));
    return v3_distance(entity(a, "key").position, target);
}

ARENA_TEST(the_sweep_is_a_sphere_of_grab_radius_over_grab_distance) {
    add_floor(a);
    add_key(a, V3(2, 0, 0.2));
    arena_start(a, V3_ZERO);
    assert_true(reaches(a, V3(3.69, 0, 0))); // 3 + 0.5 + half of the key
    assert_false(reaches(a, V3(3.71, 0, 0)));
    assert_true(reaches(a, V3(2, 0.69, 0)));
    assert_false(reaches(a, V3(2, 0.71, 0)));
    assert_false(reaches(a, V3(-0.6, 0, 0)));
    a->yaw = 90;
    a->pitch = 45;
    assert_true(reaches(a, V3(0, 2, 2)));
    assert_false(reaches(a, V3(2, 0, 0)));
}

ARENA_TEST(the_sweep_sees_only_grabbable_props_and_takes_the_nearest) {
    add_floor(a);
    add_prop(a, "far", V3(3, 0, 1.4), V3(0.3, 0.3, 0.3), 1, "");
    add_prop(a, "near", V3(2, 0, 1.4), V3(0.3, 0.3, 0.3), 1, "shape=sphere");
    add_prop(a, "rock", V3(1, 0, 1.4), V3(0.3, 0.3, 0.3), 1, "grabbable=0");
    arena_start(a, V3_ZERO);
    hold(a, 1, POGO_GRAB);
    assert_int_equal(count_of(a, EVENT_grab), 1);
    assert_true(entity(a, "near").grabbed);
}

ARENA_TEST(the_sweep_does_not_reach_through_a_wall_but_ignores_one_beside_it) {
    add_floor(a);
    add_box(a, BOX(1, 0.1, 0, 1.02, 9, 9));
    add_key(a, V3(2, 0, 0.2));
    arena_start(a, V3_ZERO);
    assert_true(reaches(a, V3(2, -0.2, 0)));
    assert_false(reaches(a, V3(2, 0.6, 0)));
}

ARENA_TEST(a_press_takes_and_the_next_press_lets_go) {
    start_holding(a);
    hold(a, 30, POGO_PLANT | POGO_GRAB);
    assert_false(entity(a, "key").grabbed);
    assert_int_equal(count_of(a, EVENT_grab), 1);
    assert_int_equal(count_of(a, EVENT_release), 1);
    hold(a, 120, POGO_PLANT);
    assert_v3_near(entity(a, "key").position, V3(1.5, 0, 0.2), 0.01);
}

ARENA_TEST(a_prop_held_still_stays_awake_and_follows_the_next_turn) {
    start_holding(a);
    hold(a, 600, POGO_PLANT);
    assert_false(entity(a, "key").asleep);
    assert_true(lag(a) < 0.001);
    a->yaw = 170;
    a->pitch = 20;
    hold(a, 90, POGO_PLANT);
    assert_true(lag(a) < 0.001);
    assert_v3_near(quat_rotate(a->state->props[0].body.orientation, V3(1, 0, 0)),
                   direction_from_angles(170, 0), 0.01);
}

ARENA_TEST(a_held_prop_keeps_up_with_a_power_bounce_in_every_mode) {
    start_holding(a);
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        pogo_sim *before = a->sim;
        a->sim = NULL;
        a->mode = mode;
        arena_restart(a);
        sim_adopt(a->sim, before);
        pogo_sim_free(before);
        a->forward = 1;
        launch_from_stand(a, 96);
        for (int tick = 0; tick < 300; tick++) {
            hold(a, 1, 0);
            assert_between(lag(a), 0,
                           mode == MODE_CUSTOM ? 0.15
                                               : 0.55); // the sprung foot stops before its rider
        }
    }
}

ARENA_TEST(grabbing_works_in_mid_air) {
    add_floor(a);
    add_key(a, V3(2, 0, 11.4));
    arena_start(a, V3(0, 0, 10));
    hold(a, 30, 0);
    tap_grab(a, 0);
    assert_true(entity(a, "key").grabbed);
}

ARENA_TEST(a_held_prop_stays_on_this_side_of_a_wall) {
    add_box(a, BOX(4, -20, 0, 4.02, 20, 20));
    start_holding(a);
    a->forward = 1;
    for (int tick = 0; tick < 600; tick++) {
        a->yaw = tick % 90 - 45;
        hold(a, 1, 0);
        assert_true(entity(a, "key").position.x < 4 - 0.15);
    }
    assert_true(entity(a, "key").grabbed);
}

ARENA_TEST(a_prop_held_under_the_rider_never_lifts_it) {
    start_holding(a);
    a->pitch = -90;
    hold(a, 1200, 0);
    assert_near(a->highest, 0.8 + PHYSICS_SKIN, 0.0002);
}

ARENA_TEST(dropping_and_retaking_a_prop_underfoot_is_no_ladder) {
    start_holding(a);
    a->pitch = -90;
    for (int tap = 0; tap < 600; tap++) {
        tap_grab(a, 0);
        hold(a, tap % 11, 0);
    }
    assert_true(a->highest < 0.8 + 0.7); // a hop from on top of the key, at most
}

ARENA_TEST(a_prop_that_cannot_follow_is_dropped) {
    add_box(a, BOX(-2, 0.4, 0, -1, 9, 9));
    add_box(a, BOX(-2, -9, 0, -1, -0.4, 9));
    add_floor(a);
    add_prop(a, "crate", V3(2, 0, 0.6), V3(1.2, 1.2, 1.2), 10, "");
    arena_start(a, V3_ZERO);
    tap_grab(a, POGO_PLANT);
    a->forward = -1;
    hold_until(a, EVENT_release, 0);
    assert_true(entity(a, "crate").position.x > -1);
}

ARENA_TEST(a_prop_let_go_in_a_bounce_is_not_flung) {
    start_holding(a);
    launch_from_stand(a, 96);
    hold(a, 5, 0);
    hold(a, 1, POGO_GRAB);
    assert_near(v3_length(entity(a, "key").velocity), 2 - 20.0 / 120, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(the_sweep_is_a_sphere_of_grab_radius_over_grab_distance),
        arena_test(the_sweep_sees_only_grabbable_props_and_takes_the_nearest),
        arena_test(the_sweep_does_not_reach_through_a_wall_but_ignores_one_beside_it),
        arena_test(a_press_takes_and_the_next_press_lets_go),
        arena_test(a_prop_held_still_stays_awake_and_follows_the_next_turn),
        arena_test(a_held_prop_keeps_up_with_a_power_bounce_in_every_mode),
        arena_test(grabbing_works_in_mid_air),
        arena_test(a_held_prop_stays_on_this_side_of_a_wall),
        arena_test(a_prop_held_under_the_rider_never_lifts_it),
        arena_test(dropping_and_retaking_a_prop_underfoot_is_no_ladder),
        arena_test(a_prop_that_cannot_follow_is_dropped),
        arena_test(a_prop_let_go_in_a_bounce_is_not_flung),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
