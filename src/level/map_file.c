#include "level/map_file.h"

#include <stdlib.h>

#include "core/angle.h"
#include "core/array.h"
#include "core/edition.h"
#include "core/hull.h"
#include "core/text.h"
#include "level/scanner.h"

// brushDef counts in whole textures, and ours are all this wide and high.
#define TEXTURE_TEXELS 512.0

enum { LIQUID_CONTENTS = 8 | 16 | 32 }; // lava, slime and water, in Quake 2 and 3 alike

static bool out_of_memory(scanner *in) {
    return error_at(in->error, in->file, in->line, "out of memory");
}

static bool below_limit(scanner *in, int count, int limit, const char *things) {
    return count < limit ||
           error_at(in->error, in->file, in->line, "more than the limit of %d %s", limit, things);
}

static bool parse_numbers(scanner *in, const char *what, double *values, int count) {
    for (int i = 0; i < count; i++) {
        if (!scanner_number(in, what, &values[i])) {
            return false;
        }
        if (fabs(values[i]) > 1e9) {
            return error_at(in->error, in->file, in->line, "%g is too large for %s", values[i],
                            what);
        }
    }
    return true;
}

static bool parse_triple(scanner *in, const char *what, v3 *triple) {
    double n[3];
    if (!scanner_expect(in, '(', "before three numbers") || !parse_numbers(in, what, n, 3)) {
        return false;
    }
    *triple = V3(n[0], n[1], n[2]);
    return scanner_expect(in, ')', "after three numbers");
}

// TrenchBroom rounds so on opening a map, and saves the result.
static double whole_if_near(double coordinate) {
    return fabs(coordinate - round(coordinate)) < 0.001 ? round(coordinate) : coordinate;
}

static bool parse_plane(scanner *in, int edition, plane *result) {
    v3 points[3];
    for (int i = 0; i < 3; i++) {
        if (!parse_triple(in, "a coordinate", &points[i])) {
            return false;
        }
        if (!aabb_contains(aabb_grow((aabb){0}, MAP_MAX_COORDINATE),
                           (aabb){points[i], points[i]})) {
            return error_at(in->error, in->file, in->line,
                            "a coordinate is past the limit of %d units", MAP_MAX_COORDINATE);
        }
        if (edition_has(edition, RULE_whole_points)) {
            points[i] = V3(whole_if_near(points[i].x), whole_if_near(points[i].y),
                           whole_if_near(points[i].z));
        }
    }
    v3 across = v3_cross(v3_sub(points[0], points[1]), v3_sub(points[2], points[1]));
    // Adding zero turns -0 into 0, so that any three points of a plane along an axis hash alike.
    result->normal = v3_add(v3_unit_or(across, V3_ZERO), V3_ZERO);
    result->distance = v3_dot(result->normal, points[1]) + 0.0;
    return true;
}

// The Standard format projects a texture along the axis nearest to the normal, and turns it about
// that axis. Floors win a tie, then the walls that face along x.
static void standard_axes(map_face *face, double rotation) {
    v3 n = face->plane.normal;
    double s = sin_degrees(rotation);
    double c = cos_degrees(rotation);
    if (fabs(n.z) >= fabs(n.x) && fabs(n.z) >= fabs(n.y)) {
        face->u = V3(c, s, 0);
        face->v = V3(s, -c, 0);
    } else if (fabs(n.x) >= fabs(n.y)) {
        face->u = V3(0, c, s);
        face->v = V3(0, s, -c);
    } else {
        face->u = V3(c, 0, s);
        face->v = V3(s, 0, -c);
    }
}

static bool parse_valve_axis(scanner *in, v3 *axis, double *shift) {
    double n[4];
    if (!scanner_expect(in, '[', "before a texture axis") ||
        !parse_numbers(in, "a number of a texture axis", n, 4)) {
        return false;
    }
    *axis = V3(n[0], n[1], n[2]);
    *shift = n[3];
    return scanner_expect(in, ']', "after a texture axis");
}

