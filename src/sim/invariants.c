#include "sim/invariants.h"

#include "sim/character/movement.h"
#include "sim/fields.h"
#include "sim/query.h"

enum { STUCK_TICKS = 10 * POGO_TICKS_PER_SECOND };

static bool passes_through_wall(const pogo_sim *sim, v3 from, v3 to) {
    physics_touch hit;
    return physics_ray(sim->physics, from, to, HIT_STATIC, &hit);
}

static bool check_rider(invariant_watch *watch, const pogo_sim *sim, pogo_error *error) {
    const sim_state *state = &sim->state;
    double depth = sim_rider_penetration(sim);
    if (depth > 0) {
        return error_set(error, "rider in a solid: %.2f mm deep", depth * 1000);
    }
    v3 middle = V3(0, 0, sim->tuning.rider_height / 2);
    if (passes_through_wall(sim, v3_add(watch->rider, middle),
                            v3_add(state->rider.position, middle))) {
        return error_set(error, "rider through a solid: it moved %.2f m in the tick",
                         v3_distance(watch->rider, state->rider.position));
    }
    // A pogo that is not planted comes down again, wherever it is.
    bool landed = state->coyote.landing_tick == state->tick;
    if (state->rider.planted || landed ||
        v3_distance(watch->anchor, state->rider.position) > 0.05) {
        watch->anchor = state->rider.position;
        watch->stuck_ticks = 0;
    }
    return ++watch->stuck_ticks < STUCK_TICKS ||
           error_set(error, "rider stuck: it has neither moved nor bounced for %d ticks",
                     STUCK_TICKS);
}

// The held prop is the only one that the player can move at will, so it alone could be a ladder.
static bool check_held_prop(const pogo_sim *sim, pogo_error *error) {
    const sim_state *state = &sim->state;
    int held = state->grabber.held;
    bool stood_on = (state->rider.planted && state->rider.ground_prop == held) ||
                    (state->coyote.landing_tick == state->tick &&
                     !(state->input.buttons & POGO_GRAB) && state->detector.landing.prop == held);
    return held == LEVEL_NONE || (state->props[held].body.passes_rider && !stood_on) ||
           error_set(error, "held prop lifts the rider: prop %d '%s'", held,
                     sim->level->props[held].name);
}

static bool check_prop(const invariant_watch *watch, const pogo_sim *sim, int index,
                       pogo_error *error) {
    const prop_state *prop = &sim->state.props[index];
    const char *name = sim->level->props[index].name;
    v3 position = prop->body.position;
    if (prop->body.fixed || prop->body.asleep || v3_distance(position, prop->home) < 0.01) {
        return true;
    }
    if (position.z < deadly_height(sim)) {
        return error_set(error, "prop lost: prop %d '%s' is below the level", index, name);
    }
    bool began_in_wall = sim_clearance(sim, watch->props[index], 0) < 0;
    return began_in_wall || !passes_through_wall(sim, watch->props[index], position) ||
           error_set(error, "prop through a wall: prop %d '%s'", index, name);
}

bool invariants_check(invariant_watch *watch, const pogo_sim *sim, pogo_error *error) {
    const sim_state *state = &sim->state;
    if (!state_is_finite(sim->level, state)) {
        return error_set(error, "state not finite: at tick %d", state->tick);
    }
    bool continuous = watch->started && watch->respawns == state->race.respawns;
    if (!continuous) {
        watch->rider = state->rider.position;
    }
    bool holds =
        (!movement_of(sim)->swept || check_rider(watch, sim, error)) && check_held_prop(sim, error);
    for (int i = 0; i < sim->level->prop_count; i++) {
        holds = holds && (!continuous || check_prop(watch, sim, i, error));
        watch->props[i] = state->props[i].body.position;
    }
    watch->started = true;
    watch->respawns = state->race.respawns;
    watch->rider = state->rider.position;
    return holds;
}
