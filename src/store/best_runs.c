#include "store/best_runs.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/hash.h"
#include "core/text.h"
#include "store/files.h"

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

bool best_runs_write(player_store *store, player_progress *progress) {
    progress_backlog *backlog = &progress->backlog;
    int left = 0;
    for (int i = 0; i < backlog->replay_count; i++) {
        unsaved_replay replay = backlog->replays[i];
        const progress_record *best = progress_find(progress, &replay.record.key);
        if (best && best->ticks == replay.record.ticks &&
            !store_write(store, replay_path(store, best).text, replay.text, "Your best run")) {
            backlog->replays[left++] = replay;
        } else {
            free(replay.text);
        }
    }
    backlog->replay_count = left;
    return left == 0;
}

void best_runs_remove_beaten(const player_store *store, player_progress *progress) {
    progress_backlog *backlog = &progress->backlog;
    for (; backlog->beaten_count > 0; backlog->beaten_count--) {
        os_remove(replay_path(store, &backlog->beaten[backlog->beaten_count - 1]).text, NULL);
    }
}

// The hashes of some files' names, in order.
typedef struct {
    uint64_t *hashes;
    int count;
} name_set;

static uint64_t hash_of_name(const char *file) {
    return hash_bytes(0, file, strlen(file));
}

static int by_value(const void *first, const void *second) {
    uint64_t a = *(const uint64_t *)first;
    uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

static bool has_name(void *context, const char *file) {
    const name_set *set = context;
    uint64_t hash = hash_of_name(file);
    return set->hashes && bsearch(&hash, set->hashes, (size_t)set->count, sizeof hash, by_value);
}

// Each edit of a level leaves a best run behind. Those must not crowd out the runs of shipped
// levels, or the newest of each of the player's own.
int progress_list_replays(player_store *store, const player_progress *progress, int most,
                          folder_item **items) {
    name_set lasting = {0};
    for (int i = 0; i < progress->record_count; i++) {
        const progress_record *record = &progress->records[i];
        record_key any_version = record->key;
        any_version.level.edition = 0;
        if (record->key.level.shipped ||
            progress_achievement(progress, &any_version).best == record) {
            (void)ARRAY_PUSH(lasting.hashes, lasting.count,
                             hash_of_name(os_path_name(replay_path(store, record).text)));
        }
    }
    if (lasting.hashes) {
        qsort(lasting.hashes, (size_t)lasting.count, sizeof *lasting.hashes, by_value);
    }
    int count =
        folder_list_some(store, FOLDER_BEST_RUNS, (folder_choice){most, has_name, &lasting}, items);
    free(lasting.hashes);
    return count;
}
