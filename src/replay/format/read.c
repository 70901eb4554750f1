// Reading a replay: cutting it into lines, sending each to its reader, and checking the whole.
#include <stdlib.h>

#include "core/array.h"
#include "core/text.h"
#include "level/shipped.h"
#include "replay/format/reader.h"

enum {
    IN_HEAD = 1,      // it must come before the first input
    RECORDED = 2,     // it belongs in a recording
    OWNS_COMMENT = 4, // it keeps its own comment
    SINCE_2 = 8,      // format 1 lacks it
    MAX_SETTINGS = 4096,
    HEAD_BYTES = 1 << 14,
};

static const struct {
    const char *word;
    bool (*read)(replay_reader *reader);
    int rules;
} kinds[] = {
    {"level", read_level, IN_HEAD},
    {"rules", read_rules, IN_HEAD | SINCE_2},
    {"mode", read_mode, IN_HEAD},
    {"set", read_set, IN_HEAD},
    {"repeat", read_repeat, SINCE_2},
    {"done", read_done, SINCE_2},
    {"until", read_until, SINCE_2},
    {"expect", read_expect, OWNS_COMMENT},
    {"retune", read_retune, OWNS_COMMENT},
    {"rewire", read_rewire, OWNS_COMMENT},
    {"teleport", read_teleport, OWNS_COMMENT},
    {"recording", read_recording, IN_HEAD},
    {"identity", read_identity, IN_HEAD | RECORDED},
    {"entity", read_entity, RECORDED},
    {"event", read_event, RECORDED},
    {"pose", read_pose, RECORDED},
    {"check", read_check, RECORDED},
    {"end", read_end, RECORDED},
};

static bool read_version(replay_reader *reader) {
    line_words *words = &reader->words;
    int version = 0;
    if (!words_skip_word(words, "pogo-replay")) {
        return error_set(&reader->error, "a replay begins with 'pogo-replay %d', not '%.40s'",
                         REPLAY_FORMAT_VERSION, words->text);
    }
    if (!words_integer(words, "the format version", 1, 1000000, &version, &reader->error)) {
        return false;
    }
    if (version > REPLAY_FORMAT_VERSION) {
        return error_set(&reader->error,
                         "format version %d is from a newer release; this one reads up to %d",
                         version, REPLAY_FORMAT_VERSION);
    }
    reader->version = version;
    reader->replay->summary.edition = version == 1 ? EDITION_FIRST : EDITION_LATEST;
    replay_use_edition(reader->replay, reader->replay->summary.edition);
    return words_finish(words, &reader->error);
}

static bool refuse_word(replay_reader *reader, const char *word) {
    nearest_word nearest = {0};
    nearest_word input = {0};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (reader->replay->summary.recorded || !(kinds[i].rules & RECORDED)) {
            text_offer_word(&nearest, word, kinds[i].word);
        }
    }
    for (int i = 0; i < INPUT_WORD_COUNT; i++) {
        text_offer_word(&input, word, input_words[i]);
    }
    if (input.distance < nearest.distance && input.distance <= 2) {
        return error_set(&reader->error,
                         "an input line begins with its tick count, as in '30 %s', not '%.64s'",
                         input.word, word);
    }
    if (nearest.is_near) {
        return error_set(&reader->error, "unknown word '%.64s'%s", word,
                         text_advice(&nearest).text);
    }
    return error_set(&reader->error,
                     "unknown word '%.64s'; a line begins with a count of ticks, with # for a "
                     "comment, or with level, rules, mode, set, repeat, until, expect, retune, "
                     "rewire or teleport",
                     word);
}

// Comments above a line of the head stay in the head when the replay is written again.
static void lift_comments(pogo_replay *replay) {
    for (int i = replay->note_count - 1;
         i >= 0 && replay->notes[i].tick != NOTE_IN_HEAD && replay->notes[i].kind == NOTE_COMMENT;
         i--) {
        replay->notes[i].tick = NOTE_IN_HEAD;
    }
}

static bool read_keyword_line(replay_reader *reader) {
    pogo_replay *replay = reader->replay;
    const char *word = words_take(&reader->words, "=");
    int kind = 0;
    while (kind < COUNT_OF(kinds) && !text_same_word(word, kinds[kind].word)) {
        kind++;
    }
    if (kind == COUNT_OF(kinds)) {
        return refuse_word(reader, word);
    }
    int rules = kinds[kind].rules;
    if ((rules & SINCE_2) && reader->version < 2) {
        return error_set(&reader->error,
                         "'%s' needs 'pogo-replay 2' as the first line; put 'rules 1' under that "
                         "to keep this script's rules",
                         kinds[kind].word);
    }
    if ((rules & IN_HEAD) && (replay->run_count > 0 || reader->depth > 0)) {
        return error_set(&reader->error, "'%s' must come before the first input%s",
                         kinds[kind].word,
                         kinds[kind].read == read_set ? "; 'retune' changes a value midway" : "");
    }
    if ((rules & RECORDED) && !replay->summary.recorded) {
        return error_set(&reader->error,
                         "'%s' belongs in a recording, but there is no 'recording' "
                         "line above it",
                         kinds[kind].word);
    }
    if (!(rules & OWNS_COMMENT) && !read_comment(reader, replay->summary.ticks)) {
        return false;
    }
    if (rules & IN_HEAD) {
        lift_comments(replay);
    }
    return kinds[kind].read(reader);
}

static bool within_limit(replay_reader *reader, int64_t count, int limit, const char *things) {
    return count <= limit ||
           error_set(&reader->error, "more than the limit of %d %s", limit, things);
}

