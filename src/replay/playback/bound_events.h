// A recording's events in the terms of the level that it is shown in. A recording knows checkpoints
// and carrots only by their numbers, and not what a trigger was rewired to, so these are worked out
// from where the rider was.
#ifndef REPLAY_PLAYBACK_BOUND_EVENTS_H
#define REPLAY_PLAYBACK_BOUND_EVENTS_H

#include "replay/format/contents.h"

typedef struct {
    history_event event; // its index is the level's
    int mover;           // that a rewired trigger now drives, or LEVEL_NONE
    v3 home;             // of a prop that returned
} bound_event;

typedef struct {
    bound_event *events; // in order of tick; for the owner to free
    int count;
} bound_events;

// Leaves out the events that have no counterpart in the level. `sim` is at tick 0, and the replay's
// poses are bound to its level. False when memory runs out.
bool events_bind(bound_events *bound, const pogo_replay *replay, const pogo_sim *sim);

#endif
