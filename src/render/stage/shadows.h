// Shadows on one surface from one light. Rather than trace a ray for each texel, it projects each
// polygon that is in the way onto the surface and fills it into a fine mask.
#ifndef RENDER_STAGE_SHADOWS_H
#define RENDER_STAGE_SHADOWS_H

#include "render/stage/lightmap.h"

typedef struct {
    const stage *stage;
    box_tree casters; // surfaces, then ornaments
    uint8_t *mask;
    int64_t work_left; // once it runs out nothing casts a shadow, which bounds the time to load
    // Of the last cast:
    const surface *receiver;
    texel_range range;
    int mask_width, mask_height;
    plane sides[5]; // of the space between the light and the range
    bool any_shade, all_shade;
    v3 light; // a lamp's position, or the direction of the sun
    bool from_sun;
} shadow_mask;

// Returns false when memory runs out; free it either way.
bool shadows_prepare(shadow_mask *self, const stage *s);
void shadows_free(shadow_mask *self);

// `light` is NULL for the sun.
void shadows_cast(shadow_mask *self, const surface *receiver, texel_range range, const lamp *light);

// The share of the light that reaches a texel in the last cast's range.
double shadows_lit_share(const shadow_mask *self, int x, int y);

#endif
