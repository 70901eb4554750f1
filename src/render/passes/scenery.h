// Draws the fixed scenery. A zeroed one is empty.
#ifndef RENDER_PASSES_SCENERY_H
#define RENDER_PASSES_SCENERY_H

#include "render/environment/planting.h"
#include "render/passes/batches.h"
#include "render/passes/machine_looks.h"
#include "render/passes/packed_mesh.h"
#include "render/preset.h"

typedef struct {
    packed_mesh mesh;   // with a part for each batch
    batch_list batches; // the kind is a piece_kind
    int seen_count;
    double detail_range;
    bool cuts_ornaments;          // the cutaway touches one in this picture
    v3 dimming[LEVEL_MAX_MOVERS]; // of what grows on each, in this picture
} scenery_pass;

// Uses up the planting, which must still be freed. Returns false when memory runs out.
bool scenery_build(scenery_pass *self, planting *p, const render_preset *preset);
void scenery_free(scenery_pass *self);

// Picks what to draw in this picture.
void scenery_look(scenery_pass *self, const environment *s, machine_looks *machines,
                  const viewpoint *view, const scene_frame *frame);

// The foreground is what is large and near, and so hides much of the world.
typedef enum { LAYER_FOREGROUND, LAYER_BACKGROUND, LAYER_SMALL } scenery_layer;

// Needs shaders/scenery in use: with CUTAWAY for the part of the layer that is `cut`.
void scenery_draw(const scenery_pass *self, scenery_layer layer, bool cut, GLuint program,
                  const theme *t, const viewpoint *view, const scene_frame *frame);

#endif
