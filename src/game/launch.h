// Opens the first screen, and whatever the command line names.
#ifndef GAME_LAUNCH_H
#define GAME_LAUNCH_H

#include "game/state.h"

bool launch(game_state *game, pogo_error *error);

// Plays a level, which joins the player's own, or shows a replay. A bad file is only reported.
void launch_dropped(game_state *game, const char *path);

#endif
