// Watches a flight for what goes wrong, so that its failure can say why.
#ifndef CLI_SOLVE_TROUBLE_H
#define CLI_SOLVE_TROUBLE_H

#include "cli/solve/pilot.h"

typedef struct {
    char note[256]; // on the jump to `noted_step`
    int noted_step, judged_step;
    v3 position, velocity; // of the rider, before this tick
    int held;
    const route_step *given; // the last step or chore at which it set down or threw a prop
    throw_plan throw;        // if it threw
} trouble_watch;

// Call before and after each tick.
void trouble_before_tick(trouble_watch *watch, const autopilot *pilot, const pogo_sim *sim);
void trouble_after_tick(trouble_watch *watch, const autopilot *pilot, const pogo_sim *sim,
                        const pilot_senses *senses);

// Fills the error: the waypoint's line, that the autopilot did `what`, and all that is known of
// why.
void trouble_explain(const trouble_watch *watch, const autopilot *pilot, const pogo_sim *sim,
                     const char *what, pogo_error *error);

#endif
