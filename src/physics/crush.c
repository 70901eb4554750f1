// Whether a thing that is pushed has anywhere to go.
#include "physics/internal.h"

// A surface counts as in the way when it faces at least this squarely against the push.
#define OPPOSED 0.3

#define PROBE_DISTANCE 0.01 // m

#define SAME_WAY 0.99 // the cosine of the angle within which two pushes count as one

#define GRAZING_DEPTH 0.005 // m
#define SAFE_STRIDE 0.05    // m in a step, which the thinnest prop can take
enum { MOST_STRIDES = 64 };

// Hundreds of props jammed into each other could be searched for minutes. After this many looks at
// neighbours with nothing firm found, they are taken to give way.
enum { MAX_LOOKS = 16384 };

// A push that passes from prop to prop, and perhaps on to the rider.
typedef struct {
    v3 direction;
    int pusher;           // a mover, which is never in its own way; or PHYSICS_NONE
    const capsule *rider; // NULL when the rider is the pusher
    double clearance;
    int reached; // props in world->pending, which are marked as visited
    int looks;
} push;

// A pinned key is part of the mover that carries it.
static bool rides_pusher(const physics_world *world, int prop, int pusher) {
    return prop != PHYSICS_NONE && pusher != PHYSICS_NONE && world->props[prop].state->fixed &&
           world->props[prop].state->carrier == pusher;
}

// Whether the rider, moving along `direction`, meets something within `distance`.
static bool rider_is_stopped(physics_world *world, capsule rider, v3 direction, double distance,
                             int pusher) {
    v3 delta = v3_scale(direction, distance);
    aabb start = capsule_bounds(rider);
    int found = obstacles_find_without(
        world, aabb_grow(aabb_union(start, aabb_shift(start, delta)), PHYSICS_SKIN),
        HIT_RIDER_SOLIDS, pusher);
    for (int i = 0; i < found; i++) {
        double fraction = 1;
        separation at;
        if (!rides_pusher(world, world->found[i].prop, pusher) &&
            sweep_obstacle(world, world->found[i], rider, delta, &fraction, &at) &&
            v3_dot(at.normal, direction) < -0.1) {
            return true;
        }
    }
    return false;
}

static double manifold_depth(const manifold *found) {
    double depth = 0;
    for (int i = 0; i < found->count; i++) {
        depth = greater(depth, -found->points[i].distance);
    }
    return depth;
}

static bool opposes(const manifold *found, v3 direction) {
    return found->count > 0 && v3_dot(found->points[0].normal, direction) < -OPPOSED;
}

static void reach(physics_world *world, int prop, push *shove) {
    world->props[prop].visited = true;
    world->pending[shove->reached++] = prop;
}

static void forget_reached(physics_world *world, push *shove) {
    while (shove->reached > 0) {
        world->props[world->pending[--shove->reached]].visited = false;
    }
}

