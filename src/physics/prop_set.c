#include "physics/prop_set.h"

#define STRIP_WIDTH 4.0 // m

enum { FEW_PROPS = 12 }; // that are quicker to try one by one

typedef struct {
    int first, count;
} strip_range;

static int strip_at(double coordinate) {
    const double far = 1e8; // past any level; clamping also turns NaN into a number
    return (int)(clamp(coordinate, -far, far) / STRIP_WIDTH + far);
}

static strip_range strips_under(aabb box, int axis) {
    int first = strip_at(axis ? box.min.y : box.min.x);
    int count = strip_at(axis ? box.max.y : box.max.x) - first + 1;
    return (strip_range){first, count < PROP_GRID_STRIPS ? count : PROP_GRID_STRIPS};
}

static void mark(prop_grid *grid, int prop, bool member) {
    for (int axis = 0; axis < 2; axis++) {
        strip_range range = strips_under(grid->bounds[prop], axis);
        for (int i = 0; i < range.count; i++) {
            prop_set_put(&grid->strips[axis][(range.first + i) % PROP_GRID_STRIPS], prop, member);
        }
    }
}

void prop_grid_place(prop_grid *grid, int prop, aabb bounds) {
    grid->count = prop < grid->count ? grid->count : prop + 1;
    mark(grid, prop, false);
    grid->bounds[prop] = bounds;
    mark(grid, prop, true);
}

prop_set prop_grid_find(const prop_grid *grid, aabb box) {
    prop_set found = {0};
    if (grid->count <= FEW_PROPS) {
        for (int prop = 0; prop < grid->count; prop++) {
            found.words[0] |= (uint64_t)aabb_overlaps(box, grid->bounds[prop]) << prop;
        }
        return found;
    }
    prop_set along[2] = {0};
    for (int axis = 0; axis < 2; axis++) {
        strip_range range = strips_under(box, axis);
        for (int i = 0; i < range.count; i++) {
            prop_set_merge(&along[axis], &grid->strips[axis][(range.first + i) % PROP_GRID_STRIPS]);
        }
    }
    for (int word = 0; word < PROP_SET_WORDS; word++) {
        for (uint64_t left = along[0].words[word] & along[1].words[word]; left; left &= left - 1) {
            int prop = word * 64 + __builtin_ctzll(left);
            prop_set_put(&found, prop, aabb_overlaps(box, grid->bounds[prop]));
        }
    }
    return found;
}
