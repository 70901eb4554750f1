// A whole search, as rounds of passes that can be made side by side. The autopilot's runs guide the
// first round, and the best runs so far the rest.
#ifndef CLI_SEARCH_ROUNDS_H
#define CLI_SEARCH_ROUNDS_H

#include "cli/search/skips.h"

enum { SEARCH_MOST_RUNS = 8 };

typedef struct {
    sim_mode mode;
    int effort, seed, jobs;
    // `done` is from 0 to 1, and `ticks` is the best time so far, or 0. It may be NULL.
    void (*show_progress)(double done, int ticks);
} search_request;

typedef struct {
    judged_run runs[SEARCH_MOST_RUNS]; // the fastest first; no two skip the same things
    int count;
    judged_run usual;   // the autopilot's, finished or not
    pogo_error failure; // why it is not
} search_result;

// Free the result whether or not this succeeds. Finding no finish is no failure.
bool search_level(const pogo_level *level, const search_request *request, search_result *result,
                  pogo_error *error);
void search_result_free(search_result *result);

#endif
