// How long the rider stays in the air, with the idol that it holds and the ground that it leaves.
#ifndef CLI_SOLVE_BALLISTICS_H
#define CLI_SOLVE_BALLISTICS_H

#include "sim/sim.h"

// Seconds until a rider who climbs at `climb` comes down through a height `rise` above it, in still
// air. Negative when it never does.
double fall_seconds(const pogo_sim *sim, double climb, double rise);

// The same for the rider as it flies now, which may be in a stomp or an updraught.
double rider_fall_seconds(const pogo_sim *sim, double rise);

// The upward speed of a bounce of this charge, on level ground like that of `landing`.
double bounce_climb(const pogo_sim *sim, const landing_event *landing, double charge);

// Seconds from that bounce until it comes down `rise` higher, or until its apex.
double flight_seconds_from(const pogo_sim *sim, const landing_event *landing, double charge,
                           double rise);

// Both on plain ground.
#define PLAIN_LANDING (&(landing_event){.normal = V3_UP, .brush = LEVEL_NONE})
static inline double flight_seconds(const pogo_sim *sim, double charge, double rise) {
    return flight_seconds_from(sim, PLAIN_LANDING, charge, rise);
}

#endif
