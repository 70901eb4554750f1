#include "cli/solve/approach.h"

#include "cli/solve/ballistics.h"
#include "cli/solve/dash.h"
#include "cli/solve/steering.h"
#include "sim/query.h"

enum {
    SPARE_TICKS = 8, // that a full charge is ready before it is needed
    MOST_HOPS = 400,
};

#define DIVE_LEAD 0.1  // s before it would land, at which it stomps
#define DIVE_REACH 1.0 // m to the side of its mark, beyond which it does not
#define HEADROOM 0.5   // m by which a jump should clear its mark

// The landing on the step: `hops` ordinary bounces come before it.
typedef struct {
    v3 goal;
    double seconds;
    int hops;
} arrival;

int approach_charge_ticks(const pogo_sim *sim, double charge) {
    return ticks_from_seconds(charge * sim_tuning_of(sim)->charge_time) +
           (charge >= 1 ? SPARE_TICKS : 0);
}

static int brush_under(const pogo_sim *sim, v3 point) {
    return sim_cast(sim, v3_add_scaled(point, V3_UP, 0.3), v3_add_scaled(point, V3_UP, -0.5), 0,
                    false)
        .brush;
}

v3 approach_launch_stick(const autopilot *pilot, const pogo_sim *sim, v3 from,
                         const route_step *toward, double charge) {
    const sim_state *state = sim_state_of(sim);
    const rider_state *rider = &state->rider;
    landing_event landing = {
        .normal = pilot->landing_normal,
        .velocity = rider->velocity,
        .surface_velocity = pose_velocity_at(mover_pose(state, pilot_step(pilot)->rides), from),
        .brush = brush_under(sim, from),
        .stomp_height = rider->diving ? greater(rider->peak - from.z, 0) : 0};
    if (landing.brush != LEVEL_NONE) {
        landing.surface_velocity =
            v3_add(landing.surface_velocity, sim_level(sim)->brushes[landing.brush].belt);
    }
    double rise = pilot_spot(pilot, toward, sim, 1).z - from.z;
    v3 goal = pilot_spot(pilot, toward, sim, flight_seconds_from(sim, &landing, charge, rise));
    return stick_for_launch(sim, &landing, charge, v3_sub(goal, from));
}

// Seconds until the rider comes down at a height; negative if it cannot.
static double seconds_to_height(const autopilot *pilot, const pogo_sim *sim, double height) {
    const sim_state *state = sim_state_of(sim);
    double rise = height - state->rider.position.z;
    if (!approach_is_in_stance(state)) {
        return rider_fall_seconds(sim, rise);
    }
    double stance = greater(pilot->hop_seconds - flight_seconds(sim, 0, 0), 0);
    return flight_seconds_from(sim, &state->detector.landing,
                               pilot->flying ? pilot_step(pilot)->mark.charge : 0, rise) +
           greater(stance - state->rider.stance_ticks * TICK_SECONDS, 0);
}

static bool is_in_range(const pogo_sim *sim, const arrival *plan) {
    const rider_state *rider = &sim_state_of(sim)->rider;
    v3 drifted = v3_add_scaled(rider->position, rider->carried, plan->seconds);
    double speed = sim_tuning_of(sim)->bounce_speed * 0.97;
    if (plan->hops == 0) {
        speed = greater(speed, v3_length(v3_horizontal(v3_sub(rider->velocity, rider->carried))));
    }
    return v3_length(v3_horizontal(v3_sub(plan->goal, drifted))) <=
           speed * plan->seconds + (plan->hops == 0 ? 0.3 : 0);
}

// The first landing that can be on the step, and is at least `earliest` seconds away.
static arrival plan_arrival(const autopilot *pilot, const pogo_sim *sim, double earliest) {
    arrival plan = {.goal = approach_believed_spot(pilot, sim, 0)};
    for (int i = 0; i < 3; i++) {
        plan.seconds = seconds_to_height(pilot, sim, plan.goal.z);
        plan.goal = approach_believed_spot(pilot, sim, greater(plan.seconds, 0));
    }
    if (pilot->flying) {
        // Short of the height, it pushes on and hopes.
        plan.seconds = plan.seconds < 0 ? 0.3 : plan.seconds;
        plan.hops = plan.seconds < earliest;
        return plan;
    }
    if (plan.seconds >= greater(earliest, 0) && is_in_range(sim, &plan)) {
        return plan;
    }
    plan.seconds = greater(seconds_to_height(pilot, sim, pilot->ground.z), 0);
    do {
        plan.hops++;
        plan.seconds += pilot->hop_seconds;
        plan.goal = approach_believed_spot(pilot, sim, plan.seconds);
    } while (plan.hops < MOST_HOPS && (plan.seconds < earliest || !is_in_range(sim, &plan)));
    return plan;
}

