// Whether a thing that is pushed has anywhere to go.
#include "physics/internal.h"

// A surface counts as in the way when it faces at least this squarely against the push.
#define OPPOSED 0.3

#define PROBE_DISTANCE 0.01 // m

// A push that passes from prop to prop, and perhaps on to the rider.
typedef struct {
    v3 direction;
    int pusher;           // a mover, which is never in its own way; or PHYSICS_NONE
    const capsule *rider; // NULL when the rider is the pusher
    double clearance;
} push;

static bool is_pusher(const physics_world *world, obstacle thing, int pusher) {
    if (thing.brush != PHYSICS_NONE) {
        return pusher != PHYSICS_NONE && world->brushes[thing.brush].mover == pusher;
    }
    const prop_slot *prop = &world->props[thing.prop];
    return pusher != PHYSICS_NONE && prop->state->fixed && prop->state->carrier == pusher;
}

// Whether the rider, moving along `direction`, meets something within `distance`.
static bool rider_is_stopped(physics_world *world, capsule rider, v3 direction, double distance,
                             int pusher) {
    v3 delta = v3_scale(direction, distance);
    aabb start = capsule_bounds(rider);
    int found =
        obstacles_find(world, aabb_grow(aabb_union(start, aabb_shift(start, delta)), PHYSICS_SKIN),
                       HIT_RIDER_SOLIDS);
    for (int i = 0; i < found; i++) {
        double fraction = 1;
        separation at;
        if (!is_pusher(world, world->found[i], pusher) &&
            sweep_obstacle(world, world->found[i], rider, delta, &fraction, &at) &&
            v3_dot(at.normal, direction) < -0.1) {
            return true;
        }
    }
    return false;
}

static bool opposes(const manifold *found, v3 direction) {
    return found->count > 0 && v3_dot(found->points[0].normal, direction) < -OPPOSED;
}

// Looks at what a prop would meet a little way on. Loose props there are added to the search.
static bool meets_something_firm(physics_world *world, int prop, const push *shove,
                                 int *pending_count) {
    const prop_slot *slot = &world->props[prop];
    prop_pose_geom(slot, v3_add_scaled(slot->state->position, shove->direction, PROBE_DISTANCE));
    bool firm = false;
    int found = obstacles_find(world, aabb_grow(world->grid.bounds[prop], PROBE_DISTANCE),
                               HIT_RIDER_SOLIDS | HIT_PASSING_PROPS);
    for (int i = 0; i < found && !firm; i++) {
        obstacle thing = world->found[i];
        if (is_pusher(world, thing, shove->pusher) ||
            (thing.prop != PHYSICS_NONE && world->props[thing.prop].visited)) {
            continue;
        }
        manifold contacts =
            thing.prop == PHYSICS_NONE
                ? contacts_with_brush(world, prop, thing.brush, brush_offset(world, thing.brush))
                : contacts_with_prop(world, prop, thing.prop);
        if (!opposes(&contacts, shove->direction)) {
            continue;
        }
        firm = thing.prop == PHYSICS_NONE || world->props[thing.prop].state->fixed;
        if (!firm) {
            world->props[thing.prop].visited = true;
            world->pending[(*pending_count)++] = thing.prop;
        }
    }
    prop_pose_geom(slot, slot->state->position);
    return firm;
}

static bool squeezes_rider(physics_world *world, int prop, const push *shove) {
    if (!shove->rider || world->props[prop].state->passes_rider) {
        return false;
    }
    separation at = obstacle_separation(world, (obstacle){PHYSICS_NONE, prop}, *shove->rider);
    return at.distance < shove->clearance && v3_dot(at.normal, shove->direction) > OPPOSED &&
           rider_is_stopped(world, *shove->rider, at.normal, shove->clearance - at.distance,
                            shove->pusher);
}

static bool is_trapped(physics_world *world, int prop, push shove) {
    bool trapped = world->props[prop].state->fixed;
    int count = 1;
    world->pending[0] = prop;
    world->props[prop].visited = true;
    for (int i = 0; i < count && !trapped; i++) {
        trapped = meets_something_firm(world, world->pending[i], &shove, &count) ||
                  squeezes_rider(world, world->pending[i], &shove);
    }
    for (int i = 0; i < count; i++) {
        world->props[world->pending[i]].visited = false;
    }
    return trapped;
}

bool physics_prop_is_trapped(physics_world *world, int prop, v3 direction) {
    return is_trapped(world, prop, (push){.direction = direction, .pusher = PHYSICS_NONE});
}

static bool crushes_rider(physics_world *world, int brush, v3 delta, capsule rider,
                          double clearance) {
    double distance = v3_length(delta) + clearance;
    v3 backward = v3_scale(v3_unit_or(delta, V3_ZERO), -distance);
    double fraction = 1;
    separation at;
    if (!sweep_obstacle(world, (obstacle){brush, PHYSICS_NONE}, rider, backward, &fraction, &at)) {
        return false;
    }
    double pushed = -v3_dot(backward, at.normal) * (1 - fraction);
    return rider_is_stopped(world, rider, at.normal, pushed, world->brushes[brush].mover);
}

static bool crushes_prop(physics_world *world, int brush, v3 delta, push shove) {
    v3 offset = v3_add(brush_offset(world, brush), delta);
    prop_set near =
        physics_props_near(world, aabb_shift(world->brushes[brush].hull->bounds, offset));
    for (int i = 0; prop_set_take(&near, &i);) {
        if (is_pusher(world, (obstacle){PHYSICS_NONE, i}, shove.pusher)) {
            continue;
        }
        manifold contacts = contacts_with_brush(world, i, brush, offset);
        if (contacts.count == 0 ||
            v3_dot(contacts.points[0].normal, delta) <= 0.1 * v3_length(delta)) {
            continue;
        }
        shove.direction = contacts.points[0].normal;
        if (is_trapped(world, i, shove)) {
            return true;
        }
    }
    return false;
}

bool physics_mover_would_crush(physics_world *world, int mover, v3 delta, capsule rider,
                               double clearance) {
    aabb reach = aabb_grow(aabb_shift(world->movers[mover].bounds, world->movers[mover].offset),
                           v3_length(delta) + clearance + PHYSICS_SKIN);
    prop_set props = physics_props_near(world, reach);
    int any = 0;
    if (!aabb_overlaps(reach, capsule_bounds(rider)) && !prop_set_take(&props, &any)) {
        return false;
    }
    push shove = {.pusher = mover, .rider = &rider, .clearance = clearance};
    for (int brush = world->movers[mover].first_brush; brush != PHYSICS_NONE;
         brush = world->brushes[brush].next) {
        if (crushes_rider(world, brush, delta, rider, clearance) ||
            crushes_prop(world, brush, delta, shove)) {
            return true;
        }
    }
    return false;
}
