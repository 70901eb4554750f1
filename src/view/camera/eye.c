// Moves the eye: a sphere that is carried along with the rider, drawn toward the boom's goal, and
// slides along whatever it meets. It jumps only when a solid has shut it off from that goal.
#include "view/camera/parts.h"

#define PATIENCE 0.35 // seconds for which it may be shut off
#define TETHER 3.0    // metres by which a falling rider may leave it behind on a floor

// Of its springs, in radians a second. It gives way quickly, and backs off again at leisure.
#define CLOSING_RATE 11.0
#define OPENING_RATE 6.0

// Whether the rider has left the picture in a way that no pitch can mend.
static bool is_left_behind(const chase_camera *camera, v3 offset) {
    v3 to_rider = v3_sub(offset_of(&camera->now, camera->now.chest), offset);
    double half_width = 1.3 * tan(sure_field_of_view(camera) / 2 * RADIANS_PER_DEGREE);
    double depth = hypot(to_rider.x, to_rider.z);
    return fabs(to_rider.y) > half_width * depth + 0.3 || to_rider.x < -0.4 * depth - 0.3;
}

v3 eye_swing(const chase_camera *camera, const pogo_sim *sim, const camera_pose *pose) {
    v3 offset = offset_of(pose, pose->eye);
    v3 open = boom_in_the_open(camera, pose->placed_pitch);
    // A short boom answers to the pitch the less, and one that stands overhead not at all.
    double share = clamp(offset.x / open.x, 0, 1);
    offset = v3_add_scaled(offset, v3_sub(boom_in_the_open(camera, pose->pitch), open), share);
    v3 wanted = v3_add(pose->focus, yawed(offset, pose->yaw));
    v3 eye = sim_slide(sim, pose->eye, wanted, lens_radius(sim));
    // What a wall takes from the swing is spent on closing in, or the rider would leave the
    // picture.
    double blocked = v3_length(v3_horizontal(v3_sub(wanted, eye)));
    if (blocked > 0.003) {
        v3 inward = v3_limit(v3_horizontal(v3_sub(pose->focus, eye)), blocked);
        eye = sim_slide(sim, eye, v3_add(eye, inward), lens_radius(sim));
    }
    return eye;
}

static v3 next_speed(const camera_boom *boom, v3 offset) {
    v3 gap = v3_sub(boom->way, offset);
    v3 speed =
        V3(spring(boom->speed.x, gap.x, gap.x > 0 ? CLOSING_RATE : OPENING_RATE),
           spring(boom->speed.y, gap.y, CLOSING_RATE), spring(boom->speed.z, gap.z, CLOSING_RATE));
    return v3_limit(speed, CAMERA_EYE_SPEED);
}

// Whether its speed is taking the rider to the top or bottom of the picture.
static bool outruns_pitch(const chase_camera *camera, v3 offset) {
    v3 chest = offset_of(&camera->now, camera->now.chest);
    v3 next = v3_add_scaled(offset, camera->boom.speed, TICK_SECONDS);
    double off = fabs(pitch_between(next, chest) - camera->now.view_pitch);
    return off > 0.42 * sure_field_of_view(camera) &&
           off > fabs(pitch_between(offset, chest) - camera->now.view_pitch) &&
           camera->now.pitch <= LOOKING_UP;
}

bool eye_move(chase_camera *camera, const pogo_sim *sim, v3 offset) {
    camera_pose *pose = &camera->now;
    camera_boom *boom = &camera->boom;
    if (!camera->cut) {
        offset = yawed(offset, -pose->placed_yaw);
        boom->speed = next_speed(boom, offset);
        if (outruns_pitch(camera, offset)) {
            boom->speed = v3_scale(boom->speed, 0.7);
        }
        v3 wanted = point_at(pose, v3_add_scaled(offset, boom->speed, TICK_SECONDS));
        pose->eye = sim_slide(sim, pose->eye, wanted, lens_radius(sim));
        offset = offset_of(pose, pose->eye);
        bool shut_off = v3_distance(offset, boom->goal) > 0.5 &&
                        sim_cast(sim, pose->eye, pose->chest, 0, false).hit &&
                        sim_cast(sim, pose->eye, point_at(pose, boom->way), 0, false).hit;
        boom->lost = shut_off ? boom->lost + TICK_SECONDS : 0;
        double off = fabs(pitch_between(offset, offset_of(pose, pose->chest)) - pose->view_pitch);
        bool unseen = offset.z > boom->goal.z + TETHER || off > sure_field_of_view(camera) / 2;
        bool gives_up = boom->lost > PATIENCE || (shut_off && unseen);
        if (!gives_up && !is_left_behind(camera, offset) && lens_has_room(sim, pose->eye)) {
            return false;
        }
        boom_plan(camera, sim);
    }
    pose->eye = point_at(pose, boom->goal);
    boom->way = boom->goal;
    boom->speed = V3_ZERO;
    boom->lost = 0;
    return true;
}
