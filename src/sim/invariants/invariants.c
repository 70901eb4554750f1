#include "sim/invariants/invariants.h"

#include "sim/character/movement.h"
#include "sim/fields.h"
#include "sim/invariants/props.h"
#include "sim/query.h"

#define CONTACT_DEPTH 0.1 // m to which contact joints may let a rider sink

#define LONGEST_STUCK 10.0 // s

static bool check_rider(invariant_watch *watch, const pogo_sim *sim, pogo_error *error) {
    const sim_state *state = &sim->state;
    double depth = sim_rider_penetration(sim);
    watch->buried_ticks = depth > CONTACT_DEPTH ? watch->buried_ticks + 1 : 0;
    physics_touch firm; // a jointed body moves after the rider has, so it is held to less
    bool in_firm = movement_of(sim)->swept && depth > 0 &&
                   physics_touches(sim->physics, rider_capsule(sim), 0, HIT_FIRM, &firm, 1) &&
                   firm.at.distance < 0;
    if (in_firm || watch->buried_ticks > ticks_of(sim, LONGEST_BURIAL)) {
        return error_set(error, "rider in a solid: %.2f mm deep", depth * 1000);
    }
    v3 middle = V3(0, 0, (sim->tuning.rider_height - greater(state->rider.compression, 0)) / 2);
    if (passes_through_wall(sim, v3_add(watch->rider, middle),
                            v3_add(state->rider.position, middle))) {
        return error_set(error, "rider through a solid: it moved %.2f m in the tick",
                         v3_distance(watch->rider, state->rider.position));
    }
    // A pogo that is not planted comes down again, wherever it is.
    bool landed = state->coyote.landing_tick == state->tick;
    if (state->rider.planted || landed || !v3_is_zero(sim_wind_on_rider(sim)) ||
        v3_distance(watch->anchor, state->rider.position) > 0.05) {
        watch->anchor = state->rider.position;
        watch->stuck_ticks = 0;
    }
    return ++watch->stuck_ticks < ticks_of(sim, LONGEST_STUCK) ||
           error_set(error, "rider stuck: it has neither moved nor bounced for %d ticks",
                     watch->stuck_ticks);
}

bool invariants_check(invariant_watch *watch, const pogo_sim *sim, pogo_error *error) {
    const sim_state *state = &sim->state;
    if (!state_is_finite(sim->level, state)) {
        return error_set(error, "state not finite: at tick %d", state->tick);
    }
    watch->strict |= rule_holds(sim, RULE_strict_invariants);
    bool continuous = watch->started && watch->respawns == state->race.respawns &&
                      v3_is_zero(v3_sub(watch->fitted_size, state->fitted_size));
    if (!continuous) {
        watch->rider = state->rider.position;
    }
    bool holds = (!(movement_of(sim)->swept || watch->strict) || check_rider(watch, sim, error)) &&
                 invariants_check_props(watch, sim, continuous, error);
    watch->started = true;
    watch->respawns = state->race.respawns;
    watch->rider = state->rider.position;
    watch->fitted_size = state->fitted_size;
    for (int i = 0; i < sim->level->mover_count; i++) {
        watch->movers[i] = state->movers[i].pose;
    }
    return holds;
}
