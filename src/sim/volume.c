#include "sim/volume.h"

bool volume_meets_capsule(const level_volume *volume, const rigid_pose *pose, capsule shape) {
    capsule local = capsule_to_local(shape, pose);
    aabb bounds = capsule_bounds(local);
    if (!aabb_overlaps(bounds, volume->bounds)) {
        return false;
    }
    for (int i = 0; i < volume->hull_count; i++) {
        const hull *part = &volume->hulls[i];
        if (aabb_overlaps(bounds, part->bounds) && capsule_to_hull(local, part).distance <= 0) {
            return true;
        }
    }
    return false;
}

bool volume_meets_prop(const pogo_sim *sim, const level_volume *volume, const rigid_pose *pose,
                       int prop) {
    if (!aabb_overlaps(physics_prop_bounds(sim->physics, prop),
                       pose_bounds(pose, volume->bounds))) {
        return false;
    }
    for (int i = 0; i < volume->hull_count; i++) {
        if (physics_prop_depth_in(sim->physics, prop, &volume->hulls[i], pose) >= 0) {
            return true;
        }
    }
    return false;
}
