// What a loaded replay can be asked, and how it drives a simulation.
#include "replay/format/contents.h"

#include <string.h>

#include "core/text.h"

const replay_summary *replay_summary_of(const pogo_replay *replay) {
    return &replay->summary;
}

const sim_tuning *replay_tuning(const pogo_replay *replay) {
    return &replay->tuning;
}

int pogo_replay_ticks(const pogo_replay *replay) {
    return replay->summary.ticks;
}

pogo_input replay_input(const pogo_replay *replay, const pogo_level *level, int tick) {
    pogo_input input = {.yaw = replay->summary.recorded ? replay->origin.facing : YAW_OF_SPAWN};
    if (tick > 0 && replay->run_count > 0) {
        int run = count_before(replay->runs, replay->run_count - 1, sizeof *replay->runs,
                               offsetof(input_run, last_tick), tick);
        input = replay->runs[run].input;
    }
    if (tick > replay->summary.ticks) {
        input = (pogo_input){.yaw = input.yaw, .pitch = input.pitch};
    }
    if (input.yaw == YAW_OF_SPAWN) {
        input.yaw = pogo_input_make(0, 0, 0, level->start_yaw, 0).yaw;
    }
    return input;
}

bool replay_teleports_at(const pogo_replay *replay, int tick) {
    for (int i = replay_first_note(replay, tick);
         i < replay->note_count && replay->notes[i].tick == tick; i++) {
        if (replay->notes[i].kind == NOTE_TELEPORT) {
            return true;
        }
    }
    return false;
}

int replay_split(const pogo_replay *replay, int checkpoint) {
    for (int i = 0; i < replay->history.count; i++) {
        const history_event *event = &replay->history.events[i];
        if (event->type == EVENT_checkpoint && event->index == checkpoint) {
            return event->tick;
        }
    }
    return 0;
}

static bool is_file(const os_path *path) {
    os_file_info info = os_inspect(path->text);
    return info.exists && !info.is_folder;
}

static bool is_shipped(const char *name) {
    char file[REPLAY_MAX_NAME + 32];
    bool fits = text_format(file, sizeof file, "assets/levels/%s.map", name);
    os_path path = os_shipped_path(file);
    return fits && !strchr(name, '/') && is_file(&path);
}

// A recording that was sent to someone has left its folder behind, so its level is also looked for
// beside it and among the shipped ones. The level's hash then tells whether it is the same.
os_path replay_find_level(const pogo_replay *replay) {
    if (!replay->level || is_shipped(replay->level)) {
        return os_path_from(replay->level ? replay->level : "");
    }
    os_path folder = os_path_folder(replay->path);
    os_path named = os_path_join(folder.text, replay->level);
    if (is_file(&named)) {
        return named;
    }
    os_path real = os_path_resolve(replay->path); // the replay may be a link
    os_path real_folder = os_path_folder(real.text);
    os_path linked = os_path_join(real_folder.text, replay->level);
    if (real.text[0] && is_file(&linked)) {
        return linked;
    }
    os_path beside = os_path_join(folder.text, os_path_name(replay->level));
    if (replay->summary.recorded && is_file(&beside)) {
        return beside;
    }
    if (replay->summary.recorded && is_shipped(replay->summary.level_name)) {
        return os_path_from(replay->summary.level_name);
    }
    // Given a bare name, the level reader suggests a shipped one; but it would also take a file of
    // that name from the current folder.
    bool bare = !strpbrk(replay->level, "/.\\") && !os_inspect(replay->level).exists;
    return bare ? os_path_from(replay->level) : named;
}

pogo_level *pogo_replay_load_level(const pogo_replay *replay, pogo_error *error) {
    if (!replay->level) {
        error_at(error, replay->path, 0, "no level is named; add a line such as 'level flat.map'");
        return NULL;
    }
    os_path path = replay_find_level(replay);
    if (strchr(path.text, '/') && is_file(&path) && os_inspect(path.text).size == 0) {
        // A pipe or a device has no size, and could keep its reader waiting for ever.
        error_at(error, replay->path, replay->level_line,
                 "the level %.400s is empty, or is not a file", path.text);
        return NULL;
    }
    pogo_error cause;
    pogo_level *level = pogo_level_load(path.text, &cause);
    if (!level && cause.line > 0 && error) {
        *error = cause;
    } else if (!level) {
        error_at(error, replay->path, replay->level_line, "cannot load the level: %s",
                 cause.message);
    }
    return level;
}

pogo_sim *pogo_replay_create_sim(const pogo_replay *replay, const pogo_level *level,
                                 pogo_error *error) {
    return sim_create(level, replay->summary.mode, &replay->tuning, error);
}

static bool apply_change(const replay_note *note, pogo_sim *sim, pogo_error *error) {
    if (note->kind == NOTE_TELEPORT) {
        sim_place_rider(sim, note->position, note->velocity);
        return true;
    }
    if (note->kind == NOTE_REWIRE) {
        return pogo_sim_rewire(sim, note->key, note->mover, error);
    }
    sim_tuning tuning = *sim_tuning_of(sim);
    if (!tuning_set(&tuning, note->key, note->value, error)) {
        return false;
    }
    sim_retune(sim, &tuning);
    return true;
}

bool replay_apply_changes(const pogo_replay *replay, pogo_sim *sim, pogo_error *error) {
    int tick = pogo_sim_tick(sim);
    for (int i = replay_first_note(replay, tick);
         i < replay->note_count && replay->notes[i].tick == tick; i++) {
        const replay_note *note = &replay->notes[i];
        pogo_error cause;
        if (note_changes_play(note) && !note->foreign && !apply_change(note, sim, &cause)) {
            return error_at(error, replay->path, note->line, "%s", cause.message);
        }
    }
    return true;
}

bool pogo_replay_step(const pogo_replay *replay, pogo_sim *sim, pogo_error *error) {
    int tick = pogo_sim_tick(sim) + 1;
    if (tick > replay->summary.ticks) {
        return error_at(error, replay->path, 0, "there is no input for tick %d", tick);
    }
    return replay_apply_changes(replay, sim, error) &&
           pogo_sim_step(sim, replay_input(replay, sim_level(sim), tick), error);
}
