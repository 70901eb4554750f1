// Authors' mistakes and other games' maps: each gets a warning with its line, and the level loads.
#include "core/array.h"
#include "map_text.h"

#define ALOFT KEY("origin", "0 0 99")

// What follows SOUND_MAP opens on line 26, so its first key is on line 28.
static const struct {
    const char *text, *kind;
    int line;
    const char *says;
} cases[] = {
    {SOUND_MAP ENTITY("trigger_plate", KEY("target", "dor") CUBE)
         ENTITY("func_mover", KEY("targetname", "door") CUBE),
     "broken_link", 28, "target 'dor' names no func_mover or func_body; did you mean 'door'?"},
    {SOUND_MAP ENTITY("trigger_switch", KEY("trigger", "x") CUBE), "broken_link", 28, "'x'"},
    {SOUND_MAP ENTITY("trigger_key", KEY("tag", "sun") CUBE)
         ENTITY("prop", KEY("tag", "moon") ALOFT),
     "no_matching_key", 26, "'sun'"},
    {SOUND_MAP ENTITY("func_detail", BOX(-8, -8, 30, 8, 8, 34)), "inside_solid", 12, "line 28"},
    {SOUND_MAP ENTITY("prop", KEY("origin", "0 0 -16")), "inside_solid", 26, "line 3"},
    {WORLD(CUBE) ENTITY("info_player_start", ""), "no_finish", 1, "trigger_finish"},
    {SOUND_MAP ENTITY("func_detail", BOX(0, 0, 8, 8, 8, 8) BOX(8, 0, 0, 0, 8, 8) "{\n}\n"),
     "degenerate_brush", 28, "2 more: on line 36, on line 44"},
    {SOUND_MAP ENTITY("prop", KEY("mas", "3") ALOFT), "unknown_key", 28, "did you mean 'mass'?"},
    {SOUND_MAP ENTITY("prop", KEY("mass", "3") KEY("mass", "4") ALOFT), "repeated_key", 29,
     "line 28"},
    {SOUND_MAP ENTITY("ogre", "") ENTITY("ogre", "") ENTITY("knight", ""), "unknown_class", 27,
     "unknown class 'ogre' (2 more: 'knight' on line 33"},
    {SOUND_MAP ENTITY("item_carot", ""), "unknown_class", 27, "did you mean 'item_carrot'?"},
    {SOUND_MAP ENTITY("func_group", "{\npatchDef2\n{\nskin\n( 3 3 0 0 0 )\n(\n)\n}\n}\n"), "patch",
     28, "patch"},
    {SOUND_MAP ENTITY("func_illusionary", CUBE_WITH("lost 0 0 0 1 1") CUBE_WITH("gone 0 0 0 1 1")),
     "missing_texture", 28, "'gone' on line 36"},
    {SOUND_MAP ENTITY("info_player_start", ""), "extra_start", 26, "line 12"},
    {SOUND_MAP ENTITY("trigger_kill", ""), "wrong_form", 26, "no usable brush"},
    {SOUND_MAP ENTITY("item_carrot", CUBE), "wrong_form", 26, "is a point"},
    {SOUND_MAP ENTITY("decor", KEY("model", "tre")), "bad_value", 28, "\"tree\""},
    {SOUND_MAP ENTITY("info_route", ""), "stray_waypoint", 26, "info_route"},
    {SOUND_MAP ENTITY("func_body", CUBE), "idle_part", 26, "no info_joint"},
    {SOUND_MAP ENTITY("func_phantom", CUBE CUBE), "idle_part", 26, "lantern"},
    {SOUND_MAP ENTITY("trigger_plate", KEY("target", "lid") CUBE)
         ENTITY("func_breakable", KEY("targetname", "lid") CUBE),
     "idle_part", 26, "'lid' is not a func_mover"},
    {SOUND_MAP ENTITY("info_joint", ""), "broken_link", 26, "'body'"},
    {SOUND_MAP ENTITY("info_joint", KEY("body", "door"))
         ENTITY("func_mover", KEY("targetname", "door") CUBE),
     "bad_joint", 26, "not a func_body"},
    {SOUND_MAP ENTITY("info_joint", KEY("body", "b") KEY("limits", "10 20"))
         ENTITY("func_body", KEY("targetname", "b") CUBE),
     "bad_joint", 26, "starts outside"},
    {SOUND_MAP ENTITY("info_joint", KEY("body", "b") KEY("type", "ball") KEY("limits", "-5 5"))
         ENTITY("func_body", KEY("targetname", "b") CUBE),
     "bad_joint", 26, "no limits"},
};

