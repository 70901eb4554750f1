// A level's brushes and the sea below them, textured and lit from the lightmap. A zeroed one is
// empty.
#ifndef RENDER_PASSES_WORLD_H
#define RENDER_PASSES_WORLD_H

#include "render/environment/charts.h"
#include "render/passes/batches.h"
#include "render/passes/machine_looks.h"
#include "render/passes/occlusion.h"
#include "render/passes/textures.h"

// Which variant of shaders/world draws a surface. Those for the commonest do least.
typedef enum {
    WORLD_CLEAR, // too close for fog to show
    WORLD_FOGGY,
    WORLD_CUT_SOLID,    // it has the cutaway's window in it
    WORLD_CUT_ILLUSION, // it also thins out near the eye, which can pass through it
    WORLD_MACHINE,
    WORLD_CUT_MACHINE,
    WORLD_SHIMMER, // a phantom that is not all there, which is blended
    WORLD_LAYER_COUNT
} world_layer;

// A surface that is to be drawn in this picture.
typedef struct {
    int surface;
    int band, material, mover, part; // those that agree in all of these are drawn together
    world_layer layer;
} sighting;

typedef struct {
    const environment *environment;
    gpu_buffer buffer;
    batch_list batches; // of entries in `members`
    uint32_t *members;  // surfaces
    sighting *seen;
    int seen_count;
    double hiding;     // how far the window in the brushes is open
    uint32_t *indices; // room for every surface's
    GLuint textures[MATERIAL_LIMIT];
    v3 tile_sizes[MATERIAL_LIMIT]; // in the texels of a face's mapping
    GLuint lightmap;
    machine_looks machines;
} world_pass;

// The environment must last while the pass is used. Frees the images, one for each material.
// Returns false when memory runs out.
bool world_build(world_pass *self, const environment *s, const lightmap *map, image *materials,
                 texture_filter filter);
void world_free(world_pass *self);

// Picks the surfaces to draw, and fills `hidden` with them. `view` must point to it.
void world_look(world_pass *self, occlusion *hidden, const viewpoint *view,
                const scene_frame *frame);

// These need shaders/world in use.
void world_draw(world_pass *self, world_layer layer, GLuint program, const viewpoint *view,
                const scene_frame *frame);
void world_draw_shimmer(world_pass *self, GLuint program, const viewpoint *view,
                        const scene_frame *frame);
void world_draw_sea(world_pass *self, GLuint program, const viewpoint *view);

// Draws into the shadow map, so the program must not be one that reads it.
void world_draw_movers(world_pass *self, GLuint program, const viewpoint *sun,
                       const scene_frame *frame);

#endif
