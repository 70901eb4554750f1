// Key triggers, plates and the wiring from them to movers.
#include "sim/arena.h"

static void add_door(arena *a, const char *name, double y) {
    add_mover(a, name, BOX(8, y, 0, 9, y + 2, 3), V3(0, 0, 3), 1, "");
}

// A pedestal's volume on the floor, under where a prop is held.
static void add_lock(arena *a) {
    add_floor(a);
    add_door(a, "door", 0);
    add_volume(a, "trigger_key", BOX(1, -0.5, 0, 2, 0.5, 2), "targetname=lock;tag=key;target=door");
}

ARENA_TEST(a_key_is_pinned_where_it_came_to_rest_and_opens_the_door) {
    add_lock(a);
    add_key(a, V3(1.5, 0.1, 1.5));
    arena_start(a, V3_ZERO);
    hold(a, 43, POGO_PLANT); // it falls for 0.36 s, inside the volume all the way
    assert_false(entity(a, "lock").on);
    hold_until(a, EVENT_trigger_on, POGO_PLANT);
    pogo_entity key = entity(a, "key");
    assert_true(key.pinned);
    assert_v3_near(key.position, V3(1.5, 0.1, 0.2), 0.01);
    hold(a, 120, POGO_PLANT);
    assert_v3_near(entity(a, "door").offset, V3(0, 0, 3), 0);
    a->forward = 1;
    hold(a, 100, 0);
    assert_v3_near(entity(a, "key").position, key.position, 0); // the rider cannot shift it
}

ARENA_TEST(a_prop_with_another_tag_is_refused) {
    add_lock(a);
    add_prop(a, "decoy", V3(1.5, 0, 0.2), V3(0.4, 0.4, 0.4), 2, "tag=moon");
    arena_start(a, V3_ZERO);
    hold(a, 240, 0);
    assert_false(entity(a, "lock").on);
    assert_false(entity(a, "decoy").pinned);
}

ARENA_TEST(a_held_key_is_refused_until_it_is_let_go) {
    add_lock(a);
    add_key(a, V3(3, 0, 1.4));
    arena_start(a, V3_ZERO);
    tap_grab(a, POGO_PLANT);
    hold(a, 240, POGO_PLANT);
    assert_near(entity(a, "key").position.x, 1.5, 0.01);
    assert_false(entity(a, "lock").on);
    tap_grab(a, POGO_PLANT);
    hold_until(a, EVENT_trigger_on, POGO_PLANT);
    assert_near(entity(a, "key").position.z, 0.2, 0.01);
}

ARENA_TEST(taking_the_key_back_turns_the_trigger_off_and_shuts_the_door) {
    add_lock(a);
    add_key(a, V3(1.5, 0, 0.2));
    arena_start(a, V3_ZERO);
    hold(a, 200, POGO_PLANT);
    a->pitch = -35;
    hold(a, 1, POGO_PLANT | POGO_GRAB);
    assert_int_equal(last_of(a, EVENT_trigger_off)->tick, 201);
    assert_false(entity(a, "key").pinned);
    a->pitch = 0;
    hold(a, 120, POGO_PLANT);
    assert_v3_near(entity(a, "door").offset, V3_ZERO, 0);
    assert_near(entity(a, "key").position.z, 1.4, 0.01);
}

ARENA_TEST(a_key_comes_to_rest_on_a_moving_pedestal_and_rides_it) {
    add_floor(a);
    add_mover(a, "lift", BOX(4, -2, 0, 8, 2, 1), V3(3, 0, 4), 4, "loop=1");
    add_volume(a, "trigger_key", BOX(4, -2, 1, 8, 2, 2), "targetname=lock;tag=key;parent=lift");
    add_key(a, V3(6, 0, 1.5));
    arena_start(a, V3_ZERO);
    hold_until(a, EVENT_trigger_on, 0);
    assert_true(a->state->tick < 120);
    v3 seat = v3_sub(entity(a, "key").position, entity(a, "lift").offset);
    assert_near(seat.z, 1.2, 0.01);
    for (int tick = 0; tick < 1000; tick++) {
        hold(a, 1, 0);
        assert_v3_near(v3_sub(entity(a, "key").position, entity(a, "lift").offset), seat, 1e-12);
    }
    assert_int_equal(count_of(a, EVENT_mover_arrived), 2); // the key never holds its lift up
}

ARENA_TEST(a_door_needs_all_of_its_triggers) {
    add_lock(a);
    add_key(a, V3(1.5, 0, 0.2));
    add_volume(a, "trigger_key", BOX(4, 4, 0, 5, 5, 1), "tag=moon;target=door");
    add_prop(a, "moon", V3(4.5, 4.5, 20), V3(0.4, 0.4, 0.4), 2, "tag=moon");
    add_door(a, "unwired", 5);
    arena_start(a, V3_ZERO);
    hold(a, 120, 0);
    assert_true(entity(a, "lock").on);
    assert_false(entity(a, "door").on);
    hold(a, 240, 0);
    assert_near(entity(a, "door").offset.z, 3, 0);
    assert_near(entity(a, "unwired").offset.z, 0, 0);
}

