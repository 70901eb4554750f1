// A shadow map around the rider, in which moving things shade the lightmap's sunlight. A zeroed one
// has no map.
#ifndef RENDER_PASSES_LIVE_SHADOWS_H
#define RENDER_PASSES_LIVE_SHADOWS_H

#include "render/gpu.h"
#include "render/passes/viewpoint.h"

typedef struct {
    GLuint framebuffer, depth;
    int side;
    viewpoint from_sun;
} live_shadows;

void live_shadows_create(live_shadows *self, int side);
void live_shadows_free(live_shadows *self);

// Binds and clears the map, and aims `from_sun` at what lies ahead of the eye.
void live_shadows_begin(live_shadows *self, const viewpoint *view, v3 sun_direction);

#endif
