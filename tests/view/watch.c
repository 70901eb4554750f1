#include "view/watch.h"

#include "core/angle.h"
#include "sim/query.h"

#define SETTLING_TIME 2.0 // seconds
#define ASPECT (16.0 / 9)

typedef struct {
    v3 right, up, ahead;
    double half_height, half_width; // of the picture, a metre away
} frustum;

static frustum frustum_of(camera_view view, double aspect) {
    double half = tan(view.field_of_view / 2 * RADIANS_PER_DEGREE);
    return (frustum){direction_from_angles(view.yaw - 90, 0),
                     direction_from_angles(view.yaw, view.pitch + 90),
                     direction_from_angles(view.yaw, view.pitch), half, half * aspect};
}

bool in_picture(camera_view view, v3 point) {
    frustum f = frustum_of(view, ASPECT);
    v3 offset = v3_sub(point, view.eye);
    double depth = v3_dot(offset, f.ahead);
    return depth > CAMERA_NEAR_PLANE && fabs(v3_dot(offset, f.up)) < depth * f.half_height &&
           fabs(v3_dot(offset, f.right)) < depth * f.half_width;
}

bool near_plane_is_clear(const pogo_sim *sim, camera_view view, double aspect) {
    frustum f = frustum_of(view, aspect);
    bool clear = sim_clearance(sim, view.eye, 1) > 0;
    for (int corner = 0; corner < 4 && clear; corner++) {
        v3 ray = v3_add(v3_scale(f.right, corner & 1 ? f.half_width : -f.half_width),
                        v3_scale(f.up, corner & 2 ? f.half_height : -f.half_height));
        v3 point = v3_add_scaled(view.eye, v3_add(f.ahead, ray), CAMERA_NEAR_PLANE);
        clear = sim_clearance(sim, point, 0.01) > 0;
    }
    return clear;
}

static void watch_sight(camera_watch *watch, const camera_rig *rig, camera_view view) {
    v3 tip = rig_rider(rig)->position, chest = rig->camera.now.chest;
    // From close by, no picture holds all of it.
    bool is_close = v3_distance(view.eye, chest) < 2;
    bool framed =
        in_picture(view, chest) ||
        (is_close && (in_picture(view, v3_lerp(tip, chest, 0.5)) || in_picture(view, tip)));
    watch->unframed += !framed;
    watch->unframed_time = framed ? 0 : watch->unframed_time + TICK_SECONDS;
    watch->longest_unframed = greater(watch->longest_unframed, watch->unframed_time);
    watch->behind_solid += sim_cast(rig->sim, view.eye, chest, 0, false).hit;
    watch->undrawn += view.inside_rider;

    camera_view between = camera_view_at(&rig->camera, rig->sim, 0.5, ASPECT);
    watch->in_solid += !near_plane_is_clear(rig->sim, between, ASPECT);
}

static void watch_motion(camera_watch *watch, const camera_rig *rig, camera_view view,
                         double turn) {
    double pitched = fabs(view.pitch - watch->view.pitch);

    // A turn swings the eye, the rider carries it along, and a stomp shakes it.
    v3 focus = rig->camera.now.focus;
    double swung = turn * RADIANS_PER_DEGREE * v3_distance(view.eye, focus) * 1.5;
    double shaken = fabs(rig->camera.now.jolt - rig->camera.before.jolt);
    double own =
        v3_distance(view.eye, watch->view.eye) - v3_distance(focus, watch->focus) - swung - shaken;
    if (own > LEAST_JUMP) {
        watch->jumps++;
    } else {
        watch->pitch_rate = greater(watch->pitch_rate, (pitched - turn) / TICK_SECONDS);
    }
    watch->pitch_travel += pitched;
    watch->eye_span = aabb_include(watch->eye_span, view.eye);
}

// A hop's swing is how far the pitch went and came back again.
static void end_hop(camera_watch *watch, camera_view view) {
    double swing = (watch->pitch_travel - fabs(view.pitch - watch->hop_pitch)) / 2;
    if (watch->plain_hop) {
        watch->hops++;
        watch->nods += swing > LEAST_NOD;
    }
    if (watch->plain_hop && watch->still_time > SETTLING_TIME) {
        watch->still_hops++;
        watch->still_swing = greater(watch->still_swing, swing);
        watch->still_sway =
            greater(watch->still_sway, v3_distance(watch->eye_span.min, watch->eye_span.max));
    }
}

// A door that closes on the boom, or a key that rolls by, is a reason to move.
static bool something_moves_nearby(const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const pogo_level *level = sim_level(sim);
    aabb around = aabb_grow(aabb_around(state->rider.position, state->rider.position), 8);
    bool moves = false;
    for (int i = 0; i < level->mover_count; i++) {
        const rigid_pose *pose = &state->movers[i].pose;
        moves |= pose_top_speed(pose, level->movers[i].bounds) > 0 &&
                 aabb_overlaps(around, pose_bounds(pose, level->movers[i].bounds));
    }
    for (int i = 0; i < level->prop_count; i++) {
        moves |= level->props[i].tag[0] && v3_length(state->props[i].body.velocity) > 0.1;
    }
    return moves;
}

static void watch_hops(camera_watch *watch, const camera_rig *rig, camera_view view, bool upset) {
    const rider_state *rider = rig_rider(rig);
    double height = rider->position.z - watch->hop_start.z;
    watch->plain_hop &= !upset && height > -0.3 && height < 1;
    bool stays = v3_length(v3_horizontal(v3_sub(rider->position, watch->still_place))) < 0.02;
    if (watch->plain_hop && stays && !something_moves_nearby(rig->sim)) {
        watch->still_time += TICK_SECONDS;
    } else {
        watch->still_time = 0;
        watch->still_place = rider->position;
    }
    v3 landed = sim_state_of(rig->sim)->detector.landing.position;
    if (rider->velocity.z > 0 && watch->fell) {
        watch->plain_hop &= fabs(landed.z - watch->hop_start.z) < 0.02;
        end_hop(watch, view);
        watch->still_time *= watch->plain_hop;
        watch->plain_hop = true;
        watch->hop_start = landed;
        watch->hop_pitch = view.pitch;
        watch->pitch_travel = 0;
        watch->eye_span = aabb_around(view.eye, view.eye);
    }
    watch->fell = rider->velocity.z < 0;
}

void watch_tick(camera_watch *watch, const camera_rig *rig, bool cut) {
    camera_view view = rig_view(rig);
    const camera_pose *look = &rig->camera.now;
    double turn = fabs(look->yaw - watch->view.yaw) + 2 * fabs(look->pitch - watch->look_pitch);
    cut |= watch->ticks++ == 0;
    watch_sight(watch, rig, view);
    if (!cut) {
        watch_motion(watch, rig, view, turn);
    }
    watch_hops(watch, rig, view,
               cut || turn > 0.001 || (sim_state_of(rig->sim)->pressed & POGO_GRAB));
    watch->view = view;
    watch->focus = look->focus;
    watch->look_pitch = look->pitch;
}
