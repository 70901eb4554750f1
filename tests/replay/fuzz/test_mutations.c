// The fuzzers' targets on a few hundred seeded mutations, quick enough for every run.
#include <stdlib.h>

#include "core/array.h"
#include "core/random.h"
#include "core/text_builder.h"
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
    enum { TRIALS = 400 };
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

TEST(a_damaged_map_is_refused_with_a_reason_or_can_be_played) {
    const char *const paths[] = {MAP("vault"), TEST_SOURCE_DIR "/tests/replay/fuzz/seed.map"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        char *map = text_of_file(paths[i]);
        assert_survives(fuzz_map, map);
        free(map);
    }
}

TEST(a_damaged_replay_is_refused_with_its_line_or_can_be_recorded_and_repeated) {
    char *seed = text_of_file(TEST_SOURCE_DIR "/tests/replay/fuzz/seed.pogo");
    char *script = with_replaced(seed, "../../golden/maps/vault.map", "\"" MAP("vault") "\"");
    char *with_part =
        with_replaced(script, "part.inc", "\"" TEST_SOURCE_DIR "/tests/replay/fuzz/part.inc\"");
    free(script);
    script = with_part;
    char *recording = recording_of(script);
    assert_survives(fuzz_replay, script);
    assert_survives(fuzz_replay, recording);
    free(seed);
    free(script);
    free(recording);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_map_is_refused_with_a_reason_or_can_be_played),
        cmocka_unit_test(a_damaged_replay_is_refused_with_its_line_or_can_be_recorded_and_repeated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
