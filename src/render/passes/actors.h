// Draws the models that move or change: riders, props, carrots, flags, emblems and sails.
#ifndef RENDER_PASSES_ACTORS_H
#define RENDER_PASSES_ACTORS_H

#include "render/gpu.h"
#include "render/models/items.h"
#include "render/passes/viewpoint.h"
#include "render/stage/landmarks.h"

typedef struct {
    int first, count;
} index_range;

typedef struct {
    GLuint program;
    gpu_buffer fixed, changing;
    mesh scratch;
    index_range items[ITEM_COUNT], flag_pole, gates[MAX_MARKED_FINISHES];
    const stage *stage;
    const level_landmarks *marks;
    const viewpoint *view; // while drawing
    bool depth_only;
} actor_pass;

// Takes a zeroed pass. Free it even on failure.
bool actors_create(actor_pass *self, pogo_error *error);
void actors_free(actor_pass *self);

// Both must last while the pass is used. Returns false when memory runs out.
bool actors_set_stage(actor_pass *self, const stage *s, const level_landmarks *marks);

// `depth_only` skips the lighting and outlines, for a shadow map.
void actors_draw_solid(actor_pass *self, const viewpoint *view, const scene_frame *frame,
                       bool depth_only);

// Ghosts, a rider that is fading, and the emblems that float over empty pedestals.
void actors_draw_translucent(actor_pass *self, const viewpoint *view, const scene_frame *frame);

// Where a carrot bobs at this moment.
v3 actors_carrot_position(const viewpoint *view, v3 home);

#endif
