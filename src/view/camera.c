#include "view/camera.h"

#include "view/camera/parts.h"

#define TELEPORT_DISTANCE 12.0 // metres; more than a rewind that the camera glides through

#define LONG_JUMP 1.0 // metres; the pitch need not ease into a picture that is new anyway

enum { TICKS_BETWEEN_PLANS = 4 };

// Moves the eye and the view's pitch on to where the player now looks.
static camera_pose turned(const chase_camera *camera, const pogo_sim *sim, camera_pose from) {
    camera_pose to = from;
    to.placed_yaw = from.yaw;
    to.placed_pitch = from.pitch;
    to.eye = eye_swing(camera, sim, &from);
    to.view_pitch = pitch_swing(camera, &from, &to);
    return to;
}

static void begin_tick(chase_camera *camera, const pogo_sim *sim) {
    camera->before = camera->now = turned(camera, sim, camera->now);
}

static void settle(chase_camera *camera, const pogo_sim *sim) {
    const rider_state *rider = &sim_state_of(sim)->rider;
    camera_pose *pose = &camera->now;
    camera->cut |= v3_distance(rider->position, pose->chest) > TELEPORT_DISTANCE;
    if (camera->cut) {
        camera->ticks = 0;
        camera->turn_weight = 0;
        camera->shot = (camera_shot){0};
        camera->boom = (camera_boom){0};
        pose->placed_yaw = pose->yaw;
        pose->placed_pitch = pose->pitch;
    } else {
        *pose = turned(camera, sim, *pose);
    }
    v3 eye = pose->eye, offset = v3_sub(eye, pose->focus);
    bool plans = camera->ticks++ % TICKS_BETWEEN_PLANS == 0;
    focus_follow(camera, sim);
    if (plans) {
        shot_look_around(camera, sim);
    }
    shot_compose(camera);
    if (plans) {
        boom_plan(camera, sim);
    }
    bool jumped = eye_move(camera, sim, offset);
    pitch_follow(camera, camera->cut || (jumped && v3_distance(pose->eye, eye) > LONG_JUMP));
    shake_follow(camera);

    double speed = v3_length(v3_horizontal(rider->velocity));
    double widening = camera->options.reduced_motion ? 0 : clamp(speed - 6, 0, 6);
    pose->widening = ease(pose->widening, widening, camera->cut ? 0 : 0.35);
    // No picture may be blended across a jump, as it would be taken from inside the wall.
    if (jumped) {
        camera->before = *pose;
    }
    camera->cut = false;
}

void camera_tick(chase_camera *camera, const pogo_sim *sim, double yaw, double pitch) {
    begin_tick(camera, sim);
    look_turn(camera, &camera->now, yaw, pitch);
    look_toward_travel(camera, &sim_state_of(sim)->rider);
    settle(camera, sim);
}

void camera_tick_recorded(chase_camera *camera, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    begin_tick(camera, sim);
    // The tick of a grab or a throw holds its aim, not the player's view.
    if (!(state->pressed & (POGO_GRAB | POGO_THROW))) {
        // A typed script turns in one tick, which would be hard to watch.
        double yaw =
            wrap_degrees(state->input.yaw / 100.0 + camera->options.orbit - camera->now.yaw);
        double pitch = state->input.pitch / 100.0 - camera->now.pitch;
        double time = camera->options.first_person ? 0.04 : 0.12;
        look_turn(camera, &camera->now, ease(0, yaw, time), ease(0, pitch, time));
    }
    settle(camera, sim);
}

void camera_cut(chase_camera *camera, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    camera->now = (camera_pose){0};
    look_turn(camera, &camera->now, state->input.yaw / 100.0, state->input.pitch / 100.0);
    camera->hands_off = HANDS_OFF_TIME;
    camera->charging = state->charge.level > 0;
    camera->cut = true;
    settle(camera, sim);
}

static void on_charge(void *context, const charge_event *event) {
    ((chase_camera *)context)->charging = event->charge > 0;
}

static void on_charge_ended(void *context, const charge_event *event) {
    (void)event;
    ((chase_camera *)context)->charging = false;
}

static void on_bounce(void *context, const bounce_event *event) {
    chase_camera *camera = context;
    if (!event->in_air) {
        camera->ground = event->position.z;
        camera->ground_speed = event->surface_velocity.z;
    }
}

static void on_respawn(void *context, const respawn_event *event) {
    chase_camera *camera = context;
    camera->now.yaw = event->yaw;
    camera->now.pitch = 0;
    camera->cut = true;
}

void camera_attach(chase_camera *camera, pogo_sim *sim) {
    event_bus *bus = sim_bus(sim);
    bus_forget(bus, camera);
    character_on_charge_changed(bus, on_charge, camera);
    character_on_charge_released(bus, on_charge_ended, camera);
    character_on_charge_spent(bus, on_charge_ended, camera);
    character_on_bounce(bus, on_bounce, camera);
    shake_connect(camera, bus);
    race_on_respawn(bus, on_respawn, camera);
    camera_cut(camera, sim);
}

static camera_pose blend_poses(const camera_pose *a, const camera_pose *b, double t) {
    return (camera_pose){
        .yaw = lerp(a->yaw, b->yaw, t),
        .pitch = lerp(a->pitch, b->pitch, t),
        .chest = v3_lerp(a->chest, b->chest, t),
        .focus = v3_lerp(a->focus, b->focus, t),
        .eye = v3_lerp(a->eye, b->eye, t),
        .view_pitch = lerp(a->view_pitch, b->view_pitch, t),
        .placed_yaw = lerp(a->placed_yaw, b->placed_yaw, t),
        .placed_pitch = lerp(a->placed_pitch, b->placed_pitch, t),
        .widening = lerp(a->widening, b->widening, t),
        .jolt = lerp(a->jolt, b->jolt, t),
    };
}

camera_view camera_view_at(const chase_camera *camera, const pogo_sim *sim, double blend,
                           double aspect) {
    camera_pose pose = blend_poses(&camera->before, &camera->now, blend);
    // Any wider, and the near plane's corners would stand out of the sphere.
    double reach_ratio = (LENS_RADIUS - 0.01) / CAMERA_NEAR_PLANE;
    double widest = 2 * atan(sqrt((reach_ratio * reach_ratio - 1) / (1 + aspect * aspect))) /
                    RADIANS_PER_DEGREE;
    camera_view view = {.yaw = pose.yaw,
                        .pitch = pose.pitch,
                        .field_of_view =
                            lesser(camera->options.field_of_view + pose.widening, widest),
                        .inside_rider = camera->options.first_person,
                        .chasing = !camera->options.first_person};
    if (view.chasing) {
        pose = turned(camera, sim, pose);
        view.eye = pose.eye;
        view.pitch = pose.view_pitch;
    } else {
        v3 eye = v3_add_scaled(pose.focus, V3_UP, sim_tuning_of(sim)->eye_height);
        view.eye = lens_reach(sim, pose.chest, eye);
    }
    if (pose.jolt != 0) {
        view.eye = lens_reach(sim, view.eye, v3_add_scaled(view.eye, V3_UP, pose.jolt));
    }
    return view;
}

void camera_fly(camera_view *view, v3 move, double yaw, double pitch) {
    view->yaw += yaw;
    view->pitch = clamp(view->pitch + pitch, -89, 89);
    view->eye = v3_add_scaled(view->eye, direction_from_angles(view->yaw - 90, 0), move.x);
    view->eye = v3_add_scaled(view->eye, direction_from_angles(view->yaw, view->pitch), move.y);
    view->eye.z += move.z;
    view->inside_rider = view->chasing = false;
}
