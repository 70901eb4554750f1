// Groups fixed triangles by place and kind, so that each group can be culled and the rest drawn
// from near to far: a software renderer then skips the pixels that are hidden. A zeroed list is
// empty.
#ifndef RENDER_PASSES_BATCHES_H
#define RENDER_PASSES_BATCHES_H

#include "render/passes/viewpoint.h"

typedef struct {
    aabb bounds;
    int kind, mover; // the kind is the caller's to define
    int cell[3];
    int first_index, index_count;
    double distance; // from the eye, when it was last in view
} batch;

typedef struct {
    batch *items;
    int count;
} batch_list;

// Notes a run of indices. Returns false when memory runs out.
bool batches_add(batch_list *list, aabb bounds, int kind, int mover, int first_index,
                 int index_count);

// Joins the runs that are alike and share a cell of this size. Returns the indices in their new
// order, for the caller to free, or NULL when memory runs out.
uint32_t *batches_merge(batch_list *list, const uint32_t *indices, int index_count,
                        double cell_size);

// Puts those in view first, nearest first, and returns how many they are.
int batches_sort(batch_list *list, const viewpoint *view, const v3 *mover_offsets);

#endif
