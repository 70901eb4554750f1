// Launch speeds and heights, against closed-form physics.
#include "sim/arena.h"

// The apex falls between ticks, by at most g (dt / 2)^2 / 2.
#define SAMPLING 0.0002

static void start_on_floor(arena *a) {
    add_floor(a);
    arena_start(a, V3_ZERO);
}

// A slope that rises toward +X, through the origin.
static v3 add_slope(arena *a, double degrees) {
    v3 normal = V3(-sin(degrees * RADIANS_PER_DEGREE), 0, cos(degrees * RADIANS_PER_DEGREE));
    add_cut_box(a, BOX(-30, -30, -30, 30, 30, 30), normal, V3_ZERO);
    return normal;
}

ARENA_TEST(a_drop_lands_on_the_tick_that_free_fall_gives) {
    add_floor(a);
    arena_start(a, V3(0, 0, 0.8));
    hold(a, 20, 0);
    assert_near(a->rider->position.z, 0.8 - 10 * (20.0 / 120) * (20.0 / 120), 1e-12);
    hold_until(a, EVENT_bounce, 0);
    assert_int_equal(a->state->tick, 34); // sqrt(2 * 0.798 / 20) s is 33.9 ticks
}

ARENA_TEST(the_pogo_hops_by_itself_to_bounce_height_for_ever) {
    start_on_floor(a);
    bounce_event bounce = hold_until(a, EVENT_bounce, 0)->as.bounce;
    assert_int_equal(bounce.outcome, OUTCOME_DEFAULT);
    assert_v3_near(bounce.velocity, V3(0, 0, DEFAULT_LAUNCH), 1e-12);
    for (int hop = 0; hop < 100; hop++) {
        int start = a->state->tick;
        assert_near(apex(a), 0.8 + PHYSICS_SKIN, SAMPLING);
        assert_int_equal(a->state->tick - start, 68); // 2 v / g is 67.9 ticks
    }
    assert_int_equal(count_of(a, EVENT_bounce_sound), 101);
}

ARENA_TEST(heights_hold_under_another_gravity) {
    a->tuning.gravity = 9.81;
    start_on_floor(a);
    launch_from_stand(a, 96);
    assert_near(apex(a), 5 + PHYSICS_SKIN, SAMPLING);
    assert_near(apex(a), 0.8 + PHYSICS_SKIN, SAMPLING);
}

ARENA_TEST(launch_speed_is_linear_in_charge_and_surface_speed_in_its_root) {
    start_on_floor(a);
    a->forward = 1;
    for (int ticks = 12; ticks <= 96; ticks += 12) {
        double charge = ticks / 96.0;
        double up = DEFAULT_LAUNCH + (POWER_LAUNCH - DEFAULT_LAUNCH) * charge;
        bounce_event bounce = launch_from_stand(a, ticks);
        assert_int_equal(bounce.outcome, OUTCOME_POWER);
        assert_near(bounce.charge, charge, 1e-15);
        assert_v3_near(bounce.velocity, V3(5 + 4 * sqrt(charge), 0, up), 1e-12);
        assert_near(apex(a), up * up / 40 + PHYSICS_SKIN, SAMPLING);
    }
}

ARENA_TEST(a_partial_charge_gives_a_flatter_arc_than_a_full_one) {
    start_on_floor(a);
    a->forward = 1;
    v3 partial = launch_from_stand(a, 24).velocity;
    v3 full = launch_from_stand(a, 96).velocity;
    assert_true(partial.z / partial.x < 0.75 * full.z / full.x);
}

ARENA_TEST(charge_stops_at_one) {
    start_on_floor(a);
    assert_near(launch_from_stand(a, 500).charge, 1, 0);
}

ARENA_TEST(momentum_is_kept_through_a_bounce_and_clamped_with_the_stick) {
    a->tuning.drag = a->tuning.steer_acceleration = 0;
    start_on_floor(a);
    sim_place_rider(a->sim, V3(0, 0, 1), V3(3, 0, 0));
    assert_v3_near(hold_until(a, EVENT_bounce, 0)->as.bounce.velocity, V3(3, 0, DEFAULT_LAUNCH),
                   1e-12);
    a->right = -0.8; // adds 4 m/s along +Y
    assert_v3_near(hold_until(a, EVENT_bounce, 0)->as.bounce.velocity, V3(3, 4, DEFAULT_LAUNCH),
                   1e-12);
    double shrink = 5 / sqrt(3 * 3 + 8 * 8);
    assert_v3_near(hold_until(a, EVENT_bounce, 0)->as.bounce.velocity,
                   V3(3 * shrink, 8 * shrink, DEFAULT_LAUNCH), 1e-12);
}

