// Playing a recording from its poses and events, with no physics.
#ifndef REPLAY_PLAYBACK_FROM_POSES_H
#define REPLAY_PLAYBACK_FROM_POSES_H

#include "replay/playback/bound_events.h"

// A bare floor under the recorded run, for a level that is gone. Returns NULL on failure.
pogo_level *from_poses_level(const pogo_replay *replay, pogo_error *error);

// Fills `state`, which starts as the level's own at tick 0, for a tick of the recording. The poses
// and events must be bound to the level.
void from_poses_state(const pogo_replay *replay, const bound_events *bound, const pogo_level *level,
                      int tick, sim_state *state);

// Publishes the recorded events of the tick that `sim` is posed at. Its parts must be disconnected.
void from_poses_publish(const pogo_replay *replay, const bound_events *bound, pogo_sim *sim,
                        double charge_before);

#endif
