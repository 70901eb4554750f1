// Draws times of day, weather, dyes and outfits with real OpenGL, and reads the pixels back.
#include <string.h>

#include "level/classes.h"
#include "render/environment/theme.h"
#include "render/models/decor.h"
#include "studio.h"

typedef struct {
    rgba8 pixels[WIDTH * HEIGHT];
} photo;

// Shoots, and returns how many pixels differ plainly from the photo, which it then replaces.
static int changes(studio *s, photo *last) {
    static photo now;
    shoot(s);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, now.pixels);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        count += v3_distance(rgba8_colour(now.pixels[i]), rgba8_colour(last->pixels[i])) > 0.1;
    }
    *last = now;
    return count;
}

static void change_mood(studio *s, arena *a, level_mood mood) {
    a->level->mood = mood;
    assert_true(
        renderer_set_level(s->renderer, prepared_level_start(a->level, RENDER_LOW, NULL), NULL));
}

ARENA_TEST(in_the_dark_only_the_rider_and_its_landing_show_the_floor) {
    studio *s = open_studio_in(a, LOOK_GARDEN, (level_mood){.time = MOOD_time_dark}, RENDER_LOW);
    s->frame.rider.pose.position = V3(1, 4, 0);
    shoot(s);
    assert_true(brightness(floor_colour(V3(1, -3, 0))) < 0.08);
    assert_true(brightness(floor_colour(V3(1, 4, 0))) > 0.15);
    s->frame.marker = (landing_marker){.opacity = 1, .position = {2, -3, 0}, .normal = {0, 0, 1}};
    shoot(s);
    assert_true(brightness(floor_colour(V3(0.8, -3, 0))) > 0.12);
    renderer_free(s->renderer);
}

static int rain_seen(arena *a) {
    static photo last;
    studio *s =
        open_studio_in(a, LOOK_CRYPT, (level_mood){.weather = MOOD_weather_rain}, RENDER_LOW);
    s->frame.calm = false;
    changes(s, &last);
    s->frame.time = 0.1;
    int count = changes(s, &last);
    renderer_free(s->renderer);
    return count;
}

ARENA_TEST(rain_falls_in_the_open) {
    assert_true(rain_seen(a) > 100);
}

ARENA_TEST(no_rain_falls_under_a_roof) {
    add_box(a, BOX(-60, -60, 14, 60, 60, 15));
    add_box(a, BOX(12, -60, -9, 13, 60, 14)); // hides the stars, which twinkle
    assert_int_equal(rain_seen(a), 0);
}

ARENA_TEST(lightning_flashes_unless_motion_is_reduced) {
    studio *s =
        open_studio_in(a, LOOK_SKY, (level_mood){.weather = MOOD_weather_storm}, RENDER_LOW);
    for (int calm = 0; calm < 2; calm++) {
        double dimmest = 1, brightest = 0;
        s->frame.calm = calm;
        for (int i = 0; i < 45; i++) {
            s->frame.time = i * LIGHTNING_GAP / 45;
            shoot(s);
            dimmest = lesser(dimmest, brightness(floor_colour(V3_ZERO)));
            brightest = greater(brightest, brightness(floor_colour(V3_ZERO)));
        }
        assert_true(calm ? brightest - dimmest < 0.03 : brightest - dimmest > 0.08);
    }
    renderer_free(s->renderer);
}

ARENA_TEST(a_dye_colours_its_texture_and_a_colour_its_model) {
    add_point(a, "decor", V3(3, 3, 0), "model=haystack;color=20 20 240");
    add_point(a, "decor", V3(3, -3, 0), "model=haystack");
    level_mood red = {.dyes = {{"stone", {0.8, 0.1, 0.1}}}, .dye_count = 1};
    studio *s = open_studio_in(a, LOOK_GARDEN, red, RENDER_LOW);
    shoot(s);
    v3 floor = floor_colour(V3(-1, 0, 0)), blue = colour_of(V3(3, 3, 1)),
       straw = colour_of(V3(3, -3, 1));
    assert_true(floor.x > 4 * floor.y && blue.z > 3 * blue.x && straw.x > 2 * straw.z);
    renderer_free(s->renderer);
}

