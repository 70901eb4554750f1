// Draws machines with real OpenGL, from frames that are posed by hand, and reads the pixels back.
#include "studio.h"

ARENA_TEST(a_face_that_turns_to_the_sun_is_lit_like_a_fixed_one) {
    add_box(a, BOX(2, 1, 1, 4, 3, 3));
    add_volume(a, "func_mover", BOX(2, -3, 1, 4, -1, 3), "spin=10");
    studio *s = open_studio(a, LOOK_GARDEN, RENDER_MEDIUM);
    for (int turn = 0; turn < 360; turn += 180) { // the far face starts in the shade
        s->frame.movers[0] = pose_about(V3(3, -2, 2), quat_from_yaw(turn), V3_ZERO);
        shoot(s);
        // The sun is over a quarter of the green, and mottling moves that by a few hundredths.
        assert_near(wall_colour(V3(2, -2, 2)).y / wall_colour(V3(2, 2, 2)).y, 1, 0.12);
    }
    renderer_free(s->renderer);
}

ARENA_TEST(what_is_broken_hides_nothing_and_leaves_no_shadow) {
    add_volume(a, "func_breakable", BOX(1, -3, 1.5, 3, -1, 2), "");
    add_volume(a, "func_breakable", BOX(2, 1, 0, 3, 5, 4), "");
    add_point(a, "item_carrot", V3(5, 4, 1), "");
    studio *s = open_studio(a, LOOK_GARDEN, RENDER_HIGH);
    // The sun leans by 0.45 in x and 0.6 in y, and the texture repeats every 4 m.
    shoot(s);
    assert_true(floor_colour(V3(2.8, -1, 0)).x < 0.75 * floor_colour(V3(2.8, -5, 0)).x);
    assert_false(is_orange(colour_of(V3(5, 4, 1))));
    s->frame.fleeting[0].absence = s->frame.fleeting[1].absence = 1;
    shoot(s);
    assert_v3_near(floor_colour(V3(2.8, -1, 0)), floor_colour(V3(2.8, -5, 0)), 0.08);
    assert_true(is_orange(colour_of(V3(5, 4, 1))));
    renderer_free(s->renderer);
}

ARENA_TEST(an_absent_phantom_shows_but_is_seen_through) {
    add_volume(a, "func_phantom", BOX(2, -4, 0, 3, 0, 4), "");
    add_point(a, "item_carrot", V3(5, -3, 1), "");
    studio *s = open_studio(a, LOOK_CRYPT, RENDER_LOW);
    shoot(s);
    assert_true(is_orange(colour_of(V3(5, -3, 1))));
    assert_true(wall_colour(V3(2, -1, 0.8)).x > wall_colour(V3(2, 1, 0.8)).x + 0.04);
    s->frame.fleeting[0].absence = 0;
    shoot(s);
    assert_false(is_orange(colour_of(V3(5, -3, 1))));
    renderer_free(s->renderer);
}

ARENA_TEST(a_lantern_lights_the_floor_where_it_is_and_not_where_it_was) {
    add_prop(a, "heart", V3(3, -3, 1), V3(0.4, 0.4, 0.4), 2, "power=lantern");
    studio *s = open_studio(a, LOOK_CRYPT, RENDER_LOW);
    shoot(s);
    double lit = floor_colour(V3(0.5, -2, 0)).x;
    s->frame.props[0].position = V3(3, 30, 1);
    shoot(s);
    assert_true(lit > 1.5 * floor_colour(V3(0.5, -2, 0)).x);
    renderer_free(s->renderer);
}

ARENA_TEST(a_carrot_and_a_light_go_round_with_their_parent) {
    add_volume(a, "func_mover", BOX(2.9, -0.1, 0, 3.1, 0.1, 0.1), "spin=10;targetname=hub");
    add_point(a, "item_carrot", V3(3, 4, 2), "parent=hub");
    add_point(a, "light", V3(3, 4, 1), "parent=hub;radius=128");
    studio *s = open_studio(a, LOOK_CRYPT, RENDER_LOW);
    for (int side = 1; side >= -1; side -= 2) {
        s->frame.movers[0] = pose_about(V3(3, 0, 0), quat_from_yaw(90 - 90 * side), V3_ZERO);
        shoot(s);
        assert_true(is_orange(colour_of(V3(3, 4 * side, 2))));
        assert_false(is_orange(colour_of(V3(3, -4 * side, 2))));
        assert_true(floor_colour(V3(3, 4 * side, 0)).x > 1.5 * floor_colour(V3(3, -4 * side, 0)).x);
    }
    renderer_free(s->renderer);
}

ARENA_TEST(a_belts_pattern_runs_at_the_belts_speed) {
    add_volume(a, "func_surface", BOX(-2, -5, 0, 1, 5, 0.5), "belt=0 48 0");
    studio *s = open_studio(a, LOOK_GARDEN, RENDER_MEDIUM);
    enum { SPOTS = 40 };
    v3 before[SPOTS];
    double carried = 0, in_place = 0;
    for (int later = 0; later < 2; later++) {
        s->frame.time = 0.5 * later;
        shoot(s);
        for (int i = 0; i < SPOTS; i++) {
            v3 spot = V3(-0.4, 0.1 * i - 2.4, 0.5);
            before[i] = later ? before[i] : colour_of(spot);
            in_place += v3_distance(before[i], colour_of(spot));
            carried += later * v3_distance(before[i], colour_of(v3_add(spot, V3(0, 0.75, 0))));
        }
    }
    assert_true(carried < 0.35 * in_place);
    renderer_free(s->renderer);
}

ARENA_TEST(wind_shows_within_its_volume_and_nowhere_else) {
    static rgba8 pictures[2][WIDTH * HEIGHT];
    add_volume(a, "trigger_wind", BOX(1, 2, 0, 5, 5, 4), "push=0 0 800");
    studio *s = open_studio(a, LOOK_CRYPT, RENDER_LOW);
    for (int i = 0; i < 2; i++) {
        a->level->wind_count = i;
        shoot(s);
        glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pictures[i]);
    }
    int changed[2] = {0};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        changed[i % WIDTH >= WIDTH / 2] += pictures[0][i].r != pictures[1][i].r;
    }
    assert_true(changed[0] > 100);
    assert_int_equal(changed[1], 0);
    renderer_free(s->renderer);
}

int main(void) {
    if (!open_gl_context(WIDTH, HEIGHT)) {
        return 1;
    }
    const struct CMUnitTest tests[] = {
        arena_test(a_face_that_turns_to_the_sun_is_lit_like_a_fixed_one),
        arena_test(what_is_broken_hides_nothing_and_leaves_no_shadow),
        arena_test(an_absent_phantom_shows_but_is_seen_through),
        arena_test(a_lantern_lights_the_floor_where_it_is_and_not_where_it_was),
        arena_test(a_carrot_and_a_light_go_round_with_their_parent),
        arena_test(a_belts_pattern_runs_at_the_belts_speed),
        arena_test(wind_shows_within_its_volume_and_nowhere_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
