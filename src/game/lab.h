// The physics lab inside the game: the movement modes, a twin that rides another, frozen time, and
// live tuning. Using any of it marks the attempt.
#ifndef GAME_LAB_H
#define GAME_LAB_H

#include "game/state.h"

// Does what one of the INPUT_LAB_ actions asks. A choice of mode moves on by `step`, 1 or -1.
void lab_do(game_state *game, input_action action, int step);

// The viewer's while a replay is shown, and otherwise the lab's.
lab_displays lab_displays_shown(const game_state *game);

// Whether an attempt begun now would be a lab run.
bool lab_in_use(const game_state *game);

// Gives the run and its twin the game's tuning.
void lab_retune(game_state *game);

// Makes the twin if it is wanted, starting from the run's state.
bool lab_raise_twin(game_state *game, pogo_error *error);
void lab_drop_twin(game_state *game);

// These do nothing when there is no twin.
void lab_recall_twin(game_state *game);
void lab_tick(game_state *game, pogo_input input);

// Metres between the two riders.
double lab_drift(const game_state *game);

#endif
