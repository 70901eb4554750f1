// How the pilot travels to one step of its route. Only the pilot uses it.
#ifndef CLI_SOLVE_APPROACH_H
#define CLI_SOLVE_APPROACH_H

#include "cli/solve/pilot.h"

enum {
    STICK_TICKS = 4,     // it moves the stick this often, which also keeps recordings short
    FORECAST_TICKS = 28, // how long before a landing it settles on the moment
};

static inline const route_step *pilot_step(const autopilot *pilot) {
    return pilot->fetching ? &pilot->errand : &pilot->way->steps[pilot->step];
}

// The step after this one, or this one at the end of the route.
static inline const route_step *pilot_onward(const autopilot *pilot) {
    return &pilot->way->steps[pilot->step + (pilot->step + 1 < pilot->way->count)];
}

// The charge of the jump that leaves this step; 0 when it is left by hopping.
static inline double pilot_leaving_charge(const autopilot *pilot) {
    return pilot_onward(pilot) == pilot_step(pilot) || pilot->fetching ||
                   pilot_step(pilot)->mark.action == ACTION_GLIDE
               ? 0
               : pilot_onward(pilot)->mark.charge;
}

// The chore that is due, or NULL.
static inline const route_step *pilot_chore(const autopilot *pilot) {
    const route *way = pilot->way;
    return pilot->chore < way->chore_count && way->chores[pilot->chore].leg <= pilot->step
               ? &way->chores[pilot->chore]
               : NULL;
}

// What its hands are busy with: that chore, or else the step.
static inline const route_step *pilot_work(const autopilot *pilot) {
    return pilot_chore(pilot) ? pilot_chore(pilot) : pilot_step(pilot);
}

// It is to plant at the step.
static inline bool pilot_stops(const autopilot *pilot) {
    return route_stops_at(pilot_step(pilot)) && pilot->pace != PACE_FOUND;
}

// The step is only to be gone by, not landed on.
static inline bool pilot_passes(const autopilot *pilot) {
    return pilot_step(pilot)->mark.action == ACTION_PASS && !pilot->flying && !pilot->lingering &&
           pilot_leaving_charge(pilot) == 0 && pilot->step + 1 < pilot->way->count;
}

// Where a step's spot will be after `seconds`.
static inline v3 pilot_spot(const autopilot *pilot, const route_step *step, const pogo_sim *sim,
                            double seconds) {
    return route_spot(pilot->way, step, sim_state_of(sim), seconds);
}

static inline bool pilot_is_near(const autopilot *pilot, const pogo_sim *sim, v3 point,
                                 double across, double up) {
    v3 offset = v3_sub(point, pilot_spot(pilot, pilot_step(pilot), sim, 0));
    return v3_length(v3_horizontal(offset)) < across && fabs(offset.z) < up;
}

// Where it thinks that its own step's spot will be.
static inline v3 approach_believed_spot(const autopilot *pilot, const pogo_sim *sim,
                                        double seconds) {
    return v3_add(pilot_spot(pilot, pilot_step(pilot), sim, seconds), pilot->aim_error);
}

// A sprung rider stays on the ground for a while at each bounce.
static inline bool approach_is_in_stance(const sim_state *state) {
    return state->rider.planted || state->rider.stance_ticks > 0;
}

// The landing that it has foreseen is so near that the stick is for the launch.
static inline bool approach_is_launching(const autopilot *pilot, const pogo_sim *sim) {
    return pilot->landing_tick && sim_state_of(sim)->tick + 3 >= pilot->landing_tick;
}

// Sets the pilot's stick for this tick, and returns its buttons.
int approach_step(autopilot *pilot, const pogo_sim *sim);

// Sets the stick that leads to this velocity, in the air or at an ordinary bounce.
void approach_steer(autopilot *pilot, const pogo_sim *sim, v3 wanted);

// The stick that launches from `from` toward a step.
v3 approach_launch_stick(const autopilot *pilot, const pogo_sim *sim, v3 from,
                         const route_step *toward, double charge);

// How long to hold the button for this charge.
int approach_charge_ticks(const pogo_sim *sim, double charge);

// POGO_CHARGE from the press until the release that it has planned.
int approach_charge_button(const autopilot *pilot, const pogo_sim *sim);

#endif
