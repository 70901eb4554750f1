// The stomp, and what the held idol lets the rider do. It keeps those parts of state.rider.
#ifndef SIM_CHARACTER_ABILITIES_H
#define SIM_CHARACTER_ABILITIES_H

#include "sim/context.h"

void abilities_connect(pogo_sim *sim);

// Begins a stomp on a press in the air.
void abilities_tick(pogo_sim *sim);

// Notes the apex, and ends a stomp that has got nowhere. Call it after the step.
void abilities_follow(pogo_sim *sim);

#endif
