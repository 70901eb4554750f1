#include <stdlib.h>

#include "physics/internal.h"

#define MAX_SPIN 30 // rad/s

void body_load(dBodyID body, const body_state *state) {
    quat q = state->orientation;
    dBodySetPosition(body, state->position.x, state->position.y, state->position.z);
    dBodySetQuaternion(body, (dQuaternion){q.w, q.x, q.y, q.z}); // ODE renormalises only its copy
    dBodySetLinearVel(body, state->velocity.x, state->velocity.y, state->velocity.z);
    dBodySetAngularVel(body, state->spin.x, state->spin.y, state->spin.z);
}

void body_read(dBodyID body, body_state *state) {
    const dReal *q = dBodyGetQuaternion(body);
    state->position = v3_from_ode(dBodyGetPosition(body));
    state->orientation = (quat){q[0], q[1], q[2], q[3]};
    state->velocity = v3_from_ode(dBodyGetLinearVel(body));
    state->spin = v3_from_ode(dBodyGetAngularVel(body));
}

// False when memory runs out.
static bool add_brushes(physics_world *world, const physics_scene *scene) {
    for (int i = 0; i < scene->mover_count; i++) {
        world->movers[i] = (mover_slot){.bounds = AABB_EMPTY, .first_brush = PHYSICS_NONE};
    }
    bool ok = true;
    // Backward, so that each mover's list ascends.
    for (int i = scene->brush_count - 1; i >= 0 && ok; i--) {
        brush_slot *slot = &world->brushes[i];
        *slot = (brush_slot){scene->brushes[i].hull, scene->brushes[i].mover,
                             scene->brushes[i].belt, PHYSICS_NONE};
        if (slot->hull && slot->mover == PHYSICS_NONE) {
            ok = box_tree_add(&world->statics, slot->hull->bounds, i);
        } else if (slot->hull) {
            mover_slot *mover = &world->movers[slot->mover];
            mover->bounds = aabb_union(mover->bounds, slot->hull->bounds);
            slot->next = mover->first_brush;
            mover->first_brush = i;
        }
    }
    return ok && box_tree_build(&world->statics);
}

static bool add_prop(prop_slot *slot, physics_prop prop) {
    *slot = (prop_slot){.made_from = prop, .state = prop.state};
    v3 size = prop.size;

    if (prop.shape == PHYSICS_BOX) {
        slot->geom = dCreateBox(NULL, size.x, size.y, size.z);
        // A sliver's true inertia is too small for the solver's few iterations to keep still.
        double least = greater(size.x, greater(size.y, size.z)) / 3;
        dMassSetBoxTotal(&slot->mass, prop.mass, greater(size.x, least), greater(size.y, least),
                         greater(size.z, least));
    } else if (prop.shape == PHYSICS_CAPSULE && size.z > size.x) {
        slot->geom = dCreateCapsule(NULL, size.x / 2, size.z - size.x);
        dMassSetCapsuleTotal(&slot->mass, prop.mass, 3, size.x / 2, size.z - size.x);
    } else {
        slot->made_from.shape = PHYSICS_SPHERE;
        slot->geom = dCreateSphere(NULL, size.x / 2);
        dMassSetSphereTotal(&slot->mass, prop.mass, size.x / 2);
    }
    return prop.shape != PHYSICS_BOX ||
           hull_build_box(&slot->box, v3_scale(size, 0.5)) == HULL_BUILT;
}

