// How one prop stands to brushes, shapes and other props.
#include "physics/internal.h"

#define RESTING_GAP 0.01  // m
#define LEAST_SUPPORT 0.5 // the upward part of a normal that bears weight

static double geom_depth_in(dGeomID geom, const hull *solid, const rigid_pose *pose) {
    separation contacts[MAX_CONTACTS];
    int count = geom_to_hull(geom, solid, pose, contacts);
    double depth = -1;
    for (int i = 0; i < count; i++) {
        depth = greater(depth, -contacts[i].distance);
    }
    return depth;
}

double physics_prop_depth_in(const physics_world *world, int prop, const hull *solid,
                             const rigid_pose *pose) {
    return aabb_overlaps(world->grid.bounds[prop], pose_bounds(pose, solid->bounds))
               ? geom_depth_in(world->props[prop].geom, solid, pose)
               : -1;
}

static double depth_in_brushes(physics_world *world, dGeomID geom) {
    double depth = 0;
    int found = obstacles_find(world, geom_bounds(geom), HIT_BRUSHES);
    for (int i = 0; i < found; i++) {
        int brush = world->found[i].brush;
        depth = greater(depth,
                        geom_depth_in(geom, world->brushes[brush].hull, brush_pose(world, brush)));
    }
    return depth;
}

double physics_prop_penetration(physics_world *world, int prop) {
    return depth_in_brushes(world, world->props[prop].geom);
}

bool physics_prop_fits(physics_world *world, int prop, v3 position, quat orientation) {
    const prop_slot *slot = &world->props[prop];
    geom_place(slot->geom, position, orientation);
    double depth = depth_in_brushes(world, slot->geom);
    prop_pose_geom(slot, slot->state->position);
    return depth == 0;
}

separation physics_prop_separation(const physics_world *world, int prop, capsule shape) {
    return obstacle_separation(world, (obstacle){PHYSICS_NONE, prop}, shape);
}

double physics_prop_depth_in_mover(const physics_world *world, int prop, int mover, v3 shift) {
    rigid_pose pose = world->movers[mover].pose;
    pose.position = v3_sub(pose.position, shift);
    double depth = -1;
    for (int brush = world->movers[mover].first_brush; brush != PHYSICS_NONE;
         brush = world->brushes[brush].next) {
        depth =
            greater(depth, physics_prop_depth_in(world, prop, world->brushes[brush].hull, &pose));
    }
    return depth;
}

prop_set physics_props_resting_on(physics_world *world, int prop) {
    const prop_slot *slot = &world->props[prop];
    prop_set near = physics_props_near(world, aabb_grow(world->grid.bounds[prop], RESTING_GAP));
    prop_set_put(&near, prop, false);
    prop_set resting = {0};
    prop_pose_geom(slot, v3_add_scaled(slot->state->position, V3_UP, RESTING_GAP));
    for (int other = 0; prop_set_take(&near, &other);) {
        manifold found = contacts_with_prop(world, other, prop);
        prop_set_put(&resting, other, found.count > 0 && found.points[0].normal.z > LEAST_SUPPORT);
    }
    prop_pose_geom(slot, slot->state->position);
    return resting;
}
