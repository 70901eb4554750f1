// How far a mover may go in one step. Contacts are found only where shapes overlap, so one that
// went farther could bury a prop or the rider so deep that the nearest way out is behind it.
#include "physics/internal.h"

#define ALWAYS_SAFE 0.0125  // m; a quarter of the thinnest prop
#define LONGEST_STRIDE 0.08 // m

enum { MOST_STRIDES = 64 };

static double stride_for(const physics_world *world, int prop) {
    return lesser(physics_prop_inner_radius(world, prop) / 2, LONGEST_STRIDE);
}

// How far a prop can be sure to get, up to `length`, before it meets something else.
static double room_ahead(physics_world *world, int mover, int prop, v3 way, double length) {
    double core = 0.9 * physics_prop_inner_radius(world, prop);
    double beyond = physics_prop_outer_radius(world, prop) - core;
    v3 delta = v3_scale(way, length + beyond);
    capsule shape = sphere_at(world->props[prop].state->position, core);
    aabb start = capsule_bounds(shape);
    int found = obstacles_find_without(world, aabb_union(start, aabb_shift(start, delta)),
                                       HIT_RIDER_SOLIDS | HIT_PASSING_PROPS, mover);
    double room = length;
    for (int i = 0; i < found; i++) {
        obstacle thing = world->found[i];
        double fraction = 1;
        separation at;
        if (thing.prop != prop && !prop_rides(world, thing.prop, mover) &&
            sweep_obstacle(world, thing, shape, delta, &fraction, &at)) {
            v3 velocity = obstacle_touch(world, thing, at, fraction).velocity;
            room = lesser(room, greater(fraction * (length + beyond) - beyond, 0) +
                                    v3_dot(velocity, way) * world_step(world));
        }
    }
    return greater(room, 0);
}

// How deep the brush is in a prop that it pushes, after a share of its move; negative if in none.
static double depth_after(physics_world *world, const mover_move *move, int brush, int prop,
                          double share) {
    v3 centre = aabb_centre(world->brushes[brush].hull->bounds);
    rigid_pose moved = pose_blend(&move->from, &move->to, centre, share);
    manifold contacts = contacts_with_brush(world, prop, brush, &moved);
    return manifold_is_pushed(&contacts, move_at(move, contacts.points[0].point))
               ? manifold_depth(&contacts)
               : -1;
}

// Each of these lowers `share` if it must.
static double share_for_prop(physics_world *world, const mover_move *move, int brush, int prop,
                             double share) {
    v3 delta = move_near(world, move, (obstacle){brush, PHYSICS_NONE},
                         sphere_at(world->props[prop].state->position, 0));
    double whole = v3_length(delta);
    double length = share * whole;
    double stride = stride_for(world, prop);
    double depth = length > stride / 8 ? depth_after(world, move, brush, prop, 0) : -1;
    if (depth >= 0) { // the prop takes the mover's speed in this very step
        double room = room_ahead(world, move->mover, prop, v3_scale(delta, 1 / whole),
                                 lesser(length, MAX_PROP_SPEED * world_step(world) / 2));
        return lesser(share, (room + greater(stride - depth, stride / 8)) / whole);
    }
    // It first comes up to the prop, or it would wait far from one that is trapped.
    for (int i = 1; i * stride < length; i++) {
        double next = lesser((i + 1) * stride, length);
        if (i == MOST_STRIDES ||
            (i == 1 && depth_after(world, move, brush, prop, stride / whole) >= 0) ||
            depth_after(world, move, brush, prop, next / whole) >= 0) {
            return i * stride / whole;
        }
    }
    return share;
}

static double share_for_brush(physics_world *world, const mover_move *move, int brush,
                              capsule rider, double share) {
    aabb local = world->brushes[brush].hull->bounds;
    aabb swept = aabb_union(pose_bounds(&move->from, local), pose_bounds(&move->to, local));
    obstacle part = {brush, PHYSICS_NONE};
    v3 delta =
        aabb_overlaps(swept, capsule_bounds(rider)) ? move_near(world, move, part, rider) : V3_ZERO;
    double fraction = 1;
    separation at;
    if (share * v3_length(delta) > rider.radius / 2 &&
        sweep_obstacle(world, part, rider, v3_negate(delta), &fraction, &at)) {
        share = lesser(share, fraction + rider.radius / 2 / v3_length(delta));
    }
    prop_set near = physics_props_near(world, swept);
    for (int i = 0; prop_set_take(&near, &i);) {
        share = prop_rides(world, i, move->mover) ? share
                                                  : share_for_prop(world, move, brush, i, share);
    }
    return share;
}

static double share_for_key(physics_world *world, const mover_move *move, int key, double share) {
    v3 delta = move_at(move, world->props[key].state->position);
    double whole = v3_length(delta);
    double stride = stride_for(world, key);
    if (share * whole <= stride) {
        return share;
    }
    return lesser(share, (stride + room_ahead(world, move->mover, key, v3_scale(delta, 1 / whole),
                                              share * whole)) /
                             whole);
}

static bool is_anything_near(const physics_world *world, const mover_move *move, capsule rider) {
    aabb local = aabb_grow(world->movers[move->mover].bounds, PHYSICS_SKIN);
    aabb swept = aabb_union(pose_bounds(&move->from, local), pose_bounds(&move->to, local));
    prop_set near = prop_grid_find(&world->grid, &swept);
    return aabb_overlaps(swept, capsule_bounds(rider)) || !prop_set_is_empty(&near);
}

double physics_mover_safe_share(physics_world *world, int mover, const rigid_pose *to,
                                capsule rider) {
    mover_move move = {mover, world->movers[mover].pose, *to};
    double share = 1;
    if (move_length(world, &move) <= ALWAYS_SAFE) {
        return share;
    }
    bool any_near = is_anything_near(world, &move, rider);
    for (int brush = world->movers[mover].first_brush; any_near && brush != PHYSICS_NONE;
         brush = world->brushes[brush].next) {
        share = share_for_brush(world, &move, brush, rider, share);
    }
    prop_set awake = world->awake;
    for (int i = 0; prop_set_take(&awake, &i);) {
        share = prop_rides(world, i, mover) ? share_for_key(world, &move, i, share) : share;
    }
    return share;
}
