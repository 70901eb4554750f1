// The whole scorecard, as the command gives it.
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "sim/sim.h"

static const cJSON *field(const cJSON *object, const char *key) {
    const cJSON *found = cJSON_GetObjectItemCaseSensitive(object, key);
    require(found, key);
    return found;
}

// A kind's mean ranks follow from the ranks of the rows that it names.
static void assert_follows_from_its_rows(const cJSON *kind, const cJSON *scores) {
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        double total = 0;
        for (const cJSON *key = field(kind, "rows")->child; key; key = key->next) {
            total += field(field(field(scores, key->valuestring), "ranks"), sim_mode_name(mode))
                         ->valuedouble;
        }
        assert_near(field(field(kind, "mean_ranks"), sim_mode_name(mode))->valuedouble,
                    total / cJSON_GetArraySize(field(kind, "rows")), 1e-12);
    }
}

TEST(every_row_has_a_value_in_every_mode_and_the_same_one_alone_and_the_verdict_comes_first) {
    cli_desk desk = cli_open();
    POGOLAB(&desk, 0, "compare", "--json", "--html", "page.html");
    cJSON *all = cJSON_Duplicate(cli_item(&desk, "scores"), true);
    for (const cJSON *row = all->child; row; row = row->next) {
        for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
            require(!cJSON_IsNull(field(row, sim_mode_name(mode))), row->string);
        }
    }
    assert_follows_from_its_rows(cli_item(&desk, "suits/precision"), all);
    assert_follows_from_its_rows(cli_item(&desk, "suits/puzzles"), all);
    assert_near(cli_number(&desk, "tick_rates/values/0"), 30, 0);
    assert_near(cli_number(&desk, "tick_rates/scores/delay_landing/custom/0"), 1000 / 30.0, 1e-9);

    char *page = cli_read(&desk, "page.html");
    const char *const in_order[] = {"Which controller suits", ">tick_rate (Hz)<", "<h2>Scorecard"};
    const char *rest = page;
    for (int i = 0; i < 3; i++) {
        rest = strstr(rest, in_order[i]);
        require(rest, in_order[i]);
    }
    free(page);

    POGOLAB(&desk, 0, "compare", "--json", "--jobs", "1", "--only",
            "stairs_time,lift_*,see_saw,belt");
    assert_int_equal(cJSON_GetArraySize(cli_item(&desk, "scores")), 5);
    for (const cJSON *row = cli_item(&desk, "scores")->child; row; row = row->next) {
        require(cJSON_Compare(row, field(all, row->string), true), row->string);
    }
    cJSON_Delete(all);
    cli_close(&desk);
}

TEST(under_edition_1_each_released_row_reads_what_the_first_release_printed) {
    char *text = text_of_file(TEST_SOURCE_DIR "/tests/released/1/json/compare.json");
    cJSON *released = cJSON_Parse(text);
    cli_desk desk = cli_open();
    POGOLAB(&desk, 0, "compare", "--rules", "1", "--json");
    for (const cJSON *old = field(released, "scores")->child; old; old = old->next) {
        const cJSON *now = field(cli_item(&desk, "scores"), old->string);
        require(cJSON_IsTrue(field(now, "clocked")) ||
                    (cJSON_Compare(field(old, "custom"), field(now, "custom"), true) &&
                     cJSON_Compare(field(old, "solver"), field(now, "solver"), true)),
                old->string);
    }
    assert_true(cJSON_IsNull(cli_item(&desk, "scores/recoil/solver")));
    cli_close(&desk);
    cJSON_Delete(released);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_row_has_a_value_in_every_mode_and_the_same_one_alone_and_the_verdict_comes_first),
        cmocka_unit_test(under_edition_1_each_released_row_reads_what_the_first_release_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
