// Finds the faces that can be seen, by carving each with the brushes that touch it.
#include <stdlib.h>
#include <string.h>

#include "core/os.h"
#include "render/stage/stage.h"

enum { MAX_SCRAPS = 48, MAX_CARVERS = 256 };

#define FLUSH 0.002        // metres within which two faces are in one plane
#define SEA_MARGIN 22.0    // around the level, in which the sea takes shadows
#define BURIED_MARGIN 0.05 // a face runs on this far inside what hides it
#define SEA_RADIUS 3000.0

typedef struct {
    v3 points[POLYGON_MAX_POINTS];
    int count;
} scrap;

// What is left of one face.
typedef struct {
    scrap scraps[MAX_SCRAPS];
    int count;
    bool overlapped; // another brush's face lies on it, so drawing it whole would flicker
} carving;

static void copy_scrap(scrap *to, const scrap *from) {
    memmove(to->points, from->points, from->count * sizeof(v3));
    to->count = from->count;
}

// Returns false when nothing of `whole` is left behind the plane.
static bool clip_scrap(scrap *whole, plane cut) {
    double lowest = INFINITY, highest = -INFINITY;
    for (int i = 0; i < whole->count; i++) {
        lowest = lesser(lowest, plane_height(cut, whole->points[i]));
        highest = greater(highest, plane_height(cut, whole->points[i]));
    }
    if (highest > FLUSH && lowest < -FLUSH && whole->count < POLYGON_MAX_POINTS) {
        scrap kept;
        kept.count = polygon_clip(whole->points, whole->count, cut, 0, kept.points);
        copy_scrap(whole, &kept);
    }
    return lowest < -FLUSH;
}

// A buried part would cost time, and its far edge could show through the surface above it.
static void trim_scrap(scrap *whole, aabb box) {
    const v3 axes[] = {AXIS_X, AXIS_Y, V3_UP};
    for (int i = 0; i < 3; i++) {
        clip_scrap(whole, (plane){axes[i], v3_dot(axes[i], box.max)});
        clip_scrap(whole, (plane){v3_negate(axes[i]), -v3_dot(axes[i], box.min)});
    }
}

// The hull's face that lies in this plane, facing either way, or -1.
static int face_in_plane(const hull *solid, plane of) {
    for (int i = 0; i < solid->face_count; i++) {
        double facing = v3_dot(solid->faces[i].plane.normal, of.normal);
        if (fabs(facing) > 0.99999 &&
            fabs(plane_height(of, hull_corner(solid, &solid->faces[i], 0))) < FLUSH) {
            return i;
        }
    }
    return -1;
}

static bool covers_any(const hull *solid, int flush_face, const scrap *piece) {
    scrap inside;
    copy_scrap(&inside, piece);
    for (int i = 0; i < solid->face_count; i++) {
        if (i != flush_face && !clip_scrap(&inside, solid->faces[i].plane)) {
            return false;
        }
    }
    return true;
}

// Returns whether the hull took anything away.
static bool carve(carving *face, const hull *solid, int flush_face) {
    bool carved = false;
    for (int s = face->count - 1; s >= 0; s--) {
        if (face->count + solid->face_count > MAX_SCRAPS ||
            !covers_any(solid, flush_face, &face->scraps[s])) {
            continue;
        }
        scrap rest;
        copy_scrap(&rest, &face->scraps[s]);
        copy_scrap(&face->scraps[s], &face->scraps[--face->count]);
        for (int i = 0; i < solid->face_count; i++) {
            plane side = solid->faces[i].plane;
            if (i != flush_face) {
                copy_scrap(&face->scraps[face->count], &rest);
                face->count += clip_scrap(&face->scraps[face->count],
                                          (plane){v3_negate(side.normal), -side.distance});
                clip_scrap(&rest, side);
            }
        }
        carved = true;
    }
    return carved;
}

static aabb include_scrap(aabb bounds, const scrap *piece) {
    for (int i = 0; i < piece->count; i++) {
        bounds = aabb_include(bounds, piece->points[i]);
    }
    return bounds;
}

static void carve_by_neighbours(const stage *self, carving *face, int brush_index, plane of) {
    const pogo_level *level = self->level;
    aabb bounds = aabb_grow(include_scrap(AABB_EMPTY, &face->scraps[0]), FLUSH);
    int count = box_tree_search(&self->solids, bounds, V3_ZERO);
    for (int i = 0; i < count && i < MAX_CARVERS && face->count > 0; i++) {
        int other_index = self->solids.found[i];
        const level_brush *other = &level->brushes[other_index];
        if (other_index == brush_index || other->mover != level->brushes[brush_index].mover) {
            continue;
        }
        int flush = face_in_plane(&other->hull, of);
        bool on_top = flush >= 0 && v3_dot(other->hull.faces[flush].plane.normal, of.normal) > 0;
        // Of two faces in one place, the later brush's shows.
        if (!on_top || (other_index > brush_index &&
                        !level->textures[other->faces[flush].texture].invisible)) {
            face->overlapped |= carve(face, &other->hull, flush) && on_top;
        }
    }
}

