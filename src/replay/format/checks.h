// The checks in a recording. Every tick has 18 bits of the state's hash, which place a divergence,
// and each thing has 6 bits of its own, which name what differs there. A thing's bits are stored
// only when they change, so what lies still costs nothing.
#ifndef REPLAY_FORMAT_CHECKS_H
#define REPLAY_FORMAT_CHECKS_H

#include "replay/format/roster.h"
#include "replay/format/tick_search.h"

typedef struct {
    int tick; // from which it holds
    int symbol;
} check_mark;

typedef struct {
    replay_thing thing;
    check_mark *marks;
    int count;
} check_column;

typedef struct {
    uint32_t *sums; // one for each tick from 0
    check_column *columns;
    int sum_count, column_count;
    field_set fields; // that checks_add hashes
    uint64_t chain;   // all 64 bits of every tick's hash, folded together
} replay_checks;

void checks_free(replay_checks *checks);

// Adds the state of the next tick, starting with tick 0. False when memory runs out.
bool checks_add(replay_checks *checks, const pogo_level *level, const sim_state *state);

// Forgets the ticks after `tick`, at which the chain was `chain`.
void checks_truncate(replay_checks *checks, int tick, uint64_t chain);

// False also when there is no check for this tick.
bool checks_match(const replay_checks *checks, int tick, uint64_t hash);

// The same for the bits of one thing, at the state's tick.
bool checks_match_thing(const replay_checks *checks, replay_thing thing, const sim_state *state,
                        field_set fields);

// Finds a thing whose own checks are not the same in both. False when there is none.
bool checks_find_odd_thing(const replay_checks *a, const replay_checks *b, replay_thing *thing);

// The first tick at which two runs differ, or -1.
int checks_first_difference(const replay_checks *a, const replay_checks *b);

// Lists the things that differ at a divergent tick, up to `capacity`, and returns how many.
int checks_differing_things(const replay_checks *a, const replay_checks *b, int tick,
                            replay_thing *things, int capacity);

void checks_write(const replay_checks *checks, text_sink *sink);

// Reads what follows the word `check`.
bool checks_read(replay_checks *checks, line_words *words, pogo_error *error);

#endif