// Quake reads a scale of 0 as 1.
static v3 scaled_axis(v3 axis, double scale) {
    return fabs(scale) < 1e-6 ? axis : v3_scale(axis, 1 / scale);
}

static bool parse_alignment(scanner *in, map_face *face) {
    bool valve = scanner_peek(in) == '[';
    bool shifted = valve ? parse_valve_axis(in, &face->u, &face->u_shift) &&
                               parse_valve_axis(in, &face->v, &face->v_shift)
                         : parse_numbers(in, "a texture offset", &face->u_shift, 1) &&
                               parse_numbers(in, "a texture offset", &face->v_shift, 1);
    double rotation = 0;
    double scale[2];
    if (!shifted || !parse_numbers(in, "a texture rotation", &rotation, 1) ||
        !parse_numbers(in, "a texture scale", scale, 2)) {
        return false;
    }
    if (!valve) {
        standard_axes(face, rotation);
    }
    face->u = scaled_axis(face->u, scale[0]);
    face->v = scaled_axis(face->v, scale[1]);
    return true;
}

// brushDef gives a 2 by 3 matrix over two axes in the face: one level, and one down the slope.
static bool parse_matrix(scanner *in, map_face *face) {
    v3 rows[2];
    if (!scanner_expect(in, '(', "before a texture matrix") ||
        !parse_triple(in, "a number of a texture matrix", &rows[0]) ||
        !parse_triple(in, "a number of a texture matrix", &rows[1])) {
        return false;
    }
    v3 heading = v3_unit_or(v3_horizontal(face->plane.normal), V3(1, 0, 0));
    v3 level = v3_scale(v3_cross(V3_UP, heading), TEXTURE_TEXELS);
    v3 down = v3_cross(level, face->plane.normal);
    face->u = v3_add_scaled(v3_scale(level, rows[0].x), down, rows[0].y);
    face->v = v3_add_scaled(v3_scale(level, rows[1].x), down, rows[1].y);
    face->u_shift = rows[0].z * TEXTURE_TEXELS;
    face->v_shift = rows[1].z * TEXTURE_TEXELS;
    return scanner_expect(in, ')', "after a texture matrix");
}

// Contents, surface flags and a value may follow any face, and some games add more.
static bool parse_flags(scanner *in, map_face *face) {
    for (int i = 0; scanner_peek(in) != '(' && scanner_peek(in) != '}'; i++) {
        double flags = 0;
        if (!scanner_number(in, "another face or the brush's '}'", &flags)) {
            return false;
        }
        if (i == 0 && fabs(flags) < 0x1p32) {
            face->liquid = ((long long)flags & LIQUID_CONTENTS) != 0;
        }
    }
    return true;
}

static bool parse_face(scanner *in, map_file *map, bool has_matrix) {
    map_face face = {0};
    return below_limit(in, map->face_count, MAP_MAX_FACES, "faces") &&
           parse_plane(in, map->edition, &face.plane) && (!has_matrix || parse_matrix(in, &face)) &&
           scanner_name(in, "a texture's name", &face.texture) &&
           (has_matrix || parse_alignment(in, &face)) && parse_flags(in, &face) &&
           (ARRAY_PUSH(map->faces, map->face_count, face) || out_of_memory(in));
}

static bool skip_patch(scanner *in, map_file *map, int line) {
    const char *word = NULL;
    if (!below_limit(in, map->patch_count, MAP_MAX_BRUSHES, "patches") ||
        !scanner_expect(in, '{', "to open the patch")) {
        return false;
    }
    while (scanner_peek_name(in) != '}') {
        if (!scanner_name(in, "the patch's '}'", &word)) {
            return false;
        }
    }
    return scanner_accept(in, '}') && scanner_expect(in, '}', "after the patch") &&
           (ARRAY_PUSH(map->patch_lines, map->patch_count, line) || out_of_memory(in));
}

