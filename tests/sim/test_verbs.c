// The stomp, the throw and kept speed. Gravity is 20 m/s2, and a tick is 1/120 s.
#include "sim/arena.h"

static void start_high(arena *a, double height) {
    add_floor(a);
    a->watched = true;
    arena_start(a, V3(0, 0, height));
}

MODES_TEST(a_stomp_dives_straight_down_at_22_metres_a_second) {
    start_high(a, 30);
    a->forward = 1;
    hold(a, 30, 0);
    hold(a, 3, POGO_STOMP);
    v3 from = a->rider->position;
    hold(a, 60, 0);
    assert_near(a->rider->position.z, from.z - 11, 0.01);
    assert_near(a->rider->position.x, from.x, 1e-6);
    hold_until(a, EVENT_slam, 0);
    assert_int_equal(count_of(a, EVENT_stomp), 1);
}

MODES_TEST(a_plain_stomp_gives_back_half_of_the_fall) {
    start_high(a, 20);
    hold(a, 40, 0); // the fall counts from the apex, not from the press
    hold_until(a, EVENT_bounce, POGO_STOMP);
    assert_near(apex(a), 10, height_slack(a, 10));
    assert_near(apex(a), 0.8, height_slack(a, 0.8));
}

MODES_TEST(a_timed_stomp_gives_back_nine_tenths) {
    start_high(a, 30);
    land_with_power(a, true);
    assert_near(apex(a), 27, height_slack(a, 27));
}

MODES_TEST(a_late_release_gives_back_as_much) {
    start_high(a, 20);
    hold_until(a, EVENT_slam, POGO_STOMP | POGO_CHARGE);
    hold(a, 6, POGO_CHARGE);
    a->highest = 0;
    hold(a, 240, 0);
    assert_near(a->highest, 18, height_slack(a, 18));
}

MODES_TEST(a_fall_without_a_stomp_gives_nothing_back) {
    start_high(a, 20);
    hold_until(a, EVENT_bounce, 0);
    assert_true(apex(a) < (a->mode == MODE_CUSTOM ? 0.81 : 2));
}

MODES_TEST(stomps_on_level_ground_never_pass_a_power_bounce) {
    start_high(a, 0);
    launch_from_stand(a, 100);
    for (int i = 0; i < 20; i++) {
        land_with_power(a, true);
    }
    assert_between(a->highest, 4.5, 5 + height_slack(a, 5));
}

MODES_TEST(a_stomp_does_nothing_from_a_stand) {
    start_high(a, 0);
    hold(a, 60, POGO_PLANT);
    hold(a, 10, POGO_PLANT | POGO_STOMP);
    assert_int_equal(count_of(a, EVENT_stomp), 0);
}

MODES_TEST(a_respawn_forgets_the_height_fallen) {
    start_high(a, 0);
    sim_place_rider(a->sim, V3(0, 0, 30), V3_ZERO);
    a->watched = false;
    hold(a, 30, POGO_STOMP);
    hold(a, 1, POGO_RESPAWN);
    hold_until(a, EVENT_bounce, POGO_STOMP);
    assert_near(apex(a), 0.8, height_slack(a, 0.8));
}

ARENA_TEST(edition_1_has_neither_verb) {
    a->edition = 1;
    start_high(a, 5);
    pogo_error error;
    assert_false(pogo_sim_step(a->sim, pogo_input_make(POGO_STOMP, 0, 0, 0, 0), &error));
    assert_false(pogo_sim_step(a->sim, pogo_input_make(POGO_THROW, 0, 0, 0, 0), &error));
    assert_int_equal(a->state->tick, 0);
}

static void pick_up_key(arena *a) {
    add_key(a, V3(1.5, 0, 0.2));
    start_high(a, 0);
    hold(a, 60, POGO_PLANT);
    a->pitch = -30;
    tap_grab(a, POGO_PLANT);
    a->pitch = 0;
    hold(a, 120, POGO_PLANT);
    assert_true(entity(a, "key").grabbed);
}

// The range over level ground is v2 sin(2 pitch) / g.
MODES_TEST(a_throw_at_45_degrees_carries_12_8_metres) {
    pick_up_key(a);
    v3 from = entity(a, "key").position;
    a->pitch = 45;
    hold(a, 2, POGO_PLANT | POGO_THROW);
    assert_int_equal(count_of(a, EVENT_throw), 1);
    while (entity(a, "key").position.z > from.z) {
        hold(a, 1, POGO_PLANT);
    }
    assert_near(entity(a, "key").position.x - from.x, 12.8, 0.15);
}

MODES_TEST(a_throw_adds_the_riders_horizontal_velocity_only) {
    pick_up_key(a);
    a->forward = 1;
    launch_from_stand(a, 100);
    hold(a, 30, 0);
    double running = a->rider->velocity.x;
    hold(a, 1, POGO_THROW);
    assert_true(running > 8);
    assert_near(entity(a, "key").velocity.x, 16 + running, 0.05);
    assert_near(entity(a, "key").velocity.z, -20.0 / 120, 0.01);
}

