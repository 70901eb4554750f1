// Whether a thing that is pushed has anywhere to go.
#include "physics/internal.h"

// A surface counts as in the way when it faces at least this squarely against the push.
#define OPPOSED 0.3

#define PROBE_DISTANCE 0.01 // m

#define SAME_WAY 0.99 // the cosine of the angle within which two pushes count as one

#define GRAZING_DEPTH 0.005 // m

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
        if (!prop_rides(world, world->found[i].prop, pusher) &&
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
        if (prop_rides(world, thing.prop, shove->pusher) ||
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

double move_length(const physics_world *world, const mover_move *move) {
    aabb box = world->movers[move->mover].bounds;
    double length = 0;
    for (int i = 0; i < (move->to.turns ? 8 : 1); i++) {
        length = greater(length,
                         v3_length(move_at(move, pose_to_world(&move->from, aabb_corner(box, i)))));
    }
    return length;
}

v3 move_near(const physics_world *world, const mover_move *move, obstacle part, capsule shape) {
    return move_at(move, move->to.turns ? obstacle_separation(world, part, shape).point : V3_ZERO);
}

static bool crushes_rider(physics_world *world, obstacle part, const mover_move *move,
                          const push *shove) {
    capsule rider = *shove->rider;
    v3 delta = move_near(world, move, part, rider);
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

static bool crushes_prop(physics_world *world, int brush, const mover_move *move, push *shove) {
    rigid_pose moved = move->to;
    if (!moved.turns) { // which rounds as edition 1 did
        moved.position = v3_add(move->from.position, move_at(move, V3_ZERO));
    }
    prop_set near =
        physics_props_near(world, pose_bounds(&moved, world->brushes[brush].hull->bounds));
    for (int i = 0; prop_set_take(&near, &i);) {
        if (prop_rides(world, i, shove->pusher)) {
            continue;
        }
        manifold contacts = contacts_with_brush(world, i, brush, &moved);
        if (manifold_is_pushed(&contacts, move_at(move, contacts.points[0].point)) &&
            is_trapped(world, i, contacts.points[0].normal, shove)) {
            return true;
        }
    }
    return false;
}

// A key that lies a little way into what is beside it may still slide along that.
static bool key_crushes(physics_world *world, int key, const mover_move *move, push *shove) {
    const prop_slot *slot = &world->props[key];
    v3 delta = move_at(move, slot->state->position);
    if (!world->props[key].state->passes_rider &&
        crushes_rider(world, (obstacle){PHYSICS_NONE, key}, move, shove)) {
        return true;
    }
    aabb bounds = aabb_shift(world->grid.bounds[key], delta);
    prop_pose_geom(slot, v3_add(slot->state->position, delta));
    bool crushes = false;
    int found = obstacles_find_without(world, bounds, HIT_BRUSHES, shove->pusher);
    for (int i = 0; i < found && !crushes; i++) {
        int brush = world->found[i].brush;
        manifold contacts = contacts_with_brush(world, key, brush, brush_pose(world, brush));
        crushes = manifold_is_pushed(&contacts, v3_negate(delta)) &&
                  manifold_depth(&contacts) > GRAZING_DEPTH;
    }
    prop_set near = physics_props_near(world, bounds);
    for (int i = 0; !crushes && prop_set_take(&near, &i);) {
        if (!prop_rides(world, i, shove->pusher)) {
            manifold contacts = contacts_with_prop(world, i, key);
            crushes = manifold_is_pushed(&contacts, delta) &&
                      is_trapped(world, i, contacts.points[0].normal, shove);
        }
    }
    prop_pose_geom(slot, slot->state->position);
    return crushes;
}

bool physics_mover_would_crush(physics_world *world, int mover, const rigid_pose *to, capsule rider,
                               double clearance) {
    const mover_slot *slot = &world->movers[mover];
    mover_move move = {mover, slot->pose, *to};
    aabb swept = aabb_grow(pose_bounds(&slot->pose, slot->bounds),
                           move_length(world, &move) + clearance + PHYSICS_SKIN);
    prop_set props = physics_props_near(world, swept);
    bool anything_near = aabb_overlaps(swept, capsule_bounds(rider)) || !prop_set_is_empty(&props);
    push shove = {.pusher = mover, .rider = &rider, .clearance = clearance};
    bool crushes = false;
    for (int brush = world->movers[mover].first_brush;
         anything_near && brush != PHYSICS_NONE && !crushes; brush = world->brushes[brush].next) {
        crushes = crushes_rider(world, (obstacle){brush, PHYSICS_NONE}, &move, &shove) ||
                  crushes_prop(world, brush, &move, &shove);
    }
    prop_set keys = world_has(world, RULE_pinned_key_blocks) ? world->awake : (prop_set){0};
    for (int i = 0; !crushes && prop_set_take(&keys, &i);) {
        crushes = prop_rides(world, i, mover) && key_crushes(world, i, &move, &shove);
    }
    forget_reached(world, &shove);
    return crushes;
}
