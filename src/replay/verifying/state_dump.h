// Every field of every tick as text, so that one build can be compared with another. After a line
// `tick N` comes a line such as `rider position.z=0.5 velocity.z=-2` for each thing that has
// changed. Fields go by name, and start at zero. The last line is `end`.
#ifndef REPLAY_VERIFYING_STATE_DUMP_H
#define REPLAY_VERIFYING_STATE_DUMP_H

#include "replay/format/contents.h"

typedef struct state_dump state_dump;

// Its file in a folder. The name comes from the inputs, so another checkout gives the same.
os_path dump_path(const char *folder, const pogo_replay *replay);

// Each returns NULL on failure.
state_dump *dump_create(const char *path, pogo_error *error);
state_dump *dump_open(const char *path, pogo_error *error);

// Call one of these at every tick from 0. Comparing adds the fields that differ, with the dump's
// value as `a`.
void dump_write(state_dump *dump, const pogo_sim *sim);
bool dump_compare(state_dump *dump, const pogo_sim *sim, difference_list *list, pogo_error *error);

// Frees it. False when it could not all be written. Accepts NULL.
bool dump_close(state_dump *dump, pogo_error *error);

#endif
