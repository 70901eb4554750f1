// Riding what moves, in every mode.
#include "sim/arena.h"

static void add_ferry(arena *a) {
    add_mover(a, "ferry", BOX(-2, -2, -0.5, 2, 2, 0), V3(9.6, 0, 0), 3.2, "loop=1;wait=0.5");
}

static double from_mid_deck(const arena *a, const char *mover) {
    return a->rider->position.x - entity(a, mover).offset.x;
}

// Each start meets the stops at another moment of a hop. Cargo skids at a stop, and so does a foot
// that grips by friction: drag then takes 1 m to undo 3 m/s.
static void hop_through_stops(arena *a, double deck) {
    arena_start(a, V3(0, 0, deck));
    for (int planted = 60; planted < 128; planted += 4) {
        arena_restart(a);
        hold(a, planted, POGO_PLANT);
        double spot = from_mid_deck(a, "ferry");
        for (int tick = 0; tick < 1800; tick++) {
            hold(a, 1, 0);
            assert_near(from_mid_deck(a, "ferry"), spot,
                        deck > 0 || a->mode == MODE_SOLVER ? 1.2 : 0.3);
        }
        assert_true(count_of(a, EVENT_mover_arrived) >= 4 && count_of(a, EVENT_respawn) == 0);
    }
}

MODES_TEST(hopping_with_no_stick_keeps_its_spot_on_a_ferry_that_stops_and_turns_back) {
    add_ferry(a);
    hop_through_stops(a, 0);
}

MODES_TEST(hopping_on_its_cargo_stays_aboard_too) {
    add_ferry(a);
    add_prop(a, "slab", V3(0, 0, 0.1), V3(3, 3, 0.2), 200, "");
    hop_through_stops(a, 0.2);
}

// It leaves over the side, and the ferry stops while it is in the air.
ARENA_TEST(a_jump_that_has_left_the_ferry_keeps_its_speed) {
    add_ferry(a);
    add_box(a, BOX(-50, -50, -31, 50, 50, -30));
    a->tuning.drag = 0;
    arena_start(a, V3(0, 1.9, 0));
    hold(a, 240, POGO_PLANT);
    a->right = -1;
    launch_from_stand(a, 96);
    a->right = 0;
    hold_until(a, EVENT_mover_arrived, 0);
    hold(a, 20, 0);
    assert_near(a->rider->velocity.x, 3, 1e-9);
}

MODES_TEST(a_planted_rider_keeps_its_spot_on_a_sloped_lift_going_up_and_down) {
    add_volume_cut(a, "func_mover", BOX(-4, -4, -3, 4, 4, 3),
                   V3(-sin_degrees(15), 0, cos_degrees(15)), V3_ZERO,
                   "targetname=lift;offset=0 0 240;time=5;loop=1;wait=0.5");
    arena_start(a, V3(0, 0, 0.1));
    hold(a, 60, POGO_PLANT);
    double spot = a->rider->position.x;
    hold(a, 1200, POGO_PLANT);
    assert_true(a->rider->planted);
    assert_near(a->rider->position.x, spot, a->mode == MODE_CUSTOM ? 1e-6 : 0.1);
    assert_near(entity(a, "lift").offset.z, 0, 1e-9);
}

MODES_TEST(a_door_at_120_metres_a_second_pushes_the_rider_ahead_of_it) {
    add_floor(a);
    add_mover(a, "door", BOX(5, -3, 0, 5.1, 3, 8), V3(-10, 0, 0), 1.0 / 12, "loop=1;wait=100");
    arena_start(a, V3_ZERO);
    hold(a, 120, POGO_PLANT);
    assert_near(entity(a, "door").offset.x, -10, 0);
    assert_true(a->rider->position.x < -5.3);
}

ARENA_TEST(a_fast_door_with_nothing_in_its_way_keeps_its_time) {
    add_floor(a);
    add_mover(a, "door", BOX(5, 3, 0, 5.1, 6, 4), V3(-10, 0, 0), 0.25, "loop=1;wait=100");
    add_key(a, V3(0, 2.7, 0.2));
    arena_start(a, V3_ZERO);
    hold_until(a, EVENT_mover_arrived, POGO_PLANT);
    assert_int_equal(a->state->tick, 30);
}

MODES_TEST(a_rider_retuned_taller_or_wider_is_never_left_in_a_solid) {
    add_floor(a);
    add_box(a, BOX(-2, -2, 2, 2, 2, 2.2));
    arena_start(a, V3_ZERO);
    hold(a, 60, POGO_PLANT);
    a->tuning.rider_height = 3;
    a->tuning.rider_radius = 0.5;
    sim_retune(a->sim, &a->tuning);
    for (int tick = 0; tick < 120; tick++) {
        hold(a, 1, POGO_PLANT);
        assert_between(sim_rider_penetration(a->sim), 0, 0.02);
    }
    assert_true(a->rider->planted);
}

ARENA_TEST(a_rider_at_200_metres_a_second_cannot_skip_a_thin_finish) {
    add_floor(a);
    add_volume(a, "trigger_finish", BOX(10.8, -2, 0, 10.82, 2, 9), "");
    a->tuning.max_speed = 200;
    a->tuning.drag = 0;
    arena_start(a, V3_ZERO);
    sim_place_rider(a->sim, V3(0, 0, 3), V3(200, 0, 0));
    hold(a, 12, 0);
    assert_int_equal(a->state->race.finish_tick,
                     7); // at 10 m after six ticks, and 11.7 after seven
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hopping_with_no_stick_keeps_its_spot_on_a_ferry_that_stops_and_turns_back),
        cmocka_unit_test(hopping_on_its_cargo_stays_aboard_too),
        arena_test(a_jump_that_has_left_the_ferry_keeps_its_speed),
        cmocka_unit_test(a_planted_rider_keeps_its_spot_on_a_sloped_lift_going_up_and_down),
        cmocka_unit_test(a_door_at_120_metres_a_second_pushes_the_rider_ahead_of_it),
        arena_test(a_fast_door_with_nothing_in_its_way_keeps_its_time),
        cmocka_unit_test(a_rider_retuned_taller_or_wider_is_never_left_in_a_solid),
        arena_test(a_rider_at_200_metres_a_second_cannot_skip_a_thin_finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
