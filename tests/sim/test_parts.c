// Surfaces, breakables, wind, timed plates, catching pedestals and things that ride machines.
#include "sim/arena.h"

static void start(arena *a, v3 tip) {
    add_floor(a);
    a->watched = true;
    arena_start(a, tip);
}

MODES_TEST(a_toadstool_multiplies_each_outcome_and_pumps_up_nothing) {
    add_volume(a, "func_surface", BOX(-3, -3, 0, 3, 3, 1), "bounce=3");
    start(a, V3(0, 0, 1));
    hold(a, 600, 0);
    hold_until(a, EVENT_bounce, 0);
    assert_near(apex(a), 1 + 2.4, height_slack(a, 2.4));
    for (int i = 0; i < 12; i++) {
        land_with_power(a, i % 2);
    }
    assert_near(a->highest, 1 + 15, height_slack(a, 15));
}

MODES_TEST(a_belt_carries_the_rider_and_a_crate) {
    add_volume(a, "func_surface", BOX(-3, -3, 0, 30, 3, 1), "belt=64 0 0");
    add_prop(a, "crate", V3(0, 2, 1.3), V3(0.6, 0.6, 0.6), 10, "");
    start(a, V3(0, 0, 1));
    hold(a, 120, POGO_PLANT);
    double rider = a->rider->position.x;
    double crate = entity(a, "crate").position.x;
    hold(a, 360, POGO_PLANT);
    assert_near(a->rider->position.x - rider, 6, 0.02);
    hold(a, 360, 0);
    assert_near(a->rider->position.x - rider, 12, 0.1);
    assert_near(entity(a, "crate").position.x - crate, 12, 0.02);
}

static void add_breakable(arena *a, const char *keys) {
    add_volume(a, "func_breakable", BOX(-2, -2, 3, 2, 2, 3.3), keys);
}

static int ticks_between(const arena *a, event_type first, event_type then) {
    return last_of(a, then)->tick - last_of(a, first)->tick;
}

MODES_TEST(a_floor_crumbles_after_its_delay_drops_its_load_and_comes_back) {
    add_breakable(a, "delay=1;return=2");
    add_key(a, V3(1, 1, 3.5));
    start(a, V3(0, 0, 4));
    hold_until(a, EVENT_break_, POGO_PLANT);
    assert_near(ticks_between(a, EVENT_crack, EVENT_break_), 120, 0);
    hold_until(a, EVENT_appear, POGO_PLANT);
    assert_near(ticks_between(a, EVENT_break_, EVENT_appear), 240, 1);
    assert_near(a->rider->position.z, 0, 0.02);
    assert_near(entity(a, "key").position.z, 0.2, 0.02);
}

MODES_TEST(a_stomp_goes_through_a_cracked_floor_that_bears_any_landing) {
    add_breakable(a, "by=stomp");
    start(a, V3(0, 0, 9));
    hold(a, 600, 0);
    launch_from_stand(a, 100);
    hold(a, 80, 0);
    assert_int_equal(count_of(a, EVENT_break_), 0);
    assert_near(hold_until(a, EVENT_bounce, POGO_STOMP)->as.bounce.position.z, 0, 0.02);
    assert_int_equal(count_of(a, EVENT_break_), 1);
    hold(a, 600, POGO_PLANT);
    assert_true(a->state->movers[0].absent);
    hold(a, 3, POGO_RESPAWN);
    assert_false(a->state->movers[0].absent);
}

MODES_TEST(it_does_not_come_back_around_the_rider) {
    add_volume(a, "func_breakable", BOX(-2, -2, 0, 2, 2, 1), "delay=0.2;return=1");
    start(a, V3(0, 0, 1));
    hold(a, 600, POGO_PLANT);
    assert_true(a->state->movers[0].absent);
    a->forward = 1;
    hold_until(a, EVENT_appear, 0);
    assert_true(a->rider->position.x > 2);
}

static void throw_key(arena *a, double pitch) {
    add_key(a, V3(1.5, 0, 0.2));
    start(a, V3_ZERO);
    hold(a, 60, POGO_PLANT);
    a->pitch = -30;
    tap_grab(a, POGO_PLANT);
    a->pitch = pitch;
    hold(a, 90, POGO_PLANT);
    hold(a, 120, POGO_PLANT | POGO_THROW);
}

MODES_TEST(a_thrown_prop_breaks_a_wall_and_flies_on) {
    add_volume(a, "func_breakable", BOX(5, -2, 0, 5.2, 2, 4), "by=stomp");
    throw_key(a, 20);
    assert_int_equal(count_of(a, EVENT_break_), 1);
    assert_true(entity(a, "key").position.x > 10);
}

