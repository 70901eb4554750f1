// One way through a level: the waypoints that a route visits, from the start. It refers to the
// level, which must outlive it.
#ifndef CLI_SOLVE_ROUTE_H
#define CLI_SOLVE_ROUTE_H

#include "sim/sim.h"

typedef struct {
    level_waypoint mark;
    v3 spot;      // where the rider goes: the mark itself, or where it sets down or throws from
    int rides;    // the mover in whose frame the spot is, or LEVEL_NONE
    int carrying; // the prop in hand on the way here, or LEVEL_NONE
    int leg;      // of a chore: the step on the way to which it is done
} route_step;

typedef struct {
    const pogo_level *level;
    level_route which;
    route_step *steps; // the first is the start
    int count;
    route_step *chores; // what it takes, sets down and throws without stopping
    int chore_count;
} route;

// A level that marks no route gets one straight through its checkpoints to its finish.
bool route_build(route *way, const pogo_level *level, level_route which, const sim_tuning *tuning,
                 pogo_error *error);
void route_free(route *way);

// Each waypoint that it visits becomes a step, a chore or both.
static inline bool route_visits(const route *way, const level_waypoint *mark) {
    return mark->route == ROUTE_ALL || mark->route == way->which ||
           (way->which == ROUTE_CARROTS && mark->route == ROUTE_MAIN);
}

// The prop in hand once a waypoint is done, given the one before it.
static inline int route_prop_after(const level_waypoint *mark, int before) {
    bool gives_up = mark->action == ACTION_PLACE || mark->action == ACTION_THROW;
    return mark->action == ACTION_GRAB ? mark->prop : gives_up ? LEVEL_NONE : before;
}

static inline bool route_stops_at(const route_step *step) {
    waypoint_action action = step->mark.action;
    return action == ACTION_THROW || (action >= ACTION_STAND && action <= ACTION_PLACE);
}

// Where a step's spot will be after `seconds`, if nothing disturbs what it rides.
v3 route_spot(const route *way, const route_step *step, const sim_state *state, double seconds);

// The same for the place from which the prop that it carries drops gently on its mark.
v3 route_hold_point(const route *way, const route_step *step, const sim_state *state,
                    double seconds);

#endif
