// The timer, checkpoints, killboxes, carrots, and keys that get lost.
#include "sim/arena.h"

// A run along +X at exactly 5 m/s from the first tick.
static void start_running(arena *a) {
    arena_start(a, V3_ZERO);
    sim_place_rider(a->sim, V3_ZERO, V3(5, 0, 0));
    a->forward = 1;
}

ARENA_TEST(the_finish_stops_the_timer_once) {
    add_floor(a);
    add_volume(a, "trigger_finish", BOX(10.34, -2, 0, 11, 2, 4), "");
    start_running(a);
    hold(a, 400, 0);
    assert_int_equal(pogo_sim_player(a->sim).finish_tick, 240); // 9.99 m, to the capsule's front
    a->forward = -1;
    hold(a, 400, 0);
    assert_int_equal(count_of(a, EVENT_finish), 1);
    assert_int_equal(pogo_sim_player(a->sim).finish_tick, 240);
}

ARENA_TEST(a_killbox_respawns_at_the_last_checkpoint_while_the_clock_runs_on) {
    add_floor(a);
    add_volume(a, "trigger_checkpoint", BOX(5.34, -1, -0.5, 6.66, 3, 4), "angle=90");
    add_volume(a, "trigger_kill", BOX(20.34, -2, 0, 21, 2, 4), "");
    start_running(a);
    respawn_event respawn = hold_until(a, EVENT_respawn, 0)->as.respawn;
    assert_int_equal(a->state->race.splits[0], 120);
    assert_int_equal(last_of(a, EVENT_killbox)->tick, 480);
    assert_int_equal(a->state->tick, 480);
    assert_v3_near(a->rider->position, V3(6, 1, PHYSICS_SKIN), 1e-9);
    assert_v3_near(a->rider->velocity, V3_ZERO, 0);
    assert_near(respawn.yaw, 90, 0);
    assert_int_equal(count_of(a, EVENT_checkpoint), 1);
}

// Out through checkpoints at 5 and 10 m, and back through both. Returns where a respawn then is.
static double respawn_after_going_back(arena *a) {
    add_floor(a);
    add_volume(a, "trigger_checkpoint", BOX(4, -1, 0, 6, 1, 4), "");
    add_volume(a, "trigger_checkpoint", BOX(9, -1, 0, 11, 1, 4), "");
    start_running(a);
    hold(a, 300, 0);
    int first_split = a->state->race.splits[0];
    a->forward = -1;
    hold(a, 400, 0);
    hold(a, 10, POGO_RESPAWN);
    assert_int_equal(count_of(a, EVENT_respawn), 1); // holding the button is one press
    assert_int_equal(count_of(a, EVENT_checkpoint), 2);
    assert_int_equal(a->state->race.splits[0], first_split);
    return last_of(a, EVENT_respawn)->event.as.respawn.position.x;
}

ARENA_TEST(going_back_through_a_checkpoint_moves_the_spawn_and_keeps_the_split) {
    assert_near(respawn_after_going_back(a), 5, 1e-9);
    assert_int_equal(count_of(a, EVENT_respawn_moved), 1);
}

ARENA_TEST(under_edition_1_going_back_does_not_move_the_spawn) {
    a->edition = 1;
    assert_near(respawn_after_going_back(a), 10, 1e-9);
}

ARENA_TEST(checkpoints_that_overlap_do_not_take_turns) {
    add_floor(a);
    add_volume(a, "trigger_checkpoint", BOX(-2, -1, 0, 2, 1, 4), "");
    add_volume(a, "trigger_checkpoint", BOX(-1, -1, 0, 3, 1, 4), "");
    arena_start(a, V3_ZERO);
    hold(a, 300, 0);
    assert_int_equal(count_of(a, EVENT_checkpoint), 2);
    assert_int_equal(count_of(a, EVENT_respawn_moved), 0);
}

ARENA_TEST(a_checkpoint_over_a_pit_respawns_on_the_last_ground) {
    add_box(a, BOX(-2, -2, -1, 4, 2, 0));
    add_volume(a, "trigger_checkpoint", BOX(6, -2, -3, 8, 2, 4), "");
    start_running(a);
    hold_until(a, EVENT_respawn, 0);
    assert_int_equal(count_of(a, EVENT_checkpoint), 1);
    assert_between(a->rider->position.x, 1, 4.35);
}

