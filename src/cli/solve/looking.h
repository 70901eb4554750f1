// Where the pilot looks: along its way, or so as to take, set down or throw a prop. Only pilot.c
// uses it.
#ifndef CLI_SOLVE_LOOKING_H
#define CLI_SOLVE_LOOKING_H

#include "cli/solve/pilot.h"

void pilot_look_ahead(autopilot *pilot, const pogo_sim *sim);

// A tick of PILOT_HANDLING. Returns its buttons.
int pilot_handle_prop(autopilot *pilot, const pogo_sim *sim);

#endif
