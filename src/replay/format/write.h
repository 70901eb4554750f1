// Writing a replay as text.
#ifndef REPLAY_FORMAT_WRITE_H
#define REPLAY_FORMAT_WRITE_H

#include "replay/format/contents.h"

// How a file at `path` should name a level: by its shipped name, or by a path from its own folder.
os_path level_reference(const pogo_level *level, const char *path);

typedef enum {
    AS_RECORDING,
    AS_FULL_SCRIPT,  // with every tuning value, but nothing else that a recording adds
    AS_SHORT_SCRIPT, // with only the values that are not the defaults
} replay_form;

// The lines before the inputs.
void write_head(const pogo_replay *replay, const char *level, replay_form form, text_sink *sink);

// The inputs and the notes among them. It allocates nothing, so a signal handler can call it.
void write_inputs(const pogo_replay *replay, text_sink *sink);

// The whole file, for the caller to free. Returns NULL on failure.
char *replay_to_text(const pogo_replay *replay, const char *level, replay_form form, size_t *size,
                     pogo_error *error);

#endif
