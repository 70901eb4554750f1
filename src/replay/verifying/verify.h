// Holding a replay to its checks and its `expect` lines, and explaining a failure.
#ifndef REPLAY_VERIFYING_VERIFY_H
#define REPLAY_VERIFYING_VERIFY_H

#include "replay/expecting/expect.h"
#include "replay/verifying/contrast.h"
#include "replay/verifying/outcome.h"

// X(constant, its name in reports, whether recording again settles it)
#define CAUSE_LIST(X)                                                              \
    X(CAUSE_NONE, "none", false)                                                   \
    X(CAUSE_LEVEL, "level", true)                                                  \
    X(CAUSE_RULES, "rules", true)                                                  \
    X(CAUSE_TUNING, "tuning", true)                                                \
    X(CAUSE_INPUT, "input", true)                                                  \
    X(CAUSE_ODE, "ode", true)                                                      \
    X(CAUSE_DESYNC, "desync", true)                                                \
    X(CAUSE_SUMMARY, "summary", true) /* it claims something that the run lacks */ \
    X(CAUSE_OUTCOME, "outcome", true)                                              \
    X(CAUSE_DUMP, "dump", false)                                                   \
    X(CAUSE_EXPECT, "expect", false)                                               \
    X(CAUSE_REWIND, "rewind", false)                                               \
    X(CAUSE_FAULT, "fault", false) /* a step failed, or the process died */        \
    X(CAUSE_UNREADABLE, "unreadable", false)

typedef enum {
#define X(constant, name, settled) constant,
    CAUSE_LIST(X)
#undef X
} verdict_cause;

const char *cause_name(verdict_cause cause);
bool cause_is_settled_by_recording(verdict_cause cause);

enum { VERDICT_MAX_FIELDS = 8 };

typedef struct {
    thing_label thing;
    state_difference values; // `a` as it was, and `b` as it is
} verdict_field;

// Plain data, so that a worker process can hand one back.
typedef struct {
    verdict_cause cause;
    int ticks;
    int divergent_tick; // -1 when there is none
    bool checked;       // it has checks, as a recording does
    bool outdated;      // it passes, but would be written differently today
    pogo_error message; // why it failed; after a pass, a remark or ""
    run_contrast contrast;
    verdict_field
        fields[VERDICT_MAX_FIELDS]; // that differ at the divergent tick, if they are known
    int field_count;                // those past the most included
    run_outcome outcome;            // of the run as it is played here
    outcome_change change;          // from what a recording claims
    char level[REPLAY_MAX_NAME];
    int marks, edition;
    sim_mode mode;
    bool tuned[TUNING_COUNT]; // the keys that start off their defaults
    expect_tally expectations;
} replay_verdict;

typedef struct {
    bool rewind;         // also restore every tick into a fresh simulation, and repeat it there
    bool current_tuning; // use today's defaults in place of the recorded values
    bool outcomes;       // judge only the outcome and the `expect` lines
    double slack;        // seconds by which the outcome's times may differ
    const char *dump;    // a folder in which to write every state, or NULL
    const char *against; // a folder of such states to compare with, or NULL
} verify_options;

replay_verdict verify_replay(const pogo_replay *replay, const pogo_level *level,
                             verify_options options);

#endif