static void start_ode_world(physics_world *world, const physics_scene *scene) {
    ode_count_worlds(1);
    world->ode = dWorldCreate();
    world->joints = dJointGroupCreate(0);
    world->brush_geom = dCreateGeom(ode_brush_class());
    dWorldSetCFM(world->ode, 1e-8);
    dWorldSetMaxAngularSpeed(world->ode, MAX_SPIN);
    // One sample and no idle time leave a count of steps as auto-disable's only memory.
    dWorldSetAutoDisableAverageSamplesCount(world->ode, 1);
    dWorldSetAutoDisableTime(world->ode, 0);

    world->rider = dBodyCreate(world->ode);
    world->foot = scene->foot ? dBodyCreate(world->ode) : NULL;
    world->rider_geom = dCreateCapsule(NULL, 1, 1);
    if (!scene->rider) {
        dGeomSetBody(world->rider_geom, world->rider);
        dBodySetKinematic(world->rider);
        dBodySetGravityMode(world->rider, 0);
        world->plain_steps = driven_rider_steps_plainly(world);
    }
}

// One more than asked for, since calloc may answer a request for nothing with NULL.
static void *reserve(int count, size_t size, bool *ok) {
    void *items = calloc((size_t)count + 1, size);
    *ok = *ok && items;
    return items;
}

physics_world *physics_create(const physics_scene *scene) {
    physics_world *world = ode_start() ? calloc(1, sizeof *world) : NULL;
    if (!world) {
        return NULL;
    }
    start_ode_world(world, scene);
    bool ok = true;
    world->brushes = reserve(scene->brush_count, sizeof *world->brushes, &ok);
    world->movers = reserve(scene->mover_count, sizeof *world->movers, &ok);
    world->props = reserve(scene->prop_count, sizeof *world->props, &ok);
    world->marks = reserve(scene->brush_count / 64, sizeof *world->marks, &ok);
    world->found = reserve(scene->brush_count + scene->prop_count, sizeof *world->found, &ok);
    world->stepping = reserve(scene->prop_count, sizeof *world->stepping, &ok);
    world->pending = reserve(scene->prop_count, sizeof *world->pending, &ok);
    for (int i = 0; i < 2; i++) {
        world->nearby[i] =
            (brush_list){.region = AABB_EMPTY,
                         .brushes = reserve(scene->brush_count, sizeof(listed_brush), &ok)};
    }
    world->edition = scene->edition;
    world->rider_state = scene->rider;
    world->foot_state = scene->foot;
    if (ok) {
        world->brush_count = scene->brush_count;
        world->mover_count = scene->mover_count;
        ok = add_brushes(world, scene) && machines_create(world, scene);
    }
    for (int i = 0; ok && i < scene->prop_count; i++) {
        ok = add_prop(&world->props[world->prop_count++], scene->props[i]);
    }
    if (!ok) {
        physics_free(world);
        return NULL;
    }
    return world;
}

void physics_free(physics_world *world) {
    if (!world) {
        return;
    }
    for (int i = 0; i < world->prop_count; i++) {
        dGeomDestroy(world->props[i].geom);
        hull_free(&world->props[i].box);
    }
    box_tree_free(&world->statics);
    dGeomDestroy(world->rider_geom);
    dGeomDestroy(world->brush_geom);
    dJointGroupDestroy(world->joints);
    dWorldDestroy(world->ode);
    ode_count_worlds(-1);
    void *arrays[] = {world->links,
                      world->made_joints,
                      world->brushes,
                      world->movers,
                      world->props,
                      world->marks,
                      world->found,
                      world->stepping,
                      world->pending,
                      world->nearby[0].brushes,
                      world->nearby[1].brushes};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) {
        free(arrays[i]);
    }
    free(world);
}

void physics_configure(physics_world *world, physics_settings settings) {
    world->settings = settings;
    dWorldSetGravity(world->ode, 0, 0, -settings.gravity);
    if (world->rider_state) {
        dynamic_rider_build(world);
    } else {
        dGeomCapsuleSetParams(world->rider_geom, settings.rider_radius,
                              settings.rider_height - 2 * settings.rider_radius);
        dGeomSetOffsetPosition(world->rider_geom, 0, 0, settings.rider_height / 2); // from the tip
    }
}

