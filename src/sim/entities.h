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

// Puts every entity where the level has it at tick 0.
void entities_start(const pogo_level *level, sim_state *state);

// `part` is one of ENTITY_KINDS.
pogo_entity entity_read(const pogo_level *level, const sim_state *state, state_part part, int item);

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

// X(member of pogo_entity, kinds)
#define ENTITY_FLAGS(X)  \
    X(grabbed, OF_PROPS) \
    X(pinned, OF_PROPS)  \
    X(asleep, OF_PROPS)  \
    X(on, OF_MOVERS | OF_TRIGGERS)

#endif
