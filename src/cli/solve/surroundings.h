// Small questions about the rider and the level, which the autopilot, the search and the soak all
// ask.
#ifndef CLI_SOLVE_SURROUNDINGS_H
#define CLI_SOLVE_SURROUNDINGS_H

#include "sim/query.h"

static inline v3 rider_eye(const pogo_sim *sim) {
    return v3_add_scaled(sim_state_of(sim)->rider.position, V3_UP, sim_tuning_of(sim)->eye_height);
}

// The mover that a brush is part of; LEVEL_NONE for a fixed brush, or for none.
static inline int brush_mover(const pogo_level *level, int brush) {
    return brush == LEVEL_NONE ? LEVEL_NONE : level->brushes[brush].mover;
}

#endif
