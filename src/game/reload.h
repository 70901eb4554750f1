// Follows the level's file while it is played, so that an author sees each save at once.
#ifndef GAME_RELOAD_H
#define GAME_RELOAD_H

#include "game/state.h"

// Call it on every update of a screen over a run. A good file replaces the level around the rider,
// and spoils the attempt only if it plays differently. A broken one is reported, and the old level
// plays on.
void reload_watch(game_state *game);

#endif
