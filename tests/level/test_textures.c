// Which file a texture's name stands for, and what a broken one gets.
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "core/array.h"
#include "core/text.h"
#include "level/png.h"
#include "map_text.h"

typedef struct {
    uint8_t *bytes;
    size_t size;
} picture;

static picture sound_picture(void) {
    picture png = {0};
    png.bytes = (uint8_t *)os_read_file(TEST_SOURCE_DIR "/assets/textures/clip.png", PNG_MAX_BYTES,
                                        &png.size, NULL);
    require(png.bytes, "clip.png cannot be read");
    return png;
}

static os_path put(const os_path *folder, const char *name, picture png) {
    os_path path = os_path_join(folder->text, name);
    os_path parent = os_path_folder(path.text);
    assert_true(os_make_folders(parent.text, NULL));
    assert_true(os_write_file(path.text, png.bytes, png.size, NULL));
    return path;
}

// The brush with the texture is on line 28.
static pogo_level *level_with(const os_path *folder, const char *texture) {
    char text[4000];
    text_format(text, sizeof text, SOUND_MAP ENTITY("func_illusionary", CUBE_WITH("%s 0 0 0 1 1")),
                texture, texture, texture, texture, texture, texture);
    os_path path = os_path_join(folder->text, "own.map");
    pogo_error error;
    pogo_level *level =
        pogo_level_parse_under(text, strlen(text), path.text, EDITION_LATEST, &error);
    require(level, error.message);
    return level;
}

TEST(a_name_finds_its_file_by_its_folders_and_in_any_letter_case) {
    static const char *const cases[][2] = {
        {"Castle/Wall", "textures/Castle/Wall.png"},
        {"Cave/Wall", "textures/Cave/Wall.png"},
        {"castle/WALL", "textures/Castle/Wall.png"},
        {"Castle\\Keep\\Roof", "textures/Castle/Keep/Roof.PNG"},
        {"Tile", "textures/Tile.png"},
        {"tile", "textures/tile.png"},
        {"Elsewhere/TILE", "textures/tile.png"},
        {"Castle/grass", "textures/grass.png"},
        {"Castle/Sky_Blue", "textures/Castle/Sky_Blue.png"},
    };
    os_path folder = scratch_folder();
    picture png = sound_picture();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        put(&folder, cases[i][1], png);
    }
    for (int i = 0; i < COUNT_OF(cases); i++) {
        pogo_level *level = level_with(&folder, cases[i][0]);
        os_path expected = os_path_join(folder.text, cases[i][1]);
        assert_string_equal(level->textures[1].path, expected.text);
        assert_false(level->textures[1].invisible);
        assert_int_equal(level->warning_count, 0);
        pogo_level_free(level);
    }
    pogo_level *level = level_with(&folder, "Castle/Planks");
    assert_contains(level->textures[1].path, "assets/textures/planks.png");
    assert_int_equal(level->textures[1].surface, SURFACE_WOOD);
    pogo_level_free(level);
    free(png.bytes);
}

TEST(no_name_reaches_outside_the_texture_folders) {
    os_path folder = scratch_folder();
    picture png = sound_picture();
    put(&folder, "outside.png", png);
    put(&folder, "textures/a/b.png", png);
    os_path absolute = os_path_join(folder.text, "outside");
    const char *const names[] = {"../outside",   "..\\outside", "a/../../outside",
                                 "./../outside", "../icon",     absolute.text};
    for (int i = 0; i < COUNT_OF(names); i++) {
        pogo_level *level = level_with(&folder, names[i]);
        assert_string_equal(level->textures[1].path, "");
        only_warning(level, "missing_texture");
        pogo_level_free(level);
    }
    free(png.bytes);
}

static void assert_broken(const os_path *folder, const char *reason) {
    pogo_level *level = level_with(folder, "own");
    const level_warning *warning = only_warning(level, "broken_texture");
    assert_contains(warning->text, reason);
    assert_int_equal(warning->line, 28);
    assert_int_equal(level->warning_count, 1);
    assert_string_equal(level->textures[1].path, "");
    pogo_level_free(level);
}

TEST(a_broken_texture_gets_a_warning_with_its_reason_and_a_stand_in) {
    os_path folder = scratch_folder();
    picture png = sound_picture();
    uint8_t radiance[] = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 8 +X 8\n\2\2\0\10";
    const struct {
        picture file;
        const char *reason;
    } cases[] = {
        {{radiance, sizeof radiance}, "own.png is not a PNG file"},
        {{png.bytes, 0}, "is empty"},
        {{png.bytes, 20}, "is cut short"},
        {{png.bytes, png.size / 2}, "is cut short"},
        {{png.bytes, png.size - 1}, "is cut short"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        put(&folder, "textures/own.png", cases[i].file);
        assert_broken(&folder, cases[i].reason);
    }
    png.bytes[png.size / 2] ^= 1;
    put(&folder, "textures/own.png", png);
    assert_broken(&folder, "is damaged");
    memcpy(png.bytes + 16, (uint8_t[]){0, 0, 0x10, 1}, 4);
    os_path path = put(&folder, "textures/own.png", png);
    assert_broken(&folder, "is 4097 by");
    assert_true(os_remove(path.text, NULL));
    assert_int_equal(mkfifo(path.text, 0600), 0);
    assert_broken(&folder, "is empty");
    free(png.bytes);
}

TEST(a_texture_in_a_folder_does_not_move_a_stand_in_start) {
    const char *text = WORLD("{\n" FACES(0, 0, 0, 512, 512, 8, "a/sky1 0 0 0 1 1") "}\n{\n" FACES(
        600, 0, 0, 664, 64, 8, "stone 0 0 0 1 1") "}\n");
    os_path folder = scratch_folder();
    picture png = sound_picture();
    put(&folder, "textures/a/sky1.png", png);
    os_path path = scratch_file(&folder, "own.map", text);
    pogo_level *level = pogo_level_load_under(path.text, EDITION_FIRST, NULL);
    require(level, "the level did not load");
    assert_false(level->shipped);
    assert_v3_near(level->start, V3(19.75, 1, 0.75), 1e-9);
    pogo_level_free(level);
    free(png.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_finds_its_file_by_its_folders_and_in_any_letter_case),
        cmocka_unit_test(no_name_reaches_outside_the_texture_folders),
        cmocka_unit_test(a_broken_texture_gets_a_warning_with_its_reason_and_a_stand_in),
        cmocka_unit_test(a_texture_in_a_folder_does_not_move_a_stand_in_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
