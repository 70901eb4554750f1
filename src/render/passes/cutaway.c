#include "render/passes/cutaway.h"

#include "render/colour.h"

// The window is an upright egg round the rider. Lengths are in metres at the rider's distance.
// shaders/cutaway.glsl has those that it needs.
#define MIDDLE_HEIGHT 1.2
#define RIM_RADIUS 1.45
#define TALLNESS 1.4
#define SILL 0.25 // above the tip; what is lower is left, as the rider may be standing on it

// In what is close to the eye, and so fills the screen, it is wider.
#define WIDENING 2.6
#define WIDEST_WITHIN 1.2
#define WIDER_WITHIN 3.6

#define NEAR_SHARE 0.6 // of the way to the rider
#define NEAR_MOST 3.4

#define HALF_SUNK 0.2 // from a face to the middle of the rider
#define GRAZE 0.25    // a brush this close to a line of sight starts to open the window

static v3 middle_of(const cutaway *self) {
    return v3_add_scaled(self->tip, V3_UP, MIDDLE_HEIGHT);
}

// An eye that looks up at the rider can have things in its way that are below the tip.
static double sill_of(const cutaway *self) {
    return lesser(self->tip.z + SILL, self->eye.z - 1);
}

cutaway cutaway_for(const scene_frame *frame, v3 eye) {
    cutaway made = {.eye = eye, .tip = frame->rider.pose.position};
    if (frame->chased) {
        made.window = 1;
        made.near = lesser(NEAR_SHARE * v3_distance(eye, middle_of(&made)), NEAR_MOST);
    }
    return made;
}

bool cutaway_touches(const cutaway *self, aabb box) {
    double distance = box_distance(box, self->eye),
           to_rider = v3_distance(self->eye, middle_of(self));
    if (distance < self->near || distance > to_rider * TALLNESS) {
        return distance < self->near;
    }
    // Balls that between them hold the cone from the eye to the window.
    enum { BALLS = 8 };
    double gap = to_rider / BALLS;
    for (int i = 1; i <= BALLS && self->window > 0 && box.max.z > sill_of(self) + 0.2; i++) {
        double along = (double)i / BALLS;
        double wider = lerp(
            WIDENING, 1, clamp((i * gap - WIDEST_WITHIN) / (WIDER_WITHIN - WIDEST_WITHIN), 0, 1));
        if (box_distance(box, v3_lerp(self->eye, middle_of(self), along)) <
            greater(along * wider * RIM_RADIUS * TALLNESS, gap)) {
            return true;
        }
    }
    return false;
}

bool cutaway_is_behind(const cutaway *self, plane face, bool solid) {
    face.distance += solid ? 0 : HALF_SUNK;
    return plane_height(face, v3_add_scaled(self->tip, V3_UP, 0.5)) < 0 ||
           plane_height(face, v3_add_scaled(self->tip, V3_UP, 1.6)) < 0;
}

// Above the face that it is furthest above; negative inside.
static double height_over(const hull *solid, v3 point) {
    double height = -INFINITY;
    for (int i = 0; i < solid->face_count; i++) {
        height = greater(height, plane_height(solid->faces[i].plane, point));
    }
    return height;
}

// That height is convex along a line, so thirds can be ruled out in turn.
static double least_height_over(const hull *solid, v3 from, v3 to) {
    for (int round = 0; round < 14; round++) {
        v3 first = v3_lerp(from, to, 1 / 3.0), second = v3_lerp(from, to, 2 / 3.0);
        if (height_over(solid, first) < height_over(solid, second)) {
            to = second;
        } else {
            from = first;
        }
    }
    return height_over(solid, from);
}

double cutaway_hidden_by(const cutaway *self, const hull *solid, const rigid_pose *pose) {
    v3 eye = pose_to_local(pose, self->eye);
    double least = INFINITY;
    for (int i = 0; i < 3; i++) {
        v3 body = pose_to_local(pose, v3_add_scaled(self->tip, V3_UP, 0.8 + 0.3 * i));
        least = lesser(least, least_height_over(solid, eye, body));
    }
    return smooth_step(GRAZE, 0.05, least);
}

void cutaway_apply(const cutaway *self, GLuint program) {
    gpu_set_vector(program, "cut_eye", self->eye);
    gpu_set_vector(program, "cut_rider", middle_of(self));
    gpu_set_number(program, "cut_window", self->window);
    gpu_set_number(program, "cut_near", self->near);
    gpu_set_number(program, "cut_sill", sill_of(self));
}
