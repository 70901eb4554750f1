// Shadows on one surface from one light. Rather than trace a ray for each texel, it projects each
// polygon that is in the way onto the surface and fills it into a fine mask of bits.
#ifndef RENDER_ENVIRONMENT_SHADOWS_H
#define RENDER_ENVIRONMENT_SHADOWS_H

#include "render/environment/charts.h"

// A polygon of the fixed world, with all that it takes to pass it over.
typedef struct {
    plane plane;
    polygon outline;
} caster;

// All that casts shadows on an environment. Threads can share it.
typedef struct {
    const environment *environment;
    caster *polygons;
    int polygon_count;
    box_tree all, facing_sun; // of polygons, and then ornaments
} shadow_casters;

// Returns false when memory runs out; free it either way.
bool shadow_casters_gather(shadow_casters *self, const environment *s);
void shadow_casters_free(shadow_casters *self);

// A texel averages a window of the mask that overlaps its neighbours', which softens the edges.
enum {
    SHADOW_SAMPLES = 4,
    SHADOW_WINDOW = 6,
    SHADOW_MAX_SIDE = (CHART_MAX_SIDE - 1) * SHADOW_SAMPLES + SHADOW_WINDOW,
};

typedef struct {
    texel_range range;
    int width, height, row_words;
    int full_words; // how many at the start are all in shade
    bool any_shade, all_shade;
    grid_span spans[SHADOW_MAX_SIDE];
    uint64_t bits[SHADOW_MAX_SIDE * (SHADOW_MAX_SIDE / 64 + 1) + 1];
} shadow_mask;

// `light` is NULL for the sun. Once the work has run out, nothing more casts a shadow.
void shadows_cast(shadow_mask *mask, const shadow_casters *casters, const surface *receiver,
                  texel_range range, const lamp *light, allowance *work);

// The share of the light that reaches a texel in the last cast's range.
double shadows_lit_share(const shadow_mask *mask, int x, int y);

#endif
