#include "game/overlays/debug_colours.h"
#include "game/overlays/overlays.h"

#define REACH 14.0 // metres from the rider within which brushes are outlined
#define CIRCLE_STEP 20

const debug_colour debug_colours[DEBUG_COUNT] = {
    [DEBUG_SOLID] = {"Solid brush", 0xFFFFFFB0},
    [DEBUG_VOLUME] = {"Trigger volume", 0xFF9A2EFF},
    [DEBUG_AWAKE] = {"Body, awake", 0x5CFF7AFF},
    [DEBUG_ASLEEP] = {"Body, asleep", 0x4F7DFFFF},
    [DEBUG_PINNED] = {"Body, pinned", 0xB9A79AFF},
    [DEBUG_CONTACT] = {"Contact, normal", 0xFF3B3BFF},
    [DEBUG_SWEEP] = {"Sweep or ray", 0xFFEE3CFF},
    [DEBUG_JOINT] = {"Joint", 0xFF5CF0FF},
    [DEBUG_VELOCITY] = {"Velocity", 0x3CF0FFFF},
};

typedef struct {
    renderer *renderer;
    const pogo_sim *sim;
} debug_pen;

static void line(const debug_pen *pen, v3 from, v3 to, debug_kind kind) {
    renderer_debug_line(pen->renderer, from, to, debug_colours[kind].colour);
}

static void cross(const debug_pen *pen, v3 at, debug_kind kind) {
    static const v3 arms[] = {{0.07, 0, 0}, {0, 0.07, 0}, {0, 0, 0.07}};
    for (int i = 0; i < 3; i++) {
        line(pen, v3_sub(at, arms[i]), v3_add(at, arms[i]), kind);
    }
}

static void outline(const debug_pen *pen, const hull *solid, const rigid_pose *pose,
                    debug_kind kind) {
    v3 rider = sim_state_of(pen->sim)->rider.position;
    if (aabb_overlaps(pose_bounds(pose, solid->bounds),
                      aabb_grow(aabb_around(rider, rider), REACH))) {
        for (int i = 0; i < solid->edge_count; i++) {
            line(pen, pose_to_world(pose, solid->vertices[solid->edges[i].from]),
                 pose_to_world(pose, solid->vertices[solid->edges[i].to]), kind);
        }
    }
}

static void outline_volume(const debug_pen *pen, const level_volume *volume,
                           const rigid_pose *pose) {
    for (int i = 0; i < volume->hull_count; i++) {
        outline(pen, &volume->hulls[i], pose, DEBUG_VOLUME);
    }
}

static void outline_zones(const debug_pen *pen, const level_zone *zones, int count) {
    for (int i = 0; i < count; i++) {
        outline_volume(pen, &zones[i].volume, &POSE_FIXED);
    }
}

static void body_line(const debug_pen *pen, const body_state *body, v3 from, v3 to) {
    line(pen, v3_add(body->position, quat_rotate(body->orientation, from)),
         v3_add(body->position, quat_rotate(body->orientation, to)),
         body->fixed    ? DEBUG_PINNED
         : body->asleep ? DEBUG_ASLEEP
                        : DEBUG_AWAKE);
}

// A sphere when `height` is the diameter.
static void capsule(const debug_pen *pen, const body_state *body, double radius, double height) {
    double half = height / 2 - radius;
    for (int angle = 0; angle < 360; angle += CIRCLE_STEP) {
        v3 a = v3_scale(direction_from_angles(angle, 0), radius);
        v3 b = v3_scale(direction_from_angles(angle + CIRCLE_STEP, 0), radius);
        double cap = angle < 180 ? half : -half;
        body_line(pen, body, V3(a.x, a.y, half), V3(b.x, b.y, half));
        body_line(pen, body, V3(a.x, a.y, -half), V3(b.x, b.y, -half));
        body_line(pen, body, V3(a.x, 0, a.y + cap), V3(b.x, 0, b.y + cap));
        body_line(pen, body, V3(0, a.x, a.y + cap), V3(0, b.x, b.y + cap));
    }
    for (int angle = 0; angle < 360; angle += 90) {
        v3 side = v3_scale(direction_from_angles(angle, 0), radius);
        body_line(pen, body, V3(side.x, side.y, -half), V3(side.x, side.y, half));
    }
}

static v3 box_corner(v3 size, int corner) {
    return V3(size.x * (corner & 1 ? 0.5 : -0.5), size.y * (corner & 2 ? 0.5 : -0.5),
              size.z * (corner & 4 ? 0.5 : -0.5));
}

static void draw_prop(const debug_pen *pen, const level_prop *prop, const body_state *body) {
    if (prop->shape != SHAPE_BOX) {
        capsule(pen, body, prop->size.x / 2,
                prop->shape == SHAPE_SPHERE ? prop->size.x : prop->size.z);
        return;
    }
    for (int corner = 0; corner < 8; corner++) {
        for (int axis = 1; axis < 8; axis *= 2) {
            if (!(corner & axis)) {
                body_line(pen, body, box_corner(prop->size, corner),
                          box_corner(prop->size, corner | axis));
            }
        }
    }
}

static void draw_rider(const debug_pen *pen) {
    const sim_state *state = sim_state_of(pen->sim);
    const sim_tuning *tuning = sim_tuning_of(pen->sim);
    double height = tuning->rider_height - state->rider.compression;
    body_state body = {.position = v3_add_scaled(state->rider.position, V3_UP, height / 2),
                       .orientation = QUAT_IDENTITY};
    capsule(pen, &body, tuning->rider_radius, height);
    line(pen, body.position, v3_add_scaled(body.position, state->rider.velocity, 0.2),
         DEBUG_VELOCITY);
}

static void draw_trace(const debug_pen *pen) {
    const physics_trace *trace = sim_trace(pen->sim);
    for (int i = 0; i < trace->count; i++) {
        const trace_mark *mark = &trace->marks[i];
        if (mark->kind == TRACE_SWEEP || mark->kind == TRACE_JOINT) {
            debug_kind kind = mark->kind == TRACE_SWEEP ? DEBUG_SWEEP : DEBUG_JOINT;
            line(pen, mark->from, mark->to, kind);
            cross(pen, mark->to, kind);
        } else {
            line(pen, mark->from, v3_add_scaled(mark->from, mark->to, 0.6), DEBUG_CONTACT);
            cross(pen, mark->from, DEBUG_CONTACT);
        }
    }
}

void draw_physics(renderer *target, const pogo_sim *sim) {
    const debug_pen *pen = &(debug_pen){target, sim};
    const pogo_level *level = sim_level(pen->sim);
    const sim_state *state = sim_state_of(pen->sim);
    draw_trace(pen);
    draw_rider(pen);
    for (int i = 0; i < level->prop_count; i++) {
        draw_prop(pen, &level->props[i], &state->props[i].body);
    }
    for (int i = 0; i < level->trigger_count; i++) {
        outline_volume(pen, &level->triggers[i].volume,
                       mover_pose(state, level->triggers[i].parent));
    }
    for (int i = 0; i < level->switch_count; i++) {
        outline_volume(pen, &level->switches[i].volume, &POSE_FIXED);
    }
    outline_zones(pen, level->finishes, level->finish_count);
    outline_zones(pen, level->checkpoints, level->checkpoint_count);
    outline_zones(pen, level->killboxes, level->killbox_count);
    for (int i = 0; i < level->brush_count; i++) {
        const level_brush *brush = &level->brushes[i];
        if (brush->solid) {
            outline(pen, &brush->hull, mover_pose(state, brush->mover), DEBUG_SOLID);
        }
    }
}
