// Props against movers, the rider and each other, in every mode. Each tick is also held to what is
// always true.
#include "core/array.h"
#include "core/text.h"
#include "sim/arena.h"

#define CUBE(side) V3(side, side, side)

static void take(arena *a, double pitch) {
    a->pitch = pitch;
    hold(a, 60, POGO_PLANT);
    tap_grab(a, POGO_PLANT);
    a->pitch = 0;
    hold(a, 60, POGO_PLANT);
    assert_int_not_equal(a->state->grabber.held, LEVEL_NONE);
}

MODES_TEST(a_door_of_any_speed_stops_at_a_prop_that_it_has_pushed_to_the_wall) {
    const double sides[] = {0.06, 0.5, 2};
    const double seconds[] = {1.0 / 120, 0.1, 1};
    add_floor(a);
    add_box(a, BOX(-9, -50, 0, -8, 50, 5));
    char name[3][3][8];
    for (int i = 0; i < 9; i++) {
        double side = sides[i / 3];
        text_format(name[i / 3][i % 3], 8, "p%d", i);
        add_prop(a, name[i / 3][i % 3], V3(0, 4 * i, side / 2), CUBE(side), 5, "");
        add_mover(a, "", BOX(4, 4 * i - 1.9, 0, 4.05, 4 * i + 1.9, 4), V3(-14, 0, 0),
                  seconds[i % 3], "loop=1;wait=100");
    }
    arena_start(a, V3(20, 0, 0));
    hold(a, 600, POGO_PLANT);
    for (int i = 0; i < 9; i++) {
        double side = sides[i / 3];
        double prop = entity(a, name[i / 3][i % 3]).position.x;
        assert_between(prop, -8.02 + side / 2, -8 + 0.71 * side); // flat, or jammed on an edge
        assert_between(4 + a->state->movers[i].pose.position.x, prop + side / 4, -8 + 1.42 * side);
    }
}

static void start_key_ferry(arena *a) {
    add_floor(a);
    add_mover(a, "ferry", BOX(-1, -1, 0, 1, 1, 0.3), V3(8, 0, 0), 0.3, "");
    add_volume(a, "trigger_key", BOX(-1, -1, 0.3, 1, 1, 1), "target=ferry;parent=ferry");
    add_key(a, V3(0, 0, 0.5));
    arena_start(a, V3(-5, 5, 0));
    hold(a, 300, POGO_PLANT);
    assert_true(entity(a, "key").pinned);
}

MODES_TEST(a_ferry_waits_with_its_key_against_a_wall_that_it_could_pass_under) {
    add_box(a, BOX(3, -4, 0.35, 3.03, 4, 4));
    start_key_ferry(a);
    assert_between(entity(a, "key").position.x, 2.7, 2.81);
}

MODES_TEST(a_key_that_only_brushes_a_wall_does_not_hold_its_ferry_back) {
    add_box(a, BOX(-4, 0.2, 0.35, 4, 1, 4));
    add_box(a, BOX(4, 0.2, 0.35, 12, 1, 4));
    start_key_ferry(a);
    assert_near(entity(a, "ferry").offset.x, 8, 0);
}

// Resting around the rider, its centre would be within its half width of the tip, near the floor.
static void assert_not_around_rider(const arena *a, const char *name) {
    v3 apart = v3_sub(entity(a, name).position, a->rider->position);
    assert_true(apart.z > 1.4 || v3_length(v3_horizontal(apart)) > 0.8);
}

static void drop_on_rider(arena *a, double height, double mass, int buttons) {
    add_floor(a);
    add_prop(a, "crate", V3(0, 0, height), CUBE(1), mass, "");
    arena_start(a, V3_ZERO);
    hold(a, 700, buttons);
    assert_not_around_rider(a, "crate");
}

MODES_TEST(a_crate_that_falls_on_a_planted_rider_is_stopped_or_turned_aside) {
    drop_on_rider(a, 4, 200, POGO_PLANT);
}

MODES_TEST(so_is_one_that_falls_on_a_hopping_rider_from_far_up) {
    drop_on_rider(a, 80, 200, 0);
}

MODES_TEST(so_is_one_of_ten_tonnes) {
    drop_on_rider(a, 6, 10000, POGO_PLANT);
}

MODES_TEST(a_crate_that_a_door_pushes_moves_the_rider_along) {
    add_floor(a);
    add_prop(a, "crate", V3(2, 0, 1), CUBE(2), 200, "");
    add_mover(a, "door", BOX(3.1, -3, 0, 3.3, 3, 4), V3(-5, 0, 0), 2.5, "loop=1;wait=100");
    arena_start(a, V3_ZERO);
    hold(a, 400, POGO_PLANT);
    assert_near(entity(a, "door").offset.x, -5, 0);
    assert_true(a->rider->position.x < entity(a, "crate").position.x - 1.25);
}

