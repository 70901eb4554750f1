// Unit quaternions for orientations, in ODE's order: w first.
#ifndef CORE_QUAT_H
#define CORE_QUAT_H

#include "core/angle.h"

typedef struct {
    double w, x, y, z;
} quat;

#define QUAT_IDENTITY ((quat){1, 0, 0, 0})

static inline quat quat_from_yaw(double degrees) {
    return (quat){cos_degrees(degrees / 2), 0, 0, sin_degrees(degrees / 2)};
}

// Anticlockwise about a unit axis.
static inline quat quat_about(v3 axis, double degrees) {
    v3 part = v3_scale(axis, sin_degrees(degrees / 2));
    return (quat){cos_degrees(degrees / 2), part.x, part.y, part.z};
}

// How far a turn goes about a unit axis, -180 to 180 degrees.
static inline double quat_angle_about(quat q, v3 axis) {
    return wrap_degrees(2 * atan2_degrees(v3_dot(V3(q.x, q.y, q.z), axis), q.w));
}

static inline quat quat_inverse(quat q) {
    return (quat){q.w, -q.x, -q.y, -q.z};
}

// The turn `b` followed by the turn `a`.
static inline quat quat_multiply(quat a, quat b) {
    return (quat){a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
                  a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                  a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                  a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w};
}

static inline v3 quat_rotate(quat q, v3 v) {
    v3 axis = V3(q.x, q.y, q.z);
    v3 twice = v3_scale(v3_cross(axis, v), 2);
    return v3_add(v3_add_scaled(v, twice, q.w), v3_cross(axis, twice));
}

// The axis of the shortest turn from one orientation to another, of length 2 sin(angle / 2): the
// angle in radians while that is small.
static inline v3 quat_turn_between(quat from, quat to) {
    quat turn = quat_multiply(to, quat_inverse(from));
    return v3_scale(V3(turn.x, turn.y, turn.z), turn.w < 0 ? -2 : 2);
}

// Blends along the shorter way round.
static inline quat quat_blend(quat from, quat to, double t) {
    double sign = from.w * to.w + from.x * to.x + from.y * to.y + from.z * to.z < 0 ? -1 : 1;
    quat q = {lerp(from.w, sign * to.w, t), lerp(from.x, sign * to.x, t),
              lerp(from.y, sign * to.y, t), lerp(from.z, sign * to.z, t)};
    double length = sqrt(q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z);
    return (quat){q.w / length, q.x / length, q.y / length, q.z / length};
}

#endif
