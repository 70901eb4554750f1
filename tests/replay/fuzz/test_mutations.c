// The fuzzers' targets on a few hundred seeded mutations, quick enough for every run.
#include <stdlib.h>

#include "core/array.h"
#include "core/random.h"
#include "core/text_builder.h"
#include "level/classes.h"
#include "level/map_file.h"
#include "replay/fuzz/targets.h"
#include "replay/runs.h"

// Replaces a few bytes, or a whole word, with something that a reader has to think about.
static char *mutated(const char *text, random_source *random) {
    static const char *const pieces[] = {"",    "0",  "-1", "9", "99999", "1e308", "1e-300",
                                         "nan", "\"", "\\", "#", "\n",    " ",     ",",
                                         ":",   "=",  "{",  "}", "(",     "\xff"};
    const char *at = text + random_below(random, (int)strlen(text));
    size_t cut = random_below(random, 2) ? strcspn(at, " \n\",") : (size_t)random_below(random, 2);
    text_builder builder = {0};
    text_add(&builder, "%.*s%s%s", (int)(at - text), text,
             pieces[random_below(random, COUNT_OF(pieces))], at + cut);
    return text_finish(&builder);
}

static void assert_survives(bool (*target)(const char *, size_t), const char *text) {
    enum { TRIALS = 250 };
    random_source random = {.seed = 1};
    assert_true(target(text, strlen(text)));
    int accepted = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        char *damaged = mutated(text, &random);
        require(damaged, "out of memory");
        accepted += target(damaged, strlen(damaged));
        free(damaged);
    }
    assert_between(accepted, TRIALS / 20.0, TRIALS - TRIALS / 20.0); // both paths were taken
}

static const char *const seed_maps[] = {FUZZ_SEEDS "seed.map", FUZZ_SEEDS "machines.map",
                                        FUZZ_SEEDS "dressing.map"};

// With a NULL key, the class is enough.
static bool is_seeded(const map_file *maps, const char *class_name, const char *key) {
    for (const map_file *map = maps; map < maps + COUNT_OF(seed_maps); map++) {
        for (int i = 0; i < map->entity_count; i++) {
            const map_entity *entity = &map->entities[i];
            if (strcmp(map_find_pair(map, entity, "classname")->value, class_name) == 0 &&
                (!key || map_find_pair(map, entity, key))) {
                return true;
            }
        }
    }
    return false;
}

TEST(the_seeds_hold_every_class_and_key) {
    map_file maps[COUNT_OF(seed_maps)];
    char *texts[COUNT_OF(seed_maps)];
    pogo_error error;
    for (int i = 0; i < COUNT_OF(seed_maps); i++) {
        texts[i] = text_of_file(seed_maps[i]);
        require(map_parse(&maps[i], texts[i], strlen(texts[i]), "", EDITION_LATEST, &error),
                error.message);
    }
    for (const class_info *info = class_table; info < class_table + CLASS_COUNT; info++) {
        require(is_seeded(maps, info->name, NULL), info->name);
        for (const key_info *key = info->keys; key->name; key++) {
            error_set(&error, "no seed has %s's key '%s'", info->name, key->name);
            require(is_seeded(maps, info->name, key->name), error.message);
        }
    }
    for (int i = 0; i < COUNT_OF(seed_maps); i++) {
        map_free(&maps[i]);
        free(texts[i]);
    }
}

TEST(a_damaged_map_is_refused_with_a_reason_or_can_be_played) {
    for (int i = 0; i < COUNT_OF(seed_maps); i++) {
        char *map = text_of_file(seed_maps[i]);
        assert_survives(fuzz_map, map);
        free(map);
    }
}

TEST(a_damaged_replay_is_refused_with_its_line_or_can_be_recorded_and_repeated) {
    char *seed = text_of_file(FUZZ_SEEDS "seed.pogo");
    char *on_map = with_replaced(seed, "machines.map", "\"" FUZZ_SEEDS "machines.map\"");
    char *script = with_replaced(on_map, "part.inc", "\"" FUZZ_SEEDS "part.inc\"");
    free(on_map);
    char *recording = recording_of(script);
    assert_survives(fuzz_replay, script);
    assert_survives(fuzz_replay, recording);
    free(seed);
    free(script);
    free(recording);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_seeds_hold_every_class_and_key),
        cmocka_unit_test(a_damaged_map_is_refused_with_a_reason_or_can_be_played),
        cmocka_unit_test(a_damaged_replay_is_refused_with_its_line_or_can_be_recorded_and_repeated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
