// What the game shows and sounds, for as long as there is an OpenGL context.
#ifndef GAME_DISPLAY_H
#define GAME_DISPLAY_H

#include "game/state.h"

// Also opens the sound device, if there is one and somebody is there to listen.
bool display_open(game_state *game, pogo_error *error);
void display_close(game_state *game);

// Draws the stage and the top screen. Fails if the level cannot be built.
bool display_draw(game_state *game, pogo_error *error);

// Plays the frame's sounds.
void display_sound(game_state *game);

// Where a point of the world appears, in canvas units. False when it is behind the camera.
bool display_project(const game_state *game, v3 point, double *x, double *y);

#endif
