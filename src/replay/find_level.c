// From a replay's `level` line to the level itself.
#include <string.h>

#include "core/array.h"
#include "level/shipped.h"
#include "replay/format/contents.h"

// A recording that was sent to someone has left its folder behind, so its level is also looked for
// beside it. Where there is no such file, this is the place that the line names.
static os_path find_file(const pogo_replay *replay) {
    const char *path = replay_file(replay, replay->level_file);
    os_path folder = os_path_folder(path);
    os_path real = os_path_resolve(path); // the replay may be a link
    const os_path places[] = {
        os_path_join(folder.text, replay->level),
        real.text[0] ? os_path_join(os_path_folder(real.text).text, replay->level) : real,
        replay->summary.recorded ? os_path_join(folder.text, os_path_name(replay->level))
                                 : os_path_from("")};
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (os_may_be_read(&places[i])) {
            return places[i];
        }
    }
    return places[0];
}

bool replays_share_level(const pogo_replay *a, const pogo_replay *b) {
    return a->level && b->level && strcmp(a->level, b->level) == 0 && a->edition == b->edition &&
           a->summary.level_hash == b->summary.level_hash &&
           strcmp(find_file(a).text, find_file(b).text) == 0;
}

// A shipped level stands in for a lost file only when the hash shows that it is the same level.
static pogo_level *load(const pogo_replay *replay, int edition, pogo_error *error) {
    const replay_summary *summary = &replay->summary;
    shipped_file shipped;
    bool is_shipped = shipped_find(replay->level, edition, &shipped);
    os_path file = find_file(replay);
    if (summary->recorded && (is_shipped || !os_may_be_read(&file))) {
        pogo_level *version = level_load_version(is_shipped ? replay->level : summary->level_name,
                                                 summary->level_hash, edition);
        if (version) {
            return version;
        }
    }
    if (is_shipped) {
        return pogo_level_load_under(replay->level, edition, error);
    }
    if (!os_may_be_read(&file) && level_name_is_bare(replay->level) &&
        !os_inspect(replay->level).exists) {
        shipped_refuse(replay->level, error);
        return NULL;
    }
    if (os_may_be_read(&file) && os_inspect(file.text).size == 0) {
        // A pipe or a device has no size, and could keep its reader waiting for ever.
        error_at(error, replay_file(replay, replay->level_file), replay->level_line,
                 "the level %.400s is empty, or is not a file", file.text);
        return NULL;
    }
    return pogo_level_load_under(file.text, edition, error);
}

pogo_level *replay_load_level_under(const pogo_replay *replay, int edition, pogo_error *error) {
    if (!replay->level) {
        error_at(error, replay->path, 0, "no level is named; add a line such as 'level flat.map'");
        return NULL;
    }
    pogo_error cause;
    pogo_level *level = load(replay, edition, &cause);
    if (!level && cause.line > 0 && error) {
        *error = cause;
    } else if (!level) {
        error_at(error, replay_file(replay, replay->level_file), replay->level_line,
                 "cannot load the level: %s", cause.message);
    }
    return level;
}

pogo_level *pogo_replay_load_level(const pogo_replay *replay, pogo_error *error) {
    return argument_given(replay, "the replay", error)
               ? replay_load_level_under(replay, replay->edition, error)
               : NULL;
}
