// Draws the fixed scenery. A zeroed one is empty.
#ifndef RENDER_PASSES_SCENERY_H
#define RENDER_PASSES_SCENERY_H

#include "render/gpu.h"
#include "render/passes/batches.h"
#include "render/passes/preset.h"
#include "render/stage/lightmap.h"

typedef struct {
    gpu_buffer buffer;
    batch_list batches; // the kind is 1 for small things
    double detail_range;
} scenery_pass;

// Returns false when memory runs out.
bool scenery_build(scenery_pass *self, const stage *s, const lightmap *map,
                   const render_preset *preset);
void scenery_free(scenery_pass *self);

// Needs shaders/scenery in use.
void scenery_draw(scenery_pass *self, GLuint program, const theme *t, const viewpoint *view,
                  const scene_frame *frame);

#endif
