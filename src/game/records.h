// What a run takes from the saves and leaves in them: ghosts, the best time and replays.
#ifndef GAME_RECORDS_H
#define GAME_RECORDS_H

#include "game/state.h"

// With the mode and assists now chosen, and with those of the attempt that is being played.
record_key records_key_now(const game_state *game, level_version level);
record_key records_run_key(const game_state *game);

// The best run of one version of a level, in the mode and assists now chosen; NULL when there is
// none.
const progress_record *records_best(const game_state *game, level_version level);

// The same over all its versions. The entry must have been described.
level_achievement records_achievement(const game_state *game, const catalogue_entry *entry);

// The number that its carrots found are out of, which a level that has lost some cannot lower.
int records_carrot_total(const catalogue_entry *entry, const level_achievement *achieved);

typedef struct {
    int finished, ticks; // the levels that have a best run, and the sum of those
    int medals[MEDAL_COUNT + 1];
    int carrots_found, carrots;
} campaign_totals;

campaign_totals records_totals(game_state *game);

// Adds the ghosts that --ghost names.
bool records_add_requested_ghosts(game_state *game, const pogo_level *level, pogo_error *error);

// Loads the run's ghosts and picks whose splits to show. Only a ghost that the player named can
// make it fail.
bool records_load_ghosts(game_state *game, pogo_error *error);

// Picks whose splits to show in this level, from among the ghosts and the best run.
void records_choose_rival(game_state *game, const pogo_level *level);

// Call it in every frame. It simulates a little more of a ghost whose time is still only claimed.
void records_prove_ghosts(game_state *game);

// Fills in the run's result at the finish, and submits it unless it is marked.
void records_finish(game_state *game);

// Adds the run, finished or not, to the saved replays. Returns the file; empty on failure.
os_path records_save_replay(game_state *game);

// Writes the attempt to the --record file, if there is one, or beside it if that holds a better
// run.
void records_save_requested(game_state *game);

// Tries again, if that failed.
void records_write_requested(game_state *game);

// Arranges for a crash to leave the run's inputs behind.
void records_guard(game_state *game);

#endif
