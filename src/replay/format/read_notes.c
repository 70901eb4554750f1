// The lines among the inputs: expectations, changes and comments.
#include "core/array.h"
#include "core/text.h"
#include "replay/expecting/expect.h"
#include "replay/format/reader.h"

bool reader_add_note(replay_reader *reader, replay_note note) {
    note.file = reader->at.file;
    note.line = reader->at.line;
    note.order = (int)reader->cost.lines;
    return replay_add_note(reader->replay, note, &reader->error);
}

// Reads any "at TICK", and adds the note. Comments directly above it move with it.
static bool finish_note(replay_reader *reader, replay_note note) {
    line_words *words = &reader->words;
    pogo_replay *replay = reader->replay;
    size_t length = (size_t)(words->at - words->text);
    while (words->text[length - 1] == ' ' || words->text[length - 1] == '\t') {
        length--;
    }
    note.tick = replay->summary.ticks;
    note.timed = words_skip_word(words, "at");
    if (note.timed && reader->depth > 0) {
        return error_set(&reader->error,
                         "'at' names one tick, so it cannot stand inside a 'repeat'");
    }
    if (note.timed && !read_moment(reader, "the tick", &note.tick)) {
        return false;
    }
    if (note.timed && note.always && !reader->at.recorded) {
        return error_set(&reader->error, "'expect always' takes 'from' and 'to', and not 'at'");
    }
    if (!words_finish(words, &reader->error)) {
        return false;
    }
    for (int i = replay->note_count - 1, line = reader->at.line - 1;
         i >= 0 && replay->notes[i].kind == NOTE_COMMENT && replay->notes[i].line == line &&
         replay->notes[i].file == reader->at.file && replay->notes[i].tick != NOTE_IN_HEAD;
         i--, line--) {
        replay->notes[i].tick = note.tick;
    }
    words->text[length] = '\0';
    note.text = words->text;
    note.comment = words->comment;
    return reader_add_note(reader, note);
}

static bool is_in_a_later_round(const replay_reader *reader) {
    return reader->depth > 0 && reader->blocks[reader->depth - 1].seen;
}

static bool read_span(replay_reader *reader, replay_note *note) {
    line_words *words = &reader->words;
    if ((words_skip_word(words, "from") && !read_moment(reader, "from", &note->from)) ||
        (words_skip_word(words, "to") && !read_moment(reader, "to", &note->to))) {
        return false;
    }
    if (note->to < note->from) {
        return error_set(&reader->error, "it ends at tick %d, before it begins at tick %d",
                         note->to, note->from);
    }
    return is_in_a_later_round(reader) || ++reader->always_count <= REPLAY_MAX_ALWAYS ||
           error_set(&reader->error, "more than the limit of %d 'expect always' lines",
                     REPLAY_MAX_ALWAYS);
}

bool read_expect(replay_reader *reader) {
    replay_note note = {.always = words_skip_word(&reader->words, "always"), .to = NOTE_TO_END};
    char name[REPLAY_MAX_NAME];
    note.needs_format_2 = note.always;
    if ((note.always && !reader_allows(reader, "'expect always'")) ||
        !expect_read(&reader->words, &note, name, &reader->error) ||
        (note.always && !read_span(reader, &note))) {
        return false;
    }
    return (note.always && is_in_a_later_round(reader)) || finish_note(reader, note);
}

bool read_retune(replay_reader *reader) {
    char key[LONGEST_KEY];
    replay_note note = {.kind = NOTE_RETUNE, .key = key};
    sim_tuning trial = tuning_defaults();
    if (!read_assignment(reader, key, &note.value) || !tuning_may_change(key, &reader->error)) {
        return false;
    }
    note.foreign = !tuning_set(&trial, key, note.value, NULL);
    return reader_try_setting(reader, &trial, key, note.value) && finish_note(reader, note);
}

bool read_rewire(replay_reader *reader) {
    char trigger[REPLAY_MAX_NAME];
    char mover[REPLAY_MAX_NAME] = "";
    text_format(trigger, sizeof trigger, "%s", words_take(&reader->words, ""));
    bool to_none = words_skip_word(&reader->words, "none");
    if (!to_none) {
        text_format(mover, sizeof mover, "%s", words_take(&reader->words, ""));
    }
    if (trigger[0] == '\0' || (!to_none && mover[0] == '\0')) {
        return error_set(&reader->error, "rewire needs a trigger's name, then a mover's or 'none'");
    }
    return finish_note(
        reader,
        (replay_note){.kind = NOTE_REWIRE, .key = trigger, .mover = to_none ? NULL : mover});
}

static bool read_vector(replay_reader *reader, const char *what, double limit, v3 *vector) {
    double *parts[] = {&vector->x, &vector->y, &vector->z};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (i > 0 && !words_skip_sign(&reader->words, ",")) {
            return error_set(&reader->error, "%s needs three numbers, as in 4,0,1.5", what);
        }
        if (!words_number(&reader->words, what, -limit, limit, parts[i], &reader->error)) {
            return false;
        }
    }
    return true;
}

bool read_teleport(replay_reader *reader) {
    line_words *words = &reader->words;
    replay_note note = {.kind = NOTE_TELEPORT};
    if (!read_vector(reader, "teleport", POGO_FARTHEST_TELEPORT, &note.position)) {
        return false;
    }
    const char *rest = words->at;
    if (!text_same_word(words_take(words, "="), "velocity") || !words_skip_sign(words, "=")) {
        words->at = rest;
    } else if (!read_vector(reader, "velocity", POGO_FASTEST_TELEPORT, &note.velocity)) {
        return false;
    }
    return finish_note(reader, note);
}

bool read_comment(replay_reader *reader, int tick) {
    replay_note note = {
        .kind = NOTE_COMMENT, .tick = tick, .text = "", .comment = reader->words.comment};
    return note.comment[0] == '\0' || is_in_a_later_round(reader) || reader_add_note(reader, note);
}
