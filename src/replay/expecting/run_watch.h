// What a simulation does not keep about its own past: counts of events, the last bounce and the
// heights reached. Stop a watch before its simulation is freed.
#ifndef REPLAY_EXPECTING_RUN_WATCH_H
#define REPLAY_EXPECTING_RUN_WATCH_H

#include "sim/invariants/invariants.h"
#include "sim/sim.h"

typedef struct {
    pogo_sim *sim;
    int counts[EVENT_TYPE_COUNT][OUTCOME_COUNT + 1];
    bounce_event bounce; // the last one
    int bounce_tick;
    double apex, highest;

    bool checks_invariants; // they cost as much as a tick, so only when a line asks
    invariant_watch invariants;
    int broken_tick; // the first at which one broke, or 0
    pogo_error broken_rule;
} run_watch;

void watch_start(run_watch *watch, pogo_sim *sim);
void watch_stop(run_watch *watch);

// Call it after every tick.
void watch_update(run_watch *watch);

#endif
