// Which marks a run has earned. `tuned` can be worked out from a file's lines. The others are the
// word of the program that recorded it, and are only sealed against a casual edit.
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

// Ties the marks that no simulation can prove to one run. It is 0 when there are none.
uint64_t replay_seal(int marks, uint64_t chain);

#endif
