// All that a step changes about one rigid body, as plain data. The simulation owns these, and the
// world holds nothing else between steps, which is why a restore is exact.
#ifndef PHYSICS_BODY_H
#define PHYSICS_BODY_H

#include <stdint.h>

#include "core/pose.h"

typedef struct {
    v3 position; // the centre
    quat orientation;
    v3 velocity;
    v3 spin;            // radians a second
    int32_t idle_steps; // still steps so far; mirrors ODE's auto-disable counter
    int32_t carrier;    // while fixed, the mover that it rides, or -1
    v3 settled_at;      // where a corner of it has stayed close to, for so many steps
    int32_t settled_steps;
    bool asleep;
    bool fixed;        // physics is off: it is solid, and moves only when it is placed
    bool supported;    // something held it up in its last step: not the rider, nor a held prop
    bool passes_rider; // it and the rider ignore each other
} body_state;

// Whether a jointed body is in motion. A whole machine sleeps and wakes together.
typedef struct {
    v3 low_corner, high_corner; // where two of its corners have stayed close to, for so many steps
    int32_t settled_steps;
    bool awake;
} rest_state;

static inline rigid_pose body_pose(const body_state *body) {
    return (rigid_pose){body->position, body->velocity, body->orientation, body->spin, true};
}

// A sum is finite only if each term is.
static inline bool body_is_finite(const body_state *body) {
    return v3_is_finite(v3_add(v3_add(body->position, body->velocity), body->spin)) &&
           isfinite(body->orientation.w);
}

#endif
