// Which marks a run has earned. `tuned` can mostly be worked out from a file's lines. The rest is
// the word of the program that recorded it, and is only sealed against a casual edit.
#ifndef REPLAY_FORMAT_MARKS_H
#define REPLAY_FORMAT_MARKS_H

#include "replay/format/contents.h"

// The first retune, rewire or teleport that has any effect, or NULL.
const replay_note *replay_first_change(const pogo_replay *replay);

// Whether a tuning key starts at another value than the default of the replay's edition.
bool replay_key_is_tuned(const pogo_replay *replay, int index);

// Whether any does. The timing windows of an assisted run are that mark's business.
bool replay_starts_tuned(const pogo_replay *replay);

// The marks that it has been given, and MARK_TUNED if it has earned that.
int replay_marks(const pogo_replay *replay);

// Ties the marks that its lines cannot prove to this one run. It is 0 when there are none.
uint64_t replay_seal(const pogo_replay *replay);

// Whether the marks in a file's head are those that were sealed, if any were.
bool replay_seal_holds(const pogo_replay *replay);

#endif
