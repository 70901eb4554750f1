// Finding what is near a shape, and how far away it is, whether brush or prop.
#include "physics/internal.h"

// Asking the tree for a region this much larger lets many queries share one answer.
#define REGION_MARGIN 0.5

static prop_set movers_touching(const physics_world *world, aabb box) {
    prop_set touching = {0};
    for (int i = 0; i < world->mover_count; i++) {
        if (aabb_overlaps(box, world->movers[i].swept)) {
            prop_set_put(&touching, i, true);
        }
    }
    return touching;
}

// Marking what is found, and reading the marks back, gives the level's order whatever the tree's.
static void ask_tree(physics_world *world, aabb region, brush_list *list) {
    int first = world->brush_count;
    int last = 0;
    for (box_search search = box_search_touching(&world->statics, region, NULL);
         box_search_next(&search);) {
        world->marks[search.item / 64] |= UINT64_C(1) << search.item % 64;
        first = search.item < first ? search.item : first;
        last = search.item > last ? search.item : last;
    }
    list->region = region;
    list->count = 0;
    list->movers = movers_touching(world, region);
    for (int word = first / 64; word <= last / 64; word++) {
        for (; world->marks[word]; world->marks[word] &= world->marks[word] - 1) {
            int brush = word * 64 + __builtin_ctzll(world->marks[word]);
            list->brushes[list->count++] =
                (listed_brush){world->brushes[brush].hull->bounds, brush};
        }
    }
}

static const brush_list *statics_covering(physics_world *world, aabb box) {
    if (!aabb_contains(world->nearby[world->latest].region, box)) {
        world->latest = !world->latest;
        if (!aabb_contains(world->nearby[world->latest].region, box)) {
            ask_tree(world, aabb_grow(box, REGION_MARGIN), &world->nearby[world->latest]);
        }
    }
    return &world->nearby[world->latest];
}

// All that touch the box, and perhaps others.
static prop_set movers_near(const physics_world *world, aabb box) {
    const brush_list *latest = &world->nearby[world->latest];
    return aabb_contains(latest->region, box) ? latest->movers : movers_touching(world, box);
}

int obstacles_find(physics_world *world, aabb box, int categories) {
    return obstacles_find_without(world, box, categories, PHYSICS_NONE);
}

int obstacles_find_without(physics_world *world, aabb box, int categories, int left_out) {
    int count = 0;
    if (!v3_is_finite(box.min) || !v3_is_finite(box.max) || !ode_start()) {
        return 0; // the tick's own checks report the cause instead
    }
    if (categories & HIT_STATIC) {
        const brush_list *statics = statics_covering(world, box);
        for (int i = 0; i < statics->count; i++) {
            if (aabb_overlaps(box, statics->brushes[i].bounds)) {
                world->found[count++] = (obstacle){statics->brushes[i].index, PHYSICS_NONE};
            }
        }
    }
    prop_set movers =
        categories & (HIT_MOVERS | HIT_BODIES) ? movers_near(world, box) : (prop_set){0};
    for (int i = 0; prop_set_take(&movers, &i);) {
        const mover_slot *mover = &world->movers[i];
        if (!aabb_overlaps(box, mover->swept) || i == left_out || mover->absent ||
            !(categories & (is_jointed(world, i) ? HIT_BODIES : HIT_MOVERS))) {
            continue;
        }
        aabb local = aabb_grow(pose_local_bounds(&mover->pose, box), mover->stride);
        for (int brush = mover->first_brush; brush != PHYSICS_NONE;
             brush = world->brushes[brush].next) {
            if (aabb_overlaps(local, world->brushes[brush].hull->bounds)) {
                world->found[count++] = (obstacle){brush, PHYSICS_NONE};
            }
        }
    }
    if (!(categories & (HIT_PROPS | HIT_PASSING_PROPS)) || world->prop_count == 0) {
        return count;
    }
    prop_set near = prop_grid_find(&world->grid, &box);
    for (int i = 0; prop_set_take(&near, &i);) {
        if (categories & (world->props[i].state->passes_rider ? HIT_PASSING_PROPS : HIT_PROPS)) {
            world->found[count++] = (obstacle){PHYSICS_NONE, i};
        }
    }
    return count;
}

const rigid_pose *brush_pose(const physics_world *world, int brush) {
    static const rigid_pose fixed;
    int mover = world->brushes[brush].mover;
    return mover == PHYSICS_NONE ? &fixed : &world->movers[mover].pose;
}

