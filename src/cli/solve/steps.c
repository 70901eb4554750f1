#include "cli/solve/steps.h"

#include "cli/solve/approach.h"
#include "cli/solve/ballistics.h"
#include "core/angle.h"
#include "sim/query.h"

enum { MOST_REJOINS = 30 };

#define FLOOR 1.3         // m of height within which two spots are on one floor
#define REJOIN_REACH 15.0 // m

// The sum of twelve uniform numbers is normal to within what a few hundred runs can tell, and
// unlike libm's logarithm it repeats on every machine.
static double gaussian(pilot_jitter *jitter, double deviation) {
    double sum = 0;
    for (int i = 0; i < 12 && deviation > 0; i++) {
        sum += random_between(&jitter->random, -0.5, 0.5);
    }
    return sum * deviation;
}

void pilot_begin_try(autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const sim_tuning *tuning = sim_tuning_of(sim);
    const route_step *step = pilot_step(pilot);
    v3 offset = v3_sub(pilot_spot(pilot, step, sim, 0), state->rider.position);
    v3 heading = v3_unit_or(v3_horizontal(offset), V3(1, 0, 0));
    // What is aimed is the last flight: the jump, or one hop.
    double seconds = pilot->flying ? flight_seconds(sim, step->mark.charge, offset.z)
                                   : flight_seconds(sim, 0, 0);
    double length = v3_length(v3_horizontal(offset));
    if (!pilot->flying || step->mark.action == ACTION_BOUND) {
        length =
            lesser(length, (pilot->flying ? tuning->power_speed : tuning->bounce_speed) * seconds);
    }

    pilot_jitter *jitter = &pilot->jitter;
    double aside = length * sin_degrees(gaussian(jitter, jitter->degrees));
    double beyond = length / seconds * gaussian(jitter, jitter->seconds);
    pilot->aim_error = v3_add_scaled(v3_scale(heading, beyond), v3_cross(V3_UP, heading), aside);
    pilot->press_error = ticks_from_seconds(gaussian(jitter, jitter->seconds));
    pilot->release_error = ticks_from_seconds(gaussian(jitter, jitter->seconds));
    if (step->mark.action == ACTION_THROW || pilot_chore(pilot)) {
        pilot->hand_delay = ticks_from_seconds(fabs(gaussian(jitter, jitter->seconds)));
        pilot->yaw_error = gaussian(jitter, jitter->degrees);
        pilot->pitch_error = gaussian(jitter, jitter->degrees);
    }
    pilot->charge_tick = pilot->landing_tick = 0;
    pilot->dived = pilot->rebounds = pilot->homing = false;
    pilot->pace = PACE_UNKNOWN;
    pilot->not_before = 0;
    pilot->phase = PILOT_TRAVELLING;
    pilot->tries++;
}

void pilot_begin_step(autopilot *pilot, const pogo_sim *sim, int step, bool flying) {
    if (step < pilot->way->count) {
        pilot->tries = step == pilot->step ? pilot->tries : 0;
        pilot->step = step;
        pilot->step_tick = sim_state_of(sim)->tick;
    }
    pilot->flying = flying;
    pilot->fetching = pilot->lingering = false;
    pilot_begin_try(pilot, sim);
}

void pilot_begin_errand(autopilot *pilot, const pogo_sim *sim, int prop) {
    const sim_state *state = sim_state_of(sim);
    v3 lies = state->props[prop].body.position;
    v3 back = v3_unit_or(v3_horizontal(v3_sub(state->rider.position, lies)), V3(1, 0, 0));
    v3 spot = v3_add_scaled(V3(lies.x, lies.y, pilot->ground.z), back, 1.5);
    pilot->errand = (route_step){
        .mark = {.position = spot, .action = ACTION_GRAB, .prop = prop, .parent = LEVEL_NONE},
        .spot = spot,
        .rides = LEVEL_NONE,
        .carrying = LEVEL_NONE};
    pilot->fetching = true;
    pilot_begin_try(pilot, sim);
}

void pilot_finish_step(autopilot *pilot, const pogo_sim *sim, bool flying) {
    if (!pilot_chore(pilot) || pilot->fetching || flying) {
        pilot_begin_step(pilot, sim, pilot->step + 1, flying);
        return;
    }
    pilot->phase_tick = pilot->lingering ? pilot->phase_tick : sim_state_of(sim)->tick;
    pilot->lingering = true;
    pilot->flying = false;
    pilot_begin_try(pilot, sim);
}

void pilot_resume(autopilot *pilot, const pogo_sim *sim) {
    const route_step *step = &pilot->way->steps[pilot->resume_step];
    v3 spawn = sim_state_of(sim)->race.spawn;
    // It may have entered the checkpoint just after a take-off.
    bool goes_back = step->mark.charge > 0 && step->mark.action != ACTION_BOUND &&
                     v3_distance(spawn, step[-1].spot) < v3_distance(spawn, step->spot);
    pilot->ground = spawn;
    pilot->chore = pilot->resume_chore;
    pilot_begin_step(pilot, sim, pilot->resume_step - goes_back, false);
}

static bool handles_a_prop(const autopilot *pilot, int step) {
    waypoint_action action = pilot->way->steps[step].mark.action;
    return action == ACTION_GRAB || action == ACTION_PLACE || action == ACTION_THROW ||
           (pilot->chore > 0 && pilot->way->chores[pilot->chore - 1].leg > step);
}

bool pilot_rejoin(autopilot *pilot, const pogo_sim *sim) {
    // A pilot with no errors would only make the same jump again.
    if (pilot->jitter.seconds == 0 || pilot->rejoins == MOST_REJOINS || pilot->fetching ||
        pilot_spot(pilot, pilot_step(pilot), sim, 0).z < pilot->ground.z + FLOOR) {
        return false;
    }
    v3 chest = v3_add(pilot->ground, V3_UP);
    for (int i = pilot->step - 1; i >= 0 && !handles_a_prop(pilot, i); i--) {
        const route_step *step = &pilot->way->steps[i];
        v3 spot = pilot_spot(pilot, step, sim, 0);
        if (step->mark.action != ACTION_STOMP && step->mark.action != ACTION_GLIDE &&
            fabs(spot.z - pilot->ground.z) < FLOOR && v3_distance(spot, chest) < REJOIN_REACH &&
            !sim_cast(sim, chest, v3_add(spot, V3_UP), 0, false).hit) {
            pilot->rejoins++;
            pilot_begin_step(pilot, sim, i, false);
            return true;
        }
    }
    return false;
}
