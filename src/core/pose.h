// Where something that moves is, and how it is moving: the one form for movers, props and whatever
// rides them. Its shape is given in its own frame, which for a brush is where the map put it. A
// zeroed pose is that of the fixed world.
#ifndef CORE_POSE_H
#define CORE_POSE_H

#include "core/quat.h"

typedef struct {
    v3 position, velocity; // of its own frame's origin
    // Counts only if `turns` is set. A turn by nothing would still change the sign of a zero, and
    // so the bits of a run.
    quat orientation;
    v3 spin; // radians a second
    bool turns;
} rigid_pose;

#define POSE_FIXED ((rigid_pose){.turns = false})

static inline rigid_pose pose_at(v3 position) {
    return (rigid_pose){.position = position};
}

static inline quat pose_orientation(const rigid_pose *pose) {
    return pose->turns ? pose->orientation : QUAT_IDENTITY;
}

static inline bool pose_is_still(const rigid_pose *pose) {
    return v3_is_zero(pose->velocity) && v3_is_zero(pose->spin);
}

static inline v3 pose_direction_to_world(const rigid_pose *pose, v3 direction) {
    return pose->turns ? quat_rotate(pose->orientation, direction) : direction;
}

static inline v3 pose_direction_to_local(const rigid_pose *pose, v3 direction) {
    return pose->turns ? quat_rotate(quat_inverse(pose->orientation), direction) : direction;
}

static inline v3 pose_to_world(const rigid_pose *pose, v3 point) {
    return v3_add(pose->position, pose_direction_to_world(pose, point));
}

static inline v3 pose_to_local(const rigid_pose *pose, v3 point) {
    return pose->turns ? pose_direction_to_local(pose, v3_sub(point, pose->position))
                       : v3_add(point, v3_negate(pose->position));
}

static inline plane pose_plane_to_world(const rigid_pose *pose, plane local) {
    v3 normal = pose_direction_to_world(pose, local.normal);
    return (plane){normal, local.distance + v3_dot(normal, pose->position)};
}

// The velocity of the part of it that is at this point of the world.
static inline v3 pose_velocity_at(const rigid_pose *pose, v3 point) {
    return pose->turns ? v3_add(pose->velocity, v3_cross(pose->spin, v3_sub(point, pose->position)))
                       : pose->velocity;
}

// The least box around a box that has been turned about the origin.
aabb aabb_turn(aabb box, quat turn);

// A box in the world around one in its own frame, and the other way round.
static inline aabb pose_bounds(const rigid_pose *pose, aabb local) {
    return aabb_shift(pose->turns ? aabb_turn(local, pose->orientation) : local, pose->position);
}

static inline aabb pose_local_bounds(const rigid_pose *pose, aabb box) {
    box = aabb_shift(box, v3_negate(pose->position));
    return pose->turns ? aabb_turn(box, quat_inverse(pose->orientation)) : box;
}

// The speed of the fastest point of a box in its own frame.
double pose_top_speed(const rigid_pose *pose, aabb local);

// Where it will be if it goes on as it is, for a time in which it turns little. May be negative.
rigid_pose pose_after(const rigid_pose *pose, double seconds);

// The velocity that takes a point to where it will be after that time: the chord of its arc. Riding
// along the tangent instead creeps outward.
v3 pose_chord_velocity(const rigid_pose *pose, v3 point, double seconds);

// Turned by `turn` about the point `pivot` of its own frame, which is moved by `offset`. At rest.
rigid_pose pose_about(v3 pivot, quat turn, v3 offset);

// Sets a pose's velocity and spin, so that the point `pivot` of its own frame goes at `velocity`.
void pose_set_motion(rigid_pose *pose, v3 pivot, v3 velocity, v3 spin);

// Part of the way from one to the other. The point `centre` of its own frame goes in a straight
// line.
rigid_pose pose_blend(const rigid_pose *from, const rigid_pose *to, v3 centre, double t);

#endif
