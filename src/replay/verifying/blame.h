// What has changed since a recording was made.
#ifndef REPLAY_VERIFYING_BLAME_H
#define REPLAY_VERIFYING_BLAME_H

#include "replay/verifying/verify.h"

// For a run in this level with this tuning, whose verdict has its divergence so far. It gives
// CAUSE_DESYNC when nothing has.
verdict_cause blame_find(const pogo_replay *replay, const pogo_level *level,
                         const sim_tuning *tuning, const replay_verdict *verdict,
                         pogo_error *reason);

// Puts the input first among the things that differ.
void blame_input(run_contrast *contrast);

#endif
