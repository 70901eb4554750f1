// Draws the models that move or change: riders, props, carrots, flags, emblems, and decor
// that turns or rides a mover.
#ifndef RENDER_PASSES_ACTORS_H
#define RENDER_PASSES_ACTORS_H

#include "render/environment/landmarks.h"
#include "render/models/items.h"
#include "render/passes/model_pass.h"

// In full, and coarse for when it is far away.
typedef index_range stored_model[2];

typedef struct {
    model_pass models;
    stored_model items[ITEM_COUNT], gates[MAX_MARKED_FINISHES];
    stored_model decor[SHAPE_LIMIT]; // only those that turn or ride movers
    double coarse_size;
    mesh scratch;
    const environment *environment;
    const level_landmarks *marks;
} actor_pass;

// Takes a zeroed pass. The programs must last while it is used.
void actors_create(actor_pass *self, const level_programs *programs);
void actors_free(actor_pass *self);

// The environment and the marks must last while the pass is used. Returns false when memory runs
// out.
bool actors_set_environment(actor_pass *self, const environment *s, const level_landmarks *marks,
                            double detail_range);

// `depth_only` skips the lighting and outlines, for a shadow map.
void actors_draw_solid(actor_pass *self, const viewpoint *view, const scene_frame *frame,
                       bool depth_only);

// Ghosts, a rider that is fading, and the emblems that float over empty pedestals.
void actors_draw_translucent(actor_pass *self, const viewpoint *view, const scene_frame *frame);

// Where a carrot floats at this moment.
v3 actors_carrot(const viewpoint *view, const scene_frame *frame, const level_carrot *carrot);

#endif
