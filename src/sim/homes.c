#include "sim/homes.h"

#include "sim/volume.h"

#define RING_WIDTH 0.5  // m
#define DROP 0.05       // from its home to the ground
#define STEP_HEIGHT 0.6 // by which the ground there may be higher or lower
#define FIRM_MARGIN 0.2 // of ground around it

enum { RINGS = 12, WAYS = 12 };

static bool find_floor(const pogo_sim *sim, v3 at, double reach, v3 *floor) {
    physics_touch hit;
    if (!physics_ray(sim->physics, v3_add_scaled(at, V3_UP, reach),
                     v3_add_scaled(at, V3_UP, -reach), HIT_STATIC, &hit) ||
        hit.fraction == 0 || hit.at.normal.z < 0.9) {
        return false;
    }
    *floor = hit.at.point;
    return true;
}

static bool is_taken_or_deadly(const pogo_sim *sim, int prop, v3 centre, v3 floor) {
    double radius = physics_prop_outer_radius(sim->physics, prop);
    for (int i = 0; i < sim->level->prop_count; i++) {
        double apart = physics_prop_inner_radius(sim->physics, prop) +
                       physics_prop_inner_radius(sim->physics, i);
        if (i != prop && v3_distance(sim->state.props[i].home, centre) < 1.5 * apart) {
            return true;
        }
    }
    for (int i = 0; i < sim->level->killbox_count; i++) {
        capsule around = sphere_at(centre, radius);
        const level_volume *killbox = &sim->level->killboxes[i].volume;
        // One that lies wholly under the floor cannot reach it.
        if (killbox->bounds.max.z > floor.z && volume_meets_capsule(killbox, &POSE_FIXED, around)) {
            return true;
        }
    }
    return false;
}

static bool try_place(const pogo_sim *sim, int prop, v3 near, v3 spot, v3 *home) {
    const level_prop *design = &sim->level->props[prop];
    quat facing = quat_from_yaw(design->yaw);
    physics_touch wall;
    v3 floor;
    if (physics_ray(sim->physics, v3_add_scaled(near, V3_UP, STEP_HEIGHT),
                    v3_add_scaled(spot, V3_UP, STEP_HEIGHT), HIT_BRUSHES, &wall) ||
        !find_floor(sim, spot, STEP_HEIGHT, &floor)) {
        return false;
    }
    double highest = floor.z;
    for (int i = 0; i < 4; i++) {
        v3 corner = V3((i & 1 ? 1 : -1) * (design->size.x / 2 + FIRM_MARGIN),
                       (i & 2 ? 1 : -1) * (design->size.y / 2 + FIRM_MARGIN), 0);
        v3 ground;
        if (!find_floor(sim, v3_add(floor, quat_rotate(facing, corner)), STEP_HEIGHT, &ground)) {
            return false;
        }
        highest = greater(highest, ground.z);
    }
    v3 centre = V3(floor.x, floor.y, highest + design->size.z / 2 + DROP);
    if (!physics_prop_fits(sim->physics, prop, centre, facing) ||
        is_taken_or_deadly(sim, prop, centre, floor)) {
        return false;
    }
    *home = centre;
    return true;
}

bool homes_find(const pogo_sim *sim, int prop, v3 near, v3 *home) {
    for (int ring = 0; ring <= RINGS; ring++) {
        for (int way = 0; way < (ring ? WAYS : 1); way++) {
            v3 spot = v3_add_scaled(near, direction_from_angles(way * 360.0 / WAYS, 0),
                                    ring * RING_WIDTH);
            if (try_place(sim, prop, near, spot, home)) {
                return true;
            }
        }
    }
    return false;
}
