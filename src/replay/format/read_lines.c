// Cutting a replay into lines, and sending each to its reader.
#include "core/array.h"
#include "core/text.h"
#include "replay/format/reader.h"

enum {
    IN_HEAD = 1,      // it must come before the first input
    RECORDED = 2,     // it belongs in a recording
    OWNS_COMMENT = 4, // it keeps its own comment
    SINCE_2 = 8,      // format 1 lacks it
    MAX_SETTINGS = 4096,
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
    {"include", read_include, SINCE_2},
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
    reader->at.version = version;
    if (reader->at.outer) {
        return words_finish(words, &reader->error) &&
               (version > 1 || reader_take_edition(reader, EDITION_FIRST));
    }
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
                     "comment, or with level, rules, mode, set, include, repeat, until, expect, "
                     "retune, rewire or teleport",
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

bool reader_allows(replay_reader *reader, const char *what) {
    return reader->at.version > 1 ||
           error_set(&reader->error,
                     "%s needs 'pogo-replay 2' as the first line; put 'rules 1' under that to keep "
                     "this script's rules",
                     what);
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
    if ((rules & SINCE_2) && reader->at.version < 2) {
        char quoted[16];
        text_format(quoted, sizeof quoted, "'%s'", kinds[kind].word);
        return reader_allows(reader, quoted);
    }
    if ((rules & IN_HEAD) &&
        (replay->summary.ticks > reader->at.first_tick || reader->depth > reader->at.first_block)) {
        return error_set(&reader->error, "'%s' must come before the first input%s",
                         kinds[kind].word,
                         kinds[kind].read == read_set ? "; 'retune' changes a value midway" : "");
    }
    if (kinds[kind].read == read_end && reader->depth > reader->at.first_block) {
        return error_set(&reader->error, "a 'repeat' ends with 'done', not 'end'");
    }
    if ((rules & RECORDED) && !reader->at.recorded) {
        return error_set(&reader->error,
                         "'%s' belongs in a recording, but there is no 'recording' "
                         "line above it",
                         kinds[kind].word);
    }
    if ((rules & RECORDED) && reader->at.outer) { // only its inputs are wanted
        reader->at.ended |= kinds[kind].read == read_end;
        return true;
    }
    if (!(rules & OWNS_COMMENT) && !read_comment(reader, replay->summary.ticks)) {
        return false;
    }
    if ((rules & IN_HEAD) && replay->run_count == 0) {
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
    int tick = reader->at.version ? reader->replay->summary.ticks : NOTE_IN_HEAD;
    if (!words_start(words, text, length, &reader->error)) {
        return false;
    }
    if (words_ended(words)) {
        return read_comment(reader, tick);
    }
    if (!reader->at.begun) {
        reader->at.begun = true;
        bool has_version = !reader->at.outer || words_skip_word(words, "pogo-replay");
        words->at = words->text;
        if (has_version) { // an included file needs none
            return read_comment(reader, tick) && read_version(reader);
        }
    }
    if (strchr("0123456789+-.", words->text[0])) {
        return read_comment(reader, tick) && read_input(reader);
    }
    return read_keyword_line(reader);
}

bool reader_locate(replay_reader *reader, int line) {
    if (!reader->located) {
        reader->located = true;
        error_at(&reader->error, replay_file(reader->replay, reader->at.file), line, "%s",
                 reader->error.message);
    }
    return false;
}

static bool cut_off(replay_reader *reader) {
    error_set(&reader->error, "the recording is cut off: it stops here, before its 'end' line");
    return reader_locate(reader, reader->at.line);
}

static bool check_ending(replay_reader *reader) {
    if (reader->at.recorded && !reader->at.ended) {
        return cut_off(reader);
    }
    if (reader->depth > reader->at.first_block) {
        error_set(&reader->error, "this 'repeat' has no 'done'");
        return reader_locate(reader, reader->blocks[reader->depth - 1].line);
    }
    return true;
}

bool reader_read_text(replay_reader *reader, const char *text, size_t size, bool head_only) {
    const char *end = text + size;
    reading_place *at = &reader->at;
    at->size = size;
    for (at->next = line_first(text, size);
         at->next < end && !reader->stopped && !(head_only && reader->replay->run_count > 0);) {
        const char *line = at->next;
        size_t length = line_take(&at->next, end);
        at->line++;
        reader->cost.lines++;
        reader->cost.bytes += at->next - line;
        if (!read_line(reader, line, length) || !within_limits(reader)) {
            return line + length == end && at->recorded && !at->ended
                       ? cut_off(reader)
                       : reader_locate(reader, at->line);
        }
    }
    if (!at->version) {
        error_set(&reader->error, "the file is empty; a replay begins with 'pogo-replay %d'",
                  REPLAY_FORMAT_VERSION);
        return reader_locate(reader, 1);
    }
    return head_only || reader->stopped || check_ending(reader);
}
