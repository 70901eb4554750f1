// What each idol gives the rider who holds it.
#include "sim/arena.h"

static void start_holding(arena *a, const char *keys) {
    add_floor(a);
    add_prop(a, "idol", V3(1.5, 0, 0.2), V3(0.4, 0.4, 0.4), 2, keys);
    a->watched = true;
    arena_start(a, V3_ZERO);
    hold(a, 60, POGO_PLANT);
    a->pitch = -30;
    tap_grab(a, POGO_PLANT);
    a->pitch = 0;
    hold(a, 90, POGO_PLANT);
    assert_true(entity(a, "idol").grabbed);
}

MODES_TEST(the_heavy_idol_halves_a_bounce_only_while_it_is_held) {
    start_holding(a, "power=heavy");
    launch_from_stand(a, 100);
    assert_near(apex(a), 2.5, height_slack(a, 2.5));
    assert_near(apex(a), 0.4, height_slack(a, 0.4));
    hold_until(a, EVENT_plant, POGO_PLANT);
    tap_grab(a, POGO_PLANT);
    launch_from_stand(a, 100);
    assert_near(apex(a), 5, height_slack(a, 5));
}

MODES_TEST(the_heavy_idol_trebles_the_riders_weight) {
    add_volume(a, "trigger_plate", BOX(-0.5, -0.5, 0, 0.5, 0.5, 0.2), "targetname=light;mass=180");
    add_volume(a, "trigger_plate", BOX(-0.5, -0.5, 0, 0.5, 0.5, 0.2), "targetname=firm;mass=190");
    start_holding(a, "power=heavy");
    assert_true(entity(a, "light").on && !entity(a, "firm").on);
    hold(a, 1, POGO_PLANT | POGO_THROW);
    assert_near(entity(a, "idol").velocity.x, 8, 0.05);
    hold(a, 30, POGO_PLANT);
    assert_false(entity(a, "light").on);
}

MODES_TEST(the_heavy_idol_ignores_wind) {
    add_volume(a, "trigger_wind", BOX(-5, -5, 2.5, 5, 5, 9), "push=0 800 800");
    start_holding(a, "power=heavy");
    launch_from_stand(a, 100);
    assert_near(apex(a), 2.5, height_slack(a, 2.5));
    assert_near(a->rider->position.y, 0, 1e-3);
}

MODES_TEST(a_heavy_power_landing_breaks_a_cracked_floor_and_a_heavy_hop_does_not) {
    add_volume(a, "func_breakable", BOX(-9, -3, 0, -1, 3, 0.2), "targetname=floor;by=stomp");
    start_holding(a, "power=heavy");
    a->forward = -0.5;
    hold(a, 180, 0);
    a->forward = 0;
    hold(a, 180, 0);
    assert_true(a->rider->position.z > 0.19 && count_of(a, EVENT_break_) == 0);
    land_with_power(a, false);
    hold(a, 60, 0);
    assert_int_equal(count_of(a, EVENT_break_), 1);
}

MODES_TEST(catching_the_heavy_idol_halves_the_rise_that_is_left) {
    add_floor(a);
    add_box(a, BOX(1, -1, 0, 2, 1, 2.5));
    add_prop(a, "idol", V3(1.3, 0, 2.7), V3(0.4, 0.4, 0.4), 2, "power=heavy");
    arena_start(a, V3_ZERO);
    launch_from_stand(a, 100);
    while (a->rider->position.z < 1.6) {
        hold(a, 1, 0);
    }
    double caught = a->rider->position.z;
    tap_grab(a, 0);
    assert_true(entity(a, "idol").grabbed);
    assert_near(apex(a), caught + (5 - caught) / 2, height_slack(a, 5));
}

MODES_TEST(the_floating_idol_slows_a_fall_but_not_a_stomp) {
    start_holding(a, "power=float");
    launch_from_stand(a, 100);
    hold(a, 130, 0);
    assert_near(a->highest, 5, height_slack(a, 5));
    double from = a->rider->position.z;
    hold(a, 60, 0);
    assert_near(a->rider->position.z, from - 1.5, 0.01);
    hold(a, 2, POGO_STOMP);
    assert_near(a->rider->velocity.z, -22, 0.01);
}

