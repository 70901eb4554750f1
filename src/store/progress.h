// The player's records, kept in progress.json, with the replay of each best run beside it. A zeroed
// player_progress is empty. Pointers to records last until the next call that changes it.
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "sim/sim.h"
#include "store/store.h"

// One level as it plays at one time. An edit that changes its play gives it a new hash.
typedef struct {
    char name[256];
    bool shipped; // a player's own level may have the same name
    int edition;
    uint64_t hash; // under that edition
} level_version;

level_version level_version_of(const pogo_level *level);

// Whether these are the same level, in any versions.
bool same_level(const level_version *a, const level_version *b);

// Runs compete only with runs of the same key. The records of other versions are kept.
typedef struct {
    level_version level;
    char mode[16];
    char assists[48]; // from settings_assists
} record_key;

record_key record_key_make(level_version level, sim_mode mode, const char *assists);

typedef struct {
    record_key key;
    int ticks;                             // of the best run
    int32_t splits[LEVEL_MAX_CHECKPOINTS]; // of the best run, as in race_state
    int carrots;                           // the most in any one finished run
    level_medal medal; // the best that was won, by the times of its day; MEDAL_COUNT for none
    int finishes;
    bool has_replay;
} progress_record;

typedef struct {
    progress_record *records; // in the order of their first finishes
    int record_count;
    bool campaign_finished;
} player_progress;

void progress_load(player_store *store, player_progress *progress);
void progress_free(player_progress *progress);

// NULL when no run with this key has finished.
const progress_record *progress_find(const player_progress *progress, const record_key *key);

// What has been achieved in a level, over all its versions, in one mode and with one set of
// assists.
typedef struct {
    const progress_record *best; // the key's own, or else the newest version's; NULL for none
    bool earlier;                // `best` is not the key's own
    level_medal medal;
    int carrots;
} level_achievement;

level_achievement progress_achievement(const player_progress *progress, const record_key *key);

// Whether the level was ever finished, in any version or mode and with any assists.
bool progress_level_finished(const player_progress *progress, const level_version *level);

// The file that holds a record's best run; empty when there is none.
os_path progress_replay_path(const player_store *store, const progress_record *record);

typedef struct {
    bool best;          // faster than every earlier run, or the first
    int previous_ticks; // the time to beat; 0 when there was none
    bool saved;         // when false, the record holds until the game quits or a later save works
} run_standing;

// Counts a finished run and saves. `recording` is the text of its replay, which is kept if the run
// is the best; it may be NULL.
run_standing progress_submit(player_store *store, player_progress *progress, const record_key *key,
                             const race_state *race, level_medal medal, const char *recording);

bool progress_finish_campaign(player_store *store, player_progress *progress);

#endif
