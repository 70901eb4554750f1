// Draws one model at a time with shaders/model, lit by the environment around it.
#ifndef RENDER_PASSES_MODEL_PASS_H
#define RENDER_PASSES_MODEL_PASS_H

#include "render/environment/environment.h"
#include "render/passes/viewpoint.h"
#include "render/programs.h"

typedef struct {
    int first, count;
} index_range;

// How one model is drawn, beyond its own colours. All zeros is plain and solid.
typedef struct {
    v3 wash;
    double wash_share;
    double clearness; // 0 is opaque
    double brighten;  // keeps it readable in the dark
    v3 rim;
    v3 outline;
    double outline_width;
    int outlined;  // how many of its first indices take the outline; 0 for all
    bool is_whole; // the cutaway spares it, or is nowhere near
} model_style;

typedef struct {
    const level_programs *programs;
    gpu_buffer stored, changing;
    // While drawing:
    const environment *environment;
    const viewpoint *view;
    bool depth_only;
} model_pass;

// The programs must last while the pass is used.
void models_create(model_pass *self, const level_programs *programs);
void models_free(model_pass *self);

// Replaces the models that never change shape, which are all in one mesh.
void models_store(const model_pass *self, const mesh *all);

// `depth_only` skips the lighting and outlines, for a shadow map.
void models_begin(model_pass *self, const environment *s, const viewpoint *view, bool depth_only);

// `heart` is where a model is lit from.
void models_draw_stored(const model_pass *self, index_range range, placement at, v3 heart,
                        const model_style *style);
void models_draw_mesh(const model_pass *self, const mesh *m, placement at, v3 heart,
                      const model_style *style);

// Draws a triangle in each way that those may, solid and blended.
void models_rehearse(const model_pass *self);

#endif
