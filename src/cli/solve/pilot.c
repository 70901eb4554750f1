#include "cli/solve/pilot.h"

#include "cli/solve/approach.h"
#include "cli/solve/ballistics.h"
#include "cli/solve/chores.h"
#include "cli/solve/looking.h"
#include "cli/solve/steps.h"
#include "core/angle.h"
#include "sim/query.h"

enum { REACTION_TICKS = 30 }; // before it notices that a Power bounce did not come

static void on_bounce(void *context, const bounce_event *event) {
    pilot_senses *senses = context;
    if (event->in_air) {
        return;
    }
    senses->bounced = true;
    senses->powered = event->outcome == OUTCOME_POWER;
    senses->position = event->position;
}

static void on_respawn(void *context, const respawn_event *event) {
    (void)event;
    ((pilot_senses *)context)->respawned = true;
}

static void on_checkpoint(void *context, const entity_event *event) {
    (void)event;
    ((pilot_senses *)context)->reached_checkpoint = true;
}

void pilot_listen(pilot_senses *senses, pogo_sim *sim) {
    *senses = (pilot_senses){0};
    character_on_bounce(sim_bus(sim), on_bounce, senses);
    character_on_post_coyote_bounce(sim_bus(sim), on_bounce, senses);
    race_on_respawn(sim_bus(sim), on_respawn, senses);
    race_on_checkpoint_entered(sim_bus(sim), on_checkpoint, senses);
}

static void begin_phase(autopilot *pilot, const pogo_sim *sim, pilot_phase phase) {
    pilot->phase = phase;
    pilot->phase_tick = sim_state_of(sim)->tick;
    pilot->stick = V3_ZERO;
}

autopilot pilot_start(const route *way, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    return (autopilot){.way = way,
                       .ground = state->rider.position,
                       .hop_seconds = flight_seconds(sim, 0, 0),
                       .yaw = state->input.yaw / 100.0};
}

void pilot_go(autopilot *pilot, const pogo_sim *sim) {
    if (pilot->fetching) {
        pilot_begin_step(pilot, sim, pilot->step, false);
    } else if (pilot_leaving_charge(pilot) > 0) {
        pilot->step_tick = sim_state_of(sim)->tick;
        begin_phase(pilot, sim, PILOT_LEAVING);
    } else {
        pilot_finish_step(pilot, sim, false);
    }
}

static bool has_arrived(const autopilot *pilot, const pogo_sim *sim, v3 landing) {
    if (pilot_step(pilot)->mark.action == ACTION_STOMP) {
        return pilot->dived;
    }
    return pilot_is_near(pilot, sim, landing, pilot->flying ? 2.5 : 1.1, 1.3) &&
           (pilot->landing_tick || (pilot->flying && !pilot->not_before));
}

static void note_landing(autopilot *pilot, const pogo_sim *sim, const pilot_senses *senses) {
    // A stomp may have gone through its mark.
    pilot->stumbles +=
        pilot->flying && !pilot->dived && !pilot_is_near(pilot, sim, senses->position, 0.6, 0.8);
    bool jumps = pilot_leaving_charge(pilot) > 0;
    if (senses->powered && jumps) {
        pilot_begin_step(pilot, sim, pilot->step + 1, true);
    } else if (!jumps && !pilot_stops(pilot) && has_arrived(pilot, sim, senses->position)) {
        pilot_finish_step(pilot, sim, false);
    } else if (pilot->flying && pilot_rejoin(pilot, sim)) {
        return;
    } else if (pilot->flying && pilot->charge_tick) {
        pilot->flying = false; // a late release may yet come
    } else if (pilot->flying || (pilot->landing_tick && !jumps)) {
        pilot->flying = false;
        pilot_begin_try(pilot, sim);
    }
}

static void note_bounce(autopilot *pilot, const pogo_sim *sim, const pilot_senses *senses) {
    int now = sim_state_of(sim)->tick;
    double usual = flight_seconds(sim, 0, 0);
    double taken = (now - pilot->ground_tick) * TICK_SECONDS;
    if (!pilot->flying && !senses->powered && fabs(senses->position.z - pilot->ground.z) < 0.02 &&
        taken > usual * 0.95 && taken < usual * 1.4) {
        pilot->hop_seconds = taken;
    }
    pilot->ground = senses->position;
    pilot->ground_tick = now;
    if (pilot_step(pilot)->mark.action == ACTION_BOUND && !pilot->homing) {
        pilot->flying = senses->powered;
        if (senses->powered || !pilot->landing_tick) { // or a late release may yet come
            pilot_begin_try(pilot, sim);
        }
    } else {
        note_landing(pilot, sim, senses);
    }
}

static void note_stand(autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const route_step *step = pilot_step(pilot);
    pilot->ground = state->rider.position;
    pilot->ground_tick = state->tick;
    if (!pilot->landing_tick) {
        return;
    }
    pilot->stumbles += pilot->flying && !pilot_is_near(pilot, sim, pilot->ground, 0.6, 0.8);
    pilot->flying = false;
    if (!pilot_is_near(pilot, sim, pilot->ground, step->mark.action == ACTION_PLACE ? 0.25 : 0.7,
                       0.4)) {
        pilot_begin_try(pilot, sim);
    } else if (step->mark.action == ACTION_STAND) {
        pilot_go(pilot, sim);
    } else {
        begin_phase(pilot, sim, step->mark.action == ACTION_WAIT ? PILOT_WAITING : PILOT_HANDLING);
    }
}

