// Movers: their speed, what rides them, and what makes them wait.
#include "level/map_writer.h"
#include "sim/arena.h"

// A door that opens in 2 s, as its key starts on the pedestal.
static void start_with_door(arena *a, aabb door, v3 offset) {
    add_floor(a);
    add_mover(a, "door", door, offset, 2, "");
    add_volume(a, "trigger_key", BOX(-1, 1, 0, 1, 3, 1), "targetname=lock;tag=key;target=door");
    add_key(a, V3(0, 2, 0.2));
    arena_start(a, V3(-5, 0, 0));
}

// Stands in the open doorway, and takes the key from there.
static void open_then_take_key(arena *a) {
    arena_restart(a);
    hold_until(a, EVENT_mover_arrived, 0);
    sim_place_rider(a->sim, V3_ZERO, V3_ZERO);
    a->yaw = 90;
    a->pitch = -30;
    hold(a, 20, POGO_PLANT);
    tap_grab(a, POGO_PLANT);
    assert_false(entity(a, "lock").on);
    a->yaw = 180;
    a->pitch = 0;
}

static void hold_clear_of_solids(arena *a, int ticks, int buttons) {
    for (int tick = 0; tick < ticks; tick++) {
        hold(a, 1, buttons);
        assert_between(sim_rider_penetration(a->sim), 0, a->mode == MODE_CUSTOM ? 0 : 0.05);
        for (int prop = 0; prop < a->level->prop_count; prop++) {
            assert_between(sim_prop_penetration(a->sim, prop), 0,
                           a->state->grabber.held == prop ? 0.1 : 0.03);
        }
    }
}

ARENA_TEST(a_mover_keeps_one_speed_and_arrives_on_time) {
    start_with_door(a, BOX(10, 0, 0, 11, 2, 3), V3(3, 0, 4));
    hold_until(a, EVENT_mover_started, 0);
    int started = a->state->tick;
    for (int tick = 1; tick < 240; tick++) {
        assert_v3_near(entity(a, "door").offset, v3_scale(V3(3, 0, 4), tick / 240.0), 1e-12);
        assert_near(v3_length(entity(a, "door").velocity), 2.5, 1e-12);
        hold(a, 1, 0);
    }
    assert_int_equal(last_of(a, EVENT_mover_arrived)->tick, started + 239);
    assert_v3_near(entity(a, "door").offset, V3(3, 0, 4), 0);
}

ARENA_TEST(a_mover_reverses_midway_at_the_same_speed) {
    start_with_door(a, BOX(10, 0, 0, 11, 2, 3), V3(0, 0, 4));
    hold_until(a, EVENT_mover_started, 0);
    hold(a, 89, 0);
    assert_true(pogo_sim_rewire(a->sim, "lock", NULL, NULL));
    hold(a, 30, 0);
    assert_near(entity(a, "door").offset.z, 1, 1e-12);
    hold(a, 60, 0);
    assert_int_equal(last_of(a, EVENT_mover_arrived)->tick, a->state->tick);
}

ARENA_TEST(a_looping_mover_goes_to_and_fro_and_rests_at_each_end) {
    add_floor(a);
    add_mover(a, "raft", BOX(5, 0, 0, 6, 1, 1), V3(2, 0, 0), 1, "loop=1;wait=0.5");
    arena_start(a, V3_ZERO);
    const double every_half_second[] = {1, 2, 2, 1, 0, 0, 1};
    for (int i = 0; i < 7; i++) {
        hold(a, 60, 0);
        assert_near(entity(a, "raft").offset.x, every_half_second[i], 1e-12);
    }
}

ARENA_TEST(a_falling_door_waits_for_the_rider_and_then_shuts) {
    start_with_door(a, BOX(-0.5, -1, 0, 0.5, 1, 3), V3(0, 0, 4));
    for (a->mode = 0; a->mode < MODE_COUNT; a->mode++) {
        a->forward = 0;
        open_then_take_key(a);
        hold_clear_of_solids(a, 300, POGO_PLANT);
        assert_between(entity(a, "door").offset.z, 1.9, 2.1);
        hold_clear_of_solids(a, 300, 0);
        assert_between(entity(a, "door").offset.z, 1.7, 2.1);
        a->forward = 1;
        hold_clear_of_solids(a, 300, 0);
        assert_near(entity(a, "door").offset.z, 0, 0);
    }
}

ARENA_TEST(a_sliding_door_pushes_the_rider_and_waits_short_of_the_frame) {
    add_box(a, BOX(-3, -3, 0, 3, -1, 4));
    start_with_door(a, BOX(-0.5, -1, 0.5, 0.5, 1, 3), V3(0, 4, 0));
    for (a->mode = 0; a->mode < MODE_COUNT; a->mode++) {
        open_then_take_key(a);
        hold_clear_of_solids(a, 400, POGO_PLANT);
        assert_true(a->rider->position.y < -0.3);
        assert_between(entity(a, "door").offset.y, 0.7, 1.05);
    }
}

