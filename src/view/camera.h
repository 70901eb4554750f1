// The camera that follows the rider, from behind or from its eyes. It is presentation: it hears the
// bus and reads the simulation, and reaches it only as the yaw and pitch of the next input. It
// moves in ticks, so its automatic turn does not depend on the frame rate.
// tests/view/test_camera_rules.c has its rules, and camera/parts.h its parts.
//
// An unseen solid, such as `clip`, stops the eye as a wall does. A machine that sweeps through the
// eye's place less often than every 4 s, or nearer than 40% of the boom, moves it at each pass.
#ifndef VIEW_CAMERA_H
#define VIEW_CAMERA_H

#include "sim/sim.h"

#define CAMERA_NEAR_PLANE 0.1   // metres; a plane this far from the eye is kept clear of solids
#define CAMERA_TURN_RATE 30.0   // degrees a second: the most that it turns by itself
#define CAMERA_PITCH_RATE 100.0 // the same for its pitch
#define CAMERA_EYE_SPEED 12.0   // metres a second: the most that the eye moves by itself

typedef struct {
    bool first_person;
    bool auto_turn;
    bool reduced_motion;  // the view neither widens with speed nor shakes
    double field_of_view; // degrees from top to bottom
    double farther;       // a share of the usual distance that is added to it
    double orbit;         // degrees round the rider from where a replay looks, for show
} camera_options;

// What is blended between ticks.
typedef struct {
    double yaw, pitch; // where the player looks; from behind, the view is pitched further down
    v3 chest;          // a point inside the rider, so known to be clear of solids
    v3 focus;          // the tip, without the ordinary hops
    v3 eye;            // behind the rider, even while the view is in first person
    double view_pitch;
    double placed_yaw, placed_pitch; // the look that those two are for: a mouse runs ahead of it
    double widening;                 // degrees added to the field of view
    double jolt;                     // metres by which a shake has raised the eye
} camera_pose;

// After a stomp.
typedef struct {
    double dive_height; // at which the last one began
    double size, age;   // metres and seconds
} camera_shake;

// What there is to show besides the rider, and how the camera means to show it.
typedef struct {
    v3 landing, ledge; // the next landing, and the top of the wall ahead
    bool has_ledge;
    double side;     // toward which to see past the rider: 1 is right, -1 left and 0 neither
    double shoulder; // follows `side`
    double raised;   // degrees added to the boom's elevation
    double longer;   // metres added to its length
    double tilt;     // degrees added to the view's pitch
} camera_shot;

// Offsets and speeds are from the focus, with x ahead, y to the left and z up.
typedef struct {
    v3 goal;        // the best place for the eye
    v3 way;         // where it heads for now, to get there
    v3 speed;       // of the eye
    double detour;  // degrees by which the boom is raised or lowered to find room
    double lost;    // seconds for which the eye has been shut off from the rider
    double kept_in; // the share of its length that a passing machine left it
    int wary_until; // the camera's tick until which it stays in
} camera_boom;

typedef struct {
    camera_options options;
    camera_pose before, now;
    camera_shot shot;
    camera_boom boom;
    camera_shake shake;
    double ground, ground_speed; // the height of the last landing, and how fast that is rising
    double climb;                // the focus's vertical speed
    double pitch_speed;          // of the view, leaving out the player's part
    bool charging;
    double turn_weight; // 0 to 1: how much of the turn is the camera's own
    double hands_off;   // seconds since the last look input
    bool cut;           // the rider has been moved, so the camera must not glide after it
    int ticks;
} chase_camera;

// What to draw from.
typedef struct {
    v3 eye;
    double yaw, pitch;
    double field_of_view;
    bool inside_rider; // so the rider is not drawn
    bool chasing;      // it is behind the rider, so what stands between them is cut away
} camera_view;

// Subscribes to the simulation's bus, and cuts to the rider. The camera must then stay where it is
// in memory until bus_forget, or the simulation's end.
void camera_attach(chase_camera *camera, pogo_sim *sim);

// Jumps to the rider and its last input's angles, after a restore or a seek.
void camera_cut(chase_camera *camera, const pogo_sim *sim);

// Turns at once, between ticks, as a mouse does.
void camera_look(chase_camera *camera, double yaw, double pitch);

// Call one of these after each tick. The first takes the degrees that keys or a stick turned it
// during the tick; the second follows the angles that the tick's input held, as in a replay.
void camera_tick(chase_camera *camera, const pogo_sim *sim, double yaw, double pitch);
void camera_tick_recorded(chase_camera *camera, const pogo_sim *sim);

// `blend` runs from the tick before last to the last; `aspect` is width over height.
camera_view camera_view_at(const chase_camera *camera, const pogo_sim *sim, double blend,
                           double aspect);

// Moves a free camera by `move` (right, forward, up) along its own axes, and turns it.
void camera_fly(camera_view *view, v3 move, double yaw, double pitch);

#endif
