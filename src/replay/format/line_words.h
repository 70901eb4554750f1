// One line of a replay, read word by word. Errors say what is wrong but not where: the caller adds
// the file and the line.
#ifndef REPLAY_FORMAT_LINE_WORDS_H
#define REPLAY_FORMAT_LINE_WORDS_H

#include "replay/replay.h"

typedef struct {
    char text[REPLAY_MAX_LINE + 1];    // without its comment and outer spaces
    char comment[REPLAY_MAX_LINE + 1]; // from the '#' on, or ""
    char word[REPLAY_MAX_LINE + 1];    // the last one taken
    bool quoted;                       // it stood in quotes
    const char *at;                    // what is left
} line_words;

// Where a file's first line begins, after any byte-order mark.
const char *line_first(const char *text, size_t size);

// The length of the line at `*next`, which moves past it and past its ending, of any kind.
size_t line_take(const char **next, const char *end);

bool words_start(line_words *words, const char *line, size_t length, pogo_error *error);

bool words_ended(line_words *words);

// Takes the next word, which ends at a space or at one of `stops`. It is "" when there is none.
const char *words_take(line_words *words, const char *stops);

// Takes the rest of the line as one word, or the next word if that is in quotes.
const char *words_take_rest(line_words *words);

// Each takes what it is given, if that is next. A word matches in any letter case.
bool words_skip_sign(line_words *words, const char *sign);
bool words_skip_word(line_words *words, const char *word);

// `what` names the value in an error.
bool words_number(line_words *words, const char *what, double lowest, double highest, double *value,
                  pogo_error *error);
bool words_integer(line_words *words, const char *what, int lowest, int highest, int *value,
                   pogo_error *error);
bool words_hash(line_words *words, const char *what, uint64_t *hash, pogo_error *error);

// Fails if anything is left.
bool words_finish(line_words *words, pogo_error *error);

// Always false. The error offers the choice that is near to `word`, or else lists them all.
bool words_refuse(const char *word, const char *what, const char *const *choices, int count,
                  pogo_error *error);

// The index of `word` among `choices` in any letter case, or -1 with the error of words_refuse.
int words_choose(const char *word, const char *what, const char *const *choices, int count,
                 pogo_error *error);

// The same among the outcomes of a bounce.
int words_choose_outcome(const char *word, pogo_error *error);

#endif
