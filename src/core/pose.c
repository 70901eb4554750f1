#include "core/pose.h"

static v3 magnitudes(v3 v) {
    return V3(fabs(v.x), fabs(v.y), fabs(v.z));
}

aabb aabb_turn(aabb box, quat turn) {
    v3 half = v3_scale(v3_sub(box.max, box.min), 0.5);
    v3 reach = v3_add(v3_add(magnitudes(quat_rotate(turn, V3(half.x, 0, 0))),
                             magnitudes(quat_rotate(turn, V3(0, half.y, 0)))),
                      magnitudes(quat_rotate(turn, V3(0, 0, half.z))));
    v3 centre = quat_rotate(turn, aabb_centre(box));
    return (aabb){v3_sub(centre, reach), v3_add(centre, reach)};
}

double pose_top_speed(const rigid_pose *pose, aabb local) {
    if (!pose->turns) {
        return v3_length(pose->velocity);
    }
    double speed = 0;
    for (int i = 0; i < 8; i++) {
        v3 corner = aabb_corner(local, i);
        speed = greater(speed, v3_length(pose_velocity_at(pose, pose_to_world(pose, corner))));
    }
    return speed;
}

// The origin may lie far from the axis, so it is taken round the arc and not along the tangent.
rigid_pose pose_after(const rigid_pose *pose, double seconds) {
    rigid_pose later = *pose;
    v3 step = v3_scale(pose->velocity, seconds);
    if (pose->turns) {
        v3 half = v3_scale(pose->spin, seconds / 2);
        quat turn = {1, half.x, half.y, half.z};
        turn = quat_blend(turn, turn, 0); // normalises it
        later.orientation = quat_multiply(turn, pose->orientation);
        later.velocity = quat_rotate(turn, pose->velocity);
        step = v3_scale(v3_lerp(pose->velocity, later.velocity, 0.5), seconds);
    }
    later.position = v3_add(pose->position, step);
    return later;
}

v3 pose_chord_velocity(const rigid_pose *pose, v3 point, double seconds) {
    if (!pose->turns) {
        return pose->velocity;
    }
    rigid_pose later = pose_after(pose, seconds);
    return v3_scale(v3_sub(pose_to_world(&later, pose_to_local(pose, point)), point), 1 / seconds);
}

rigid_pose pose_about(v3 pivot, quat turn, v3 offset) {
    return (rigid_pose){.position = v3_sub(v3_add(pivot, offset), quat_rotate(turn, pivot)),
                        .orientation = turn,
                        .turns = true};
}

void pose_set_motion(rigid_pose *pose, v3 pivot, v3 velocity, v3 spin) {
    pose->spin = spin;
    pose->velocity = v3_sub(velocity, v3_cross(spin, pose_direction_to_world(pose, pivot)));
}

rigid_pose pose_blend(const rigid_pose *from, const rigid_pose *to, v3 centre, double t) {
    rigid_pose between = *to;
    between.position = v3_lerp(from->position, to->position, t);
    if (from->turns && to->turns) {
        between.orientation = quat_blend(from->orientation, to->orientation, t);
        between.position =
            v3_sub(v3_lerp(pose_to_world(from, centre), pose_to_world(to, centre), t),
                   quat_rotate(between.orientation, centre));
    }
    return between;
}
