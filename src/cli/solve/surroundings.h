// What the autopilot, the search and the soak all ask about the rider.
#ifndef CLI_SOLVE_SURROUNDINGS_H
#define CLI_SOLVE_SURROUNDINGS_H

#include "sim/query.h"

static inline v3 rider_eye(const pogo_sim *sim) {
    return v3_add_scaled(sim_state_of(sim)->rider.position, V3_UP, sim_tuning_of(sim)->eye_height);
}

#endif
