// The levels that come with the game. One that changes leaves its released version behind, in
// assets/levels/released/N, where N is the last release that had it.
#ifndef LEVEL_SHIPPED_H
#define LEVEL_SHIPPED_H

#include "core/os.h"
#include "level/level.h"

// Releases are counted from 1, as the folders in tests/released are.
enum { LAST_RELEASE = 1 };

typedef struct {
    os_path path;
    bool superseded;
} shipped_file;

// Whether text could be a shipped name: it has no folder and no extension.
bool level_name_is_bare(const char *name);

// The file kept from one release, or today's for a later number. False when there is none.
bool shipped_version(const char *name, int release, shipped_file *file);

// The file that a name means under an edition. False when no level has that name.
bool shipped_find(const char *name, int edition, shipped_file *file);

// Says that there is no such level, and offers the nearest name.
void shipped_refuse(const char *name, pogo_error *error);

// The version of a shipped level that has this hash under any edition, read under `edition`, for
// the caller to free. NULL when no release had one.
pogo_level *level_load_version(const char *name, uint64_t hash, int edition);

#endif
