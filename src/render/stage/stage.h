// All that the renderer works out about a level before it draws, with no OpenGL: which faces can be
// seen, where their edges are bare, and where lamps and ornaments stand. It points to the level.
#ifndef RENDER_STAGE_STAGE_H
#define RENDER_STAGE_STAGE_H

#include "render/models/decor.h"
#include "render/stage/box_tree.h"
#include "render/stage/materials.h"
#include "render/stage/theme.h"

enum { POLYGON_MAX_POINTS = 2 * HULL_MAX_PLANES };

// A brush that rises less than this above a surface is a marking on it, and casts no shade there.
#define LOWEST_STEP 0.11

// Convex, and anticlockwise from outside.
typedef struct {
    int first_point, point_count;
} polygon;

// The rim of a floor, with open air beyond it. The floor is on its left.
typedef struct {
    v3 from, to;
} bare_edge;

// A surface's rectangle in the lightmap. Texel (x, y) is centred on origin + (x * u + y * v) *
// step.
typedef struct {
    v3 origin, u, v;
    double step;
    int x, y, width, height;
} chart;

// A face of a brush that can be seen, or the sea.
typedef struct {
    plane plane;
    aabb bounds; // of the part that can be seen
    int brush;   // LEVEL_NONE for the sea
    int mover;   // or LEVEL_NONE
    int material;
    level_face mapping; // in texels, or in tiles when `in_tiles`
    bool in_tiles;
    int first_polygon, polygon_count;
    int first_edge, edge_count;
    chart chart;
} surface;

typedef struct {
    v3 position, colour;
    double reach;
    double flame; // its height; 0 for none
    double halo;  // the radius of the glow in the air; 0 for none
} lamp;

typedef struct {
    decor_model model;
    placement at;
    aabb bounds;
} ornament;

typedef struct {
    const pogo_level *level;
    const theme *theme;
    mesh decor[DECOR_COUNT], coarse_decor[DECOR_COUNT];
    box_tree solids; // of the brushes that block light
    box_tree lamp_reaches;
    aabb bounds;   // of all that is drawn
    double ground; // the height of the lowest floor in play
    double sea_level;
    surface *surfaces;
    polygon *polygons;
    v3 *points;
    bare_edge *edges;
    lamp *lamps;
    ornament *ornaments;
    int surface_count, polygon_count, point_count, edge_count, lamp_count, ornament_count;
} stage;

// `usable` says which of the level's own textures could be read. Returns false when memory runs
// out; free the stage either way.
bool stage_build(stage *self, const pogo_level *level, const bool *usable);
void stage_free(stage *self);

// Whether a point is inside a brush of this mover, or of the fixed world for LEVEL_NONE.
bool stage_is_solid(const stage *self, v3 point, int mover);

// How far from `from` to `to` a ray gets through the fixed world, from 0 to 1.
double stage_trace(const stage *self, v3 from, v3 to);

// Thousands of brushes in one heap make every search slow. Past its share of visits to the tree of
// solids, a step of loading goes without the refinement that needs them.
typedef enum { STEP_CARVING = 1, STEP_EDGES, STEP_CORNERS, STEP_PLANTING } loading_step;

static inline bool stage_can_afford(const stage *self, loading_step step) {
    return *self->solids.visits < (int64_t)step * 15000000;
}

// The steps of stage_build.
bool stage_find_surfaces(stage *self, const bool *usable);
bool stage_find_edges(stage *self);
bool stage_furnish(stage *self);

// Where a point of a surface falls in its chart, in texels.
static inline v3 chart_locate(const chart *c, v3 point) {
    v3 offset = v3_sub(point, c->origin);
    return V3(v3_dot(offset, c->u) / c->step, v3_dot(offset, c->v) / c->step, 0);
}

static inline v3 chart_point(const chart *c, double x, double y) {
    return v3_add_scaled(v3_add_scaled(c->origin, c->u, x * c->step), c->v, y * c->step);
}

static inline v3 box_corner_at(aabb box, int bits) {
    return V3(bits & 1 ? box.max.x : box.min.x, bits & 2 ? box.max.y : box.min.y,
              bits & 4 ? box.max.z : box.min.z);
}

// The whole numbers from 0 to `limit` - 1 that a convex polygon in x and y covers in one row.
typedef struct {
    int from, to;
} row_span;

static inline row_span polygon_row(const v3 *corners, int count, double y, int limit) {
    double left = INFINITY, right = -INFINITY;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        v3 a = corners[before], b = corners[i];
        if ((a.y <= y) != (b.y <= y)) {
            double x = lerp(a.x, b.x, (y - a.y) / (b.y - a.y));
            left = lesser(left, x);
            right = greater(right, x);
        }
    }
    return (row_span){(int)clamp(left + 1, 0, limit), (int)clamp(right + 1, 0, limit)};
}

// 0 inside the box.
static inline double box_distance(aabb box, v3 point) {
    return v3_distance(point, v3_max(box.min, v3_min(point, box.max)));
}

#endif
