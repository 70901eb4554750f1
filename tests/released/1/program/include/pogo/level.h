// A level, read from a Quake .map file. It never changes once loaded, so any number of simulations
// can share one. It must outlive them.
#ifndef POGO_LEVEL_H
#define POGO_LEVEL_H

#include <stddef.h>

#include <pogo/types.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pogo_level pogo_level;

// Loads a shipped level by name, or a .map file by path. Returns NULL on failure.
pogo_level *pogo_level_load(const char *name_or_path, pogo_error *error);

// Reads .map text from memory. `name` stands for the file in messages. Returns NULL on failure.
pogo_level *pogo_level_parse(const char *text, size_t size, const char *name, pogo_error *error);

// Accepts NULL.
void pogo_level_free(pogo_level *level);

#ifdef __cplusplus
}
#endif

#endif
