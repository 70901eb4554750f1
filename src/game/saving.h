// Tries again to write whatever could not be saved, until it is or the game ends.
#ifndef GAME_SAVING_H
#define GAME_SAVING_H

#include "replay/replay.h"
#include "store/settings.h"

struct game_state;

typedef struct {
    player_settings settings; // as this copy of the game last loaded or saved them
    bool settings_unsaved;
    char *recording; // for the --record file; NULL unless it is waiting to be written
    os_path recording_path;
    replay_summary recording_summary;
    bool recording_lost;  // the last attempt could not be made into text
    bool finish_recorded; // after which no unfinished attempt is
    double waited;        // seconds since the last try
} game_saving;

// Call it in every frame. It also passes on the store's notices.
void saving_update(struct game_state *game, double seconds);

// Records the attempt that is going on, and makes the last try. It touches no window or sound.
// False when the --record file could not be written.
bool saving_finish(struct game_state *game);

#endif
