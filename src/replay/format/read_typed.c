// The lines that a person types.
#include <float.h>

#include "core/array.h"
#include "core/text.h"
#include "replay/expecting/expect.h"
#include "replay/format/reader.h"

enum { WORD_MOVE = BUTTON_COUNT, WORD_YAW, WORD_PITCH };

#define LARGEST_YAW 1e6

bool read_level(replay_reader *reader) {
    pogo_replay *replay = reader->replay;
    if (replay->level) {
        return error_set(&reader->error, "the level was already named on line %d",
                         replay->level_line);
    }
    const char *name = words_take_rest(&reader->words);
    if (name[0] == '\0') {
        return error_set(&reader->error, "level needs a shipped name or the path of a .map file");
    }
    replay->level = replay_keep(replay, name);
    replay->level_line = reader->line;
    return replay->level ? words_finish(&reader->words, &reader->error)
                         : error_set(&reader->error, "out of memory");
}

bool read_rules(replay_reader *reader) {
    int edition = 0;
    if (reader->rules_line) {
        return error_set(&reader->error, "the rules were already given on line %d",
                         reader->rules_line);
    }
    if (!words_integer(&reader->words, "rules", EDITION_FIRST, 1000000, &edition, &reader->error) ||
        !words_finish(&reader->words, &reader->error)) {
        return false;
    }
    reader->rules_line = reader->line;
    replay_summary *summary = &reader->replay->summary;
    if (summary->recorded && edition == summary->edition) {
        return true; // a later release's recording can still be shown
    }
    if (!edition_check(edition, &reader->error)) {
        return false;
    }
    summary->edition = summary->recorded ? summary->edition : edition;
    replay_use_edition(reader->replay, edition);
    return true;
}

bool read_mode(replay_reader *reader) {
    if (reader->mode_line) {
        return error_set(&reader->error, "the mode was already given on line %d",
                         reader->mode_line);
    }
    const char *names[MODE_COUNT];
    for (sim_mode i = 0; i < MODE_COUNT; i++) {
        names[i] = sim_mode_name(i);
    }
    int mode =
        words_choose(words_take(&reader->words, ""), "mode", names, MODE_COUNT, &reader->error);
    if (mode < 0) {
        return false;
    }
    reader->mode_line = reader->line;
    reader->replay->summary.mode = (sim_mode)mode;
    reader->replay->tuning_hash += replay_setting_hash(names[mode], 0);
    return words_finish(&reader->words, &reader->error);
}

enum { LONGEST_KEY = 64 };

// "KEY VALUE" or "KEY=VALUE". A key that is known gets its own spelling.
static bool read_assignment(replay_reader *reader, char key[LONGEST_KEY], double *value) {
    const char *word = words_take(&reader->words, "=");
    if (word[0] == '\0') {
        return error_set(&reader->error, "a tuning key and a value are needed, as in 'gravity 20'");
    }
    int index = tuning_find(word, NULL);
    text_format(key, LONGEST_KEY, "%s", index < 0 ? word : tuning_table[index].key);
    words_skip_sign(&reader->words, "=");
    return words_number(&reader->words, key, -DBL_MAX, DBL_MAX, value, &reader->error);
}

static bool try_setting(replay_reader *reader, sim_tuning *tuning, const char *key, double value) {
    if (tuning_set(tuning, key, value, &reader->error)) {
        return true;
    }
    if (!reader->replay->foreign_tuning) {
        reader->replay->foreign_tuning = true;
        error_at(&reader->refused_setting, reader->replay->path, reader->line, "%s",
                 reader->error.message);
    }
    return reader->replay->summary.recorded;
}

bool read_set(replay_reader *reader) {
    pogo_replay *replay = reader->replay;
    char key[LONGEST_KEY];
    double value = 0;
    if (!read_assignment(reader, key, &value)) {
        return false;
    }
    bool keep = words_skip_word(&reader->words, "keep");
    if (!words_finish(&reader->words, &reader->error) ||
        !try_setting(reader, &replay->tuning, key, value)) {
        return false;
    }
    int index = tuning_find(key, NULL);
    if (index >= 0) {
        replay->kept[index] = keep;
        replay->given[index] = true;
    }
    replay->set_count++;
    replay->tuning_hash += replay_setting_hash(key, value);
    return true;
}

