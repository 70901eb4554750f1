// One way through a level: the waypoints that a route visits, from the start. It refers to the
// level, which must outlive it.
#ifndef CLI_SOLVE_ROUTE_H
#define CLI_SOLVE_ROUTE_H

#include "sim/sim.h"

typedef struct {
    level_waypoint mark;
    v3 spot;      // where the rider goes: the mark itself, or within reach of a place to set down
    int carrying; // the prop in hand on the way here, or LEVEL_NONE
} route_step;

typedef struct {
    const pogo_level *level;
    route_step *steps; // the first is the start
    int count;
} route;

// A level that marks no route gets one straight through its checkpoints to its finish.
bool route_build(route *way, const pogo_level *level, level_route which, const sim_tuning *tuning,
                 pogo_error *error);
void route_free(route *way);

static inline bool route_stops_at(const route_step *step) {
    return step->mark.action >= ACTION_STAND;
}

// How far a step's parent will be from its spawn pose after `seconds`, if nothing disturbs it.
v3 route_drift(const route *way, const route_step *step, const sim_state *state, double seconds);

// Where to hold a prop so that it drops gently on the step's mark.
v3 route_hold_point(const route *way, const route_step *step);

#endif
