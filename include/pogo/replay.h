// Playing a .pogo script or recording, and reading what its `expect` lines can. A replay never
// changes once loaded.
#ifndef POGO_REPLAY_H
#define POGO_REPLAY_H

#include <pogo/sim.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pogo_replay pogo_replay;

// A script that has `until` lines is played once here, in its own level, to find how long they
// last. Returns NULL on failure.
pogo_replay *pogo_replay_load(const char *path, pogo_error *error);

// Accepts NULL.
void pogo_replay_free(pogo_replay *replay);

// How many ticks its inputs last.
int pogo_replay_ticks(const pogo_replay *replay);

// Loads the level that it names, for the caller to free. Returns NULL on failure.
pogo_level *pogo_replay_load_level(const pogo_replay *replay, pogo_error *error);

// Makes a simulation at tick 0 with the replay's rules, mode and tuning. Returns NULL on failure.
pogo_sim *pogo_replay_create_sim(const pogo_replay *replay, const pogo_level *level,
                                 pogo_error *error);

// Advances `sim` by the replay's input for its next tick. Fails when there is none left.
bool pogo_replay_step(const pogo_replay *replay, pogo_sim *sim, pogo_error *error);

// Plays the whole replay in a simulation of its own. True when every recorded check and every
// `expect` line holds; otherwise the error describes the first that does not.
bool pogo_replay_verify(const pogo_replay *replay, const pogo_level *level, pogo_error *error);

// Reads whatever an `expect` line can ask about, such as "player.speed", "door.offset.z" or
// "events.bounce.power". A flag reads 0 or 1, and a value that does not exist yet reads NaN.
bool pogo_sim_read(pogo_sim *sim, const char *subject, double *value, pogo_error *error);

// Starts to keep the run's past, which these subjects need: events.*, bounce.*, player.apex,
// player.highest and always_true. They count from this call, and afresh from each later one and
// each restore. It changes no tick, but the checks behind always_true cost about as much as one.
bool pogo_sim_watch(pogo_sim *sim, pogo_error *error);

#ifdef __cplusplus
}
#endif

#endif