ARENA_TEST(the_floor_below_the_level_kills) {
    add_box(a, BOX(-2, -2, -1, 2, 2, 0));
    start_running(a);
    assert_between(hold_until(a, EVENT_killbox, 0)->as.killbox.position.z, -11.25, -11);
    assert_v3_near(a->rider->position, V3_ZERO, 0.003);
}

ARENA_TEST(a_carrot_is_taken_once_from_within_its_radius) {
    add_floor(a);
    add_point(a, "item_carrot", V3(5, 0.94, 1.3), "");
    add_point(a, "item_carrot", V3(8, 0.96, 1.3), "");
    start_running(a);
    hold(a, 300, 0);
    hold(a, 300, POGO_RESPAWN);
    assert_int_equal(count_of(a, EVENT_carrot), 1);
    assert_true(a->state->race.carrot_taken[0]);
    assert_int_equal(a->state->race.carrots, 1);
}

ARENA_TEST(a_spinning_key_that_keeps_falling_off_the_map_keeps_coming_back) {
    add_box(a, BOX(-2, -2, -1, 2, 2, 0));
    add_cut_box(a, BOX(5, -1, 0, 7, 1, 4), V3(2, 0.3, 1), V3(6, 0, 2)); // sets it spinning
    add_prop(a, "key", V3(6, 0, 5), V3(0.2, 0.3, 0.7), 1, "");
    arena_start(a, V3_ZERO);
    double fastest_spin = 0;
    for (int tick = 0; tick < 10 * 60 * 120; tick++) {
        hold(a, 1, POGO_PLANT);
        fastest_spin = greater(fastest_spin, v3_length(a->state->props[0].body.spin));
        assert_true(a->state->props[0].body.position.z > -11);
    }
    assert_true(fastest_spin > 3);
    assert_true(count_of(a, EVENT_prop_returned) > 200);
}

ARENA_TEST(a_key_dropped_in_a_killbox_returns_home) {
    add_floor(a);
    add_volume(a, "trigger_kill", BOX(-3, -1, 0, -1, 1, 0.3), "");
    add_key(a, V3(2, 0, 1.4));
    arena_start(a, V3_ZERO);
    tap_grab(a, POGO_PLANT);
    a->yaw = 180;
    hold(a, 120, POGO_PLANT);
    tap_grab(a, POGO_PLANT);
    hold_until(a, EVENT_prop_returned, POGO_PLANT);
    assert_v3_near(entity(a, "key").position, V3(2, 0, 1.4), 0);
}

ARENA_TEST(respawn_recovers_a_key_shut_behind_its_own_door) {
    add_floor(a);
    add_mover(a, "door", BOX(4, -9, 0, 4.5, 9, 9), V3(0, 0, 4), 1, "");
    add_volume(a, "trigger_key", BOX(1, -1, 0, 3, 1, 1), "targetname=lock;tag=key;target=door");
    add_key(a, V3(2, 0, 0.2));
    arena_start(a, V3_ZERO);
    hold(a, 200, POGO_PLANT);
    hold(a, 2, POGO_PLANT | POGO_RESPAWN);
    assert_true(entity(a, "key").pinned); // a key that is doing its job stays

    a->pitch = -30;
    tap_grab(a, POGO_PLANT);
    a->pitch = 0;
    a->forward = 1;
    hold(a, 1, POGO_PLANT);
    sim_place_rider(a->sim, V3(3.4, 0, 0), V3_ZERO);
    hold(a, 45, POGO_PLANT);
    tap_grab(a, POGO_PLANT);
    hold(a, 240, POGO_PLANT);
    assert_true(entity(a, "key").position.x > 4.5);
    assert_near(entity(a, "door").offset.z, 0, 0);
    hold(a, 200, POGO_PLANT | POGO_RESPAWN);
    assert_near(entity(a, "door").offset.z, 4, 0);
}

ARENA_TEST(a_key_carried_through_a_checkpoint_returns_there_when_the_rider_dies) {
    add_floor(a);
    add_volume(a, "trigger_checkpoint", BOX(9, -1, 0, 11, 1, 4), "");
    add_volume(a, "trigger_kill", BOX(20, -2, 0, 21, 2, 4), "");
    add_key(a, V3(2, 0, 1.4));
    start_running(a);
    tap_grab(a, 0);
    hold_until(a, EVENT_respawn, 0);
    hold(a, 120, POGO_PLANT);
    assert_false(entity(a, "key").grabbed);
    assert_v3_near(entity(a, "key").position, V3(10, 0, 0.2), 0.01);
    a->pitch = -60;
    tap_grab(a, POGO_PLANT);
    assert_true(entity(a, "key").grabbed);
}

