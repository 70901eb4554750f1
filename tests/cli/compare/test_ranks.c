// Ranks and verdicts, on values that are made up.
#include <string.h>

#include "cli/compare/rows.h"
#include "cli/compare/suits.h"
#include "support/check.h"

typedef struct {
    double of[MODE_COUNT];
} mode_values;

// One mode has a value of its own.
static mode_values all_but(int mode, double its, double others) {
    mode_values values;
    for (int i = 0; i < MODE_COUNT; i++) {
        values.of[i] = i == mode ? its : others;
    }
    return values;
}

static int rank_of(score_goal goal, double its, double others) {
    mode_values values = all_but(1, its, others);
    return score_rank(&(score_info){.goal = goal, .margin = 1}, values.of, 1);
}

TEST(a_mode_falls_behind_only_by_the_margin_and_any_value_leads_none) {
    assert_int_equal(rank_of(GOAL_ZERO, -3, 1), MODE_COUNT);
    assert_int_equal(rank_of(GOAL_ZERO, 1, -3), 1);
    assert_int_equal(rank_of(GOAL_ZERO, -1.4, 0.5), 1);
    assert_int_equal(rank_of(GOAL_ZERO, NAN, 90), MODE_COUNT);
    assert_int_equal(rank_of(GOAL_ZERO, NAN, NAN), 1);
    assert_int_equal(rank_of(GOAL_HIGH, 60, INFINITY), MODE_COUNT);
    assert_int_equal(rank_of(GOAL_HIGH, INFINITY, INFINITY), 1);
    assert_int_equal(rank_of(GOAL_WHOLE, 120, 90), MODE_COUNT);
    assert_int_equal(rank_of(GOAL_WHOLE, 0, 90), MODE_COUNT);
    assert_int_equal(rank_of(GOAL_QUICK, 20, 16), 1);
    assert_int_equal(rank_of(GOAL_QUICK, 20, 14), MODE_COUNT);
    assert_int_equal(rank_of(GOAL_NONE, 20, 0), 1);
    assert_string_equal(score_format(&(score_info){0}, -0.2).text, "0");
}

TEST(a_row_in_which_one_mode_trails_is_no_tie) {
    score_info delay = {.goal = GOAL_ZERO, .margin = 9};
    mode_values values = all_but(1, 100, 8);
    assert_string_equal(score_better(&delay, values.of), "custom");
    values = all_but(1, 8, 100);
    assert_string_equal(score_better(&delay, values.of), "solver");
    values = all_but(1, 8, 16);
    assert_string_equal(score_better(&delay, values.of), "tie");
}

// Every row is a tie, but for those whose keys begin so, which one mode leads.
static score_table led_by(int mode, const char *start) {
    score_table table = {.count = scorecard_row_count};
    for (int row = 0; row < table.count; row++) {
        const score_info *info = table.rows[row] = &scorecard_rows[row].info;
        double best = info->goal == GOAL_HIGH ? 2000 : info->goal == GOAL_WHOLE ? 100 : 0;
        bool led = strncmp(info->key, start, strlen(start)) == 0;
        mode_values values = all_but(mode, led ? best : 1000, 1000);
        memcpy(table.values[row], values.of, sizeof values.of);
    }
    return table;
}

TEST(each_kind_picks_whichever_mode_leads_its_rows_and_names_only_real_ones) {
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        score_table table = led_by((int)mode, "");
        suitability suits[KIND_COUNT];
        assert_int_equal(suits_judge(&table, &table, suits), KIND_COUNT);
        for (int i = 0; i < KIND_COUNT; i++) {
            assert_string_equal(suits_describe(&suits[i]).text, sim_mode_name(mode));
            int named = 1;
            for (const char *c = suits[i].kind->rows; *c; c++) {
                named += *c == ',';
            }
            assert_int_equal(suits[i].scores.count, named);
        }
    }
}

TEST(a_lead_counts_only_for_the_kinds_that_name_its_row) {
    score_table table = led_by(MODE_SOLVER, "recoil");
    suitability suits[KIND_COUNT];
    assert_int_equal(suits_judge(&table, NULL, suits), KIND_COUNT - 1);
    for (int i = 0; i < KIND_COUNT - 1; i++) {
        bool puzzles = strcmp(suits[i].kind->key, "puzzles") == 0;
        assert_string_equal(suits_describe(&suits[i]).text, puzzles ? "solver" : "any");
        assert_near(suits[i].mean_ranks[MODE_CUSTOM], puzzles ? 7 / 6.0 : 1, 1e-12);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mode_falls_behind_only_by_the_margin_and_any_value_leads_none),
        cmocka_unit_test(a_row_in_which_one_mode_trails_is_no_tie),
        cmocka_unit_test(each_kind_picks_whichever_mode_leads_its_rows_and_names_only_real_ones),
        cmocka_unit_test(a_lead_counts_only_for_the_kinds_that_name_its_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
