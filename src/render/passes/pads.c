#include "render/passes/overlays.h"

enum { CLOCK_MARKS = 12, FUNNEL_RINGS = 3 };

#define HOVER 0.02 // above the floor, clear of it in the depth buffer

static void draw_pad(sprite_pass *sprites, placement at, double radius, v3 colour, double on) {
    sprites_rimmed_ring(sprites, at.origin, at.z, radius, 0.1, v3_lerp(colour, WHITE, 0.35 * on),
                        lerp(0.75, 1, on));
    sprites_card(sprites, SPRITE_GLOW, at.origin, v3_scale(at.x, 1.7 * radius),
                 v3_scale(at.y, 1.7 * radius), light_ink(colour, lerp(0.25, 1, on)));
}

// It goes from green through yellow to red.
static void draw_time_left(sprite_pass *sprites, v3 centre, v3 normal, double radius, double left) {
    v3 colour = V3(lesser(2.2 * (1 - left) + 0.25, 1), lesser(0.2 + 1.5 * left, 0.95), 0.2);
    sprites_ring(sprites, centre, normal, radius, 0.42 * radius, 360,
                 ink(V3(0.12, 0.07, 0.14), 0.7));
    sprites_ring(sprites, centre, normal, radius, 0.3 * radius, 360 * left, ink(colour, 1));
}

// A timed plate has a clock's face. Its time also shows in its doorway, which the rider faces.
static void draw_clock(sprite_pass *sprites, placement at, double radius,
                       const trigger_view *plate) {
    for (int i = 0; i < CLOCK_MARKS; i++) {
        placement mark = place_turn(at, V3_UP, 360.0 * i / CLOCK_MARKS);
        sprites_card(sprites, SPRITE_DISC, place_point(mark, V3(0.76 * radius, 0, 0)),
                     v3_scale(mark.x, (i % 3 ? 0.09 : 0.16) * radius),
                     v3_scale(mark.y, 0.055 * radius), ink(WHITE, 1));
    }
    double left = plate->time_left > 0 ? plate->time_left : 1;
    for (int i = 0; i < 2; i++) {
        placement hand = place_turn(at, V3_UP, i ? -360 * left - 70 : 50);
        double length = (i ? 0.32 : 0.22) * radius;
        sprites_card(sprites, SPRITE_DISC, place_point(hand, V3(0.8 * length, 0, 0)),
                     v3_scale(hand.x, 1.2 * length), v3_scale(hand.y, 0.07 * radius),
                     ink(WHITE, 1));
    }
    if (plate->time_left > 0) {
        draw_time_left(sprites, at.origin, at.z, 1.25 * radius, plate->time_left);
    }
}

// Rings that sink and narrow from the top of the volume, where a thrown key is caught.
static void draw_funnel(sprite_pass *sprites, placement at, const landmark *mark, double radius,
                        v3 colour, double shown) {
    double mouth = greater(0.6 * mark->width, 1.5 * radius), height = clamp(mark->height, 1.5, 4);
    double time = sprites->view->calm ? 0.4 : sprites->view->time;
    v3 pale = v3_lerp(colour, WHITE, 0.35);
    for (int i = 0; i <= FUNNEL_RINGS; i++) {
        double up = i == FUNNEL_RINGS ? 1 : 1 - fmod(0.45 * time + (double)i / FUNNEL_RINGS, 1);
        sprites_rimmed_ring(sprites, place_point(at, V3(0, 0, height * up)), at.z,
                            lerp(0.7 * radius, mouth, up * up), 0.05 + 0.07 * up, pale,
                            shown * lesser(3 * up, 0.85));
    }
    for (int i = 0; i < 8 * 4; i++) {
        int rib = i / 4;
        double low = i % 4 / 4.0, high = low + 0.25;
        sprites_line(
            sprites,
            place_point(at, polar(lerp(0.7 * radius, mouth, low * low), 45 * rib, height * low)),
            place_point(at, polar(lerp(0.7 * radius, mouth, high * high), 45 * rib, height * high)),
            0.03 / sprites->view->pixel / greater(v3_distance(at.origin, sprites->view->eye), 3),
            ink(pale, 0.6 * shown));
    }
}

// Level, whichever way the landmark faces.
static placement pad_place(const scene_frame *frame, int parent, const landmark *mark) {
    return place_on(frame_mover(frame, parent), place_at(v3_add(mark->at.origin, V3(0, 0, HOVER))));
}

static void draw_trigger(sprite_pass *sprites, const pogo_level *level,
                         const level_landmarks *marks, const scene_frame *frame, int index) {
    const level_trigger *trigger = &level->triggers[index];
    const trigger_view *state = &frame->triggers[index];
    const landmark *mark = &marks->triggers[index];
    placement at = pad_place(frame, trigger->parent, mark);
    double radius = clamp(0.36 * mark->width, 0.3, 1.2);
    v3 colour = rgb(emblem_colour(marks->emblems.triggers[index]));
    if (viewpoint_sees_ball(sprites->view, at.origin, radius + (trigger->catches ? 5 : 0.5))) {
        draw_pad(sprites, at, radius, colour, state->on);
        if (trigger->hold > 0) {
            draw_clock(sprites, at, radius, state);
        }
        if (trigger->catches && state->on < 0.98) {
            draw_funnel(sprites, at, mark, radius, colour, 1 - state->on);
        }
    }
    if (state->time_left > 0 && state->mover != LEVEL_NONE) {
        placement sign =
            landmarks_door_emblem(level, marks, frame, index, &POSE_FIXED, sprites->view->eye);
        draw_time_left(sprites, place_point(sign, V3(0.2, 0, 0)), place_direction(sign, AXIS_X),
                       1.15 * v3_length(sign.x), state->time_left);
    }
}

void overlays_draw_pads(sprite_pass *sprites, const pogo_level *level, const level_landmarks *marks,
                        const scene_frame *frame) {
    for (int i = 0; i < level->trigger_count; i++) {
        draw_trigger(sprites, level, marks, frame, i);
    }
    for (int i = 0; i < level->switch_count; i++) {
        int trigger = level->switches[i].trigger;
        emblem driven = trigger == LEVEL_NONE ? EMBLEM_NONE : marks->emblems.triggers[trigger];
        placement at = pad_place(frame, level->switches[i].parent, &marks->switches[i]);
        if (viewpoint_sees_ball(sprites->view, at.origin, 1.15)) {
            draw_pad(sprites, at, 0.65, rgb(emblem_colour(driven)), frame->switches[i]);
        }
    }
}
