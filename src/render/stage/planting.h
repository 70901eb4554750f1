// Builds all the fixed scenery into one mesh, with its light baked in: the level's ornaments, what
// grows on its floors, and islands around it.
#ifndef RENDER_STAGE_PLANTING_H
#define RENDER_STAGE_PLANTING_H

#include "render/stage/lighting.h"
#include "render/stage/lightmap.h"

// A run of the mesh's indices that is culled as one.
typedef struct {
    aabb bounds;
    int mover;
    bool small; // drawn only near the eye
    int first_index, index_count;
} planted_piece;

// Fill in the first three fields and zero the rest. Afterward, free the mesh and the pieces.
typedef struct {
    const stage *stage;
    const lightmap *map;
    double growth; // 1 for the usual thickness
    mesh mesh;     // `failed` when memory ran out
    planted_piece *pieces;
    int piece_count;
    int vertices_done, indices_done;
} planting;

void plant_ornaments(planting *p);
void plant_growth(planting *p);
void plant_islands(planting *p);

// True once the mesh is as large as it may be.
bool planting_is_full(const planting *p);

// These light all that was added since the last call, and make it a piece.
void planting_finish_in_open(planting *p, const light_probe *probe, bool small);
void planting_finish_on(planting *p, const surface *ground, bool small);

#endif
