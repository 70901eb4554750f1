// Exact distances between capsules and hulls. A sphere is a capsule whose ends coincide, and a
// point is a sphere of no radius.
#ifndef PHYSICS_DISTANCE_H
#define PHYSICS_DISTANCE_H

#include "core/hull.h"
#include "core/pose.h"

// A surface whose normal points at least this far up is a floor: about 45 degrees.
#define FLOOR_MIN_Z 0.7

typedef struct {
    v3 a, b; // the ends of the axis
    double radius;
} capsule;

static inline capsule sphere_at(v3 centre, double radius) {
    return (capsule){centre, centre, radius};
}

static inline capsule capsule_standing(v3 tip, double radius, double height) {
    return (capsule){V3(tip.x, tip.y, tip.z + radius),
                     V3(tip.x, tip.y, tip.z + greater(height - radius, radius)), radius};
}

static inline capsule capsule_shift(capsule shape, v3 by) {
    return (capsule){v3_add(shape.a, by), v3_add(shape.b, by), shape.radius};
}

static inline capsule capsule_to_local(capsule shape, const rigid_pose *pose) {
    return (capsule){pose_to_local(pose, shape.a), pose_to_local(pose, shape.b), shape.radius};
}

static inline aabb capsule_bounds(capsule shape) {
    return aabb_grow(aabb_around(shape.a, shape.b), shape.radius);
}

// How a shape stands to an obstacle.
typedef struct {
    double distance; // negative when they overlap
    v3 point;        // on the obstacle's surface
    v3 normal;       // from the obstacle toward the shape
} separation;

static inline separation separation_to_world(separation at, const rigid_pose *pose) {
    return (separation){at.distance, pose_to_world(pose, at.point),
                        pose_direction_to_world(pose, at.normal)};
}

// Once the axis is inside the hull, the answer is the shortest way out through a face.
separation capsule_to_hull(capsule shape, const hull *solid);
separation capsule_to_capsule(capsule shape, capsule obstacle);

// The nearest points of the segments a0-a1 and b0-b1.
void segments_nearest(v3 a0, v3 a1, v3 b0, v3 b1, v3 *on_a, v3 *on_b);

// Whether the segment meets the hull. `face` is the one that it enters by, `fraction` of the way
// along, or -1 when it starts inside.
bool segment_enters_hull(v3 from, v3 to, const hull *solid, double *fraction, int *face);

// The normal to bounce along at a touched point. On a face it is that face's. On a ledge's edge,
// where the raw normal leans outward, it is that of the floor that owns the edge.
v3 hull_surface_normal(const hull *solid, v3 point, v3 raw_normal, v3 up);

#endif
