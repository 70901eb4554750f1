// The dialects of .map, texture alignment, and what a broken file gets.
#include <stdlib.h>
#include <string.h>

#include "core/angle.h"
#include "core/array.h"
#include "core/random.h"
#include "core/text.h"
#include "level/map_file.h"
#include "level/map_writer.h"
#include "map_text.h"

#define EAST V3(1, 0, 0)
#define SOUTH V3(0, -1, 0)
#define TOP V3_UP

// `point` is in map units.
static void assert_texel(const char *text, v3 side, v3 point, double u, double v) {
    pogo_level *level = parsed(text);
    const level_brush *brush = &level->brushes[0];
    int index = 0;
    while (v3_dot(brush->hull.faces[index].plane.normal, side) < 1) {
        require(++index < brush->hull.face_count, "no face looks that way");
    }
    const level_face *face = &brush->faces[index];
    assert_near(v3_dot(point, face->u) / 32 + face->u_shift, u, 1e-9);
    assert_near(v3_dot(point, face->v) / 32 + face->v_shift, v, 1e-9);
    pogo_level_free(level);
}

TEST(a_box_has_its_corners_edges_and_bounds_in_metres) {
    pogo_level *level = parsed(WORLD(BOX(-32, 0, 16, 64, 128, 48)));
    const hull *box = &level->brushes[0].hull;
    assert_int_equal(box->vertex_count, 8);
    assert_int_equal(box->edge_count, 12);
    assert_int_equal(box->face_count, 6);
    assert_v3_near(level->bounds.min, V3(-1, 0, 0.5), 0);
    assert_v3_near(level->bounds.max, V3(2, 4, 1.5), 0);
    pogo_level_free(level);
}

TEST(faces_that_repeat_or_miss_the_solid_are_dropped) {
    pogo_level *level = parsed(WORLD("{\n" FACES(0, 0, 0, 32, 32, 32, "a 0 0 0 1 1")
                                         FACES(0, 0, -8, 32, 64, 32, "b 0 0 0 1 1") "}\n"));
    assert_int_equal(level->brushes[0].hull.face_count, 6);
    assert_int_equal(level->texture_count, 1);
    pogo_level_free(level);
}

TEST(every_dialect_gives_the_same_solid) {
    static const char *const dialects[] = {
        WORLD(CUBE_WITH("e1u1/floor 0 0 0 1 1 0 0 0")),
        WORLD(CUBE_WITH("common/caulk 0 0 0 0.500000 0.500000 134217728 4 0")),
        WORLD(CUBE_WITH("{fence [ 1 0 -2.2e-015 0 ] [ 0 -1 0 0 ] 0 1 1")),
        WORLD(CUBE_WITH("+0button [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1 1 0 0")),
        WORLD(CUBE_WITH("\"two words\" 0 0 0 1 1 // a comment")),
        WORLD(CUBE_WITH("stone 0 0 0 1 1 ;TX1")),
        WORLD("{\nbrushDef\n" CUBE_WITH("( ( 0.01 0 0 ) ( 0 0.01 0 ) ) base/wall 0 0 0") "}\n"),
    };
    for (int i = 0; i < COUNT_OF(dialects); i++) {
        assert_int_equal(hash_of(dialects[i]), hash_of(WORLD(CUBE_WITH("stone 0 0 0 1 1"))));
    }
}

static char *replaced(const char *text, char old, const char *with) {
    text_builder out = {0};
    for (; *text; text++) {
        text_add(&out, "%.*s", *text == old ? (int)strlen(with) : 1, *text == old ? with : text);
    }
    return text_finish(&out);
}

TEST(line_ends_tabs_and_a_byte_order_mark_change_nothing) {
    static const struct {
        char old;
        const char *with;
    } changes[] = {{'\n', "\r\n"}, {'\n', "\r"}, {'\n', " \n\n"}, {'\n', " "}, {' ', "\t"}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        char *text = replaced(SOUND_MAP, changes[i].old, changes[i].with);
        assert_int_equal(hash_of(text), hash_of(SOUND_MAP));
        free(text);
    }
    assert_int_equal(hash_of("\xef\xbb\xbf" SOUND_MAP), hash_of(SOUND_MAP));
    assert_refused("{\r\n\r\nx", 3, "'x'");
    assert_refused("{\r\rx", 3, "'x'");
}

TEST(a_value_may_hold_escaped_quotes_or_end_in_a_backslash) {
    pogo_level *level = parsed(WORLD(KEY("title", "The \\\"big\\\" one") KEY("wad", "c:\\")));
    assert_string_equal(level->title, "The \"big\" one");
    pogo_level_free(level);
    level = parsed(WORLD(KEY("title", "Say \\\"hi\\\"")));
    assert_string_equal(level->title, "Say \"hi\"");
    pogo_level_free(level);
}

