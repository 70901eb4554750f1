#include "replay/verifying/field_search.h"

#include <stdlib.h>

// Each trial passes by chance once in 2^24, and these keep a search to about 6,000 of them.
enum { MOST_SLOTS = 32, REACH_ALONE = 24, REACH_IN_PAIRS = 1 };

typedef struct {
    const pogo_replay *replay;
    const pogo_level *level;
    const sim_state *truth;
    sim_state trial;
    replay_thing thing;
    state_slot slots[MOST_SLOTS];
    int slot_count;
} search;

static bool trial_fits(const search *job) {
    const replay_checks *checks = &job->replay->checks;
    field_set fields = replay_checked_fields(job->replay);
    return checks_match_thing(checks, job->thing, &job->trial, fields) &&
           checks_match(checks, job->trial.tick, state_hash(job->level, &job->trial, fields));
}

// Tries other values in `count` of the slots from `first` on. It leaves those that fit in place.
static bool vary(search *job, int first, int count, int reach) {
    if (count == 0) {
        return trial_fits(job);
    }
    for (const state_slot *slot = job->slots + first; slot < job->slots + job->slot_count; slot++) {
        double now = state_slot_get(job->truth, slot);
        for (int step = -reach; step <= reach; step++) {
            double was = step ? now + step : 0;
            state_slot_put(&job->trial, slot, was);
            if (was != now && state_slot_get(&job->trial, slot) == was &&
                vary(job, (int)(slot - job->slots) + 1, count - 1, reach)) {
                return true;
            }
        }
        state_slot_put(&job->trial, slot, now);
    }
    return false;
}

// False when several things differ, which two fields cannot explain, or when none is known to.
static bool find_thing(search *job) {
    int found = 0;
    for (state_part part = 0; part < PART_COUNT; part++) {
        for (replay_thing thing = {part, 0}; thing.item < state_item_count(job->level, part);
             thing.item++) {
            if (!checks_match_thing(&job->replay->checks, thing, job->truth,
                                    replay_checked_fields(job->replay))) {
                job->thing = thing;
                found++;
            }
        }
    }
    return found == 1;
}

void field_search(difference_list *list, const pogo_replay *replay, const pogo_sim *sim) {
    search *job = calloc(1, sizeof *job);
    if (!job) {
        return;
    }
    job->replay = replay;
    job->level = sim_level(sim);
    job->truth = sim_state_of(sim);
    memcpy(&job->trial, job->truth, sim_state_size(job->level));
    if (find_thing(job)) {
        replay_thing thing = job->thing;
        for (int i = 0; job->slot_count < MOST_SLOTS &&
                        state_slot_at(thing.part, thing.item, i, &job->slots[job->slot_count]);
             i++) {
            job->slot_count += job->slots[job->slot_count].size != sizeof(double);
        }
        if (vary(job, 0, 1, REACH_ALONE) || vary(job, 0, 2, REACH_IN_PAIRS)) {
            state_compare_item(list, &job->trial, job->truth, thing.part, thing.item, ALL_FIELDS);
        }
    }
    free(job);
}
