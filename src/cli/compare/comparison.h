// All that one run of `pogolab compare` measured, and its three forms. They show the same numbers.
#ifndef CLI_COMPARE_COMPARISON_H
#define CLI_COMPARE_COMPARISON_H

#include "cli/compare/suits.h"
#include "cli/compare/sweep.h"
#include "cli/compare/track.h"

typedef struct {
    const char *script_path; // NULL for the scorecard, whose tracks are of a fixed tour
    track_plan plan;
    sim_tuning tuning;
    score_table scores;
    track tracks[MODE_COUNT];
    tuning_sweep sweep;

    // Only a whole scorecard has these.
    tuning_sweep rates; // of TICK_RATE_ROWS, from 30 Hz up
    suitability suits[KIND_COUNT];
    int suit_count;
} comparison;

void comparison_print(const comparison *result);
void comparison_print_json(const comparison *result);

// One self-contained HTML page, for the caller to free. NULL when memory runs out.
char *comparison_page(const comparison *result);

#endif
