// Whether a push on a prop goes straight through it into brushes, as on a crate on the floor or in
// the middle of a plank across a gap. The solver's few iterations cannot pass a great force through
// a light body, so such a push is made on the brushes instead.
#include "physics/internal.h"

#define PROBE_DISTANCE 0.01 // m
#define SQUARELY 0.9        // the cosine between the push and a surface that bears it

enum { MAX_SUPPORTS = 48, MAX_BEHIND = 8, MOST_LAYERS = 3 };

typedef struct {
    v3 points[MAX_SUPPORTS];
    int count;
} supports;

// Seen along `normal`, the point is outside if a line through it has every support on one side.
static bool surround(const supports *found, v3 point, v3 normal) {
    for (int i = 0; i < found->count; i++) {
        v3 across = v3_cross(normal, v3_sub(found->points[i], point));
        bool any_beyond = false;
        for (int j = 0; j < found->count; j++) {
            any_beyond |= v3_dot(across, v3_sub(found->points[j], point)) > 1e-9;
        }
        if (!any_beyond) {
            return false;
        }
    }
    return found->count > 0;
}

static manifold probe(physics_world *world, int prop, obstacle thing, v3 normal) {
    const prop_slot *slot = &world->props[prop];
    prop_pose_geom(slot, v3_add_scaled(slot->state->position, normal, -PROBE_DISTANCE));
    rigid_pose before =
        thing.prop == PHYSICS_NONE ? brush_pose_before(world, thing.brush) : POSE_FIXED;
    manifold found = thing.prop == PHYSICS_NONE
                         ? contacts_with_brush(world, prop, thing.brush, &before)
                         : contacts_with_prop(world, prop, thing.prop);
    prop_pose_geom(slot, slot->state->position);
    found.count =
        found.count > 0 && v3_dot(found.points[0].normal, normal) > SQUARELY ? found.count : 0;
    return found;
}

static bool is_backed(physics_world *world, int prop, separation at, int layers, v3 *velocity) {
    obstacle near[MAX_BEHIND];
    manifold behind[MAX_BEHIND];
    int count = 0;
    int found = obstacles_find(world, aabb_grow(world->grid.bounds[prop], PROBE_DISTANCE),
                               HIT_FIRM | HIT_PROPS);
    for (int i = 0; i < found && count < MAX_BEHIND; i++) {
        near[count] = world->found[i];
        if (near[count].prop != prop) {
            behind[count] = probe(world, prop, near[count], at.normal);
            count += behind[count].count > 0;
        }
    }
    supports all = {.count = 0};
    for (int i = 0; i < count; i++) {
        bool firm = near[i].prop == PHYSICS_NONE || world->props[near[i].prop].state->fixed;
        separation middle = {.normal = at.normal};
        for (int k = 0; k < behind[i].count; k++) {
            middle.point =
                v3_add_scaled(middle.point, behind[i].points[k].point, 1.0 / behind[i].count);
        }
        if (firm) {
            *velocity = pose_velocity_at(&behind[i].obstacle, middle.point);
        } else if (layers == 1 || !is_backed(world, near[i].prop, middle, layers - 1, velocity)) {
            continue;
        }
        for (int k = 0; k < behind[i].count && all.count < MAX_SUPPORTS; k++) {
            all.points[all.count++] = behind[i].points[k].point;
        }
    }
    return surround(&all, at.point, at.normal);
}

bool prop_is_backed(physics_world *world, int prop, separation at, v3 *velocity) {
    return is_backed(world, prop, at, MOST_LAYERS, velocity);
}

dBodyID wake_pushed_body(physics_world *world, int brush, int prop, separation at) {
    int jointed = body_of_brush(world, brush);
    if (jointed != PHYSICS_NONE) {
        return machine_wake(world, jointed);
    }
    v3 unused;
    if (prop == PHYSICS_NONE || world->props[prop].state->fixed ||
        prop_is_backed(world, prop, at, &unused)) {
        return NULL;
    }
    physics_wake_prop(world, prop);
    return step_enlist(world, prop);
}
