// What the game shows and sounds, for as long as there is an OpenGL context.
#ifndef GAME_DISPLAY_H
#define GAME_DISPLAY_H

#include "game/state.h"

bool display_open(game_state *game, pogo_error *error);

// Opens the sound device, if there is one and somebody is there to listen.
void display_open_sound(game_state *game);

// Closes both.
void display_close(game_state *game);

// Of the first level, while the window opens. It needs no context. The game must not be updated
// until the head start has been taken or freed.
head_start display_head_start(const game_state *game);

// Uses it up, or throws it away if the driver has turned out to deserve another quality.
bool display_take_head_start(game_state *game, head_start *early, pogo_error *error);

// Draws the world and the top screen. Fails if the level cannot be built.
bool display_draw(game_state *game, pogo_error *error);

// Plays the frame's sounds.
void display_sound(game_state *game);

#endif
