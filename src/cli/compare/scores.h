// A table of measured values, with a row for each measure and a column for each mode. The
// scorecard is one, and so is the summary of a script.
#ifndef CLI_COMPARE_SCORES_H
#define CLI_COMPARE_SCORES_H

#include "sim/sim.h"

typedef enum {
    GOAL_NONE, // a matter of taste, so nobody wins
    GOAL_ZERO, // nearest to zero; an error keeps its sign
    GOAL_HIGH,
} score_goal;

typedef struct {
    const char *key; // in JSON; it never changes
    const char *group, *label, *unit;
    int decimals;
    score_goal goal;
    double margin; // a smaller lead is a tie
    const char *method;
} score_info;

enum { MAX_SCORES = 64, NO_WINNER = -1 };

// A value is NaN when the rider never did the thing, and infinite when a search found no limit.
typedef struct {
    const score_info *rows[MAX_SCORES];
    double values[MAX_SCORES][MODE_COUNT];
    int count;
} score_table;

// The mode that leads every other by the row's margin, or NO_WINNER. Any value beats NaN.
int score_winner(const score_info *row, const double values[MODE_COUNT]);

// The winner's name, "tie", or "" for a row that nobody can win.
const char *score_verdict(const score_table *scores, int row);

// The rows that a mode wins, or that are tied for NO_WINNER.
int score_wins(const score_table *scores, int mode);

typedef struct {
    char text[32];
} score_text;

// With the row's decimals; "n/a" for NaN, and "never" for infinity.
score_text score_format(const score_info *row, double value);

#endif
