// Lists the faces that can be seen, each with its material, and then the sea.
#include <stdlib.h>

#include "core/os.h"
#include "render/environment/carving.h"

enum { WORK_PER_FACE = 300 };

#define SEA_MARGIN 22.0 // around the level, in which the sea takes shadows
#define SEA_RADIUS 3000.0

static bool add_polygon(environment *self, surface *owner, const v3 *points, int count) {
    bool added =
        ARRAY_PUSH(self->polygons, self->polygon_count, ((polygon){self->point_count, count}));
    for (int i = 0; i < count && added; i++) {
        added = ARRAY_PUSH(self->points, self->point_count, points[i]);
    }
    owner->polygon_count++;
    return added;
}

// Lays a shipped texture in tiles of this size, square to the surface, upright on walls.
static void map_in_tiles(surface *s, double tile) {
    v3 normal = s->plane.normal;
    v3 across = fabs(normal.z) > 0.7 ? AXIS_X : v3_unit_or(v3_cross(V3_UP, normal), AXIS_X);
    v3 down = fabs(normal.z) > 0.7 ? V3(0, -1, 0) : V3(0, 0, -1);
    s->mapping = (level_face){.u = v3_scale(across, MATERIAL_SIDE / tile),
                              .v = v3_scale(down, MATERIAL_SIDE / tile)};
}

static void dress(const environment *self, surface *s, const level_face *face, const bool *usable) {
    const level_texture *texture = &self->level->textures[face->texture];
    s->mapping = *face;
    s->material = MATERIAL_COUNT + face->texture;
    if (!usable[face->texture]) {
        s->material = material_named(os_path_name(texture->name));
    }
    if (s->material == LEVEL_NONE) {
        s->material = material_stand_in(os_path_name(texture->name), s->plane.normal.z > 0.7);
        map_in_tiles(s, MATERIAL_TILE);
    }
}

static bool add_face(environment *self, const carving *face, int brush_index, int face_index,
                     const bool *usable) {
    const level_brush *brush = &self->level->brushes[brush_index];
    const hull_face *side = &brush->hull.faces[face_index];
    aabb seen = face->bounds;
    // The sides of a marking, such as a path, would show only as dark lines.
    bool is_rim =
        !brush->solid && fabs(side->plane.normal.z) < 0.1 && seen.max.z - seen.min.z < LOWEST_STEP;
    if (face->count == 0 || is_rim) {
        return true;
    }
    surface s = {.plane = side->plane,
                 .bounds = seen,
                 .brush = brush_index,
                 .mover = brush->mover,
                 .first_polygon = self->polygon_count};
    dress(self, &s, &brush->faces[face_index], usable);
    bool added = face->overlapped || add_polygon(self, &s, face->whole.points, face->whole.count);
    for (int i = 0; i < face->count && face->overlapped && added; i++) {
        added = add_polygon(self, &s, face->scraps[i].points, face->scraps[i].count);
    }
    self->bounds = aabb_union(self->bounds, s.bounds);
    return added && ARRAY_PUSH(self->surfaces, self->surface_count, s);
}

static double find_sea_level(const environment *self) {
    double height = lesser(self->bounds.min.z + 0.6, self->ground - 0.5);
    for (int i = 0; i < self->surface_count; i++) {
        const surface *s = &self->surfaces[i];
        if (s->plane.normal.z > 0.9) {
            double sinks =
                s->mover == LEVEL_NONE ? 0 : lesser(self->level->movers[s->mover].offset.z, 0);
            height = lesser(height, s->bounds.min.z + sinks - 0.3);
        }
    }
    return height - self->theme->sea.drop;
}

// Nine sheets: the middle one is lit, and the outer ones stretch its border to the horizon.
static bool add_sea(environment *self) {
    self->sea_level = find_sea_level(self);
    aabb lit = aabb_grow(self->bounds, SEA_MARGIN);
    lit.min.z = lit.max.z = self->sea_level;
    surface sea = {.plane = {V3_UP, self->sea_level},
                   .bounds = lit,
                   .brush = LEVEL_NONE,
                   .mover = LEVEL_NONE,
                   .material = material_named(self->theme->sea.texture),
                   .first_polygon = self->polygon_count};
    map_in_tiles(&sea, self->theme->sea.tile);
    const double xs[] = {lit.min.x - SEA_RADIUS, lit.min.x, lit.max.x, lit.max.x + SEA_RADIUS};
    const double ys[] = {lit.min.y - SEA_RADIUS, lit.min.y, lit.max.y, lit.max.y + SEA_RADIUS};
    bool added = true;
    for (int i = 0; i < 9 && added; i++) {
        int x = i % 3, y = i / 3;
        const v3 sheet[] = {{xs[x], ys[y], lit.min.z},
                            {xs[x + 1], ys[y], lit.min.z},
                            {xs[x + 1], ys[y + 1], lit.min.z},
                            {xs[x], ys[y + 1], lit.min.z}};
        added = add_polygon(self, &sea, sheet, COUNT_OF(sheet));
    }
    return added && ARRAY_PUSH(self->surfaces, self->surface_count, sea);
}

bool environment_find_surfaces(environment *self, const bool *usable) {
    const pogo_level *level = self->level;
    self->bounds = (aabb){level->start, level->start};
    carving *face = malloc(sizeof *face);
    bool added = face != NULL;
    allowance work = environment_allowance(self);
    for (int b = 0; b < level->brush_count && added; b++) {
        const level_brush *brush = &level->brushes[b];
        for (int f = 0; f < brush->hull.face_count && added; f++) {
            if (!level->textures[brush->faces[f].texture].invisible) {
                work += WORK_PER_FACE;
                carve_face(face, self, b, f, &work);
                added = add_face(self, face, b, f, usable);
            }
        }
    }
    free(face);
    return added && add_sea(self);
}
