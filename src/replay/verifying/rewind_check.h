// The test of snapshots behind `verify --rewind`: each tick is stepped a second time in another
// simulation that has only a snapshot to go on. Anything that a tick depends on and a snapshot
// leaves out makes the two differ.
#ifndef REPLAY_VERIFYING_REWIND_CHECK_H
#define REPLAY_VERIFYING_REWIND_CHECK_H

#include "replay/replay.h"

// A zeroed one is ready.
typedef struct {
    pogo_sim *twin;
} rewind_check;

void rewind_free(rewind_check *check);

// Before `sim` steps: restores its snapshot into the twin.
bool rewind_prepare(rewind_check *check, const pogo_sim *sim, pogo_error *error);

// After `sim` has stepped: steps the twin. The error names the first field that differs.
bool rewind_repeat(rewind_check *check, const pogo_replay *replay, const pogo_sim *sim,
                   pogo_error *error);

#endif