ARENA_TEST(a_door_waits_for_a_stack_of_props) {
    add_prop(a, "low", V3(0, 0, 60), V3(0.6, 0.6, 0.6), 5,
             ""); // out of the way until the door is open
    add_prop(a, "high", V3(0, 0, 61), V3(0.6, 0.6, 0.6), 5, "");
    start_with_door(a, BOX(-0.5, -1, 0, 0.5, 1, 3), V3(0, 0, 4));
    hold_until(a, EVENT_mover_arrived, 0);
    static sim_state placed;
    placed = *a->state;
    for (int i = 0; i < 2; i++) {
        placed.props[i].body.position = V3(0, 0, 0.3 + 0.6 * i);
        placed.props[i].body.velocity = V3_ZERO;
    }
    sim_load_state(a->sim, &placed);
    sim_place_rider(a->sim, V3(-1.5, 2, 0), V3_ZERO);
    a->pitch = -35;
    tap_grab(a, POGO_PLANT);
    a->yaw = 180;
    hold_clear_of_solids(a, 600, POGO_PLANT);
    assert_near(entity(a, "door").offset.z, 1.2, 0.03);
    assert_v3_near(entity(a, "high").position, V3(0, 0, 0.9), 0.02);
}

ARENA_TEST(riders_do_not_hold_up_a_lift_and_keep_their_places) {
    add_mover(a, "lift", BOX(-3, -3, -1, 3, 3, 0), V3(4, 0, 6), 3, "loop=1;wait=1");
    add_prop(a, "crate", V3(1.5, 0, 0.4), V3(0.8, 0.8, 0.8), 10, "");
    arena_start(a, V3_ZERO);
    for (a->mode = 0; a->mode < MODE_COUNT; a->mode++) {
        arena_restart(a);
        hold_until(a, EVENT_mover_arrived, POGO_PLANT);
        assert_int_equal(a->state->tick, 360);
        assert_v3_near(a->rider->position, V3(4, 0, 6), 0.05 + skid_for(a, 4.0 / 3));
        assert_v3_near(entity(a, "crate").position, V3(5.5, 0, 6.4), 0.1);
        assert_near(entity(a, "crate").position.z, 6.4, 0.004);
        hold_until(a, EVENT_mover_arrived,
                   POGO_PLANT); // the crate has slept, and must follow it down
        assert_int_equal(a->state->tick, 840);
        assert_near(entity(a, "crate").position.z, 0.4, 0.004);
        // The deck drops away for 0.2 s, in which friction cannot take the rider along.
        double left_behind = a->mode == MODE_SOLVER ? 0.2 * 4 / 3 + 2 * skid_for(a, 4.0 / 3) : 0;
        assert_v3_near(a->rider->position, V3_ZERO, 0.25 + left_behind);
        assert_true(a->rider->planted);
    }
}

ARENA_TEST(a_packed_block_of_the_most_props_does_not_hold_up_a_lift) {
    add_floor(a);
    text_add(&a->entities, "{ \"classname\" \"func_mover\" \"offset\" \"0 0 32\" \"loop\" \"1\"\n");
    for (int i = 0; i < 64; i++) { // flush tiles, in map units
        int row = i / 8;
        v3 corner = V3(96 + i % 8 * 32, row * 32 - 64, 0);
        map_write_box(&a->entities, (aabb){corner, v3_add(corner, V3(32, 32, 16))}, "clip");
    }
    text_add(&a->entities, "}\n");
    for (int i = 0; i < LEVEL_MAX_PROPS; i++) {
        int row = i / 8 % 8;
        int layer = i / 64;
        add_prop(a, "", V3(5 + i % 8 * 0.5, row * 0.5, 0.75 + layer * 0.5), V3(0.5, 0.5, 0.5), 5,
                 "");
    }
    arena_start(a, V3_ZERO);
    hold(a, 6, 0);
    assert_near(a->state->movers[0].pose.position.z, 0.05, 1e-12);
}

ARENA_TEST(a_lift_waits_under_a_roof_with_the_rider_on_a_crate) {
    add_box(a, BOX(-9, -9, 5, 9, 9, 6));
    add_mover(a, "lift", BOX(-3, -3, -1, 3, 3, 0), V3(0, 0, 4.5), 3, "loop=1");
    add_prop(a, "crate", V3(0, 0, 0.4), V3(0.8, 0.8, 0.8), 10, "");
    arena_start(a, V3(0, 0, 0.9));
    for (a->mode = 0; a->mode < MODE_COUNT; a->mode++) {
        arena_restart(a);
        hold_clear_of_solids(a, 600, POGO_PLANT);
        assert_between(entity(a, "lift").offset.z, 5 - 1.7 - 0.8 - 0.35, 5 - 1.7 - 0.8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(a_mover_keeps_one_speed_and_arrives_on_time),
        arena_test(a_mover_reverses_midway_at_the_same_speed),
        arena_test(a_looping_mover_goes_to_and_fro_and_rests_at_each_end),
        arena_test(a_falling_door_waits_for_the_rider_and_then_shuts),
        arena_test(a_sliding_door_pushes_the_rider_and_waits_short_of_the_frame),
        arena_test(a_door_waits_for_a_stack_of_props),
        arena_test(riders_do_not_hold_up_a_lift_and_keep_their_places),
        arena_test(a_packed_block_of_the_most_props_does_not_hold_up_a_lift),
        arena_test(a_lift_waits_under_a_roof_with_the_rider_on_a_crate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
