// What each class and key means, and what the level's hash covers.
#include "map_text.h"

#define DOOR ENTITY("func_mover", KEY("targetname", "door") KEY("offset", "0 0 64") CUBE)

TEST(a_prop_is_read_in_metres) {
    pogo_level *level = parsed(ENTITY(
        "prop", KEY("targetname", "key") KEY("origin", "64 -32 16") KEY("size", "8 16 32")
                    KEY("mass", "2.5") KEY("tag", "Sun") KEY("grabbable", "0") KEY("angle", "30")));
    const level_prop *prop = &level->props[0];
    assert_string_equal(prop->name, "key");
    assert_string_equal(prop->tag, "sun");
    assert_v3_near(prop->position, V3(2, -1, 0.5), 0);
    assert_v3_near(prop->size, V3(0.25, 0.5, 1), 0);
    assert_near(prop->mass, 2.5, 0);
    assert_near(prop->yaw, 30, 0);
    assert_false(prop->grabbable);
    pogo_level_free(level);
}

TEST(a_class_needs_no_key_at_all) {
    pogo_level *level =
        parsed(SOUND_MAP ENTITY("prop", KEY("origin", "0 0 8")) ENTITY("func_mover", CUBE)
                   ENTITY("trigger_key", CUBE) ENTITY("trigger_plate", CUBE) ENTITY("light", "")
                       ENTITY("info_hint", "") ENTITY("decor", "") ENTITY("item_carrot", ""));
    assert_int_equal(level->warning_count, 0);
    assert_string_equal(level->title, "test");
    assert_true(level->props[0].grabbable && level->props[0].shape == SHAPE_BOX);
    assert_v3_near(level->props[0].size, V3(0.5, 0.5, 0.5), 0);
    assert_near(level->movers[0].time, 1, 0);
    assert_int_equal(level->triggers[0].target, LEVEL_NONE);
    assert_int_equal(level->triggers[1].kind, TRIGGER_PLATE);
    pogo_level_free(level);
}

TEST(round_props_take_their_diameter_from_x) {
    pogo_level *level = parsed(ENTITY("prop", KEY("shape", "SPHERE") KEY("size", "32 8 64"))
                                   ENTITY("prop", KEY("shape", "capsule") KEY("size", "32 8 16"))
                                       ENTITY("prop", KEY("shape", "sphere") KEY("size", " 32 ")));
    for (int i = 0; i < 3; i++) {
        assert_v3_near(level->props[i].size, V3(1, 1, 1), 0);
    }
    pogo_level_free(level);
}

TEST(a_value_that_the_simulation_cannot_use_is_an_error) {
    assert_refused(ENTITY("prop", KEY("mass", "0")), 3, "mass must be from 0.05 to 10000");
    assert_refused(ENTITY("prop", KEY("mass", "nan")), 3, "needs one number");
    assert_refused(ENTITY("prop", KEY("grabbable", "true")), 3, "must be 0 or 1");
    assert_refused(ENTITY("prop", KEY("mass", "2,5")), 3, "\"2,5\"");
    assert_refused(ENTITY("prop", KEY("size", "8 -8 8")), 3, "size must be from");
    assert_refused(ENTITY("info_joint", KEY("axis", "0 0 0")), 3, "axis needs a direction");
    assert_refused(ENTITY("info_joint", KEY("limits", "20 -20")), 3, "the lower first");
    assert_refused(ENTITY("info_joint", KEY("limits", "0 180")), 3, "from -170 to 170");
    assert_refused(ENTITY("func_body", KEY("mass", "0") CUBE), 3, "mass must be from 1");
    assert_refused(ENTITY("prop", KEY("origin", "1 2")), 3, "needs three numbers");
    assert_refused(ENTITY("prop", KEY("shape", "spere")), 3, "\"sphere\"");
    assert_refused(ENTITY("func_mover", KEY("loop", "2") CUBE), 3, "0 or 1");
    assert_refused(ENTITY("func_mover", KEY("time", "-1") CUBE), 3, "time must be");
    assert_refused(ENTITY("info_player_start", KEY("origin", "0 0 1e9")), 3, "131072");
}

TEST(a_mover_takes_at_least_one_tick) {
    pogo_level *level = parsed(ENTITY("func_mover", KEY("time", "0") CUBE));
    assert_near(level->movers[0].time, 1.0 / 120, 0);
    pogo_level_free(level);
}

TEST(names_link_entities_in_any_order) {
    pogo_level *level =
        parsed(ENTITY("trigger_switch", KEY("trigger", "slot") KEY("target", "lift") CUBE) ENTITY(
            "trigger_key", KEY("targetname", "slot") KEY("target", "door") KEY("parent", "lift")
                               CUBE) DOOR ENTITY("func_mover", KEY("targetname", "lift") CUBE));
    assert_int_equal(level->triggers[0].target, 0);
    assert_int_equal(level->triggers[0].parent, 1);
    assert_int_equal(level->switches[0].trigger, 0);
    assert_int_equal(level->switches[0].target, 1);
    assert_int_equal(level->brushes[1].mover, 1);
    assert_v3_near(level->movers[0].offset, V3(0, 0, 2), 0);
    pogo_level_free(level);
}

