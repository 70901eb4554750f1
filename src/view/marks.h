// The marks on a run, as players read them.
#ifndef VIEW_MARKS_H
#define VIEW_MARKS_H

#include "replay/replay.h"

#define MARKS_SEPARATOR "  \u00b7  "

typedef struct {
    char text[96];
} marks_text;

// "Assisted, Practice" and the like, for MARK_ flags; empty for none.
marks_text marks_describe(int marks);

// "solver mode", and then the separator and the marks if there are any.
marks_text marks_with_mode(const replay_summary *summary);

// How a run differs from one made today.
typedef struct {
    int edition;
    bool level_changed;
} run_age;

// "under earlier rules", "on an earlier version of the level" or both; empty for neither.
marks_text marks_describe_age(run_age age);

// Assisted runs keep records of their own; any other mark bars a run from them.
static inline bool marks_allow_records(int marks) {
    return !(marks & ~MARK_ASSISTED);
}

#endif
