// Short-lived specks. Each flies along a closed-form path from its birth, so it can be drawn at any
// moment with no stepping. A zeroed pool is empty, and when it is full the oldest gives way.
#ifndef VIEW_SCENE_PARTICLES_H
#define VIEW_SCENE_PARTICLES_H

#include "view/scene/frame.h"

// A spray around an axis. Speeds are the greatest; each particle takes a random share.
typedef struct {
    particle_shape shape;
    int count;
    uint32_t colour;        // 0 for a mix of party colours
    double life;            // seconds
    double radius[2];       // at birth and at death
    double scatter;         // how far from the centre they start
    double outward, upward; // across the axis and along it
    double drag, gravity;
    double opacity;
} particle_burst;

typedef struct {
    particle_burst burst;
    v3 origin, velocity, axis;
    double birth, angle, spin;
    bool essential; // shown even with reduced motion
} particle;

typedef struct {
    particle items[SCENE_MAX_PARTICLES];
    uint64_t born;
} particle_pool;

// `drift` is added to every particle's velocity.
void particles_emit(particle_pool *pool, const particle_burst *burst, v3 centre, v3 axis, v3 drift,
                    double time);

// Fills `views`, which has room for the whole pool, and returns how many are alive.
int particles_at(const particle_pool *pool, double time, bool calm, particle_view *views);

#endif
