// An arena's brushes are invisible, so these tests dress them first.
#ifndef TESTS_STONE_ARENA_H
#define TESTS_STONE_ARENA_H

#include "sim/arena.h"

static inline void start_in_stone(arena *a, v3 tip) {
    arena_start(a, tip);
    for (int i = 0; i < a->level->texture_count; i++) {
        a->level->textures[i] = (level_texture){.name = "missing_stone", .path = ""};
    }
}

#endif
