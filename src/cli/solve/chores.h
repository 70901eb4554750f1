// Taking, setting down and throwing a prop without stopping. The hands work through the route's
// chores while the feet follow its steps. Only the pilot uses it.
#ifndef CLI_SOLVE_CHORES_H
#define CLI_SOLVE_CHORES_H

#include "cli/solve/pilot.h"

// The prop that should be in its hands now, or LEVEL_NONE.
int chore_prop_in_hand(const autopilot *pilot);

// Passes over a chore that has been done.
void chore_take_stock(autopilot *pilot, const pogo_sim *sim);

// Returns whether a chore has taken over where the pilot looks, and adds the button that it
// presses.
bool chore_work(autopilot *pilot, const pogo_sim *sim, int *buttons);

#endif
