#include "render/passes/batches.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"

bool batches_add(batch_list *list, batch run, double cell_size) {
    v3 cell = v3_scale(aabb_centre(run.bounds), 1 / cell_size);
    run.cell[0] = (int)floor(cell.x);
    run.cell[1] = (int)floor(cell.y);
    run.cell[2] = (int)floor(cell.z / 2 + 0.5);
    return ARRAY_PUSH(list->items, list->count, run);
}

static int compare_groups(const batch *a, const batch *b) {
    int by_kind = a->kind != b->kind ? a->kind - b->kind : a->mover - b->mover;
    return by_kind ? by_kind : memcmp(a->cell, b->cell, sizeof a->cell);
}

static int by_group(const void *left, const void *right) {
    const batch *a = left, *b = right;
    int order = compare_groups(a, b);
    return order ? order : a->first_index - b->first_index;
}

uint32_t *batches_merge(batch_list *list, const uint32_t *indices, int index_count,
                        int most_indices) {
    uint32_t *ordered = calloc((size_t)index_count + 1, sizeof *ordered);
    if (!ordered || list->count <= 0) {
        return ordered;
    }
    qsort(list->items, (size_t)list->count, sizeof(batch), by_group);
    int merged = 0, written = 0;
    for (int i = 0; i < list->count; i++) {
        batch run = list->items[i];
        memcpy(&ordered[written], &indices[run.first_index], run.index_count * sizeof *ordered);
        if (merged > 0 && compare_groups(&list->items[merged - 1], &run) == 0 &&
            list->items[merged - 1].index_count + run.index_count <= most_indices) {
            list->items[merged - 1].bounds = aabb_union(list->items[merged - 1].bounds, run.bounds);
            list->items[merged - 1].index_count += run.index_count;
        } else {
            run.first_index = written;
            run.number = merged;
            list->items[merged++] = run;
        }
        written += run.index_count;
    }
    list->count = merged;
    batch *fitted = realloc(list->items, (size_t)merged * sizeof(batch));
    list->items = fitted ? fitted : list->items;
    return ordered;
}

static int by_distance(const void *left, const void *right) {
    const batch *a = left, *b = right;
    return a->distance < b->distance   ? -1
           : a->distance > b->distance ? 1
                                       : a->first_index - b->first_index;
}

int batches_sort(batch_list *list, const viewpoint *view, const scene_frame *frame) {
    int seen = 0;
    for (int i = 0; i < list->count; i++) {
        batch *b = &list->items[i];
        aabb box = pose_bounds(frame_mover(frame, b->mover), b->bounds);
        if (viewpoint_sees(view, box)) {
            batch in_view = *b;
            in_view.distance = box_distance(box, view->eye);
            *b = list->items[seen];
            list->items[seen++] = in_view;
        }
    }
    if (seen > 0) {
        qsort(list->items, (size_t)seen, sizeof(batch), by_distance);
    }
    return seen;
}
