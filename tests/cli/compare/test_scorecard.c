#include <stdlib.h>

#include "cli/compare/scorecard.h"
#include "core/text.h"
#include "support/check.h"

static void assert_documented(const score_table *scores) {
    size_t size = 0;
    char *page = os_read_file(TEST_SOURCE_DIR "/docs/comparison.md", 1 << 20, &size, NULL);
    require(page, "docs/comparison.md cannot be read");
    for (int row = 0; row < scores->count; row++) {
        const score_info *info = scores->rows[row];
        char line[512];
        text_format(line, sizeof line, "| %s | `%s` | %s |", info->label, info->key, info->method);
        assert_contains(page, line);
    }
    free(page);
}

TEST(every_row_is_documented_has_a_value_in_every_mode_and_the_same_one_alone) {
    pogo_error error;
    pogo_level *ground = pogo_level_load_under(PROVING_GROUND, EDITION_LATEST, &error);
    require(ground, error.message);
    assert_int_equal(ground->warning_count, 0);
    sim_tuning tuning = tuning_defaults();
    score_table all;
    score_table some;
    require(scorecard_measure(ground, &tuning, NULL, &all, &error), error.message);
    require(scorecard_measure(ground, &tuning, "stairs_time,crate_knock,lift_*", &some, &error),
            error.message);
    int repeated = 0;
    for (int row = 0; row < all.count; row++) {
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            require(!isnan(all.values[row][mode]), all.rows[row]->key);
        }
        if (repeated < some.count && some.rows[repeated] == all.rows[row]) {
            assert_memory_equal(some.values[repeated++], all.values[row], sizeof all.values[row]);
        }
    }
    assert_int_equal(repeated, 4);
    assert_documented(&all);
    pogo_level_free(ground);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_is_documented_has_a_value_in_every_mode_and_the_same_one_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
