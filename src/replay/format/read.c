// Reading a whole replay, and checking what no single line can.
#include <stdlib.h>

#include "core/text.h"
#include "level/shipped.h"
#include "replay/format/marks.h"
#include "replay/format/reader.h"

enum { HEAD_BYTES = 1 << 14 };

static bool check_recording(const replay_reader *reader, pogo_error *error) {
    const pogo_replay *replay = reader->replay;
    if (!reader->identified) {
        return error_at(error, replay->path, reader->at.line,
                        "the recording has no 'identity' line");
    }
    if (replay->checks.sum_count != replay->origin.ticks + 1) {
        return error_at(error, replay->path, reader->at.line,
                        "the recording is of %d ticks but has checks for %d; a part is cut out",
                        replay->origin.ticks, replay->checks.sum_count - 1);
    }
    if (replay->foreign_tuning && replay_was_edited(replay) &&
        replay->summary.edition == replay->edition) {
        if (error) {
            *error = reader->refused_setting;
        }
        return false;
    }
    return true;
}

static bool check_script(const replay_reader *reader, pogo_error *error) {
    const pogo_replay *replay = reader->replay;
    bool length_known = reader->watch.sim ? !reader->stopped : !replay->waits;
    for (int i = 0; length_known && i < replay->note_count; i++) {
        const replay_note *note = &replay->notes[i];
        int last = note_last_tick(note);
        if (note->kind != NOTE_COMMENT && last > replay->summary.ticks) {
            return error_at(error, replay_file(replay, note->file), note->line,
                            "tick %d is past the last input, at tick %d", last,
                            replay->summary.ticks);
        }
    }
    return true;
}

static bool finish(replay_reader *reader, pogo_error *error) {
    pogo_replay *replay = reader->replay;
    replay_sort_notes(replay);
    if ((replay->summary.recorded && !check_recording(reader, error)) ||
        !check_script(reader, error)) {
        return false;
    }
    if (!replay->summary.recorded && replay->level) {
        const char *name = os_path_name(replay->level);
        const char *dot = strrchr(name, '.');
        text_format(replay->summary.level_name, REPLAY_MAX_NAME, "%.*s",
                    (int)(dot && text_same_word(dot, ".map") ? dot - name : REPLAY_MAX_NAME), name);
    }
    return true;
}

static bool keep_text(pogo_replay *replay, const char *text, size_t size, pogo_error *error) {
    replay->unsettled = malloc(size);
    if (!replay->unsettled) {
        return error_set(error, "out of memory");
    }
    memcpy(replay->unsettled, text, size);
    replay->unsettled_size = size;
    return true;
}

typedef struct {
    bool head_only;
    double tick_rate;        // 0 for the file's own
    pogo_sim *sim;           // at tick 0, to time the `until` lines; may be NULL
    const pogo_replay *plan; // with a simulation: the same text, read without one
} reading_options;

static bool read_whole(replay_reader *reader, const char *text, size_t size, bool head_only,
                       pogo_error *error) {
    pogo_replay *replay = reader->replay;
    if (!reader_read_text(reader, text, size, head_only)) {
        if (error) {
            *error = reader->error;
        }
        return false;
    }
    if (!head_only && !finish(reader, error)) {
        return false;
    }
    shipped_file file;
    replay->summary.shipped = replay->level && shipped_find(replay->level, EDITION_FIRST, &file);
    replay->summary.marks = replay_marks(replay);
    replay->summary.tick_rate = reader_tick_rate(reader);
    bool settled = reader->tick_rate > 0 || (!replay->waits && replay->seconds_rate == 0);
    return settled || keep_text(replay, text, size, error);
}

static pogo_replay *parse(const char *text, size_t size, const char *path, reading_options options,
                          pogo_error *error) {
    replay_reader reader = {.replay = replay_create(path, error),
                            .held.yaw = YAW_OF_SPAWN,
                            .tick_rate = options.tick_rate,
                            .plan = options.plan};
    if (options.sim) {
        watch_start(&reader.watch, options.sim);
    }
    bool read = reader.replay && read_whole(&reader, text, size, options.head_only, error);
    if (options.sim) {
        watch_stop(&reader.watch);
    }
    for (int i = 0; i < REPLAY_MAX_INCLUDES; i++) {
        free(reader.texts[i].text);
    }
    if (!read) {
        pogo_replay_free(reader.replay);
        return NULL;
    }
    return reader.replay;
}

pogo_replay *replay_parse(const char *text, size_t size, const char *path, pogo_error *error) {
    return parse(text, size, path, (reading_options){0}, error);
}

pogo_replay *replay_read(const char *path, pogo_error *error) {
    size_t size = 0;
    char *text = os_read_file(path, REPLAY_MAX_BYTES, &size, error);
    pogo_replay *replay = text ? replay_parse(text, size, path, error) : NULL;
    free(text);
    return replay;
}

static pogo_replay *read_again(const pogo_replay *replay, const pogo_level *level,
                               pogo_error *error) {
    reading_options options = {.tick_rate = replay->tuning.tick_rate};
    pogo_replay *plan =
        parse(replay->unsettled, replay->unsettled_size, replay->path, options, error);
    if (!plan || !plan->waits) {
        return plan;
    }
    options.plan = plan;
    options.sim = pogo_replay_create_sim(replay, level, error);
    pogo_replay *timed =
        options.sim ? parse(replay->unsettled, replay->unsettled_size, replay->path, options, error)
                    : NULL;
    pogo_sim_free(options.sim);
    pogo_replay_free(plan);
    return timed;
}

static bool needs_settling(const pogo_replay *replay) {
    return replay->unsettled && (replay->waits || replay->seconds_rate != replay->tuning.tick_rate);
}

bool replay_settle(pogo_replay *replay, const pogo_level *level, pogo_error *error) {
    replay->summary.tick_rate = replay->tuning.tick_rate;
    if (!needs_settling(replay)) {
        return true;
    }
    pogo_replay *timed = read_again(replay, level, error);
    if (!timed) {
        return false;
    }
    pogo_replay untimed = *replay;
    *replay = *timed;
    replay->edition = untimed.edition;
    replay->summary.mode = untimed.summary.mode;
    replay->tuning = untimed.tuning;
    *timed = untimed;
    pogo_replay_free(timed);
    return true;
}

pogo_replay *pogo_replay_load(const char *path, pogo_error *error) {
    pogo_replay *replay = argument_given(path, "the path", error) ? replay_read(path, error) : NULL;
    if (!replay || !needs_settling(replay)) {
        return replay;
    }
    pogo_level *level = pogo_replay_load_level(replay, error);
    if (!level || !replay_settle(replay, level, error)) {
        pogo_replay_free(replay);
        replay = NULL;
    }
    pogo_level_free(level);
    return replay;
}

bool replay_read_summary(const char *path, replay_summary *summary, pogo_error *error) {
    char head[HEAD_BYTES];
    pogo_replay *replay = parse(head, os_read_part(path, 0, head, sizeof head), path,
                                (reading_options){.head_only = true}, NULL);
    if (replay && replay->summary.recorded && replay->run_count > 0) {
        replay->summary.ticks = replay->origin.ticks;
    } else {
        pogo_replay_free(replay);
        replay = replay_read(path, error);
    }
    if (!replay) {
        return false;
    }
    *summary = replay->summary;
    pogo_replay_free(replay);
    return true;
}