static bool add_polygon(stage *self, surface *owner, const v3 *points, int count) {
    bool added =
        ARRAY_PUSH(self->polygons, self->polygon_count, ((polygon){self->point_count, count}));
    for (int i = 0; i < count && added; i++) {
        added = ARRAY_PUSH(self->points, self->point_count, points[i]);
    }
    owner->polygon_count++;
    return added;
}

// Lays tiles of this size square to the surface, upright on walls.
static void map_in_tiles(surface *s, double tile) {
    v3 normal = s->plane.normal;
    v3 across = fabs(normal.z) > 0.7 ? AXIS_X : v3_unit_or(v3_cross(V3_UP, normal), AXIS_X);
    v3 down = fabs(normal.z) > 0.7 ? V3(0, -1, 0) : V3(0, 0, -1);
    s->mapping = (level_face){.u = v3_scale(across, 1 / tile), .v = v3_scale(down, 1 / tile)};
    s->in_tiles = true;
}

static void dress(const stage *self, surface *s, const level_face *face, const bool *usable) {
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

static bool add_face(stage *self, carving *face, int brush_index, int face_index,
                     const bool *usable) {
    const level_brush *brush = &self->level->brushes[brush_index];
    const hull_face *side = &brush->hull.faces[face_index];
    scrap whole;
    whole.count = side->corner_count;
    for (int i = 0; i < side->corner_count; i++) {
        whole.points[i] = hull_corner(&brush->hull, side, i);
    }
    copy_scrap(&face->scraps[0], &whole);
    face->count = 1;
    face->overlapped = false;
    if (stage_can_afford(self, STEP_CARVING)) {
        carve_by_neighbours(self, face, brush_index, side->plane);
    }
    aabb seen = AABB_EMPTY;
    for (int i = 0; i < face->count; i++) {
        seen = include_scrap(seen, &face->scraps[i]);
    }
    // The sides of a marking, such as a path, would show only as dark lines.
    bool is_rim =
        !brush->solid && fabs(side->plane.normal.z) < 0.1 && seen.max.z - seen.min.z < LOWEST_STEP;
    if (face->count == 0 || is_rim) {
        return true;
    }
    trim_scrap(&whole, aabb_grow(seen, BURIED_MARGIN));
    surface s = {.plane = side->plane,
                 .bounds = seen,
                 .brush = brush_index,
                 .mover = brush->mover,
                 .first_polygon = self->polygon_count};
    dress(self, &s, &brush->faces[face_index], usable);
    // Scraps would meet their neighbours in hairline cracks, so a face is one polygon if it can be.
    bool added = face->overlapped || add_polygon(self, &s, whole.points, whole.count);
    for (int i = 0; i < face->count && face->overlapped && added; i++) {
        added = add_polygon(self, &s, face->scraps[i].points, face->scraps[i].count);
    }
    self->bounds = aabb_union(self->bounds, s.bounds);
    return added && ARRAY_PUSH(self->surfaces, self->surface_count, s);
}

static double find_sea_level(const stage *self) {
    double height = lesser(self->bounds.min.z + 0.6, self->ground - 0.5);
    for (int i = 0; i < self->surface_count; i++) {
        const surface *s = &self->surfaces[i];
        if (s->plane.normal.z > 0.9) {
            double sinks =
                s->mover == LEVEL_NONE ? 0 : lesser(self->level->movers[s->mover].offset.z, 0);
            height = lesser(height, s->bounds.min.z + sinks - 0.3);
        }
    }
    return height - self->theme->sea_drop;
}

// Nine sheets: the middle one is lit, and the outer ones stretch its border to the horizon.
static bool add_sea(stage *self) {
    self->sea_level = find_sea_level(self);
    aabb lit = aabb_grow(self->bounds, SEA_MARGIN);
    lit.min.z = lit.max.z = self->sea_level;
    surface sea = {.plane = {V3_UP, self->sea_level},
                   .bounds = lit,
                   .brush = LEVEL_NONE,
                   .mover = LEVEL_NONE,
                   .material = material_named(self->theme->sea),
                   .first_polygon = self->polygon_count};
    map_in_tiles(&sea, self->theme->sea_tile);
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

bool stage_find_surfaces(stage *self, const bool *usable) {
    const pogo_level *level = self->level;
    self->bounds = (aabb){level->start, level->start};
    carving *face = malloc(sizeof *face);
    bool added = face != NULL;
    for (int b = 0; b < level->brush_count && added; b++) {
        const level_brush *brush = &level->brushes[b];
        for (int f = 0; f < brush->hull.face_count && added; f++) {
            added = level->textures[brush->faces[f].texture].invisible ||
                    add_face(self, face, b, f, usable);
        }
    }
    free(face);
    return added && add_sea(self);
}
