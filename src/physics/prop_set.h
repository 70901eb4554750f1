// Sets of props, and a grid that finds those near a box. Both give props in the order of their
// indices whatever has happened before, and cost the same however many lie asleep elsewhere.
// A set serves for movers too.
#ifndef PHYSICS_PROP_SET_H
#define PHYSICS_PROP_SET_H

#include <stdint.h>

#include "core/vec.h"

enum { PHYSICS_MAX_PROPS = 512, PROP_SET_WORDS = PHYSICS_MAX_PROPS / 64, PROP_GRID_STRIPS = 64 };

typedef struct {
    uint64_t words[PROP_SET_WORDS];
} prop_set;

static inline void prop_set_put(prop_set *set, int prop, bool member) {
    uint64_t bit = UINT64_C(1) << prop % 64;
    set->words[prop / 64] = member ? set->words[prop / 64] | bit : set->words[prop / 64] & ~bit;
}

static inline bool prop_set_has(const prop_set *set, int prop) {
    return set->words[prop / 64] >> prop % 64 & 1;
}

static inline bool prop_set_is_empty(const prop_set *set) {
    uint64_t any = 0;
    for (int i = 0; i < PROP_SET_WORDS; i++) {
        any |= set->words[i];
    }
    return any == 0;
}

static inline void prop_set_merge(prop_set *set, const prop_set *other) {
    for (int i = 0; i < PROP_SET_WORDS; i++) {
        set->words[i] |= other->words[i];
    }
}

// Removes the lowest member into `prop`. False when the set is empty.
static inline bool prop_set_take(prop_set *set, int *prop) {
    for (int i = 0; i < PROP_SET_WORDS; i++) {
        if (set->words[i]) {
            *prop = i * 64 + __builtin_ctzll(set->words[i]);
            set->words[i] &= set->words[i] - 1;
            return true;
        }
    }
    return false;
}

typedef struct {
    int first, count;
} strip_range;

// Strips along x and along y, which wrap around. A zeroed grid is empty.
typedef struct {
    prop_set strips[2][PROP_GRID_STRIPS];
    aabb bounds[PHYSICS_MAX_PROPS];
    strip_range marked[PHYSICS_MAX_PROPS][2];
    int count; // one more than the highest index placed
} prop_grid;

void prop_grid_place(prop_grid *grid, int prop, aabb bounds);

// The props whose bounds overlap a box.
prop_set prop_grid_find(const prop_grid *grid, const aabb *box);

#endif
