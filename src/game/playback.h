// Plays a replay, for the viewer or behind a menu. Opening one ends whatever was there,
// but only once it has loaded: on failure nothing changes.
#ifndef GAME_PLAYBACK_H
#define GAME_PLAYBACK_H

#include "game/state.h"

bool playback_open_replay(game_state *game, const char *path, pogo_error *error);

// Plays the finished run's recording from memory, among its ghosts, and leaves the run open.
bool playback_review_run(game_state *game, pogo_error *error);

// Ends that, and presents the run again. Only memory can fail, and then nothing changes.
bool playback_return_to_run(game_state *game);

// Shows any level, with the rider hopping at its start.
bool playback_open_level(game_state *game, const char *source, pogo_error *error);

// Shows a level of the catalogue behind a menu: its author's run, or else the rider hopping at the
// start. Does nothing if that is showing already.
void playback_open_backdrop(game_state *game, int entry);

void playback_close(game_state *game);

// Advances one tick. False at the end of the replay.
bool playback_step(game_state *game);
void playback_seek(game_state *game, int tick);

// Plays on for a frame. False once the replay has ended.
bool playback_play(game_state *game, double seconds, double speed);

// Plays whatever is behind a menu, over and over. A live run stays still.
void playback_loop(game_state *game, double seconds);

#endif
