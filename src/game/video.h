// --video. Time comes from the count of frames alone, and the sound is mixed to match, so a slow
// machine writes the same video as a fast one.
#ifndef GAME_VIDEO_H
#define GAME_VIDEO_H

#include "game/state.h"
#include "platform/window.h"

bool write_video(game_state *game, window_options size, pogo_error *error);

#endif