TEST(standard_alignment_projects_along_the_nearest_axis) {
    const char *plain = WORLD(CUBE_WITH("stone 5 7 0 0.5 2"));
    assert_texel(plain, TOP, V3(10, 20, 32), 25, -3);
    assert_texel(plain, EAST, V3(32, 10, 20), 25, -3);
    assert_texel(plain, SOUTH, V3(10, 0, 20), 25, -3);
    // A quarter turn takes u from +x to +y, and v from -y to +x.
    assert_texel(WORLD(CUBE_WITH("stone 0 0 90 1 1")), TOP, V3(10, 20, 32), 20, 10);
    assert_texel(WORLD(CUBE_WITH("stone 0 0 0 0 -1")), TOP, V3(10, 20, 32), 10, 20);
}

TEST(valve_alignment_uses_its_axes_and_ignores_the_rotation) {
    assert_texel(WORLD(CUBE_WITH("stone [ 0 1 0 3 ] [ 0.6 0.8 0 4 ] 33 0.5 2")), TOP,
                 V3(10, 20, 32), 43, 15);
}

TEST(a_brushdef_matrix_counts_in_whole_textures) {
    assert_texel(WORLD("{ brushDef " CUBE_WITH("( ( 0.0078125 0 0.5 ) ( 0 0.015625 0 ) ) a") "}"),
                 EAST, V3(32, 10, 20), 296, -160);
}

TEST(a_broken_file_gets_its_line_and_a_reason) {
    assert_refused("", 1, "the file ends here");
    assert_refused("{\n" KEY("classname", "worldspawn"), 2, "the file ends here");
    assert_refused("{\n\"classname\" \"worldspawn\n}\n", 2, "quote is not closed");
    assert_refused("{\n\"classname\"\n" KEY("a", "b") "}\n", 2, "no value");
    assert_refused("{\n\xe2\x80\x9c"
                   "classname\n",
                   2, "curly quote");
    assert_refused(WORLD("{\n( 0 0 ) ( 0 1 0 )"), 4, "expected a coordinate, not ')'");
    assert_refused(WORLD("{\n( 0 0 nan )"), 4, "'nan'");
    assert_refused(WORLD("{\n( 0 0 1e999 )"), 4, "'1e999'");
    assert_refused(WORLD(CUBE_WITH("stone 0 0 0 0,5 0,5")), 4, "a texture scale, not '0,5'");
    assert_refused(WORLD(CUBE_WITH("stone [ 1 0 0 0 [ 0 1 0 0 ] 0 1 1")), 4, "']'");
    assert_refused(SOUND_MAP "}\n", 26, "'{' to open an entity");

    pogo_error error;
    assert_null(pogo_level_parse_under("\xff\xfe{\0", 4, "wide.map", EDITION_LATEST, &error));
    assert_contains(error.message, "UTF-16");
}

static void assert_too_many(const char *head, const char *unit, int count, const char *reason) {
    text_builder text = {0};
    text_add(&text, "%s", head);
    for (int i = 0; i < count; i++) {
        text_add(&text, "%s", unit);
    }
    pogo_error error;
    assert_null(pogo_level_parse_under(text.text, text.length, "big.map", EDITION_LATEST, &error));
    assert_contains(error.message, reason);
    free(text_finish(&text));
}

#define FACE "(0 0 0)(0 1 0)(0 0 1) a 0 0 0 1 1\n"
#define THRICE(text) text text text