ARENA_TEST(every_word_of_a_mood_changes_the_picture) {
    static photo last;
    studio *s = open_studio(a, LOOK_GARDEN, RENDER_LOW);
    changes(s, &last);
    // Each differs from the word before it, of which the first is the garden's own.
    for (int i = 1; i < MOOD_time_count; i++) {
        change_mood(s, a, (level_mood){.time = (mood_time)i});
        assert_true(changes(s, &last) > 10000);
    }
    for (int i = 1; i < MOOD_sea_count; i++) {
        change_mood(s, a, (level_mood){.sea = (mood_sea)i});
        assert_true(changes(s, &last) > 1000);
    }
    for (int i = 1; i < MOOD_horizon_count; i++) {
        change_mood(s, a, (level_mood){.horizon = (mood_horizon)i});
        assert_true(changes(s, &last) > 300);
    }
    s->frame.calm = false;
    for (int i = 1; i < MOOD_weather_count; i++) {
        change_mood(s, a, (level_mood){.weather = (mood_weather)i});
        assert_true(changes(s, &last) > 50);
    }
    renderer_free(s->renderer);
}

ARENA_TEST(a_cog_turns_at_its_spin) {
    static photo last;
    add_point(a, "decor", V3(-1, 0, 2), "model=cog;angle=180;spin=15");
    add_box(a, BOX(3, -40, 0, 4, 40, 20));
    studio *s = open_studio(a, LOOK_GARDEN, RENDER_LOW);
    changes(s, &last);
    s->frame.time = 4; // six spokes repeat after 60 degrees
    assert_true(changes(s, &last) < 30);
    s->frame.time = 5;
    assert_true(changes(s, &last) > 500);
    renderer_free(s->renderer);
}

ARENA_TEST(a_broken_floor_is_outlined_only_if_it_will_return) {
    static photo last;
    add_volume(a, "func_breakable", BOX(0, -2, 1, 3, 2, 1.5), "");
    studio *s = open_studio(a, LOOK_CRYPT, RENDER_LOW);
    s->frame.fleeting[0].absence = 1;
    changes(s, &last);
    s->frame.fleeting[0].mended = 0.2;
    assert_true(changes(s, &last) > 50);
    s->frame.fleeting[0].mended = 0.9;
    assert_true(changes(s, &last) > 100);
    renderer_free(s->renderer);
}

ARENA_TEST(each_outfit_is_told_from_the_last_from_behind) {
    static photo last;
    studio *s = open_studio(a, LOOK_GARDEN, RENDER_LOW);
    s->frame.rider = (rider_view){.pose = {.position = {-2, 0, 0.5}, .stretch = 1}, .opacity = 1};
    for (int i = 0; i < OUTFIT_COUNT; i++) {
        s->frame.rider.outfit = (outfit_id)i;
        assert_true(changes(s, &last) > 200);
    }
    renderer_free(s->renderer);
}

TEST(each_model_that_a_level_can_name_is_built) {
    const key_info *key = class_table[CLASS_DECOR].keys;
    while (strcmp(key->name, "model") != 0) {
        key++;
    }
    for (const char *const *name = key->choices; *name; name++) {
        const decor_info *info = &decor_table[decor_find(*name)];
        assert_string_equal(info->name, *name);
        mesh m = {0};
        info->build(&m, LOOK_CLOCKWORKS);
        require(m.index_count > 0 && m.index_count < 3 * 1500, *name);
        mesh_free(&m);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(in_the_dark_only_the_rider_and_its_landing_show_the_floor),
        arena_test(rain_falls_in_the_open),
        arena_test(no_rain_falls_under_a_roof),
        arena_test(lightning_flashes_unless_motion_is_reduced),
        arena_test(a_dye_colours_its_texture_and_a_colour_its_model),
        arena_test(every_word_of_a_mood_changes_the_picture),
        arena_test(a_cog_turns_at_its_spin),
        arena_test(a_broken_floor_is_outlined_only_if_it_will_return),
        arena_test(each_outfit_is_told_from_the_last_from_behind),
        cmocka_unit_test(each_model_that_a_level_can_name_is_built),
    };
    return open_gl_context(WIDTH, HEIGHT) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
