// What a run came to as a race: its finish, its checkpoints and its carrots.
#ifndef REPLAY_VERIFYING_OUTCOME_H
#define REPLAY_VERIFYING_OUTCOME_H

#include "replay/format/contents.h"

typedef struct {
    int finish_tick; // 0 for none
    int carrots;
    int splits[LEVEL_MAX_CHECKPOINTS]; // the tick at which each was first reached, or 0
    bool carrot_taken[LEVEL_MAX_CARROTS];
    double tick_rate;
} run_outcome;

run_outcome outcome_of_race(const race_state *race, double tick_rate);

// As a recording's head and events have it.
run_outcome outcome_claimed(const pogo_replay *replay);

typedef enum { SAME_OUTCOME, CHANGED_OUTCOME, LOST_OUTCOME } outcome_shift;

typedef struct {
    outcome_shift shift; // lost: the finish, a checkpoint or a carrot is gone
    char text[160];      // such as "it no longer reaches checkpoint 2"; "" for the same
} outcome_change;

// Times may differ by `slack` seconds. A level that was edited may number its checkpoints and
// carrots afresh, so unless it is the `same_level` they go by their order and their count.
outcome_change outcome_compare(const run_outcome *was, const run_outcome *now, bool same_level,
                               double slack);

#endif
