#include "physics/box_contacts.h"

#include <string.h>

enum { MAX_POINTS = HULL_MAX_PLANES + 16 };

typedef struct {
    enum { HULL_FACE, BOX_FACE, EDGES } kind;
    double distance;
    v3 normal;     // from the hull toward the box
    int hull_part; // a face or an edge
    int box_axis;
} way_out;

typedef struct {
    v3 points[MAX_POINTS];
    int count;
} polygon;

static double box_reach(const turned_box *box, v3 direction) {
    double reach = 0;
    for (int i = 0; i < 3; i++) {
        reach += box->half[i] * fabs(v3_dot(box->axes[i], direction));
    }
    return reach;
}

static double hull_reach(const hull *solid, v3 direction) {
    double reach = -INFINITY;
    for (int i = 0; i < solid->vertex_count; i++) {
        reach = greater(reach, v3_dot(solid->vertices[i], direction));
    }
    return reach;
}

// `ahead` is a vertex that was last found in front of a plane. Trying it first spares a hull of
// many faces a pass over its vertices for each of its edges.
static bool hull_is_behind(const hull *solid, v3 normal, double distance, int *ahead) {
    for (int i = 0; i < solid->vertex_count; i++) {
        if (v3_dot(solid->vertices[*ahead], normal) > distance) {
            return false;
        }
        *ahead = *ahead + 1 < solid->vertex_count ? *ahead + 1 : 0;
    }
    return true;
}

static double box_height(const turned_box *box, plane p) {
    return plane_height(p, box->centre) - box_reach(box, p.normal);
}

// The rest of the search, for a box that reaches past more than one of the hull's planes. A later
// kind must win by a margin, or resting contacts would flicker between near ties.
static way_out search_box_faces_and_edges(const turned_box *box, const hull *solid, way_out best) {
    for (int side = 0; side < 6 && best.distance <= 0; side++) {
        v3 normal = v3_scale(box->axes[side / 2], side % 2 ? -1 : 1);
        double distance = box_height(box, (plane){normal, hull_reach(solid, normal)});
        if (distance > lesser(best.distance + 1e-6, 0)) {
            best = (way_out){BOX_FACE, distance, normal, 0, side / 2};
        }
    }
    int ahead = 0;
    for (int i = 0; i < solid->edge_count * 6 && best.distance <= 0; i++) {
        hull_edge edge = solid->edges[i / 6];
        int axis = i % 6 / 2;
        v3 from = solid->vertices[edge.from];
        v3 across = v3_cross(v3_sub(solid->vertices[edge.to], from), box->axes[axis]);
        if (v3_dot(across, across) < 1e-12) {
            continue;
        }
        v3 normal = v3_scale(across, (i % 2 ? -1 : 1) / v3_length(across));
        plane through_edge = {normal, v3_dot(normal, from)};
        double distance = box_height(box, through_edge);
        double margin = best.kind == EDGES ? 1 : 1.05;
        if (distance * margin > lesser(best.distance + 1e-6, 0) &&
            hull_is_behind(solid, normal, through_edge.distance + 1e-7, &ahead)) {
            best = (way_out){EDGES, distance, normal, i / 6, axis};
        }
    }
    return best;
}

static way_out find_way_out(const turned_box *box, const hull *solid) {
    way_out best = {.distance = -INFINITY};
    int planes_crossed = 0;
    for (int i = 0; i < solid->face_count && best.distance <= 0; i++) {
        plane face = solid->faces[i].plane;
        double distance = box_height(box, face);
        planes_crossed += distance + 2 * box_reach(box, face.normal) > 0;
        if (distance > best.distance) {
            best = (way_out){HULL_FACE, distance, face.normal, i, 0};
        }
    }
    return planes_crossed > 1 ? search_box_faces_and_edges(box, solid, best) : best;
}

static void clip(polygon *outline, v3 normal, v3 through) {
    v3 kept[MAX_POINTS];
    if (outline->count < MAX_POINTS) {
        outline->count = polygon_clip(outline->points, outline->count,
                                      (plane){normal, v3_dot(normal, through)}, 1e-9, kept);
        memcpy(outline->points, kept, outline->count * sizeof *kept);
    }
}

// The step from the box's centre to its side that faces against `normal`, along one axis.
static v3 step_against(const turned_box *box, int axis, v3 normal) {
    return v3_scale(box->axes[axis],
                    v3_dot(box->axes[axis], normal) > 0 ? -box->half[axis] : box->half[axis]);
}

// Of the first `found` points.
static void keep_a_spread(polygon *outline, int found) {
    outline->count = found < MAX_CONTACTS ? found : MAX_CONTACTS;
    for (int i = 0; i < outline->count; i++) {
        outline->points[i] = outline->points[i * found / outline->count];
    }
}

