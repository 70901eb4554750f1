// Turns a file's brushes into the level's solids, decoration and volumes.
#include <stdlib.h>

#include "level/loader.h"

#define WELD_DISTANCE (1e-4 / MAP_UNITS_PER_METRE)

static int by_plane(const void *a, const void *b) {
    const map_face *first = *(const map_face *const *)a;
    const map_face *second = *(const map_face *const *)b;
    plane p = first->plane;
    plane q = second->plane;
    const double differences[] = {p.normal.x - q.normal.x, p.normal.y - q.normal.y,
                                  p.normal.z - q.normal.z, p.distance - q.distance};
    for (int i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i] < 0 ? -1 : 1;
        }
    }
    return (first > second) - (first < second);
}

static hull_result build_from_sources(level_loader *loader, int count, hull *solid) {
    for (int i = 0; i < count; i++) {
        plane face = loader->sources[i]->plane;
        loader->planes[i] = (plane){face.normal, face.distance / MAP_UNITS_PER_METRE};
    }
    return hull_build(solid, loader->planes, count, WELD_DISTANCE);
}

// The order of the planes decides ties in the physics, and even one that misses the solid leaves
// its rounding in the corners. An editor reorders the first and drops the second on saving.
static hull_result build_in_any_order(level_loader *loader, int count, hull *solid) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    qsort(loader->sources, count, sizeof *loader->sources, by_plane);
    hull_result result = build_from_sources(loader, count, solid);
    if (result != HULL_BUILT || solid->face_count == count) {
        return result;
    }
    count = solid->face_count;
    for (int i = 0; i < count; i++) {
        loader->sources[i] = loader->sources[solid->faces[i].source];
    }
    hull_free(solid);
    return build_from_sources(loader, count, solid);
}

static hull_result build_hull(level_loader *loader, const map_brush *brush, hull *solid) {
    int count = 0;
    for (int i = brush->first_face; i < brush->first_face + brush->face_count; i++) {
        if (!v3_is_zero(loader->map->faces[i].plane.normal)) {
            loader->sources[count++] = &loader->map->faces[i];
        }
    }
    hull_result result = edition_has(loader->level->edition, RULE_face_order)
                             ? build_in_any_order(loader, count, solid)
                             : build_from_sources(loader, count, solid);
    aabb allowed = aabb_grow((aabb){0}, MAP_MAX_COORDINATE / MAP_UNITS_PER_METRE + 1);
    if (result == HULL_BUILT && !aabb_contains(allowed, solid->bounds)) {
        hull_free(solid);
        result = HULL_DEGENERATE;
    }
    if (result == HULL_BUILT) {
        loader->level->bounds = aabb_union(loader->level->bounds, solid->bounds);
    } else if (result == HULL_DEGENERATE) {
        warn(&loader->log, WARNING_degenerate_brush, brush->line, "",
             "a degenerate brush (flat, open or inside out) is left out");
    } else {
        loader->out_of_memory = true;
    }
    return result;
}

static bool paint_faces(level_loader *loader, level_brush *brush) {
    brush->faces = calloc(brush->hull.face_count, sizeof *brush->faces);
    if (!brush->faces) {
        loader->out_of_memory = true;
        return false;
    }
    for (int i = 0; i < brush->hull.face_count; i++) {
        const map_face *face = loader->sources[brush->hull.faces[i].source];
        brush->faces[i] = (level_face){.texture = find_texture(loader, face->texture, brush->line),
                                       .u = v3_scale(face->u, MAP_UNITS_PER_METRE),
                                       .v = v3_scale(face->v, MAP_UNITS_PER_METRE),
                                       .u_shift = face->u_shift,
                                       .v_shift = face->v_shift};
        if (brush->faces[i].texture == LEVEL_NONE) {
            return false;
        }
    }
    return true;
}

// A pool or a compiler's hint. A wall with one wet face is neither.
static bool is_intangible(const map_file *map, const map_brush *brush) {
    bool any = false;
    for (int i = brush->first_face; i < brush->first_face + brush->face_count; i++) {
        const map_face *face = &map->faces[i];
        if (face->liquid || texture_is_intangible(face->texture)) {
            any = true;
        } else if (!texture_is_tool(face->texture)) {
            return false;
        }
    }
    return any;
}

bool add_brushes(level_loader *loader, const map_entity *source, bool solid, int mover) {
    pogo_level *level = loader->level;
    for (int i = 0; i < source->brush_count && !loader->out_of_memory; i++) {
        const map_brush *written = &loader->map->brushes[source->first_brush + i];
        level_brush brush = {.mover = mover,
                             .solid = solid && !is_intangible(loader->map, written),
                             .bounce = 1,
                             .line = written->line};
        if (build_hull(loader, written, &brush.hull) == HULL_BUILT &&
            !(paint_faces(loader, &brush) &&
              LOADER_PUSH(loader, level->brushes, level->brush_count, brush))) {
            hull_free(&brush.hull);
            free(brush.faces);
            return false;
        }
    }
    return !loader->out_of_memory;
}

bool build_volume(level_loader *loader, const map_entity *source, level_volume *volume) {
    *volume = (level_volume){.bounds = AABB_EMPTY};
    for (int i = 0; i < source->brush_count && !loader->out_of_memory; i++) {
        hull solid;
        if (build_hull(loader, &loader->map->brushes[source->first_brush + i], &solid) ==
            HULL_BUILT) {
            volume->bounds = aabb_union(volume->bounds, solid.bounds);
            if (!LOADER_PUSH(loader, volume->hulls, volume->hull_count, solid)) {
                hull_free(&solid);
            }
        }
    }
    return volume->hull_count > 0;
}

void free_volume(level_volume *volume) {
    for (int i = 0; i < volume->hull_count; i++) {
        hull_free(&volume->hulls[i]);
    }
    free(volume->hulls);
    *volume = (level_volume){0};
}

void put_solid_brushes_first(level_loader *loader) {
    pogo_level *level = loader->level;
    int solid_count = 0;
    // Swapping keeps the solid ones in the file's order. The order of the rest does not matter.
    for (int i = 0; i < level->brush_count; i++) {
        level_brush brush = level->brushes[i];
        if (brush.solid) {
            level->brushes[i] = level->brushes[solid_count];
            level->brushes[solid_count++] = brush;
            level->play_bounds = aabb_union(level->play_bounds, brush.hull.bounds);
        }
    }
}