static int prop_to_fetch(const autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const route_step *chore = pilot_chore(pilot);
    int prop = chore_prop_in_hand(pilot);
    if (chore && chore->mark.action == ACTION_GRAB && pilot->lingering && !pilot->fetching &&
        state->tick > pilot->phase_tick + POGO_TICKS_PER_SECOND) {
        const body_state *body = &state->props[chore->mark.prop].body;
        bool lies_near =
            v3_length(body->velocity) < 0.1 && pilot_is_near(pilot, sim, body->position, 8, 2);
        prop = lies_near ? chore->mark.prop : LEVEL_NONE;
    }
    return prop != LEVEL_NONE && state->grabber.held == LEVEL_NONE &&
                   !state->props[prop].body.fixed && !pilot->flying
               ? prop
               : LEVEL_NONE;
}

// For the steps that end with no landing.
static bool is_done_with_step(const autopilot *pilot, const pogo_sim *sim) {
    const rider_state *rider = &sim_state_of(sim)->rider;
    if (pilot->step + 1 == pilot->way->count) {
        return false;
    }
    if (pilot_step(pilot)->mark.action == ACTION_GLIDE) {
        v3 way = v3_sub(pilot_spot(pilot, pilot_step(pilot), sim, 0), rider->position);
        bool has_gone_by = v3_dot(v3_horizontal(way), rider->velocity) < 0;
        return (way.z < 1 || (sim_wind_on_rider(sim).z <= 0 && pilot->flying)) &&
               v3_length(v3_horizontal(way)) < (has_gone_by ? 4 : 0.8);
    }
    return pilot->lingering
               ? !pilot_chore(pilot) && !pilot->fetching
               : pilot_passes(pilot) && pilot_is_near(pilot, sim, rider->position, 1.2, 1.8);
}

static void take_stock(autopilot *pilot, const pogo_sim *sim, const pilot_senses *senses) {
    const sim_state *state = sim_state_of(sim);
    if (senses->reached_checkpoint && !senses->respawned) { // a respawn comes into one too
        pilot->resume_step = pilot->step;
        pilot->resume_chore = pilot->chore;
    }
    if (state->rider.power != pilot->power) {
        pilot->power = state->rider.power;
        pilot->hop_seconds = flight_seconds(sim, 0, 0);
    }
    if (senses->respawned) {
        pilot_resume(pilot, sim);
    } else if (senses->bounced) {
        note_bounce(pilot, sim, senses);
    }
    chore_take_stock(pilot, sim);
    if (pilot->phase != PILOT_TRAVELLING) {
        return;
    }
    int prop = prop_to_fetch(pilot, sim);
    if (prop != LEVEL_NONE) {
        pilot_begin_errand(pilot, sim, prop);
    } else if (state->rider.planted) {
        note_stand(pilot, sim);
    } else if (pilot->landing_tick ? state->tick > pilot->landing_tick + REACTION_TICKS
                                   : pilot->charge_tick && state->charge.spent) {
        pilot_begin_try(pilot, sim);
    }
    while (is_done_with_step(pilot, sim)) {
        pilot_finish_step(pilot, sim, pilot_step(pilot)->mark.action == ACTION_GLIDE);
    }
}

static int leave_from_a_stand(autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    double charge = pilot_leaving_charge(pilot);
    int left = approach_charge_ticks(sim, charge) + pilot->release_error -
               (state->tick - pilot->phase_tick);
    if (left > 0 || state->tick == pilot->phase_tick) {
        return POGO_PLANT | POGO_CHARGE;
    }
    if (left < -REACTION_TICKS) {
        pilot_begin_try(pilot, sim);
    }
    pilot->stick =
        approach_launch_stick(pilot, sim, state->rider.position, pilot_onward(pilot), charge);
    return POGO_PLANT;
}

pogo_input pilot_decide(autopilot *pilot, const pogo_sim *sim, pilot_senses *senses) {
    take_stock(pilot, sim, senses);
    *senses = (pilot_senses){0};
    int hands = 0;
    bool is_busy = chore_work(pilot, sim, &hands);
    if (pilot->phase != PILOT_HANDLING && !is_busy) {
        pilot_look_ahead(pilot, sim);
    }
    int buttons = POGO_PLANT;
    if (pilot->phase == PILOT_TRAVELLING) {
        buttons = approach_step(pilot, sim);
    } else if (pilot->phase == PILOT_HANDLING && !is_busy) {
        buttons = pilot_handle_prop(pilot, sim);
    } else if (pilot->phase == PILOT_LEAVING) {
        buttons = leave_from_a_stand(pilot, sim);
    }
    // A coarse stick changes less often, which keeps recordings short.
    double right = v3_dot(pilot->stick, direction_from_angles(pilot->yaw - 90, 0));
    double forward = v3_dot(pilot->stick, direction_from_angles(pilot->yaw, 0));
    return pogo_input_make(buttons | hands, round(right * 20) / 20, round(forward * 20) / 20,
                           pilot->yaw, pilot->pitch);
}

double pilot_overtime(const autopilot *pilot, const pogo_sim *sim) {
    const route_step *steps = pilot->way->steps;
    v3 from = steps[pilot->step - (pilot->step > 0)].spot;
    double speed = greater(sim_tuning_of(sim)->bounce_speed, 0.5);
    return (sim_state_of(sim)->tick - greater(pilot->step_tick, pilot->not_before)) * TICK_SECONDS -
           lesser(v3_distance(from, steps[pilot->step].spot), 2000) / speed;
}
