// Where the pilot looks: along its way, or so as to take, set down or throw a prop. Only the pilot
// uses it.
#ifndef CLI_SOLVE_LOOKING_H
#define CLI_SOLVE_LOOKING_H

#include "cli/solve/pilot.h"
#include "cli/solve/surroundings.h"

// Turns by what it can in that many ticks. True once it looks that way.
bool pilot_turn_toward(autopilot *pilot, v3 offset, int ticks);

// Plans the throw of what it holds at a step's mark, and returns the way that it will look.
v3 pilot_aim_throw(autopilot *pilot, const pogo_sim *sim, const route_step *step);

// A key that is pinned out of reach was delivered before a respawn, and counts as had.
bool pilot_has_prop(const pogo_sim *sim, int prop);

void pilot_look_ahead(autopilot *pilot, const pogo_sim *sim);

// A tick of PILOT_HANDLING. Returns its buttons.
int pilot_handle_prop(autopilot *pilot, const pogo_sim *sim);

#endif
