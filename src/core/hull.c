#include "core/hull.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"

// Each face starts as a square of this half-width, so a solid that reaches it is open.
#define FAR 32768.0

enum {
    // Of all faces together. Euler's formula allows six a plane, and the rest is for rounding.
    CORNERS_PER_PLANE = 12,
    // Released recordings depend on the room and the order of cuts in hulls of up to this many.
    FEW_PLANES = 128,
};

static_assert((HULL_MAX_PLANES & (HULL_MAX_PLANES - 1)) == 0, "order_cuts halves it down to 1");

// A hull whose size is not known yet, and what building it needs. One block holds all the arrays.
typedef struct {
    hull solid;
    v3 *outline, *spare; // of the face in hand
    int *cut_order;      // indices of the planes
    int *last_edges;     // from each vertex, or -1
    int *earlier_edges;  // than each edge, from the same vertex
} hull_draft;

int polygon_clip(const v3 *points, int count, plane cut, double epsilon, v3 *kept) {
    int kept_count = 0;
    double b = count > 0 ? plane_height(cut, points[0]) : 0;
    for (int i = 0; i < count && kept_count <= count; i++) {
        v3 next = points[i + 1 < count ? i + 1 : 0];
        double a = b;
        b = plane_height(cut, next);
        if (a <= epsilon) {
            kept[kept_count++] = points[i];
        }
        bool crosses = (a > epsilon && b < -epsilon) || (a < -epsilon && b > epsilon);
        if (crosses && kept_count <= count) {
            kept[kept_count++] = v3_lerp(points[i], next, a / (a - b));
        }
    }
    return kept_count;
}

static bool is_within(v3 a, v3 b, double distance) {
    return fabs(a.x - b.x) <= distance && fabs(a.y - b.y) <= distance &&
           v3_distance(a, b) <= distance;
}

static bool is_behind(const v3 *points, int count, plane cut, double epsilon) {
    for (int i = 0; i < count; i++) {
        if (plane_height(cut, points[i]) > epsilon) {
            return false;
        }
    }
    return true;
}

static bool same_plane(plane a, plane b, double epsilon) {
    return fabs(a.distance - b.distance) <= epsilon && is_within(a.normal, b.normal, 1e-9);
}

// Clipping from afar leaves a rounding error, which a plane along an axis can take out exactly.
static void snap_to_plane(v3 *points, int count, plane exact, double epsilon) {
    v3 n = exact.normal;
    bool along_x = fabs(n.x) == 1;
    bool along_y = fabs(n.y) == 1;
    bool along_z = fabs(n.z) == 1;
    for (int i = 0; i < count && (along_x || along_y || along_z); i++) {
        v3 point = points[i];
        if (fabs(plane_height(exact, point)) <= epsilon) {
            points[i] = V3(along_x ? n.x * exact.distance : point.x,
                           along_y ? n.y * exact.distance : point.y,
                           along_z ? n.z * exact.distance : point.z);
        }
    }
}

// Planes in a row are often neighbours, each of which would shave a little more off an outline.
// Taking many by halves, quarters and so on leaves most of them nothing to cut.
static void order_cuts(int *order, int plane_count) {
    int widest = plane_count > FEW_PLANES ? HULL_MAX_PLANES : 1;
    int count = 0;
    for (int i = 0; i < plane_count; i += widest) {
        order[count++] = i;
    }
    for (int step = widest; step > 1; step /= 2) {
        for (int i = step / 2; i < plane_count; i += step) {
            order[count++] = i;
        }
    }
}

static int face_outline(const plane *planes, int plane_count, int index, double epsilon,
                        hull_draft *draft) {
    v3 *outline = draft->outline;
    plane face = planes[index];
    v3 centre = v3_scale(face.normal, face.distance);
    v3 u = v3_scale(v3_perpendicular(face.normal), FAR);
    v3 v = v3_cross(face.normal, u);
    outline[0] = v3_add(centre, v3_add(u, v));
    outline[1] = v3_add(centre, v3_sub(v, u));
    outline[2] = v3_sub(centre, v3_add(u, v));
    outline[3] = v3_add(centre, v3_sub(u, v));
    int count = 4;
    for (int cut = 0; cut < plane_count && count >= 3; cut++) {
        int i = draft->cut_order[cut];
        if (same_plane(face, planes[i], epsilon)) {
            count = i < index ? 0 : count;
        } else if (!is_behind(outline, count, planes[i], epsilon)) {
            count = polygon_clip(outline, count, planes[i], epsilon, draft->spare);
            draft->outline = draft->spare;
            draft->spare = outline;
            outline = draft->outline;
        }
    }
    for (int i = 0; i < plane_count; i++) {
        snap_to_plane(outline, count, planes[i], epsilon);
    }
    return count;
}

// Returns the vertex's index.
static int weld(hull_draft *draft, v3 point, double epsilon) {
    hull *solid = &draft->solid;
    for (int i = 0; i < solid->vertex_count; i++) {
        if (is_within(solid->vertices[i], point, epsilon)) {
            return i;
        }
    }
    solid->bounds = aabb_include(solid->bounds, point);
    solid->vertices[solid->vertex_count] = point;
    draft->last_edges[solid->vertex_count] = -1;
    return solid->vertex_count++;
}