static void steer(autopilot *pilot, const pogo_sim *sim, v3 wanted) {
    const sim_state *state = sim_state_of(sim);
    if ((state->tick - pilot->ground_tick) % STICK_TICKS == 0) {
        pilot->stick = stick_for_velocity(sim, wanted);
    }
}

// At an ordinary bounce the stick counts for far more than in the air.
static bool is_about_to_hop(const autopilot *pilot, const pogo_sim *sim) {
    double seconds = seconds_to_height(pilot, sim, pilot->ground.z);
    return !pilot->flying && (approach_is_in_stance(sim_state_of(sim)) ||
                              (seconds >= 0 && seconds < 2.5 * TICK_SECONDS));
}

void approach_steer(autopilot *pilot, const pogo_sim *sim, v3 wanted) {
    if (is_about_to_hop(pilot, sim)) {
        pilot->stick = stick_for_hop(&sim_state_of(sim)->rider, sim_tuning_of(sim), wanted);
    } else {
        steer(pilot, sim, wanted);
    }
}

static void steer_to(autopilot *pilot, const pogo_sim *sim, const arrival *plan) {
    v3 offset = v3_horizontal(v3_sub(plan->goal, sim_state_of(sim)->rider.position));
    v3 wanted = v3_scale(offset, 1 / greater(plan->seconds, 0.05));
    if (plan->seconds > 0.15) {
        approach_steer(pilot, sim, wanted);
    } else if (plan->seconds > 0.08) {
        steer(pilot, sim, wanted);
    }
}

// Once the landing on the step is the next one and near, fixes the tick at which it comes.
static void foresee_landing(autopilot *pilot, const pogo_sim *sim, const arrival *plan) {
    const sim_state *state = sim_state_of(sim);
    if (pilot->landing_tick || plan->hops > 0 || approach_is_in_stance(state) ||
        plan->seconds > FORECAST_TICKS * TICK_SECONDS) {
        return;
    }
    landing_forecast next = sim_forecast_landing(sim, 2 * FORECAST_TICKS);
    if (next.lands && next.position.z > plan->goal.z - 1.5) {
        pilot->landing_tick = state->tick + next.ticks;
        pilot->landing_normal = next.normal;
    }
}

int approach_charge_button(const autopilot *pilot, const pogo_sim *sim) {
    bool released = pilot->landing_tick &&
                    sim_state_of(sim)->tick + 1 >= pilot->landing_tick + pilot->release_error;
    return pilot->charge_tick && !released ? POGO_CHARGE : 0;
}

static int time_charge(autopilot *pilot, const pogo_sim *sim, const arrival *plan) {
    int now = sim_state_of(sim)->tick;
    int ticks_left = ticks_from_seconds(plan->seconds);
    if (!pilot->charge_tick && (plan->hops == 0 || !pilot->flying) &&
        ticks_left <=
            approach_charge_ticks(sim, pilot_leaving_charge(pilot)) + pilot->press_error) {
        pilot->charge_tick = now + 1;
        pilot->arrival_tick = now + ticks_left;
    }
    return approach_charge_button(pilot, sim);
}

// A stomp stops the rider dead, so it has to be over the mark a little before it would land.
static int time_dive(autopilot *pilot, const pogo_sim *sim, arrival *plan) {
    const sim_state *state = sim_state_of(sim);
    if (state->rider.diving) {
        landing_forecast next = sim_forecast_landing(sim, 2 * FORECAST_TICKS);
        if (next.lands) {
            pilot->landing_tick = state->tick + next.ticks;
            pilot->landing_normal = next.normal;
        }
        plan->goal = next.position;
        return 0;
    }
    plan->seconds -= DIVE_LEAD;
    bool dives = !pilot->dived && plan->hops == 0 && plan->seconds <= 0 &&
                 !approach_is_in_stance(state) &&
                 v3_length(v3_horizontal(v3_sub(plan->goal, state->rider.position))) < DIVE_REACH;
    pilot->dived |= dives;
    return dives ? POGO_STOMP : 0;
}

// It decides while it rises, since a charge takes the rest of that time to build.
static bool needs_rebound(const autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    if (!pilot->flying || state->rider.power != POWER_AIR || state->rider.air_spent ||
        approach_is_in_stance(state)) {
        return false;
    }
    arrival plan = {.goal = approach_believed_spot(pilot, sim, 1)};
    plan.seconds = seconds_to_height(pilot, sim, plan.goal.z);
    return pilot->rebounds ||
           (state->rider.velocity.z > 0 && (plan.seconds < 0 || !is_in_range(sim, &plan)));
}

