// Triggers: a key trigger pins the right prop once it has come to rest, and a plate weighs whatever
// is on it. Neither knows what it drives.
#ifndef SIM_PUZZLE_TRIGGER_H
#define SIM_PUZZLE_TRIGGER_H

#include "sim/context.h"

// Moves pinned keys along with the movers that their triggers ride.
void trigger_carry_keys(pogo_sim *sim);

void trigger_tick(pogo_sim *sim);

#endif
