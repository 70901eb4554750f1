// The charge: it builds while the button is held, and is announced on the bus when it is let go.
#ifndef SIM_CHARACTER_CHARGE_H
#define SIM_CHARACTER_CHARGE_H

#include "sim/context.h"

void charge_connect(pogo_sim *sim);
void charge_tick(pogo_sim *sim);

// From 0 to 1.
double charge_level(const pogo_sim *sim);

#endif
