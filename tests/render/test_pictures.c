// Draws with real OpenGL, and reads the pixels back.
#include <stb_image.h>
#include <stb_image_write.h>

#include "pictures.h"
#include "render/canvas.h"

static void draw(renderer *r, pogo_sim *sim, scene_view view) {
    scene *s = scene_create(sim, NULL);
    view.eye = behind.eye;
    renderer_draw(r, scene_compose(s, &view), &behind, WIDTH, HEIGHT);
    scene_free(s);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

ARENA_TEST(each_preset_draws_the_sky_the_rider_and_its_shadow) {
    add_box(a, BOX(-6, -6, -1, 6, 6, 0));
    start_in_stone(a, V3(0, 0, 1));
    renderer *r = open_renderer(a->level, RENDER_LOW);
    for (int quality = 0; quality < RENDER_QUALITY_COUNT; quality++) {
        assert_true(quality == 0 ||
                    renderer_set_level(
                        r, prepared_level_start(a->level, (render_quality)quality, NULL), NULL));
        draw(r, a->sim, (scene_view){.highlight = LEVEL_NONE, .no_guides = true});
        v3 sky = pixel_at(WIDTH / 2.0, 1);
        assert_true(sky.z > 0.8 && sky.z > sky.x + 0.15);
        assert_true(is_orange(colour_of(V3(0, 0, 1.48))));
        // The texture repeats every 4 m.
        assert_true(colour_of(V3_ZERO).y < 0.75 * colour_of(V3(0, -4, 0)).y);
    }
    draw(r, a->sim, (scene_view){.highlight = LEVEL_NONE, .first_person = true});
    assert_false(is_orange(colour_of(V3(0, 0, 1.48))));
    renderer_free(r);
}

ARENA_TEST(a_door_hides_a_crate_until_it_moves_and_a_highlight_brightens_it) {
    add_box(a, BOX(-6, -6, -1, 12, 6, 0));
    add_mover(a, "door", BOX(2, -5, 0, 3, 0, 4), V3(0, 0, 8), 0.1, "loop=1");
    add_prop(a, "crate", V3(6, -3, 1), V3(2, 2, 2), 20, "");
    start_in_stone(a, V3(0, 3, 1));
    renderer *r = open_renderer(a->level, RENDER_LOW);
    v3 seen[2][2];
    for (int open = 0; open < 2; open++) {
        for (int lit = 0; lit < 2; lit++) {
            draw(r, a->sim, (scene_view){.highlight = lit ? 0 : LEVEL_NONE});
            seen[open][lit] = colour_of(V3(5, -3, 1));
        }
        hold(a, 11, 0);
    }
    assert_v3_near(seen[0][1], seen[0][0], 0);
    assert_true(seen[1][1].z > seen[1][0].z + 0.04);

    renderer_debug_line(r, V3(0, -2, 1), V3(0, -2, 2), 0xFF00FFFF);
    draw(r, a->sim, (scene_view){.highlight = LEVEL_NONE});
    assert_v3_near(colour_of(V3(0, -2, 1.5)), V3(1, 0, 1), 0.02);
    renderer_free(r);
}

TEST(a_levels_own_texture_is_used_unless_it_is_broken_or_too_large) {
    static const uint8_t red[3] = {255, 0, 0};
    static uint8_t too_wide[3 * 4097];
    for (int variant = 0; variant < 3; variant++) {
        os_path folder = scratch_folder(), textures = os_path_join(folder.text, "textures");
        assert_true(os_make_folders(textures.text, NULL));
        os_path png = scratch_file(&textures, "own.png", "not a picture");
        if (variant < 2) {
            assert_true(
                stbi_write_png(png.text, variant ? 4097 : 1, 1, 3, variant ? too_wide : red, 0));
        }
        os_path map = scratch_file(&folder, "own.map",
                                   "{\n\"classname\" \"worldspawn\"\n{\n"
                                   "( -256 0 0 ) ( -256 1 0 ) ( -256 0 1 ) own 0 0 0 1 1\n"
                                   "( 256 0 0 ) ( 256 0 1 ) ( 256 1 0 ) own 0 0 0 1 1\n"
                                   "( 0 -256 0 ) ( 0 -256 1 ) ( 1 -256 0 ) own 0 0 0 1 1\n"
                                   "( 0 256 0 ) ( 1 256 0 ) ( 0 256 1 ) own 0 0 0 1 1\n"
                                   "( 0 0 -32 ) ( 1 0 -32 ) ( 0 1 -32 ) own 0 0 0 1 1\n"
                                   "( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) own 0 0 0 1 1\n}\n}\n");
        pogo_level *level = pogo_level_load_under(map.text, EDITION_LATEST, NULL);
        require(level, "the level did not load");
        pogo_sim *sim = pogo_sim_create(level, NULL, NULL);
        renderer *r = open_renderer(level, RENDER_LOW);
        draw(r, sim, (scene_view){.highlight = LEVEL_NONE});
        v3 ground = colour_of(V3(0.5, -3.5, 0));
        assert_true(ground.x > 0.4);
        assert_int_equal(ground.y < 0.05, variant == 0);
        renderer_free(r);
        pogo_sim_free(sim);
        pogo_level_free(level);
    }
}

ARENA_TEST(a_door_at_rest_casts_the_same_live_shadow_in_every_picture) {
    static rgba8 pictures[2][WIDTH * HEIGHT];
    add_box(a, BOX(-6, -6, -1, 12, 12, 0));
    add_mover(a, "door", BOX(1, -3, 1.5, 3, -1, 2), V3(0, 0, 8), 1, "");
    start_in_stone(a, V3(0, 3, 1));
    renderer *r = open_renderer(a->level, RENDER_HIGH);
    for (int i = 0; i < 2; i++) {
        draw(r, a->sim, (scene_view){.highlight = LEVEL_NONE});
        glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pictures[i]);
    }
    assert_memory_equal(pictures[0], pictures[1], sizeof pictures[0]);
    // The sun leans by 0.45 in x and 0.6 in y, and the texture repeats every 4 m.
    assert_true(colour_of(V3(2.8, -1, 0)).x < 0.75 * colour_of(V3(2.8, -5, 0)).x);
    renderer_free(r);
}