static bool read_input_value(replay_reader *reader, int word, pogo_input *input) {
    line_words *words = &reader->words;
    pogo_error *error = &reader->error;
    double first = 0;
    double second = 0;
    if (!words_skip_sign(words, "=")) {
        return error_set(error, "%s needs a value, as in %s=%s", input_words[word],
                         input_words[word], word == WORD_MOVE ? "0,1" : "45");
    }
    double limit = word == WORD_MOVE ? 1 : word == WORD_YAW ? LARGEST_YAW : 90;
    if (!words_number(words, input_words[word], -limit, limit, &first, error)) {
        return false;
    }
    if (word == WORD_YAW) {
        input->yaw = pogo_input_make(0, 0, 0, first, 0).yaw;
    } else if (word == WORD_PITCH) {
        input->pitch = pogo_input_make(0, 0, 0, 0, first).pitch;
    } else if (!words_skip_sign(words, ",")) {
        return error_set(error, "move needs two numbers, right and forward, as in move=0,1");
    } else if (words_number(words, "move", -1, 1, &second, error)) {
        pogo_input stick = pogo_input_make(0, first, second, 0, 0);
        input->right = stick.right;
        input->forward = stick.forward;
    } else {
        return false;
    }
    return true;
}

bool read_held_input(replay_reader *reader, const char *stop) {
    line_words *words = &reader->words;
    pogo_input input = {.yaw = reader->held.yaw, .pitch = reader->held.pitch};
    for (int given = 0; !words_ended(words);) {
        const char *start = words->at;
        if (stop && text_same_word(words_take(words, "="), stop)) {
            words->at = start;
            break;
        }
        words->at = start;
        if (words_take(words, "=,")[0] == '\0' && !words_finish(words, &reader->error)) {
            return false;
        }
        int word =
            words_choose(words->word, "input", input_words, COUNT_OF(input_words), &reader->error);
        if (word < 0) {
            return false;
        }
        if (word < BUTTON_COUNT && !(sim_buttons(reader->replay->edition) & 1 << word)) {
            return error_set(&reader->error,
                             "'%s' is not in edition %d of the rules; begin with 'pogo-replay 2'",
                             input_words[word], reader->replay->edition);
        }
        if (word < BUTTON_COUNT) {
            input.buttons |= 1 << word;
        } else if (given & 1 << word) {
            return error_set(&reader->error, "%s is given twice", input_words[word]);
        } else if (!read_input_value(reader, word, &input)) {
            return false;
        }
        given |= 1 << word;
    }
    reader->held = input;
    return true;
}

bool read_input(replay_reader *reader) {
    int ticks = 0;
    return words_integer(&reader->words, "the tick count", 1, REPLAY_MAX_TICKS, &ticks,
                         &reader->error) &&
           read_held_input(reader, NULL) &&
           replay_add_input(reader->replay, reader->held, ticks, &reader->error);
}

bool reader_add_note(replay_reader *reader, replay_note note) {
    note.line = reader->line;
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
    if (note.timed && note_changes_play(&note) && !reader->timed_change_line) {
        reader->timed_change_line = reader->line;
    }
    if (note.timed &&
        !words_integer(words, "the tick", 0, REPLAY_MAX_TICKS, &note.tick, &reader->error)) {
        return false;
    }
    if (!words_finish(words, &reader->error)) {
        return false;
    }
    for (int i = replay->note_count - 1, line = reader->line - 1;
         i >= 0 && replay->notes[i].kind == NOTE_COMMENT && replay->notes[i].line == line &&
         replay->notes[i].tick != NOTE_IN_HEAD;
         i--, line--) {
        replay->notes[i].tick = note.tick;
    }
    words->text[length] = '\0';
    note.text = words->text;
    note.comment = words->comment;
    return reader_add_note(reader, note);
}

bool read_expect(replay_reader *reader) {
    replay_note note = {0};
    char name[REPLAY_MAX_NAME];
    return expect_read(&reader->words, &note, name, &reader->error) && finish_note(reader, note);
}

bool read_retune(replay_reader *reader) {
    char key[LONGEST_KEY];
    replay_note note = {.kind = NOTE_RETUNE, .key = key};
    sim_tuning trial = tuning_defaults();
    if (!read_assignment(reader, key, &note.value) || !tuning_may_change(key, &reader->error)) {
        return false;
    }
    note.foreign = !tuning_set(&trial, key, note.value, NULL);
    return try_setting(reader, &trial, key, note.value) && finish_note(reader, note);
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
    bool seen = reader->depth > 0 && reader->blocks[reader->depth - 1].seen;
    return note.comment[0] == '\0' || seen || reader_add_note(reader, note);
}
