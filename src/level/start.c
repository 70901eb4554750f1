// Finds somewhere to start in a map that marks no start.
#include <string.h>

#include "core/text.h"
#include "level/loader.h"

// Trying a floor takes a pass over the brushes, so only this many are tried.
enum { MOST_TRIES = 200 };

enum { NO_SPAWN, ANYONES_SPAWN, PLAYERS_SPAWN, FIRST_SPAWN };

// Games spell these every way, so a class is judged by its letters alone.
static int rank_of_class(const char *class_name) {
    static const char *const whole_names[] = {
        "player", "start", "spawn", "spawnpoint", "spawnpad", "startpoint", "startposition"};
    char letters[64];
    int count = 0;
    for (const char *c = class_name; *c && count < COUNT_OF(letters) - 1; c++) {
        letters[count] = *c;
        count += *c >= 'a' && *c <= 'z';
    }
    letters[count] = '\0';
    bool is_info = strncmp(letters, "info", 4) == 0;
    const char *name = letters + (is_info ? 4 : 0);
    if (strstr(name, "intermission")) {
        return NO_SPAWN; // a camera
    }
    if (strstr(name, "player") && (is_info || strstr(name, "spawn") || strstr(name, "start"))) {
        return PLAYERS_SPAWN;
    }
    bool is_spawn =
        strncmp(name, "team", 4) == 0 && (strstr(name, "spawn") || strstr(name, "player"));
    for (int i = 0; i < COUNT_OF(whole_names); i++) {
        is_spawn = is_spawn || strcmp(name, whole_names[i]) == 0;
    }
    return is_spawn ? ANYONES_SPAWN : NO_SPAWN;
}

static bool has_value(const map_file *map, const map_entity *source, const char *key,
                      const char *value) {
    const map_pair *pair = map_find_pair(map, source, key);
    return pair && text_same_word(pair->value, value);
}

int spawn_rank(const level_loader *loader, const map_entity *source, const char *class_name) {
    if (!edition_has(loader->level->edition, RULE_foreign_spawns)) {
        return strstr(class_name, "info_player_") == class_name ? PLAYERS_SPAWN : NO_SPAWN;
    }
    int rank = source->brush_count > 0 ? NO_SPAWN : rank_of_class(class_name);
    // A game whose checkpoints are spawn points too tells the first by its name.
    bool is_first = has_value(loader->map, source, "name", "start") ||
                    has_value(loader->map, source, "targetname", "start");
    return rank != NO_SPAWN && is_first ? FIRST_SPAWN : rank;
}

const level_brush *solid_brush_at(const pogo_level *level, v3 point, double depth) {
    for (int i = 0; i < level->brush_count && level->brushes[i].solid; i++) {
        const hull *solid = &level->brushes[i].hull;
        bool inside = aabb_contains(aabb_grow(solid->bounds, -depth), (aabb){point, point});
        for (int j = 0; j < solid->face_count && inside; j++) {
            inside = plane_height(solid->faces[j].plane, point) < -depth;
        }
        if (inside) {
            return &level->brushes[i];
        }
    }
    return NULL;
}

static bool has_headroom(const pogo_level *level, v3 floor) {
    for (int i = 0; i < 4; i++) {
        if (solid_brush_at(level, v3_add_scaled(floor, V3_UP, 0.6 + 0.6 * i), -0.35)) {
            return false;
        }
    }
    return true;
}

static double measure_face(const hull *solid, const hull_face *face, v3 *centre) {
    v3 first = hull_corner(solid, face, 0);
    v3 sum = first;
    double area = 0;
    for (int i = 1; i < face->corner_count; i++) {
        v3 corner = hull_corner(solid, face, i);
        sum = v3_add(sum, corner);
        area += v3_length(v3_cross(v3_sub(hull_corner(solid, face, i - 1), first),
                                   v3_sub(corner, first))) /
                2;
    }
    *centre = v3_scale(sum, 1.0 / face->corner_count);
    return area;
}

// The middle of the largest floor with room above it. One that is drawn beats one that is not,
// which is usually the outside of a roof.
static v3 widest_floor(const level_loader *loader) {
    const pogo_level *level = loader->level;
    v3 best = level->brush_count ? V3(aabb_centre(level->bounds).x, aabb_centre(level->bounds).y,
                                      level->bounds.max.z)
                                 : V3_ZERO;
    double best_area = 0;
    int tries = 0;
    for (int i = 0; i < level->brush_count && level->brushes[i].solid; i++) {
        const level_brush *brush = &level->brushes[i];
        for (int j = 0; j < brush->hull.face_count && tries < MOST_TRIES; j++) {
            v3 centre;
            double area = measure_face(&brush->hull, &brush->hull.faces[j], &centre);
            area *= loader->is_backdrop[brush->faces[j].texture] ? 1e-6 : 1;
            if (brush->hull.faces[j].plane.normal.z > 0.8 && area > best_area) {
                tries++;
                if (has_headroom(level, centre)) {
                    best = centre;
                    best_area = area;
                }
            }
        }
    }
    return v3_add_scaled(best, V3_UP, 0.5);
}

void settle_start(level_loader *loader) {
    pogo_level *level = loader->level;
    if (!level->start_line && loader->foreign_start_line) {
        warn(&loader->log, WARNING_no_start, loader->foreign_start_line, "",
             "there is no info_player_start; this spawn point stands in");
    } else if (!level->start_line) {
        level->start = widest_floor(loader);
        warn(&loader->log, WARNING_no_start, loader->map->entities[0].line, "",
             "there is no info_player_start; the rider starts on the widest floor");
    }
    level->play_bounds = aabb_include(level->play_bounds, level->start);
    if (level->bounds.min.x > level->bounds.max.x) {
        level->bounds = level->play_bounds;
    }
}
