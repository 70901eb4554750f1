// The custom movement mode. It keeps its own velocity, sweeps the capsule along it, and overrides
// the ODE body so that the step ends where the sweep did.
#ifndef SIM_CHARACTER_CUSTOM_MODE_H
#define SIM_CHARACTER_CUSTOM_MODE_H

#include "sim/character/movement.h"

typedef struct {
    physics_slide_result slide;
    driven_request drive; // the props that it ran into
    bool landed;
    landing_event landing; // only if so
} flight;

// Moves `rider` through one tick in the air under the current input. It changes nothing else, so a
// forecast can run it on a copy.
void custom_mode_fly(const pogo_sim *sim, rider_state *rider, flight *flown);

#endif