static bool parse_brush(scanner *in, map_file *map) {
    map_brush brush = {.first_face = map->face_count, .line = in->line};
    if (scanner_accept_word(in, "patchDef2") || scanner_accept_word(in, "patchDef3")) {
        return skip_patch(in, map, brush.line);
    }
    bool has_matrix = scanner_accept_word(in, "brushDef");
    if (!below_limit(in, map->brush_count, MAP_MAX_BRUSHES, "brushes") ||
        (has_matrix && !scanner_expect(in, '{', "after brushDef"))) {
        return false;
    }
    for (; !scanner_accept(in, '}'); brush.face_count++) {
        if (scanner_peek(in) != '(') {
            return scanner_unexpected(in, "a face or the brush's '}'");
        }
        if (!below_limit(in, brush.face_count, HULL_MAX_PLANES, "faces in one brush") ||
            !parse_face(in, map, has_matrix)) {
            return false;
        }
    }
    map->faces_squared += brush.face_count * brush.face_count;
    if (map->faces_squared > MAP_MAX_FACES_SQUARED) {
        return error_at(
            in->error, in->file, brush.line,
            "too many brushes of many faces: the squares of their face counts add up to "
            "more than the limit of %d",
            MAP_MAX_FACES_SQUARED);
    }
    return (!has_matrix || scanner_expect(in, '}', "after the brushDef")) &&
           (ARRAY_PUSH(map->brushes, map->brush_count, brush) || out_of_memory(in));
}

static bool parse_pair(scanner *in, map_file *map, int pairs_so_far) {
    map_pair pair = {.line = in->line};
    if (!below_limit(in, pairs_so_far, MAP_MAX_KEYS, "keys in one entity") ||
        !scanner_quoted(in, "a quoted key, a brush or the entity's '}'", &pair.key)) {
        return false;
    }
    if (scanner_peek(in) != '\0' && in->line != pair.line) {
        return error_at(in->error, in->file, pair.line, "a key has no value on its line");
    }
    return scanner_value(in, "a quoted value", &pair.value) &&
           (ARRAY_PUSH(map->pairs, map->pair_count, pair) || out_of_memory(in));
}

static bool parse_entity(scanner *in, map_file *map) {
    if (!below_limit(in, map->entity_count, MAP_MAX_ENTITIES, "entities") ||
        !scanner_expect(in, '{', "to open an entity")) {
        return false;
    }
    map_entity entity = {.first_pair = map->pair_count,
                         .first_brush = map->brush_count,
                         .first_patch = map->patch_count,
                         .line = in->line};
    while (!scanner_accept(in, '}')) {
        if (!(scanner_accept(in, '{') ? parse_brush(in, map)
                                      : parse_pair(in, map, entity.pair_count))) {
            return false;
        }
        entity.pair_count = map->pair_count - entity.first_pair;
        entity.brush_count = map->brush_count - entity.first_brush;
        entity.patch_count = map->patch_count - entity.first_patch;
    }
    return ARRAY_PUSH(map->entities, map->entity_count, entity) || out_of_memory(in);
}

bool map_parse(map_file *map, char *text, size_t size, const char *file, int edition,
               pogo_error *error) {
    *map = (map_file){.edition = edition};
    scanner in;
    if (!scanner_open(&in, text, size, file, error)) {
        return false;
    }
    do {
        if (!parse_entity(&in, map)) {
            return false;
        }
    } while (scanner_peek(&in) != '\0');
    return true;
}

void map_free(map_file *map) {
    free(map->entities);
    free(map->pairs);
    free(map->brushes);
    free(map->faces);
    free(map->patch_lines);
    *map = (map_file){0};
}

const map_pair *map_find_pair(const map_file *map, const map_entity *entity, const char *key) {
    for (int i = entity->pair_count - 1; i >= 0; i--) {
        const map_pair *pair = &map->pairs[entity->first_pair + i];
        if (text_same_word(pair->key, key)) {
            return pair;
        }
    }
    return NULL;
}