MODES_TEST(a_catching_pedestal_seats_a_key_that_flies_by_a_plain_one) {
    add_box(a, BOX(7.5, -0.5, 0, 8.5, 0.5, 1));
    add_volume(a, "trigger_key", BOX(4, -1, 0, 5, 1, 5), "targetname=plain");
    add_volume(a, "trigger_key", BOX(7.5, -0.5, 1, 8.5, 0.5, 4), "targetname=catcher;catch=1");
    throw_key(a, 20);
    assert_true(entity(a, "catcher").on && !entity(a, "plain").on && entity(a, "key").pinned);
    assert_near(v3_distance(entity(a, "key").position, V3(8, 0, 1.2)), 0, 0.02);
}

// Half of 5 m/s2 for a second, across a fall of half of 20.
MODES_TEST(wind_accelerates_the_rider_and_a_prop_whatever_its_mass) {
    add_volume(a, "trigger_wind", BOX(-20, -20, 1, 20, 20, 40), "push=160 0 0");
    add_prop(a, "light", V3(0, 5, 30), V3(0.5, 0.5, 0.5), 1, "");
    add_prop(a, "heavy", V3(0, 9, 30), V3(0.5, 0.5, 0.5), 100, "");
    a->tuning.drag = 0;
    start(a, V3(0, 0, 30));
    hold(a, 120, 0);
    assert_near(a->rider->position.x, 2.5, 0.03);
    assert_near(entity(a, "light").position.x, 2.5, 0.03);
    assert_near(entity(a, "heavy").position.x, 2.5, 0.03);
}

MODES_TEST(a_timed_plate_stays_on_for_its_seconds) {
    add_volume(a, "trigger_plate", BOX(-1, -1, 0, 1, 1, 0.2), "targetname=timed;hold=2.5");
    add_volume(a, "trigger_plate", BOX(-1, -1, 0, 1, 1, 0.2), "targetname=plain");
    start(a, V3_ZERO);
    hold(a, 60, POGO_PLANT);
    a->forward = 1;
    while (entity(a, "plain").on) {
        hold(a, 1, 0);
    }
    hold(a, 299, 0);
    assert_true(entity(a, "timed").on);
    hold(a, 1, 0);
    assert_false(entity(a, "timed").on);
}

// An arm high above starts along +X, and turns toward the rider at +Y in 2 s.
MODES_TEST(a_carrot_and_a_killbox_ride_a_turning_mover) {
    add_volume(a, "func_mover", BOX(0, -0.2, 6, 9, 0.2, 6.4), "targetname=arm;spin=45;pivot=0 0 0");
    add_point(a, "item_carrot", V3(8, 0, 1), "parent=arm");
    add_volume(a, "trigger_kill", BOX(-0.1, -9, 0, 0.1, -7, 2), "parent=arm");
    start(a, V3(0, 8, 0));
    hold_until(a, EVENT_carrot, POGO_PLANT);
    assert_between(a->state->tick, 210, 240);
    hold_until(a, EVENT_killbox, POGO_PLANT);
    assert_between(a->state->tick, 465, 480);
}

MODES_TEST(a_pinned_key_rides_a_turntable) {
    add_volume(a, "func_mover", BOX(-3, -3, 0.1, 3, 3, 0.5), "targetname=table;spin=45");
    add_volume(a, "trigger_key", BOX(1.5, -0.5, 0.5, 2.5, 0.5, 1.5), "catch=1;parent=table");
    add_key(a, V3(2, 0, 0.8));
    start(a, V3(-9, 0, 0));
    hold(a, 240, POGO_PLANT);
    assert_true(entity(a, "key").pinned);
    assert_near(v3_distance(entity(a, "key").position, V3(0, 2, 0.7)), 0, 0.02);
}

ARENA_TEST(a_floor_does_not_come_back_around_a_prop) {
    add_volume(a, "func_breakable", BOX(-2, -2, 0.3, 2, 2, 0.6), "delay=0.1;return=1");
    add_prop(a, "crate", V3(1, 1, 1.1), V3(1, 1, 1), 10, "");
    start(a, V3(-1, -1, 0.6));
    hold_until(a, EVENT_break_, POGO_PLANT);
    sim_place_rider(a->sim, V3(9, 0, 0), V3_ZERO);
    hold(a, 360, POGO_PLANT);
    assert_int_equal(count_of(a, EVENT_appear), 0);
}

