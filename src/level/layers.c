// TrenchBroom's layers. A layer or group is a func_group with a number, and an entity names the one
// that holds it. What names none is in the default layer, whose settings are on worldspawn.
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "level/loader.h"

typedef struct {
    bool is_layer;
    double id;
    int entity;
} container;

typedef struct {
    container *containers; // sorted
    int count;
    int *parents; // of each entity; a layer is its own
} layer_tree;

static const char *value_of(const map_file *map, int entity, const char *key) {
    const map_pair *pair = map_find_pair(map, &map->entities[entity], key);
    return pair ? pair->value : "";
}

static bool is_world(const map_file *map, int entity) {
    return text_same_word(value_of(map, entity, "classname"), "worldspawn");
}

static bool is_layer(const map_file *map, int entity) {
    return strcmp(value_of(map, entity, "_tb_type"), "_tb_layer") == 0;
}

static bool is_marked(const map_file *map, int entity) {
    return strcmp(value_of(map, entity, "_tb_layer_omit_from_export"), "1") == 0;
}

static int by_id(const void *a, const void *b) {
    const container *first = a;
    const container *second = b;
    return first->is_layer != second->is_layer
               ? first->is_layer - second->is_layer
               : (first->id > second->id) - (first->id < second->id);
}

static void list_containers(layer_tree *tree, const map_file *map) {
    for (int i = 0; i < map->entity_count; i++) {
        container found = {.is_layer = is_layer(map, i), .entity = i};
        if (text_to_number(value_of(map, i, "_tb_id"), &found.id)) {
            tree->containers[tree->count++] = found;
        }
    }
    qsort(tree->containers, tree->count, sizeof *tree->containers, by_id);
}

static int parent_of(const layer_tree *tree, const map_file *map, int entity, int world) {
    if (is_layer(map, entity) || entity == world) {
        return entity;
    }
    container wanted = {0};
    wanted.is_layer = text_to_number(value_of(map, entity, "_tb_layer"), &wanted.id);
    const container *found =
        wanted.is_layer || text_to_number(value_of(map, entity, "_tb_group"), &wanted.id)
            ? bsearch(&wanted, tree->containers, tree->count, sizeof wanted, by_id)
            : NULL;
    return found ? found->entity : world == LEVEL_NONE ? entity : world;
}

static void mark_entities(layer_tree *tree, map_file *map) {
    int world = LEVEL_NONE;
    for (int i = map->entity_count - 1; i >= 0; i--) {
        world = is_world(map, i) ? i : world;
    }
    for (int i = 0; i < map->entity_count; i++) {
        tree->parents[i] = parent_of(tree, map, i, world);
    }
    // Each pass doubles how far up a parent is, which also ends for groups that hold each other.
    for (int reach = 1; reach < map->entity_count; reach *= 2) {
        for (int i = 0; i < map->entity_count; i++) {
            tree->parents[i] = tree->parents[tree->parents[i]];
        }
    }
    for (int i = 0; i < map->entity_count; i++) {
        int top = tree->parents[i];
        if (is_marked(map, top) && (top == world || is_layer(map, top))) {
            map->entities[i].omitted = i != world; // which keeps its keys
            map->entities[i].brush_count = map->entities[i].patch_count = 0;
        }
    }
}

bool omit_layers(map_file *map) {
    layer_tree tree = {.containers = calloc(map->entity_count, sizeof *tree.containers),
                       .parents = calloc(map->entity_count, sizeof *tree.parents)};
    bool has_memory = tree.containers && tree.parents;
    if (has_memory) {
        list_containers(&tree, map);
        mark_entities(&tree, map);
    }
    free(tree.containers);
    free(tree.parents);
    return has_memory;
}
