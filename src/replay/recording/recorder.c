#include "replay/recording/recorder.h"

#include <stdlib.h>

#include "core/array.h"
#include "core/text.h"
#include "replay/format/marks.h"
#include "replay/format/write.h"
#include "replay/playback/keyframes.h"
#include "replay/recording/crash_guard.h"

// What a rewind to a tick goes back to.
typedef struct {
    uint64_t chain;
    int event_count;
} rewind_point;

struct replay_recorder {
    pogo_sim *sim;
    pogo_replay *replay;
    sim_tuning tuning;    // as last recorded
    rewind_point *points; // one for each tick
    int point_count;
    run_keyframes keyframes;
    bool out_of_memory;
};

static void hear_event(void *context, const bus_event *event) {
    replay_recorder *recorder = context;
    pogo_replay *replay = recorder->replay;
    recorder->out_of_memory |= !history_add(&replay->history, replay->summary.ticks, event);
}

static void note_results(replay_recorder *recorder) {
    const race_state *race = &sim_state_of(recorder->sim)->race;
    recorder->replay->summary.finish_tick = race->finish_tick;
    recorder->replay->summary.carrots = race->carrots;
    recorder->replay->origin.ticks = pogo_sim_tick(recorder->sim);
}

static bool note_state(replay_recorder *recorder, pogo_error *error) {
    pogo_replay *replay = recorder->replay;
    const pogo_level *level = sim_level(recorder->sim);
    const sim_state *state = sim_state_of(recorder->sim);
    if (recorder->out_of_memory || !checks_add(&replay->checks, level, state) ||
        !poses_add(&replay->poses, level, state) ||
        !ARRAY_PUSH(recorder->points, recorder->point_count,
                    ((rewind_point){replay->checks.chain, replay->history.count}))) {
        return error_set(error, "out of memory");
    }
    note_results(recorder);
    return keyframes_offer(&recorder->keyframes, recorder->sim, error);
}

static bool list_names(pogo_replay *replay, const pogo_level *level, pogo_error *error) {
    for (state_part part = 0; part < PART_COUNT; part++) {
        for (int item = 0; item < state_item_count(level, part); item++) {
            char name[REPLAY_MAX_NAME];
            text_format(name, sizeof name, "%s", state_item_name(level, part, item));
            const char *noun = entity_noun(level, part, item);
            roster_entry entry = {{part, item},
                                  replay_keep(replay, name),
                                  strcmp(noun, state_part_word(part)) == 0 ? NULL : noun};
            if (!entry.name || ((name[0] || entry.noun) &&
                                !ARRAY_PUSH(replay->roster.entries, replay->roster.count, entry))) {
                return error_set(error, "out of memory");
            }
        }
    }
    return true;
}

static bool begin(replay_recorder *recorder, field_set fields, pogo_error *error) {
    pogo_replay *replay = recorder->replay;
    const pogo_level *level = sim_level(recorder->sim);
    if (pogo_sim_tick(recorder->sim) != 0) {
        return error_set(error, "a recording must begin at tick 0");
    }
    replay->summary = (replay_summary){.recorded = true,
                                       .level_hash = level->hash,
                                       .shipped = level->shipped,
                                       .edition = level->edition,
                                       .mode = sim_mode_of(recorder->sim),
                                       .tick_rate = sim_tuning_of(recorder->sim)->tick_rate};
    text_format(replay->summary.level_name, REPLAY_MAX_NAME, "%s", level->name);
    replay->origin.facing = pogo_input_make(0, 0, 0, level->start_yaw, 0).yaw;
    replay->origin.solver_hash = sim_solver_fingerprint();
    replay->checks.fields = fields;
    replay->edition = level->edition;
    replay->tuning = recorder->tuning = *sim_tuning_of(recorder->sim);
    bus_observe(sim_bus(recorder->sim), hear_event, recorder);
    return list_names(replay, level, error) && note_state(recorder, error);
}

replay_recorder *recorder_create(pogo_sim *sim, pogo_error *error) {
    return recorder_create_checking(sim, ALL_FIELDS, error);
}

