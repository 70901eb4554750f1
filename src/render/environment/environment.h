// All that the renderer works out about a level before it draws, with no OpenGL: which faces can be
// seen, where their edges are bare, and where lamps and ornaments stand. It points to the level.
#ifndef RENDER_ENVIRONMENT_ENVIRONMENT_H
#define RENDER_ENVIRONMENT_ENVIRONMENT_H

#include "core/box_tree.h"
#include "render/environment/materials.h"
#include "render/environment/theme.h"
#include "render/geometry.h"
#include "render/models/decor.h"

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
    level_face mapping; // in the texels of the material at its full size
    int first_polygon, polygon_count;
    int first_edge, edge_count;
    chart chart;
} surface;

typedef struct {
    v3 position, colour;
    double reach;
    double flame; // its height; 0 for none
    double halo;  // the radius of the glow in the air; 0 for none
    int mover;    // that it rides, or LEVEL_NONE
} lamp;

typedef struct {
    decor_model model;
    int shape; // among the environment's
    placement at;
    aabb bounds;
    int mover;         // that it rides, or LEVEL_NONE
    decor_model owner; // the model that a rotor is part of
    double spin;       // of a rotor
} ornament;

// A model in some colour. The first DECOR_COUNT are those of the level's own palette.
typedef struct {
    decor_model model;
    v3 dye;
    mesh full, coarse; // empty until it is first wanted
} decor_shape;

enum { SHAPE_LIMIT = DECOR_COUNT + 128 };

typedef struct {
    const pogo_level *level;
    theme *theme;
    decor_shape shapes[SHAPE_LIMIT];
    int dyed_shape_count;
    box_tree solids; // of the brushes that block light
    box_tree lamp_reaches;
    aabb bounds;   // of all that is drawn
    double ground; // the height of the lowest floor in play
    double sea_level;
    surface *surfaces; // the last is the sea
    polygon *polygons;
    v3 *points;
    bare_edge *edges;
    lamp *lamps, *riding_lamps; // what turns or rides a mover is never baked
    ornament *ornaments, *riding_ornaments;
    int riding_lamp_count, riding_ornament_count;
    int surface_count, polygon_count, point_count, edge_count, lamp_count, ornament_count;
} environment;

// `usable` says which of the level's own textures could be read. Returns false when memory runs
// out; free the environment either way.
bool environment_build(environment *self, const pogo_level *level, const bool *usable);
void environment_free(environment *self);

// Whether a point is inside a brush of this mover, or of the fixed world for LEVEL_NONE.
bool environment_is_solid(const environment *self, v3 point, int mover, allowance *work);

// Whether a ray gets all the way through the fixed world.
bool environment_is_clear(const environment *self, v3 from, v3 to, allowance *work);

// How far it gets through a mover, in that one's frame, or through the fixed world: from 0 to 1.
double environment_trace(const environment *self, v3 from, v3 to, int mover, allowance *work);

// Whether the lightmap holds only its shade on itself, since it turns and is lit as it is drawn.
static inline bool surface_is_unlit(const environment *self, const surface *face) {
    return face->mover != LEVEL_NONE && mover_can_turn(&self->level->movers[face->mover]) &&
           !material_info_of(face->material)->glows;
}

// The work that one step of loading may do. Past it, the step goes without its refinements.
static inline allowance environment_allowance(const environment *self) {
    return 10000000 + 300 * (allowance)self->level->brush_count;
}

// Builds a model, if that has not been done, and returns its index among the shapes; LEVEL_NONE
// when memory runs out. With a `dye` of zero, or past the limit, it has its usual colour.
int environment_shape(environment *self, decor_model model, v3 dye);

// The steps of environment_build.
bool environment_find_surfaces(environment *self, const bool *usable);
bool environment_find_edges(environment *self);
bool environment_furnish(environment *self);

#endif
