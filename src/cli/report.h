// The parts of their answers that run, verify and diff share.
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "cli/json.h"
#include "replay/expecting/expect.h"
#include "replay/verifying/contrast.h"

// One line on standard error for each `expect` that failed, from the one at `first` on.
void warn_of_failures(const char *path, const expect_tally *tally, int first);

// Adds "expectations", a count, and "failures".
void json_add_expectations(cJSON *object, const expect_tally *tally);

// Adds "differs" and "story".
void json_add_contrast(cJSON *object, const run_contrast *contrast);

// Appends an object with "thing", "field", "a" and "b".
void json_append_field(cJSON *array, const char *thing, const state_difference *difference);

#endif
