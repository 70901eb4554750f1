// Measures a camera, tick by tick, for test_camera_rules.c. A zeroed watch has seen nothing.
#ifndef TESTS_VIEW_WATCH_H
#define TESTS_VIEW_WATCH_H

#include "view/rig.h"

#define LEAST_JUMP 0.15 // metres that the eye moves by itself in a tick
#define LEAST_NOD 3.0   // degrees that the pitch goes and comes back within a hop

typedef struct {
    int ticks, in_solid, undrawn, unframed, behind_solid, jumps;
    double longest_unframed;        // seconds on end
    double pitch_rate;              // the highest, in degrees a second beyond the player's turn
    int hops, nods;                 // ordinary hops on the level, with no look input
    int still_hops;                 // those on one spot, once the camera has had time to settle
    double still_swing, still_sway; // the most in one of those: degrees of pitch, metres of the eye

    // The last tick, and the hop so far:
    camera_view view;
    v3 focus, hop_start, still_place;
    double look_pitch, hop_pitch, pitch_travel, still_time, unframed_time;
    aabb eye_span;
    bool plain_hop, fell;
} camera_watch;

// `cut` says that the rider was put somewhere else in this tick.
void watch_tick(camera_watch *watch, const camera_rig *rig, bool cut);

bool in_picture(camera_view view, v3 point);
bool near_plane_is_clear(const pogo_sim *sim, camera_view view, double aspect);

#endif