TEST(one_past_each_limit_is_refused_by_name) {
    assert_refused(WORLD(BOX(0, 0, 0, 131073, 8, 8)), 5, "limit of 131072 units");
    assert_too_many("//", "x", 65535, "limit of 65536 bytes");
    assert_too_many("", "{}\n", MAP_MAX_ENTITIES + 1, "limit of 32768 entities");
    assert_too_many("{\n", "{}\n", MAP_MAX_BRUSHES + 1, "limit of 65536 brushes");
    assert_too_many("{\n", KEY("a", "b"), MAP_MAX_KEYS + 1, "limit of 256 keys");
    assert_too_many("{{\n", FACE, HULL_MAX_PLANES + 1, "limit of 1024 faces");
    assert_too_many("", ENTITY("prop", ""), LEVEL_MAX_PROPS + 1, "limit of 512 props");
    assert_too_many("", ENTITY("item_carrot", ""), LEVEL_MAX_CARROTS + 1, "256 carrots");
    assert_too_many("", ENTITY("func_mover", CUBE), LEVEL_MAX_MOVERS + 1, "128 movers");
    assert_too_many("", ENTITY("trigger_key", CUBE), LEVEL_MAX_TRIGGERS + 1, "128 key triggers");
    assert_too_many("", ENTITY("trigger_checkpoint", CUBE), LEVEL_MAX_CHECKPOINTS + 1,
                    "64 checkpoints");
    assert_too_many("", ENTITY("trigger_switch", CUBE), LEVEL_MAX_SWITCHES + 1, "256 switches");
    assert_too_many("", ENTITY("trigger_finish", CUBE), LEVEL_MAX_ZONES + 1, "1024 finishes");
    assert_too_many("", ENTITY("trigger_kill", CUBE), LEVEL_MAX_ZONES + 1, "1024 killboxes");
    assert_too_many("", ENTITY("info_route", ""), LEVEL_MAX_WAYPOINTS + 1, "2048 waypoints");
    assert_too_many("{\n", "{" THRICE(THRICE(FACE)) "}\n", MAP_MAX_FACES / 9 + 1, "524288 faces");
    char text[400];
    text_format(text, sizeof text, ENTITY("prop", KEY("targetname", "%0256d")), 0);
    assert_refused(text, 3, "limit of 255 bytes");
    text_builder map = {0};
    text_add(&map, WORLD(KEY("title", "%040000d\n%040000d")), 0, 0);
    assert_refused(map.text, 3, "limit of 65536 bytes");
    free(text_finish(&map));
    map = (text_builder){0};
    text_add(&map, "{\n");
    for (int i = 0; i <= LEVEL_MAX_TEXTURES; i++) {
        text_format(text, sizeof text, "t%d", i);
        map_write_box(&map, (aabb){V3_ZERO, V3(8, 8, 8)}, text);
    }
    text_add(&map, "}\n");
    assert_refused(map.text, 2 + 8 * LEVEL_MAX_TEXTURES, "1024 textures");
    free(text_finish(&map));
    pogo_error error;
    assert_null(
        pogo_level_parse_under("", (size_t)MAP_MAX_BYTES + 1, "big.map", EDITION_LATEST, &error));
    assert_contains(error.message, "larger than the limit");
}

TEST(a_damaged_map_either_loads_sound_or_names_a_line) {
    static const char whole[] = SOUND_MAP ENTITY("func_mover", KEY("targetname", "m") CUBE)
        ENTITY("trigger_key", KEY("target", "m") CUBE) ENTITY("prop", KEY("size", "8 16 24"));
    static const char alphabet[] = "{}()[]\"\\\n -.e0123456789;#/*\xc3";
    random_source random = {.seed = 1};
    int loaded = 0;
    for (int round = 0; round < 3000; round++) {
        char text[sizeof whole];
        memcpy(text, whole, sizeof whole);
        text[random_below(&random, sizeof whole)] =
            alphabet[random_below(&random, sizeof alphabet - 1)];
        size_t size = round % 4 ? sizeof whole - 1 : (size_t)random_below(&random, sizeof whole);
        pogo_error error;
        pogo_level *level =
            pogo_level_parse_under(text, size, "damaged.map", EDITION_LATEST, &error);
        assert_true(level ? v3_is_finite(level->start) && v3_is_finite(level->bounds.min)
                          : error.line > 0);
        for (int i = 0; level && i < level->trigger_count; i++) {
            assert_between(level->triggers[i].target, LEVEL_NONE, level->mover_count - 1);
        }
        loaded += level != NULL;
        pogo_level_free(level);
    }
    assert_between(loaded, 100, 2900);
}

TEST(a_hash_sign_starts_a_comment_except_in_a_name_or_a_value) {
    pogo_level *level =
        parsed("# a \"map\" {\n" WORLD("  # keys\n\"title\" \"Room #1\" # }\n" CUBE_WITH(
            "#lava 0 0 0 1 1# a face") "{ patchDef2 { #lava ( 3 3 0 0 0 ) } }\n") "#end");
    assert_string_equal(level->title, "Room #1");
    assert_string_equal(level->textures[0].name, "#lava");
    assert_int_equal(level->hash, hash_of(WORLD(CUBE_WITH("stone 0 0 0 1 1"))));
    pogo_level_free(level);
}

