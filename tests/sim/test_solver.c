// The solver-driven pogo.
#include "sim/arena.h"

static void start_solver(arena *a, v3 tip) {
    a->mode = MODE_SOLVER;
    arena_start(a, tip);
}

// Charges through the present flight, lets go `offset` ticks from the landing, and returns the apex
// of the bounce that follows.
static double charged_apex(arena *a, int offset) {
    int ticks = ticks_to_landing(a);
    hold(a, ticks + offset - 100, 0);
    hold(a, 99, POGO_CHARGE);
    hold_until(a, EVENT_liftoff, 0);
    a->highest = 0;
    hold(a, 88, 0);
    return a->highest;
}

ARENA_TEST(default_hops_hold_their_height_for_a_minute) {
    add_floor(a);
    start_solver(a, V3_ZERO);
    hold_until(a, EVENT_bounce, 0);
    while (a->state->tick < 7200) {
        assert_near(apex(a), 0.8, 0.8 * 0.02);
    }
}

ARENA_TEST(power_bounces_hold_their_height_for_a_minute) {
    add_floor(a);
    start_solver(a, V3_ZERO);
    launch_from_stand(a, 96);
    hold_until(a, EVENT_liftoff, 0);
    while (a->state->tick < 7200) {
        hold(a, ticks_to_landing(a) - 4, POGO_CHARGE);
        assert_near(a->highest, 5, 5 * 0.02);
        hold_until(a, EVENT_liftoff, 0);
        a->highest = 0;
    }
}

ARENA_TEST(a_release_anywhere_in_the_windows_reaches_full_height) {
    add_floor(a);
    start_solver(a, V3(0, 0, 9));
    for (int offset = -11; offset <= 12; offset++) {
        arena_restart(a);
        assert_near(charged_apex(a, offset), 5, 5 * 0.03);
    }
}

ARENA_TEST(a_launch_from_a_stand_follows_the_charge) {
    add_floor(a);
    start_solver(a, V3_ZERO);
    for (int ticks = 6; ticks <= 96; ticks += 18) {
        double speed = DEFAULT_LAUNCH + (POWER_LAUNCH - DEFAULT_LAUNCH) * ticks / 96;
        hold(a, 240, POGO_PLANT);
        launch_from_stand(a, ticks);
        assert_near(apex(a), speed * speed / 40, speed * speed / 40 * 0.05);
        assert_near(apex(a), 0.8, 0.8 * 0.05);
    }
}

ARENA_TEST(a_stand_sags_by_hookes_law_and_charging_crouches) {
    add_floor(a);
    start_solver(a, V3(0, 0, 5));
    hold(a, 360, POGO_PLANT);
    assert_int_equal(count_of(a, EVENT_plant), 1);
    assert_near(a->rider->compression, 60 * 20 / 40000.0, 0.002);
    hold(a, 200, POGO_PLANT | POGO_CHARGE);
    assert_near(a->rider->compression, 0.6 * 0.7 + 0.03, 0.005);
    assert_near(a->rider->position.z, 0, 0.003);
}

ARENA_TEST(velocity_changes_only_as_fast_as_its_forces_allow) {
    add_floor(a);
    start_solver(a, V3_ZERO);
    a->forward = 1;
    launch_from_stand(a, 96);
    // Thrust, a fully closed spring and the grip motor, on 60 kg for a tick.
    double most = hypot(30000 + 40000 * 0.6, 250 * 66) / 60 / 120;
    for (int tick = 0; tick < 600; tick++) {
        v3 before = a->state->spring.rider.velocity;
        hold(a, 1, 0);
        assert_between(v3_distance(a->state->spring.rider.velocity, before), 0, most);
    }
    assert_near(ground_speed(a), 5, 0.05);
}

ARENA_TEST(with_friction_enough_it_leaves_any_slope_upright_at_the_shared_launch_velocity) {
    a->tuning.friction = 10;
    a->tuning.steer_acceleration = 0; // or it would steer clear of the steep ones
    for (int i = 0; i < 6; i++) {
        add_cut_box(a, BOX(-20, 20 * i - 5, -20, 20, 20 * i + 5, 20),
                    direction_from_angles(180, 90 - 14.5 * i), V3_ZERO);
    }
    start_solver(a, V3(0, 0, 1));
    for (int trial = 0; trial < 18; trial++) {
        int slope = trial / 3;
        a->forward = trial % 3 - 1;
        sim_place_rider(a->sim, V3(0, 20 * slope, 1.6), V3_ZERO);
        v3 wanted = hold_until(a, EVENT_bounce, 0)->as.bounce.velocity;
        hold_until(a, EVENT_liftoff, 0);
        assert_v3_near(a->rider->velocity, wanted, 0.05 * v3_length(wanted));
        assert_true(quat_rotate(a->state->spring.rider.orientation, V3_UP).z >
                    cos(RADIANS_PER_DEGREE));
    }
}

ARENA_TEST(a_fall_that_closes_the_spring_fully_still_gives_a_default_hop) {
    add_floor(a);
    start_solver(a, V3_ZERO);
    for (int height = 6; height < 90; height += 4) {
        sim_place_rider(a->sim, V3(0, 0, height), V3_ZERO);
        hold_until(a, EVENT_liftoff, 0);
        assert_near(apex(a), 0.8, 0.04);
    }
}

ARENA_TEST(a_launch_from_a_stand_reaches_power_speed) {
    add_floor(a);
    start_solver(a, V3_ZERO);
    a->forward = 1;
    launch_from_stand(a, 96);
    hold_until(a, EVENT_liftoff, 0);
    assert_near(ground_speed(a), 9, 0.05);
}

ARENA_TEST(it_stands_still_on_a_slope) {
    add_cut_box(a, BOX(-60, -60, -60, 60, 60, 60), V3(-0.5, 0, sqrt(3) / 2), V3_ZERO);
    start_solver(a, V3(0, 0, 1));
    hold(a, 120, POGO_PLANT);
    v3 stood = a->rider->position;
    hold(a, 600, POGO_PLANT);
    assert_v3_near(a->rider->position, stood, 0.02);
}

ARENA_TEST(it_bounces_on_a_crate) {
    add_floor(a);
    add_prop(a, "crate", V3(0, 0, 0.5), V3(1, 1, 1), 10, "");
    start_solver(a, V3(0.1, 0, 2));
    hold(a, 400, 0);
    launch_from_stand(a, 96);
    assert_near(apex(a), 6, 0.3);
    hold(a, 400, 0);
    assert_v3_near(entity(a, "crate").position, V3(0, 0, 0.5), 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(default_hops_hold_their_height_for_a_minute),
        arena_test(power_bounces_hold_their_height_for_a_minute),
        arena_test(a_release_anywhere_in_the_windows_reaches_full_height),
        arena_test(a_launch_from_a_stand_follows_the_charge),
        arena_test(a_stand_sags_by_hookes_law_and_charging_crouches),
        arena_test(velocity_changes_only_as_fast_as_its_forces_allow),
        arena_test(with_friction_enough_it_leaves_any_slope_upright_at_the_shared_launch_velocity),
        arena_test(a_fall_that_closes_the_spring_fully_still_gives_a_default_hop),
        arena_test(a_launch_from_a_stand_reaches_power_speed),
        arena_test(it_stands_still_on_a_slope),
        arena_test(it_bounces_on_a_crate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
