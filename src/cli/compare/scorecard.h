// Runs every mode through the stations of two shipped levels.
#ifndef CLI_COMPARE_SCORECARD_H
#define CLI_COMPARE_SCORECARD_H

#include "cli/compare/scores.h"

#define PROVING_GROUND "proving_ground"
#define MACHINE_YARD "machine_yard"

typedef struct {
    int edition;
    const char *only; // keys with commas between, in which a * stands for any letters; NULL for all
    int jobs;         // processes
} scorecard_terms;

// Fills a table for each tuning. Each row is measured in the same way for each mode.
bool scorecard_measure(const scorecard_terms *terms, const sim_tuning *tunings, int count,
                       score_table *tables, pogo_error *error);

#endif
