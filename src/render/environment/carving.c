#include "render/environment/carving.h"

#include <string.h>

#define FLUSH 0.002        // metres within which two faces are in one plane
#define BURIED_MARGIN 0.05 // a face runs on this far inside what hides it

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
static bool carve(carving *face, const hull *solid, int flush_face, allowance *work) {
    bool carved = false;
    for (int s = face->count - 1; s >= 0 && face->count + solid->face_count <= MAX_SCRAPS; s--) {
        *work -= solid->face_count * face->scraps[s].count / 2;
        if (!covers_any(solid, flush_face, &face->scraps[s])) {
            continue;
        }
        scrap rest;
        copy_scrap(&rest, &face->scraps[s]);
        copy_scrap(&face->scraps[s], &face->scraps[--face->count]);
        for (int i = 0; i < solid->face_count; i++) {
            plane side = solid->faces[i].plane;
            if (i != flush_face) {
                copy_scrap(&face->scraps[face->count], &rest);
                face->count += clip_scrap(&face->scraps[face->count], plane_flipped(side));
                clip_scrap(&rest, side);
            }
        }
        *work -= 4 * solid->face_count * rest.count;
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

static void carve_by(carving *face, const pogo_level *level, int index, plane of,
                     box_search found) {
    while (face->count > 0 && box_search_next(&found)) {
        const level_brush *other = &level->brushes[found.item];
        if (found.item == index || other->mover != level->brushes[index].mover) {
            continue;
        }
        // One that squashes would lay bare the walls that it hides.
        if (other->bounce > 1 && level->brushes[index].bounce <= 1 && of.normal.z < 0.5) {
            continue;
        }
        *found.work -= other->hull.face_count / 2;
        int flush = face_in_plane(&other->hull, of);
        bool on_top = flush >= 0 && v3_dot(other->hull.faces[flush].plane.normal, of.normal) > 0;
        // A marking is drawn without its rim, so a hole cut under it would show from the side.
        if (!other->solid && !on_top &&
            other->hull.bounds.max.z - level->brushes[index].hull.bounds.max.z < LOWEST_STEP &&
            of.normal.z > 0.5) {
            continue;
        }
        // Of two faces in one place, the later brush's shows.
        if (!on_top ||
            (found.item > index && !level->textures[other->faces[flush].texture].invisible)) {
            face->overlapped |= carve(face, &other->hull, flush, found.work) && on_top;
        }
    }
}

void carve_face(carving *face, const environment *s, int brush, int side, allowance *work) {
    const hull *solid = &s->level->brushes[brush].hull;
    const hull_face *of = &solid->faces[side];
    face->whole.count = of->corner_count;
    for (int i = 0; i < of->corner_count; i++) {
        face->whole.points[i] = hull_corner(solid, of, i);
    }
    copy_scrap(&face->scraps[0], &face->whole);
    face->count = 1;
    face->overlapped = false;
    aabb bounds = include_scrap(AABB_EMPTY, &face->whole);
    // Most faces that are hidden are so by one brush, which is quick to find even in a heap.
    carve_by(face, s->level, brush, of->plane, box_search_containing(&s->solids, bounds, work));
    carve_by(face, s->level, brush, of->plane, box_search_touching(&s->solids, bounds, work));
    face->bounds = AABB_EMPTY;
    for (int i = 0; i < face->count; i++) {
        face->bounds = include_scrap(face->bounds, &face->scraps[i]);
    }
    if (face->count > 0) {
        trim_scrap(&face->whole, aabb_grow(face->bounds, BURIED_MARGIN));
    }
}
