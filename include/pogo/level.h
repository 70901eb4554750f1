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

// Loads a shipped level by name, or a .map file by path, under edition 1 of the rules. A name means
// the level as it was released with that edition. Returns NULL on failure.
pogo_level *pogo_level_load(const char *name_or_path, pogo_error *error);

// Reads .map text from memory. `name` stands for the file in messages. Returns NULL on failure.
pogo_level *pogo_level_parse(const char *text, size_t size, const char *name, pogo_error *error);

// The same two under any edition of the rules, from 1 to pogo_latest_rules().
pogo_level *pogo_level_load_under(const char *name_or_path, int rules, pogo_error *error);
pogo_level *pogo_level_parse_under(const char *text, size_t size, const char *name, int rules,
                                   pogo_error *error);
int pogo_latest_rules(void);

// Accepts NULL.
void pogo_level_free(pogo_level *level);

#ifdef __cplusplus
}
#endif

#endif
