// The one simulation in which a search tries everything, with snapshots that hold only what the
// level uses. It counts the work done, so that an effort means the same on every machine.
#ifndef CLI_SEARCH_STEPPER_H
#define CLI_SEARCH_STEPPER_H

#include "cli/solve/flight.h"

typedef struct {
    pogo_input input;
    int step; // of the route, at which the autopilot could take over
} tape_tick;

// The inputs of a run. Free `ticks`.
typedef struct {
    tape_tick *ticks;
    int count;
    level_route route; // that the steps belong to
    bool finishes;
} input_tape;

bool tape_copy(input_tape *to, const input_tape *from, int count);

typedef struct {
    const pogo_level *level;
    flight routes[ROUTE_CARROTS]; // the main and the expert
    flight *run;                  // the one in use,
    pogo_sim *sim;                // and its simulation
    const sim_state *state;
    size_t snapshot_size;
    void *start;
    flight_moment moment; // room for a whole state

    input_tape *tape; // takes the inputs, unless it is NULL
    int step;         // to note beside them
    bool touched;     // the ground, in the last tick
    landing_event landing;
    int64_t work; // in ticks of a custom rider with nothing else awake
} stepper;

// Returns NULL on failure. Freeing accepts that.
stepper *stepper_create(const pogo_level *level, sim_mode mode, pogo_error *error);
void stepper_free(stepper *self);

// Goes back to tick 0, with this route for the autopilot.
void stepper_restart(stepper *self, level_route which);

void stepper_save(const stepper *self, void *snapshot);
void stepper_load(stepper *self, const void *snapshot);

// False if the simulation failed.
bool stepper_step(stepper *self, pogo_input input);

// Gives the autopilot the rider as it is now, on its way to a step. It will not go back for a prop
// that the route carries there and the rider does not.
void stepper_hand_over(stepper *self, int step);
flight_status stepper_step_pilot(stepper *self, pogo_error *error);

// Makes it as if charge had been pressed no more than `ticks` ago. Charge does nothing in flight,
// so a bounce's strength can be chosen at the landing.
void stepper_shorten_charge(stepper *self, int ticks);

#endif
