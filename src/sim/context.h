// What a simulation is made of. Its parts see this and the bus, and never each other: each keeps
// to its own struct in the state, and to the world that all share, which is the input, the rider
// and the entities.
#ifndef SIM_CONTEXT_H
#define SIM_CONTEXT_H

#include "physics/step.h"
#include "sim/follower.h"
#include "sim/sim.h"

enum { SIM_MAX_LISTENERS = 16 };

_Static_assert((int)LEVEL_MAX_PROPS <= PHYSICS_MAX_PROPS, "the physics world must hold every prop");

struct pogo_sim {
    const pogo_level *level;
    pogo_level *own_level; // the same, if it was read again for this simulation; or NULL
    sim_mode mode;
    sim_tuning tuning;
    double step; // the tuning's
    physics_world *physics;
    event_bus bus;
    struct {
        pogo_event_handler *handler; // NULL for a free place
        void *user;
    } listeners[SIM_MAX_LISTENERS];
    bool has_listeners;
    sim_follower follower;
    step_result stepped; // how the last physics step went
    v3 rider_moved;      // in that step
    v3 kick; // a change of the rider's velocity in mid-air, asked for earlier in this tick
    step_request request; // filled anew in each tick
    // Sets of movers, so that a part's tick passes over the sleeping bodies at no cost.
    prop_set driven, fleeting;
    prop_set signalled; // every one that may be open, or be told to open
    sim_state state;
};

static inline bool rule_holds(const pogo_sim *sim, rule_id rule) {
    return edition_has(sim->level->edition, rule);
}

// The seconds in a tick, and a time in whole ticks.
static inline double step_of(const pogo_sim *sim) {
    return sim->step;
}

static inline int ticks_of(const pogo_sim *sim, double seconds) {
    return tuning_ticks(&sim->tuning, seconds);
}

// The space that the rider takes up with its tip at `tip`.
static inline capsule rider_capsule_at(const pogo_sim *sim, v3 tip) {
    double squashed = greater(sim->state.rider.compression, 0);
    return capsule_standing(tip, sim->tuning.rider_radius, sim->tuning.rider_height - squashed);
}

static inline capsule rider_capsule(const pogo_sim *sim) {
    return rider_capsule_at(sim, sim->state.rider.position);
}

// Times its own mass, for what it holds.
static inline double rider_weight(const pogo_sim *sim) {
    return sim->state.rider.power == POWER_HEAVY ? sim->tuning.heavy_weight : 1;
}

static inline double rider_mass(const pogo_sim *sim) {
    return sim->tuning.rider_mass * rider_weight(sim);
}

// A brush's mover if that is of this kind, or else LEVEL_NONE. It accepts that for the brush.
static inline int mover_of_kind(const pogo_sim *sim, int brush, level_mover_kind kind) {
    int mover = brush_mover(sim->level, brush);
    return mover != LEVEL_NONE && sim->level->movers[mover].kind == kind ? mover : LEVEL_NONE;
}

// What an event about a mover of any kind carries.
static inline entity_event mover_event(const pogo_sim *sim, int index) {
    return (entity_event){index, sim_entity_centre(sim, PART_MOVERS, index)};
}

static inline bool button_is_held(const pogo_sim *sim, int button) {
    return (sim->state.input.buttons & button) != 0;
}

static inline bool button_was_pressed(const pogo_sim *sim, int button) {
    return (sim->state.pressed & button) != 0;
}

static inline double input_yaw(const pogo_input *input) {
    return input->yaw / 100.0;
}

static inline double input_pitch(const pogo_input *input) {
    return input->pitch / 100.0;
}

static inline double deadly_height(const pogo_sim *sim) {
    return sim->level->play_bounds.min.z - sim->tuning.kill_depth;
}

// tick.c: subscribes each part to the bus.
void sim_connect_parts(pogo_sim *sim);

#endif
