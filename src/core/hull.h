// A convex solid with its corners and edges worked out: the shape of a brush, which the level
// reader builds and the physics and the renderer use.
#ifndef CORE_HULL_H
#define CORE_HULL_H

#include "core/vec.h"

// Building takes time by the square of the planes. A face has at most 4 more corners than this.
enum { HULL_MAX_PLANES = 1024 };

typedef struct {
    plane plane;
    int source;                     // which of the planes given to hull_build this is
    int first_corner, corner_count; // in hull.corners, anticlockwise seen from outside
} hull_face;

typedef struct {
    int from, to; // in hull.vertices
} hull_edge;

typedef struct {
    v3 *vertices;
    hull_face *faces;
    hull_edge *edges;
    int *corners; // indices into vertices
    int vertex_count, face_count, edge_count;
    aabb bounds;
} hull;

typedef enum { HULL_BUILT, HULL_DEGENERATE, HULL_NO_MEMORY } hull_result;

// Builds the solid behind all the planes, leaving out those that do not touch it. It is degenerate
// when it is empty, flat or open. Points within `epsilon` of each other count as one.
hull_result hull_build(hull *solid, const plane *planes, int plane_count, double epsilon);

// A box around the origin.
hull_result hull_build_box(hull *solid, v3 half_size);

// Accepts a zeroed hull.
void hull_free(hull *solid);

static inline v3 hull_corner(const hull *solid, const hull_face *face, int corner) {
    return solid->vertices[solid->corners[face->first_corner + corner]];
}

// Keeps the part of a convex polygon behind `cut`, or within `epsilon` of it. `kept` needs room for
// count + 1 points. Returns how many it holds.
int polygon_clip(const v3 *points, int count, plane cut, double epsilon, v3 *kept);

#endif
