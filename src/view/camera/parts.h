// What the camera's files share. camera.c calls them in the order of this file. Each works on
// `camera->now`, and while `camera->cut` is set goes straight to where it would settle.
#ifndef VIEW_CAMERA_PARTS_H
#define VIEW_CAMERA_PARTS_H

#include "core/angle.h"
#include "sim/query.h"
#include "view/camera.h"

#define BOOM_LENGTH 5.6
#define BOOM_ELEVATION 18.0 // degrees above the pivot when the player looks level
#define PIVOT_HEIGHT 1.8    // above the focus
#define SHOULDER 2.0        // metres to the side, at most, to see past the rider
#define LENS_RADIUS 0.32    // of the sphere that is kept out of solids
#define VIEW_LIFT 4.0       // degrees by which the view is above the boom, to show the way ahead
#define LOOKING_UP \
    20.0 // degrees of pitch past which the player would rather see that than the rider
#define HANDS_OFF_TIME 0.4 // seconds after look input before the camera may turn by itself

// look.c
void look_turn(chase_camera *camera, camera_pose *pose, double yaw, double pitch);
void look_toward_travel(chase_camera *camera, const rider_state *rider);

// focus.c
void focus_follow(chase_camera *camera, const pogo_sim *sim);

// shot.c
void shot_look_around(chase_camera *camera, const pogo_sim *sim);
void shot_compose(chase_camera *camera);

// passing.c: whether a mover, which may be LEVEL_NONE, is spinning or swinging.
bool passing_is_machine(const pogo_sim *sim, int mover);

typedef struct {
    int movers[LEVEL_MAX_MOVERS];
    int count;
} passing_set;

// Between these two, queries go through the machines that will miss the eye.
void passing_overlook(const chase_camera *camera, const pogo_sim *sim, passing_set *set);
void passing_restore(const pogo_sim *sim, const passing_set *set);

// boom.c
void boom_plan(chase_camera *camera, const pogo_sim *sim);
double boom_elevation(const chase_camera *camera, double pitch);

// Where the eye would be with nothing in the way, as an offset like those in camera_boom.
v3 boom_in_the_open(const chase_camera *camera, double pitch);

// Where the boom starts: the rider's head without its hops, or as near to that as there is room.
v3 boom_pivot(const camera_pose *pose, const pogo_sim *sim);

// eye.c: `offset` is the eye's from the focus before that moved. Returns whether the eye jumped.
bool eye_move(chase_camera *camera, const pogo_sim *sim, v3 offset);

// Where the eye goes as the look turns from the pose's placed angles to its own.
v3 eye_swing(const chase_camera *camera, const pogo_sim *sim, const camera_pose *pose);

// pitch.c
void pitch_follow(chase_camera *camera, bool at_once);

// The view's pitch after the eye has swung from one pose to the other.
double pitch_swing(const chase_camera *camera, const camera_pose *from, const camera_pose *to);

// shake.c: it hears the bus, and adds to the view without the other parts knowing.
void shake_connect(chase_camera *camera, event_bus *bus);
void shake_follow(chase_camera *camera);

// One tick of an exponential approach that takes `time` seconds to cover 63% of the way.
static inline double ease(double from, double to, double time) {
    return lerp(from, to, TICK_SECONDS / (time + TICK_SECONDS));
}

// The speed, a tick later, of a critically damped spring that has `gap` to close.
static inline double spring(double speed, double gap, double rate) {
    return speed + (rate * rate * gap - 2 * rate * speed) * TICK_SECONDS;
}

// Turns a vector about the vertical: by the yaw from the boom's axes to the world's.
static inline v3 yawed(v3 v, double yaw) {
    v3 ahead = direction_from_angles(yaw, 0);
    return V3(v.x * ahead.x - v.y * ahead.y, v.x * ahead.y + v.y * ahead.x, v.z);
}

static inline v3 offset_of(const camera_pose *pose, v3 point) {
    return yawed(v3_sub(point, pose->focus), -pose->placed_yaw);
}

static inline v3 point_at(const camera_pose *pose, v3 offset) {
    return v3_add(pose->focus, yawed(offset, pose->placed_yaw));
}

// The pitch that would put one offset in the middle of the picture that is taken from another.
static inline double pitch_between(v3 from, v3 to) {
    return atan2(to.z - from.z, to.x - from.x) / RADIANS_PER_DEGREE;
}

// The degrees from top to bottom that can be counted on: a very wide screen shows no more.
static inline double sure_field_of_view(const chase_camera *camera) {
    return lesser(camera->options.field_of_view, 76);
}

static inline double lens_radius(const pogo_sim *sim) {
    return lesser(LENS_RADIUS, sim_tuning_of(sim)->rider_radius - 0.03);
}

static inline bool lens_has_room(const pogo_sim *sim, v3 eye) {
    return sim_clearance(sim, eye, LENS_RADIUS) > lens_radius(sim) - 0.005;
}

static inline bool lens_passes(const pogo_sim *sim, v3 from, v3 to) {
    return !sim_cast(sim, from, to, lens_radius(sim), false).hit;
}

// How far the lens gets in a straight line.
static inline v3 lens_reach(const pogo_sim *sim, v3 from, v3 to) {
    return v3_lerp(from, to, sim_cast(sim, from, to, lens_radius(sim), false).fraction);
}

#endif
