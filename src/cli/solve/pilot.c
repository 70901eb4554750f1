#include "cli/solve/pilot.h"

#include "cli/solve/approach.h"
#include "cli/solve/ballistics.h"
#include "cli/solve/looking.h"
#include "core/angle.h"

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

// The sum of twelve uniform numbers is normal to within what a few hundred runs can tell, and
// unlike libm's logarithm it repeats on every machine.
static double gaussian(pilot_jitter *jitter, double deviation) {
    double sum = 0;
    for (int i = 0; i < 12 && deviation > 0; i++) {
        sum += random_between(&jitter->random, -0.5, 0.5);
    }
    return sum * deviation;
}

// Starts a new try at the step, with new errors.
static void begin_try(autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const sim_tuning *tuning = sim_tuning_of(sim);
    const route_step *step = pilot_step(pilot);
    v3 offset = v3_sub(pilot_spot(pilot, step, sim, 0), state->rider.position);
    v3 heading = v3_unit_or(v3_horizontal(offset), V3(1, 0, 0));
    // What is aimed is the last flight: the jump, or one hop.
    double seconds = pilot->flying ? flight_seconds(sim, step->mark.charge, offset.z)
                                   : flight_seconds(sim, 0, 0);
    double length = v3_length(v3_horizontal(offset));
    length = pilot->flying ? length : lesser(length, tuning->bounce_speed * seconds);

    pilot_jitter *jitter = &pilot->jitter;
    double aside = length * sin_degrees(gaussian(jitter, jitter->degrees));
    double beyond = length / seconds * gaussian(jitter, jitter->seconds);
    pilot->aim_error = v3_add_scaled(v3_scale(heading, beyond), v3_cross(V3_UP, heading), aside);
    pilot->press_error = ticks_from_seconds(gaussian(jitter, jitter->seconds));
    pilot->release_error = ticks_from_seconds(gaussian(jitter, jitter->seconds));
    if (step->mark.action == ACTION_THROW) {
        pilot->yaw_error = gaussian(jitter, jitter->degrees);
        pilot->pitch_error = gaussian(jitter, jitter->degrees);
    }
    pilot->charge_tick = pilot->landing_tick = 0;
    pilot->dived = pilot->rebounds = false;
    pilot->phase = PILOT_TRAVELLING;
    pilot->tries++;
}

static void begin_step(autopilot *pilot, const pogo_sim *sim, int step, bool flying) {
    if (step < pilot->way->count) {
        pilot->tries = step == pilot->step ? pilot->tries : 0;
        pilot->step = step;
        pilot->step_tick = sim_state_of(sim)->tick;
    }
    pilot->flying = flying;
    pilot->fetching = false;
    begin_try(pilot, sim);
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
        begin_step(pilot, sim, pilot->step, false);
    } else if (pilot_leaving_charge(pilot) > 0) {
        pilot->step_tick = sim_state_of(sim)->tick;
        begin_phase(pilot, sim, PILOT_LEAVING);
    } else {
        begin_step(pilot, sim, pilot->step + 1, false);
    }
}

