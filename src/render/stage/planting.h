// Builds all the fixed scenery into one mesh, with its light baked in: the level's ornaments, what
// grows on its floors, and islands around it.
#ifndef RENDER_STAGE_PLANTING_H
#define RENDER_STAGE_PLANTING_H

#include "render/stage/lighting.h"
#include "render/stage/lightmap.h"

// When a piece is drawn. An ornament has one piece of each of the first three kinds, all with the
// same bounds, so that exactly one shows.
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

// Fill in the first three fields and zero the rest.
typedef struct {
    const stage *stage;
    const lightmap *map;
    double growth; // 1 for the usual thickness
    mesh mesh;     // `failed` when memory ran out
    planted_piece *pieces;
    int piece_count;
    int vertices_done, indices_done;
} planting;

// Returns false when memory runs out; free it either way.
bool plant_all(planting *p);
void planting_free(planting *p);

// The rest is shared by the files that do the planting.
void plant_growth(planting *p);

// True once the mesh is as large as it may be, or has taken as long.
bool planting_is_full(const planting *p);

// Lights all that was added since the last piece like the ground under it, and makes it a piece.
void planting_finish_on(planting *p, const surface *ground, piece_kind kind);

#endif
