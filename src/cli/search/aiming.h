// The pieces that leaps are drawn from. Only propose.c uses it.
#ifndef CLI_SEARCH_AIMING_H
#define CLI_SEARCH_AIMING_H

#include "cli/search/propose.h"
#include "core/angle.h"

static inline double between(proposer *from, double low, double high) {
    return random_between(from->random, low, high);
}

static inline bool chance(proposer *from, double share) {
    return between(from, 0, 1) < share;
}

// Horizontal, and more often short than long.
static inline v3 scatter(proposer *from, double most) {
    double yaw = between(from, 0, 360);
    return v3_scale(direction_from_angles(yaw, 0), between(from, 0, most));
}

static inline const sim_tuning *tuning_of(const proposer *from) {
    return sim_tuning_of(from->self->sim);
}

int most_charge(const proposer *from, const leap_plan *plan);

// NULL after the last.
const errand *next_errand(const proposer *from);

// How far it flies before it comes down at the goal's height; negative if it never gets there.
double range_of(const proposer *from, const leap_plan *plan, v3 goal);

// All but where it goes.
leap_plan choose_manner(proposer *from, double wait_share);

// Aims at the first ground from `above` over a place, with a charge that reaches, or in
// `full_share` of cases with all that there is. False if that looks hopeless.
bool aim_to_land(proposer *from, leap_plan *plan, v3 place, double above, double full_share);

#endif
