// The race: checkpoints and their splits, carrots, killboxes, respawning and the finish. The timer
// is the tick itself, so it runs on through a respawn.
#ifndef SIM_RACE_RACE_H
#define SIM_RACE_RACE_H

#include "sim/context.h"

void race_connect(pogo_sim *sim);
void race_check_respawn_button(pogo_sim *sim);
void race_tick(pogo_sim *sim);

#endif
