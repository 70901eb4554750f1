// How machines look from tick to tick: what shivers, bursts, fades in and squashes. It reads only
// what a recording's poses hold, so playback looks as play did.
#ifndef VIEW_SCENE_MACHINES_H
#define VIEW_SCENE_MACHINES_H

#include "sim/sim.h"
#include "view/scene/particles.h"

// Stays at one address from start to stop, since the bus points to it. Times are in seconds.
typedef struct {
    pogo_sim *sim;
    particle_pool *pool;
    struct {
        bool absent;
        double since;
    } movers[LEVEL_MAX_MOVERS];
    struct {
        int brush;
        double depth, since;
    } dent;
} scene_machines;

// Their dust goes into `pool`.
void machines_start(scene_machines *self, pogo_sim *sim, particle_pool *pool);
void machines_stop(scene_machines *self);
void machines_reset(scene_machines *self);
void machines_tick(scene_machines *self);

// Adds to a frame whose movers have been placed.
void machines_compose(const scene_machines *self, double time, scene_frame *frame);

// The run of touching brushes around a bouncy one that are as bouncy, and so squash as one.
brush_run machines_bouncy_run(const pogo_level *level, int brush);

#endif
