// The shapes that models are made of. Each takes the mesh's current finish, and blends its two
// colours from its start or bottom to its end or top.
#ifndef RENDER_MODELS_SHAPES_H
#define RENDER_MODELS_SHAPES_H

#include "render/models/mesh.h"

// A cross-section: the ellipse `radius` * (x cos + y sin) around the placement's origin.
typedef struct {
    placement at;
    double radius, blend;
} loft_ring;

// Skins rings that advance along their z. Giving a ring twice makes a crease. `lumpiness` is the
// share by which each point's radius varies.
void shape_loft(mesh *m, const loft_ring *rings, int count, int sides, double lumpiness);

typedef struct {
    double radius, z;
} lathe_point;

// Spins an outline about z. Sharp corners stay sharp.
void shape_lathe(mesh *m, placement at, const lathe_point *outline, int count, int sides);

#define SHAPE_LATHE(m, at, sides, ...)                     \
    shape_lathe(m, at, (const lathe_point[]){__VA_ARGS__}, \
                COUNT_OF(((const lathe_point[]){__VA_ARGS__})), sides)

void shape_ball(mesh *m, placement at, v3 centre, v3 radii, int sides);

// An uneven ball, different each time.
void shape_lump(mesh *m, placement at, v3 centre, v3 radii, int sides, double lumpiness);

// Follows a path with round ends, its radius running from one value to the other.
void shape_tube(mesh *m, placement at, const v3 *path, int count, double from_radius,
                double to_radius, int sides);
void shape_rod(mesh *m, placement at, v3 from, v3 to, double from_radius, double to_radius,
               int sides);

// A ring about z.
void shape_hoop(mesh *m, placement at, double radius, double thickness, int sides);

void shape_box(mesh *m, placement at, v3 centre, v3 half_size, double bevel);

// An outline in x and y, anticlockwise and wholly visible from the origin, that is `rim` thick on
// either side of z = 0 and swells to `swell` in the middle.
void shape_badge(mesh *m, placement at, const v3 *outline, int count, double rim, double swell);

// A triangle that is lit like the ground, for grass and stalks. Draw it with culling off.
void shape_blade(mesh *m, placement at, v3 left, v3 right, v3 tip);

// A sheet that shows from both sides, between two edges of `count` points.
void shape_ribbon(mesh *m, placement at, const v3 *left, const v3 *right, int count);

#endif
