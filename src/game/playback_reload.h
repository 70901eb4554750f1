// The viewer follows a script as it is edited.
#ifndef GAME_PLAYBACK_RELOAD_H
#define GAME_PLAYBACK_RELOAD_H

#include "game/state.h"

// Notes how the replay's file, those that it includes and its level stand now.
void playback_stamp(game_playback *playback);

// Call it in every frame. When one of them has been saved it plays the new version, from the same
// tick and with the same view. One that cannot be played is reported, and the old one plays on.
void playback_watch(game_state *game);

#endif
