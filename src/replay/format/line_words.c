#include "replay/format/line_words.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"

static const char hex_digits[] = "0123456789abcdefABCDEF";

// Text pasted from a page often has no-break spaces.
static int space_length(const char *text) {
    if (text[0] == '\xc2' && text[1] == '\xa0') {
        return 2;
    }
    return text[0] == ' ' || text[0] == '\t' || text[0] == '\f' || text[0] == '\v';
}

static void trim_end(char *text) {
    size_t length = strlen(text);
    while (length > 0) {
        if (length > 1 && space_length(text + length - 2) == 2) {
            length -= 2;
        } else if (space_length(text + length - 1) == 1) {
            length--;
        } else {
            break;
        }
    }
    text[length] = '\0';
}

// In a `level` or `include` line a '#' inside a word is part of the file's name.
static char *find_comment(char *text, bool names_file, bool *open_quote) {
    for (char *c = text; *c; c++) {
        if (*open_quote && *c == '\\' && c[1]) {
            c++;
        } else if (*c == '"') {
            *open_quote = !*open_quote;
        } else if (*c == '#' && !*open_quote &&
                   (!names_file || c == text || c[-1] == '"' || c[-1] == '\xa0' ||
                    space_length(c - 1))) {
            return c;
        }
    }
    return NULL;
}

const char *line_first(const char *text, size_t size) {
    return size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
}

size_t line_take(const char **next, const char *end) {
    const char *start = *next;
    const char *stop = start;
    while (stop < end && *stop != '\n' && *stop != '\r') {
        stop++;
    }
    *next = stop + (stop < end) + (end - stop > 1 && stop[0] == '\r' && stop[1] == '\n');
    return (size_t)(stop - start);
}

bool words_start(line_words *words, const char *line, size_t length, pogo_error *error) {
    if (length > REPLAY_MAX_LINE) {
        return error_set(error, "the line is longer than the limit of %d bytes", REPLAY_MAX_LINE);
    }
    if (memchr(line, '\0', length)) {
        return error_set(error, "there is a zero byte; save the file as UTF-8 text, not UTF-16");
    }
    memcpy(words->text, line, length);
    words->text[length] = '\0';
    words->at = words->text;
    words_ended(words);
    memmove(words->text, words->at, strlen(words->at) + 1);
    words->at = words->text;

    bool open_quote = false;
    char *comment =
        strpbrk(words->text, "#\"")
            ? find_comment(words->text,
                           words_skip_word(words, "level") || words_skip_word(words, "include"),
                           &open_quote)
            : NULL;
    words->at = words->text;
    words->comment[0] = '\0';
    if (comment) {
        memcpy(words->comment, comment, strlen(comment) + 1);
        trim_end(words->comment);
        *comment = '\0';
    }
    trim_end(words->text);
    return !open_quote || error_set(error, "a quote is not closed");
}

bool words_ended(line_words *words) {
    while (space_length(words->at)) {
        words->at += space_length(words->at);
    }
    return *words->at == '\0';
}

static void take_quoted(line_words *words) {
    char *out = words->word;
    const char *c = words->at + 1;
    for (; *c && *c != '"'; c++) {
        if (c[0] == '\\' && c[1] == 'x' && strspn(c + 2, hex_digits) >= 2) {
            *out++ = (char)strtol((char[]){c[2], c[3], '\0'}, NULL, 16);
            c += 3;
        } else {
            c += c[0] == '\\' && (c[1] == '"' || c[1] == '\\');
            *out++ = *c;
        }
    }
    *out = '\0';
    words->at = c + (*c == '"');
}

// Quicker than strchr for a stop or two.
static bool is_among(char c, const char *stops) {
    while (*stops && *stops != c) {
        stops++;
    }
    return *stops != '\0';
}

const char *words_take(line_words *words, const char *stops) {
    words_ended(words);
    words->quoted = *words->at == '"';
    if (words->quoted) {
        take_quoted(words);
        return words->word;
    }
    char *out = words->word;
    const char *at = words->at;
    while (*at && !space_length(at) && !is_among(*at, stops)) {
        *out++ = *at++;
    }
    *out = '\0';
    words->at = at;
    return words->word;
}