ARENA_TEST(a_fall_leaves_a_prop_where_it_was_put) {
    add_floor(a);
    add_key(a, V3(5, 0, 3));
    add_volume(a, "trigger_kill", BOX(-9, -1, 0, -7, 1, 2), "");
    arena_start(a, V3_ZERO);
    hold(a, 120, POGO_PLANT);
    sim_place_rider(a->sim, V3(-8, 0, 0), V3_ZERO);
    hold(a, 5, POGO_PLANT);
    assert_int_equal(count_of(a, EVENT_respawn), 1);
    assert_int_equal(count_of(a, EVENT_prop_returned), 0);
}

ARENA_TEST(a_checkpoint_over_a_pit_respawns_on_no_mover_and_facing_its_angle) {
    add_box(a, BOX(-2, -2, -1, 2, 2, 0));
    add_mover(a, "raft", BOX(8, -2, -1, 12, 2, 0), V3(0, 0, 3), 1, "");
    add_volume(a, "trigger_checkpoint", BOX(19, -1, 0, 21, 1, 3), "angle=135");
    arena_start(a, V3_ZERO);
    for (int x = 0; x <= 20; x += 10) {
        sim_place_rider(a->sim, V3(x, 0, 0.1), V3_ZERO);
        hold(a, 20, 0);
    }
    assert_v3_near(a->state->race.spawn, V3_ZERO, 0.01);
    assert_near(a->state->race.spawn_yaw, 135, 1e-9);
}

ARENA_TEST(two_keys_carried_through_one_checkpoint_get_homes_of_their_own) {
    add_floor(a);
    add_prop(a, "one", V3(1.5, 0, 0.2), V3(0.4, 0.4, 0.4), 2, "");
    add_prop(a, "two", V3(1.5, 10, 0.2), V3(0.4, 0.4, 0.4), 2, "");
    add_volume(a, "trigger_checkpoint", BOX(-1, 4, 0, 1, 6, 3), "");
    arena_start(a, V3_ZERO);
    a->pitch = -30;
    for (int y = 0; y <= 10; y += 10) {
        sim_place_rider(a->sim, V3(0, y, 0), V3_ZERO);
        hold(a, 20, POGO_PLANT);
        tap_grab(a, POGO_PLANT);
        sim_place_rider(a->sim, V3(0, 5, 0), V3_ZERO);
        hold(a, 1, POGO_PLANT);
        sim_place_rider(a->sim, V3(0, y, 0), V3_ZERO);
        hold(a, 20, POGO_PLANT);
        tap_grab(a, POGO_PLANT);
    }
    assert_v3_near(a->state->props[0].home, V3(0, 5, 0.25), 0.01);
    assert_between(v3_distance(a->state->props[0].home, a->state->props[1].home), 0.57, 1.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(the_finish_stops_the_timer_once),
        arena_test(a_killbox_respawns_at_the_last_checkpoint_while_the_clock_runs_on),
        arena_test(going_back_through_a_checkpoint_moves_the_spawn_and_keeps_the_split),
        arena_test(under_edition_1_going_back_does_not_move_the_spawn),
        arena_test(checkpoints_that_overlap_do_not_take_turns),
        arena_test(a_checkpoint_over_a_pit_respawns_on_the_last_ground),
        arena_test(the_floor_below_the_level_kills),
        arena_test(a_carrot_is_taken_once_from_within_its_radius),
        arena_test(a_spinning_key_that_keeps_falling_off_the_map_keeps_coming_back),
        arena_test(a_key_dropped_in_a_killbox_returns_home),
        arena_test(respawn_recovers_a_key_shut_behind_its_own_door),
        arena_test(a_key_carried_through_a_checkpoint_returns_there_when_the_rider_dies),
        arena_test(a_fall_leaves_a_prop_where_it_was_put),
        arena_test(a_checkpoint_over_a_pit_respawns_on_no_mover_and_facing_its_angle),
        arena_test(two_keys_carried_through_one_checkpoint_get_homes_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
