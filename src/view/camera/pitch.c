// Pitches the view: as the player and the shot ask, but with the rider in the picture.
#include "view/camera/parts.h"

#define SPRING_RATE 16.0 // radians a second
#define STEEPEST 89.0

// How far from the middle of the picture the chest may be, as shares of its height.
#define CHEST_ABOVE 0.28
#define CHEST_BELOW 0.38

// With the eye at this offset. It frames all of a hop at once, so that no hop moves it.
static double wanted_pitch(const chase_camera *camera, const camera_pose *pose, v3 eye) {
    double look = pose->placed_pitch;
    v3 chest = offset_of(pose, pose->chest);
    // The tail is what leaves the picture first when it is taken from above.
    v3 tail = V3(lesser(chest.x, 0) - 0.4, 0, lesser(chest.z - 1, 0));
    double field = sure_field_of_view(camera);
    double asked = VIEW_LIFT - boom_elevation(camera, look) + camera->shot.tilt;
    double to_tail = pitch_between(eye, tail);
    double highest = to_tail + lerp(0.4, 0.33, clamp((-to_tail - 50) / 40, 0, 1)) * field;
    double lowest = pitch_between(eye, V3(0, 0, PIVOT_HEIGHT)) - 0.3 * field;
    double framed = lesser(greater(asked, lowest), highest);
    double to_chest = pitch_between(eye, chest);
    framed = lesser(framed, to_chest + CHEST_BELOW * field);
    // A rider that rises right in front of the eye is not followed, as it will soon fall again.
    double far = clamp((v3_distance(eye, chest) - 1.2) / 1.5, 0, 1);
    framed += far * greater(to_chest - CHEST_ABOVE * field - framed, 0);
    double insists = asked > framed ? clamp((look - LOOKING_UP) / 25, 0, 1) : 0;
    return clamp(lerp(framed, asked, insists), -STEEPEST, STEEPEST);
}

static double wanted_by(const chase_camera *camera, const camera_pose *pose) {
    return wanted_pitch(camera, pose, offset_of(pose, pose->eye));
}

double pitch_swing(const chase_camera *camera, const camera_pose *from, const camera_pose *to) {
    double turn =
        fabs(to->placed_yaw - from->placed_yaw) + 2 * fabs(to->placed_pitch - from->placed_pitch);
    double change = clamp(wanted_by(camera, to) - wanted_by(camera, from), -turn, turn);
    return clamp(from->view_pitch + change, -STEEPEST, STEEPEST);
}

void pitch_follow(chase_camera *camera, bool at_once) {
    camera_pose *pose = &camera->now;
    double wanted = wanted_by(camera, pose);
    if (at_once) {
        pose->view_pitch = wanted;
        camera->pitch_speed = 0;
        return;
    }
    // It sets off as soon as the eye is bound for somewhere steeper, as it is the slower of the
    // two.
    v3 eye = offset_of(pose, pose->eye);
    double ahead = greater(wanted_pitch(camera, pose, camera->boom.way),
                           pitch_between(eye, offset_of(pose, pose->chest)) -
                               CHEST_ABOVE * sure_field_of_view(camera));
    wanted = lesser(wanted, ahead);
    camera->pitch_speed = clamp(spring(camera->pitch_speed, wanted - pose->view_pitch, SPRING_RATE),
                                -CAMERA_PITCH_RATE, CAMERA_PITCH_RATE);
    pose->view_pitch =
        clamp(pose->view_pitch + camera->pitch_speed * TICK_SECONDS, -STEEPEST, STEEPEST);
}