const char *words_take_rest(line_words *words) {
    if (words_ended(words) || *words->at == '"') {
        return words_take(words, "");
    }
    size_t length = strlen(words->at);
    memcpy(words->word, words->at, length + 1);
    words->at += length;
    return words->word;
}

bool words_skip_sign(line_words *words, const char *sign) {
    words_ended(words);
    size_t length = strlen(sign);
    bool found = strncmp(words->at, sign, length) == 0;
    words->at += found ? length : 0;
    return found;
}

bool words_skip_word(line_words *words, const char *word) {
    const char *start = words->at;
    bool found = text_same_word(words_take(words, ""), word) && !words->quoted;
    words->at = found ? words->at : start;
    return found;
}

bool words_number(line_words *words, const char *what, double lowest, double highest, double *value,
                  pogo_error *error) {
    const char *word = words_take(words, ",:");
    if (word[0] == '\0') {
        return error_set(error, "%s needs a number", what);
    }
    if (!text_to_number(word, value)) {
        return error_set(error, "%s needs a finite number, not '%.64s'", what, word);
    }
    if (*value < lowest || *value > highest) {
        return error_set(error, "%s is %.64s, outside its range of %.10g to %.10g", what, word,
                         lowest, highest);
    }
    return true;
}

bool words_integer(line_words *words, const char *what, int lowest, int highest, int *value,
                   pogo_error *error) {
    double number = 0;
    if (!words_number(words, what, lowest, highest, &number, error)) {
        return false;
    }
    *value = (int)number;
    return *value == number ||
           error_set(error, "%s needs a whole number, not '%.64s'", what, words->word);
}

bool words_hash(line_words *words, const char *what, uint64_t *hash, pogo_error *error) {
    const char *word = words_take(words, "");
    if (strlen(word) != 16 || strspn(word, hex_digits) != 16) {
        return error_set(error, "%s needs 16 hexadecimal digits, not '%.64s'", what, word);
    }
    *hash = strtoull(word, NULL, 16);
    return true;
}

bool words_finish(line_words *words, pogo_error *error) {
    if (words_ended(words)) {
        return true;
    }
    bool decimal_comma = words->at[0] == ',' && words->at[1] >= '0' && words->at[1] <= '9';
    return error_set(error, "unexpected '%.64s'%s", words->at,
                     decimal_comma ? "; write decimals with a point, not a comma" : "");
}

bool words_refuse(const char *word, const char *what, const char *const *choices, int count,
                  pogo_error *error) {
    nearest_word nearest = {0};
    for (int i = 0; i < count; i++) {
        text_offer_word(&nearest, word, choices[i]);
    }
    if (nearest.is_near) {
        return error_set(error, "unknown %s '%.64s'%s", what, word, text_advice(&nearest).text);
    }
    char list[512] = "";
    for (int i = 0; i < count; i++) {
        size_t used = strlen(list);
        text_format(list + used, sizeof list - used, "%s%s",
                    i == 0          ? ""
                    : i + 1 < count ? ", "
                                    : " or ",
                    choices[i]);
    }
    return word[0] ? error_set(error, "unknown %s '%.64s'; it can be %s", what, word, list)
                   : error_set(error, "the %s is missing; it can be %s", what, list);
}

int words_choose(const char *word, const char *what, const char *const *choices, int count,
                 pogo_error *error) {
    for (int i = 0; i < count; i++) {
        if (text_same_word(word, choices[i])) {
            return i;
        }
    }
    if (error) {
        words_refuse(word, what, choices, count, error);
    }
    return -1;
}

int words_choose_outcome(const char *word, pogo_error *error) {
    const char *names[OUTCOME_COUNT];
    for (bounce_outcome i = 0; i < OUTCOME_COUNT; i++) {
        names[i] = outcome_name(i);
    }
    return words_choose(word, "outcome", names, OUTCOME_COUNT, error);
}
