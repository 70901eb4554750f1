// Which particles each event throws. The three outcomes differ in shape as well as colour: a
// Default bounce kicks up the ground, Power throws a ring and sparks, and Penalty a sooty cloud and
// stars.
#ifndef VIEW_SCENE_EFFECTS_H
#define VIEW_SCENE_EFFECTS_H

#include "sim/sim.h"
#include "view/scene/emblems.h"
#include "view/scene/particles.h"

// Stays at one address from start to stop, since the bus points to it.
typedef struct {
    pogo_sim *sim;
    level_emblems emblems;
    particle_pool pool;
    int trail_ticks; // left of the trail behind a Power bounce
    int combo;
    int thrown, wake_ticks; // a prop, and what is left of the trail behind it
} scene_effects;

void effects_start(scene_effects *self, pogo_sim *sim);
void effects_stop(scene_effects *self);
void effects_reset(scene_effects *self);

// Adds the effects that run on from tick to tick.
void effects_tick(scene_effects *self);

#endif
