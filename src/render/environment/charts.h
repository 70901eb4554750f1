// The layout of the lightmap: each surface has a chart, which is a rectangle of texels in one
// picture. Neighbours in one plane lie in a patch, in which their charts overlap, and a patch is
// lit as one: much of the time goes on each rectangle, however small.
#ifndef RENDER_ENVIRONMENT_CHARTS_H
#define RENDER_ENVIRONMENT_CHARTS_H

#include "render/environment/environment.h"

enum { CHART_MAX_SIDE = 512 };

typedef struct {
    chart chart;
    aabb bounds;
    int first; // of its surfaces; the lightmap's `next` leads on to the others
} light_patch;

// A zeroed one is empty.
typedef struct {
    rgba8 *texels; // the light over OVERBRIGHT, and in alpha the sun's part in that
    int width, height;
    light_patch *patches;
    int patch_count;
    int *next; // for each surface, another of its patch, or LEVEL_NONE
} lightmap;

// Gives each surface its chart, with texels of `step` metres, or coarser ones if there would be
// more than `budget` of them. The map starts black. Returns false when memory runs out; free it
// either way.
bool lightmap_lay_out(environment *s, double step, int budget, lightmap *map);
void lightmap_free(lightmap *map);

// The light at a point of a surface, from the nearest texel.
v3 lightmap_sample(const lightmap *map, const surface *on, v3 point);

// A block of a chart's texels; the high bounds are not in it.
typedef struct {
    int x0, y0, x1, y1;
} texel_range;

// The texels that a box covers, seen square on.
texel_range chart_range(const chart *c, aabb box);

// Where a point of a surface falls in its chart, in texels.
static inline v3 chart_locate(const chart *c, v3 point) {
    v3 offset = v3_sub(point, c->origin);
    return V3(v3_dot(offset, c->u) / c->step, v3_dot(offset, c->v) / c->step, 0);
}

static inline v3 chart_point(const chart *c, double x, double y) {
    return v3_add_scaled(v3_add_scaled(c->origin, c->v, y * c->step), c->u, x * c->step);
}

#endif