replay_recorder *recorder_create_checking(pogo_sim *sim, field_set fields, pogo_error *error) {
    replay_recorder *recorder = calloc(1, sizeof *recorder);
    if (!recorder) {
        error_set(error, "out of memory");
        return NULL;
    }
    recorder->sim = sim;
    recorder->replay = replay_create("the recording", error);
    if (!recorder->replay || !begin(recorder, fields, error)) {
        recorder_free(recorder);
        return NULL;
    }
    return recorder;
}

void recorder_free(replay_recorder *recorder) {
    if (recorder) {
        guard_stop(recorder->replay);
        bus_forget(sim_bus(recorder->sim), recorder);
        keyframes_free(&recorder->keyframes);
        pogo_replay_free(recorder->replay);
        free(recorder->points);
        free(recorder);
    }
}

static bool add_retune(replay_recorder *recorder, const char *key, double value,
                       pogo_error *error) {
    char text[128];
    text_format(text, sizeof text, "retune %s %s", key, text_from_number(value).text);
    replay_note note = {.kind = NOTE_RETUNE,
                        .tick = pogo_sim_tick(recorder->sim),
                        .order =
                            REPLAY_MAX_LINES + 1 + recorder->replay->note_count, // after any typed
                        .text = text,
                        .comment = "",
                        .key = key,
                        .value = value};
    recorder_mark(recorder, MARK_TUNED);
    return replay_add_note(recorder->replay, note, error);
}

static bool note_retunes(replay_recorder *recorder, pogo_error *error) {
    const sim_tuning *now = sim_tuning_of(recorder->sim);
    const void *bytes = now;
    if (memcmp(bytes, (const unsigned char *)&recorder->tuning, sizeof *now) == 0) {
        return true;
    }
    for (int i = 0; i < TUNING_COUNT; i++) {
        double value = tuning_get(now, i);
        if (value != tuning_get(&recorder->tuning, i) &&
            !add_retune(recorder, tuning_table[i].key, value, error)) {
            return false;
        }
    }
    recorder->tuning = *now;
    return true;
}

// The simulation is given the input as the file will spell it, whatever the caller passed.
static pogo_input within_range(pogo_input input, int edition) {
    return pogo_input_make(input.buttons & sim_buttons(edition), input.right / 100.0,
                           input.forward / 100.0, input.yaw / 100.0, input.pitch / 100.0);
}

bool recorder_step(replay_recorder *recorder, pogo_input input, pogo_error *error) {
    pogo_replay *replay = recorder->replay;
    if (pogo_sim_tick(recorder->sim) != replay->summary.ticks ||
        replay->origin.ticks != replay->summary.ticks) {
        return error_set(error, "the simulation has failed, or was moved behind its recorder");
    }
    if (!note_retunes(recorder, error)) {
        return false;
    }
    input = within_range(input, replay->edition);
    return replay_add_input(replay, input, 1, error) &&
           pogo_sim_step(recorder->sim, input, error) && note_state(recorder, error);
}

static void forget_after(pogo_replay *replay, int tick) {
    int whole = count_before(replay->runs, replay->run_count, sizeof *replay->runs,
                             offsetof(input_run, last_tick), tick);
    replay->run_count = tick > 0 ? whole + 1 : 0;
    if (tick > 0) {
        replay->runs[whole].last_tick = tick;
    }
    replay->summary.ticks = tick;
    replay->note_count = replay_first_note(replay, tick);
}

