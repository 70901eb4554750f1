// The play that benchmarks time: seeded hopping, turning and Power bounces, with the rider moved to
// another of the level's lights every ten seconds so that the whole level is visited. With no
// lights, it goes back to the start.
#ifndef CLI_BENCH_WANDER_H
#define CLI_BENCH_WANDER_H

#include "sim/sim.h"

enum {
    WANDER_LEG_TICKS = 10 * POGO_TICKS_PER_SECOND,
    WANDER_SETTLING_TICKS = 2 * POGO_TICKS_PER_SECOND, // by which a still machine is asleep
};

// The input for a tick. It depends on nothing else.
pogo_input wander_input(int tick);

// Moves the rider if a leg starts now, then steps.
bool wander_step(pogo_sim *sim, pogo_error *error);

typedef struct {
    int untimed, timed; // ticks, in that order
} wander_span;

// Plays them in a new simulation, and gives the seconds that the timed ones alone took.
bool wander_time(const pogo_level *level, sim_mode mode, wander_span span, double *seconds,
                 pogo_error *error);

#endif
