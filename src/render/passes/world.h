// A level's brushes and the sea below them, textured and lit from the lightmap. A zeroed one is
// empty.
#ifndef RENDER_PASSES_WORLD_H
#define RENDER_PASSES_WORLD_H

#include "render/environment/charts.h"
#include "render/passes/batches.h"
#include "render/passes/occlusion.h"
#include "render/passes/textures.h"
#include "render/programs.h"

typedef enum {
    CUT_NONE,
    CUT_SOLID,   // it has the cutaway's window in it
    CUT_ILLUSION // it also thins out near the eye, which can pass through it
} cut_kind;

// A surface that is to be drawn in this picture.
typedef struct {
    int surface;
    int cells, shown_cells; // of the occlusion buffer: those that it covers, and is nearest in
    // Those that agree in all the rest are drawn together.
    int band, material, mover, part;
    program_id program;
    cut_kind cut;
} sighting;

typedef struct {
    const environment *environment;
    bool thrifty;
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
                 const render_preset *preset);
void world_free(world_pass *self);

// Picks the surfaces to draw, and fills `hidden` with them. `view` must point to it.
void world_look(world_pass *self, occlusion *hidden, const viewpoint *view,
                const scene_frame *frame);

// The programs must have been given the view. Phantoms that are not all there are blended, and so
// come after all that is solid.
void world_draw(world_pass *self, const level_programs *programs, const viewpoint *view,
                const scene_frame *frame);
void world_draw_shimmer(world_pass *self, const level_programs *programs, const viewpoint *view,
                        const scene_frame *frame);
void world_draw_sea(world_pass *self, const level_programs *programs, const viewpoint *view);

// Draws a triangle in each way that those may.
void world_rehearse(world_pass *self, const level_programs *programs);

// Draws into the shadow map, so the program in use must not be one that reads it.
void world_draw_movers(world_pass *self, GLuint program, const viewpoint *sun,
                       const scene_frame *frame);

#endif
