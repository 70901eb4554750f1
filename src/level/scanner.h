// Splits .map text into marks, words, numbers and quoted strings, and keeps the line number. It
// works in place: a word or string that it returns is a part of the text, ended with a zero byte.
#ifndef LEVEL_SCANNER_H
#define LEVEL_SCANNER_H

#include <stddef.h>

#include "core/error.h"

enum { MAP_MAX_LINE = 65536 }; // bytes

typedef struct {
    char *at;
    int line;
    const char *file;
    pogo_error *error;
} scanner;

// `text` needs room for size + 1 bytes. Refuses what is not text, and lines that are too long.
bool scanner_open(scanner *in, char *text, size_t size, const char *file, pogo_error *error);

// Skips spaces and comments, and returns the next character: '\0' at the end.
char scanner_peek(scanner *in);

// The same where a texture's name may come, which can begin with '#' and is then no comment.
char scanner_peek_name(scanner *in);

// Takes the next character if it is `mark`.
bool scanner_accept(scanner *in, char mark);

// The same, but anything else is an error. `purpose` follows the mark in the message.
bool scanner_expect(scanner *in, char mark, const char *purpose);

// Takes `word`, in any letter case, if the text goes on with it.
bool scanner_accept_word(scanner *in, const char *word);

// In each of these, `what` names the thing in a message. Spaces just inside quotes are dropped.
bool scanner_number(scanner *in, const char *what, double *value);
bool scanner_quoted(scanner *in, const char *what, const char **text);
bool scanner_name(scanner *in, const char *what, const char **text); // quoted, or up to a space

// Quoted text that may run over several lines. A break and the spaces around it become one space.
bool scanner_value(scanner *in, const char *what, const char **text);

// Fails with "expected WHAT" and what is there instead.
bool scanner_unexpected(scanner *in, const char *what);

#endif
