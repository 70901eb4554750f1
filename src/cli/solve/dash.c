#include "cli/solve/dash.h"

#include "cli/solve/approach.h"
#include "sim/query.h"

#define SHORTEST_BOUND 5.0 // m that must be left after a landing, for it to be a Power bounce

static v3 way_to_go(const autopilot *pilot, const pogo_sim *sim) {
    return v3_sub(approach_believed_spot(pilot, sim, 0), sim_state_of(sim)->rider.position);
}

// More than the rider has or can steer to, so that it never brakes.
static v3 full_speed(const pogo_sim *sim, v3 way) {
    const rider_state *rider = &sim_state_of(sim)->rider;
    v3 heading = v3_unit_or(v3_horizontal(way), V3_ZERO);
    double own =
        sim_tuning_of(sim)->bounce_speed * 1.4 + greater(v3_dot(rider->carried, heading), 0);
    return v3_scale(heading, greater(own, v3_dot(rider->velocity, heading) + 0.5));
}

int dash_by(autopilot *pilot, const pogo_sim *sim) {
    approach_steer(pilot, sim, full_speed(sim, way_to_go(pilot, sim)));
    return 0;
}

int dash_glide(autopilot *pilot, const pogo_sim *sim) {
    v3 way = way_to_go(pilot, sim);
    v3 wanted = full_speed(sim, way);
    // It slows so as to stay under a mark that is still above it.
    double braking =
        sqrt(sim_tuning_of(sim)->steer_acceleration / 2 * v3_length(v3_horizontal(way)));
    bool is_lifted = sim_wind_on_rider(sim).z > 0;
    approach_steer(pilot, sim, is_lifted && way.z > 1 ? v3_limit(wanted, braking) : wanted);
    return 0;
}

static void foresee_bound(autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    int lead = approach_charge_ticks(sim, pilot_step(pilot)->mark.charge) + pilot->press_error;
    landing_forecast next = sim_forecast_landing(sim, (int)greater(lead, 2 * FORECAST_TICKS));
    v3 left = v3_horizontal(v3_sub(approach_believed_spot(pilot, sim, 0), next.position));
    if (next.lands && !pilot->charge_tick && next.ticks <= lead &&
        next.ticks > FORECAST_TICKS / 2 && v3_length(left) > SHORTEST_BOUND) {
        pilot->charge_tick = state->tick + 1;
    }
    if (next.lands && pilot->charge_tick && next.ticks <= FORECAST_TICKS) {
        pilot->landing_tick = state->tick + next.ticks;
        pilot->landing_normal = next.normal;
        pilot->landing_spot = next.position;
    }
}

int dash_bound(autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const route_step *step = pilot_step(pilot);
    if (!approach_is_launching(pilot, sim)) {
        if (state->tick % STICK_TICKS == 0 && !approach_is_in_stance(state)) {
            foresee_bound(pilot, sim);
        }
        dash_by(pilot, sim);
    } else if (state->tick < pilot->landing_tick) {
        pilot->stick =
            approach_launch_stick(pilot, sim, pilot->landing_spot, step, step->mark.charge);
    }
    return approach_charge_button(pilot, sim);
}
