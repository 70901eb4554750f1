// Reads an INI file as people edit it, with line numbers for messages. inih does the parsing.
#ifndef STORE_INI_FILE_H
#define STORE_INI_FILE_H

#include "store/files.h"

// Refuses an entry by returning false with the reason. The section and the key are in lower case,
// and the value has lost its quotes and its comment.
typedef bool ini_entry_handler(void *context, const char *section, const char *key,
                               const char *value, pogo_error *error);

// Calls `handler` with every entry but "version", which must be at most `version`. Reading goes on
// past a bad line, which makes the file FILE_FLAWED; `error` has the first.
file_condition ini_file_read(const char *path, int version, ini_entry_handler *handler,
                             void *context, pogo_error *error);

#endif
