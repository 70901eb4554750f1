// How far a mover may go in one step. Contacts are found only where shapes overlap, so one that
// went farther could bury a prop or the rider so deep that the nearest way out is behind it.
#include "physics/internal.h"

#define ALWAYS_SAFE 0.0125  // m; a quarter of the thinnest prop
#define LONGEST_STRIDE 0.08 // m

enum { MOST_STRIDES = 64 };

typedef struct {
    physics_world *world;
    int mover;
    v3 way; // a unit vector
} advance;

static double stride_for(const physics_world *world, int prop) {
    return lesser(physics_prop_inner_radius(world, prop) / 2, LONGEST_STRIDE);
}

// How far a prop can be sure to get, up to `length`, before it meets something else.
static double room_ahead(const advance *move, int prop, double length) {
    physics_world *world = move->world;
    double core = 0.9 * physics_prop_inner_radius(world, prop);
    double beyond = physics_prop_outer_radius(world, prop) - core;
    v3 delta = v3_scale(move->way, length + beyond);
    capsule shape = sphere_at(world->props[prop].state->position, core);
    aabb start = capsule_bounds(shape);
    int found = obstacles_find_without(world, aabb_union(start, aabb_shift(start, delta)),
                                       HIT_RIDER_SOLIDS | HIT_PASSING_PROPS, move->mover);
    double room = length;
    for (int i = 0; i < found; i++) {
        obstacle thing = world->found[i];
        double fraction = 1;
        separation at;
        if (thing.prop != prop && !prop_rides(world, thing.prop, move->mover) &&
            sweep_obstacle(world, thing, shape, delta, &fraction, &at)) {
            v3 velocity = obstacle_touch(world, thing, at, fraction).velocity;
            room = lesser(room, greater(fraction * (length + beyond) - beyond, 0) +
                                    v3_dot(velocity, move->way) * PHYSICS_STEP);
        }
    }
    return greater(room, 0);
}

// How deep the brush is in a prop that it pushes, once it has gone `length`; negative if in none.
static double depth_after(const advance *move, int brush, int prop, double length) {
    rigid_pose moved = *brush_pose(move->world, brush);
    moved.position = v3_add_scaled(moved.position, move->way, length);
    manifold contacts = contacts_with_brush(move->world, prop, brush, &moved);
    return manifold_is_pushed(&contacts, move->way) ? manifold_depth(&contacts) : -1;
}

static double safe_length(const advance *move, int brush, int prop, double length) {
    double stride = stride_for(move->world, prop);
    double depth = length > stride / 8 ? depth_after(move, brush, prop, 0) : -1;
    if (depth >= 0) { // the prop takes the mover's speed in this very step
        double room = room_ahead(move, prop, lesser(length, MAX_PROP_SPEED * PHYSICS_STEP / 2));
        return lesser(length, room + greater(stride - depth, stride / 8));
    }
    for (int i = 1; i * stride < length; i++) {
        if (i == MOST_STRIDES || depth_after(move, brush, prop, i * stride) >= 0) {
            return i * stride;
        }
    }
    return length;
}

static double safe_length_of_brush(const advance *move, int brush, capsule rider, double length) {
    physics_world *world = move->world;
    v3 delta = v3_scale(move->way, length);
    double fraction = 1;
    separation at;
    if (length > rider.radius / 2 && sweep_obstacle(world, (obstacle){brush, PHYSICS_NONE}, rider,
                                                    v3_negate(delta), &fraction, &at)) {
        length = lesser(length, fraction * length + rider.radius / 2);
    }
    aabb bounds = pose_bounds(brush_pose(world, brush), world->brushes[brush].hull->bounds);
    prop_set near = physics_props_near(world, aabb_union(bounds, aabb_shift(bounds, delta)));
    for (int i = 0; prop_set_take(&near, &i);) {
        length = prop_rides(world, i, move->mover) ? length : safe_length(move, brush, i, length);
    }
    return length;
}

double physics_mover_safe_share(physics_world *world, int mover, v3 delta, capsule rider) {
    double whole = v3_length(delta);
    if (whole <= ALWAYS_SAFE) {
        return 1;
    }
    advance move = {world, mover, v3_scale(delta, 1 / whole)};
    double length = whole;
    for (int brush = world->movers[mover].first_brush; brush != PHYSICS_NONE;
         brush = world->brushes[brush].next) {
        length = safe_length_of_brush(&move, brush, rider, length);
    }
    prop_set awake = world->awake;
    for (int i = 0; prop_set_take(&awake, &i);) {
        if (prop_rides(world, i, mover) && stride_for(world, i) < length) {
            length = lesser(length, stride_for(world, i) + room_ahead(&move, i, length));
        }
    }
    return length / whole;
}