MODES_TEST(power_landings_drive_no_plank_into_the_floor_or_into_the_planks_under_it) {
    add_floor(a);
    add_prop(a, "low", V3(0, 0, 0.025), V3(3, 3, 0.05), 1, "");
    add_prop(a, "high", V3(0, 0, 0.075), V3(3, 3, 0.05), 1, "");
    arena_start(a, V3(0, 0, 6));
    for (int i = 0; i < 4; i++) {
        launch_from_stand(a, 96);
        assert_near(apex(a), 5.1, 0.15);
    }
    assert_near(entity(a, "low").position.z, 0.025, 0.005);
    assert_near(entity(a, "high").position.z, 0.075, 0.005);
}

// On the floor, 150 kg holds against 0.8 * 20 * 150 = 2.4 kN, and 400 kg against 6.4.
static double shove_with_a_held_block(arena *a, double mass) {
    add_floor(a);
    add_prop(a, "held", V3(1.8, 0, 0.5), CUBE(1), 10000, "");
    add_prop(a, "block", V3(6, 0, 1), V3(3, 3, 2), mass, "grabbable=0");
    arena_start(a, V3_ZERO);
    take(a, -20);
    a->forward = 0.2;
    a->tuning.bounce_speed = 1;
    sim_retune(a->sim, &a->tuning);
    while (a->rider->position.x < 3.8 && a->state->tick < 2000) {
        hold(a, 1, 0);
    }
    hold(a, 240, POGO_PLANT);
    return entity(a, "block").position.x - 6;
}

MODES_TEST(a_held_prop_pushes_what_three_kilonewtons_can) {
    assert_true(shove_with_a_held_block(a, 150) > 0.8);
}

MODES_TEST(a_held_prop_of_ten_tonnes_pushes_no_more_than_that) {
    assert_near(shove_with_a_held_block(a, 400), 0, 0.1);
}

MODES_TEST(a_prop_that_is_let_go_has_its_own_mass_again) {
    add_floor(a);
    add_prop(a, "held", V3(1.8, 0, 0.5), CUBE(1), 10000, "");
    arena_start(a, V3_ZERO);
    take(a, -20);
    tap_grab(a, POGO_PLANT);
    hold(a, 40, POGO_PLANT);
    a->forward = 1;
    hold(a, 240, 0);
    assert_near(entity(a, "held").position.x, 1.5, 0.1);
}

MODES_TEST(a_held_key_is_dropped_half_a_second_after_a_door_hides_it) {
    add_floor(a);
    add_key(a, V3(1.5, 0, 0.2));
    add_mover(a, "door", BOX(0.7, -3, 4, 0.8, 3, 8), V3(0, 0, -4), 0.1, "");
    add_volume(a, "trigger_plate", BOX(-1, -1, 0, 0.5, 1, 1), "targetname=plate");
    arena_start(a, V3_ZERO);
    take(a, -35);
    assert_true(pogo_sim_rewire(a->sim, "plate", "door", NULL));
    hold_until(a, EVENT_release, POGO_PLANT);
    assert_between(a->state->tick - last_of(a, EVENT_mover_started)->tick, 60, 72);
}

MODES_TEST(stacks_of_up_to_eight_crates_stand_and_fall_asleep) {
    add_floor(a);
    for (int height = 1; height <= 8; height++) {
        for (int i = 0; i < height; i++) {
            add_prop(a, "", V3(0, 2 * height, 0.25 + 0.5 * i), CUBE(0.5), 5, "");
        }
    }
    arena_start(a, V3(20, 0, 0));
    hold(a, 600, POGO_PLANT);
    for (int i = 0; i < a->level->prop_count; i++) {
        assert_true(a->state->props[i].body.asleep);
        assert_v3_near(a->state->props[i].body.position, a->level->props[i].position, 0.08);
    }
}

// Three crates of 20 kg in a stack, one beside them that leans on none, and the rider's 60 on top.
MODES_TEST(a_plate_weighs_the_whole_stack_and_whoever_stands_on_it) {
    const char *const plates[] = {"targetname=p60;mass=60", "targetname=p61;mass=61",
                                  "targetname=p120;mass=120", "targetname=p121;mass=121"};
    add_floor(a);
    for (int i = 0; i < COUNT_OF(plates); i++) {
        add_volume(a, "trigger_plate", BOX(-0.4, -0.4, 0, 0.4, 0.4, 0.2), plates[i]);
        add_prop(a, "", i < 3 ? V3(0, 0, 0.5 + i) : V3(1, 0, 0.5), CUBE(1), 20, "");
    }
    arena_start(a, V3(0, 0, 12));
    hold(a, 60, POGO_PLANT);
    assert_true(entity(a, "p60").on && !entity(a, "p61").on);
    hold(a, 180, POGO_PLANT);
    assert_true(entity(a, "p120").on && !entity(a, "p121").on);
}