// Twice 15 m/s2 against gravity's 20.
MODES_TEST(a_wind_that_cannot_lift_the_rider_lifts_it_with_the_floating_idol) {
    add_volume(a, "trigger_wind", BOX(-0.5, -0.5, 3, 0.5, 0.5, 90), "push=0 0 480");
    start_holding(a, "power=float");
    launch_from_stand(a, 100);
    hold(a, 40, 0);
    double rising = a->rider->velocity.z;
    hold(a, 60, 0);
    assert_near(a->rider->velocity.z, rising + 5, 0.01);
}

MODES_TEST(the_air_idol_gives_one_bounce_between_landings) {
    start_holding(a, "power=air");
    for (int flight = 0; flight < 2; flight++) {
        launch_from_stand(a, 100);
        hold(a, 100, POGO_CHARGE);
        double from = a->rider->position.z;
        a->highest = 0;
        assert_true(hold_until(a, EVENT_bounce, 0)->as.bounce.in_air);
        int bounces = count_of(a, EVENT_bounce);
        hold(a, 100, POGO_CHARGE);
        hold(a, 5, 0);
        assert_near(a->highest, from + 5, height_slack(a, 5));
        assert_int_equal(count_of(a, EVENT_bounce), bounces);
    }
}

MODES_TEST(a_release_in_a_landings_window_does_not_spend_the_air_idol) {
    start_holding(a, "power=air");
    launch_from_stand(a, 100);
    land_with_power(a, false);
    assert_false(last_of(a, EVENT_bounce)->event.as.bounce.in_air);
    assert_false(a->rider->air_spent);
}

MODES_TEST(a_phantom_is_solid_within_6_metres_of_a_lantern_held_or_not) {
    add_volume(a, "func_phantom", BOX(7, -1, 0, 8, 1, 1), "");
    add_volume(a, "func_phantom", BOX(8, -1, 0, 9, 1, 1), "");
    start_holding(a, "power=lantern");
    assert_true(!a->state->movers[0].absent && a->state->movers[1].absent);
    tap_grab(a, POGO_PLANT);
    hold(a, 120, POGO_PLANT);
    assert_true(!a->state->movers[0].absent && a->state->movers[1].absent);
    a->watched = false;
    sim_place_rider(a->sim, V3(7.5, 0, 2), V3_ZERO);
    assert_near(hold_until(a, EVENT_bounce, 0)->as.bounce.position.z, 1, 0.02);
    sim_place_rider(a->sim, V3(8.6, 0, 2), V3_ZERO);
    assert_near(hold_until(a, EVENT_bounce, 0)->as.bounce.position.z, 0, 0.02);
}

// The lengths in "Sizes to build for". A Power bounce runs at 9 m/s for as long as it flies.
static double length_of_leap(arena *a, const char *keys, int spend_after) {
    start_holding(a, keys);
    a->forward = 1;
    v3 from = launch_from_stand(a, 100).position;
    hold(a, spend_after, POGO_CHARGE);
    hold(a, 1, 0);
    return hold_until(a, EVENT_bounce, 0)->as.bounce.position.x - from.x;
}

ARENA_TEST(the_sun_leaps_for_a_second) {
    assert_near(length_of_leap(a, "power=heavy", 0), 9, 0.1);
}

// Up in 0.707 s, 0.15 s to reach 3 m/s, and the other 4.775 m at that.
ARENA_TEST(the_moon_leaps_for_2_45_seconds) {
    assert_near(length_of_leap(a, "power=float", 0), 9 * (0.707 + 0.15 + 4.775 / 3), 0.1);
}

// Spent after 0.8 s, 4.91 m up, and with the combo's 10%: 0.707 s up and 0.996 s down.
ARENA_TEST(the_star_adds_a_second_leap) {
    assert_near(length_of_leap(a, "power=air", 96), 9 * 0.8 + 9.9 * (0.707 + 0.996), 0.2);
}

ARENA_TEST(catching_the_heavy_idol_does_not_slow_a_fall) {
    add_floor(a);
    add_prop(a, "idol", V3(1.5, 0, 31.4), V3(0.4, 0.4, 0.4), 2, "power=heavy");
    arena_start(a, V3(0, 0, 30));
    hold(a, 58, 0);
    tap_grab(a, 0);
    assert_true(entity(a, "idol").grabbed);
    assert_near(a->rider->velocity.z, -10, 1e-9);
}

