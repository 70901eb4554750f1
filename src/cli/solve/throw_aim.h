// Which way to look, so that a throw reaches a step's mark.
#ifndef CLI_SOLVE_THROW_AIM_H
#define CLI_SOLVE_THROW_AIM_H

#include "cli/solve/route.h"

typedef struct {
    v3 direction; // a unit vector
    double spare; // metres by which the mark is within range; negative when it is not
    bool blocked; // by a brush on the way
} throw_plan;

// It allows for wind, for the rider's own speed and for a mark that moves. It takes the low arc, or
// the high one for a lob, unless only the other is clear. Out of range, it comes as near as it can.
throw_plan throw_aim(const route *way, const route_step *step, const pogo_sim *sim);

#endif
