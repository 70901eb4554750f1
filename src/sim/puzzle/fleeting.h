// Brushes that come and go: breakables, and phantoms near a lantern. Neither becomes solid around
// the rider or a prop.
#ifndef SIM_PUZZLE_FLEETING_H
#define SIM_PUZZLE_FLEETING_H

#include "sim/context.h"

void fleeting_connect(pogo_sim *sim);
void fleeting_tick(pogo_sim *sim);

#endif
