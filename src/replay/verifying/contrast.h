// How one recorded run differs from another, in the game's terms.
#ifndef REPLAY_VERIFYING_CONTRAST_H
#define REPLAY_VERIFYING_CONTRAST_H

#include "replay/format/contents.h"

enum { CONTRAST_MAX_THINGS = 8, CONTRAST_MAX_SENTENCES = 6 };

typedef struct {
    thing_label things[CONTRAST_MAX_THINGS]; // that differ at the divergent tick
    int thing_count;

    // Such as "bounce 14 was Power and is now Penalty, released 2 ticks early".
    char sentences[CONTRAST_MAX_SENTENCES][240];
    int sentence_count;
} run_contrast;

// Both are recordings, and `tick` is the first at which they differ.
run_contrast contrast_runs(const pogo_replay *was, const pogo_replay *now, int tick);

typedef struct {
    char text[sizeof(thing_label) * CONTRAST_MAX_THINGS];
} thing_list;

// "input, rider and prop 'key'", or "the state" when nothing could be named.
thing_list contrast_list_things(const run_contrast *contrast);

#endif
