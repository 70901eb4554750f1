#include "store/migration.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"
#include "level/medals.h"
#include "level/shipped.h"
#include "replay/format/contents.h"

// The levels that the records of one name may be of. Thousands of records may share the name, so
// each is loaded once. Any may be NULL.
typedef struct {
    const char *name;
    pogo_level *released; // the first release's level of that name
    pogo_level *own;      // it may have been edited since, but nothing else has its medal times
    pogo_level *named;    // by the `level` line of the last replay that was read
    os_path named_line;
    bool named_was_released;
} candidates;

static candidates load_candidates(const player_store *store, const char *name) {
    candidates found = {.name = name};
    shipped_file shipped;
    if (shipped_find(name, EDITION_FIRST, &shipped)) {
        found.released = pogo_level_load_under(shipped.path.text, EDITION_FIRST, NULL);
    }
    os_path file;
    text_format(file.text, sizeof file.text, "%s.map", name);
    file = os_path_join(folder_path(store, FOLDER_LEVELS).text, file.text);
    if (os_inspect(file.text).is_file) {
        found.own = pogo_level_load_under(file.text, EDITION_FIRST, NULL);
    }
    return found;
}

static void free_candidates(candidates *levels) {
    pogo_level_free(levels->released);
    pogo_level_free(levels->own);
    pogo_level_free(levels->named);
}

// Besides its `level` line, all that decides a replay's level is whether its hash was released.
static const pogo_level *level_of_best_run(const player_store *store, const progress_record *record,
                                           bool is_released, candidates *levels) {
    os_path path = progress_replay_path(store, record);
    pogo_replay *replay = path.text[0] ? replay_read(path.text, NULL) : NULL;
    bool names_one = replay && replay->level;
    if (names_one && (strcmp(replay->level, levels->named_line.text) != 0 ||
                      is_released != levels->named_was_released)) {
        pogo_level_free(levels->named);
        levels->named = replay_load_level_under(replay, EDITION_FIRST, NULL);
        levels->named_line = os_path_from(replay->level);
        levels->named_was_released = is_released;
    }
    pogo_replay_free(replay);
    return names_one ? levels->named : NULL;
}

static void migrate(const player_store *store, progress_record *record, candidates *levels) {
    level_version *version = &record->key.level;
    version->edition = EDITION_FIRST; // before its replay is looked for by name
    bool is_released = levels->released && levels->released->hash == version->hash;
    const pogo_level *level = level_of_best_run(store, record, is_released, levels);
    version->shipped = level && level->shipped;
    // An exact copy shared the shipped level's record, so any other finish may have been of that.
    if (is_released && (!level || record->finishes > 1)) {
        level = levels->released;
        version->shipped = true;
    }
    level = level ? level : levels->own;
    record->medal = level ? medal_earned(level->medal_times, record->ticks) : MEDAL_COUNT;
}

typedef struct {
    progress_record *record;
} old_record;

static int by_name(const void *a, const void *b) {
    return strcmp(((const old_record *)a)->record->key.level.name,
                  ((const old_record *)b)->record->key.level.name);
}

bool records_migrate(const player_store *store, progress_record *records, int count) {
    old_record *old = NULL;
    int old_count = 0;
    for (int i = 0; i < count; i++) {
        if (records[i].key.level.edition == 0 &&
            !ARRAY_PUSH(old, old_count, (old_record){&records[i]})) {
            candidates levels = load_candidates(store, records[i].key.level.name);
            migrate(store, &records[i], &levels);
            free_candidates(&levels);
        }
    }
    if (!old) {
        return false;
    }
    qsort(old, (size_t)old_count, sizeof *old, by_name);
    for (int i = 0; i < old_count;) {
        candidates levels = load_candidates(store, old[i].record->key.level.name);
        for (; i < old_count && strcmp(old[i].record->key.level.name, levels.name) == 0; i++) {
            migrate(store, old[i].record, &levels);
        }
        free_candidates(&levels);
    }
    free(old);
    return true;
}
