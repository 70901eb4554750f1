// Reads what moves, breaks, bounces or blows, and completes the joints once their links are known.
#include "level/readers.h"

static bool add_mover(level_loader *loader, const level_entity *entity, const map_entity *source,
                      level_mover mover) {
    pogo_level *level = loader->level;
    int first = level->brush_count;
    if (!has_room(loader, entity, level->mover_count, LEVEL_MAX_MOVERS,
                  "movers, bodies, breakables and phantom brushes") ||
        !add_brushes(loader, source, true, level->mover_count)) {
        return false;
    }
    bool any_solid = mover.kind == MOVER_DRIVEN && first < level->brush_count;
    mover.bounds = AABB_EMPTY;
    for (int i = first; i < level->brush_count; i++) {
        mover.bounds = aabb_union(mover.bounds, level->brushes[i].hull.bounds);
        any_solid |= level->brushes[i].solid;
    }
    if (!any_solid) {
        for (int i = first; i < level->brush_count; i++) {
            level->brushes[i].mover = LEVEL_NONE;
        }
        warn_of_no_brushes(loader, entity);
        return true;
    }
    mover.name = kept(loader, entity, "targetname");
    mover.pivot =
        entity_key(entity, "pivot")->given ? metres(entity, "pivot") : aabb_centre(mover.bounds);
    mover.time = greater(number(entity, "time"), 1.0 / POGO_TICKS_PER_SECOND);
    mover.line = entity->line;
    return LOADER_PUSH(loader, level->movers, level->mover_count, mover);
}

static bool read_axis(level_loader *loader, const level_entity *entity, v3 *axis) {
    const key_value *key = entity_key(entity, "axis");
    *axis = v3_unit_or(key->vector, V3_ZERO);
    return !v3_is_zero(*axis) || error_at(loader->error, loader->level->path, key->line,
                                          "axis needs a direction, such as \"0 1 0\"");
}

bool read_mover(level_loader *loader, const level_entity *entity) {
    level_mover mover = {.wait = number(entity, "wait"),
                         .loop = number(entity, "loop") != 0,
                         .turn = number(entity, "turn"),
                         .spin = number(entity, "spin")};
    bool slides = entity_key(entity, "offset")->given || !mover_can_turn(&mover);
    mover.offset = slides ? metres(entity, "offset") : V3_ZERO;
    return read_axis(loader, entity, &mover.axis) &&
           add_mover(loader, entity, entity->source, mover);
}

bool read_body(level_loader *loader, const level_entity *entity) {
    return add_mover(loader, entity, entity->source,
                     (level_mover){.kind = MOVER_BODY, .mass = number(entity, "mass")});
}

bool read_breakable(level_loader *loader, const level_entity *entity) {
    return add_mover(loader, entity, entity->source,
                     (level_mover){.kind = MOVER_BREAKABLE,
                                   .crumbles = number(entity, "by") == 0,
                                   .delay = number(entity, "delay"),
                                   .comeback = number(entity, "return")});
}

bool read_phantom(level_loader *loader, const level_entity *entity) {
    bool ok = true;
    for (int i = 0; ok && i < entity->source->brush_count; i++) {
        map_entity one = *entity->source;
        one.first_brush += i;
        one.brush_count = 1;
        ok = add_mover(loader, entity, &one, (level_mover){.kind = MOVER_PHANTOM});
    }
    return ok;
}

bool read_surface(level_loader *loader, const level_entity *entity) {
    pogo_level *level = loader->level;
    int first = level->brush_count;
    bool ok = add_brushes(loader, entity->source, true, LEVEL_NONE);
    for (int i = first; i < level->brush_count; i++) {
        level->brushes[i].bounce = number(entity, "bounce");
        level->brushes[i].belt = metres(entity, "belt");
    }
    return ok;
}

bool read_wind(level_loader *loader, const level_entity *entity) {
    pogo_level *level = loader->level;
    level_wind wind = {.push = metres(entity, "push")};
    return has_room(loader, entity, level->wind_count, LEVEL_MAX_WINDS, "winds") &&
           (!take_volume(loader, entity, &wind.volume) ||
            (LOADER_PUSH(loader, level->winds, level->wind_count, wind) &&
             LINK_PARENT(loader, entity, winds, wind_count)));
}

bool read_joint(level_loader *loader, const level_entity *entity) {
    pogo_level *level = loader->level;
    const key_value *limits = entity_key(entity, "limits");
    level_joint joint = {.kind = (level_joint_kind)number(entity, "type"),
                         .origin = metres(entity, "origin"),
                         .end = metres(entity, "end"),
                         .has_end = entity_key(entity, "end")->given,
                         .limited = limits->given,
                         .spring = number(entity, "spring"),
                         .damping = number(entity, "damping"),
                         .line = entity->line};
    v3 range = joint.kind == JOINT_HINGE ? limits->vector : metres_from_units(limits->vector);
    joint.low = range.x;
    joint.high = range.y;
    if (joint.kind == JOINT_HINGE &&
        (joint.low < -LEVEL_MAX_HINGE || joint.high > LEVEL_MAX_HINGE)) {
        return error_at(loader->error, level->path, limits->line,
                        "a hinge's limits must be from -%d to %d degrees", LEVEL_MAX_HINGE,
                        LEVEL_MAX_HINGE);
    }
    if (!entity_key(entity, "body")->given) {
        warn(&loader->log, WARNING_broken_link, entity->line, "",
             "info_joint needs the key 'body', and is left out");
    }
    return has_room(loader, entity, level->joint_count, LEVEL_MAX_JOINTS, "joints") &&
           read_axis(loader, entity, &joint.axis) &&
           LOADER_PUSH(loader, level->joints, level->joint_count, joint) &&
           LOADER_LINK(loader, entity, LINK_TO_MOVERS, level->joints, level->joint_count, body) &&
           LOADER_LINK(loader, entity, LINK_TO_MOVERS, level->joints, level->joint_count, other);
}

// False when it holds nothing.
static bool complete_joint(level_loader *loader, level_joint *joint) {
    if (joint->body == LEVEL_NONE) {
        return false;
    }
    level_mover *body = &loader->level->movers[joint->body];
    if (body->kind != MOVER_BODY || joint->body == joint->other) {
        warn(&loader->log, WARNING_bad_joint, joint->line, "",
             "'%.60s' is %s, so this info_joint is left out", body->name,
             body->kind != MOVER_BODY ? "not a func_body" : "at both ends");
        return false;
    }
    if (joint->kind == JOINT_HINGE && v3_is_zero(body->axis)) {
        body->axis = joint->axis;
    }
    joint->end = joint->has_end ? joint->end : body->pivot;
    double start = joint->kind == JOINT_ROPE ? v3_distance(joint->origin, joint->end) : 0;
    if (joint->limited && joint->kind == JOINT_BALL) {
        warn(&loader->log, WARNING_bad_joint, joint->line, "", "a ball joint has no limits");
    } else if (joint->limited &&
               (start > joint->high + 0.01 || (joint->kind != JOINT_ROPE && start < joint->low))) {
        warn(&loader->log, WARNING_bad_joint, joint->line, "",
             "'%.60s' starts outside these limits", body->name);
    }
    joint->high = joint->kind == JOINT_ROPE && !joint->limited ? start : joint->high;
    return true;
}

void complete_joints(level_loader *loader) {
    pogo_level *level = loader->level;
    int kept_count = 0;
    for (int i = 0; i < level->joint_count; i++) {
        if (complete_joint(loader, &level->joints[i])) {
            level->joints[kept_count++] = level->joints[i];
        }
    }
    level->joint_count = kept_count;
}
