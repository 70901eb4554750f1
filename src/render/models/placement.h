// Where a model's axes lie in its parent's space. Each call works in the placement's own space, so
// a chain of them reads from the root outward.
#ifndef RENDER_MODELS_PLACEMENT_H
#define RENDER_MODELS_PLACEMENT_H

#include "core/pose.h"

typedef struct {
    v3 origin, x, y, z;
} placement;

#define AXIS_X V3(1, 0, 0)
#define AXIS_Y V3(0, 1, 0)
#define IN_PLACE ((placement){{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}})

static inline v3 place_vector(placement at, v3 v) {
    return v3_add_scaled(v3_add_scaled(v3_scale(at.x, v.x), at.y, v.y), at.z, v.z);
}

static inline v3 place_point(placement at, v3 point) {
    return v3_add(at.origin, place_vector(at, point));
}

// Of unit length.
static inline v3 place_direction(placement at, v3 v) {
    v = place_vector(at, v);
    return v3_scale(v, 1 / greater(v3_length(v), 1e-30));
}

// Normals that are placed by this stay square to their surface under uneven scaling.
static inline placement place_for_normals(placement at) {
    return (placement){V3_ZERO, v3_cross(at.y, at.z), v3_cross(at.z, at.x), v3_cross(at.x, at.y)};
}

static inline v3 place_normal(placement at, v3 normal) {
    return place_direction(place_for_normals(at), normal);
}

static inline placement place_move(placement at, v3 by) {
    at.origin = place_point(at, by);
    return at;
}

static inline placement place_at(v3 origin) {
    return place_move(IN_PLACE, origin);
}

static inline placement place_stretch(placement at, v3 by) {
    return (placement){at.origin, v3_scale(at.x, by.x), v3_scale(at.y, by.y), v3_scale(at.z, by.z)};
}

static inline placement place_scale(placement at, double by) {
    return place_stretch(at, V3(by, by, by));
}

static inline placement place_orient(placement at, quat turn) {
    return (placement){at.origin, place_vector(at, quat_rotate(turn, AXIS_X)),
                       place_vector(at, quat_rotate(turn, AXIS_Y)),
                       place_vector(at, quat_rotate(turn, V3_UP))};
}

// Anticlockwise about the unit vector `axis`.
static inline placement place_turn(placement at, v3 axis, double degrees) {
    v3 part = v3_scale(axis, sin_degrees(degrees / 2));
    return place_orient(at, (quat){cos_degrees(degrees / 2), part.x, part.y, part.z});
}

// Tips z over to lie along `direction`, by the shortest turn.
static inline placement place_aim(placement at, v3 direction) {
    v3 half = v3_unit_or(v3_add(v3_unit_or(direction, V3_UP), V3_UP), AXIS_X);
    return place_orient(at, (quat){half.z, -half.y, half.x, 0});
}

// Carries a placement in a mover's own frame to where the mover is.
static inline placement place_on(const rigid_pose *pose, placement at) {
    return (placement){pose_to_world(pose, at.origin), pose_direction_to_world(pose, at.x),
                       pose_direction_to_world(pose, at.y), pose_direction_to_world(pose, at.z)};
}

// The horizontal vector of this length and yaw, raised to `z`.
static inline v3 polar(double radius, double degrees, double z) {
    return V3(radius * cos_degrees(degrees), radius * sin_degrees(degrees), z);
}

#endif