ARENA_TEST(an_air_bounce_ends_a_stomp) {
    start_holding(a, "power=air");
    launch_from_stand(a, 96);
    hold(a, 100, POGO_CHARGE);
    hold(a, 2, POGO_CHARGE | POGO_STOMP);
    hold(a, 12, 0);
    assert_near(a->rider->velocity.z, POWER_LAUNCH - 2, 0.2);
}

ARENA_TEST(a_late_heavy_release_breaks_a_cracked_floor_too) {
    add_volume(a, "func_breakable", BOX(-1, -1, -0.1, 1, 1, 0.01), "by=stomp");
    start_holding(a, "power=heavy");
    hold(a, 10, 0);
    hold_until(a, EVENT_bounce, POGO_CHARGE);
    hold(a, 5, POGO_CHARGE);
    hold(a, 10, 0);
    assert_int_equal(count_of(a, EVENT_post_coyote_bounce), 1);
    assert_int_equal(count_of(a, EVENT_break_), 1);
}

ARENA_TEST(a_heavy_power_landing_does_not_wait_for_a_slow_fuse) {
    add_volume(a, "func_breakable", BOX(-1, -1, -0.1, 1, 1, 0.01), "by=landing;delay=60");
    start_holding(a, "power=heavy");
    launch_from_stand(a, 50);
    hold(a, 5, 0);
    assert_int_equal(count_of(a, EVENT_break_), 1);
}

ARENA_TEST(no_other_idol_lights_a_phantom) {
    add_volume(a, "func_phantom", BOX(2, -1, 2, 3, 1, 3), "");
    start_holding(a, "power=float");
    assert_true(a->state->movers[0].absent);
}

// A pad of 20 kg on 40,000 N/m sags by the weight on it.
MODES_TEST(the_heavy_idols_weight_presses_a_sprung_pad) {
    add_volume(a, "func_body", BOX(-0.8, -0.8, 0.1, 0.8, 0.8, 0.3), "targetname=pad;mass=20");
    add_point(a, "info_joint", V3(0, 0, 0.2), "body=pad;type=slider;spring=40000;damping=3000");
    start_holding(a, "power=heavy");
    hold(a, 240, POGO_PLANT);
    double rider = a->mode == MODE_SOLVER ? 66 : 60;
    assert_near(entity(a, "pad").position.z, 0.2 - (20 + 3 * rider) * 20 / 40000, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_heavy_idol_halves_a_bounce_only_while_it_is_held),
        cmocka_unit_test(the_heavy_idol_trebles_the_riders_weight),
        cmocka_unit_test(the_heavy_idol_ignores_wind),
        cmocka_unit_test(a_heavy_power_landing_breaks_a_cracked_floor_and_a_heavy_hop_does_not),
        cmocka_unit_test(catching_the_heavy_idol_halves_the_rise_that_is_left),
        cmocka_unit_test(the_floating_idol_slows_a_fall_but_not_a_stomp),
        cmocka_unit_test(a_wind_that_cannot_lift_the_rider_lifts_it_with_the_floating_idol),
        cmocka_unit_test(the_air_idol_gives_one_bounce_between_landings),
        cmocka_unit_test(a_release_in_a_landings_window_does_not_spend_the_air_idol),
        cmocka_unit_test(a_phantom_is_solid_within_6_metres_of_a_lantern_held_or_not),
        arena_test(the_sun_leaps_for_a_second),
        arena_test(the_moon_leaps_for_2_45_seconds),
        arena_test(the_star_adds_a_second_leap),
        arena_test(catching_the_heavy_idol_does_not_slow_a_fall),
        arena_test(an_air_bounce_ends_a_stomp),
        arena_test(a_late_heavy_release_breaks_a_cracked_floor_too),
        arena_test(a_heavy_power_landing_does_not_wait_for_a_slow_fuse),
        arena_test(no_other_idol_lights_a_phantom),
        cmocka_unit_test(the_heavy_idols_weight_presses_a_sprung_pad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
