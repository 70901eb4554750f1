// The autopilot's ballistics: when a landing comes, and which way to push the stick. A stick here
// is a horizontal vector in the world, at most 1 long.
#ifndef CLI_SOLVE_STEERING_H
#define CLI_SOLVE_STEERING_H

#include "sim/character/launch.h"

// Seconds until something that climbs at `climb` comes down through a height `rise` above it.
// Negative when it never does.
double fall_seconds(double climb, double rise, double gravity);

// The stick that brings the rider's horizontal velocity to `wanted` in flight.
v3 stick_for_velocity(const rider_state *rider, const sim_tuning *tuning, v3 wanted);

// The stick to hold at an ordinary bounce on level ground, so as to leave at `wanted`.
v3 stick_for_hop(const rider_state *rider, const sim_tuning *tuning, v3 wanted);

// The stick to hold at this landing, on any slope, so as to come down `offset` away.
v3 stick_for_launch(const sim_tuning *tuning, const landing_event *landing, double charge,
                    launch_terms terms, v3 offset);

// Seconds from a bounce of this charge until it comes down `rise` higher, or until its apex.
double flight_seconds(const sim_tuning *tuning, double charge, double rise);

double yaw_toward(v3 offset);
double pitch_toward(v3 offset);

#endif
