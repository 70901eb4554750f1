// Builds all the fixed scenery into one mesh, with its light baked in: the level's ornaments, what
// grows on its floors, and islands around it.
#ifndef RENDER_ENVIRONMENT_PLANTING_H
#define RENDER_ENVIRONMENT_PLANTING_H

#include "render/environment/charts.h"
#include "render/environment/lighting.h"
#include "render/models/baked_mesh.h"

// When a piece is drawn. An ornament has a piece of each of the first three kinds, all with the
// same bounds, so that only one shows.
typedef enum {
    SHOWN_NEAR,
    SHOWN_FAR,
    SHOWN_DISTANT,
    SHOWN_SMALL,    // as far as near things
    SHOWN_MIDDLING, // as far as far things
    SHOWN_ALWAYS,
} piece_kind;

// A run of the mesh's indices that is culled as one.
typedef struct {
    aabb bounds;
    int mover;
    piece_kind kind;
    int first_index, index_count;
} planted_piece;

// A zeroed one is empty.
typedef struct {
    baked_mesh mesh; // `failed` when memory ran out
    planted_piece *pieces;
    int piece_count;
    // While planting:
    const environment *environment;
    const lightmap *map;
    double growth;
    allowance work;
    mesh sketch;
    int vertices_done, indices_done; // those that are in pieces
} planting;

// `growth` is 1 for the usual thickness. Returns false when memory runs out; free it either way.
bool plant_all(planting *p, const environment *s, const lightmap *map, double growth);
void planting_free(planting *p);

// The rest is shared by the files that do the planting.
void plant_growth(planting *p);
void plant_islands(planting *p);

// True once the mesh is as large as it may be, or has taken as long.
bool planting_is_full(const planting *p);

// Empties and returns `sketch`, in which to build a model that is used once.
mesh *planting_sketch(planting *p);

// These add a model, in the light of a probe or in that of the ground under it.
void planting_add_lit(planting *p, const mesh *model, placement at, const light_probe *probe);
void planting_add_on(planting *p, const mesh *model, placement at, const surface *ground);

// Makes a piece of all that was added since the last.
void planting_finish_piece(planting *p, int mover, piece_kind kind);

#endif