static void add_edge(hull_draft *draft, int a, int b) {
    hull *solid = &draft->solid;
    hull_edge edge = {a < b ? a : b, a < b ? b : a};
    for (int i = draft->last_edges[edge.from]; i >= 0; i = draft->earlier_edges[i]) {
        if (solid->edges[i].to == edge.to) {
            return;
        }
    }
    draft->earlier_edges[solid->edge_count] = draft->last_edges[edge.from];
    draft->last_edges[edge.from] = solid->edge_count;
    solid->edges[solid->edge_count++] = edge;
}

static int corner_total(const hull *solid) {
    if (solid->face_count == 0) {
        return 0;
    }
    const hull_face *last = &solid->faces[solid->face_count - 1];
    return last->first_corner + last->corner_count;
}

// An outline that welds down to a line adds no face.
static void add_face(hull_draft *draft, hull_face face, int count, double epsilon) {
    hull *solid = &draft->solid;
    face.first_corner = corner_total(solid);
    int *corners = &solid->corners[face.first_corner];
    for (int i = 0; i < count; i++) {
        int vertex = weld(draft, draft->outline[i], epsilon);
        if (face.corner_count == 0 ||
            (vertex != corners[face.corner_count - 1] && vertex != corners[0])) {
            corners[face.corner_count++] = vertex;
        }
    }
    if (face.corner_count >= 3) {
        for (int i = 0; i < face.corner_count; i++) {
            add_edge(draft, corners[i], corners[(i + 1) % face.corner_count]);
        }
        solid->faces[solid->face_count++] = face;
    }
}

static bool is_closed_solid(const hull *solid, double epsilon) {
    if (solid->face_count < 4 || !aabb_contains(aabb_grow((aabb){0}, FAR / 2), solid->bounds)) {
        return false;
    }
    for (int i = 0; i < solid->face_count; i++) {
        plane inward = plane_flipped(solid->faces[i].plane);
        if (is_behind(solid->vertices, solid->vertex_count, inward, 2 * epsilon)) {
            return false;
        }
    }
    return true;
}

static void *append(char **end, const void *items, size_t size) {
    *end += size;
    return memcpy(*end - size, items, size);
}

// One block, which starts with the vertices, holds all four arrays.
static hull_result copy_out(hull *solid, const hull *draft) {
    size_t vertices = draft->vertex_count * sizeof *draft->vertices;
    size_t faces = draft->face_count * sizeof *draft->faces;
    size_t edges = draft->edge_count * sizeof *draft->edges;
    size_t corners = corner_total(draft) * sizeof *draft->corners;
    char *end = malloc(vertices + faces + edges + corners);
    if (!end) {
        return HULL_NO_MEMORY;
    }
    *solid = *draft;
    solid->vertices = append(&end, draft->vertices, vertices);
    solid->faces = append(&end, draft->faces, faces);
    solid->edges = append(&end, draft->edges, edges);
    solid->corners = append(&end, draft->corners, corners);
    return HULL_BUILT;
}

// The block starts with the vertices. False when memory runs out.
static bool open_draft(hull_draft *draft, int plane_count, int room) {
    size_t outline = plane_count + 4;
    v3 *block =
        malloc((room + 2 * outline) * sizeof(v3) + plane_count * (sizeof(hull_face) + sizeof(int)) +
               room * (sizeof(hull_edge) + 3 * sizeof(int)));
    if (!block) {
        return false;
    }
    *draft = (hull_draft){.solid = {.vertices = block, .bounds = AABB_EMPTY},
                          .outline = block + room,
                          .spare = block + room + outline};
    draft->solid.faces = (hull_face *)(draft->spare + outline);
    draft->solid.edges = (hull_edge *)(draft->solid.faces + plane_count);
    draft->solid.corners = (int *)(draft->solid.edges + room);
    draft->last_edges = draft->solid.corners + room;
    draft->earlier_edges = draft->last_edges + room;
    draft->cut_order = draft->earlier_edges + room;
    order_cuts(draft->cut_order, plane_count);
    return true;
}

hull_result hull_build(hull *solid, const plane *planes, int plane_count, double epsilon) {
    *solid = (hull){0};
    if (plane_count > HULL_MAX_PLANES) {
        return HULL_DEGENERATE;
    }
    int room = CORNERS_PER_PLANE * (plane_count > FEW_PLANES ? plane_count : FEW_PLANES);
    hull_draft draft;
    if (!open_draft(&draft, plane_count, room)) {
        return HULL_NO_MEMORY;
    }
    for (int i = 0; i < plane_count && room >= 0; i++) {
        int count = face_outline(planes, plane_count, i, epsilon, &draft);
        room -= count;
        if (count >= 3 && room >= 0) {
            add_face(&draft, (hull_face){.plane = planes[i], .source = i}, count, epsilon);
        }
    }
    hull_result result = room >= 0 && is_closed_solid(&draft.solid, epsilon)
                             ? copy_out(solid, &draft.solid)
                             : HULL_DEGENERATE;
    hull_free(&draft.solid);
    return result;
}

hull_result hull_build_box(hull *solid, v3 half_size) {
    const plane planes[] = {{{1, 0, 0}, half_size.x}, {{-1, 0, 0}, half_size.x},
                            {{0, 1, 0}, half_size.y}, {{0, -1, 0}, half_size.y},
                            {{0, 0, 1}, half_size.z}, {{0, 0, -1}, half_size.z}};
    return hull_build(solid, planes, COUNT_OF(planes), 1e-6);
}

void hull_free(hull *solid) {
    free(solid->vertices);
    *solid = (hull){0};
}
