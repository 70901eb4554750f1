// The player's records, kept in progress.json, with the replay of each best run beside it. A zeroed
// player_progress is empty. Pointers to records last until the next call that changes it.
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "sim/sim.h"
#include "store/folders.h"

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
bool same_record_key(const record_key *a, const record_key *b);

typedef struct {
    record_key key;
    int ticks;                             // of the best run
    int32_t splits[LEVEL_MAX_CHECKPOINTS]; // of the best run, as in race_state
    int carrots;                           // the most in any one finished run
    level_medal medal; // the best that was won, by the times of its day; MEDAL_COUNT for none
    int finishes;
    bool has_replay;
} progress_record;

// A best that is not a level's quickest finish. None keeps a replay.
typedef enum {
    FEAT_ALL_CARROTS, // the ticks of a finish with every carrot
    FEAT_HEIGHT,      // the centimetres climbed in a tower
    FEAT_MARATHON,    // the ticks of a run through several levels, whose hashes make its key's
    FEAT_COUNT
} feat_kind;

enum { FEAT_MAX_SPLITS = LEVEL_MAX_CHECKPOINTS };

typedef struct {
    feat_kind kind;
    record_key key;
    int best;
    int32_t splits[FEAT_MAX_SPLITS]; // a marathon's clock at the end of each level
} progress_feat;

typedef struct {
    progress_record record;
    char *text;
} unsaved_replay;

// What has yet to reach the disk.
typedef struct {
    bool records;
    unsaved_replay *replays;
    progress_record *beaten; // whose replays are to go
    int replay_count, beaten_count;
} progress_backlog;

typedef struct {
    progress_record *records; // in the order of their first finishes
    int record_count;
    progress_feat *feats;
    int feat_count;
    bool campaign_finished;

    struct record_slot *slots; // a hash table over the records
    size_t slot_count;
    uint64_t file_hash; // of the sound file that was last read or written
    progress_backlog backlog;
} player_progress;

void progress_load(player_store *store, player_progress *progress);
void progress_free(player_progress *progress);

// Takes in a record, keeping the better of each figure. It saves nothing. False when memory runs
// out.
bool progress_merge(player_progress *progress, progress_record record);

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

// The medal and the carrots over every mode and set of assists too. It has no `best`.
level_achievement progress_overall(const player_progress *progress, const level_version *level);

// Whether the level was ever finished, in any version or mode and with any assists.
bool progress_level_finished(const player_progress *progress, const level_version *level);

// The file that holds a record's best run; empty when there is none.
os_path progress_replay_path(const player_store *store, const progress_record *record);

// Lists up to `most` best runs as folder_list does. When there are more, those of old versions of
// the player's own levels are left out first.
int progress_list_replays(player_store *store, const player_progress *progress, int most,
                          folder_item **items);

typedef struct {
    bool best;          // faster than every earlier run, or the first
    int previous_ticks; // the time to beat; 0 when there was none
    bool saved;         // when false, the record and its replay wait for progress_retry
} run_standing;

// Counts a finished run and saves. `recording` is the text of its replay, which is kept if the run
// is the best; it may be NULL.
run_standing progress_submit(player_store *store, player_progress *progress, const record_key *key,
                             const race_state *race, level_medal medal, const char *recording);

// NULL when there is none yet, which any feat beats.
const progress_feat *progress_find_feat(const player_progress *progress, feat_kind kind,
                                        const record_key *key);
bool feat_beats(const progress_feat *feat, const progress_feat *known);

// Each keeps the better. The first saves nothing, and is false when memory runs out.
bool progress_merge_feat(player_progress *progress, progress_feat feat);
run_standing progress_submit_feat(player_store *store, player_progress *progress,
                                  const progress_feat *feat);

bool progress_finish_campaign(player_store *store, player_progress *progress);

// Whether a save has failed, and none has worked since.
bool progress_unsaved(const player_progress *progress);

// Saves all that has not been. True when nothing is left.
bool progress_retry(player_store *store, player_progress *progress);

#endif
