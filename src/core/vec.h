// Double-precision vectors, planes and boxes. Only +, -, *, / and sqrt, which round the same way on
// every machine.
#ifndef CORE_VEC_H
#define CORE_VEC_H

#include <math.h>
#include <stdbool.h>

#include <pogo/types.h>

typedef pogo_vec3 v3;

#define V3(x, y, z) ((v3){(x), (y), (z)})
#define V3_ZERO V3(0, 0, 0)
#define V3_UP V3(0, 0, 1)

static inline double lesser(double a, double b) {
    return a < b ? a : b;
}
static inline double greater(double a, double b) {
    return a > b ? a : b;
}
static inline double clamp(double value, double low, double high) {
    return lesser(greater(value, low), high);
}
static inline double lerp(double from, double to, double t) {
    return from + (to - from) * t;
}

static inline v3 v3_add(v3 a, v3 b) {
    return V3(a.x + b.x, a.y + b.y, a.z + b.z);
}
static inline v3 v3_sub(v3 a, v3 b) {
    return V3(a.x - b.x, a.y - b.y, a.z - b.z);
}
// The same, but adding nothing leaves the sign of a zero alone, and with it the bits of a run.
static inline v3 v3_add_any(v3 a, v3 b) {
    return b.x == 0 && b.y == 0 && b.z == 0 ? a : v3_add(a, b);
}

static inline v3 v3_scale(v3 a, double s) {
    return V3(a.x * s, a.y * s, a.z * s);
}
static inline v3 v3_negate(v3 a) {
    return v3_sub(V3_ZERO, a);
}

// a + b * s
static inline v3 v3_add_scaled(v3 a, v3 b, double s) {
    return v3_add(a, v3_scale(b, s));
}
static inline v3 v3_lerp(v3 from, v3 to, double t) {
    return v3_add_scaled(from, v3_sub(to, from), t);
}
static inline double v3_dot(v3 a, v3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline v3 v3_cross(v3 a, v3 b) {
    return V3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
static inline double v3_length(v3 a) {
    return sqrt(v3_dot(a, a));
}
static inline double v3_distance(v3 a, v3 b) {
    return v3_length(v3_sub(a, b));
}
static inline v3 v3_horizontal(v3 a) {
    return V3(a.x, a.y, 0);
}
static inline v3 v3_min(v3 a, v3 b) {
    return V3(lesser(a.x, b.x), lesser(a.y, b.y), lesser(a.z, b.z));
}
static inline v3 v3_max(v3 a, v3 b) {
    return V3(greater(a.x, b.x), greater(a.y, b.y), greater(a.z, b.z));
}
static inline bool v3_is_zero(v3 a) {
    return a.x == 0 && a.y == 0 && a.z == 0;
}
static inline bool v3_is_finite(v3 a) {
    return isfinite(a.x) && isfinite(a.y) && isfinite(a.z);
}

static inline void v3_to_floats(v3 from, float to[3]) {
    to[0] = (float)from.x;
    to[1] = (float)from.y;
    to[2] = (float)from.z;
}

// The unit vector along `a`, or `fallback` when `a` is too short to have a direction.
static inline v3 v3_unit_or(v3 a, v3 fallback) {
    double length = v3_length(a);
    return length > 1e-12 ? V3(a.x / length, a.y / length, a.z / length) : fallback;
}

// `a` without its part along the unit vector `normal`.
static inline v3 v3_reject(v3 a, v3 normal) {
    return v3_add_scaled(a, normal, -v3_dot(a, normal));
}

static inline v3 v3_limit(v3 a, double max_length) {
    double length = v3_length(a);
    return length > max_length ? v3_scale(a, max_length / length) : a;
}

// Some unit vector at a right angle to the unit vector `a`.
static inline v3 v3_perpendicular(v3 a) {
    return v3_unit_or(v3_cross(a, fabs(a.z) < 0.7 ? V3_UP : V3(1, 0, 0)), V3_UP);
}

// The points p with dot(normal, p) == distance. The normal is a unit vector that points outward.
typedef struct {
    v3 normal;
    double distance;
} plane;

// Positive in front of the plane.
static inline double plane_height(plane p, v3 point) {
    return v3_dot(p.normal, point) - p.distance;
}

static inline plane plane_flipped(plane p) {
    return (plane){v3_negate(p.normal), -p.distance};
}

// An axis-aligned box.
typedef struct {
    v3 min, max;
} aabb;

#define AABB_EMPTY ((aabb){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline aabb aabb_around(v3 a, v3 b) {
    return (aabb){v3_min(a, b), v3_max(a, b)};
}
static inline aabb aabb_include(aabb box, v3 point) {
    return (aabb){v3_min(box.min, point), v3_max(box.max, point)};
}
static inline aabb aabb_union(aabb a, aabb b) {
    return (aabb){v3_min(a.min, b.min), v3_max(a.max, b.max)};
}
static inline aabb aabb_shift(aabb box, v3 by) {
    return (aabb){v3_add(box.min, by), v3_add(box.max, by)};
}
static inline aabb aabb_grow(aabb box, double by) {
    return (aabb){v3_sub(box.min, V3(by, by, by)), v3_add(box.max, V3(by, by, by))};
}
static inline v3 aabb_centre(aabb box) {
    return v3_lerp(box.min, box.max, 0.5);
}
// Bits 0, 1 and 2 of `index` choose the high side along x, y and z.
static inline v3 aabb_corner(aabb box, int index) {
    return V3(index & 1 ? box.max.x : box.min.x, index & 2 ? box.max.y : box.min.y,
              index & 4 ? box.max.z : box.min.z);
}

static inline bool aabb_overlaps(aabb a, aabb b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y &&
           a.min.z <= b.max.z && b.min.z <= a.max.z;
}
static inline bool aabb_contains(aabb outer, aabb inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.min.z <= inner.min.z &&
           outer.max.x >= inner.max.x && outer.max.y >= inner.max.y && outer.max.z >= inner.max.z;
}

#endif
