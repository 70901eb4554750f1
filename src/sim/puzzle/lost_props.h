// Keeps a level winnable. A prop that falls into a killbox or off the level returns home, a held
// one does when the rider dies, and every loose one does when the player asks to respawn. Carrying
// a prop through a checkpoint makes that its home, since there may be no way back to the old one.
#ifndef SIM_PUZZLE_LOST_PROPS_H
#define SIM_PUZZLE_LOST_PROPS_H

#include "sim/context.h"

void lost_props_connect(pogo_sim *sim);
void lost_props_tick(pogo_sim *sim);

#endif
