// Loading and saving the records. A save is ordered so that a crash at any point leaves a record
// and its replay that agree: the new replay is written under a name of its own, then progress.json,
// and only then does the old one go.
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/hash.h"
#include "store/best_runs.h"
#include "store/migration.h"
#include "store/progress_file.h"

// It only keeps a stray file from filling the memory. No player can reach it.
enum { MAX_FILE_BYTES = 1 << 30 };

// The file, from reading it to writing it. No other copy of the game saves in between.
typedef struct {
    os_path path;
    int claim;
    file_condition condition;
    pogo_error why;
    bool taken_in; // false when memory ran out, so that a save would lose records
} open_file;

static void take_in(player_store *store, player_progress *progress, open_file *file, char *text,
                    size_t size) {
    stored_progress stored;
    file->condition = progress_file_parse(text, size, file->path.text, &stored, &file->why);
    // What is worked out from a level would be lost if that changed.
    progress->backlog.records |= records_migrate(store, stored.records, stored.count);
    for (int i = 0; i < stored.count; i++) {
        file->taken_in &= progress_merge(progress, stored.records[i]);
    }
    for (int i = 0; i < stored.feat_count; i++) {
        file->taken_in &= progress_merge_feat(progress, stored.feats[i]);
    }
    progress->campaign_finished |= stored.campaign_finished;
    free(stored.feats);
    free(stored.records);
}

// Takes in the file as it is now, since a second copy of the game may have saved meanwhile.
static open_file open_progress(player_store *store, player_progress *progress) {
    open_file file = {.path = os_path_join(store->data.text, "progress.json"),
                      .claim = os_claim_folder(store->data.text),
                      .taken_in = true};
    if (os_inspect(file.path.text).exists) {
        size_t size = 0;
        char *text = store_may_open(file.path.text, &file.why)
                         ? os_read_file(file.path.text, MAX_FILE_BYTES, &size, &file.why)
                         : NULL;
        uint64_t hash = text ? hash_bytes(0, text, size) : 0;
        if (!text) {
            file.condition = FILE_DAMAGED;
        } else if (hash != progress->file_hash) {
            take_in(store, progress, &file, text, size);
        }
        progress->file_hash = file.condition == FILE_SOUND && file.taken_in ? hash : 0;
        free(text);
    }
    progress->backlog.records |= file.condition != FILE_SOUND;
    return file;
}

// The folder must be there to be claimed.
static open_file open_to_save(player_store *store, player_progress *progress) {
    os_make_private_folders(store->data.text, NULL);
    return open_progress(store, progress);
}

// A time is saved even when there is no room for its replay, and the old replay then stays.
static bool save_and_close(player_store *store, player_progress *progress, const open_file *file) {
    bool replays_saved = best_runs_write(store, progress);
    if (progress->backlog.records) {
        char *text = file->taken_in ? progress_file_text(progress) : NULL;
        if (store_replace(store, file->path.text, text, "Your progress", file->condition,
                          &file->why) &&
            text) {
            progress->backlog.records = false;
            progress->file_hash = hash_bytes(0, text, strlen(text));
            if (replays_saved) {
                best_runs_remove_beaten(store, progress);
            }
        }
        free(text);
    }
    os_release_folder(file->claim);
    return !progress_unsaved(progress);
}

void progress_load(player_store *store, player_progress *progress) {
    *progress = (player_progress){0};
    open_file file = open_progress(store, progress);
    save_and_close(store, progress, &file);
}

static bool queue_replay(progress_backlog *backlog, const progress_record *run, const char *text) {
    size_t size = strlen(text) + 1;
    unsaved_replay replay = {*run, malloc(size)};
    if (!replay.text || !ARRAY_PUSH(backlog->replays, backlog->replay_count, replay)) {
        free(replay.text);
        return false;
    }
    memcpy(replay.text, text, size);
    return true;
}

run_standing progress_submit(player_store *store, player_progress *progress, const record_key *key,
                             const race_state *race, level_medal medal, const char *recording) {
    if (race->finish_tick <= 0) {
        return (run_standing){0};
    }
    progress_record run = {
        .key = *key, .ticks = race->finish_tick, .carrots = race->carrots, .medal = medal};
    memcpy(run.splits, race->splits, sizeof run.splits);

    open_file file = open_to_save(store, progress); // which may move the record that holds `key`
    const progress_record *known = progress_find(progress, &run.key);
    run_standing standing = {.best = !known || run.ticks < known->ticks,
                             .previous_ticks = known ? known->ticks : 0};
    run.finishes = known ? (int)lesser(known->finishes + 1, 1e9) : 1;
    run.has_replay =
        standing.best && recording && queue_replay(&progress->backlog, &run, recording);
    file.taken_in &= progress_merge(progress, run);
    progress->backlog.records = true;
    standing.saved = save_and_close(store, progress, &file);
    return standing;
}

run_standing progress_submit_feat(player_store *store, player_progress *progress,
                                  const progress_feat *feat) {
    const progress_feat *known = progress_find_feat(progress, feat->kind, &feat->key);
    run_standing standing = {feat_beats(feat, known), known ? known->best : 0, .saved = true};
    if (standing.best && progress_merge_feat(progress, *feat)) {
        progress->backlog.records = true;
        standing.saved = progress_retry(store, progress);
    }
    return standing;
}

bool progress_finish_campaign(player_store *store, player_progress *progress) {
    progress->campaign_finished = progress->backlog.records = true;
    return progress_retry(store, progress);
}

bool progress_unsaved(const player_progress *progress) {
    return progress->backlog.records || progress->backlog.replay_count > 0;
}

bool progress_retry(player_store *store, player_progress *progress) {
    if (!progress_unsaved(progress)) {
        return true;
    }
    open_file file = open_to_save(store, progress);
    progress->backlog.records = true; // so that the beaten replays go
    return save_and_close(store, progress, &file);
}
