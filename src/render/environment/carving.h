// Cuts from a brush's face the parts that other brushes hide.
#ifndef RENDER_ENVIRONMENT_CARVING_H
#define RENDER_ENVIRONMENT_CARVING_H

#include "render/environment/environment.h"

enum { MAX_SCRAPS = 48 };

// A convex polygon.
typedef struct {
    v3 points[POLYGON_MAX_POINTS];
    int count;
} scrap;

// What is left of one face.
typedef struct {
    scrap scraps[MAX_SCRAPS];
    int count;   // 0 when it is all hidden
    aabb bounds; // of those
    // Another brush's face lies on it, so it must be drawn as its scraps, or it would flicker.
    // Otherwise it is drawn as `whole`, since scraps would meet their neighbours in hairline
    // cracks.
    bool overlapped;
    scrap whole;
} carving;

// Once the work has run out, a face keeps what is left of it.
void carve_face(carving *face, const environment *s, int brush, int side, allowance *work);

#endif
