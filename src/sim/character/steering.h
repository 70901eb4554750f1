// Steering, drag, wind and the stomp: how the velocity changes in one tick in the air. Every
// movement mode uses it, as a new velocity or as a force.
#ifndef SIM_CHARACTER_STEERING_H
#define SIM_CHARACTER_STEERING_H

#include "sim/context.h"

// The stick in the world, turned by the yaw, of length 0 to 1.
v3 stick_direction(const pogo_input *input);

// Changes of velocity over the coming tick in the air, apart from gravity's.
typedef struct {
    v3 steering; // horizontal
    v3 jolt;     // at once: a stomp, or the floating idol's catch
    v3 air;      // all through the tick: wind, and whatever holds a fall steady
} flight_forces;

flight_forces flight_forces_on(const pogo_sim *sim, const rider_state *rider);

#endif
