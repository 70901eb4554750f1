#include "physics/prop_set.h"

#define STRIP_WIDTH 4.0 // m

static int strip_at(double coordinate) {
    const double far = 1e8; // past any level; clamping also turns NaN into a number
    return (int)(clamp(coordinate, -far, far) / STRIP_WIDTH + far);
}

static strip_range strips_under(aabb box, int axis) {
    int first = strip_at(axis ? box.min.y : box.min.x);
    int count = strip_at(axis ? box.max.y : box.max.x) - first + 1;
    return (strip_range){first, count < PROP_GRID_STRIPS ? count : PROP_GRID_STRIPS};
}

static void mark(prop_set *strips, strip_range range, int prop, bool member) {
    for (int i = 0; i < range.count; i++) {
        prop_set_put(&strips[(range.first + i) % PROP_GRID_STRIPS], prop, member);
    }
}

void prop_grid_place(prop_grid *grid, int prop, aabb bounds) {
    strip_range now[2] = {strips_under(bounds, 0), strips_under(bounds, 1)};
    grid->count = prop < grid->count ? grid->count : prop + 1;
    grid->bounds[prop] = bounds;
    for (int axis = 0; axis < 2; axis++) {
        strip_range *marked = &grid->marked[prop][axis];
        if (marked->first != now[axis].first || marked->count != now[axis].count) {
            mark(grid->strips[axis], *marked, prop, false);
            mark(grid->strips[axis], now[axis], prop, true);
            *marked = now[axis];
        }
    }
}

// One word of the set of all that are in any of the strips.
static uint64_t gather(const prop_set *strips, strip_range range, int word) {
    uint64_t members = 0;
    for (int i = 0; i < range.count; i++) {
        members |= strips[(unsigned)(range.first + i) % PROP_GRID_STRIPS].words[word];
    }
    return members;
}

prop_set prop_grid_find(const prop_grid *grid, const aabb *box) {
    prop_set found = {0};
    strip_range along_x = strips_under(*box, 0);
    for (int word = 0; word * 64 < grid->count; word++) {
        uint64_t left = gather(grid->strips[0], along_x, word);
        if (left & (left - 1)) { // one is quicker to try than to narrow down
            left &= gather(grid->strips[1], strips_under(*box, 1), word);
        }
        for (; left; left &= left - 1) {
            int bit = __builtin_ctzll(left);
            found.words[word] |= (uint64_t)aabb_overlaps(*box, grid->bounds[word * 64 + bit])
                                 << bit;
        }
    }
    return found;
}
