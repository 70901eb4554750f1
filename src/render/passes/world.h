// A level's brushes and the sea below them, textured and lit from the lightmap. A zeroed one is
// empty.
#ifndef RENDER_PASSES_WORLD_H
#define RENDER_PASSES_WORLD_H

#include "render/passes/batches.h"
#include "render/passes/occlusion.h"
#include "render/passes/textures.h"
#include "render/stage/lightmap.h"

// A surface that is to be drawn in this picture.
typedef struct {
    int surface;
    int band, material, mover; // those that agree in all of these are drawn together
    bool foggy;
} sighting;

typedef struct {
    const stage *stage;
    gpu_buffer buffer;
    batch_list batches; // of entries in `members`
    uint32_t *members;  // surfaces
    sighting *seen;
    int seen_count;
    uint32_t *indices; // room for every surface's
    texture textures[MATERIAL_LIMIT];
    GLuint lightmap;
} world_pass;

// Loads the textures that come with a level rather than with the game, and marks them in `usable`.
// One that is broken or too large is left to a stand-in.
void world_load_own_textures(world_pass *self, const pogo_level *level, const render_preset *preset,
                             bool *usable);

// The stage must last while the pass is used. Loading its textures reads only what stage_build
// made, so the lightmap can be baked meanwhile.
bool world_load_textures(world_pass *self, const stage *s, const render_preset *preset,
                         pogo_error *error);

// Returns false when memory runs out.
bool world_build(world_pass *self, const stage *s, const lightmap *map);
void world_free(world_pass *self);

// Picks the surfaces to draw, and fills `hidden` with them. `view` must point to it.
void world_look(world_pass *self, occlusion *hidden, const viewpoint *view,
                const scene_frame *frame);

// These need shaders/world in use. Surfaces too close for fog to show are drawn apart from the
// rest, with a cheaper variant of it.
void world_draw(world_pass *self, bool foggy, GLuint program, const viewpoint *view,
                const scene_frame *frame);
void world_draw_sea(world_pass *self, GLuint program, const viewpoint *view);

// Draws into the shadow map, with any program that takes an `offset`.
void world_draw_movers(world_pass *self, GLuint program, const viewpoint *sun,
                       const scene_frame *frame);

#endif
