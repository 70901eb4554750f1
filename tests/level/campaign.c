#include "campaign.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"

campaign campaign_load(void) {
    pogo_error error;
    size_t size = 0;
    char *list = os_read_file(TEST_SOURCE_DIR "/assets/levels/campaign.txt", 65536, &size, &error);
    require(list, error.message);
    campaign all = {0};
    char *rest = NULL;
    for (char *name = strtok_r(list, "\n", &rest); name; name = strtok_r(NULL, "\n", &rest)) {
        if (name[0] != '#') {
            pogo_level *level = pogo_level_load_under(name, EDITION_LATEST, &error);
            require(level, error.message);
            // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
            require(ARRAY_PUSH(all.levels, all.count, level), "out of memory");
        }
    }
    free(list);
    require(all.count > 0, "the campaign is empty");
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

void fly_to_step(flight *run, int step) {
    pogo_error error = {.message = "it finished first"};
    while (run->pilot.step < step) {
        require(flight_step(run, &error) == FLIGHT_UNDER_WAY, error.message);
    }
}
