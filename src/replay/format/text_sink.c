#include "replay/format/text_sink.h"

#include <string.h>

#include "core/os.h"

void sink_flush(text_sink *sink) {
    if (sink->to_file) {
        os_last_write(sink->file, sink->pending, sink->pending_size);
    } else {
        text_add(&sink->memory, "%.*s", (int)sink->pending_size, sink->pending);
    }
    sink->pending_size = 0;
}

char *sink_finish(text_sink *sink) {
    sink_flush(sink);
    return text_finish(&sink->memory);
}

void sink_char(text_sink *sink, char c) {
    if (sink->pending_size == sizeof sink->pending) {
        sink_flush(sink);
    }
    sink->pending[sink->pending_size++] = c;
    sink->size++;
}

void sink_text(text_sink *sink, const char *text) {
    for (; *text; text++) {
        sink_char(sink, *text);
    }
}

void sink_format(text_sink *sink, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    int length = os_format_plain(text, sizeof text, format, arguments);
    va_end(arguments);
    sink->memory.failed |= length >= (int)sizeof text;
    sink_text(sink, text);
}

void sink_decimal(text_sink *sink, int64_t value, int scale) {
    if (value < 0) {
        sink_char(sink, '-');
        value = -value;
    }
    int64_t place = scale;
    while (place * 10 <= value) {
        place *= 10;
    }
    for (; place >= scale || value > 0; place /= 10) {
        if (place * 10 == scale) {
            sink_char(sink, '.');
        }
        sink_char(sink, (char)('0' + value / place));
        value %= place;
        if (place == 1) {
            break;
        }
    }
}

static bool is_plain(unsigned char c) {
    return c > ' ' && c < 0x7f && !strchr("#\"\\=,", c);
}

void sink_word(text_sink *sink, const char *word) {
    const unsigned char *c = (const unsigned char *)word;
    while (is_plain(*c)) {
        c++;
    }
    if (*c == '\0' && word[0] != '\0') {
        sink_text(sink, word);
    } else {
        sink_quoted(sink, word);
    }
}

void sink_quoted(text_sink *sink, const char *word) {
    sink_char(sink, '"');
    for (const unsigned char *c = (const unsigned char *)word; *c; c++) {
        if (*c < ' ' || *c == 0x7f) {
            sink_text(sink, "\\x");
            sink_char(sink, "0123456789abcdef"[*c >> 4]);
            sink_char(sink, "0123456789abcdef"[*c & 15]);
            continue;
        }
        if (*c == '"' || *c == '\\') {
            sink_char(sink, '\\');
        }
        sink_char(sink, (char)*c);
    }
    sink_char(sink, '"');
}
