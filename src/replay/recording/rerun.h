// A replay played again from its inputs, as far as it will go, and recorded afresh. The level must
// outlive it.
#ifndef REPLAY_RECORDING_RERUN_H
#define REPLAY_RECORDING_RERUN_H

#include "replay/recording/recorder.h"

typedef struct {
    field_set fields; // for its checks; set it beforehand
    pogo_sim *sim;
    replay_recorder *recorder;
} replay_rerun;

// Free the rerun whether or not this succeeds.
bool rerun_replay(replay_rerun *rerun, const pogo_replay *replay, const pogo_level *level,
                  const sim_tuning *tuning, pogo_error *error);
void rerun_free(replay_rerun *rerun);

#endif