ARENA_TEST(a_plate_adds_up_loose_props_and_pins_nothing) {
    add_floor(a);
    add_door(a, "door", 0);
    add_volume(a, "trigger_plate", BOX(1, -2, 0, 3, 2, 0.2),
               "targetname=plate;mass=25;target=door");
    add_prop(a, "first", V3(2, 0, 0.3), V3(0.6, 0.6, 0.6), 15, "");
    add_prop(a, "second", V3(2, 1.5, 10), V3(0.6, 0.6, 0.6), 10, "");
    arena_start(a, V3_ZERO);
    hold(a, 100, POGO_PLANT);
    assert_false(entity(a, "plate").on);
    hold(a, 100, POGO_PLANT);
    assert_true(entity(a, "door").on);
    assert_false(entity(a, "first").pinned);
    a->pitch = -40;
    hold(a, 1, POGO_PLANT | POGO_GRAB);
    assert_false(entity(a, "plate").on); // a held prop weighs nothing
}

ARENA_TEST(the_rider_weighs_on_a_plate) {
    add_floor(a);
    add_volume(a, "trigger_plate", BOX(-1, -1, 0, 1, 1, 0.2), "targetname=light;mass=60");
    add_volume(a, "trigger_plate", BOX(-1, -1, 0, 1, 1, 0.2), "targetname=heavy;mass=61");
    arena_start(a, V3_ZERO);
    hold(a, 10, POGO_PLANT);
    assert_true(entity(a, "light").on);
    assert_false(entity(a, "heavy").on);
}

ARENA_TEST(a_switch_or_a_call_points_a_trigger_at_another_mover) {
    add_lock(a);
    add_door(a, "gate", 5);
    add_key(a, V3(1.5, 0, 0.2));
    add_volume(a, "trigger_switch", BOX(-6, -1, 0, -4, 1, 3), "trigger=lock;target=gate");
    arena_start(a, V3_ZERO);
    hold(a, 200, 0);
    a->forward = -1;
    hold_until(a, EVENT_rewired, 0);
    hold(a, 200, 0);
    assert_near(entity(a, "door").offset.z, 0, 0);
    assert_near(entity(a, "gate").offset.z, 3, 0);
    assert_int_equal(count_of(a, EVENT_rewired), 1);

    assert_true(pogo_sim_rewire(a->sim, "lock", "door", NULL));
    hold(a, 120, 0);
    assert_near(entity(a, "door").offset.z, 3, 0);
    assert_near(entity(a, "gate").offset.z, 0, 0);
}

ARENA_TEST(a_rider_on_a_low_prop_on_a_plate_counts_once) {
    add_floor(a);
    add_volume(a, "trigger_plate", BOX(-1, -1, 0, 1, 1, 0.5), "targetname=light;mass=70");
    add_volume(a, "trigger_plate", BOX(-1, -1, 0, 1, 1, 0.5), "targetname=firm;mass=71");
    add_prop(a, "board", V3(0, 0, 0.1), V3(1.5, 1.5, 0.2), 10, "");
    arena_start(a, V3(0, 0, 0.3));
    hold(a, 120, POGO_PLANT);
    assert_true(entity(a, "light").on && !entity(a, "firm").on);
}

ARENA_TEST(of_two_switches_in_one_place_the_last_wins_and_nothing_flickers) {
    add_floor(a);
    add_mover(a, "first", BOX(5, 0, 0, 6, 1, 1), V3(0, 0, 3), 1, "");
    add_mover(a, "last", BOX(8, 0, 0, 9, 1, 1), V3(0, 0, 3), 1, "");
    add_volume(a, "trigger_plate", BOX(-1, -1, 0, 1, 1, 0.5), "targetname=plate");
    add_volume(a, "trigger_switch", BOX(-1, -1, 0, 1, 1, 2), "trigger=plate;target=first");
    add_volume(a, "trigger_switch", BOX(-1, -1, 0, 1, 1, 2), "trigger=plate;target=last");
    arena_start(a, V3_ZERO);
    hold(a, 60, POGO_PLANT);
    assert_true(entity(a, "last").on && !entity(a, "first").on);
    assert_int_equal(count_of(a, EVENT_rewired), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(a_key_is_pinned_where_it_came_to_rest_and_opens_the_door),
        arena_test(a_prop_with_another_tag_is_refused),
        arena_test(a_held_key_is_refused_until_it_is_let_go),
        arena_test(taking_the_key_back_turns_the_trigger_off_and_shuts_the_door),
        arena_test(a_key_comes_to_rest_on_a_moving_pedestal_and_rides_it),
        arena_test(a_door_needs_all_of_its_triggers),
        arena_test(a_plate_adds_up_loose_props_and_pins_nothing),
        arena_test(the_rider_weighs_on_a_plate),
        arena_test(a_switch_or_a_call_points_a_trigger_at_another_mover),
        arena_test(a_rider_on_a_low_prop_on_a_plate_counts_once),
        arena_test(of_two_switches_in_one_place_the_last_wins_and_nothing_flickers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
