#include "core/hull.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"

// Each face starts as a square of this half-width, so a solid that reaches it is open.
#define FAR 32768.0

enum { MAX_CORNERS = HULL_MAX_PLANES + 4 };

int polygon_clip(const v3 *points, int count, plane cut, double epsilon, v3 *kept) {
    int kept_count = 0;
    for (int i = 0; i < count && kept_count <= count; i++) {
        v3 here = points[i];
        v3 next = points[(i + 1) % count];
        double a = plane_height(cut, here);
        double b = plane_height(cut, next);
        if (a <= epsilon) {
            kept[kept_count++] = here;
        }
        bool crosses = (a > epsilon && b < -epsilon) || (a < -epsilon && b > epsilon);
        if (crosses && kept_count <= count) {
            kept[kept_count++] = v3_lerp(here, next, a / (a - b));
        }
    }
    return kept_count;
}

static bool same_plane(plane a, plane b, double epsilon) {
    return v3_distance(a.normal, b.normal) < 1e-9 && fabs(a.distance - b.distance) <= epsilon;
}

// Clipping from afar leaves a rounding error, which a plane along an axis can take out exactly.
static v3 snap_to_axial_planes(v3 point, const plane *planes, int plane_count, double epsilon) {
    for (int i = 0; i < plane_count; i++) {
        v3 n = planes[i].normal;
        if (fabs(plane_height(planes[i], point)) <= epsilon) {
            point.x = fabs(n.x) == 1 ? n.x * planes[i].distance : point.x;
            point.y = fabs(n.y) == 1 ? n.y * planes[i].distance : point.y;
            point.z = fabs(n.z) == 1 ? n.z * planes[i].distance : point.z;
        }
    }
    return point;
}

static int face_outline(const plane *planes, int plane_count, int index, double epsilon,
                        v3 *outline) {
    plane face = planes[index];
    v3 centre = v3_scale(face.normal, face.distance);
    v3 u = v3_scale(v3_perpendicular(face.normal), FAR);
    v3 v = v3_cross(face.normal, u);
    outline[0] = v3_add(centre, v3_add(u, v));
    outline[1] = v3_add(centre, v3_sub(v, u));
    outline[2] = v3_sub(centre, v3_add(u, v));
    outline[3] = v3_add(centre, v3_sub(u, v));
    int count = 4;
    for (int i = 0; i < plane_count && count >= 3; i++) {
        if (!same_plane(face, planes[i], epsilon)) {
            v3 kept[MAX_CORNERS];
            count = polygon_clip(outline, count, planes[i], epsilon, kept);
            memcpy(outline, kept, count * sizeof *kept);
        } else if (i < index) {
            return 0;
        }
    }
    for (int i = 0; i < count; i++) {
        outline[i] = snap_to_axial_planes(outline[i], planes, plane_count, epsilon);
    }
    return count;
}

// Returns the vertex's index, or -1 when memory runs out.
static int weld(hull *solid, v3 point, double epsilon) {
    for (int i = 0; i < solid->vertex_count; i++) {
        if (v3_distance(solid->vertices[i], point) <= epsilon) {
            return i;
        }
    }
    solid->bounds = aabb_include(solid->bounds, point);
    return ARRAY_PUSH(solid->vertices, solid->vertex_count, point) ? solid->vertex_count - 1 : -1;
}

static bool add_edge(hull *solid, int a, int b) {
    hull_edge edge = {a < b ? a : b, a < b ? b : a};
    for (int i = 0; i < solid->edge_count; i++) {
        if (solid->edges[i].from == edge.from && solid->edges[i].to == edge.to) {
            return true;
        }
    }
    return ARRAY_PUSH(solid->edges, solid->edge_count, edge);
}

// False when memory runs out. An outline that welds down to a line adds no face.
static bool add_face(hull *solid, hull_face face, const v3 *outline, int count, double epsilon) {
    int corners[MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        int vertex = weld(solid, outline[i], epsilon);
        if (vertex < 0) {
            return false;
        }
        if (face.corner_count == 0 ||
            (vertex != corners[face.corner_count - 1] && vertex != corners[0])) {
            corners[face.corner_count++] = vertex;
        }
    }
    if (face.corner_count < 3) {
        return true;
    }
    if (solid->face_count > 0) {
        const hull_face *last = &solid->faces[solid->face_count - 1];
        face.first_corner = last->first_corner + last->corner_count;
    }
    int total = face.first_corner;
    for (int i = 0; i < face.corner_count; i++) {
        if (!ARRAY_PUSH(solid->corners, total, corners[i]) ||
            !add_edge(solid, corners[i], corners[(i + 1) % face.corner_count])) {
            return false;
        }
    }
    return ARRAY_PUSH(solid->faces, solid->face_count, face);
}

static bool is_closed_solid(const hull *solid, double epsilon) {
    if (solid->face_count < 4 || !aabb_contains(aabb_grow((aabb){0}, FAR / 2), solid->bounds)) {
        return false;
    }
    for (int i = 0; i < solid->face_count; i++) {
        double thickness = 0;
        for (int j = 0; j < solid->vertex_count; j++) {
            thickness =
                greater(thickness, -plane_height(solid->faces[i].plane, solid->vertices[j]));
        }
        if (thickness <= 2 * epsilon) {
            return false;
        }
    }
    return true;
}

hull_result hull_build(hull *solid, const plane *planes, int plane_count, double epsilon) {
    *solid = (hull){.bounds = AABB_EMPTY};
    for (int i = 0; i < plane_count && plane_count <= HULL_MAX_PLANES; i++) {
        v3 outline[MAX_CORNERS];
        int count = face_outline(planes, plane_count, i, epsilon, outline);
        if (count >= 3 && !add_face(solid, (hull_face){.plane = planes[i], .source = i}, outline,
                                    count, epsilon)) {
            hull_free(solid);
            return HULL_NO_MEMORY;
        }
    }
    if (!is_closed_solid(solid, epsilon)) {
        hull_free(solid);
        return HULL_DEGENERATE;
    }
    return HULL_BUILT;
}

hull_result hull_build_box(hull *solid, v3 half_size) {
    const plane planes[] = {{{1, 0, 0}, half_size.x}, {{-1, 0, 0}, half_size.x},
                            {{0, 1, 0}, half_size.y}, {{0, -1, 0}, half_size.y},
                            {{0, 0, 1}, half_size.z}, {{0, 0, -1}, half_size.z}};
    return hull_build(solid, planes, COUNT_OF(planes), 1e-6);
}

void hull_free(hull *solid) {
    free(solid->vertices);
    free(solid->faces);
    free(solid->edges);
    free(solid->corners);
    *solid = (hull){0};
}
