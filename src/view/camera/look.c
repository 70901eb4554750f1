// The angles that the player looks at, which are also those that the rider steers by.
#include "view/camera/parts.h"

void look_turn(chase_camera *camera, camera_pose *pose, double yaw, double pitch) {
    bool first_person = camera->options.first_person;
    pose->yaw += yaw;
    pose->pitch = clamp(pose->pitch + pitch, first_person ? -89 : -65, first_person ? 89 : 50);
    if (yaw != 0 || pitch != 0) {
        camera->hands_off = camera->turn_weight = 0;
    }
}

void camera_look(chase_camera *camera, double yaw, double pitch) {
    look_turn(camera, &camera->before, yaw, pitch);
    look_turn(camera, &camera->now, yaw, pitch);
}

// Steering is relative to the camera, so turning toward the travel turns the travel too. A bounded
// rate makes that a steady curve, and leaving out backward travel keeps it from spinning.
void look_toward_travel(chase_camera *camera, const rider_state *rider) {
    camera->hands_off += TICK_SECONDS;
    bool wanted = camera->charging && camera->options.auto_turn && !camera->options.first_person &&
                  camera->hands_off > HANDS_OFF_TIME;
    camera->turn_weight = clamp(camera->turn_weight + (wanted ? 4 : -3) * TICK_SECONDS, 0, 1);

    v3 travel = v3_horizontal(v3_sub(rider->velocity, rider->carried));
    double off = wrap_degrees(atan2(travel.y, travel.x) / RADIANS_PER_DEGREE - camera->now.yaw);
    double pull = clamp(off / 45, -1, 1) * clamp((130 - fabs(off)) / 30, 0, 1);
    double pace = clamp((v3_length(travel) - 0.5) / 2.5, 0, 1);
    camera->now.yaw += CAMERA_TURN_RATE * camera->turn_weight * pull * pace * TICK_SECONDS;
}
