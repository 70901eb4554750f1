// Finds a prop whose shape, and not only its centre, lies in a brush. The level knows no physics,
// so it draws spokes from the centre to the prop's skin and sees whether the brush cuts one.
#include "core/angle.h"
#include "level/loader.h"

typedef struct {
    const level_prop *prop;
    v3 half;          // its size, less what it may sink
    v3 forward, left; // its axes
} prop_shape;

// From the centre to the farthest point along a unit direction. On a box, a direction square to a
// side or an edge gives the middle of that.
static v3 farthest(const prop_shape *shape, v3 direction) {
    const v3 axes[] = {shape->forward, shape->left, V3_UP};
    bool is_box = shape->prop->shape == SHAPE_BOX;
    double radius = is_box ? 0 : shape->half.x;
    const double core[] = {shape->half.x - radius, shape->half.y - radius, shape->half.z - radius};
    v3 point = v3_scale(direction, radius);
    for (int i = 0; i < COUNT_OF(axes); i++) {
        double along = v3_dot(direction, axes[i]);
        point = v3_add_scaled(point, axes[i], fabs(along) < 1e-9 ? 0 : copysign(core[i], along));
    }
    return point;
}

static bool cuts_spoke(const hull *solid, v3 from, v3 spoke) {
    double enter = 0;
    double leave = 1;
    for (int i = 0; i < solid->face_count && enter <= leave; i++) {
        double height = plane_height(solid->faces[i].plane, from);
        double rise = v3_dot(solid->faces[i].plane.normal, spoke);
        if (rise < 0) {
            enter = greater(enter, -height / rise);
        } else if (rise > 0) {
            leave = lesser(leave, -height / rise);
        } else if (height > 0) {
            return false;
        }
    }
    return enter <= leave;
}

// How far the shape must move to be clear of one of the hull's faces; 0 when it is not in the hull.
static double depth_in(const prop_shape *shape, const hull *solid) {
    v3 centre = shape->prop->position;
    double depth = INFINITY;
    v3 deepest = V3_ZERO;
    for (int i = 0; i < solid->face_count && depth > 0; i++) {
        plane face = solid->faces[i].plane;
        v3 spoke = farthest(shape, v3_negate(face.normal));
        double below = -plane_height(face, v3_add(centre, spoke));
        deepest = below < depth ? spoke : deepest;
        depth = lesser(depth, below);
    }
    bool is_cut = depth > 0 && cuts_spoke(solid, centre, deepest);
    // Toward each corner, edge and side of a cube.
    for (int i = 0; i < 27 && depth > 0 && !is_cut; i++) {
        int x = i % 3 - 1, y = i / 3 % 3 - 1, z = i / 9 - 1;
        v3 toward = v3_add_scaled(v3_add_scaled(V3(0, 0, z), shape->forward, x), shape->left, y);
        is_cut = cuts_spoke(solid, centre, farthest(shape, v3_unit_or(toward, V3_ZERO)));
    }
    return is_cut ? depth : 0;
}

const level_brush *solid_brush_in_prop(const pogo_level *level, const level_prop *prop,
                                       double allowed, double *depth) {
    v3 forward = V3(cos_degrees(prop->yaw), sin_degrees(prop->yaw), 0);
    prop_shape shape = {.prop = prop,
                        .half = v3_sub(v3_scale(prop->size, 0.5), V3(allowed, allowed, allowed)),
                        .forward = forward,
                        .left = v3_cross(V3_UP, forward)};
    aabb reach = aabb_grow((aabb){prop->position, prop->position}, v3_length(shape.half));
    for (int i = 0; i < level->brush_count && level->brushes[i].solid; i++) {
        const hull *solid = &level->brushes[i].hull;
        *depth = aabb_overlaps(reach, solid->bounds) ? depth_in(&shape, solid) : 0;
        if (*depth > 0) {
            *depth += allowed;
            return &level->brushes[i];
        }
    }
    return NULL;
}
