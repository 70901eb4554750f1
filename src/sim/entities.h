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

// Degrees that a mover has turned about its axis, or a body about its first hinge.
double mover_angle(const level_mover *design, const mover_state *mover);

// The public struct can never grow, so this one holds the rest.
typedef struct {
    pogo_entity is;
    double angle; // see mover_angle
    double hold;  // seconds for which a plate that has lost its weight will stay on
    bool broken;
} entity_facts;

// `part` is one of ENTITY_KINDS.
// Its `hold` is still in ticks, which sim_entity_facts turns into seconds.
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

// What a person calls it: its part's word, but "body", "breakable" or "phantom" for such a mover.
const char *entity_noun(const pogo_level *level, state_part part, int item);

// What an entity is, and so what can be asked of it, as a set of bits.
enum {
    IS_PROP = 1,
    IS_TRIGGER = 2,
    IS_DRIVEN = 4,
    IS_BODY = 8,
    IS_BREAKABLE = 16,
    IS_PHANTOM = 32,
    HAS_AXIS = 64,   // a turning mover or a hinged body
    HAS_TIMER = 128, // a plate with a `hold`
    IS_MOBILE = IS_PROP | IS_DRIVEN | IS_BODY,
};
int entity_traits(const pogo_level *level, state_part part, int item);

// What `expect` lines and reports can ask of an entity that has any of the traits.
// X(member of pogo_entity, the prefix of its x, y and z, traits).
#define ENTITY_VECTORS(X)       \
    X(position, "", ~0)         \
    X(velocity, "v", IS_MOBILE) \
    X(offset, "offset.", IS_DRIVEN | IS_BODY)

// X(name, member of entity_facts, is a flag, traits)
#define ENTITY_VALUES(X)                            \
    X("grabbed", is.grabbed, true, IS_PROP)         \
    X("pinned", is.pinned, true, IS_PROP)           \
    X("asleep", is.asleep, true, IS_PROP | IS_BODY) \
    X("on", is.on, true, IS_DRIVEN | IS_TRIGGER)    \
    X("angle", angle, false, HAS_AXIS)              \
    X("hold", hold, false, HAS_TIMER)               \
    X("broken", broken, true, IS_BREAKABLE)

#endif
