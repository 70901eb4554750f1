#include "cli/compare/scores.h"

#include "core/text.h"

static double merit(const score_info *row, double value) {
    return isnan(value) ? -INFINITY : row->goal == GOAL_HIGH ? value : -fabs(value);
}

int score_winner(const score_info *row, const double values[MODE_COUNT]) {
    for (int mode = 0; mode < MODE_COUNT && row->goal != GOAL_NONE; mode++) {
        int beaten = 0;
        for (int other = 0; other < MODE_COUNT; other++) {
            beaten += merit(row, values[mode]) > merit(row, values[other]) + row->margin;
        }
        if (beaten == MODE_COUNT - 1) {
            return mode;
        }
    }
    return NO_WINNER;
}

const char *score_verdict(const score_table *scores, int row) {
    int winner = score_winner(scores->rows[row], scores->values[row]);
    if (winner != NO_WINNER) {
        return sim_mode_name((sim_mode)winner);
    }
    return scores->rows[row]->goal == GOAL_NONE ? "" : "tie";
}

int score_wins(const score_table *scores, int mode) {
    int wins = 0;
    for (int row = 0; row < scores->count; row++) {
        wins += scores->rows[row]->goal != GOAL_NONE &&
                score_winner(scores->rows[row], scores->values[row]) == mode;
    }
    return wins;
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