bool recorder_rewind(replay_recorder *recorder, int tick, pogo_error *error) {
    pogo_replay *replay = recorder->replay;
    if (tick < 0 || tick > replay->origin.ticks) {
        return error_set(error, "tick %d has not been recorded", tick);
    }
    if (!keyframes_seek(&recorder->keyframes, replay, recorder->sim, tick, error)) {
        return false;
    }
    forget_after(replay, tick);
    replay->history.count = recorder->points[tick].event_count;
    keyframes_truncate(&recorder->keyframes, tick);
    checks_truncate(&replay->checks, tick, recorder->points[tick].chain);
    recorder->point_count = tick + 1;
    recorder->tuning = *sim_tuning_of(recorder->sim);
    note_results(recorder);
    replay->summary.marks = (replay->summary.marks & ~MARK_REWOUND) | (tick ? MARK_REWOUND : 0);
    return poses_truncate(&replay->poses, sim_level(recorder->sim), sim_state_of(recorder->sim)) ||
           error_set(error, "out of memory");
}

// A recording is one file, whichever the note came from.
static bool copy_note(pogo_replay *replay, replay_note note, pogo_error *error) {
    note.file = 0;
    return replay_add_note(replay, note, error);
}

bool recorder_follow(replay_recorder *recorder, const pogo_replay *replay, int tick,
                     pogo_error *error) {
    pogo_sim *sim = recorder->sim;
    // Values that were off their defaults may not be so here. If they are, the mark comes back.
    recorder_mark(recorder,
                  replay->summary.marks & (replay_starts_tuned(replay) ? ~MARK_TUNED : ~0));
    for (int now = pogo_sim_tick(sim); now < tick && now < replay->summary.ticks; now++) {
        if (!note_retunes(recorder, error) || !replay_apply_changes(replay, sim, error)) {
            return false;
        }
        for (int i = replay_first_note(replay, now);
             i < replay->note_count && replay->notes[i].tick == now; i++) {
            if (note_changes_play(&replay->notes[i]) && !replay->notes[i].foreign) {
                recorder_mark(recorder, MARK_TUNED);
                if (!copy_note(recorder->replay, replay->notes[i], error)) {
                    return false;
                }
            }
        }
        recorder->tuning = *sim_tuning_of(sim);
        if (!recorder_step(recorder, replay_input(replay, sim_level(sim), now + 1), error)) {
            return false;
        }
    }
    return true;
}

bool recorder_keep_notes(replay_recorder *recorder, const pogo_replay *script, pogo_error *error) {
    pogo_replay *replay = recorder->replay;
    memcpy(replay->kept, script->kept, sizeof replay->kept);
    bool ok = true;
    for (int i = 0; ok && i < script->note_count; i++) {
        const replay_note *note = &script->notes[i];
        // An `until` that never comes cuts a run short of what was expected later.
        bool reached = note->kind == NOTE_COMMENT || note_last_tick(note) <= replay->summary.ticks;
        ok = note_changes_play(note) || note->kind == NOTE_UNMET || !reached ||
             copy_note(replay, *note, error);
    }
    replay_sort_notes(replay);
    return ok;
}

void recorder_mark(replay_recorder *recorder, int marks) {
    recorder->replay->summary.marks |= marks;
}

const pogo_replay *recorder_replay(const replay_recorder *recorder) {
    return recorder->replay;
}

char *recorder_text(replay_recorder *recorder, const char *path, size_t *size, pogo_error *error) {
    const pogo_replay *replay = recorder->replay;
    bool failed = replay->origin.ticks != replay->summary.ticks; // the last tick has no checks
    os_path level = level_reference(sim_level(recorder->sim), path);
    return replay_to_text(replay, level.text, failed ? AS_FULL_SCRIPT : AS_RECORDING, size, error);
}

bool recorder_save(replay_recorder *recorder, const char *path, pogo_error *error) {
    size_t size = 0;
    char *text = recorder_text(recorder, path, &size, error);
    bool saved = text && os_write_file(path, text, size, error);
    free(text);
    return saved;
}

bool replay_file_has_finish(const char *path, replay_summary *summary) {
    // A pipe could keep its reader waiting for ever.
    return os_inspect(path).is_file && replay_read_summary(path, summary, NULL) &&
           summary->finish_tick > 0;
}

void recorder_guard(replay_recorder *recorder, const char *path) {
    os_path level = level_reference(sim_level(recorder->sim), path);
    guard_start(recorder->replay, level.text, path);
}
