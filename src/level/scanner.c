#include "level/scanner.h"

#include <string.h>

#include "core/text.h"

#define SPACES " \t\v\f\n"
#define WORD_ENDS SPACES "(){}[]\""

enum { LONGEST_NUMBER = 400, QUOTED_IN_MESSAGES = 40 };

// Makes every line end in '\n' alone, so that nothing else has to know of the other ways.
static bool clean_lines(scanner *in, size_t size) {
    const char *end = in->at + size;
    char *out = in->at;
    in->at[size] = '\0';
    const char *from = in->at;
    for (int line = 1;; line++) {
        size_t length = strcspn(from, "\r\n");
        if (length > MAP_MAX_LINE) {
            return error_at(in->error, in->file, line,
                            "the line is longer than the limit of %d bytes", MAP_MAX_LINE);
        }
        memmove(out, from, length);
        out += length;
        from += length;
        if (*from == '\0') {
            *out = '\0';
            return from == end ||
                   error_at(in->error, in->file, line,
                            "a zero byte: this is not a text file, or it was saved as UTF-16 "
                            "and not UTF-8");
        }
        from += from[0] == '\r' && from[1] == '\n' ? 2 : 1;
        *out++ = '\n';
    }
}

bool scanner_open(scanner *in, char *text, size_t size, const char *file, pogo_error *error) {
    size_t byte_order_mark = size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    *in = (scanner){.line = 1, .file = file, .error = error};
    in->at = text + byte_order_mark;
    return clean_lines(in, size - byte_order_mark);
}

static bool starts_comment(const char *c, bool among_names) {
    return c[0] == ';' || (c[0] == '/' && c[1] == '/') || (c[0] == '#' && !among_names);
}

static bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\f');
}

static char peek(scanner *in, bool among_names) {
    for (char *at = in->at;;) {
        if (is_space(*at)) {
            in->line += at[0] == '\n' && at[1] != '\0';
            at++;
        } else if (starts_comment(at, among_names)) {
            at += strcspn(at, "\n");
        } else {
            in->at = at;
            return *at;
        }
    }
}

char scanner_peek(scanner *in) {
    return peek(in, false);
}

char scanner_peek_name(scanner *in) {
    return peek(in, true);
}

bool scanner_unexpected(scanner *in, const char *what) {
    if (scanner_peek(in) == '\0') {
        return error_at(in->error, in->file, in->line, "expected %s, but the file ends here", what);
    }
    size_t length = strcspn(in->at, SPACES);
    length = length < QUOTED_IN_MESSAGES ? length : QUOTED_IN_MESSAGES;
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)in->at[i] > 127) {
            return error_at(in->error, in->file, in->line,
                            "expected %s, not a character outside ASCII such as a curly quote, "
                            "a long dash or a no-break space",
                            what);
        }
    }
    return error_at(in->error, in->file, in->line, "expected %s, not '%.*s'", what, (int)length,
                    in->at);
}

bool scanner_accept(scanner *in, char mark) {
    bool found = scanner_peek(in) == mark;
    in->at += found;
    return found;
}

bool scanner_expect(scanner *in, char mark, const char *purpose) {
    if (scanner_accept(in, mark)) {
        return true;
    }
    char what[128];
    text_format(what, sizeof what, "'%c' %s", mark, purpose);
    return scanner_unexpected(in, what);
}

// Copies the next word without taking it. Returns its length, or 0 when it does not fit.
static size_t copy_word(scanner *in, char *word, size_t size) {
    scanner_peek(in);
    size_t length = strcspn(in->at, WORD_ENDS ";/#");
    length = length < size ? length : 0;
    memcpy(word, in->at, length);
    word[length] = '\0';
    return length;
}

bool scanner_accept_word(scanner *in, const char *word) {
    char next[32];
    size_t length = copy_word(in, next, sizeof next);
    bool found = text_same_word(next, word);
    in->at += found ? length : 0;
    return found;
}

bool scanner_number(scanner *in, const char *what, double *value) {
    scanner_peek(in);
    size_t length = text_read_plain_number(in->at, value);
    if (length == 0 || !is_space(in->at[length])) {
        char word[LONGEST_NUMBER];
        length = copy_word(in, word, sizeof word);
        if (!text_to_number(word, value)) {
            return scanner_unexpected(in, what);
        }
    }
    in->at += length;
    return true;
}

static bool quote_follows_on_line(const char *c) {
    return c[strcspn(c, "\"\n")] == '"';
}

// Editors write a quote inside a value as \", but a value may also end in a backslash. It has
// ended if it can: if no quote is left on the line, and what comes next may follow a value.
static bool is_escaped_quote(const char *c, bool many_lines) {
    if (c[0] != '\\' || c[1] != '"') {
        return false;
    }
    const char *next = c + 2 + strspn(c + 2, SPACES);
    return quote_follows_on_line(c + 2) ||
           (many_lines && !strchr("\"{}", *next) && !starts_comment(next, false));
}

static char *without_last_spaces(const char *start, char *end) {
    while (end > start && (end[-1] == ' ' || end[-1] == '\t')) {
        end--;
    }
    return end;
}

static bool is_lone_brace(const char *c) {
    return (c[0] == '{' || c[0] == '}') && c[1 + strspn(c + 1, " \t")] == '\n';
}

static bool not_closed(scanner *in, int line) {
    return error_at(in->error, in->file, line, "a quote is not closed");
}

// A quote that was left open would run on to the next key's. That shows as a lone brace on the
// way, or as a further quote on the line where it seems to close.
static bool read_quoted(scanner *in, const char *what, bool many_lines, const char **text) {
    if (!scanner_accept(in, '"')) {
        return scanner_unexpected(in, what);
    }
    int first_line = in->line;
    in->at += strspn(in->at, " \t");
    char *out = in->at;
    *text = out;
    while (*in->at != '"') {
        if (*in->at != '\n' && *in->at != '\0') {
            in->at += is_escaped_quote(in->at, many_lines);
            *out++ = *in->at++;
            continue;
        }
        for (; is_space(*in->at); in->at++) {
            in->line += *in->at == '\n';
        }
        if (!many_lines || *in->at == '\0' || is_lone_brace(in->at)) {
            return not_closed(in, first_line);
        }
        out = without_last_spaces(*text, out);
        if (out > *text) {
            *out++ = ' ';
        }
    }
    in->at++;
    if (in->line != first_line && quote_follows_on_line(in->at)) {
        return not_closed(in, first_line);
    }
    *without_last_spaces(*text, out) = '\0';
    return out - *text <= MAP_MAX_LINE ||
           error_at(in->error, in->file, first_line,
                    "the value is longer than the limit of %d bytes", MAP_MAX_LINE);
}

bool scanner_quoted(scanner *in, const char *what, const char **text) {
    return read_quoted(in, what, false, text);
}

bool scanner_value(scanner *in, const char *what, const char **text) {
    return read_quoted(in, what, true, text);
}

bool scanner_name(scanner *in, const char *what, const char **text) {
    if (scanner_peek_name(in) == '"') {
        return scanner_quoted(in, what, text);
    }
    size_t length = strcspn(in->at, SPACES);
    if (length == 0) {
        return scanner_unexpected(in, what);
    }
    *text = in->at;
    in->at += length;
    if (*in->at != '\0') {
        in->line += *in->at == '\n';
        *in->at++ = '\0';
    }
    return true;
}
