// The shipped campaign, and the autopilot on it, for the tests that prove it.
#ifndef TESTS_CAMPAIGN_H
#define TESTS_CAMPAIGN_H

#include "cli/solve/flight.h"
#include "support/check.h"

typedef struct {
    pogo_level **levels; // in the campaign's order
    int count;
} campaign;

// Each of these fails the test unless it succeeds.
campaign campaign_load(void);
void campaign_free(campaign *all);
void open_flight(flight *run, const pogo_level *level, sim_mode mode, level_route which);
void fly_to_finish(flight *run);
void fly_to_step(flight *run, int step);

#endif
