// A save is ordered so that a crash at any point leaves a record and its replay that agree: the new
// replay is written under a name of its own, then progress.json, and only then does the old one go.
#include "store/progress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/hash.h"
#include "core/text.h"
#include "store/folders.h"
#include "store/progress_file.h"

record_key record_key_make(const char *level, uint64_t level_hash, sim_mode mode,
                           const char *rules) {
    record_key key = {.level_hash = level_hash};
    text_format(key.level, sizeof key.level, "%s", level);
    text_format(key.mode, sizeof key.mode, "%s", sim_mode_name(mode));
    text_format(key.rules, sizeof key.rules, "%s", rules);
    return key;
}

static progress_record *find(const player_progress *progress, const record_key *key) {
    for (int i = 0; i < progress->record_count; i++) {
        const record_key *other = &progress->records[i].key;
        if (other->level_hash == key->level_hash && strcmp(other->level, key->level) == 0 &&
            strcmp(other->mode, key->mode) == 0 && strcmp(other->rules, key->rules) == 0) {
            return &progress->records[i];
        }
    }
    return NULL;
}

const progress_record *progress_find(const player_progress *progress, const record_key *key) {
    return find(progress, key);
}

bool progress_level_finished(const player_progress *progress, const char *level) {
    for (int i = 0; i < progress->record_count; i++) {
        if (strcmp(progress->records[i].key.level, level) == 0) {
            return true;
        }
    }
    return false;
}

void progress_free(player_progress *progress) {
    free(progress->records);
    *progress = (player_progress){0};
}

// Earlier releases' files are found by this name, so it must never change.
static os_path replay_path(const player_store *store, const progress_record *record) {
    const record_key *key = &record->key;
    char label[512];
    text_format(label, sizeof label, "%s-%s-%s", key->level, key->mode, key->rules);
    safe_name safe = store_safe_name(label);
    char name[256];
    text_format(name, sizeof name, "%s-%d-%016" PRIx64 ".pogo", safe.text, record->ticks,
                hash_bytes(key->level_hash, label, strlen(label)));
    os_path folder = folder_path(store, FOLDER_BEST_RUNS);
    return os_path_join(folder.text, name);
}

os_path progress_replay_path(const player_store *store, const progress_record *record) {
    os_path path = replay_path(store, record);
    return record->has_replay && os_inspect(path.text).exists ? path : os_path_from("");
}

// Keeps the better of each figure. False when memory runs out.
static bool merge(player_progress *progress, progress_record record) {
    progress_record *known = find(progress, &record.key);
    if (!known) {
        return ARRAY_PUSH(progress->records, progress->record_count, record);
    }
    record.carrots = known->carrots = (int)greater(known->carrots, record.carrots);
    record.finishes = known->finishes = (int)greater(known->finishes, record.finishes);
    if (record.ticks < known->ticks) {
        *known = record;
    }
    return true;
}

static os_path file_path(const player_store *store) {
    return os_path_join(store->data.text, "progress.json");
}

static bool save(player_store *store, const player_progress *progress) {
    os_path path = file_path(store);
    char *text = progress_file_text(progress);
    bool saved = store_write(store, path.text, text, "Your progress");
    free(text);
    return saved;
}

// Takes in the file as it is now, since a second copy of the game may have saved meanwhile. False
// when it must not be written over.
static bool absorb_file(player_store *store, player_progress *progress) {
    os_path path = file_path(store);
    player_progress stored = {0};
    pogo_error why;
    file_condition condition = progress_file_read(path.text, &stored, &why);
    bool writable = true;
    for (int i = 0; i < stored.record_count; i++) {
        writable = merge(progress, stored.records[i]) && writable;
    }
    progress->campaign_finished |= stored.campaign_finished;
    progress_free(&stored);
    if (condition != FILE_SOUND) {
        writable = writable && store_set_aside(store, path.text, condition, &why);
    }
    if (condition == FILE_FLAWED && writable) {
        save(store, progress); // what was salvaged is otherwise in memory alone
    }
    return writable;
}

void progress_load(player_store *store, player_progress *progress) {
    *progress = (player_progress){0};
    absorb_file(store, progress);
}

run_standing progress_submit(player_store *store, player_progress *progress, const record_key *key,
                             const race_state *race, const char *recording) {
    if (race->finish_tick <= 0) {
        return (run_standing){0};
    }
    progress_record run = {.key = *key, .ticks = race->finish_tick, .carrots = race->carrots};
    memcpy(run.splits, race->splits, sizeof run.splits);

    bool writable = absorb_file(store, progress); // which may move the record that holds `key`
    const progress_record *known = find(progress, &run.key);
    progress_record before = known ? *known : (progress_record){0};
    run_standing standing = {.best = !known || run.ticks < before.ticks,
                             .previous_ticks = before.ticks};
    run.finishes = (int)lesser(before.finishes + 1, 1e9);
    if (standing.best && recording && writable) {
        os_path path = replay_path(store, &run);
        run.has_replay = writable = store_write(store, path.text, recording, "Your best run");
    }
    standing.saved = merge(progress, run) && writable && save(store, progress);
    if (standing.saved && standing.best && before.has_replay) {
        os_path beaten = replay_path(store, &before);
        os_remove(beaten.text, NULL);
    }
    return standing;
}

bool progress_finish_campaign(player_store *store, player_progress *progress) {
    progress->campaign_finished = true;
    return absorb_file(store, progress) && save(store, progress);
}