TEST(a_value_over_several_lines_is_joined_by_single_spaces) {
    static const char *const cases[][2] = {
        {WORLD(KEY("title", "one\ntwo")), "one two"},
        {WORLD(KEY("title", "\r\n one \r\n\r\n\ttwo\r\n")), "one two"},
        {WORLD(KEY("title", "Hold\n{charge}\n# 1 // 2")), "Hold {charge} # 1 // 2"},
        {WORLD(KEY("title", "Say \\\"hi\\\"\nand \\\"bye\\\"")), "Say \"hi\" and \"bye\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        pogo_level *level = parsed(cases[i][0]);
        assert_string_equal(level->title, cases[i][1]);
        pogo_level_free(level);
    }
    assert_refused(WORLD(KEY("title", "a\n\nb") "x"), 6, "'x");
}

TEST(an_open_quote_is_refused_on_its_own_line_whatever_follows) {
    static const char *const tails[] = {
        "",
        "more",
        KEY("look", "sky") "}\n",
        KEY("", "") "}\n",
        KEY("#", "a") "}\n",
        "\"look\" \"sky\n}\n",
        CUBE "}\n" ENTITY("light", ""),
        "}\n// 6\"\n{\n}\n",
    };
    for (int i = 0; i < COUNT_OF(tails); i++) {
        char text[1000];
        text_format(text, sizeof text, "{\n\"title\" \"Open\n%s", tails[i]);
        assert_refused(text, 2, "quote is not closed");
    }
    assert_refused("{\n\"ti\ntle\" \"a\"\n}\n", 2, "quote is not closed");
}

static void write_pillar(text_builder *map, int faces) {
    text_add(map, "{\n");
    map_write_face(map, V3_UP, V3_ZERO, "clip");
    map_write_face(map, v3_negate(V3_UP), V3(0, 0, -64), "clip");
    for (int i = 0; i < faces - 2; i++) {
        double turn = 360.0 * i / (faces - 2);
        v3 normal = V3(cos_degrees(turn), sin_degrees(turn), 0);
        map_write_face(map, normal, v3_scale(normal, 256), "clip");
    }
    text_add(map, "}\n");
}

TEST(a_brush_of_the_most_faces_is_whole_in_every_edition) {
    text_builder map = {0};
    text_add(&map, "{\n");
    write_pillar(&map, HULL_MAX_PLANES);
    text_add(&map, "}\n");
    for (int edition = EDITION_FIRST; edition <= EDITION_LATEST; edition++) {
        pogo_level *level = parsed_under(map.text, edition);
        const hull *pillar = &level->brushes[0].hull;
        assert_int_equal(pillar->face_count, HULL_MAX_PLANES);
        assert_int_equal(pillar->vertex_count, 2 * (HULL_MAX_PLANES - 2));
        assert_int_equal(pillar->edge_count, 3 * (HULL_MAX_PLANES - 2));
        pogo_level_free(level);
    }
    free(text_finish(&map));
}

TEST(brushes_of_many_faces_share_a_limit_on_the_time_to_build_them) {
    text_builder brush = {0};
    write_pillar(&brush, HULL_MAX_PLANES);
    assert_too_many("{\n", brush.text, 64, "the file ends here");
    assert_too_many("{\n", brush.text, 65, "too many brushes of many faces");
    free(text_finish(&brush));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_has_its_corners_edges_and_bounds_in_metres),
        cmocka_unit_test(faces_that_repeat_or_miss_the_solid_are_dropped),
        cmocka_unit_test(every_dialect_gives_the_same_solid),
        cmocka_unit_test(line_ends_tabs_and_a_byte_order_mark_change_nothing),
        cmocka_unit_test(a_value_may_hold_escaped_quotes_or_end_in_a_backslash),
        cmocka_unit_test(standard_alignment_projects_along_the_nearest_axis),
        cmocka_unit_test(valve_alignment_uses_its_axes_and_ignores_the_rotation),
        cmocka_unit_test(a_brushdef_matrix_counts_in_whole_textures),
        cmocka_unit_test(a_broken_file_gets_its_line_and_a_reason),
        cmocka_unit_test(one_past_each_limit_is_refused_by_name),
        cmocka_unit_test(a_damaged_map_either_loads_sound_or_names_a_line),
        cmocka_unit_test(a_hash_sign_starts_a_comment_except_in_a_name_or_a_value),
        cmocka_unit_test(a_value_over_several_lines_is_joined_by_single_spaces),
        cmocka_unit_test(an_open_quote_is_refused_on_its_own_line_whatever_follows),
        cmocka_unit_test(a_brush_of_the_most_faces_is_whole_in_every_edition),
        cmocka_unit_test(brushes_of_many_faces_share_a_limit_on_the_time_to_build_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
