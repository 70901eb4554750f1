// Moves the rider's body: bus events kick a few damped springs, and the state steers the rest. It
// advances once a tick, so it looks the same at any frame rate.
#ifndef VIEW_SCENE_RIDER_ANIMATION_H
#define VIEW_SCENE_RIDER_ANIMATION_H

#include "sim/sim.h"
#include "view/scene/frame.h"

typedef struct {
    double value, rate;
} wobble;

// Stays at one address from start to stop, since the bus points to it.
typedef struct {
    pogo_sim *sim;
    int tick;
    rider_pose previous, current;
    wobble spring, squash, ears[2], ear_spread;
    v3 velocity;        // in the last tick
    double idle_time;   // since it last went anywhere
    double twirl_left;  // degrees
    double since_throw; // seconds
    bool slammed;       // a stomp has landed in this tick
    bool respawned;
} rider_animation;

void rider_animation_start(rider_animation *self, pogo_sim *sim);
void rider_animation_stop(rider_animation *self);
void rider_animation_reset(rider_animation *self);

// Resets instead, and returns false, when the simulation's tick does not follow the last one seen.
bool rider_animation_tick(rider_animation *self);

// `calm` leaves out squash, stretch and twirls.
rider_pose rider_animation_pose(const rider_animation *self, double fraction, bool calm);

#endif