ARENA_TEST(a_thrown_prop_that_has_come_down_breaks_nothing) {
    add_volume(a, "func_breakable", BOX(20, -3, 0, 20.2, 3, 4), "by=stomp");
    a->tuning.friction = 0;
    throw_key(a, -10);
    hold(a, 120, POGO_PLANT);
    assert_near(entity(a, "key").position.x, 19.8, 0.3);
    assert_int_equal(count_of(a, EVENT_break_), 0);
}

ARENA_TEST(a_thin_pedestal_catches_a_key_that_crosses_it_within_a_tick) {
    add_volume(a, "trigger_key", BOX(9, -3, 0, 9.01, 3, 4), "targetname=net;catch=1");
    add_prop(a, "bead", V3(0, 0, 2), V3(0.06, 0.06, 0.06), 1, "");
    start(a, V3(-5, 0, 0));
    static sim_state state;
    for (int i = 0; i < 4; i++) {
        arena_restart(a);
        state = *a->state;
        state.props[0].body.velocity.x = 50 + i;
        sim_load_state(a->sim, &state);
        hold(a, 30, POGO_PLANT);
        assert_true(entity(a, "net").on);
    }
}

ARENA_TEST(a_key_that_is_seated_across_a_baskets_rim_has_not_passed_through_a_wall) {
    add_box(a, BOX(1, -2, 0, 1.2, 2, 1));
    add_volume(a, "trigger_key", BOX(0, -2, 0, 4, 2, 0.6), "targetname=net;catch=1");
    add_key(a, V3(0.5, 0, 1.2));
    a->watched = true;
    start(a, V3(-5, 0, 0));
    hold(a, 60, POGO_PLANT);
    assert_near(entity(a, "key").position.x, 2, 1e-9);
}

ARENA_TEST(a_catching_pedestal_leaves_a_held_key_alone) {
    add_volume(a, "trigger_key", BOX(1, -1, 1, 2, 1, 2), "targetname=net;catch=1");
    throw_key(a, 0);
    assert_true(last_of(a, EVENT_trigger_on)->tick >= last_of(a, EVENT_throw)->tick);
}

ARENA_TEST(a_timed_plate_starts_afresh_at_each_press) {
    add_volume(a, "trigger_plate", BOX(-1, -1, 0, 1, 1, 0.2), "targetname=plate;hold=1");
    start(a, V3_ZERO);
    for (int press = 0; press < 2; press++) {
        sim_place_rider(a->sim, V3_ZERO, V3_ZERO);
        hold(a, 10, POGO_PLANT);
        sim_place_rider(a->sim, V3(5, 0, 0), V3_ZERO);
        hold(a, 110, POGO_PLANT);
        assert_true(entity(a, "plate").on);
    }
}

ARENA_TEST(rising_lava_takes_a_sleeping_prop_that_is_away_from_home) {
    add_mover(a, "tide", BOX(20, 0, 0, 21, 1, 1), V3(0, 0, 6), 6, "loop=1;wait=100");
    add_volume(a, "trigger_kill", BOX(4, -1, -4, 6, 1, -3), "parent=tide");
    add_key(a, V3(5, 0, 3));
    start(a, V3_ZERO);
    hold(a, 300, POGO_PLANT);
    assert_true(entity(a, "key").asleep);
    hold(a, 80, POGO_PLANT);
    assert_int_equal(count_of(a, EVENT_prop_returned), 1);
}

ARENA_TEST(a_pinned_key_turns_with_its_turntable) {
    add_mover(a, "table", BOX(4, -2, 0, 8, 2, 0.5), V3_ZERO, 1, "spin=90");
    add_volume(a, "trigger_key", BOX(5, -1, 0.5, 7, 1, 1.5), "parent=table;catch=1");
    add_key(a, V3(6, 0, 0.8));
    start(a, V3_ZERO);
    hold(a, 60, POGO_PLANT);
    v3 was = quat_rotate(a->state->props[0].body.orientation, V3(1, 0, 0));
    hold(a, 120, POGO_PLANT);
    assert_v3_near(quat_rotate(a->state->props[0].body.orientation, V3(1, 0, 0)),
                   V3(-was.y, was.x, 0), 1e-6);
}

ARENA_TEST(a_spinner_stops_when_its_plate_is_left) {
    add_mover(a, "wheel", BOX(14, -2, 0, 18, 2, 0.5), V3_ZERO, 1, "spin=60");
    add_volume(a, "trigger_plate", BOX(-1, -1, 0, 1, 1, 0.2), "target=wheel");
    start(a, V3_ZERO);
    hold(a, 60, POGO_PLANT);
    sim_place_rider(a->sim, V3(5, 0, 0), V3_ZERO);
    hold(a, 240, POGO_PLANT);
    assert_near(a->state->movers[0].angle, 30, 1);
}