ARENA_TEST(a_preparation_that_is_not_wanted_can_be_freed_at_once) {
    add_box(a, BOX(-60, -60, -1, 60, 60, 0));
    start_in_stone(a, V3(0, 0, 1));
    prepared_level *unwanted = prepared_level_start(a->level, RENDER_HIGH, NULL);
    assert_non_null(unwanted);
    prepared_level_free(unwanted);
    renderer *r = open_renderer(a->level, RENDER_LOW);
    draw(r, a->sim, (scene_view){.highlight = LEVEL_NONE});
    assert_true(is_orange(colour_of(V3(0, 0, 1.48))));
    renderer_free(r);
}

static canvas *open_canvas(double scale) {
    pogo_error error = {0};
    canvas *c = canvas_create(&error);
    require(c, error.message);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    canvas_begin(c, WIDTH, HEIGHT, scale);
    return c;
}

// The sum of one channel over the picture, in whole pixels.
static double area_of(GLenum channel) {
    static uint8_t values[WIDTH * HEIGHT];
    glReadPixels(0, 0, WIDTH, HEIGHT, channel, GL_UNSIGNED_BYTE, values);
    double sum = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        sum += values[i] / 255.0;
    }
    return sum;
}

TEST(shapes_cover_their_true_area_and_a_screenshot_is_upright) {
    const double pi = 180 * RADIANS_PER_DEGREE;
    canvas *c = open_canvas(2);
    canvas_disc(c, 25, 25, 20, 0xFF0000FF);
    canvas_arc(c, 80, 40, 20, 4, 0, 90, 0x00FF00FF);
    canvas_clip(c, &(canvas_box){120, 60, 10, 20});
    canvas_rectangle(c, (canvas_box){0, 0, 160, 90}, (canvas_paint){.colour = 0x0000FFFF});
    canvas_end(c);
    assert_near(area_of(GL_RED), pi * 40 * 40, 40);
    assert_near(area_of(GL_GREEN), pi * 40 / 2 * 8 + pi * 4 * 4, 15);
    assert_near(area_of(GL_BLUE), 20 * 40, 0.01);
    assert_true(pixel_at(160 + 28, 80 - 28).y > 0.9); // half past one

    os_path folder = scratch_folder(), file = os_path_join(folder.text, "shot.png");
    assert_true(render_screenshot(file.text, WIDTH, HEIGHT, NULL));
    int width = 0, height = 0;
    rgba8 *saved = (rgba8 *)stbi_load(file.text, &width, &height, NULL, 4);
    require(saved && width == WIDTH && height == HEIGHT, "the screenshot is not whole");
    assert_v3_near(rgba8_colour(saved[30 * WIDTH + 50]), V3(1, 0, 0), 0);
    stbi_image_free(saved);
    pogo_error error = {0};
    assert_false(
        render_screenshot(os_path_join(folder.text, "no/such.png").text, WIDTH, HEIGHT, &error));
    assert_contains(error.message, "such.png");
    canvas_free(c);
}

