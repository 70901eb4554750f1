// Which mode suits which kind of game. The rows that matter to each kind are our judgement; the
// answer is whatever those rows measured.
#ifndef CLI_COMPARE_SUITS_H
#define CLI_COMPARE_SUITS_H

#include "cli/compare/scores.h"

enum { KIND_COUNT = 7 };

// The rows that are measured again at other tick rates, for `only` in scorecard_terms.
#define TICK_RATE_ROWS                                                                     \
    "apex_default,apex_power_100,delay_landing,stop_braking,ledge_overhang,lift_standing," \
    "penetration_impact"

typedef struct {
    const char *key, *name, *needs;
    const char *rows; // keys with commas between
    bool at_low_rate; // its rows are read at 30 Hz
} game_kind;

typedef struct {
    const game_kind *kind;
    score_table scores; // those of its rows that have ranks
    double mean_ranks[MODE_COUNT];
    bool picked[MODE_COUNT]; // the modes with the best mean rank
} suitability;

// Judges each kind that has a ranked row, and returns how many do. `at_low_rate` may be NULL.
int suits_judge(const score_table *scores, const score_table *at_low_rate,
                suitability suits[KIND_COUNT]);

typedef struct {
    char text[32 * MODE_COUNT];
} mode_names;

// "custom", "custom or hover", or "any" when all are picked.
mode_names suits_describe(const suitability *suits);

#endif