MODES_TEST(a_prop_that_crosses_a_thin_killbox_and_lands_in_one_tick_is_sent_home) {
    add_floor(a);
    add_volume(a, "trigger_kill", BOX(3, -9, 0.2, 7, 9, 0.21), "");
    for (int i = 0; i < 8; i++) {
        add_prop(a, "", V3(5, i, 80 + 0.06 * i), CUBE(0.06), 1, "");
    }
    arena_start(a, V3_ZERO);
    hold(a, 400, POGO_PLANT);
    assert_int_equal(count_of(a, EVENT_prop_returned), 8);
}

static void carry_through_checkpoint(arena *a, aabb checkpoint) {
    add_volume(a, "trigger_checkpoint", checkpoint, "");
    arena_start(a, V3_ZERO);
    take(a, -30);
    a->forward = 1;
    hold_until(a, EVENT_checkpoint, 0);
    a->forward = 0;
    hold(a, 300, POGO_PLANT | POGO_RESPAWN);
    assert_int_equal(count_of(a, EVENT_prop_returned), 1);
}

MODES_TEST(a_key_carried_to_a_checkpoint_on_a_lip_comes_back_to_firm_ground) {
    add_box(a, BOX(-5, -5, -1, 8, 5, 0));
    add_key(a, V3(1.5, 0, 0.2));
    carry_through_checkpoint(a, BOX(6.9, -5, 0, 9, 5, 4));
    assert_v3_near(entity(a, "key").position, V3(7.5, 0, 0.2), 0.3);
}

MODES_TEST(a_long_key_comes_back_clear_of_the_roof_and_of_a_pillar_beside_the_spawn) {
    add_floor(a);
    add_box(a, BOX(-20, -20, 2.6, 20, 20, 2.8));
    add_box(a, BOX(7.8, 1, 0, 8.2, 1.4, 2.6));
    add_prop(a, "key", V3(1.5, 0, 0.125), V3(0.25, 5.5, 0.25), 5, "");
    carry_through_checkpoint(a, BOX(5, -3, 0, 11, 3, 2.5));
    assert_near(entity(a, "key").position.z, 0.125, 0.01);
    assert_near(entity(a, "key").position.x, 8, 1);
}

MODES_TEST(a_key_that_fits_nowhere_near_the_checkpoint_keeps_its_old_home) {
    add_box(a, BOX(-5, -5, -1, 3, 5, 0));
    add_box(a, BOX(3, -0.5, -1, 40, 0.5, 0));
    add_prop(a, "key", V3(1.5, 0, 0.125), V3(0.25, 3, 0.25), 5, "");
    carry_through_checkpoint(a, BOX(14, -3, 0, 16, 3, 4));
    assert_v3_near(entity(a, "key").position, V3(1.5, 0, 0.125), 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_of_any_speed_stops_at_a_prop_that_it_has_pushed_to_the_wall),
        cmocka_unit_test(a_ferry_waits_with_its_key_against_a_wall_that_it_could_pass_under),
        cmocka_unit_test(a_key_that_only_brushes_a_wall_does_not_hold_its_ferry_back),
        cmocka_unit_test(a_crate_that_falls_on_a_planted_rider_is_stopped_or_turned_aside),
        cmocka_unit_test(so_is_one_that_falls_on_a_hopping_rider_from_far_up),
        cmocka_unit_test(so_is_one_of_ten_tonnes),
        cmocka_unit_test(a_crate_that_a_door_pushes_moves_the_rider_along),
        cmocka_unit_test(power_landings_drive_no_plank_into_the_floor_or_into_the_planks_under_it),
        cmocka_unit_test(a_held_prop_pushes_what_three_kilonewtons_can),
        cmocka_unit_test(a_held_prop_of_ten_tonnes_pushes_no_more_than_that),
        cmocka_unit_test(a_prop_that_is_let_go_has_its_own_mass_again),
        cmocka_unit_test(a_held_key_is_dropped_half_a_second_after_a_door_hides_it),
        cmocka_unit_test(stacks_of_up_to_eight_crates_stand_and_fall_asleep),
        cmocka_unit_test(a_plate_weighs_the_whole_stack_and_whoever_stands_on_it),
        cmocka_unit_test(a_prop_that_crosses_a_thin_killbox_and_lands_in_one_tick_is_sent_home),
        cmocka_unit_test(a_key_carried_to_a_checkpoint_on_a_lip_comes_back_to_firm_ground),
        cmocka_unit_test(a_long_key_comes_back_clear_of_the_roof_and_of_a_pillar_beside_the_spawn),
        cmocka_unit_test(a_key_that_fits_nowhere_near_the_checkpoint_keeps_its_old_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
