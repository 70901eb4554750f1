// What the modes share in which ODE moves the rider. They choose forces, and only spawning writes a
// body's velocity.
#ifndef SIM_CHARACTER_DYNAMIC_H
#define SIM_CHARACTER_DYNAMIC_H

#include "sim/character/movement.h"

#define DYNAMIC_TOUCH_REACH 0.005 // m; a tip this near has landed

void dynamic_spawn(pogo_sim *sim);

// Clears the request for this step, and returns it.
dynamic_request *dynamic_begin(pogo_sim *sim);

// Asks for the forces of a tick in the air, on a rider of this mass in all.
void dynamic_fly(pogo_sim *sim, v3 kick, double mass);

// The push that changes a lone body's velocity by `change` in this step. Ground that gives way may
// be sent `recoil` m/s faster than it was going.
ground_push dynamic_push(const pogo_sim *sim, const physics_touch *ground, v3 change,
                         double recoil);

// The change toward a horizontal velocity that `grip` allows in a step, if the rider gets only
// `share` of what is asked.
v3 dynamic_grip(const pogo_sim *sim, v3 wanted, double share);

// Points downhill, and is as long as the slope is steep.
v3 downhill_gradient(const physics_touch *ground);

// How fast a foot that glides over the ground rises at this horizontal velocity.
double glide_rise(const physics_touch *ground, v3 velocity);

// The velocity that a stance grips toward in this step.
v3 dynamic_heading(const pogo_sim *sim, const physics_touch *ground);

// The next speed of a leg that is to have `leaving` at full extension, and gains it in equal steps.
double dynamic_rebound(const pogo_sim *sim, double compression, double speed, double leaving);

// A mode's `launch` and `stand`, if its bounce is a stance.
void dynamic_begin_stance(pogo_sim *sim, v3 launch);
void dynamic_stand(pogo_sim *sim);

// Says what the step came to: footing, the end of a stance, or a touchdown. The rider has been read
// back, `foot` is the lowest part of it, and `arrival` was its velocity before the step.
void dynamic_report(pogo_sim *sim, capsule foot, v3 arrival);

#endif
