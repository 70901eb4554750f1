#include "render/passes/overlays.h"

#define HOVER 0.02        // above the floor, clear of it in the depth buffer
#define SHADOW_DEPTH 0.55 // a shadow falls on floors within this height of its centre
#define MARKER_WIDEST_GAP 1.25
#define ARC_WIDTH 0.006 // of the distance

// How far the paths and other markings around a point rise above it. Marks are drawn over them.
static double marking_height(const environment *s, v3 point, double radius) {
    double height = 0;
    for (box_search found = box_search_touching(&s->solids, box_around_ball(point, radius), NULL);
         box_search_next(&found);) {
        const level_brush *brush = &s->level->brushes[found.item];
        double rise = brush->hull.bounds.max.z - point.z;
        height = !brush->solid && rise < LOWEST_STEP ? greater(height, rise) : height;
    }
    return height;
}

static void shade_face(sprite_pass *sprites, const ground_shadow *shadow, const hull *solid,
                       const hull_face *face, const rigid_pose *pose, rgba8 colour) {
    v3 points[2][POLYGON_MAX_POINTS];
    int count = face->corner_count;
    for (int i = 0; i < count; i++) {
        points[0][i] = pose_to_world(pose, hull_corner(solid, face, i));
    }
    const v3 sides[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    for (int i = 0; i < 6 && count >= 3; i++) {
        double reach = i < 4 ? shadow->radius
                             : SHADOW_DEPTH / pose_direction_to_world(pose, face->plane.normal).z;
        plane cut = {sides[i], v3_dot(sides[i], shadow->position) + reach};
        count = polygon_clip(points[i % 2], count, cut, 0, points[1 - i % 2]);
    }
    for (int i = 0; i < count && count >= 3; i++) {
        points[1][i] = v3_scale(v3_sub(points[0][i], shadow->position), 1 / shadow->radius);
        points[0][i].z += HOVER;
    }
    if (count >= 3) {
        sprites_polygon(sprites, SPRITE_SHADOW, points[0], points[1], count, colour);
    }
}

// Cut to the floors of one mover, or of the fixed world, so that it never hangs over a ledge.
static void shade_brushes(sprite_pass *sprites, const environment *s, const ground_shadow *shadow,
                          int mover, rigid_pose pose, rgba8 colour) {
    v3 centre = pose_to_local(&pose, shadow->position);
    pose.position.z += marking_height(s, centre, shadow->radius);
    for (box_search found =
             box_search_touching(&s->solids, box_around_ball(centre, shadow->radius), NULL);
         box_search_next(&found);) {
        const level_brush *brush = &s->level->brushes[found.item];
        for (int f = 0; f < brush->hull.face_count && brush->mover == mover && brush->solid; f++) {
            if (pose_direction_to_world(&pose, brush->hull.faces[f].plane.normal).z > 0.2) {
                shade_face(sprites, shadow, &brush->hull, &brush->hull.faces[f], &pose, colour);
            }
        }
    }
}

static void draw_shadow(sprite_pass *sprites, const environment *s, const scene_frame *frame,
                        const ground_shadow *shadow) {
    rgba8 colour = ink(V3(0.03, 0.05, 0.14), shadow->opacity);
    if (shadow->on_prop) {
        double radius = 0.7 * shadow->radius;
        sprites_card(sprites, SPRITE_SHADOW, v3_add(shadow->position, V3(0, 0, HOVER)),
                     V3(radius, 0, 0), V3(0, radius, 0), colour);
        return;
    }
    shade_brushes(sprites, s, shadow, LEVEL_NONE, POSE_FIXED, colour);
    for (int i = 0; i < s->level->mover_count; i++) {
        if (!frame_lacks(frame, i) &&
            box_distance(pose_bounds(&frame->movers[i], s->level->movers[i].bounds),
                         shadow->position) < shadow->radius) {
            shade_brushes(sprites, s, shadow, i, frame->movers[i], colour);
        }
    }
}

static void draw_marker(sprite_pass *sprites, const environment *s, const landing_marker *marker) {
    v3 centre = v3_add_scaled(marker->position, marker->normal, 2 * HOVER), gold = rgb(0xFFD23A);
    centre.z += marking_height(s, marker->position, MARKER_RADIUS + MARKER_WIDEST_GAP);
    double distance = v3_distance(centre, sprites->view->eye);
    double bold = marker_boldness(distance), radius = marker_radius(distance);
    if (marker->open) {
        sprites_ring(sprites, centre, marker->normal, radius, 0.55 * bold, 360,
                     light_ink(gold, 0.3));
        sprites_rimmed_ring(sprites, centre, marker->normal, radius, 0.22 * bold, gold, 1);
        return;
    }
    sprites_rimmed_ring(sprites, centre, marker->normal, radius, 0.09 * bold, WHITE,
                        0.9 * marker->opacity);
    if (marker->timing) {
        sprites_ring(sprites, centre, marker->normal, radius, 0.15 * bold, 360 * marker->charge,
                     ink(rgb(0xFF8A1E), 1));
        sprites_rimmed_ring(sprites, centre, marker->normal,
                            radius + MARKER_WIDEST_GAP * marker->gap, 0.1 * bold, WHITE,
                            0.95 * smooth_step(1.15, 0.7, marker->gap));
    }
}

// Dashes of one width in the picture, which fade in so as not to crowd the rider.
static void draw_arc(sprite_pass *sprites, const throw_arc *arc) {
    v3 colour = arc->helped ? rgb(arc->colour) : WHITE;
    double pixels = greater((arc->helped ? 1.6 : 1) * ARC_WIDTH / sprites->view->pixel, 2);
    for (int i = 1; i < arc->point_count; i++) {
        v3 from = arc->points[i - 1], to = v3_lerp(from, arc->points[i], 0.7);
        double opacity = (arc->helped ? 1 : 0.85) * smooth_step(-1, 3, i) *
                         smooth_step(1, 3, v3_distance(from, sprites->view->eye));
        sprites_line(sprites, from, to, 2 * pixels, ink(V3(0.12, 0.07, 0.14), 0.3 * opacity));
        sprites_line(sprites, from, to, pixels, ink(colour, opacity));
    }
    if (arc->lands) {
        double bold = marker_boldness(v3_distance(arc->spot, sprites->view->eye));
        v3 centre = v3_add_scaled(arc->spot, arc->normal, 2 * HOVER);
        sprites_rimmed_ring(sprites, centre, arc->normal, 0.24 * sqrt(bold), 0.1 * bold, WHITE,
                            0.85);
        sprites_ring(sprites, centre, arc->normal, 0.1 * sqrt(bold), 0.2 * sqrt(bold), 360,
                     ink(rgb(arc->colour), 1));
    }
}

void overlays_draw_marks(sprite_pass *sprites, const environment *s, const scene_frame *frame) {
    for (int i = 0; i < frame->shadow_count; i++) {
        if (viewpoint_sees_ball(sprites->view, frame->shadows[i].position,
                                frame->shadows[i].radius)) {
            draw_shadow(sprites, s, frame, &frame->shadows[i]);
        }
    }
    draw_arc(sprites, &frame->arc);
    if (frame->marker.opacity > 0) {
        draw_marker(sprites, s, &frame->marker);
    }
}