static bool is_near(const autopilot *pilot, const pogo_sim *sim, v3 point, double across,
                    double up) {
    v3 offset = v3_sub(point, pilot_spot(pilot, pilot_step(pilot), sim, 0));
    return v3_length(v3_horizontal(offset)) < across && fabs(offset.z) < up;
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
    // A stomp may have gone through its mark.
    pilot->stumbles +=
        pilot->flying && !pilot->dived && !is_near(pilot, sim, senses->position, 0.6, 0.8);

    const route_step *step = pilot_step(pilot);
    bool jumps = pilot_leaving_charge(pilot) > 0;
    bool arrived = step->mark.action == ACTION_STOMP
                       ? pilot->dived
                       : is_near(pilot, sim, senses->position, pilot->flying ? 2.5 : 1.1, 1.3) &&
                             (pilot->flying || pilot->landing_tick);
    if (senses->powered && jumps) {
        begin_step(pilot, sim, pilot->step + 1, true);
    } else if (!jumps && !route_stops_at(step) && arrived) {
        begin_step(pilot, sim, pilot->step + 1, false);
    } else if (pilot->flying && pilot->charge_tick) {
        pilot->flying = false; // a late release may yet come
    } else if (pilot->flying || (pilot->landing_tick && !jumps)) {
        pilot->flying = false;
        begin_try(pilot, sim);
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
    pilot->stumbles += pilot->flying && !is_near(pilot, sim, pilot->ground, 0.6, 0.8);
    pilot->flying = false;
    if (!is_near(pilot, sim, pilot->ground, step->mark.action == ACTION_PLACE ? 0.25 : 0.7, 0.4)) {
        begin_try(pilot, sim);
    } else if (step->mark.action == ACTION_STAND) {
        pilot_go(pilot, sim);
    } else {
        begin_phase(pilot, sim, step->mark.action == ACTION_WAIT ? PILOT_WAITING : PILOT_HANDLING);
    }
}

// Goes back for a prop that was knocked out of its hands, or went home with a respawn.
static void begin_errand(autopilot *pilot, const pogo_sim *sim, int prop) {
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
    begin_try(pilot, sim);
}

static void take_stock(autopilot *pilot, const pogo_sim *sim, const pilot_senses *senses) {
    const sim_state *state = sim_state_of(sim);
    if (senses->reached_checkpoint && !senses->respawned) { // a respawn comes into one too
        pilot->resume_step = pilot->step;
    }
    if (state->rider.power != pilot->power) {
        pilot->power = state->rider.power;
        pilot->hop_seconds = flight_seconds(sim, 0, 0);
    }
    if (senses->respawned) {
        pilot->ground = state->race.spawn;
        begin_step(pilot, sim, pilot->resume_step, false);
    } else if (senses->bounced) {
        note_bounce(pilot, sim, senses);
    }
    if (pilot->phase != PILOT_TRAVELLING) {
        return;
    }
    int prop = pilot_step(pilot)->carrying;
    if (prop != LEVEL_NONE && state->grabber.held == LEVEL_NONE && !state->props[prop].body.fixed &&
        !pilot->flying) {
        begin_errand(pilot, sim, prop);
    } else if (state->rider.planted) {
        note_stand(pilot, sim);
    } else if (pilot->landing_tick ? state->tick > pilot->landing_tick + REACTION_TICKS
                                   : pilot->charge_tick && state->charge.spent) {
        begin_try(pilot, sim);
    }
    while (pilot_passes(pilot) && is_near(pilot, sim, state->rider.position, 1.2, 1.8)) {
        begin_step(pilot, sim, pilot->step + 1, false);
    }
}

static int leave_from_a_stand(autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    int left = approach_charge_ticks(pilot, sim) + pilot->release_error -
               (state->tick - pilot->phase_tick);
    if (left > 0 || state->tick == pilot->phase_tick) {
        return POGO_PLANT | POGO_CHARGE;
    }
    if (left < -REACTION_TICKS) {
        begin_try(pilot, sim);
    }
    pilot->stick = approach_launch_stick(pilot, sim, state->rider.position);
    return POGO_PLANT;
}

pogo_input pilot_decide(autopilot *pilot, const pogo_sim *sim, pilot_senses *senses) {
    take_stock(pilot, sim, senses);
    *senses = (pilot_senses){0};
    if (pilot->phase != PILOT_HANDLING) {
        pilot_look_ahead(pilot, sim);
    }
    int buttons = POGO_PLANT;
    if (pilot->phase == PILOT_TRAVELLING) {
        buttons = approach_step(pilot, sim);
    } else if (pilot->phase == PILOT_HANDLING) {
        buttons = pilot_handle_prop(pilot, sim);
    } else if (pilot->phase == PILOT_LEAVING) {
        buttons = leave_from_a_stand(pilot, sim);
    }
    // A coarse stick changes less often, which keeps recordings short.
    double right = v3_dot(pilot->stick, direction_from_angles(pilot->yaw - 90, 0));
    double forward = v3_dot(pilot->stick, direction_from_angles(pilot->yaw, 0));
    return pogo_input_make(buttons, round(right * 20) / 20, round(forward * 20) / 20, pilot->yaw,
                           pilot->pitch);
}

double pilot_overtime(const autopilot *pilot, const pogo_sim *sim) {
    const route_step *steps = pilot->way->steps;
    v3 from = steps[pilot->step - (pilot->step > 0)].spot;
    double speed = greater(sim_tuning_of(sim)->bounce_speed, 0.5);
    return (sim_state_of(sim)->tick - pilot->step_tick) * TICK_SECONDS -
           lesser(v3_distance(from, steps[pilot->step].spot), 2000) / speed;
}
