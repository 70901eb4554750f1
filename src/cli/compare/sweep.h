// The scores again at each of several values of one tuning key.
#ifndef CLI_COMPARE_SWEEP_H
#define CLI_COMPARE_SWEEP_H

#include "cli/compare/scores.h"

enum { SWEEP_MAX_STEPS = 50 };

typedef struct {
    const tuning_info *key;
    int steps;   // 0 when there is no sweep
    bool listed; // its values were given one by one, and need not be evenly spaced
    double values[SWEEP_MAX_STEPS];
    score_table scores[SWEEP_MAX_STEPS];
} tuning_sweep;

// KEY=FROM:TO:STEPS, or KEY=A,B,... It refuses a key that the edition does not read.
bool sweep_parse(const char *text, int edition, tuning_sweep *sweep, pogo_error *error);

// Of its key, in the tuning table.
static inline int sweep_index(const tuning_sweep *sweep) {
    return (int)(sweep->key - tuning_table);
}

// `base`, but for the swept key.
sim_tuning sweep_tuning(const tuning_sweep *sweep, int step, const sim_tuning *base);

// Whether a row's values differ, as they are shown, between the steps.
bool sweep_moves_row(const tuning_sweep *sweep, int row);

#endif
