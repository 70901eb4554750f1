// Steering and drag: how the horizontal velocity changes in one tick. Both movement modes use it,
// one as a new velocity and the other as a force.
#ifndef SIM_CHARACTER_STEERING_H
#define SIM_CHARACTER_STEERING_H

#include "sim/context.h"

// The stick in the world, turned by the yaw, of length 0 to 1.
v3 stick_direction(const pogo_input *input);

// The change of horizontal velocity over the coming tick.
v3 steering_change(const sim_tuning *tuning, const rider_state *rider, const pogo_input *input);

#endif
