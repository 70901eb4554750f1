#include "cli/solve/pilot.h"

#include "cli/solve/approach.h"
#include "cli/solve/ballistics.h"
#include "cli/solve/steering.h"
#include "cli/solve/throw_aim.h"
#include "core/angle.h"

enum {
    REACTION_TICKS = 30, // before it notices that a Power bounce did not come
    SETTLE_TICKS = 18,   // for a held prop to come to rest, or a dropped one to fall clear
    PATIENCE_TICKS = 120,
};

#define TURN_PER_TICK 2.0 // degrees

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

// True once it looks that way.
static bool turn_toward(autopilot *pilot, v3 offset, bool with_pitch, int ticks) {
    double most = TURN_PER_TICK * ticks;
    double yaw = wrap_degrees(yaw_toward(offset) - pilot->yaw);
    double pitch = (with_pitch ? pitch_toward(offset) : 0) - pilot->pitch;
    pilot->yaw = round(pilot->yaw + clamp(yaw, -most, most));
    pilot->pitch = round(pilot->pitch + clamp(pitch, -most, most));
    return fabs(yaw) < 1.5 && fabs(pitch) < 1.5;
}

static void look_ahead(autopilot *pilot, const pogo_sim *sim) {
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

// A key that is pinned out of reach was delivered before a respawn, and counts as had.
static bool has_prop(const pogo_sim *sim, int prop) {
    const sim_state *state = sim_state_of(sim);
    const body_state *body = &state->props[prop].body;
    return state->grabber.held == prop ||
           (body->fixed && v3_distance(body->position, state->rider.position) >
                               sim_tuning_of(sim)->grab_distance + 1);
}

// The way to look so as to take, set down or throw the prop.
static v3 handling_aim(const autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const route_step *step = pilot_step(pilot);
    if (step->mark.action == ACTION_THROW) {
        v3 aim = throw_aim(pilot->way, step, sim);
        return direction_from_angles(yaw_toward(aim) + pilot->yaw_error,
                                     pitch_toward(aim) + pilot->pitch_error);
    }
    v3 target = step->mark.action == ACTION_GRAB ? state->props[step->mark.prop].body.position
                                                 : route_hold_point(pilot->way, step, state, 0);
    return v3_sub(target,
                  v3_add_scaled(state->rider.position, V3_UP, sim_tuning_of(sim)->eye_height));
}

static int handle_prop(autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const route_step *step = pilot_step(pilot);
    bool takes = step->mark.action == ACTION_GRAB;
    int waited = state->tick - pilot->phase_tick;
    if (takes ? has_prop(sim, step->mark.prop) : state->grabber.held == LEVEL_NONE) {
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
        look_ahead(pilot, sim);
    }
    int buttons = POGO_PLANT;
    if (pilot->phase == PILOT_TRAVELLING) {
        buttons = approach_step(pilot, sim);
    } else if (pilot->phase == PILOT_HANDLING) {
        buttons = handle_prop(pilot, sim);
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
