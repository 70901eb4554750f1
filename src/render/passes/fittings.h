// Draws the models that go with machines: axles, rails, springs, ropes and chains, and the pieces
// of what has broken. They are rebuilt for each picture. A zeroed one is empty.
#ifndef RENDER_PASSES_FITTINGS_H
#define RENDER_PASSES_FITTINGS_H

#include "render/environment/images.h"
#include "render/environment/joinery.h"
#include "render/passes/model_pass.h"

typedef struct {
    fitting *items;
    int count;
    v3 shard_colours[LEVEL_MAX_MOVERS];
    double detail_range;
    mesh scratch;
} fitting_pass;

// There is an image for each material. Returns false when memory runs out.
bool fittings_build(fitting_pass *self, const environment *s, const image *materials,
                    double detail_range);
void fittings_free(fitting_pass *self);

// `models` must have been begun.
void fittings_draw(fitting_pass *self, const model_pass *models, const scene_frame *frame);

#endif
