#include "store/migration.h"

#include "core/text.h"
#include "level/shipped.h"
#include "replay/replay.h"
#include "store/folders.h"

static pogo_level *level_of_best_run(const player_store *store, const progress_record *record) {
    pogo_replay *replay = replay_read(progress_replay_path(store, record).text, NULL);
    pogo_level *level = replay ? replay_load_level_under(replay, EDITION_FIRST, NULL) : NULL;
    pogo_replay_free(replay);
    return level;
}

// A player's level may have been edited since, but its file is all that tells of its medal times.
static pogo_level *level_of(const player_store *store, const progress_record *record) {
    const level_version *version = &record->key.level;
    pogo_level *level = level_of_best_run(store, record);
    // An exact copy shared the shipped level's record, so any other finish may have been of that.
    if (!level || (!level->shipped && record->finishes > 1)) {
        pogo_level *shipped = level_load_version(version->name, version->hash, EDITION_FIRST);
        if (shipped) {
            pogo_level_free(level);
            return shipped;
        }
    }
    if (level) {
        return level;
    }
    char file[sizeof version->name + 8];
    text_format(file, sizeof file, "%s.map", version->name);
    os_path folder = folder_path(store, FOLDER_LEVELS);
    os_path path = os_path_join(folder.text, file);
    return os_inspect(path.text).is_file ? pogo_level_load_under(path.text, EDITION_FIRST, NULL)
                                         : NULL;
}

// As the first release awarded it, whatever a later one does.
static level_medal medal_won(const pogo_level *level, int ticks) {
    level_medal medal = MEDAL_GOLD;
    while (medal < MEDAL_COUNT &&
           ticks > level->medal_times[medal] * POGO_TICKS_PER_SECOND + 1e-6) {
        medal++;
    }
    return medal;
}

void record_migrate(const player_store *store, progress_record *record) {
    record->key.level.edition = EDITION_FIRST; // before its replay is looked for by name
    pogo_level *level = level_of(store, record);
    record->key.level.shipped = level && level->shipped;
    record->medal = level ? medal_won(level, record->ticks) : MEDAL_COUNT;
    pogo_level_free(level);
}
