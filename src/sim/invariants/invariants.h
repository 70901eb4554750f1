// What must hold after every tick, whatever the input: the checks behind `pogolab soak`.
#ifndef SIM_INVARIANTS_INVARIANTS_H
#define SIM_INVARIANTS_INVARIANTS_H

#include "sim/state.h"

typedef struct {
    v3 position, home;
    bool passed_rider, was_pinned;
    bool was_clear;     // of brushes, at some time since it was put where it is
    int buried_ticks;   // in a brush
    v3 anchor;          // that it has stayed close to,
    int restless_ticks; // awake and left alone
    int returns;        // in a row, with nobody touching it
    int return_tick;    // of the last
} prop_watch;

// Watches one run from its start. Zero it first, and again after a restore or a teleport.
typedef struct {
    bool strict; // set it to have the latest edition's checks under any
    bool started;
    int respawns;
    v3 rider, fitted_size;
    v3 anchor;        // where the rider last made progress
    int stuck_ticks;  // since then
    int buried_ticks; // of the rider
    int hidden_ticks; // of the held prop
    prop_watch props[LEVEL_MAX_PROPS];
    rigid_pose movers[LEVEL_MAX_MOVERS];
} invariant_watch;

// Call it after each tick. The error names the rule that broke, as "rule: detail".
bool invariants_check(invariant_watch *watch, const pogo_sim *sim, pogo_error *error);

#endif
