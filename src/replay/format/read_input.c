// Input lines, and the times that they and others are given in.
#include <stdlib.h>

#include "core/array.h"
#include "core/text.h"
#include "replay/format/reader.h"

enum { WORD_MOVE = BUTTON_COUNT, WORD_YAW, WORD_PITCH, WORD_WITHIN };

#define LARGEST_YAW 1e6

double reader_tick_rate(const replay_reader *reader) {
    return reader->tick_rate > 0 ? reader->tick_rate : reader->replay->tuning.tick_rate;
}

// "1.5s" or "1.5 s". It takes nothing if something else is next.
static bool take_seconds(line_words *words, double *seconds) {
    const char *start = words->at;
    size_t length = strlen(words_take(words, ",:"));
    bool joined = length > 0 && (words->word[length - 1] == 's' || words->word[length - 1] == 'S');
    words->word[length - joined] = '\0';
    if (text_to_number(words->word, seconds) && (joined || words_skip_word(words, "s"))) {
        return true;
    }
    words->at = start;
    return false;
}

// What is no whole number, such as "1.5" or "500ms", was probably meant as a time.
static bool read_whole_ticks(replay_reader *reader, const char *what, int lowest, int *ticks) {
    if (words_integer(&reader->words, what, lowest, REPLAY_MAX_TICKS, ticks, &reader->error)) {
        return true;
    }
    const char *word = reader->words.word;
    if (reader->at.version > 1 && word[strspn(word, "+-0123456789")]) {
        pogo_error cause = reader->error;
        error_set(&reader->error, "%s; seconds are written as in 1.5s", cause.message);
    }
    return false;
}

bool read_ticks(replay_reader *reader, const char *what, int lowest, int *ticks) {
    double seconds = 0;
    if (!take_seconds(&reader->words, &seconds)) {
        return read_whole_ticks(reader, what, lowest, ticks);
    }
    if (!reader_allows(reader, "a time in seconds")) {
        return false;
    }
    double rate = reader_tick_rate(reader);
    double rounded = floor(seconds * rate + 0.5);
    if (seconds < 0 || rounded < lowest || rounded > REPLAY_MAX_TICKS) {
        return error_set(&reader->error,
                         "%g s comes to %.10g ticks at %g a second, outside the range of %d to %d",
                         seconds, rounded, rate, lowest, REPLAY_MAX_TICKS);
    }
    if (reader->replay->seconds_rate == 0) {
        reader->replay->seconds_rate = rate;
    }
    *ticks = (int)rounded;
    return true;
}

bool read_moment(replay_reader *reader, const char *what, int *tick) {
    if (reader->at.first_tick > 0) {
        return error_set(&reader->error,
                         "this counts from the start of the run, so it cannot stand in a file that "
                         "is included after other inputs");
    }
    return read_ticks(reader, what, 0, tick);
}

// After "yaw+=" and the like, whose sign is `direction`.
static bool read_turn(replay_reader *reader, int word, int direction, pogo_input *input) {
    double limit = word == WORD_YAW ? LARGEST_YAW : 180;
    double degrees = 0;
    if (!reader_allows(reader, "a relative turn") ||
        !words_number(&reader->words, input_words[word], -limit, limit, &degrees, &reader->error)) {
        return false;
    }
    int turn = direction * (int)round(degrees * 100);
    if (word == WORD_PITCH) {
        input->pitch += turn;
        return abs(input->pitch) <= YAW_FULL_TURN / 4 ||
               error_set(&reader->error, "pitch comes to %g, outside its range of -90 to 90",
                         input->pitch / 100.0);
    }
    bool from_spawn = input->yaw <= YAW_OF_SPAWN;
    int yaw = from_spawn ? YAW_OF_SPAWN - input->yaw : input->yaw;
    yaw = (yaw + turn % YAW_FULL_TURN + YAW_FULL_TURN) % YAW_FULL_TURN;
    input->yaw = from_spawn ? YAW_OF_SPAWN - yaw : yaw;
    return true;
}

// "yaw=+10" looks like a turn, and format 1 has always taken it for an angle.
static bool check_plus_sign(replay_reader *reader, const char *angle) {
    const char *number = reader->words.word + 1;
    pogo_replay *replay = reader->replay;
    if (reader->words.word[0] != '+') {
        return true;
    }
    if (reader->at.version > 1) {
        return error_set(&reader->error,
                         "write '%s+=%.32s' to turn by that much, or '%s=%.32s' to face that way",
                         angle, number, angle, number);
    }
    if (!replay_warning(replay)) {
        error_at(&replay->warning, replay_file(replay, reader->at.file), reader->at.line,
                 "warning: '%s=+%.32s' faces that way and does not turn by that much; "
                 "'pogo-replay 2' has '%s+=%.32s' for a turn",
                 angle, number, angle, number);
    }
    return true;
}

static bool read_input_value(replay_reader *reader, int word, pogo_input *input) {
    line_words *words = &reader->words;
    pogo_error *error = &reader->error;
    double first = 0;
    double second = 0;
    int direction = words_skip_sign(words, "+=") ? 1 : words_skip_sign(words, "-=") ? -1 : 0;
    if (direction && word != WORD_MOVE) {
        return read_turn(reader, word, direction, input);
    }
    if (direction || !words_skip_sign(words, "=")) {
        return error_set(error, "%s needs a value, as in %s=%s", input_words[word],
                         input_words[word], word == WORD_MOVE ? "0,1" : "45");
    }
    double limit = word == WORD_MOVE ? 1 : word == WORD_YAW ? LARGEST_YAW : 90;
    if (!words_number(words, input_words[word], -limit, limit, &first, error) ||
        (word != WORD_MOVE && !check_plus_sign(reader, input_words[word]))) {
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

bool read_held_input(replay_reader *reader, int *patience) {
    line_words *words = &reader->words;
    pogo_input input = {.yaw = reader->held.yaw, .pitch = reader->held.pitch};
    for (int given = 0; !words_ended(words);) {
        if (words_take(words, "=,+-")[0] == '\0' && !words_finish(words, &reader->error)) {
            return false;
        }
        int word = patience && text_same_word(words->word, "within")
                       ? WORD_WITHIN
                       : words_choose(words->word, "input", input_words, COUNT_OF(input_words),
                                      &reader->error);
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
            return error_set(&reader->error, "%s is given twice", words->word);
        } else if (patience && word == WORD_WITHIN) {
            words_skip_sign(words, "=");
            if (!read_ticks(reader, "within", 1, patience)) {
                return false;
            }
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
    return read_ticks(reader, "the tick count", 1, &ticks) && read_held_input(reader, NULL) &&
           replay_add_input(reader->replay, reader->held, ticks, &reader->error);
}
