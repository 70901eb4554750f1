// progress.json: to and from a player_progress.
#ifndef STORE_PROGRESS_FILE_H
#define STORE_PROGRESS_FILE_H

#include "store/files.h"
#include "store/progress.h"

enum { PROGRESS_VERSION = 2 };

// Fills an empty `progress`. A file with some bad records is FILE_FLAWED, and gives the others.
// `version` is left alone unless the file has one. The records of version 1 need record_migrate.
file_condition progress_file_read(const char *path, player_progress *progress, int *version,
                                  pogo_error *error);

// The caller frees it. NULL when memory runs out.
char *progress_file_text(const player_progress *progress);

#endif
