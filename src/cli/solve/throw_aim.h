// Which way to look, so that a throw reaches a step's mark.
#ifndef CLI_SOLVE_THROW_AIM_H
#define CLI_SOLVE_THROW_AIM_H

#include "cli/solve/route.h"

// A unit vector. It allows for wind and for a mark or a floor that moves. It takes the low arc
// unless only the high one is clear, and throws as far as it can at what is out of range.
v3 throw_aim(const route *way, const route_step *step, const pogo_sim *sim);

#endif