// Bounces in mid-air as soon as that will do, or else at the last moment that leaves it the height.
static int time_rebound(autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const sim_tuning *tuning = sim_tuning_of(sim);
    double rising = state->rider.velocity.z;
    double wait =
        greater(rising / tuning->gravity, (1 - state->charge.level) * tuning->charge_time);
    v3 offset = v3_sub(approach_believed_spot(pilot, sim, wait + 1), state->rider.position);
    double rise = offset.z - (rising - tuning->gravity * wait / 2) * wait;
    double seconds = flight_seconds(sim, 1, rise);
    bool reaches = v3_length(v3_horizontal(offset)) < 0.9 * tuning->power_speed * seconds;
    bool is_last_moment =
        fall_seconds(sim, bounce_climb(sim, PLAIN_LANDING, 1), rise + HEADROOM) < 0 ||
        sim_forecast_landing(sim, ticks_from_seconds(tuning->coyote_pre) + SPARE_TICKS).lands;
    if (wait > 0 || !(reaches || is_last_moment)) {
        steer(pilot, sim, v3_scale(v3_horizontal(offset), 1 / (wait + seconds)));
        return POGO_CHARGE;
    }
    landing_event landing = {.normal = V3_UP,
                             .velocity = state->rider.velocity,
                             .surface_velocity = state->rider.carried,
                             .brush = LEVEL_NONE};
    pilot->stick = stick_for_launch(sim, &landing, 1, offset);
    return 0;
}

static bool is_last_bound(const autopilot *pilot, const pogo_sim *sim) {
    arrival plan = plan_arrival(pilot, sim, 0);
    return !pilot->charge_tick && !approach_is_in_stance(sim_state_of(sim)) &&
           (pilot->flying
                ? seconds_to_height(pilot, sim, plan.goal.z) > 0 && is_in_range(sim, &plan)
                : plan.hops <= 2);
}

int approach_step(autopilot *pilot, const pogo_sim *sim) {
    waypoint_action action = pilot_step(pilot)->mark.action;
    if (pilot_passes(pilot)) {
        return dash_by(pilot, sim);
    }
    if (action == ACTION_GLIDE) {
        return dash_glide(pilot, sim);
    }
    pilot->homing = action != ACTION_BOUND || pilot->homing || is_last_bound(pilot, sim);
    if (!pilot->homing) {
        return dash_bound(pilot, sim);
    }
    pilot->rebounds = needs_rebound(pilot, sim);
    if (pilot->rebounds) {
        return time_rebound(pilot, sim);
    }
    const sim_state *state = sim_state_of(sim);
    bool stops = pilot_stops(pilot);
    bool jumps = !stops && pilot_leaving_charge(pilot) > 0;
    double earliest = 0;
    if (jumps && !pilot->landing_tick) {
        // A charge under way keeps to its landing; a new one needs the time to build.
        int ticks = pilot->charge_tick
                        ? pilot->arrival_tick - state->tick - 24
                        : approach_charge_ticks(sim, pilot_leaving_charge(pilot)) - SPARE_TICKS +
                              (pilot->press_error < 0 ? pilot->press_error : 0);
        earliest = ticks * TICK_SECONDS;
    }
    if (pilot->not_before > state->tick && !pilot->landing_tick && !pilot->charge_tick) {
        earliest = greater(earliest, (pilot->not_before - state->tick) * TICK_SECONDS);
    }
    arrival plan = plan_arrival(pilot, sim, earliest);
    int stomp = 0;
    if (action == ACTION_STOMP) {
        stomp = time_dive(pilot, sim, &plan);
    } else {
        foresee_landing(pilot, sim, &plan);
    }
    if (!stops && approach_is_launching(pilot, sim)) {
        if (state->tick + 3 == pilot->landing_tick || state->tick + 1 == pilot->landing_tick) {
            pilot->stick = approach_launch_stick(
                pilot, sim, plan.goal, pilot->lingering ? pilot_step(pilot) : pilot_onward(pilot),
                pilot_leaving_charge(pilot));
        }
    } else {
        steer_to(pilot, sim, &plan);
    }
    if (stops) {
        return pilot->landing_tick ? POGO_PLANT : 0;
    }
    return stomp | (jumps ? time_charge(pilot, sim, &plan) : 0);
}
