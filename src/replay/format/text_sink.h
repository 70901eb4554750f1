// Where the text of a replay goes: into memory, or from a signal handler straight into a file. All
// but sink_format and sink_finish are safe in a handler. A zeroed sink writes to memory.
#ifndef REPLAY_FORMAT_TEXT_SINK_H
#define REPLAY_FORMAT_TEXT_SINK_H

#include <stdint.h>

#include "core/text_builder.h"

typedef struct {
    bool to_file;
    int file; // from os_last_open
    text_builder memory;
    size_t size; // of all that was written
    char pending[1024];
    size_t pending_size;
} text_sink;

void sink_char(text_sink *sink, char c);
void sink_text(text_sink *sink, const char *text);

// Up to 255 bytes at a time.
void sink_format(text_sink *sink, const char *format, ...) PRINTF_LIKE(2);

// `value` / `scale` with no needless zeros. The scale is a power of ten.
void sink_decimal(text_sink *sink, int64_t value, int scale);

// A name or path as one word of a replay: in quotes, if it needs them.
void sink_word(text_sink *sink, const char *word);
void sink_quoted(text_sink *sink, const char *word);

void sink_flush(text_sink *sink);

// Hands the text in memory to the caller to free. NULL when memory ran out.
char *sink_finish(text_sink *sink);

#endif