ARENA_TEST(winds_that_overlap_add_up_and_a_slow_rider_is_not_stopped_in_one) {
    add_volume(a, "trigger_wind", BOX(-9, -9, 0, 9, 9, 50), "push=32 0 0");
    add_volume(a, "trigger_wind", BOX(-9, -9, 0, 9, 9, 50), "push=0 64 0");
    a->tuning.drag = 0;
    start(a, V3(0, 0, 40));
    hold(a, 120, 0);
    assert_v3_near(a->rider->velocity, V3(1, 2, -20), 1e-9);
}

ARENA_TEST(a_wind_turns_with_its_mover_for_props_too) {
    add_mover(a, "fan", BOX(19, -1, 0, 21, 1, 1), V3_ZERO, 0.1, "turn=90;loop=1;wait=100");
    add_volume(a, "trigger_wind", BOX(15, -5, 2, 25, 5, 30), "push=320 0 0;parent=fan");
    add_key(a, V3(20, 0, 40));
    start(a, V3_ZERO);
    hold(a, 150, POGO_PLANT);
    double before = entity(a, "key").velocity.y;
    hold(a, 12, POGO_PLANT);
    assert_near(entity(a, "key").velocity.y - before, 1, 1e-6);
    assert_near(entity(a, "key").velocity.x, 0, 1e-6);
}

ARENA_TEST(a_belt_runs_on_its_top_and_not_its_sides) {
    add_volume(a, "func_surface", BOX(-9, 5, 0, 9, 6, 3), "belt=128 0 0");
    add_volume(a, "trigger_wind", BOX(-9, 2, 0, 9, 5, 3), "push=0 1600 0");
    add_prop(a, "crate", V3(0, 4.5, 0.5), V3(1, 1, 1), 10, "");
    start(a, V3_ZERO);
    hold(a, 120, POGO_PLANT);
    assert_near(entity(a, "crate").position.x, 0, 0.01);
}

ARENA_TEST(a_prop_let_go_on_a_belt_keeps_the_belts_speed) {
    add_volume(a, "func_surface", BOX(-3, -3, 0, 90, 3, 0.5), "belt=192 0 0");
    add_key(a, V3(1.5, 0, 1.9));
    start(a, V3(0, 0, 0.5));
    tap_grab(a, POGO_PLANT);
    hold(a, 120, POGO_PLANT);
    tap_grab(a, POGO_PLANT);
    assert_int_equal(count_of(a, EVENT_release), 1);
    assert_near(entity(a, "key").velocity.x, 6, 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_toadstool_multiplies_each_outcome_and_pumps_up_nothing),
        cmocka_unit_test(a_belt_carries_the_rider_and_a_crate),
        cmocka_unit_test(a_floor_crumbles_after_its_delay_drops_its_load_and_comes_back),
        cmocka_unit_test(a_stomp_goes_through_a_cracked_floor_that_bears_any_landing),
        cmocka_unit_test(it_does_not_come_back_around_the_rider),
        cmocka_unit_test(a_thrown_prop_breaks_a_wall_and_flies_on),
        cmocka_unit_test(a_catching_pedestal_seats_a_key_that_flies_by_a_plain_one),
        cmocka_unit_test(wind_accelerates_the_rider_and_a_prop_whatever_its_mass),
        cmocka_unit_test(a_timed_plate_stays_on_for_its_seconds),
        cmocka_unit_test(a_carrot_and_a_killbox_ride_a_turning_mover),
        cmocka_unit_test(a_pinned_key_rides_a_turntable),
        arena_test(a_floor_does_not_come_back_around_a_prop),
        arena_test(a_thrown_prop_that_has_come_down_breaks_nothing),
        arena_test(a_thin_pedestal_catches_a_key_that_crosses_it_within_a_tick),
        arena_test(a_key_that_is_seated_across_a_baskets_rim_has_not_passed_through_a_wall),
        arena_test(a_catching_pedestal_leaves_a_held_key_alone),
        arena_test(a_timed_plate_starts_afresh_at_each_press),
        arena_test(rising_lava_takes_a_sleeping_prop_that_is_away_from_home),
        arena_test(a_pinned_key_turns_with_its_turntable),
        arena_test(a_spinner_stops_when_its_plate_is_left),
        arena_test(winds_that_overlap_add_up_and_a_slow_rider_is_not_stopped_in_one),
        arena_test(a_wind_turns_with_its_mover_for_props_too),
        arena_test(a_belt_runs_on_its_top_and_not_its_sides),
        arena_test(a_prop_let_go_on_a_belt_keeps_the_belts_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
