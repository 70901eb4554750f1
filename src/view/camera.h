// The camera that follows the rider, from behind or from its eyes. It is presentation: it hears the
// bus and reads the simulation, and reaches it only as the yaw and pitch of the next input. It
// moves in ticks, so its automatic turn does not depend on the frame rate.
#ifndef VIEW_CAMERA_H
#define VIEW_CAMERA_H

#include "sim/sim.h"

#define CAMERA_NEAR_PLANE 0.1 // metres; a plane this far from the eye is kept clear of solids
#define CAMERA_TURN_RATE 30.0 // degrees a second: the most that it turns by itself

typedef struct {
    bool first_person;
    bool auto_turn;
    bool reduced_motion;  // the view does not widen with speed
    double field_of_view; // degrees from top to bottom
    double orbit;         // degrees round the rider from where a replay looks, for show
} camera_options;

// What is blended between ticks.
typedef struct {
    double yaw, pitch; // where the player looks; from behind, the view is pitched further down
    v3 chest;          // a point inside the rider, so known to be clear of solids
    v3 focus;          // the tip, without the ordinary hops
    double elevation;  // degrees added to the boom's, to see the landing or to find room
    double shoulder;   // 0 to 1: how far the eye has moved to see past the rider
    double boom;       // metres from the pivot
    double tilt;       // degrees added to the view's pitch
    double widening;   // degrees added to the field of view
} camera_pose;

typedef struct {
    camera_options options;
    camera_pose before, now;
    double ground, ground_speed; // the height of the last landing, and how fast that is rising
    double climb;                // the focus's vertical speed
    v3 landing;                  // the next one, as last forecast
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
    bool inside_rider; // so the rider is best not drawn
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
