#include "render/environment/joinery.h"
#include "render/models/hardware.h"
#include "stone_arena.h"

static fitting only_fitting(arena *a) {
    add_floor(a);
    start_in_stone(a, V3(-9, 0, 0));
    fitting found[2];
    require(a->level->joint_count <= 1 && joinery_find(a->level, found) == 1, "not one fitting");
    return found[0];
}

static v3 along(const fitting *f, double distance) {
    return v3_add_scaled(f->origin, f->axis, distance);
}

ARENA_TEST(an_axle_just_spans_its_plank) {
    add_volume(a, "func_body", BOX(-3, -1, 1, 3, 2, 1.2), "targetname=plank");
    add_point(a, "info_joint", V3(0, 0, 1), "body=plank;axis=0 1 0");
    fitting axle = only_fitting(a);
    assert_int_equal(axle.kind, FITTING_AXLE);
    assert_between(along(&axle, axle.low).y, -1.15, -1.01);
    assert_between(along(&axle, axle.high).y, 2.01, 2.15);
    assert_v3_near(axle.grip, axle.origin, 0);
}

ARENA_TEST(an_arm_reaches_from_a_pivot_to_a_mover_that_is_clear_of_it) {
    add_volume(a, "func_mover", BOX(4, -1, 1, 6, 1, 3), "spin=10;pivot=0 0 64");
    assert_v3_near(only_fitting(a).grip, V3(4, 0, 2), 1e-9);
}

ARENA_TEST(an_upright_spring_stands_under_its_deck_and_below_its_travel) {
    add_volume(a, "func_body", BOX(-1, -1, 3, 1, 1, 3.25), "targetname=pad");
    add_point(a, "info_joint", V3(0, 0, 3.125),
              "body=pad;type=slider;axis=0 0 -1;limits=-16 32;spring=4000");
    fitting rail = only_fitting(a);
    assert_true(rail.kind == FITTING_RAIL && rail.sprung);
    assert_v3_near(rail.grip, V3(0, 0, 3), 1e-9);
    assert_between(along(&rail, rail.low).z, 1.5, 1.99);
    assert_true(along(&rail, rail.high).z < 2);
}

ARENA_TEST(a_level_rail_covers_the_whole_travel) {
    add_volume(a, "func_body", BOX(-1, -1, 3, 1, 1, 4), "targetname=sled");
    add_point(a, "info_joint", V3(0, 0, 3.5), "body=sled;type=slider;axis=1 0 0;limits=-64 96");
    fitting rail = only_fitting(a);
    assert_between(along(&rail, rail.low).x, -3.5, -3);
    assert_between(along(&rail, rail.high).x, 4, 4.5);
}

ARENA_TEST(stone_hangs_on_a_chain_and_wood_on_a_rope) {
    add_volume(a, "func_body", BOX(-1, -1, 1, 1, 1, 2), "targetname=seat");
    add_point(a, "info_joint", V3(0, 0, 6), "body=seat;type=rope;end=0 0 64");
    fitting line = only_fitting(a);
    assert_int_equal(line.kind, FITTING_CHAIN);
    assert_near(line.length, 4, 1e-9);
    a->level->textures[0].surface = SURFACE_WOOD;
    joinery_find(a->level, &line);
    assert_int_equal(line.kind, FITTING_ROPE);
}

TEST(a_slack_line_keeps_its_length_and_sags_as_a_catenary_would) {
    v3 points[SLACK_POINTS];
    // The catenary 5 cosh(x / 5), from x = -2 to 2.
    slack_curve(V3(-2, 0, 0), V3(2, 0, 0), 10 * sinh(0.4), points);
    assert_near(points[SLACK_POINTS / 2].z, 5 - 5 * cosh(0.4), 0.01);
    slack_curve(V3(0, 0, 3), V3_ZERO, 5, points);
    double length = 0;
    for (int i = 1; i < SLACK_POINTS; i++) {
        length += v3_distance(points[i - 1], points[i]);
    }
    assert_near(length, 5, 0.01);
    slack_curve(V3(-2, 0, 0), V3(2, 0, 0), 3.9, points);
    assert_v3_near(points[SLACK_POINTS / 2], V3_ZERO, 1e-12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(an_axle_just_spans_its_plank),
        arena_test(an_arm_reaches_from_a_pivot_to_a_mover_that_is_clear_of_it),
        arena_test(an_upright_spring_stands_under_its_deck_and_below_its_travel),
        arena_test(a_level_rail_covers_the_whole_travel),
        arena_test(stone_hangs_on_a_chain_and_wood_on_a_rope),
        cmocka_unit_test(a_slack_line_keeps_its_length_and_sags_as_a_catenary_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
