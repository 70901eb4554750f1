// The part of the search that ignores the guide, to find ways that its run never took.
#include <stdlib.h>

#include "cli/search/beam.h"
#include "core/array.h"

#define CELL 3.0      // m across
#define LAYER 1.5     // m high
#define FARTHEST 45.0 // m from the guide
#define GRACE 2.0     // s that a new way may lose, since it is not yet straightened
#define LONG_CUT 3.0  // s of the guide

enum { BATCH = 8, LEAPS = 3, CELL_SLOTS = 1 << 16, MOST_CELLS = CELL_SLOTS / 2 };

// The earliest node in one place, with the world in one state.
typedef struct {
    uint64_t key;
    const search_node *node;
    double weariness; // grows each time that it is expanded
} roam_cell;

typedef struct {
    beam_search *beam;
    int known; // nodes that had been expanded before
    roam_cell cells[MOST_CELLS];
    int count;
    int slots[CELL_SLOTS]; // one more than a cell
} roam_map;

static double distance_from_guide(const run_guide *guide, v3 position) {
    double least = INFINITY;
    for (int i = 0; i < guide->point_count; i++) {
        least = lesser(least, v3_distance(position, guide->points[i].position));
    }
    return least;
}

static uint64_t key_of(uint64_t world, v3 at) {
    int64_t place[] = {(int64_t)floor(at.x / CELL), (int64_t)floor(at.y / CELL),
                       (int64_t)floor(at.z / LAYER + 0.1)}; // floors lie at round heights
    return hash_bytes(world, place, sizeof place);
}

// The slot that has this key, or else the empty one that would.
static int slot_of(const roam_map *map, uint64_t key) {
    int slot = (int)(key % CELL_SLOTS);
    while (map->slots[slot] && map->cells[map->slots[slot] - 1].key != key) {
        slot = (slot + 1) % CELL_SLOTS;
    }
    return slot;
}

static bool has_ground(const void *context, uint64_t world, v3 ground) {
    const roam_map *map = context;
    return map->slots[slot_of(map, key_of(world, ground))] != 0;
}

// False if its cell has as good a one.
static bool settle(roam_map *map, const search_node *node) {
    v3 at = node->landing.position;
    uint64_t key = key_of(node->world, at);
    int slot = slot_of(map, key);
    if (map->slots[slot]) {
        roam_cell *cell = &map->cells[map->slots[slot] - 1];
        // A combo reaches further than the time that it took to build.
        bool is_better =
            node->tick - 60 * node->streak < cell->node->tick - 60 * cell->node->streak;
        cell->node = is_better ? node : cell->node;
        return is_better;
    }
    double distance = distance_from_guide(map->beam->tree.guide, at);
    if (map->count == MOST_CELLS || distance > FARTHEST) {
        return false;
    }
    // Ground above the guide is the likeliest to lead over a wall.
    const run_guide *guide = map->beam->tree.guide;
    double height = at.z - guide->points[guide_nearest(guide, at, node->stage)].position.z;
    double weariness =
        distance / 20 - clamp(height, 0, 8) * 0.7 + random_between(&map->beam->tree.random, 0, 1);
    map->cells[map->count] = (roam_cell){key, node, weariness};
    map->slots[slot] = ++map->count;
    return true;
}

static bool is_promising(const roam_map *map, const search_node *node) {
    if (node->is_lost) {
        return false;
    }
    bool cuts = node->parent->match.left - node->match.left > LONG_CUT;
    for (int i = 0; i < map->known; i++) {
        const search_node *known = map->beam->expanded.nodes[i];
        if (known->world == node->world && known->match.left < node->match.left + 1 &&
            !known->is_lost && known->score < node->score + (cuts ? -GRACE : 0.3)) {
            return false;
        }
    }
    return true;
}

static int choose(roam_map *map, expansion jobs[BATCH]) {
    int count = 0;
    for (; count < BATCH && count < map->count; count++) {
        roam_cell *freshest = &map->cells[0];
        for (int i = 1; i < map->count; i++) {
            freshest = map->cells[i].weariness < freshest->weariness ? &map->cells[i] : freshest;
        }
        freshest->weariness += 1;
        jobs[count] = (expansion){freshest->node, EXPAND_ASTRAY, LEAPS, 0};
    }
    return count;
}

static bool sort_out(roam_map *map, node_list *found) {
    int kept = 0;
    bool ok = true;
    for (int i = 0; i < found->count; i++) {
        search_node *node = found->nodes[i];
        if (node->finished || is_promising(map, node)) {
            found->nodes[kept++] = node;
        } else if (ok && settle(map, node)) {
            ok = node_list_add(&map->beam->expanded, node);
        } else {
            free(node);
        }
    }
    found->count = kept;
    return beam_admit(map->beam, found) && ok;
}

bool beam_roam(beam_search *beam, int64_t work) {
    roam_map *map = calloc(1, sizeof *map);
    if (!map) {
        return false;
    }
    map->beam = beam;
    map->known = beam->expanded.count;
    for (int i = 0; i < map->known; i++) {
        settle(map, beam->expanded.nodes[i]);
    }
    beam->tree.known = (known_ground){has_ground, map};
    bool ok = true;
    const stepper *self = beam->tree.self;
    for (int64_t end = self->work + work; ok && map->count > 0 && self->work < end;) {
        expansion jobs[BATCH];
        node_list found = {0};
        ok = beam_expand(beam, jobs, choose(map, jobs), &found);
        ok = sort_out(map, &found) && ok;
    }
    beam->tree.known = (known_ground){0};
    free(map);
    return ok;
}
