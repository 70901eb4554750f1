// The grabber takes a prop with a sphere sweep from the eye, and holds it with the physics handle.
// The other puzzle parts know of it only through the `grabbed` tag and the bus.
#ifndef SIM_PUZZLE_GRABBER_H
#define SIM_PUZZLE_GRABBER_H

#include "sim/context.h"

void grabber_connect(pogo_sim *sim);

// Takes, lets go or throws on a press, and drops a prop that has snagged or is out of sight.
void grabber_tick(pogo_sim *sim);

// Fills the handle's part of sim->request.
void grabber_request_handle(pogo_sim *sim);

// That the held prop would leave with at these angles.
v3 grabber_throw_velocity(const pogo_sim *sim, double yaw, double pitch);

// Whether the centre of a prop, or its nearest point, is in sight of the eye.
bool grabber_sees(const pogo_sim *sim, int prop);

// The prop that the sweep meets first at these angles, or LEVEL_NONE.
int grabber_find(const pogo_sim *sim, double yaw, double pitch);

#endif
