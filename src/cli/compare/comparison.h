// All that one run of `pogolab compare` measured, and its three forms. They show the same numbers.
#ifndef CLI_COMPARE_COMPARISON_H
#define CLI_COMPARE_COMPARISON_H

#include "cli/compare/track.h"

enum { SWEEP_MAX_STEPS = 50 };

// The scores again at each of several values of one tuning key.
typedef struct {
    const tuning_info *key;
    int steps; // 0 when there is no sweep
    double values[SWEEP_MAX_STEPS];
    score_table scores[SWEEP_MAX_STEPS];
} tuning_sweep;

typedef struct {
    const char *script_path; // NULL for the scorecard, whose tracks are of a fixed tour
    const pogo_level *level;
    sim_tuning tuning;
    score_table scores;
    track tracks[MODE_COUNT];
    tuning_sweep sweep;
} comparison;

// Whether a row's values differ, as they are shown, between the steps of a sweep.
bool sweep_moves_row(const tuning_sweep *sweep, int row);

void comparison_print(const comparison *result);
void comparison_print_json(const comparison *result);

// One self-contained HTML page, for the caller to free. NULL when memory runs out.
char *comparison_page(const comparison *result);

#endif
