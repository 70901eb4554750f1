// Runs every mode through the stations of the proving ground.
#ifndef CLI_COMPARE_SCORECARD_H
#define CLI_COMPARE_SCORECARD_H

#include "cli/compare/scores.h"

#define PROVING_GROUND "proving_ground" // a shipped level

// Each row is measured in the same way for each mode. `only` is a list of keys with commas between
// them, in which a * stands for any letters; NULL measures every row.
bool scorecard_measure(const pogo_level *ground, const sim_tuning *tuning, const char *only,
                       score_table *scores, pogo_error *error);

#endif
