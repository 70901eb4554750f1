// Playing a script while holding every tick to a list of `expect` lines.
#ifndef CLI_SOAK_TRIAL_H
#define CLI_SOAK_TRIAL_H

#include "replay/expecting/expect.h"

typedef struct {
    const pogo_level *level;
    const pogo_replay *rules; // its mode and tuning, and its `expect` lines, which hold always
} trial_terms;

typedef struct {
    int tick;                // 0 when nothing broke
    const replay_note *rule; // NULL when the step itself failed
    pogo_error detail;       // as "what broke: how"
} trial_failure;

typedef struct {
    const trial_terms *terms;
    const pogo_replay *script; // it may grow as the trial goes
    pogo_sim *sim;
    expect_judge judge;
    trial_failure failure;
} soak_trial;

// A script with the terms' mode and tuning, and no input yet. Returns NULL on failure.
pogo_replay *trial_script(const trial_terms *terms, pogo_error *error);

// End the trial whether or not this succeeds.
bool trial_start(soak_trial *trial, const trial_terms *terms, const pogo_replay *script,
                 pogo_error *error);
void trial_end(soak_trial *trial);

// False when something broke in this tick.
bool trial_step(soak_trial *trial);

// The same rule broke, if at another tick and by another amount.
bool failures_alike(const trial_failure *a, const trial_failure *b);

#endif