void physics_place_mover(physics_world *world, int mover, const rigid_pose *pose, bool absent) {
    mover_slot *slot = &world->movers[mover];
    slot->absent = absent;
    slot->pose = *pose;
    slot->stride = pose_top_speed(pose, slot->bounds) * world_step(world);
    slot->swept = aabb_grow(pose_bounds(pose, slot->bounds), slot->stride + 1e-6);
    for (int i = 0; i < 2; i++) {
        if (aabb_overlaps(slot->swept, world->nearby[i].region)) {
            prop_set_put(&world->nearby[i].movers, mover, true);
        }
    }
    prop_set_put(&world->moving_movers, mover, slot->stride > 0);
    prop_set_put(&world->awake_bodies, mover, slot->jointed.mass > 0 && slot->jointed.rest->awake);
}

void physics_wake_on_mover(physics_world *world, int mover) {
    wake_props_near(world, world->movers[mover].swept, 0);
}

void physics_blow_prop(physics_world *world, int prop, v3 acceleration) {
    prop_slot *slot = &world->props[prop];
    slot->wind = slot->state->asleep ? V3_ZERO : v3_add(slot->wind, acceleration);
}

void geom_place(dGeomID geom, v3 position, quat q) {
    dGeomSetPosition(geom, position.x, position.y, position.z);
    dGeomSetQuaternion(geom, (dQuaternion){q.w, q.x, q.y, q.z});
}

aabb geom_bounds(dGeomID geom) {
    dReal limits[6];
    dGeomGetAABB(geom, limits);
    return (aabb){V3(limits[0], limits[2], limits[4]), V3(limits[1], limits[3], limits[5])};
}

void prop_pose_geom(const prop_slot *slot, v3 position) {
    geom_place(slot->geom, position, slot->state->orientation);
}

void physics_reload_prop(physics_world *world, int prop) {
    prop_slot *slot = &world->props[prop];
    prop_pose_geom(slot, slot->state->position);
    slot->came_from = slot->state->position;
    prop_grid_place(&world->grid, prop, geom_bounds(slot->geom));
    prop_set_put(&world->awake, prop, !slot->state->asleep);
    prop_set_put(&world->passing, prop, slot->state->passes_rider);
}

void physics_wake_prop(physics_world *world, int prop) {
    world->props[prop].state->asleep = false;
    world->props[prop].state->idle_steps = 0;
    world->props[prop].state->settled_steps = 0;
    prop_set_put(&world->awake, prop, true);
}

void wake_props_near(physics_world *world, aabb box, double margin) {
    prop_set near = physics_props_near(world, aabb_grow(box, 0.01 + margin));
    for (int i = 0; prop_set_take(&near, &i);) {
        if (!world->props[i].state->fixed) {
            physics_wake_prop(world, i);
        }
    }
}

void physics_wake_neighbours(physics_world *world, int prop) {
    wake_props_near(world, world->grid.bounds[prop], 0);
    machines_wake_near(world, world->grid.bounds[prop]);
}

double physics_prop_inner_radius(const physics_world *world, int prop) {
    const physics_prop *made = &world->props[prop].made_from;
    return (made->shape == PHYSICS_BOX ? lesser(made->size.x, lesser(made->size.y, made->size.z))
                                       : made->size.x) /
           2;
}

double physics_prop_outer_radius(const physics_world *world, int prop) {
    const physics_prop *made = &world->props[prop].made_from;
    if (made->shape == PHYSICS_BOX) {
        return v3_length(made->size) / 2;
    }
    return (made->shape == PHYSICS_CAPSULE ? made->size.z : made->size.x) / 2;
}

aabb physics_prop_bounds(const physics_world *world, int prop) {
    return world->grid.bounds[prop];
}

v3 physics_prop_came_from(const physics_world *world, int prop) {
    return world->props[prop].came_from;
}

prop_set physics_awake_props(const physics_world *world) {
    return world->awake;
}

prop_set physics_props_near(const physics_world *world, aabb box) {
    return prop_grid_find(&world->grid, &box);
}

physics_trace *physics_trace_of(physics_world *world) {
    return &world->trace;
}
