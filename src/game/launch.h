// Opens the first screen, and whatever the command line names.
#ifndef GAME_LAUNCH_H
#define GAME_LAUNCH_H

#include "game/state.h"

bool launch(game_state *game, pogo_error *error);

#endif
