// A seeded player that is hard on a camera. It turns up all over a level, and keeps to one whim for
// long enough to run into a wall, slide along it and stay in the corner.
#ifndef TESTS_VIEW_ROAMER_H
#define TESTS_VIEW_ROAMER_H

#include "core/random.h"
#include "view/rig.h"

// Set the seed and leave the rest zero.
typedef struct {
    random_source random;
    int ticks_left, ticks_here;
    int buttons;
    bool bounces, uses_mouse;
    v3 stick;
    double yaw_step, pitch_step; // degrees a tick
    int turn_ticks;

    // Of the last tick:
    bool moved; // it was put somewhere else, or respawned
    double yaw; // degrees that it turned
    double pitch;
} roamer;

void roamer_step(roamer *self, camera_rig *rig);

// Calls `visit` with a rig in this mode on each released level and the two playgrounds, or on each
// map in the folder that POGO_TOUR names. Returns how many there are.
int for_each_shipped_level(sim_mode mode, void (*visit)(camera_rig *rig, void *context),
                           void *context);

#endif
