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
#include "store/migration.h"
#include "store/progress_file.h"

level_version level_version_of(const pogo_level *level) {
    level_version version = {
        .shipped = level->shipped, .edition = level->edition, .hash = level->hash};
    text_format(version.name, sizeof version.name, "%s", level->name);
    return version;
}

bool same_level(const level_version *a, const level_version *b) {
    return a->shipped == b->shipped && strcmp(a->name, b->name) == 0;
}

record_key record_key_make(level_version level, sim_mode mode, const char *assists) {
    record_key key = {.level = level};
    text_format(key.mode, sizeof key.mode, "%s", sim_mode_name(mode));
    text_format(key.assists, sizeof key.assists, "%s", assists);
    return key;
}

static bool same_but_for_version(const record_key *a, const record_key *b) {
    return same_level(&a->level, &b->level) && strcmp(a->mode, b->mode) == 0 &&
           strcmp(a->assists, b->assists) == 0;
}

static progress_record *find(const player_progress *progress, const record_key *key) {
    for (int i = 0; i < progress->record_count; i++) {
        const record_key *other = &progress->records[i].key;
        if (other->level.hash == key->level.hash && other->level.edition == key->level.edition &&
            same_but_for_version(other, key)) {
            return &progress->records[i];
        }
    }
    return NULL;
}

const progress_record *progress_find(const player_progress *progress, const record_key *key) {
    return find(progress, key);
}

static level_medal better_medal(level_medal a, level_medal b) {
    return a < b ? a : b;
}

level_achievement progress_achievement(const player_progress *progress, const record_key *key) {
    const progress_record *current = find(progress, key);
    level_achievement achieved = {.medal = MEDAL_COUNT};
    for (int i = 0; i < progress->record_count; i++) {
        const progress_record *record = &progress->records[i];
        if (same_but_for_version(&record->key, key)) {
            achieved.best = current ? current : record;
            achieved.earlier = !current;
            achieved.medal = better_medal(achieved.medal, record->medal);
            achieved.carrots = (int)greater(achieved.carrots, record->carrots);
        }
    }
    return achieved;
}

bool progress_level_finished(const player_progress *progress, const level_version *level) {
    for (int i = 0; i < progress->record_count; i++) {
        if (same_level(&progress->records[i].key.level, level)) {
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
    text_format(label, sizeof label, "%s-%s-%s", key->level.name, key->mode, key->assists);
    if (key->level.edition != EDITION_FIRST) {
        size_t used = strlen(label);
        text_format(label + used, sizeof label - used, "-rules%d%s", key->level.edition,
                    key->level.shipped ? "" : "-own");
    }
    safe_name safe = store_safe_name(label);
    char name[256];
    text_format(name, sizeof name, "%s-%d-%016" PRIx64 ".pogo", safe.text, record->ticks,
                hash_bytes(key->level.hash, label, strlen(label)));
    os_path folder = folder_path(store, FOLDER_BEST_RUNS);
    return os_path_join(folder.text, name);
}

os_path progress_replay_path(const player_store *store, const progress_record *record) {
    os_path path = replay_path(store, record);
    return record->has_replay && os_inspect(path.text).is_file ? path : os_path_from("");
}

// Keeps the better of each figure. False when memory runs out.
static bool merge(player_progress *progress, progress_record record) {
    progress_record *known = find(progress, &record.key);
    if (!known) {
        return ARRAY_PUSH(progress->records, progress->record_count, record);
    }
    record.carrots = known->carrots = (int)greater(known->carrots, record.carrots);
    record.finishes = known->finishes = (int)greater(known->finishes, record.finishes);
    record.medal = known->medal = better_medal(known->medal, record.medal);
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
    int version = PROGRESS_VERSION;
    file_condition condition = progress_file_read(path.text, &stored, &version, &why);
    bool writable = true;
    for (int i = 0; i < stored.record_count; i++) {
        if (version == 1) {
            record_migrate(store, &stored.records[i]);
        }
        writable = merge(progress, stored.records[i]) && writable;
    }
    progress->campaign_finished |= stored.campaign_finished;
    progress_free(&stored);
    if (condition != FILE_SOUND) {
        writable = writable && store_set_aside(store, path.text, condition, &why);
    }
    // What was salvaged is otherwise in memory alone, and what was worked out from a level would be
    // lost if that changed.
    if ((condition == FILE_FLAWED || (condition == FILE_SOUND && version < PROGRESS_VERSION)) &&
        writable) {
        save(store, progress);
    }
    return writable;
}

void progress_load(player_store *store, player_progress *progress) {
    *progress = (player_progress){0};
    absorb_file(store, progress);
}

run_standing progress_submit(player_store *store, player_progress *progress, const record_key *key,
                             const race_state *race, level_medal medal, const char *recording) {
    if (race->finish_tick <= 0) {
        return (run_standing){0};
    }
    progress_record run = {
        .key = *key, .ticks = race->finish_tick, .carrots = race->carrots, .medal = medal};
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