// Looks at what a prop would meet a little way on. Loose props there are added to the search.
static bool meets_something_firm(physics_world *world, int prop, push *shove) {
    const prop_slot *slot = &world->props[prop];
    prop_pose_geom(slot, v3_add_scaled(slot->state->position, shove->direction, PROBE_DISTANCE));
    int found = obstacles_find_without(world, aabb_grow(world->grid.bounds[prop], PROBE_DISTANCE),
                                       HIT_RIDER_SOLIDS | HIT_PASSING_PROPS, shove->pusher);
    bool firm = false;
    for (int i = 0; i < found && !firm; i++) {
        obstacle thing = world->found[i];
        if (rides_pusher(world, thing.prop, shove->pusher) ||
            (thing.prop != PHYSICS_NONE && world->props[thing.prop].visited)) {
            continue;
        }
        shove->looks++;
        manifold contacts =
            thing.prop == PHYSICS_NONE
                ? contacts_with_brush(world, prop, thing.brush, brush_pose(world, thing.brush))
                : contacts_with_prop(world, prop, thing.prop);
        if (!opposes(&contacts, shove->direction)) {
            continue;
        }
        firm = thing.prop == PHYSICS_NONE || world->props[thing.prop].state->fixed;
        if (!firm) {
            reach(world, thing.prop, shove);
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

// What the same push has reached already is known to give way, and is not searched again.
static bool is_trapped(physics_world *world, int prop, v3 direction, push *shove) {
    if (v3_dot(direction, shove->direction) < SAME_WAY) {
        forget_reached(world, shove);
        shove->direction = direction;
    }
    int next = shove->reached;
    if (!world->props[prop].visited) {
        reach(world, prop, shove);
    }
    bool trapped = world->props[prop].state->fixed;
    for (; next < shove->reached && !trapped && shove->looks < MAX_LOOKS; next++) {
        trapped = meets_something_firm(world, world->pending[next], shove) ||
                  squeezes_rider(world, world->pending[next], shove);
    }
    return trapped;
}

bool physics_prop_is_trapped(physics_world *world, int prop, v3 direction) {
    push shove = {.pusher = PHYSICS_NONE};
    bool trapped = is_trapped(world, prop, direction, &shove);
    forget_reached(world, &shove);
    return trapped;
}

static bool crushes_rider(physics_world *world, obstacle part, v3 delta, const push *shove) {
    capsule rider = *shove->rider;
    double distance = v3_length(delta) + shove->clearance;
    v3 backward = v3_scale(v3_unit_or(delta, V3_ZERO), -distance);
    double fraction = 1;
    separation at;
    if (!sweep_obstacle(world, part, rider, backward, &fraction, &at)) {
        return false;
    }
    double pushed = -v3_dot(backward, at.normal) * (1 - fraction);
    return rider_is_stopped(world, rider, at.normal, pushed, shove->pusher);
}

static bool is_pushed(const manifold *found, v3 delta) {
    return found->count > 0 && v3_dot(found->points[0].normal, delta) > 0.1 * v3_length(delta);
}

static bool crushes_prop(physics_world *world, int brush, v3 delta, push *shove) {
    rigid_pose moved = *brush_pose(world, brush);
    moved.position = v3_add(moved.position, delta);
    prop_set near =
        physics_props_near(world, pose_bounds(&moved, world->brushes[brush].hull->bounds));
    for (int i = 0; prop_set_take(&near, &i);) {
        if (rides_pusher(world, i, shove->pusher)) {
            continue;
        }
        manifold contacts = contacts_with_brush(world, i, brush, &moved);
        if (is_pushed(&contacts, delta) && is_trapped(world, i, contacts.points[0].normal, shove)) {
            return true;
        }
    }
    return false;
}

// A key that lies a little way into what is beside it may still slide along that.
static bool key_crushes(physics_world *world, int key, v3 delta, push *shove) {
    const prop_slot *slot = &world->props[key];
    if (!world->props[key].state->passes_rider &&
        crushes_rider(world, (obstacle){PHYSICS_NONE, key}, delta, shove)) {
        return true;
    }
    aabb bounds = aabb_shift(world->grid.bounds[key], delta);
    prop_pose_geom(slot, v3_add(slot->state->position, delta));
    bool crushes = false;
    int found = obstacles_find_without(world, bounds, HIT_BRUSHES, shove->pusher);
    for (int i = 0; i < found && !crushes; i++) {
        int brush = world->found[i].brush;
        manifold contacts = contacts_with_brush(world, key, brush, brush_pose(world, brush));
        crushes =
            is_pushed(&contacts, v3_negate(delta)) && manifold_depth(&contacts) > GRAZING_DEPTH;
    }
    prop_set near = physics_props_near(world, bounds);
    for (int i = 0; !crushes && prop_set_take(&near, &i);) {
        if (!rides_pusher(world, i, shove->pusher)) {
            manifold contacts = contacts_with_prop(world, i, key);
            crushes = is_pushed(&contacts, delta) &&
                      is_trapped(world, i, contacts.points[0].normal, shove);
        }
    }
    prop_pose_geom(slot, slot->state->position);
    return crushes;
}

bool physics_mover_would_crush(physics_world *world, int mover, v3 delta, capsule rider,
                               double clearance) {
    aabb swept = aabb_grow(pose_bounds(&world->movers[mover].pose, world->movers[mover].bounds),
                           v3_length(delta) + clearance + PHYSICS_SKIN);
    prop_set props = physics_props_near(world, swept);
    bool anything_near = aabb_overlaps(swept, capsule_bounds(rider)) || !prop_set_is_empty(&props);
    push shove = {.pusher = mover, .rider = &rider, .clearance = clearance};
    bool crushes = false;
    for (int brush = world->movers[mover].first_brush;
         anything_near && brush != PHYSICS_NONE && !crushes; brush = world->brushes[brush].next) {
        crushes = crushes_rider(world, (obstacle){brush, PHYSICS_NONE}, delta, &shove) ||
                  crushes_prop(world, brush, delta, &shove);
    }
    prop_set keys = world_has(world, RULE_pinned_key_blocks) ? world->awake : (prop_set){0};
    for (int i = 0; !crushes && prop_set_take(&keys, &i);) {
        crushes = rides_pusher(world, i, mover) && key_crushes(world, i, delta, &shove);
    }
    forget_reached(world, &shove);
    return crushes;
}

// How far a brush gets toward a prop in strides that cannot take it through, up to `length`.
static double safe_length(physics_world *world, int brush, int prop, v3 way, double length) {
    double stride = greater(physics_prop_inner_radius(world, prop) / 3, SAFE_STRIDE);
    for (int i = 1; i * stride < length; i++) {
        rigid_pose moved = *brush_pose(world, brush);
        moved.position = v3_add_scaled(moved.position, way, i * stride);
        manifold contacts = contacts_with_brush(world, prop, brush, &moved);
        if (is_pushed(&contacts, way) || i == MOST_STRIDES) {
            return i * stride;
        }
    }
    return length;
}

// The same for a key that the mover carries, and anything at all.
static double safe_length_of_key(physics_world *world, int key, v3 way, double length) {
    double stride = greater(physics_prop_inner_radius(world, key) / 3, SAFE_STRIDE);
    aabb bounds = world->grid.bounds[key];
    int found = obstacles_find_without(
        world, aabb_union(bounds, aabb_shift(bounds, v3_scale(way, length))),
        HIT_RIDER_SOLIDS | HIT_PASSING_PROPS, world->props[key].state->carrier);
    for (int i = 0; i < found; i++) {
        double fraction = 1;
        separation at;
        if (!rides_pusher(world, world->found[i].prop, world->props[key].state->carrier) &&
            sweep_obstacle(world, world->found[i], sphere_at(world->props[key].state->position, 0),
                           v3_scale(way, length), &fraction, &at)) {
            length = lesser(
                length, greater(fraction * length - physics_prop_outer_radius(world, key), stride));
        }
    }
    return length;
}

double physics_mover_safe_share(physics_world *world, int mover, v3 delta, capsule rider) {
    double whole = v3_length(delta);
    if (whole <= SAFE_STRIDE) {
        return 1;
    }
    v3 way = v3_scale(delta, 1 / whole);
    double length = whole;
    for (int brush = world->movers[mover].first_brush; brush != PHYSICS_NONE;
         brush = world->brushes[brush].next) {
        double fraction = 1;
        separation at;
        if (sweep_obstacle(world, (obstacle){brush, PHYSICS_NONE}, rider, v3_negate(delta),
                           &fraction, &at)) {
            length = lesser(length, fraction * whole + rider.radius / 2);
        }
        aabb bounds = pose_bounds(brush_pose(world, brush), world->brushes[brush].hull->bounds);
        prop_set near = physics_props_near(world, aabb_union(bounds, aabb_shift(bounds, delta)));
        for (int i = 0; prop_set_take(&near, &i);) {
            length =
                rides_pusher(world, i, mover) ? length : safe_length(world, brush, i, way, length);
        }
    }
    prop_set keys = world->awake;
    for (int i = 0; prop_set_take(&keys, &i);) {
        length = rides_pusher(world, i, mover) ? safe_length_of_key(world, i, way, length) : length;
    }
    return length / whole;
}
