// The syntax of a .map file, with no meaning given to it yet: entities, their keys and their
// brushes, in map units. The strings point into the text that was parsed.
#ifndef LEVEL_MAP_FILE_H
#define LEVEL_MAP_FILE_H

#include <stddef.h>

#include "core/error.h"
#include "core/vec.h"

enum {
    MAP_MAX_BYTES = 64 << 20,
    MAP_MAX_ENTITIES = 32768,
    MAP_MAX_KEYS = 256, // of one entity
    MAP_MAX_BRUSHES = 65536,
    MAP_MAX_FACES = 524288,
    // Building a brush takes time by the square of its faces, so the sum of those has a limit too.
    // It is what MAP_MAX_FACES come to in brushes of 128.
    MAP_MAX_FACES_SQUARED = 128 * MAP_MAX_FACES,
    MAP_MAX_COORDINATE = 131072,
};

typedef struct {
    const char *key, *value;
    int line;
} map_pair;

typedef struct {
    plane plane; // its normal is zero when the face's three points lie on one line
    const char *texture;
    v3 u, v; // texels to the map unit
    double u_shift, v_shift;
    bool liquid; // by its Quake 2 or 3 flags
} map_face;

typedef struct {
    int first_face, face_count;
    int line;
} map_brush;

typedef struct {
    int first_pair, pair_count;
    int first_brush, brush_count;
    int first_patch, patch_count;
    int line;
    bool omitted; // with its layer; parsing leaves it false
} map_entity;

typedef struct {
    map_entity *entities;
    map_pair *pairs;
    map_brush *brushes;
    map_face *faces;
    int *patch_lines;
    int entity_count, pair_count, brush_count, face_count, patch_count;
    int faces_squared; // summed over the brushes
    int edition;
} map_file;

// Changes `text`, which needs room for size + 1 bytes. Free the map whether or not it succeeds.
bool map_parse(map_file *map, char *text, size_t size, const char *file, int edition,
               pogo_error *error);
void map_free(map_file *map);

// The entity's last pair with this key, in any letter case, or NULL.
const map_pair *map_find_pair(const map_file *map, const map_entity *entity, const char *key);

#endif
