// The replays of the records, in FOLDER_BEST_RUNS. A run's time is part of its file's name, so a
// record can never be taken to mean another run's replay.
#ifndef STORE_BEST_RUNS_H
#define STORE_BEST_RUNS_H

#include "store/progress.h"

// Writes the backlog's replays that are still the best. True when none is left.
bool best_runs_write(player_store *store, player_progress *progress);

// Call it once progress.json no longer names them.
void best_runs_remove_beaten(const player_store *store, player_progress *progress);

#endif
