#include "campaign.h"

#include <stdlib.h>

#include "core/array.h"

static bool add_level(void *context, const char *path) {
    campaign *all = context;
    pogo_error error;
    pogo_level *level = pogo_level_load_under(path, EDITION_LATEST, &error);
    require(level, error.message);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    return ARRAY_PUSH(all->levels, all->count, level);
}

campaign campaign_load(void) {
    campaign all = {0};
    require(os_list_folder(RELEASED_LEVELS, add_level, &all, NULL) && all.count == 12,
            "the released levels are not all there");
    return all;
}

void campaign_free(campaign *all) {
    for (int i = 0; i < all->count; i++) {
        pogo_level_free(all->levels[i]);
    }
    free(all->levels);
}

void open_flight(flight *run, const pogo_level *level, sim_mode mode, level_route which) {
    flight_plan plan = {.mode = mode, .route = which, .tuning = tuning_defaults()};
    pogo_error error;
    require(flight_open(run, level, &plan, &error), error.message);
}

void fly_to_finish(flight *run) {
    pogo_error error;
    require(flight_play(run, &error) == FLIGHT_FINISHED, error.message);
}
