#include "game/overlays/debug_colours.h"
#include "game/overlays/overlays.h"
#include "sim/entities.h"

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
    [DEBUG_WIND] = {"Wind, push", 0xB8E0FFFF},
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

static void outline_volume(const debug_pen *pen, const level_volume *volume, int parent,
                           debug_kind kind) {
    for (int i = 0; i < volume->hull_count; i++) {
        outline(pen, &volume->hulls[i], mover_pose(sim_state_of(pen->sim), parent), kind);
    }
}

static void outline_zones(const debug_pen *pen, const level_zone *zones, int count) {
    for (int i = 0; i < count; i++) {
        outline_volume(pen, &zones[i].volume, LEVEL_NONE, DEBUG_VOLUME);
    }
}

static void outline_brush(const debug_pen *pen, const level_brush *brush) {
    debug_kind kind = DEBUG_SOLID;
    if (brush->mover != LEVEL_NONE) {
        const mover_state *mover = &sim_state_of(pen->sim)->movers[brush->mover];
        if (mover->absent) {
            return;
        }
        if (sim_level(pen->sim)->movers[brush->mover].kind == MOVER_BODY) {
            kind =
                sim_entity(pen->sim, PART_MOVERS, brush->mover).asleep ? DEBUG_ASLEEP : DEBUG_AWAKE;
        }
    }
    outline(pen, &brush->hull, mover_pose(sim_state_of(pen->sim), brush->mover), kind);
}

// The arrow is as long as the speed that it adds in a tenth of a second.
static void draw_wind(const debug_pen *pen, const level_wind *wind) {
    const rigid_pose *pose = mover_pose(sim_state_of(pen->sim), wind->parent);
    v3 push = pose_direction_to_world(pose, wind->push), along = v3_unit_or(push, V3_UP);
    v3 tail = pose_to_world(pose, aabb_centre(wind->volume.bounds));
    v3 head = v3_add_scaled(tail, push, 0.1), neck = v3_add_scaled(head, along, -0.3);
    outline_volume(pen, &wind->volume, wind->parent, DEBUG_WIND);
    line(pen, tail, head, DEBUG_WIND);
    for (int side = -1; side <= 1; side += 2) {
        line(pen, head, v3_add_scaled(neck, v3_perpendicular(along), 0.15 * side), DEBUG_WIND);
    }
}

// From the poses, so that it shows while its body sleeps, and in playback.
static void draw_joint(const debug_pen *pen, const level_joint *joint) {
    const sim_state *state = sim_state_of(pen->sim);
    const rigid_pose *holder = mover_pose(state, joint->other);
    v3 origin = pose_to_world(holder, joint->origin);
    v3 end = pose_to_world(mover_pose(state, joint->body), joint->end);
    v3 axis = pose_direction_to_world(holder, joint->axis);
    cross(pen, origin, DEBUG_JOINT);
    cross(pen, end, DEBUG_JOINT);
    line(pen, origin, end, DEBUG_JOINT);
    if (joint->kind == JOINT_HINGE || joint->kind == JOINT_SLIDER) {
        bool travels = joint->kind == JOINT_SLIDER && joint->limited;
        line(pen, v3_add_scaled(origin, axis, travels ? joint->low : -1),
             v3_add_scaled(origin, axis, travels ? joint->high : 1), DEBUG_JOINT);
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
        outline_volume(pen, &level->triggers[i].volume, level->triggers[i].parent, DEBUG_VOLUME);
    }
    for (int i = 0; i < level->switch_count; i++) {
        outline_volume(pen, &level->switches[i].volume, level->switches[i].parent, DEBUG_VOLUME);
    }
    for (int i = 0; i < level->killbox_count; i++) {
        outline_volume(pen, &level->killboxes[i].volume, level->killboxes[i].parent, DEBUG_VOLUME);
    }
    outline_zones(pen, level->finishes, level->finish_count);
    outline_zones(pen, level->checkpoints, level->checkpoint_count);
    for (int i = 0; i < level->wind_count; i++) {
        draw_wind(pen, &level->winds[i]);
    }
    for (int i = 0; i < level->joint_count; i++) {
        draw_joint(pen, &level->joints[i]);
    }
    for (int i = 0; i < level->brush_count; i++) {
        if (level->brushes[i].solid) {
            outline_brush(pen, &level->brushes[i]);
        }
    }
}