static bool within_limits(replay_reader *reader) {
    return within_limit(reader, reader->cost.lines, REPLAY_MAX_LINES, "lines") &&
           within_limit(reader, reader->cost.bytes, REPLAY_MAX_BYTES, "bytes") &&
           within_limit(reader, reader->replay->set_count, MAX_SETTINGS, "'set' lines") &&
           within_limit(reader, reader->replay->note_count, REPLAY_MAX_NOTES,
                        "comments, expectations and changes");
}

static bool read_line(replay_reader *reader, const char *text, size_t length) {
    line_words *words = &reader->words;
    int tick = reader->version ? reader->replay->summary.ticks : NOTE_IN_HEAD;
    if (!words_start(words, text, length, &reader->error)) {
        return false;
    }
    if (words_ended(words)) {
        return read_comment(reader, tick);
    }
    if (!reader->version) {
        return read_comment(reader, tick) && read_version(reader);
    }
    if (strchr("0123456789+-.", words->text[0])) {
        return read_comment(reader, tick) && read_input(reader);
    }
    return read_keyword_line(reader);
}

static bool cut_off(const replay_reader *reader, pogo_error *error) {
    return error_at(error, reader->replay->path, reader->line,
                    "the recording is cut off: it stops here, before its 'end' line");
}

static bool read_lines(replay_reader *reader, const char *text, size_t size, bool head_only,
                       pogo_error *error) {
    const char *end = text + size;
    if (size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0) {
        text += 3;
    }
    for (reader->next = text;
         reader->next < end && !reader->stopped && !(head_only && reader->replay->run_count > 0);) {
        const char *stop = text = reader->next;
        while (stop < end && *stop != '\n' && *stop != '\r') {
            stop++;
        }
        reader->next = stop + (stop < end) + (end - stop > 1 && stop[0] == '\r' && stop[1] == '\n');
        reader->line++;
        reader->cost.lines++;
        reader->cost.bytes += reader->next - text;
        if (!read_line(reader, text, (size_t)(stop - text)) || !within_limits(reader)) {
            if (stop == end && reader->replay->summary.recorded && !reader->ended) {
                return cut_off(reader, error);
            }
            return error_at(error, reader->replay->path, reader->line, "%s", reader->error.message);
        }
    }
    return reader->version || error_at(error, reader->replay->path, 1,
                                       "the file is empty; a replay begins with 'pogo-replay %d'",
                                       REPLAY_FORMAT_VERSION);
}

static bool check_recording(const replay_reader *reader, pogo_error *error) {
    const pogo_replay *replay = reader->replay;
    if (!reader->ended) {
        return cut_off(reader, error);
    }
    if (!reader->identified) {
        return error_at(error, replay->path, reader->line, "the recording has no 'identity' line");
    }
    if (replay->checks.sum_count != replay->origin.ticks + 1) {
        return error_at(error, replay->path, reader->line,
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
    if (reader->depth > 0 && !reader->stopped) {
        return error_at(error, replay->path, reader->blocks[reader->depth - 1].line,
                        "this 'repeat' has no 'done'");
    }
    if (reader->until_line && reader->timed_change_line) {
        return error_at(
            error, replay->path, reader->timed_change_line,
            "a change cannot have an 'at' in a script with 'until'; put it where it happens");
    }
    bool length_known = reader->watch.sim ? !reader->stopped : !reader->until_line;
    for (int i = replay_first_note(replay, replay->summary.ticks + 1);
         length_known && i < replay->note_count; i++) {
        if (replay->notes[i].kind != NOTE_COMMENT) {
            return error_at(error, replay->path, replay->notes[i].line,
                            "tick %d is past the last input, at tick %d", replay->notes[i].tick,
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

// `sim` is at tick 0 and times the `until` lines, or is NULL.
static pogo_replay *parse(const char *text, size_t size, const char *path, bool head_only,
                          pogo_sim *sim, pogo_error *error) {
    replay_reader reader = {.replay = replay_create(path, error), .held.yaw = YAW_OF_SPAWN};
    if (sim) {
        watch_start(&reader.watch, sim);
    }
    bool read = reader.replay && read_lines(&reader, text, size, head_only, error) &&
                (head_only || finish(&reader, error)) &&
                (sim || !reader.until_line || keep_text(reader.replay, text, size, error));
    if (sim) {
        watch_stop(&reader.watch);
    }
    if (!read) {
        pogo_replay_free(reader.replay);
        return NULL;
    }
    shipped_file file;
    reader.replay->summary.shipped =
        reader.replay->level && shipped_find(reader.replay->level, EDITION_FIRST, &file);
    return reader.replay;
}

pogo_replay *replay_parse(const char *text, size_t size, const char *path, pogo_error *error) {
    return parse(text, size, path, false, NULL, error);
}

pogo_replay *replay_read(const char *path, pogo_error *error) {
    size_t size = 0;
    char *text = os_read_file(path, REPLAY_MAX_BYTES, &size, error);
    pogo_replay *replay = text ? replay_parse(text, size, path, error) : NULL;
    free(text);
    return replay;
}

bool replay_settle(pogo_replay *replay, const pogo_level *level, pogo_error *error) {
    if (!replay->unsettled) {
        return true;
    }
    pogo_sim *sim = pogo_replay_create_sim(replay, level, error);
    pogo_replay *timed =
        sim ? parse(replay->unsettled, replay->unsettled_size, replay->path, false, sim, error)
            : NULL;
    pogo_sim_free(sim);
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
    if (!replay || !replay->unsettled) {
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
    pogo_replay *replay =
        parse(head, os_read_part(path, 0, head, sizeof head), path, true, NULL, NULL);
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
