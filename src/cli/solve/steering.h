// Which way the autopilot pushes the stick. A stick here is a horizontal vector in the world, at
// most 1 long.
#ifndef CLI_SOLVE_STEERING_H
#define CLI_SOLVE_STEERING_H

#include "sim/sim.h"

// The stick that brings the rider's horizontal velocity to `wanted` in flight, against any wind.
v3 stick_for_velocity(const pogo_sim *sim, v3 wanted);

// The stick to hold at an ordinary bounce on level ground, so as to leave at `wanted`.
v3 stick_for_hop(const rider_state *rider, const sim_tuning *tuning, v3 wanted);

// The stick to hold at this landing, on any slope, so as to come down `offset` away.
v3 stick_for_launch(const pogo_sim *sim, const landing_event *landing, double charge, v3 offset);

double yaw_toward(v3 offset);
double pitch_toward(v3 offset);

#endif
