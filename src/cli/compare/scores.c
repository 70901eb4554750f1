#include "cli/compare/scores.h"

#include <string.h>

#include "core/text.h"

int score_find(const score_table *scores, const char *key) {
    for (int row = 0; row < scores->count; row++) {
        if (strcmp(scores->rows[row]->key, key) == 0) {
            return row;
        }
    }
    return -1;
}

static double merit(const score_info *row, double value) {
    double ideal = row->goal == GOAL_WHOLE ? 100 : 0;
    return isnan(value) ? -INFINITY : row->goal == GOAL_HIGH ? value : -fabs(value - ideal);
}

static bool leads(const score_info *row, double value, double other) {
    double margin = row->goal == GOAL_QUICK ? fmax(row->margin, other / 4) : row->margin;
    return merit(row, value) > merit(row, other) + margin;
}

bool score_is_ranked(const score_info *row, const double values[MODE_COUNT]) {
    bool any = false;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        any |= !isnan(values[mode]);
    }
    return any && row->goal != GOAL_NONE;
}

int score_rank(const score_info *row, const double values[MODE_COUNT], int mode) {
    int rank = 1;
    for (int other = 0; other < MODE_COUNT && row->goal != GOAL_NONE; other++) {
        rank += leads(row, values[other], values[mode]);
    }
    return rank;
}

bool score_is_tied(const score_info *row, const double values[MODE_COUNT]) {
    bool tied = true;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        tied &= score_rank(row, values, mode) == 1;
    }
    return tied;
}

const char *score_better(const score_info *row, const double values[MODE_COUNT]) {
    sim_mode best = 0;
    for (sim_mode mode = 1; mode < MODE_COUNT; mode++) {
        best = merit(row, values[mode]) > merit(row, values[best]) ? mode : best;
    }
    return score_is_tied(row, values) ? "tie" : sim_mode_name(best);
}

score_text score_format(const score_info *row, double value) {
    score_text shown;
    if (isfinite(value)) {
        bool rounds_to_zero = fabs(value) < 0.5 * pow(10, -row->decimals); // never "-0.0"
        text_format(shown.text, sizeof shown.text, "%.*f", row->decimals,
                    rounds_to_zero ? 0 : value);
    } else {
        text_format(shown.text, sizeof shown.text, "%s", isnan(value) ? "n/a" : "never");
    }
    return shown;
}
