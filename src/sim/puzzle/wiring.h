// The wiring between triggers and movers, which can change in play. It signals a mover to open
// while it has triggers and all of them are on.
#ifndef SIM_PUZZLE_WIRING_H
#define SIM_PUZZLE_WIRING_H

#include "sim/context.h"

// Points a trigger at a mover, or at LEVEL_NONE.
void wiring_point(pogo_sim *sim, int trigger, int mover);

// Works the switches that the rider is in, then signals the movers whose answer has changed.
void wiring_tick(pogo_sim *sim);

#endif
