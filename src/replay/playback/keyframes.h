// Snapshots along a run, from which any of its ticks is a few steps away.
#ifndef REPLAY_PLAYBACK_KEYFRAMES_H
#define REPLAY_PLAYBACK_KEYFRAMES_H

#include "replay/replay.h"

// When they are all used, every other one goes, so that memory does not grow with a run's length.
enum { KEYFRAME_LIMIT = 1024 };

// A zeroed one is ready.
typedef struct {
    pogo_snapshot *snapshots[KEYFRAME_LIMIT];
    int count;
    int halvings;
    pogo_sim *scratch; // takes the steps, so that nobody hears their events
} run_keyframes;

void keyframes_free(run_keyframes *keyframes);

// Call it at every tick in turn, from 0. It keeps a snapshot when one is due.
bool keyframes_offer(run_keyframes *keyframes, const pogo_sim *sim, pogo_error *error);

// Puts `sim` at a tick that was offered, publishing no event. `replay` has the run's inputs.
bool keyframes_seek(run_keyframes *keyframes, const pogo_replay *replay, pogo_sim *sim, int tick,
                    pogo_error *error);

// Forgets those after `tick`.
void keyframes_truncate(run_keyframes *keyframes, int tick);

#endif
