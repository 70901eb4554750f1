// The height reached in a tower, which is kept whether or not the climb is finished.
#ifndef GAME_CLIMB_H
#define GAME_CLIMB_H

#include "game/state.h"

// Metres from the start up to the pogo's tip.
double climb_height(const pogo_sim *sim);

// The run's best height in metres, saved or not.
double climb_best(const game_state *game);

// Call it after each tick of a run.
void climb_tick(game_state *game);

// Saves the attempt's height, if that is the best.
void climb_save(game_state *game);

#endif
