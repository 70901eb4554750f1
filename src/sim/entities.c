// Each of ENTITY_KINDS has a `start_`, a `read_` and a `traits_of_` function here.
#include "sim/entities.h"

#include <string.h>

static mover_state start_mover(const level_mover *design) {
    mover_state mover = {
        .absent = design->kind == MOVER_PHANTOM,
    };
    if (mover_can_turn(design)) {
        mover.pivot = design->pivot;
        mover.pose = pose_about(design->pivot, QUAT_IDENTITY, V3_ZERO);
    }
    return mover;
}

static pogo_entity read_riding(const rigid_pose *pose, aabb bounds) {
    v3 centre = pose_to_world(pose, aabb_centre(bounds));
    return (pogo_entity){.position = centre, .velocity = pose_velocity_at(pose, centre)};
}

double mover_angle(const level_mover *design, const mover_state *mover) {
    bool hinged = design->kind == MOVER_BODY && !v3_is_zero(design->axis);
    return hinged ? quat_angle_about(mover->pose.orientation, design->axis) : mover->angle;
}

static const struct {
    const char *noun;
    int trait;
} mover_kinds[] = {[MOVER_DRIVEN] = {"mover", IS_DRIVEN},
                   [MOVER_BODY] = {"body", IS_BODY},
                   [MOVER_BREAKABLE] = {"breakable", IS_BREAKABLE},
                   [MOVER_PHANTOM] = {"phantom", IS_PHANTOM}};

static int traits_of_mover(const level_mover *design) {
    bool has_axis = mover_can_turn(design) && !v3_is_zero(design->axis);
    return mover_kinds[design->kind].trait | (has_axis ? HAS_AXIS : 0);
}

static entity_facts read_mover(const pogo_level *level, const sim_state *state, int item) {
    const mover_state *mover = &state->movers[item];
    pogo_entity entity = read_riding(&mover->pose, level->movers[item].bounds);
    entity.kind = POGO_MOVER;
    entity.offset = mover_offset(mover);
    entity.on = mover->open;
    const level_mover *design = &level->movers[item];
    entity.asleep = design->kind == MOVER_BODY && !mover->rest.awake;
    return (entity_facts){.is = entity,
                          .angle = mover_angle(design, mover),
                          .broken = design->kind == MOVER_BREAKABLE && mover->absent};
}

static int traits_of_trigger(const level_trigger *design) {
    return IS_TRIGGER | (design->hold > 0 ? HAS_TIMER : 0);
}

static trigger_state start_trigger(const level_trigger *design) {
    return (trigger_state){.mover = design->target, .prop = LEVEL_NONE};
}

static entity_facts read_trigger(const pogo_level *level, const sim_state *state, int item) {
    const level_trigger *design = &level->triggers[item];
    pogo_entity entity = read_riding(mover_pose(state, design->parent), design->volume.bounds);
    entity.kind = POGO_TRIGGER;
    entity.on = state->triggers[item].on;
    return (entity_facts){.is = entity, .hold = state->triggers[item].hold_ticks};
}

static int traits_of_prop(const level_prop *design) {
    (void)design;
    return IS_PROP;
}

static prop_state start_prop(const level_prop *design) {
    return (prop_state){.body = {.position = design->position,
                                 .orientation = quat_from_yaw(design->yaw),
                                 .carrier = LEVEL_NONE},
                        .parent = LEVEL_NONE,
                        .home = design->position};
}

static entity_facts read_prop(const pogo_level *level, const sim_state *state, int item) {
    (void)level;
    const prop_state *prop = &state->props[item];
    return (entity_facts){.is = {.kind = POGO_PROP,
                                 .position = prop->body.position,
                                 .velocity = prop->body.velocity,
                                 .grabbed = prop->tags & TAG_GRABBED,
                                 .pinned = prop->body.fixed,
                                 .asleep = prop->body.asleep}};
}

void entities_start(const pogo_level *level, sim_state *state) {
#define X(constant, one, many, most, classes)          \
    for (int i = 0; i < level->one##_count; i++) {     \
        state->many[i] = start_##one(&level->many[i]); \
    }
    ENTITY_KINDS(X)
#undef X
    for (int i = 0; i < level->joint_count; i++) {
        const level_joint *joint = &level->joints[i];
        state->movers[joint->body].rest.awake = true;
        if (joint->other != LEVEL_NONE && level->movers[joint->other].kind == MOVER_BODY) {
            state->movers[joint->other].rest.awake = true;
        }
    }
}

entity_facts entity_read(const pogo_level *level, const sim_state *state, state_part part,
                         int item) {
    switch (part) {
#define X(constant, one, many, most, classes) \
    case PART_##constant:                     \
        return read_##one(level, state, item);
        ENTITY_KINDS(X)
#undef X
    default:
        return (entity_facts){0};
    }
}

const char *entity_noun(const pogo_level *level, state_part part, int item) {
    return part == PART_MOVERS ? mover_kinds[level->movers[item].kind].noun : state_part_word(part);
}

int entity_traits(const pogo_level *level, state_part part, int item) {
    switch (part) {
#define X(constant, one, many, most, classes) \
    case PART_##constant:                     \
        return traits_of_##one(&level->many[item]);
        ENTITY_KINDS(X)
#undef X
    default:
        return 0;
    }
}

int entity_find(const pogo_level *level, state_part part, const char *name, nearest_word *nearest) {
    for (int i = 0; i < state_item_count(level, part); i++) {
        const char *candidate = state_item_name(level, part, i);
        if (candidate[0] && strcmp(candidate, name) == 0) {
            return i;
        }
    }
    for (int i = 0; nearest && i < state_item_count(level, part); i++) {
        if (state_item_name(level, part, i)[0]) {
            text_offer_word(nearest, name, state_item_name(level, part, i));
        }
    }
    return LEVEL_NONE;
}

int entity_find_any(const pogo_level *level, const char *name, state_part *part,
                    nearest_word *nearest) {
    for (int kind = PART_COUNT - 1; kind >= PART_FIRST_ENTITY; kind--) {
        int item = entity_find(level, (state_part)kind, name, nearest);
        if (item != LEVEL_NONE) {
            *part = (state_part)kind;
            return item;
        }
    }
    return LEVEL_NONE;
}

state_part entity_kind_of_event(event_type type) {
    switch (event_topic_of(type)) {
#define X(constant, one, many, most, classes) \
    case TOPIC_##one:                         \
        return PART_##constant;
        ENTITY_KINDS(X)
#undef X
    default:
        return PART_COUNT;
    }
}
