// The program with its window, a frame at a time. Nothing here loops or sleeps, so a system that
// owns the loop can call app_frame back.
#ifndef GAME_APP_H
#define GAME_APP_H

#include "game/state.h"

typedef struct game_app game_app;

typedef enum { APP_RUNNING, APP_DONE, APP_FAILED } app_status;

// Reads the saves, opens what the options name and shows the window. Returns NULL on failure.
game_app *app_start(const game_options *options, pogo_error *error);

// Takes the input, moves on and draws. Call it until it is no longer APP_RUNNING.
app_status app_frame(game_app *app, pogo_error *error);

// The same for a caller with a clock of its own, by which `seconds` have gone by. The options must
// not be those of an unattended run.
app_status app_play(game_app *app, double seconds, pogo_error *error);

game_state *app_game(game_app *app);

// How long the next frame should wait, to keep to the frame limit.
double app_seconds_to_next_frame(const game_app *app);

// Frees it. Accepts NULL. False when the --record file could not be written.
bool app_end(game_app *app);

#endif