rigid_pose brush_pose_before(const physics_world *world, int brush) {
    const rigid_pose *pose = brush_pose(world, brush);
    return body_of_brush(world, brush) == PHYSICS_NONE ? pose_after(pose, -world_step(world))
                                                       : *pose;
}

// NULL for a round prop.
static const hull *hull_of(const physics_world *world, obstacle thing) {
    if (thing.brush != PHYSICS_NONE) {
        return world->brushes[thing.brush].hull;
    }
    const prop_slot *prop = &world->props[thing.prop];
    return prop->made_from.shape == PHYSICS_BOX ? &prop->box : NULL;
}

static rigid_pose pose_of(const physics_world *world, obstacle thing) {
    return thing.brush != PHYSICS_NONE ? *brush_pose(world, thing.brush)
                                       : body_pose(world->props[thing.prop].state);
}

separation obstacle_separation(const physics_world *world, obstacle thing, capsule shape) {
    const hull *solid = hull_of(world, thing);
    if (!solid) {
        return capsule_to_capsule(shape, geom_capsule(world->props[thing.prop].geom));
    }
    rigid_pose pose = pose_of(world, thing);
    return separation_to_world(capsule_to_hull(capsule_to_local(shape, &pose), solid), &pose);
}

physics_touch obstacle_touch(const physics_world *world, obstacle thing, separation at,
                             double fraction) {
    const hull *solid = hull_of(world, thing);
    rigid_pose pose = pose_of(world, thing);
    rigid_pose surface =
        thing.prop == PHYSICS_NONE ? pose : body_surface(world->props[thing.prop].state);
    physics_touch touch = {at,          fraction,
                           at.normal,   pose_chord_velocity(&surface, at.point, world_step(world)),
                           thing.brush, thing.prop};
    if (thing.brush != PHYSICS_NONE && !v3_is_zero(world->brushes[thing.brush].belt)) {
        touch.velocity =
            v3_add(touch.velocity, belt_velocity(&world->brushes[thing.brush], at.normal));
    }
    if (solid) {
        touch.surface_normal = pose_direction_to_world(
            &pose, hull_surface_normal(solid, pose_to_local(&pose, at.point),
                                       pose_direction_to_local(&pose, at.normal),
                                       pose_direction_to_local(&pose, V3_UP)));
    }
    return touch;
}

int physics_touches(physics_world *world, capsule shape, double reach, int categories,
                    physics_touch *touches, int capacity) {
    int found = obstacles_find(world, aabb_grow(capsule_bounds(shape), reach), categories);
    int count = 0;
    for (int i = 0; i < found; i++) {
        if (obstacle_is_out_of_reach(world, world->found[i], shape, V3_ZERO, reach)) {
            continue;
        }
        separation at = obstacle_separation(world, world->found[i], shape);
        if (at.distance > reach ||
            (count == capacity && at.distance >= touches[count - 1].at.distance)) {
            continue;
        }
        int place = count < capacity ? count++ : count - 1;
        for (; place > 0 && touches[place - 1].at.distance > at.distance; place--) {
            touches[place] = touches[place - 1];
        }
        touches[place] = obstacle_touch(world, world->found[i], at, 0);
    }
    return count;
}

bool obstacle_is_out_of_reach(const physics_world *world, obstacle thing, capsule shape, v3 delta,
                              double reach) {
    if (thing.brush == PHYSICS_NONE) {
        return false;
    }
    const hull *solid = world->brushes[thing.brush].hull;
    if (world->brushes[thing.brush].mover != PHYSICS_NONE) {
        const rigid_pose *pose = brush_pose(world, thing.brush);
        shape = capsule_to_local(shape, pose);
        delta = pose_direction_to_local(pose, delta);
    }
    for (int i = 0; i < solid->face_count; i++) {
        plane face = solid->faces[i].plane;
        double lowest = lesser(plane_height(face, shape.a), plane_height(face, shape.b)) +
                        lesser(v3_dot(face.normal, delta), 0);
        if (lowest - shape.radius > reach) {
            return true;
        }
    }
    return false;
}

double physics_distance_to_mover(const physics_world *world, capsule shape, int mover) {
    double distance = INFINITY;
    for (int brush = world->movers[mover].first_brush; brush != PHYSICS_NONE;
         brush = world->brushes[brush].next) {
        distance = lesser(
            distance, obstacle_separation(world, (obstacle){brush, PHYSICS_NONE}, shape).distance);
    }
    return distance;
}
