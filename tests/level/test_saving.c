// A map as TrenchBroom saves it: with its faces reordered and rounded, and with its layers.
#include <stdlib.h>
#include <string.h>

#include "campaign.h"
#include "core/array.h"
#include "core/random.h"
#include "core/text_builder.h"
#include "map_text.h"

// Shuffles each run of lines that are faces.
static char *with_faces_shuffled(const pogo_level *level, random_source *random) {
    char *text = strndup(level->source, level->source_size);
    require(text, "out of memory");
    text_builder out = {0};
    const char *faces[HULL_MAX_PLANES];
    int count = 0;
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (line[0] == '(') {
            faces[count++] = line;
            continue;
        }
        while (count > 0) {
            int picked = random_below(random, count);
            text_add(&out, "%s\n", faces[picked]);
            faces[picked] = faces[--count];
        }
        text_add(&out, "%s\n", line);
    }
    free(text);
    return text_finish(&out);
}

static uint64_t state_at_the_finish(const pogo_level *level, sim_mode mode) {
    flight run;
    open_flight(&run, level, mode, ROUTE_MAIN);
    fly_to_finish(&run);
    uint64_t hash = pogo_sim_hash(run.sim);
    flight_close(&run);
    return hash;
}

TEST(the_order_of_faces_changes_neither_a_shipped_levels_hash_nor_its_play) {
    campaign all = campaign_load();
    random_source random = {.seed = 1};
    for (int i = 0; i < all.count; i++) {
        char *text = with_faces_shuffled(all.levels[i], &random);
        pogo_level *shuffled = parsed(text);
        assert_int_equal(shuffled->hash, all.levels[i]->hash);
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            assert_int_equal(state_at_the_finish(shuffled, mode),
                             state_at_the_finish(all.levels[i], mode));
        }
        pogo_level *first = level_reread(all.levels[i], EDITION_FIRST, NULL);
        require(first, "the first edition refuses it");
        assert_int_not_equal(hash_under(text, EDITION_FIRST), first->hash);
        pogo_level_free(first);
        pogo_level_free(shuffled);
        free(text);
    }
    campaign_free(&all);
}

#define SPIKE                                           \
    "( 0 0 0 ) ( 70 3 1 ) ( 5 90 2 ) clip 0 0 0 1 1\n"  \
    "( 0 0 0 ) ( 9 7 110 ) ( 70 3 1 ) clip 0 0 0 1 1\n" \
    "( 0 0 0 ) ( 5 90 2 ) ( 9 7 110 ) clip 0 0 0 1 1\n" \
    "( 70 3 1 ) ( 9 7 110 ) ( 5 90 2 ) clip 0 0 0 1 1\n"

TEST(faces_that_miss_the_solid_leave_no_trace_in_its_corners) {
    pogo_level *bare = parsed(WORLD("{\n" SPIKE "}\n"));
    pogo_level *boxed =
        parsed(WORLD("{\n" SPIKE FACES(-99, -99, -99, 999, 999, 999, "clip 0 0 0 1 1") "}\n"));
    assert_int_equal(boxed->brushes[0].hull.vertex_count, 4);
    assert_memory_equal(boxed->brushes[0].hull.vertices, bare->brushes[0].hull.vertices,
                        4 * sizeof(v3));
    pogo_level_free(bare);
    pogo_level_free(boxed);
}

TEST(a_coordinate_that_the_editor_would_round_is_whole_already) {
    const char *whole = WORLD(BOX(0, 0, 0, 32, 32, 32));
    const char *nearly = WORLD(BOX(-0.0004, 0, 0, 31.9995, 32.0009, 32));
    assert_int_equal(hash_of(nearly), hash_of(whole));
    assert_int_not_equal(hash_of(WORLD(BOX(0, 0, 0, 32.002, 32, 32))), hash_of(whole));
    assert_int_not_equal(hash_under(nearly, EDITION_FIRST), hash_under(whole, EDITION_FIRST));
}

#define OMIT KEY("_tb_layer_omit_from_export", "1")
// NOLINTBEGIN(bugprone-macro-parentheses): these join string literals
#define LAYER(id, body) ENTITY("func_group", KEY("_tb_type", "_tb_layer") KEY("_tb_id", #id) body)
#define GROUP(id, body) ENTITY("func_group", KEY("_tb_type", "_tb_group") KEY("_tb_id", #id) body)
// NOLINTEND(bugprone-macro-parentheses)
#define IN_LAYER(id) KEY("_tb_layer", #id)
#define IN_GROUP(id) KEY("_tb_group", #id)

TEST(an_omitted_layer_takes_its_groups_and_entities_with_it) {
    const char *text = SOUND_MAP ENTITY("prop", IN_GROUP(3) KEY("mas", "1"))
        GROUP(3, IN_GROUP(2) CUBE) LAYER(1, OMIT BOX(0, 0, 0, 999, 8, 8) "{ patchDef2 { a } }\n")
            GROUP(2, IN_LAYER(1) CUBE) ENTITY("func_mover", IN_LAYER(1) CUBE)
                ENTITY("info_player_start", IN_GROUP(2));
    pogo_level *level = parsed(text);
    assert_int_equal(level->hash, hash_of(SOUND_MAP));
    assert_int_equal(level->warning_count, 0);
    assert_near(level->bounds.max.x, 8, 0);
    pogo_level_free(level);
    level = parsed_under(text, EDITION_FIRST);
    assert_int_equal(level->brush_count, 5);
    assert_int_equal(level->prop_count, 1);
    pogo_level_free(level);
}

TEST(what_no_omitted_layer_holds_stays) {
    pogo_level *level = parsed(
        LAYER(1, OMIT) LAYER(2, KEY("_tb_layer_hidden", "1") CUBE) ENTITY("prop", IN_LAYER(2))
            ENTITY("prop", IN_LAYER(9)) GROUP(1, CUBE) ENTITY("prop", IN_GROUP(1))
                GROUP(4, IN_GROUP(5) OMIT CUBE) GROUP(5, IN_GROUP(4)) ENTITY("prop", IN_GROUP(5)));
    assert_int_equal(level->brush_count, 3);
    assert_int_equal(level->prop_count, 4);
    pogo_level_free(level);
}

TEST(omitting_the_default_layer_keeps_the_worlds_keys_and_the_other_layers) {
    pogo_level *level = parsed(WORLD(KEY("title", "Kept") OMIT CUBE) ENTITY("prop", "") GROUP(
        1, CUBE) LAYER(2, CUBE) ENTITY("item_carrot", IN_LAYER(2)));
    assert_string_equal(level->title, "Kept");
    assert_int_equal(level->brush_count, 1);
    assert_int_equal(level->prop_count, 0);
    assert_int_equal(level->carrot_count, 1);
    pogo_level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_order_of_faces_changes_neither_a_shipped_levels_hash_nor_its_play),
        cmocka_unit_test(faces_that_miss_the_solid_leave_no_trace_in_its_corners),
        cmocka_unit_test(a_coordinate_that_the_editor_would_round_is_whole_already),
        cmocka_unit_test(an_omitted_layer_takes_its_groups_and_entities_with_it),
        cmocka_unit_test(what_no_omitted_layer_holds_stays),
        cmocka_unit_test(omitting_the_default_layer_keeps_the_worlds_keys_and_the_other_layers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
