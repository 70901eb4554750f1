// Steering, braking, air control and drag, high in the air where no bounce interferes.
#include "sim/arena.h"

static void start_in_air(arena *a, v3 velocity) {
    add_floor(a);
    arena_start(a, V3(0, 0, 100));
    sim_place_rider(a->sim, V3(0, 0, 100), velocity);
}

static v3 across(const arena *a) {
    return v3_horizontal(a->rider->velocity);
}

ARENA_TEST(steering_is_relative_to_the_yaw) {
    start_in_air(a, V3_ZERO);
    const struct {
        double yaw, right, forward;
        v3 way;
    } cases[] = {{0, 0, 1, {1, 0, 0}},
                 {0, 1, 0, {0, -1, 0}},
                 {90, 0, 1, {0, 1, 0}},
                 {90, 1, 0, {1, 0, 0}},
                 {210, 0, -1, {sqrt(3) / 2, 0.5, 0}},
                 {0, 1, 1, {sqrt(0.5), -sqrt(0.5), 0}},
                 {0, 0, 0.5, {0.5, 0, 0}}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        arena_restart(a);
        a->yaw = cases[i].yaw;
        a->right = cases[i].right;
        a->forward = cases[i].forward;
        hold(a, 12, 0);
        assert_v3_near(across(a), v3_scale(cases[i].way, 30 * 0.5 * 0.1), 1e-12);
    }
}

ARENA_TEST(steering_has_its_full_force_while_the_ground_ray_hits) {
    add_floor(a);
    arena_start(a, V3(0, 0, 0.09));
    hold(a, 1, 0);
    assert_true(a->rider->grounded);
    a->forward = 1;
    hold(a, 1, 0);
    assert_near(ground_speed(a), 30.0 / 120, 1e-12);
    sim_place_rider(a->sim, V3(0, 0, 0.11), V3_ZERO);
    hold(a, 2, 0);
    assert_false(a->rider->grounded);
}

ARENA_TEST(steering_against_the_velocity_brakes_harder) {
    start_in_air(a, V3(5, 0, 0));
    a->forward = -1;
    hold(a, 12, 0);
    assert_near(a->rider->velocity.x, 5 - 30 * 0.5 * 1.6 * 0.1, 1e-12);
}

ARENA_TEST(steering_adds_no_speed_beyond_bounce_speed) {
    start_in_air(a, V3_ZERO);
    a->forward = 1;
    for (int tick = 0; tick < 240; tick++) {
        a->yaw += 0.5;
        hold(a, 1, 0);
        assert_true(ground_speed(a) <= 5 + 1e-12);
    }
    assert_near(ground_speed(a), 5, 1e-12);
}

ARENA_TEST(steering_takes_no_speed_from_a_launch) {
    start_in_air(a, V3(11, 0, 0));
    a->forward = 1;
    a->right = -1;
    hold(a, 60, 0);
    assert_near(ground_speed(a), 11, 1e-9);
    assert_true(a->rider->velocity.y > 3);
}

ARENA_TEST(drag_slows_the_rider_and_snaps_to_zero) {
    start_in_air(a, V3(5, 0, 0));
    hold(a, 60, 0);
    assert_near(ground_speed(a), 5 * pow(1 - 3.0 / 120, 60), 1e-12);
    hold(a, 67, 0); // 5 * 0.975^n falls below 0.2 at n = 128
    assert_true(ground_speed(a) > 0.2);
    hold(a, 1, 0);
    assert_near(ground_speed(a), 0, 0);
}

ARENA_TEST(hopping_on_a_moving_platform_keeps_the_rider_on_it) {
    add_mover(a, "raft", BOX(-1, -1, -1, 1, 1, 0), V3(30, 0, 0), 10, "loop=1");
    arena_start(a, V3_ZERO);
    hold(a, 1080, 0);
    assert_near(a->rider->position.x - entity(a, "raft").position.x, 0, 1);
    assert_near(a->rider->velocity.x, 3, 1e-9);
}

ARENA_TEST(a_fall_stops_gaining_at_max_speed) {
    add_floor(a);
    arena_start(a, V3(0, 0, 400));
    hold(a, 600, 0);
    assert_near(a->rider->velocity.z, -60, 1e-9);
}

ARENA_TEST(the_forecast_names_the_tick_and_place_of_the_landing) {
    add_box(a, BOX(7, -5, 0, 20, 5, 2));
    start_in_air(a, V3_ZERO);
    sim_place_rider(a->sim, V3(0, 0, 1), V3(9, 0, 12));
    a->forward = 1;
    a->right = 0.3;
    hold(a, 1, 0);
    landing_forecast forecast = sim_forecast_landing(a->sim, 600);
    assert_true(forecast.lands);
    hold_until(a, EVENT_bounce, 0);
    assert_int_equal(a->state->tick, 1 + forecast.ticks);
    assert_v3_near(a->rider->position, forecast.position, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(steering_is_relative_to_the_yaw),
        arena_test(steering_has_its_full_force_while_the_ground_ray_hits),
        arena_test(steering_against_the_velocity_brakes_harder),
        arena_test(steering_adds_no_speed_beyond_bounce_speed),
        arena_test(steering_takes_no_speed_from_a_launch),
        arena_test(drag_slows_the_rider_and_snaps_to_zero),
        arena_test(hopping_on_a_moving_platform_keeps_the_rider_on_it),
        arena_test(a_fall_stops_gaining_at_max_speed),
        arena_test(the_forecast_names_the_tick_and_place_of_the_landing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