MODES_TEST(a_flying_prop_can_be_grabbed) {
    pick_up_key(a);
    a->pitch = 90;
    hold(a, 1, POGO_PLANT | POGO_THROW);
    hold(a, 183, POGO_PLANT); // it is back after 1.6 s
    a->pitch = 30;
    tap_grab(a, POGO_PLANT);
    hold(a, 60, POGO_PLANT);
    assert_true(entity(a, "key").grabbed);
}

ARENA_TEST(a_power_bounce_keeps_most_of_a_surplus_of_speed_and_a_hop_none) {
    add_floor(a);
    a->tuning.drag = 0;
    arena_start(a, V3(0, 0, 12));
    sim_place_rider(a->sim, V3(0, 0, 12), V3(19, 0, 0));
    land_with_power(a, false);
    assert_near(ground_speed(a), 9 + 0.85 * 10, 1e-6);
    hold_until(a, EVENT_bounce, 0);
    assert_near(ground_speed(a), 5, 1e-6);
}

// Half of 12 m is worth sqrt(2 * 20 * 6) m/s, and a slope of 30 degrees sends half of that
// sideways.
ARENA_TEST(a_stomp_leaves_square_to_a_slope) {
    add_cut_box(a, BOX(-10, -10, -10, 10, 10, 10), V3(0.5, 0, sqrt(0.75)), V3_ZERO);
    arena_start(a, V3(0, 0, 12));
    v3 launch = hold_until(a, EVENT_bounce, POGO_STOMP)->as.bounce.velocity;
    assert_v3_near(launch, v3_scale(V3(0.5, 0, sqrt(0.75)), sqrt(240)), 0.05);
}

ARENA_TEST(a_stomp_that_is_planted_or_mistimed_gives_nothing_back) {
    add_floor(a);
    arena_start(a, V3(0, 0, 30));
    hold_until(a, EVENT_plant, POGO_STOMP | POGO_PLANT);
    assert_near(hold_until(a, EVENT_bounce, 0)->as.bounce.velocity.z, DEFAULT_LAUNCH, 1e-9);
    arena_restart(a);
    hold(a, 100, POGO_STOMP | POGO_CHARGE);
    assert_near(hold_until(a, EVENT_bounce, 0)->as.bounce.velocity.z, PENALTY_LAUNCH, 1e-9);
}

ARENA_TEST(a_stomp_goes_along_with_the_belt_that_it_left) {
    add_volume(a, "func_surface", BOX(-9, -9, -1, 9, 9, 0), "belt=32 64 0");
    arena_start(a, V3_ZERO);
    launch_from_stand(a, 96);
    hold(a, 60, 0);
    hold(a, 2, POGO_STOMP);
    assert_v3_near(a->rider->velocity, V3(1, 2, -22), 1e-9);
}

// The floor leans by 2 degrees, which is made too steep to count as ground.
ARENA_TEST(a_stomp_that_gets_nowhere_ends_after_a_tenth_of_a_second) {
    add_cut_box(a, BOX(-9, -9, -9, 9, 9, 9), direction_from_angles(0, 88), V3_ZERO);
    a->tuning.bounce_max_slope = 1;
    arena_start(a, V3(0, 0, 0.01));
    hold(a, 8, POGO_STOMP);
    assert_true(a->rider->diving);
    hold(a, 8, POGO_STOMP);
    assert_false(a->rider->diving);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stomp_dives_straight_down_at_22_metres_a_second),
        cmocka_unit_test(a_plain_stomp_gives_back_half_of_the_fall),
        cmocka_unit_test(a_timed_stomp_gives_back_nine_tenths),
        cmocka_unit_test(a_late_release_gives_back_as_much),
        cmocka_unit_test(a_fall_without_a_stomp_gives_nothing_back),
        cmocka_unit_test(stomps_on_level_ground_never_pass_a_power_bounce),
        cmocka_unit_test(a_stomp_does_nothing_from_a_stand),
        cmocka_unit_test(a_respawn_forgets_the_height_fallen),
        arena_test(edition_1_has_neither_verb),
        cmocka_unit_test(a_throw_at_45_degrees_carries_12_8_metres),
        cmocka_unit_test(a_throw_adds_the_riders_horizontal_velocity_only),
        cmocka_unit_test(a_flying_prop_can_be_grabbed),
        arena_test(a_power_bounce_keeps_most_of_a_surplus_of_speed_and_a_hop_none),
        arena_test(a_stomp_leaves_square_to_a_slope),
        arena_test(a_stomp_that_is_planted_or_mistimed_gives_nothing_back),
        arena_test(a_stomp_goes_along_with_the_belt_that_it_left),
        arena_test(a_stomp_that_gets_nowhere_ends_after_a_tenth_of_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
