#include "store/ini_file.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

enum { MAX_FILE_BYTES = 1 << 20 };

typedef struct {
    const char *path;
    const char *rest; // the text that is still to be read
    int line;
    int version;
    ini_entry_handler *handler;
    void *context;
    file_condition condition;
    pogo_error error;
} ini_reading;

static void flaw(ini_reading *reading, int line, const char *why) {
    if (reading->condition == FILE_SOUND ||
        (reading->condition == FILE_FLAWED && line < reading->error.line)) {
        reading->condition = FILE_FLAWED;
        error_at(&reading->error, reading->path, line, "%s", why);
    }
}

// inih would take an indented line as more of the one above, and the tail of a long line as a new
// one, so it is given each line without its indent and its comment.
static char *next_line(char *line, int size, void *stream) {
    ini_reading *reading = stream;
    if (reading->rest[0] == '\0') {
        return NULL;
    }
    reading->line++;
    const char *start = reading->rest + strspn(reading->rest, " \t");
    const char *end = start + strcspn(start, "\r\n");
    reading->rest = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
    if (!text_format(line, (size_t)size, "%.*s", (int)strcspn(start, ";#\r\n"), start)) {
        flaw(reading, reading->line, "the line is too long");
        line[0] = '\0';
    }
    return line;
}

typedef struct {
    char text[256];
} ini_word;

static ini_word without_quotes(const char *text) {
    size_t length = strlen(text);
    bool quoted = length >= 2 && strchr("\"'", text[0]) && text[length - 1] == text[0];
    ini_word word;
    text_format(word.text, sizeof word.text, "%.*s", (int)length - 2 * quoted, text + quoted);
    return word;
}

static ini_word as_name(const char *text) {
    ini_word word = without_quotes(text + strspn(text, " \t"));
    for (size_t end = strlen(word.text); end > 0 && strchr(" \t", word.text[end - 1]);) {
        word.text[--end] = '\0';
    }
    for (char *c = word.text; *c; c++) {
        *c = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
    }
    return word;
}

static void take_version(ini_reading *reading, const char *value) {
    double version = 0;
    if (!text_to_number(value, &version) || version < 1) {
        flaw(reading, reading->line, "the version should be a number such as 1");
    } else if (version > reading->version) {
        reading->condition = FILE_NEWER;
        error_at(&reading->error, reading->path, reading->line,
                 "it is from a newer release (version %s; this one reads up to %d)", value,
                 reading->version);
    }
}

static int take_entry(void *user, const char *section, const char *key, const char *value) {
    ini_reading *reading = user;
    ini_word group = as_name(section);
    ini_word name = as_name(key);
    ini_word plain = without_quotes(value);
    pogo_error why;
    if (strcmp(name.text, "version") == 0) {
        take_version(reading, plain.text);
    } else if (!reading->handler(reading->context, group.text, name.text, plain.text, &why)) {
        flaw(reading, reading->line, why.message);
    }
    return 1;
}

file_condition ini_file_read(const char *path, int version, ini_entry_handler *handler,
                             void *context, pogo_error *error) {
    size_t size = 0;
    char *text = os_read_file(path, MAX_FILE_BYTES, &size, error);
    if (!text) {
        return FILE_DAMAGED;
    }
    ini_reading reading = {
        .path = path, .rest = text, .version = version, .handler = handler, .context = context};
    if (strlen(text) != size) {
        reading.condition = FILE_DAMAGED;
        error_at(&reading.error, path, 0, "it is damaged, or saved as UTF-16 and not as UTF-8");
    } else {
        for (char *c = text; (c = strstr(c, "\xc2\xa0"));) { // no-break spaces, from a web page
            c[0] = c[1] = ' ';
        }
        int bad_line = ini_parse_stream(next_line, &reading, take_entry, &reading);
        if (bad_line != 0) {
            flaw(&reading, bad_line, "expected 'key = value' or '[section]'");
        }
    }
    free(text);
    if (error && reading.condition != FILE_SOUND) {
        *error = reading.error;
    }
    return reading.condition;
}
