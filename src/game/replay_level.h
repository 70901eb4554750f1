// Which level a replay is of, without loading either.
#ifndef GAME_REPLAY_LEVEL_H
#define GAME_REPLAY_LEVEL_H

#include "replay/replay.h"
#include "store/progress.h"

// `summary` is that file's. A typed script's hash is 0.
level_version replay_level_version(const char *path, const replay_summary *summary);

#endif