TEST(text_has_accents_scales_truly_and_survives_bad_bytes) {
    canvas *c = open_canvas(1);
    canvas_font font = {.size = 40, .colour = 0xFF0000FF, .bold = true, .even_digits = true};
    canvas_text(c, 10, 90, "e", font);
    canvas_text(c, 60, 90, "\xC3\xA9",
                (canvas_font){.size = 40, .colour = 0x00FF00FF, .bold = true});
    canvas_text(c, 120, 90, "e", (canvas_font){.size = 160, .colour = 0x0000FFFF, .bold = true});
    canvas_end(c);
    assert_between(area_of(GL_GREEN) / area_of(GL_RED), 1.08, 1.4);
    assert_near(area_of(GL_BLUE) / area_of(GL_RED), 16, 0.6);
    assert_near(canvas_measure(c, "1:11", font), canvas_measure(c, "0:48", font), 1e-9);
    assert_near(canvas_measure(c, "\xFF\xE2\x82", font), canvas_measure(c, "??", font), 1e-9);
    canvas_free(c);
}

TEST(more_letters_than_the_atlas_holds_are_all_drawn) {
    canvas *c = open_canvas(1);
    canvas_font font = {.size = 40, .colour = 0xFF0000FF};
    canvas_text(c, 10, 90, "e", font);
    // Latin-1 and Latin Extended-A in both weights, off the edge of the picture.
    for (int i = 0; i < 2 * 0xC0; i++) {
        int letter = 0xC0 + i / 2;
        const char text[] = {(char)(0xC0 | letter >> 6), (char)(0x80 | (letter & 0x3F)), 0};
        canvas_text(c, -200, 90, text, (canvas_font){.size = 40, .colour = 0xFF, .bold = i % 2});
    }
    font.colour = 0x00FF00FF;
    canvas_text(c, 60, 90, "e", font);
    font.colour = 0x0000FFFF;
    canvas_text(c, 110, 90, "o", font);
    canvas_end(c);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    assert_true(area_of(GL_RED) > 50);
    assert_near(area_of(GL_GREEN) / area_of(GL_RED), 1, 0.02);
    assert_between(area_of(GL_BLUE) / area_of(GL_RED), 0.8, 1.2);
    canvas_free(c);
}

int main(void) {
    if (!open_gl_context(WIDTH, HEIGHT)) {
        return 1;
    }
    const struct CMUnitTest tests[] = {
        arena_test(each_preset_draws_the_sky_the_rider_and_its_shadow),
        arena_test(a_door_hides_a_crate_until_it_moves_and_a_highlight_brightens_it),
        arena_test(a_door_at_rest_casts_the_same_live_shadow_in_every_picture),
        arena_test(a_preparation_that_is_not_wanted_can_be_freed_at_once),
        cmocka_unit_test(a_levels_own_texture_is_used_unless_it_is_broken_or_too_large),
        cmocka_unit_test(shapes_cover_their_true_area_and_a_screenshot_is_upright),
        cmocka_unit_test(text_has_accents_scales_truly_and_survives_bad_bytes),
        cmocka_unit_test(more_letters_than_the_atlas_holds_are_all_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
