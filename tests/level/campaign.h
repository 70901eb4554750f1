// The first release's campaign, which never changes, and the autopilot on it. Today's levels are
// held to scripts/check-levels instead.
#ifndef TESTS_CAMPAIGN_H
#define TESTS_CAMPAIGN_H

#include "cli/solve/flight.h"
#include "support/check.h"

#define RELEASED_LEVELS TEST_SOURCE_DIR "/assets/levels/released/1/"

typedef struct {
    pogo_level **levels;
    int count;
} campaign;

// Each of these fails the test unless it succeeds.
campaign campaign_load(void);
void campaign_free(campaign *all);
void open_flight(flight *run, const pogo_level *level, sim_mode mode, level_route which);
void fly_to_finish(flight *run);

#endif
