// A level's brushes and the sea below them, textured and lit from the lightmap. A zeroed one is
// empty.
#ifndef RENDER_PASSES_WORLD_H
#define RENDER_PASSES_WORLD_H

#include "render/passes/batches.h"
#include "render/passes/textures.h"
#include "render/stage/lightmap.h"

typedef struct {
    gpu_buffer buffer;
    batch_list batches; // the kind is a material
    texture textures[MATERIAL_LIMIT];
    GLuint lightmap;
    batch sea;
} world_pass;

// Loads the textures that come with a level rather than with the game, and marks them in `usable`.
// One that is broken or too large is left to a stand-in.
void world_load_own_textures(world_pass *self, const pogo_level *level, const render_preset *preset,
                             bool *usable);

bool world_build(world_pass *self, const stage *s, const lightmap *map, const render_preset *preset,
                 pogo_error *error);
void world_free(world_pass *self);

// Both need their program in use. The first is shaders/world, and the second draws with any that
// takes an `offset`, into the shadow map.
void world_draw(world_pass *self, GLuint program, const viewpoint *view, const scene_frame *frame);
void world_draw_movers(const world_pass *self, GLuint program, const scene_frame *frame);

#endif
