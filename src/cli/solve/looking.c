#include "cli/solve/looking.h"

#include "cli/solve/approach.h"
#include "cli/solve/steering.h"
#include "core/angle.h"

enum {
    SETTLE_TICKS = 18, // for a held prop to come to rest, or a dropped one to fall clear
    PATIENCE_TICKS = 120,
};

#define TURN_PER_TICK 2.0 // degrees

static bool turn_toward(autopilot *pilot, v3 offset, bool with_pitch, int ticks) {
    double most = TURN_PER_TICK * ticks;
    double yaw = wrap_degrees(yaw_toward(offset) - pilot->yaw);
    double pitch = (with_pitch ? pitch_toward(offset) : 0) - pilot->pitch;
    pilot->yaw = round(pilot->yaw + clamp(yaw, -most, most));
    pilot->pitch = round(pilot->pitch + clamp(pitch, -most, most));
    return fabs(yaw) < 1.5 && fabs(pitch) < 1.5;
}

bool pilot_turn_toward(autopilot *pilot, v3 offset, int ticks) {
    return turn_toward(pilot, offset, true, ticks);
}

void pilot_look_ahead(autopilot *pilot, const pogo_sim *sim) {
    enum { EVERY = 4 };
    const sim_state *state = sim_state_of(sim);
    const route_step *step = pilot_step(pilot);
    v3 offset = v3_horizontal(v3_sub(pilot_spot(pilot, step, sim, 0), state->rider.position));
    if (step->mark.action == ACTION_PLACE && pilot->phase == PILOT_TRAVELLING) {
        offset = v3_horizontal(
            v3_sub(route_hold_point(pilot->way, step, state, 0), state->rider.position));
    } else if (step->mark.action == ACTION_GRAB && pilot->phase == PILOT_TRAVELLING &&
               v3_length(offset) < 2.5) {
        offset = v3_sub(state->props[step->mark.prop].body.position, state->rider.position);
    } else if (v3_length(offset) < 2 || pilot->phase != PILOT_TRAVELLING) {
        offset = v3_sub(pilot_spot(pilot, pilot_onward(pilot), sim, 0), state->rider.position);
    }
    if ((state->tick - pilot->ground_tick) % EVERY == 0 && v3_length(v3_horizontal(offset)) > 1) {
        turn_toward(pilot, offset, false, EVERY);
    }
}

bool pilot_has_prop(const pogo_sim *sim, int prop) {
    const sim_state *state = sim_state_of(sim);
    const body_state *body = &state->props[prop].body;
    return state->grabber.held == prop ||
           (body->fixed && v3_distance(body->position, state->rider.position) >
                               sim_tuning_of(sim)->grab_distance + 1);
}

v3 pilot_aim_throw(autopilot *pilot, const pogo_sim *sim, const route_step *step) {
    pilot->throw = throw_aim(pilot->way, step, sim);
    v3 aim = pilot->throw.direction;
    return direction_from_angles(yaw_toward(aim) + pilot->yaw_error,
                                 clamp(pitch_toward(aim) + pilot->pitch_error, -89, 89));
}

// The way to look so as to take, set down or throw the prop.
static v3 handling_aim(autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const route_step *step = pilot_step(pilot);
    if (step->mark.action == ACTION_THROW) {
        return pilot_aim_throw(pilot, sim, step);
    }
    v3 target = step->mark.action == ACTION_GRAB ? state->props[step->mark.prop].body.position
                                                 : route_hold_point(pilot->way, step, state, 0);
    return v3_sub(target, rider_eye(sim));
}

int pilot_handle_prop(autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const route_step *step = pilot_step(pilot);
    bool takes = step->mark.action == ACTION_GRAB;
    int waited = state->tick - pilot->phase_tick;
    if (takes ? pilot_has_prop(sim, step->mark.prop) : state->grabber.held == LEVEL_NONE) {
        if (takes || waited > SETTLE_TICKS) {
            pilot_go(pilot, sim);
        }
        return POGO_PLANT;
    }
    if (!turn_toward(pilot, handling_aim(pilot, sim), true, 1) && waited < PATIENCE_TICKS) {
        pilot->phase_tick += waited > 0;
        return POGO_PLANT;
    }
    if (waited < (takes ? 2 : SETTLE_TICKS)) {
        return POGO_PLANT;
    }
    pilot->phase_tick = state->tick;
    return POGO_PLANT | (step->mark.action == ACTION_THROW ? POGO_THROW : POGO_GRAB);
}
