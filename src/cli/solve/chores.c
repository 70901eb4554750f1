#include "cli/solve/chores.h"

#include "cli/solve/approach.h"
#include "cli/solve/looking.h"
#include "sim/query.h"

#define TURN_TICKS 2     // it turns this many times as fast as when it stands
#define NOTICE 7.0       // m from its work, at which it begins to look at it
#define LAST_REACH 2.7   // m from the eye, beyond which a prop is about to get away
#define TOO_CLOSE 1.1    // m from the eye
#define DROP_WITHIN 0.25 // m of the mark
#define GOOD_SPARE 1.0   // m of range

enum { THROW_LEAD_TICKS = 10 }; // before the landing, so that the bounce is made without the prop

int chore_prop_in_hand(const autopilot *pilot) {
    const route_step *chore = pilot_chore(pilot);
    const route_step *done = pilot->chore > 0 ? &pilot->way->chores[pilot->chore - 1] : NULL;
    if (pilot->fetching) {
        return LEVEL_NONE;
    }
    if (chore) {
        return chore->carrying;
    }
    return done && done->leg >= pilot->step ? route_prop_after(&done->mark, LEVEL_NONE)
                                            : pilot_step(pilot)->carrying;
}

static void finish_chore(autopilot *pilot) {
    const route_step *chore = &pilot->way->chores[pilot->chore++];
    // It came to this step only to reach the mark.
    pilot->lingering |= chore->mark.action == ACTION_PLACE && chore->leg == pilot->step &&
                        !pilot->flying && pilot_leaving_charge(pilot) == 0;
    pilot->ready_ticks = 0;
}

void chore_take_stock(autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const route_step *chore = pilot_chore(pilot);
    if (!chore) {
        return;
    }
    // A key that is pinned may have been delivered before a respawn.
    int prop = chore->mark.action == ACTION_GRAB ? chore->mark.prop : chore->carrying;
    bool is_done =
        chore->mark.action == ACTION_GRAB
            ? state->grabber.held == prop ||
                  (pilot->lingering && state->race.respawns > 0 && pilot_has_prop(sim, prop))
            : prop == LEVEL_NONE || state->props[prop].body.fixed;
    if (is_done) {
        finish_chore(pilot);
    }
}

// A prop in flight is left until it falls, and until the rider has had all of its jump, since a
// heavy one would cut that short; but not until they collide.
static bool is_time_to_catch(const autopilot *pilot, const pogo_sim *sim, const prop_state *prop) {
    const rider_state *rider = &sim_state_of(sim)->rider;
    v3 offset = v3_sub(prop->body.position, rider_eye(sim));
    double closing = v3_dot(offset, v3_sub(rider->velocity, prop->body.velocity));
    bool gets_away = v3_length(offset) > LAST_REACH && closing < 0;
    bool collides = v3_length(offset) < TOO_CLOSE && closing > 0;
    return !(prop->tags & TAG_THROWN) || collides ||
           (prop->body.velocity.z < 0 && (!pilot->flying || rider->velocity.z <= 0 || gets_away));
}

static bool take(autopilot *pilot, const pogo_sim *sim, const route_step *chore, int *buttons) {
    const sim_state *state = sim_state_of(sim);
    const prop_state *prop = &state->props[chore->mark.prop];
    v3 offset = v3_sub(prop->body.position, rider_eye(sim));
    if (v3_length(offset) > NOTICE || state->grabber.held != LEVEL_NONE) {
        return false;
    }
    pilot_turn_toward(pilot, offset, TURN_TICKS);
    bool is_ready = sim_grab_candidate(sim, pilot->yaw, pilot->pitch) == chore->mark.prop;
    pilot->ready_ticks = is_ready ? pilot->ready_ticks + 1 : 0;
    if (pilot->ready_ticks > pilot->hand_delay && is_time_to_catch(pilot, sim, prop) &&
        !(state->input.buttons & POGO_GRAB)) {
        *buttons |= POGO_GRAB;
    }
    return true;
}

