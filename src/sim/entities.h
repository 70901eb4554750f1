// Where each kind of entity is, and what can be read of it. These take a level and a state, so they
// serve the simulation's parts and those who watch it alike.
#ifndef SIM_ENTITIES_H
#define SIM_ENTITIES_H

#include "core/text.h"
#include "sim/fields.h"

// The fixed world's for LEVEL_NONE.
static inline const rigid_pose *mover_pose(const sim_state *state, int mover) {
    static const rigid_pose fixed;
    return mover == LEVEL_NONE ? &fixed : &state->movers[mover].pose;
}

// How far a mover's pivot has gone.
static inline v3 mover_offset(const mover_state *mover) {
    return mover->pose.turns ? v3_sub(pose_to_world(&mover->pose, mover->pivot), mover->pivot)
                             : mover->pose.position;
}

static inline v3 carrot_position(const pogo_level *level, const sim_state *state, int carrot) {
    const level_carrot *design = &level->carrots[carrot];
    return design->parent == LEVEL_NONE
               ? design->position
               : pose_to_world(mover_pose(state, design->parent), design->position);
}

// Puts every entity where the level has it at tick 0.
void entities_start(const pogo_level *level, sim_state *state);

// The public struct can never grow, so this one holds the rest.
typedef struct {
    pogo_entity is;
    double angle; // degrees that a mover has turned about its axis, or a body about its first hinge
    bool broken;
} entity_facts;

// `part` is one of ENTITY_KINDS.
entity_facts entity_read(const pogo_level *level, const sim_state *state, state_part part,
                         int item);

// The entity of one kind with this targetname, or LEVEL_NONE. Then the others' names are offered to
// `nearest`, unless that is NULL.
int entity_find(const pogo_level *level, state_part part, const char *name, nearest_word *nearest);

// The same among all kinds. `part` is set if one is found.
int entity_find_any(const pogo_level *level, const char *name, state_part *part,
                    nearest_word *nearest);

// The kind that an event is about; PART_COUNT when it is about none of them.
state_part entity_kind_of_event(event_type type);

// What `expect` lines and reports can ask of an entity, with the kinds that have it as a set of
// bits.
enum {
#define X(constant, one, many, most, classes) OF_##constant = 1 << PART_##constant,
    ENTITY_KINDS(X)
#undef X
};

// X(member of pogo_entity, the prefix of its x, y and z, kinds).
#define ENTITY_VECTORS(X)                  \
    X(position, "", ~0)                    \
    X(velocity, "v", OF_PROPS | OF_MOVERS) \
    X(offset, "offset.", OF_MOVERS)

// X(name, member of entity_facts, is a flag, kinds)
#define ENTITY_VALUES(X)                               \
    X("grabbed", is.grabbed, true, OF_PROPS)           \
    X("pinned", is.pinned, true, OF_PROPS)             \
    X("asleep", is.asleep, true, OF_PROPS | OF_MOVERS) \
    X("on", is.on, true, OF_MOVERS | OF_TRIGGERS)      \
    X("angle", angle, false, OF_MOVERS)                \
    X("broken", broken, true, OF_MOVERS)

#endif