static int on_hull_face(const turned_box *box, const hull *solid, way_out way,
                        separation *contacts) {
    int axis = 0;
    for (int i = 1; i < 3; i++) {
        axis = fabs(v3_dot(box->axes[i], way.normal)) > fabs(v3_dot(box->axes[axis], way.normal))
                   ? i
                   : axis;
    }
    v3 middle = v3_add(box->centre, step_against(box, axis, way.normal));
    v3 u = v3_scale(box->axes[(axis + 1) % 3], box->half[(axis + 1) % 3]);
    v3 v = v3_scale(box->axes[(axis + 2) % 3], box->half[(axis + 2) % 3]);
    polygon outline;
    outline.count = 4;
    for (int i = 0; i < 4; i++) {
        outline.points[i] =
            v3_add_scaled(v3_add_scaled(middle, u, i < 2 ? 1 : -1), v, i % 3 ? -1 : 1);
    }
    const hull_face *face = &solid->faces[way.hull_part];
    for (int i = 0; i < face->corner_count; i++) {
        v3 from = hull_corner(solid, face, i);
        v3 along = v3_sub(hull_corner(solid, face, (i + 1) % face->corner_count), from);
        clip(&outline, v3_unit_or(v3_cross(along, way.normal), V3_ZERO), from);
    }
    int found = 0;
    for (int i = 0; i < outline.count; i++) {
        if (plane_height(face->plane, outline.points[i]) <= 0) {
            outline.points[found++] = outline.points[i];
        }
    }
    keep_a_spread(&outline, found);
    for (int i = 0; i < outline.count; i++) {
        double height = plane_height(face->plane, outline.points[i]);
        contacts[i] =
            (separation){height, v3_add_scaled(outline.points[i], way.normal, -height), way.normal};
    }
    return outline.count;
}

// Among the faces that hold the hull's farthest point along `normal`, the one most square to it.
static const hull_face *facing_face(const hull *solid, v3 normal) {
    double reach = hull_reach(solid, normal);
    const hull_face *best = &solid->faces[0];
    double best_match = -INFINITY;
    for (int i = 0; i < solid->face_count; i++) {
        const hull_face *face = &solid->faces[i];
        for (int j = 0; j < face->corner_count; j++) {
            if (v3_dot(hull_corner(solid, face, j), normal) == reach &&
                v3_dot(face->plane.normal, normal) > best_match) {
                best_match = v3_dot(face->plane.normal, normal);
                best = face;
            }
        }
    }
    return best;
}

static double box_face_height(const turned_box *box, way_out way, v3 point) {
    return v3_dot(v3_sub(box->centre, point), way.normal) - box->half[way.box_axis];
}

static int on_box_face(const turned_box *box, const hull *solid, way_out way,
                       separation *contacts) {
    const hull_face *face = facing_face(solid, way.normal);
    polygon outline;
    outline.count = face->corner_count;
    for (int i = 0; i < face->corner_count; i++) {
        outline.points[i] = hull_corner(solid, face, i);
    }
    for (int side = 0; side < 4; side++) {
        int axis = (way.box_axis + 1 + side / 2) % 3;
        v3 outward = v3_scale(box->axes[axis], side % 2 ? -1 : 1);
        clip(&outline, outward, v3_add_scaled(box->centre, outward, box->half[axis]));
    }
    int found = 0;
    for (int i = 0; i < outline.count; i++) {
        if (box_face_height(box, way, outline.points[i]) <= 0) {
            outline.points[found++] = outline.points[i];
        }
    }
    keep_a_spread(&outline, found);
    for (int i = 0; i < outline.count; i++) {
        contacts[i] = (separation){box_face_height(box, way, outline.points[i]), outline.points[i],
                                   way.normal};
    }
    return outline.count;
}

static int on_edges(const turned_box *box, const hull *solid, way_out way, separation *contacts) {
    v3 middle = v3_add(box->centre, v3_add(step_against(box, (way.box_axis + 1) % 3, way.normal),
                                           step_against(box, (way.box_axis + 2) % 3, way.normal)));
    v3 along = v3_scale(box->axes[way.box_axis], box->half[way.box_axis]);
    hull_edge edge = solid->edges[way.hull_part];
    v3 on_box;
    v3 on_hull;
    segments_nearest(v3_sub(middle, along), v3_add(middle, along), solid->vertices[edge.from],
                     solid->vertices[edge.to], &on_box, &on_hull);
    contacts[0] = (separation){way.distance, on_hull, way.normal};
    return 1;
}

int box_to_hull(const turned_box *box, const hull *solid, separation *contacts) {
    way_out way = find_way_out(box, solid);
    if (way.distance > 0) {
        return 0;
    }
    if (way.kind == EDGES) {
        return on_edges(box, solid, way, contacts);
    }
    return way.kind == HULL_FACE ? on_hull_face(box, solid, way, contacts)
                                 : on_box_face(box, solid, way, contacts);
}
