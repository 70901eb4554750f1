// How the pilot travels to one step of its route. Only the pilot uses it.
#ifndef CLI_SOLVE_APPROACH_H
#define CLI_SOLVE_APPROACH_H

#include "cli/solve/pilot.h"

static inline const route_step *pilot_step(const autopilot *pilot) {
    return pilot->fetching ? &pilot->errand : &pilot->way->steps[pilot->step];
}

// The step after this one, or this one at the end of the route.
static inline const route_step *pilot_onward(const autopilot *pilot) {
    return &pilot->way->steps[pilot->step + (pilot->step + 1 < pilot->way->count)];
}

// The charge of the jump that leaves this step; 0 when it is left by hopping.
static inline double pilot_leaving_charge(const autopilot *pilot) {
    return pilot_onward(pilot) == pilot_step(pilot) || pilot->fetching
               ? 0
               : pilot_onward(pilot)->mark.charge;
}

// The step is only to be gone by, not landed on.
static inline bool pilot_passes(const autopilot *pilot) {
    return pilot_step(pilot)->mark.action == ACTION_PASS && !pilot->flying &&
           pilot_leaving_charge(pilot) == 0 && pilot->step + 1 < pilot->way->count;
}

// Where a step's spot will be after `seconds`.
static inline v3 pilot_spot(const autopilot *pilot, const route_step *step, const pogo_sim *sim,
                            double seconds) {
    return route_spot(pilot->way, step, sim_state_of(sim), seconds);
}

// Sets the pilot's stick for this tick, and returns its buttons.
int approach_step(autopilot *pilot, const pogo_sim *sim);

// The stick that launches toward the next step from `from`.
v3 approach_launch_stick(const autopilot *pilot, const pogo_sim *sim, v3 from);

// How long to hold charge for the jump that leaves this step.
int approach_charge_ticks(const autopilot *pilot, const pogo_sim *sim);

#endif