TEST(the_route_is_in_the_order_of_its_targets) {
    pogo_level *level = parsed(
        ENTITY("info_route", KEY("targetname", "b") KEY("origin", "64 0 0") KEY("charge", "0.5"))
            ENTITY("info_route", KEY("targetname", "a") KEY("target", "b") KEY("action", "stand"))
                ENTITY("info_player_start", KEY("target", "a")));
    assert_int_equal(level->waypoint_count, 2);
    assert_int_equal(level->waypoints[0].action, ACTION_STAND);
    assert_near(level->waypoints[1].position.x, 2, 0);
    assert_near(level->waypoints[1].charge, 0.5, 0);
    pogo_level_free(level);
}

TEST(colours_may_count_to_1_or_to_255) {
    pogo_level *level =
        parsed(ENTITY("light", KEY("color", "1 0.2 0")) ENTITY("light", KEY("_color", "255 51 0")));
    assert_v3_near(level->lights[0].colour, V3(1, 0.2, 0), 1e-12);
    assert_v3_near(level->lights[1].colour, V3(1, 0.2, 0), 1e-12);
    pogo_level_free(level);
}

TEST(other_games_classes_get_stand_ins) {
    pogo_level *level = parsed(
        WORLD(CUBE_WITH("*water1 0 0 0 1 1") CUBE_WITH("e1u1/pool 0 0 0 1 1 32 0 0"))
            ENTITY("func_detail_illusionary", CUBE) ENTITY("func_door", CUBE)
                ENTITY("func_detail_wall", CUBE) ENTITY("trigger_once", BOX(0, 0, 0, 8, 8, 320))
                    ENTITY("light_torch_small", KEY("origin", "0 0 64")));
    assert_int_equal(level->file_brush_count, 6);
    assert_int_equal(level->brush_count, 5);
    for (int i = 0; i < level->brush_count; i++) {
        assert_int_equal(level->brushes[i].solid, i < 2);
    }
    assert_near(level->bounds.max.z, 10, 0);
    assert_true(level->light_count == 1 && level->lights[0].flame);
    pogo_level_free(level);
}

TEST(text_from_a_map_is_printable_utf8) {
    pogo_level *level = parsed(WORLD(KEY("title", "Caf\xc3\xa9 \x1b[2J \xe9t\xed\xa0\x80")));
    assert_string_equal(level->title, "Caf\xc3\xa9 ?[2J ?t???");
    pogo_level_free(level);
}

TEST(a_shipped_level_loads_by_name_and_a_typo_gets_the_nearest) {
    pogo_error error;
    pogo_level *level = pogo_level_load_under("first_hops", EDITION_LATEST, &error);
    require(level, error.message);
    assert_true(level->shipped);
    pogo_level_free(level);
    assert_null(pogo_level_load_under("frist_hops", EDITION_LATEST, &error));
    assert_contains(error.message, "did you mean 'first_hops'?");
}

static bool changes_hash(const char *text) {
    pogo_level *plain = parsed(SOUND_MAP DOOR);
    pogo_level *changed = parsed(text);
    bool differs = plain->hash != changed->hash;
    pogo_level_free(plain);
    pogo_level_free(changed);
    return differs;
}

TEST(the_hash_covers_what_the_simulation_uses_and_nothing_else) {
    assert_false(changes_hash(ENTITY("func_illusionary", CUBE) SOUND_MAP DOOR));
    assert_false(changes_hash(SOUND_MAP "// note\n" DOOR ENTITY("light", "") ENTITY("decor", "")));
    assert_false(changes_hash(SOUND_MAP DOOR WORLD(KEY("title", "New") KEY("gold", "9"))));
    assert_true(changes_hash(SOUND_MAP DOOR ENTITY("func_detail", CUBE)));
    assert_true(changes_hash(SOUND_MAP DOOR ENTITY("prop", "")));
    assert_true(changes_hash(SOUND_MAP DOOR ENTITY("item_carrot", "")));
    assert_true(changes_hash(SOUND_MAP DOOR ENTITY("trigger_kill", CUBE)));
    assert_true(changes_hash(SOUND_MAP ENTITY("func_mover", KEY("offset", "0 0 65") CUBE)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_prop_is_read_in_metres),
        cmocka_unit_test(a_class_needs_no_key_at_all),
        cmocka_unit_test(round_props_take_their_diameter_from_x),
        cmocka_unit_test(a_value_that_the_simulation_cannot_use_is_an_error),
        cmocka_unit_test(a_mover_takes_at_least_one_tick),
        cmocka_unit_test(names_link_entities_in_any_order),
        cmocka_unit_test(the_route_is_in_the_order_of_its_targets),
        cmocka_unit_test(colours_may_count_to_1_or_to_255),
        cmocka_unit_test(other_games_classes_get_stand_ins),
        cmocka_unit_test(text_from_a_map_is_printable_utf8),
        cmocka_unit_test(a_shipped_level_loads_by_name_and_a_typo_gets_the_nearest),
        cmocka_unit_test(the_hash_covers_what_the_simulation_uses_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
