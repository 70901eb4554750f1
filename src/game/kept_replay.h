// A replay's text, held so that the game can go on using it when its file has gone, or before it
// has one. A zeroed one is empty.
#ifndef GAME_KEPT_REPLAY_H
#define GAME_KEPT_REPLAY_H

#include "replay/replay.h"

typedef struct {
    os_path path; // empty for none; its level is looked for from here
    bool unsaved; // a file at that path is some other run
    char *text;   // NULL until it has been read
    size_t size;
} kept_replay;

// Parses the file as it is now, or as it last was if that fails. A pipe or a device, which may
// never answer, is read only when `may_wait`. Returns NULL on failure.
pogo_replay *kept_replay_open(kept_replay *kept, bool may_wait, pogo_error *error);

// Gives it a copy of `text`. False when memory runs out.
bool kept_replay_fill(kept_replay *kept, const char *text, pogo_error *error);

// Moves it out, and leaves it empty.
kept_replay kept_replay_take(kept_replay *kept);

void kept_replay_free(kept_replay *kept);

#endif
