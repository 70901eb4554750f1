// Cutting a long failing script down to a short one that breaks the same rule.
#ifndef CLI_SOAK_SHRINK_H
#define CLI_SOAK_SHRINK_H

#include "cli/soak/trial.h"

// Returns a new script that fails on its last tick, and updates `failure` to match. The work is
// bounded in ticks, so the result repeats but need not be the shortest. NULL on failure.
pogo_replay *shrink_script(const trial_terms *terms, const pogo_replay *script,
                           trial_failure *failure, pogo_error *error);

#endif
