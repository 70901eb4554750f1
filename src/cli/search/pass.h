// One pass of a search: a beam along one run, some roaming, and the finishes that come of it. What
// goes in and out is plain data, so that a worker process can make it.
#ifndef CLI_SEARCH_PASS_H
#define CLI_SEARCH_PASS_H

#include "cli/search/stepper.h"

enum { PASS_MOST_FINISHES = 6 };

typedef struct {
    sim_mode mode;
    int edition;
    uint64_t seed;
    int64_t sweep_work, roam_work;
    level_route route;
    bool finishes;
    bool is_searched; // the run to beat is not the autopilot's
    int first_tick;   // up to which it keeps the run as it is
    int tick_count;
    int room;           // ticks that the yield has room for
    size_t source_size; // of the level's text, which follows the ticks
    tape_tick ticks[];  // of the run to beat
} pass_order;

typedef struct {
    bool ok;
    pogo_error error;
    int64_t work;
    int count;
    int lengths[PASS_MOST_FINISHES];
    tape_tick ticks[]; // of each finish in turn
} pass_yield;

// `note_work` is told now and then how much has been done, and may be NULL.
void pass_make(const pass_order *order, pass_yield *yield,
               void (*note_work)(void *context, int64_t work), void *context);

#endif
