// What a finished run left out of its level.
#ifndef CLI_SEARCH_SKIPS_H
#define CLI_SEARCH_SKIPS_H

#include "cli/search/stepper.h"

// X(constant, the JSON's word, what the text says of one)
#define SKIP_KINDS(X)                          \
    X(DOOR, "door", "never opened")            \
    X(PEDESTAL, "pedestal", "never used")      \
    X(PLATE, "plate", "never pressed")         \
    X(KEY, "key", "never touched")             \
    X(BREAKABLE, "breakable", "never broken")  \
    X(CHECKPOINT, "checkpoint", "missed")      \
    X(STOMP, "stomp", "of the route not made") \
    X(THROW, "throw", "of the route not made") \
    X(STRETCH, "stretch", "of the route cut out")

typedef enum {
#define X(constant, word, saying) SKIP_##constant,
    SKIP_KINDS(X)
#undef X
} skip_kind;

typedef struct {
    skip_kind kind;
    int item;         // in the level's list of its kind, or the route's
    const char *name; // may be ""
    int line, last_line;
    bool on_route; // the autopilot's run does not skip it
    v3 from, to;   // of a stretch: where the run left the route, and where it came back
} run_skip;

typedef struct {
    input_tape tape;
    run_skip *skips;
    int skip_count, respawns;
} judged_run;

// Plays `run->tape` from the start, and fills in the rest. A tape that does not finish after all is
// marked so. `usual` is the autopilot's run, or NULL. False when memory runs out.
bool run_judge(judged_run *run, stepper *self, const judged_run *usual);
void run_free(judged_run *run);

// Whether it left out a door, a trigger, a key or a breakable that the route uses.
bool run_breaks_sequence(const judged_run *run);

// Whether both left out the same things. Stretches of route do not count.
bool runs_skip_alike(const judged_run *a, const judged_run *b);

#endif
