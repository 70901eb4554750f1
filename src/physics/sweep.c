#include "physics/internal.h"

// A move may eat this far into the skin without a hit. It is what lets a shape glide over the seam
// between two flush brushes, where the distance to the second touches the skin and no more.
#define SLOP 1e-4

bool sweep_obstacle(const physics_world *world, obstacle thing, capsule shape, v3 delta,
                    double *fraction, separation *at) {
    if (obstacle_is_out_of_reach(world, thing, shape, delta, PHYSICS_SKIN - SLOP)) {
        return false;
    }
    // The distance between convex shapes is a convex function of the fraction, so stepping to where
    // its tangent meets the skin never overshoots.
    double t = 0;
    for (int round = 0; t < *fraction; round++) {
        separation here =
            obstacle_separation(world, thing, capsule_shift(shape, v3_scale(delta, t)));
        double gap = here.distance - PHYSICS_SKIN;
        double closing = -v3_dot(here.normal, delta);
        if (closing * (1 - t) <= greater(gap + SLOP, 1e-10)) {
            return false;
        }
        if (gap < 1e-10 || round == 32) {
            *fraction = t;
            *at = here;
            return true;
        }
        t += gap / closing;
    }
    return false;
}

bool physics_sweep(physics_world *world, capsule shape, v3 delta, int categories,
                   physics_touch *hit) {
    return sweep_without(world, shape, delta, categories, PHYSICS_NONE, hit);
}

bool sweep_without(physics_world *world, capsule shape, v3 delta, int categories, int left_out,
                   physics_touch *hit) {
    aabb start = capsule_bounds(shape);
    int found = obstacles_find_without(
        world, aabb_grow(aabb_union(start, aabb_shift(start, delta)), PHYSICS_SKIN), categories,
        left_out);
    double fraction = 1;
    separation at = {0};
    const obstacle *first = NULL;
    for (int i = 0; i < found; i++) {
        if (sweep_obstacle(world, world->found[i], shape, delta, &fraction, &at)) {
            first = &world->found[i];
        }
    }
    if (first) {
        *hit = obstacle_touch(world, *first, at, fraction);
    }
    return first != NULL;
}

bool physics_sweep_grabbable(physics_world *world, capsule shape, v3 delta, int prop,
                             physics_touch *hit) {
    aabb start = capsule_bounds(shape);
    if (!world->props[prop].made_from.grabbable ||
        !aabb_overlaps(aabb_union(start, aabb_shift(start, delta)), world->grid.bounds[prop])) {
        return false;
    }
    obstacle thing = {PHYSICS_NONE, prop};
    separation at = obstacle_separation(world, thing, shape);
    double fraction = at.distance <= 0 ? 0 : 1;
    if (at.distance > 0 && !sweep_obstacle(world, thing, shape, delta, &fraction, &at)) {
        return false;
    }
    *hit = obstacle_touch(world, thing, at, fraction);
    return true;
}

static bool ray_brush(const physics_world *world, int brush, v3 from, v3 to, double *fraction,
                      separation *at) {
    const hull *solid = world->brushes[brush].hull;
    const rigid_pose *pose = brush_pose(world, brush);
    double t = 0;
    int face = 0;
    if (!segment_enters_hull(pose_to_local(pose, from), pose_to_local(pose, to), solid, &t,
                             &face) ||
        t >= *fraction) {
        return false;
    }
    *fraction = t;
    *at = (separation){0, v3_lerp(from, to, t),
                       face < 0 ? v3_unit_or(v3_sub(from, to), V3_UP)
                                : pose_direction_to_world(pose, solid->faces[face].plane.normal)};
    return true;
}

bool physics_ray(physics_world *world, v3 from, v3 to, int categories, physics_touch *hit) {
    int found = obstacles_find(world, aabb_around(from, to), categories);
    double fraction = 1;
    separation at = {0};
    for (int i = 0; i < found; i++) {
        obstacle thing = world->found[i];
        if (thing.brush != PHYSICS_NONE ? ray_brush(world, thing.brush, from, to, &fraction, &at)
                                        : sweep_obstacle(world, thing, sphere_at(from, 0),
                                                         v3_sub(to, from), &fraction, &at)) {
            *hit = obstacle_touch(world, thing, at, fraction);
        }
    }
    return fraction < 1;
}
