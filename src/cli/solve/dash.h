// The ways of travelling that keep all of the rider's speed, since no landing is being aimed. Each
// sets the pilot's stick for this tick, and returns its buttons. Only approach.c uses them.
#ifndef CLI_SOLVE_DASH_H
#define CLI_SOLVE_DASH_H

#include "cli/solve/pilot.h"

// Toward a step that is only to be gone by.
int dash_by(autopilot *pilot, const pogo_sim *sim);

// Through a point in the air.
int dash_glide(autopilot *pilot, const pogo_sim *sim);

// By one Power bounce after another, wherever each comes down.
int dash_bound(autopilot *pilot, const pogo_sim *sim);

#endif