// How far from the mark the held prop would come down if it were let go now.
static double drop_miss(const autopilot *pilot, const pogo_sim *sim, const route_step *chore) {
    const sim_state *state = sim_state_of(sim);
    const sim_tuning *tuning = sim_tuning_of(sim);
    const body_state *body = &state->props[state->grabber.held].body;
    v3 velocity =
        v3_add(state->rider.carried,
               v3_limit(v3_sub(body->velocity, state->rider.carried), tuning->release_speed));
    double height = body->position.z - route_hold_point(pilot->way, chore, state, 0).z + 0.1;
    if (height < 0) {
        return INFINITY;
    }
    double seconds = (velocity.z + sqrt(velocity.z * velocity.z + 2 * tuning->gravity * height)) /
                     tuning->gravity;
    return v3_length(v3_horizontal(v3_sub(v3_add_scaled(body->position, velocity, seconds),
                                          route_hold_point(pilot->way, chore, state, seconds))));
}

static bool set_down(autopilot *pilot, const pogo_sim *sim, const route_step *chore, int *buttons) {
    const sim_state *state = sim_state_of(sim);
    v3 offset = v3_sub(route_hold_point(pilot->way, chore, state, 0), rider_eye(sim));
    double across = v3_length(v3_horizontal(offset));
    if (across > NOTICE) {
        return false;
    }
    // It holds the prop out over the mark, at whatever height that puts it.
    double arm = sim_tuning_of(sim)->hold_distance;
    offset.z = greater(offset.z, -sqrt(greater(arm * arm - across * across, 0)));
    pilot_turn_toward(pilot, offset, TURN_TICKS);
    if (drop_miss(pilot, sim, chore) < DROP_WITHIN && !(state->input.buttons & POGO_GRAB)) {
        *buttons |= POGO_GRAB;
        finish_chore(pilot);
    }
    return true;
}

static bool is_time_to_throw(const autopilot *pilot, const pogo_sim *sim, const route_step *chore) {
    const sim_state *state = sim_state_of(sim);
    if (chore->mark.when == WHEN_LEAVING || pilot->step > chore->leg) {
        return pilot->throw.spare > (state->rider.velocity.z > 0 && pilot->flying ? GOOD_SPARE : 0);
    }
    bool is_there = pilot->landing_tick
                        ? pilot->landing_tick - state->tick <= THROW_LEAD_TICKS
                        : pilot_leaving_charge(pilot) == 0 &&
                              pilot_is_near(pilot, sim, state->rider.position, 2, 2);
    return (is_there || pilot->lingering) && pilot->throw.spare > 0;
}

static bool throw_it(autopilot *pilot, const pogo_sim *sim, const route_step *chore, int *buttons) {
    if (chore->mark.when == WHEN_PASSING && pilot->step == chore->leg &&
        !pilot_is_near(pilot, sim, sim_state_of(sim)->rider.position, NOTICE, INFINITY)) {
        return false;
    }
    v3 aim = pilot_aim_throw(pilot, sim, chore);
    if (pilot->throw.spare < -NOTICE) {
        return false;
    }
    if (pilot_turn_toward(pilot, aim, TURN_TICKS) && !pilot->throw.blocked &&
        is_time_to_throw(pilot, sim, chore)) {
        *buttons |= POGO_THROW;
        finish_chore(pilot);
    }
    return true;
}

bool chore_work(autopilot *pilot, const pogo_sim *sim, int *buttons) {
    const route_step *chore = pilot_chore(pilot);
    if (!chore || (pilot->fetching && pilot->phase == PILOT_HANDLING)) {
        return false;
    }
    if (chore->mark.action == ACTION_GRAB) {
        return take(pilot, sim, chore, buttons);
    }
    if (sim_state_of(sim)->grabber.held == LEVEL_NONE) {
        return false;
    }
    return (chore->mark.action == ACTION_PLACE ? set_down : throw_it)(pilot, sim, chore, buttons);
}
