// Driven movers slide, turn or spin at constant speed, and wait rather than
// crush. They hear a signal on the bus, and do not know what sent it.
#ifndef SIM_PUZZLE_MOVER_H
#define SIM_PUZZLE_MOVER_H

#include "sim/context.h"

void mover_connect(pogo_sim *sim);
void mover_tick(pogo_sim *sim);

#endif
