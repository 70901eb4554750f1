// Blades and swinging bodies come between the eye and the rider again and again. To give way each
// time would pump the view, so they are left to the cutaway unless they are making for the eye.
#include "view/camera/parts.h"

#define BERTH 0.7 // metres by which it must miss the eye

// Its path is tried at this many moments, so many seconds apart.
enum { MOMENTS = 6 };
#define MOMENT 0.1

bool passing_is_machine(const pogo_sim *sim, int mover) {
    if (mover == LEVEL_NONE) {
        return false;
    }
    const level_mover *design = &sim_level(sim)->movers[mover];
    const rigid_pose *pose = mover_pose(sim_state_of(sim), mover);
    return (design->kind == MOVER_BODY || design->spin != 0) && !pose_is_still(pose);
}

static bool is_making_for(const pogo_sim *sim, int mover, v3 point) {
    const rigid_pose *pose = mover_pose(sim_state_of(sim), mover);
    rigid_pose later = *pose;
    for (int i = 0; i < MOMENTS; i++, later = pose_after(&later, MOMENT)) {
        if (sim_distance_to_mover(sim, pose_to_world(pose, pose_to_local(&later, point)), mover) <
            BERTH) {
            return true;
        }
    }
    return false;
}

void passing_overlook(const chase_camera *camera, const pogo_sim *sim, passing_set *set) {
    const pogo_level *level = sim_level(sim);
    const camera_pose *pose = &camera->now;
    v3 open = point_at(pose, boom_in_the_open(camera, pose->pitch));
    aabb around = aabb_grow(aabb_around(pose->chest, open), BOOM_LENGTH);
    set->count = 0;
    for (int i = 0; i < level->mover_count; i++) {
        if (passing_is_machine(sim, i) &&
            aabb_overlaps(around,
                          pose_bounds(mover_pose(sim_state_of(sim), i), level->movers[i].bounds)) &&
            !is_making_for(sim, i, open) && !is_making_for(sim, i, pose->eye)) {
            sim_overlook_mover(sim, i, true);
            set->movers[set->count++] = i;
        }
    }
}

void passing_restore(const pogo_sim *sim, const passing_set *set) {
    for (int i = 0; i < set->count; i++) {
        sim_overlook_mover(sim, set->movers[i], false);
    }
}
