// The frames of --screenshot and --timedemo, which nobody plays.
#ifndef GAME_UNATTENDED_H
#define GAME_UNATTENDED_H

#include "game/app.h"
#include "game/state.h"
#include "platform/window.h"

bool take_screenshot(game_state *game, window_options size, pogo_error *error);

// A zeroed timedemo has not begun.
typedef struct {
    int frames; // the first waits for the driver to compile shaders, and is not timed
    double start;
} timedemo;

// Prints the result with the last frame.
app_status timedemo_frame(timedemo *demo, game_state *game, game_window *window, pogo_error *error);

#endif
