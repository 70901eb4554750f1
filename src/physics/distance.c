#include "physics/distance.h"

void segments_nearest(v3 a0, v3 a1, v3 b0, v3 b1, v3 *on_a, v3 *on_b) {
    v3 a = v3_sub(a1, a0);
    v3 b = v3_sub(b1, b0);
    v3 between = v3_sub(b0, a0);
    double aa = v3_dot(a, a);
    double bb = v3_dot(b, b);
    double ab = v3_dot(a, b);
    double skew = aa * bb - ab * ab;
    double s = 0;
    if (skew > 1e-14 * aa * bb) {
        s = clamp((bb * v3_dot(a, between) - ab * v3_dot(b, between)) / skew, 0, 1);
    }
    // Clamping one parameter moves the best value of the other, so settle each in turn.
    double t = bb > 0 ? clamp((ab * s - v3_dot(b, between)) / bb, 0, 1) : 0;
    s = aa > 0 ? clamp((ab * t + v3_dot(a, between)) / aa, 0, 1) : 0;
    *on_a = v3_add_scaled(a0, a, s);
    *on_b = v3_add_scaled(b0, b, t);
}

bool segment_enters_hull(v3 from, v3 to, const hull *solid, double *fraction, int *face) {
    double leaves = 1;
    *fraction = 0;
    *face = -1;
    for (int i = 0; i < solid->face_count; i++) {
        double start = plane_height(solid->faces[i].plane, from);
        double end = plane_height(solid->faces[i].plane, to);
        if (start > 0 && end > 0) {
            return false;
        }
        if (start > 0 && start / (start - end) >= *fraction) {
            *fraction = start / (start - end);
            *face = i;
        } else if (end > 0) {
            leaves = lesser(leaves, start / (start - end));
        }
    }
    return *fraction <= leaves;
}

static bool is_on_face(const hull *solid, int face, v3 point) {
    for (int i = 0; i < solid->face_count; i++) {
        if (i != face && plane_height(solid->faces[i].plane, point) > 1e-12) {
            return false;
        }
    }
    return true;
}

static separation to_nearest_edge(capsule shape, const hull *solid, v3 fallback_normal) {
    double nearest = INFINITY;
    v3 point = V3_ZERO;
    v3 away = V3_ZERO;
    for (int i = 0; i < solid->edge_count; i++) {
        v3 on_axis;
        v3 on_edge;
        segments_nearest(shape.a, shape.b, solid->vertices[solid->edges[i].from],
                         solid->vertices[solid->edges[i].to], &on_axis, &on_edge);
        v3 gap = v3_sub(on_axis, on_edge);
        if (v3_dot(gap, gap) < nearest) {
            nearest = v3_dot(gap, gap);
            point = on_edge;
            away = gap;
        }
    }
    return (separation){sqrt(nearest) - shape.radius, point, v3_unit_or(away, fallback_normal)};
}

separation capsule_to_hull(capsule shape, const hull *solid) {
    int face = 0;
    double height = -INFINITY;
    v3 end = shape.a;
    for (int i = 0; i < solid->face_count; i++) {
        double a = plane_height(solid->faces[i].plane, shape.a);
        double b = plane_height(solid->faces[i].plane, shape.b);
        if (lesser(a, b) > height) {
            height = lesser(a, b);
            face = i;
            end = a <= b ? shape.a : shape.b;
        }
    }
    v3 normal = solid->faces[face].plane.normal;
    separation to_face = {height - shape.radius, v3_add_scaled(end, normal, -height), normal};
    double fraction = 0;
    int entry = 0;
    bool face_is_nearest = height > 0
                               ? is_on_face(solid, face, to_face.point)
                               : segment_enters_hull(shape.a, shape.b, solid, &fraction, &entry);
    return face_is_nearest ? to_face : to_nearest_edge(shape, solid, normal);
}

separation capsule_to_capsule(capsule shape, capsule obstacle) {
    v3 on_shape;
    v3 on_obstacle;
    segments_nearest(shape.a, shape.b, obstacle.a, obstacle.b, &on_shape, &on_obstacle);
    v3 normal = v3_unit_or(v3_sub(on_shape, on_obstacle), V3_UP);
    return (separation){v3_distance(on_shape, on_obstacle) - shape.radius - obstacle.radius,
                        v3_add_scaled(on_obstacle, normal, obstacle.radius), normal};
}

v3 hull_surface_normal(const hull *solid, v3 point, v3 raw_normal, v3 up) {
    v3 normal = raw_normal;
    double best_match = 0.5; // a floor more than 60 degrees away is only being brushed
    for (int i = 0; i < solid->face_count; i++) {
        plane face = solid->faces[i].plane;
        double match = v3_dot(face.normal, raw_normal);
        if (fabs(plane_height(face, point)) > 1e-5) {
            continue;
        }
        if (match > 1 - 1e-7) {
            return face.normal;
        }
        if (v3_dot(face.normal, up) >= FLOOR_MIN_Z && match > best_match) {
            best_match = match;
            normal = face.normal;
        }
    }
    return normal;
}
