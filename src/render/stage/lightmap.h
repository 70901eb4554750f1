// Sun, lamps, their shadows and the shade in corners, worked out once for every surface and packed
// into one picture. Its colour is the light over OVERBRIGHT, and its alpha the sun's part in that.
#ifndef RENDER_STAGE_LIGHTMAP_H
#define RENDER_STAGE_LIGHTMAP_H

#include "render/stage/stage.h"

enum { CHART_MAX_SIDE = 512 };

typedef struct {
    rgba8 *texels; // for the caller to free
    int width, height;
} lightmap;

// Gives each surface its chart, with texels of `step` metres, or coarser ones if there would be
// more than `budget` of them. Returns false when memory runs out.
bool lightmap_lay_out(stage *s, double step, int budget, lightmap *map);

// Returns false when memory runs out.
bool lightmap_bake(const stage *s, lightmap *map);

// The light at a point of a surface, from the nearest texel.
v3 lightmap_sample(const lightmap *map, const surface *on, v3 point);

// A block of a chart's texels; the high bounds are not in it.
typedef struct {
    int x0, y0, x1, y1;
} texel_range;

// The texels that a box covers, seen square on.
texel_range chart_range(const chart *c, aabb box);

#endif