TEST(each_mistake_gets_one_warning_with_its_line) {
    for (int i = 0; i < COUNT_OF(cases); i++) {
        pogo_level *level = parsed(cases[i].text);
        const level_warning *warning = only_warning(level, cases[i].kind);
        assert_contains(warning->text, cases[i].says);
        assert_int_equal(warning->line, cases[i].line);
        assert_int_equal(level->warning_count, 1);
        pogo_level_free(level);
    }
}

TEST(an_editors_own_keys_are_no_mistake) {
    pogo_level *level = parsed(SOUND_MAP ENTITY(
        "func_group", KEY("_tb_type", "_tb_group") KEY("_tb_id", "1") KEY("spawnflags", "0")));
    assert_int_equal(level->warning_count, 0);
    pogo_level_free(level);
}

TEST(the_first_of_two_entities_keeps_a_shared_name) {
    pogo_level *level = parsed(SOUND_MAP ENTITY("func_mover", KEY("targetname", "door") CUBE)
                                   ENTITY("func_mover", KEY("targetname", "door") CUBE)
                                       ENTITY("trigger_plate", KEY("target", "door") CUBE));
    assert_int_equal(only_warning(level, "duplicate_name")->line, 38);
    assert_string_equal(level->movers[0].name, "door");
    assert_string_equal(level->movers[1].name, "door#38");
    assert_int_equal(level->triggers[0].target, 0);
    pogo_level_free(level);
}

TEST(a_route_that_loops_is_cut) {
    pogo_level *level = parsed(ENTITY("info_player_start", KEY("target", "a"))
                                   ENTITY("info_route", KEY("targetname", "a") KEY("target", "a")));
    assert_contains(only_warning(level, "broken_link")->text, "loops back to line 5");
    assert_int_equal(level->waypoint_count, 1);
    pogo_level_free(level);
}

TEST(with_no_start_the_rider_begins_above_the_widest_free_floor) {
    pogo_level *level = parsed(WORLD(BOX(0, 0, -32, 64, 64, 0) BOX(320, 0, 0, 448, 128, 32) BOX(
        640, 0, 0, 960, 320, 32) BOX(784, 144, 32, 816, 176, 96)));
    only_warning(level, "no_start");
    assert_v3_near(level->start, V3(12, 2, 1.5), 1e-9);
    pogo_level_free(level);
}

#define HERE KEY("origin", "32 64 96")

TEST(another_games_spawn_point_stands_in_for_the_start) {
    static const char *const maps[] = {
        ENTITY("info_player_deathmatch", HERE) ENTITY("info_player_coop", ""),
        ENTITY("PlayerSpawn", HERE),
        ENTITY("player_start", HERE),
        ENTITY("info_playerstart", HERE),
        ENTITY("team_CTF_redspawn", HERE),
        ENTITY("Spawn-Point", HERE),
        ENTITY("player", HERE),
        ENTITY("spawn", "") ENTITY("player_spawn", HERE),
        ENTITY("PlayerSpawn", KEY("name", "Tower"))
            ENTITY("PlayerSpawn", KEY("name", "Start") HERE),
        ENTITY("info_player_intermission", "") ENTITY("monster_spawner", "")
            ENTITY("misc_player_model", "") ENTITY("trigger_player_spawn", CUBE)
                ENTITY("start", HERE),
    };
    for (int i = 0; i < COUNT_OF(maps); i++) {
        pogo_level *level = parsed(maps[i]);
        assert_contains(only_warning(level, "no_start")->text, "spawn point");
        assert_v3_near(level->start, V3(1, 2, 3), 0);
        pogo_level_free(level);
    }
}

TEST(the_first_edition_knows_only_quakes_spawn_points) {
    pogo_level *level =
        parsed_under(ENTITY("PlayerSpawn", "") ENTITY("info_player_intermission", HERE)
                         ENTITY("info_player_coop", KEY("name", "Start")),
                     EDITION_FIRST);
    assert_v3_near(level->start, V3(1, 2, 3), 0);
    pogo_level_free(level);
}

