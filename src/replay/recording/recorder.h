// Records one simulation from tick 0. Step it only through the recorder, and free the recorder
// before the simulation.
//
// A sim_retune between two steps is noticed and recorded. A change of mode, a rewire,
// sim_place_rider, sim_adopt and sim_load_state are not: save and free the recorder before them.
#ifndef REPLAY_RECORDING_RECORDER_H
#define REPLAY_RECORDING_RECORDER_H

#include "replay/replay.h"

typedef struct replay_recorder replay_recorder;

// `sim` must be at tick 0. Returns NULL on failure.
replay_recorder *recorder_create(pogo_sim *sim, pogo_error *error);

// The same, for comparing with a run under another edition. Such a recording is not to be saved.
replay_recorder *recorder_create_checking(pogo_sim *sim, field_set fields, pogo_error *error);

// Accepts NULL.
void recorder_free(replay_recorder *recorder);

// pogo_sim_step, recorded. The input of a step that fails is kept, so that a save shows the fault.
bool recorder_step(replay_recorder *recorder, pogo_input input, pogo_error *error);

// Puts the simulation back to an earlier tick, publishing no event, and forgets all that came after
// it. It is quick enough to call in every frame. It marks the run, unless `tick` is 0: that is a
// restart, which clears MARK_REWOUND.
bool recorder_rewind(replay_recorder *recorder, int tick, pogo_error *error);

// Steps through a replay's inputs up to `tick`. To take over from a replay, call this on a
// simulation fresh from pogo_replay_create_sim, before subscribing to it, and add MARK_REWOUND.
bool recorder_follow(replay_recorder *recorder, const pogo_replay *replay, int tick,
                     pogo_error *error);

// Carries a script's `expect` lines, comments and `keep` marks into the recording. Call it after
// the last step.
bool recorder_keep_notes(replay_recorder *recorder, const pogo_replay *script, pogo_error *error);

// Adds MARK_ flags.
void recorder_mark(replay_recorder *recorder, int marks);

// The run so far. It changes with every step.
const pogo_replay *recorder_replay(const replay_recorder *recorder);

// Writes the run so far in one atomic step. Recording can go on afterwards.
bool recorder_save(replay_recorder *recorder, const char *path, pogo_error *error);

// The text that recorder_save would write to `path`, for the caller to free. NULL on failure.
char *recorder_text(replay_recorder *recorder, const char *path, size_t *size, pogo_error *error);

// Whether a finished run is at `path`, which a worse one should then spare. That one goes to the
// path with RECORDING_BESIDE added.
bool replay_file_has_finish(const char *path, replay_summary *summary);
#define RECORDING_BESIDE ".last.pogo"

// If the process crashes, is aborted by ODE or is told to end while this recorder lives, the inputs
// so far, the fatal one included, are left at `path` as a script. The folder must exist. Only the
// recorder last given is guarded.
void recorder_guard(replay_recorder *recorder, const char *path);

#endif
