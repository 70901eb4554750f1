// The physics world of a simulation, made from its level and kept in step with its state.
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "sim/context.h"

// Returns NULL when memory runs out.
physics_world *world_create(pogo_sim *sim);

// After the whole state has been replaced, and after one mover's has.
void world_show_state(pogo_sim *sim);
void world_show_mover(pogo_sim *sim, int mover);

#endif
