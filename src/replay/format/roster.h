// The things that a recording speaks of: the rider, a prop, a mover and so on. A recording lists
// the names that its level gave them, so that they can be found again in a level that has changed.
#ifndef REPLAY_FORMAT_ROSTER_H
#define REPLAY_FORMAT_ROSTER_H

#include "replay/format/line_words.h"
#include "replay/format/text_sink.h"
#include "sim/fields.h"

typedef struct {
    state_part part; // PART_COUNT for one that only a later release knows
    int item;
} replay_thing;

typedef struct {
    replay_thing thing;
    const char *name;
    const char *noun; // see entity_noun; NULL when that is its part's word
} roster_entry;

// The things that have a name, or a noun of their own.
typedef struct {
    roster_entry *entries;
    int count;
} replay_roster;

static inline bool thing_same(replay_thing a, replay_thing b) {
    return a.part == b.part && a.item == b.item;
}

// As "rider" or "prop:3".
void thing_write(text_sink *sink, replay_thing thing);
bool thing_read(line_words *words, replay_thing *thing, pogo_error *error);

// NULL when it is not listed.
const roster_entry *roster_find(const replay_roster *roster, replay_thing thing);

// The item that a recorded thing is in `level`, or LEVEL_NONE when it is gone.
int roster_locate(const replay_roster *roster, replay_thing thing, const pogo_level *level);

typedef struct {
    char text[96];
} thing_label;

// For a person: "rider", "body 'plank'", or "prop 3" when it has no name. The first is as the
// recording had it, and the second as the level does.
thing_label roster_describe(const replay_roster *roster, replay_thing thing);
thing_label thing_describe_in(const pogo_level *level, replay_thing thing);

#endif