ARENA_TEST(landing_costs_no_ground_covered) {
    start_on_floor(a);
    a->forward = 1;
    hold_until(a, EVENT_bounce, 0);
    double start = a->rider->position.x;
    hold(a, 1200, 0);
    assert_near(a->rider->position.x - start, 50, 1e-9);
}

ARENA_TEST(equal_weights_launch_halfway_between_the_normal_and_up) {
    v3 normal = add_slope(a, 40);
    arena_start(a, V3(0, 0, 1));
    bounce_event bounce = hold_until(a, EVENT_bounce, 0)->as.bounce;
    double half = 20 * RADIANS_PER_DEGREE;
    assert_v3_near(bounce.normal, normal, 1e-12);
    assert_v3_near(bounce.velocity, v3_scale(V3(-sin(half), 0, cos(half)), DEFAULT_LAUNCH), 1e-9);

    a->tuning.up_weight = 0;
    arena_restart(a);
    assert_v3_near(hold_until(a, EVENT_bounce, 0)->as.bounce.velocity,
                   v3_scale(normal, DEFAULT_LAUNCH), 1e-9);
}

ARENA_TEST(the_along_surface_part_lies_on_the_slope) {
    a->tuning.normal_weight = a->tuning.steer_acceleration = 0;
    add_slope(a, 30);
    arena_start(a, V3(0, 0, 1));
    a->forward = 1;
    // 5 m/s along +X, laid onto the slope, is 5 cos 30 up it.
    v3 up_slope = v3_scale(V3(sqrt(3) / 2, 0, 0.5), 5 * sqrt(3) / 2);
    assert_v3_near(hold_until(a, EVENT_bounce, 0)->as.bounce.velocity,
                   v3_add(up_slope, V3(0, 0, DEFAULT_LAUNCH)), 1e-9);
}

ARENA_TEST(an_angled_wall_at_the_limit_bounces_the_rider_back) {
    add_slope(a, 75);
    arena_start(a, V3(-2, 0, 0));
    sim_place_rider(a->sim, V3(-1, 0, 0), V3(6, 0, 2));
    v3 velocity = hold_until(a, EVENT_bounce, 0)->as.bounce.velocity;
    assert_true(velocity.x < -2 && velocity.z > 4);
}

ARENA_TEST(a_wall_past_the_limit_slides_without_friction) {
    add_slope(a, 76);
    arena_start(a, V3(-0.3, 0, 0));
    a->tuning.drag = a->tuning.stop_speed = 0;
    arena_restart(a);
    double start = a->rider->position.z;
    hold(a, 120, 0);
    assert_int_equal(count_of(a, EVENT_bounce), 0);
    double speed = sqrt(2 * 20 * (start - a->rider->position.z));
    assert_near(v3_length(a->rider->velocity), speed, 0.02 * speed);
}

ARENA_TEST(a_moving_surface_adds_its_velocity) {
    add_mover(a, "lift", BOX(-20, -20, -1, 20, 20, 0), V3(20, 0, 10), 10, "loop=1");
    arena_start(a, V3(0, 0, 0.5));
    hold(a, 400, 0);
    assert_v3_near(hold_until(a, EVENT_bounce, 0)->as.bounce.velocity, V3(2, 0, 1 + DEFAULT_LAUNCH),
                   1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(a_drop_lands_on_the_tick_that_free_fall_gives),
        arena_test(the_pogo_hops_by_itself_to_bounce_height_for_ever),
        arena_test(heights_hold_under_another_gravity),
        arena_test(launch_speed_is_linear_in_charge_and_surface_speed_in_its_root),
        arena_test(a_partial_charge_gives_a_flatter_arc_than_a_full_one),
        arena_test(charge_stops_at_one),
        arena_test(momentum_is_kept_through_a_bounce_and_clamped_with_the_stick),
        arena_test(landing_costs_no_ground_covered),
        arena_test(equal_weights_launch_halfway_between_the_normal_and_up),
        arena_test(the_along_surface_part_lies_on_the_slope),
        arena_test(an_angled_wall_at_the_limit_bounces_the_rider_back),
        arena_test(a_wall_past_the_limit_slides_without_friction),
        arena_test(a_moving_surface_adds_its_velocity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
