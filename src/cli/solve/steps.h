// Which step the pilot is on: how it begins one, and goes back for a prop or after a fall. Only the
// pilot uses it.
#ifndef CLI_SOLVE_STEPS_H
#define CLI_SOLVE_STEPS_H

#include "cli/solve/pilot.h"

// Starts a new try at the step, with new errors.
void pilot_begin_try(autopilot *pilot, const pogo_sim *sim);

void pilot_begin_step(autopilot *pilot, const pogo_sim *sim, int step, bool flying);

// Goes on to the next step, unless a chore keeps it at this one.
void pilot_finish_step(autopilot *pilot, const pogo_sim *sim, bool flying);

// Goes back for a prop that was knocked out of its hands, or went home with a respawn.
void pilot_begin_errand(autopilot *pilot, const pogo_sim *sim, int prop);

// Picks up from the checkpoint.
void pilot_resume(autopilot *pilot, const pogo_sim *sim);

// After a jump that came down far below its mark, picks up from an earlier step on this floor.
bool pilot_rejoin(autopilot *pilot, const pogo_sim *sim);

#endif
