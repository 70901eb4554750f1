#include "sim/world.h"

#include <stdlib.h>

#include "sim/character/movement.h"

static physics_joint joint_for(const level_joint *joint) {
    static const physics_joint_kind kinds[] = {[JOINT_HINGE] = PHYSICS_HINGE,
                                               [JOINT_SLIDER] = PHYSICS_SLIDER,
                                               [JOINT_BALL] = PHYSICS_BALL,
                                               [JOINT_ROPE] = PHYSICS_ROPE};
    double unit = joint->kind == JOINT_HINGE ? RADIANS_PER_DEGREE : 1;
    return (physics_joint){kinds[joint->kind], joint->body,   joint->other,   joint->origin,
                           joint->axis,        joint->end,    joint->limited, joint->low * unit,
                           joint->high * unit, joint->spring, joint->damping};
}

physics_world *world_create(pogo_sim *sim) {
    static const physics_shape shapes[] = {[SHAPE_BOX] = PHYSICS_BOX,
                                           [SHAPE_SPHERE] = PHYSICS_SPHERE,
                                           [SHAPE_CAPSULE] = PHYSICS_CAPSULE};
    const pogo_level *level = sim->level;
    struct {
        physics_prop props[LEVEL_MAX_PROPS];
        physics_body bodies[LEVEL_MAX_MOVERS];
        physics_joint joints[LEVEL_MAX_JOINTS];
        physics_brush brushes[];
    } *parts = malloc(sizeof *parts + (size_t)level->brush_count * sizeof(physics_brush));
    if (!parts) {
        return NULL;
    }
    for (int i = 0; i < level->brush_count; i++) {
        const level_brush *brush = &level->brushes[i];
        parts->brushes[i] =
            (physics_brush){brush->solid ? &brush->hull : NULL, brush->mover, brush->belt};
    }
    for (int i = 0; i < level->prop_count; i++) {
        const level_prop *prop = &level->props[i];
        parts->props[i] = (physics_prop){shapes[prop->shape], prop->size, prop->mass,
                                         prop->grabbable, &sim->state.props[i].body};
    }
    for (int i = 0; i < level->mover_count; i++) {
        parts->bodies[i] = (physics_body){level->movers[i].mass, &sim->state.movers[i].pose,
                                          &sim->state.movers[i].rest};
    }
    for (int i = 0; i < level->joint_count; i++) {
        parts->joints[i] = joint_for(&level->joints[i]);
    }
    const movement_mode *mode = movement_of(sim);
    physics_world *world =
        physics_create(&(physics_scene){.brushes = parts->brushes,
                                        .brush_count = level->brush_count,
                                        .props = parts->props,
                                        .prop_count = level->prop_count,
                                        .bodies = parts->bodies,
                                        .mover_count = level->mover_count,
                                        .joints = parts->joints,
                                        .joint_count = level->joint_count,
                                        .edition = level->edition,
                                        .rider = mode->swept ? NULL : &sim->state.spring.rider,
                                        .foot = mode->has_foot ? &sim->state.spring.foot : NULL});
    free(parts);
    return world;
}

void world_show_mover(pogo_sim *sim, int mover) {
    physics_place_mover(sim->physics, mover, &sim->state.movers[mover].pose,
                        sim->state.movers[mover].absent);
}

void world_show_state(pogo_sim *sim) {
    for (int i = 0; i < sim->level->mover_count; i++) {
        world_show_mover(sim, i);
        prop_set_put(&sim->signalled, i,
                     sim->state.movers[i].open || mover_runs_by_itself(&sim->level->movers[i]));
    }
    for (int i = 0; i < sim->level->prop_count; i++) {
        physics_reload_prop(sim->physics, i);
    }
}
