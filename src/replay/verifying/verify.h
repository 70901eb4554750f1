// Holding a replay to its checks and its `expect` lines, and explaining a failure.
#ifndef REPLAY_VERIFYING_VERIFY_H
#define REPLAY_VERIFYING_VERIFY_H

#include "replay/expecting/expect.h"
#include "replay/verifying/contrast.h"

// X(constant, its name in reports, whether recording again settles it)
#define CAUSE_LIST(X)                                                                   \
    X(CAUSE_NONE, "none", false)                                                        \
    X(CAUSE_LEVEL, "level", true)                                                       \
    X(CAUSE_RULES, "rules", true)                                                       \
    X(CAUSE_TUNING, "tuning", true)                                                     \
    X(CAUSE_INPUT, "input", true)                                                       \
    X(CAUSE_ODE, "ode", true)                                                           \
    X(CAUSE_DESYNC, "desync", true)                                                     \
    X(CAUSE_SUMMARY, "summary", true) /* the head claims a result that the run lacks */ \
    X(CAUSE_EXPECT, "expect", false)                                                    \
    X(CAUSE_REWIND, "rewind", false)                                                    \
    X(CAUSE_FAULT, "fault", false) /* a step failed, or the process died */             \
    X(CAUSE_UNREADABLE, "unreadable", false)

typedef enum {
#define X(constant, name, settled) constant,
    CAUSE_LIST(X)
#undef X
} verdict_cause;

const char *cause_name(verdict_cause cause);
bool cause_is_settled_by_recording(verdict_cause cause);

// Plain data, so that a worker process can hand one back.
typedef struct {
    verdict_cause cause;
    int ticks;
    int divergent_tick; // -1 when there is none
    bool checked;       // it has checks, as a recording does
    bool outdated;      // it passes, but would be written differently today
    pogo_error message; // why it failed; after a pass, a remark or ""
    run_contrast contrast;
    expect_tally expectations;
} replay_verdict;

typedef struct {
    bool rewind;         // also restore every tick into a fresh simulation, and repeat it there
    bool current_tuning; // use today's defaults in place of the recorded values
} verify_options;

replay_verdict verify_replay(const pogo_replay *replay, const pogo_level *level,
                             verify_options options);

#endif