// NOLINTNEXTLINE(bugprone-macro-parentheses): it joins string literals
#define PROP(origin, keys) SOUND_MAP ENTITY("prop", KEY("origin", origin) keys)
#define BALL KEY("shape", "sphere")
#define CAPSULE KEY("shape", "capsule") KEY("size", "8 8 40")
#define PLANK(angle) KEY("size", "64 4 4") KEY("angle", angle)
#define BLOCK ENTITY("func_detail", CUBE)
// It rises at 45 degrees toward +x, through (64, 0, 0).
#define RAMP                                     \
    ENTITY("func_detail",                        \
           "{\n" FACES(64, 64, 0, 192, 192, 128, \
                       "clip 0 0 0 1 1") "( 64 0 0 ) ( 64 1 0 ) ( 65 0 1 ) clip 0 0 0 1 1\n}\n")

TEST(a_prop_is_sunk_when_any_of_its_shape_is_in_a_brush) {
    static const char *const sunk[][2] = {
        {PROP("50 0 0", ""), "line 3 by 8 units"},
        {PROP("50 0 7", ""), "by 1 units"},
        {PROP("50 0 6", BALL), "by 2 units"},
        {PROP("50 0 16", CAPSULE), "by 4 units"},
        {PROP("80 40 8", PLANK("90")) BLOCK, "by 8 units"},
        {PROP("58 58 8", "") BLOCK, "by 2 units"},
        {PROP("128 128 74", BALL) RAMP, "by 0.929 units"},
        {PROP("50 0 64", "") ENTITY("func_detail", BOX(32, -32, 60, 96, 32, 61)), "by 5 units"},
    };
    for (int i = 0; i < COUNT_OF(sunk); i++) {
        pogo_level *level = parsed(sunk[i][0]);
        assert_contains(only_warning(level, "inside_solid")->text, sunk[i][1]);
        pogo_level_free(level);
    }
}

TEST(a_prop_that_rests_on_a_brush_or_clears_it_is_not_sunk) {
    static const char *const clear[] = {
        PROP("50 0 8", KEY("angle", "30")), PROP("50 0 8", BALL),
        PROP("50 0 20", CAPSULE),           PROP("80 40 8", PLANK("0")) BLOCK,
        PROP("58 58 8", BALL) BLOCK,        PROP("58 58 8", PLANK("-45")) BLOCK,
        PROP("128 128 75.4", BALL) RAMP,    PROP("80 80 16", "") ENTITY("func_illusionary", CUBE),
    };
    for (int i = 0; i < COUNT_OF(clear); i++) {
        pogo_level *level = parsed(clear[i]);
        assert_int_equal(level->warning_count, 0);
        pogo_level_free(level);
    }
}

// A released map may have used these words for something else.
TEST(the_first_edition_ignores_the_keys_and_classes_of_machines) {
    const char *plain = SOUND_MAP ENTITY("prop", ALOFT) ENTITY("func_mover", CUBE);
    const char *worded = SOUND_MAP ENTITY("prop", KEY("power", "9000") ALOFT)
        ENTITY("func_mover", KEY("spin", "30") KEY("axis", "x") CUBE) ENTITY("info_joint", "")
            ENTITY("trigger_wind", CUBE);
    assert_true(hash_under(plain, 1) == hash_under(worded, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_gets_one_warning_with_its_line),
        cmocka_unit_test(an_editors_own_keys_are_no_mistake),
        cmocka_unit_test(the_first_of_two_entities_keeps_a_shared_name),
        cmocka_unit_test(a_route_that_loops_is_cut),
        cmocka_unit_test(with_no_start_the_rider_begins_above_the_widest_free_floor),
        cmocka_unit_test(another_games_spawn_point_stands_in_for_the_start),
        cmocka_unit_test(the_first_edition_knows_only_quakes_spawn_points),
        cmocka_unit_test(a_prop_is_sunk_when_any_of_its_shape_is_in_a_brush),
        cmocka_unit_test(a_prop_that_rests_on_a_brush_or_clears_it_is_not_sunk),
        cmocka_unit_test(the_first_edition_ignores_the_keys_and_classes_of_machines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
