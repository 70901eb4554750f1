// A table of measured values, with a row for each measure and a column for each mode. The
// scorecard is one, and so is the summary of a script.
#ifndef CLI_COMPARE_SCORES_H
#define CLI_COMPARE_SCORES_H

#include "sim/sim.h"

typedef enum {
    GOAL_NONE, // a matter of taste, so nobody wins
    GOAL_ZERO, // nearest to zero; an error keeps its sign
    GOAL_HIGH,
    GOAL_WHOLE, // nearest to 100%
    GOAL_QUICK, // the least time by the clock, so a lead must also be a quarter of the slower one's
} score_goal;

typedef struct {
    const char *key; // in JSON; it never changes
    const char *group, *label, *unit;
    int decimals;
    score_goal goal;
    double margin; // a smaller lead is a tie
    const char *method;
} score_info;

enum { MAX_SCORES = 64 };

// A value is NaN when the rider never did the thing, and infinite when a search found no limit.
typedef struct {
    const score_info *rows[MAX_SCORES];
    double values[MAX_SCORES][MODE_COUNT];
    int count;
} score_table;

// The row with this key, or -1.
int score_find(const score_table *scores, const char *key);

// Whether a row has a goal, and some mode has a value in it.
bool score_is_ranked(const score_info *row, const double values[MODE_COUNT]);

// One more than the number of modes that lead this one by the row's margin, so that 8, 100 and 8
// rank 1, 3 and 1. Any value leads NaN.
int score_rank(const score_info *row, const double values[MODE_COUNT], int mode);

// Every mode ranks first.
bool score_is_tied(const score_info *row, const double values[MODE_COUNT]);

// The name of the first mode with the best value, or "tie".
const char *score_better(const score_info *row, const double values[MODE_COUNT]);

typedef struct {
    char text[32];
} score_text;

// With the row's decimals; "n/a" for NaN, and "never" for infinity.
score_text score_format(const score_info *row, double value);

#endif
