// What must hold after every tick, whatever the input: the checks behind `pogolab soak`.
#ifndef SIM_INVARIANTS_H
#define SIM_INVARIANTS_H

#include "sim/state.h"

// Watches one run from its start. Zero it first, and again after a restore.
typedef struct {
    bool started;
    int respawns;
    v3 rider;
    v3 props[LEVEL_MAX_PROPS];
    v3 anchor;       // where the rider last made progress
    int stuck_ticks; // since then
} invariant_watch;

// Call it after each tick. The error names the rule that broke, as "rule: detail".
bool invariants_check(invariant_watch *watch, const pogo_sim *sim, pogo_error *error);

#endif
