// The bindings to and from the words that the settings keep for them.
#ifndef GAME_STORED_BINDINGS_H
#define GAME_STORED_BINDINGS_H

#include "game/state.h"

// Reports each line that cannot do all that it says. Returns whether a new action had no line, and
// so was found controls; `before` gets the bindings without those.
bool stored_bindings_read(game_state *game, input_bindings *before);

// A line that could not be read stays as the player typed it, until they bind that action.
void stored_bindings_write(game_state *game);

#endif
