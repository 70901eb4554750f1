// One mode at one station of a level. A measurement puts the rider down, and from then
// on only feeds it inputs and watches where it goes. Nothing here knows which mode is running.
//
// A station is a checkpoint of the level, found by name. Its coordinates are metres from the middle
// of the checkpoint's floor: x ahead, y to the left, z up.
#ifndef CLI_COMPARE_RIG_H
#define CLI_COMPARE_RIG_H

#include "sim/sim.h"

// What the bus has said.
typedef struct {
    int touchdowns;
    v3 touchdown;        // the last one, in the level's coordinates
    bounce_event bounce; // the last one, or its post-coyote replay
    bool lost;           // the rider fell off the level
} rig_log;

typedef struct {
    pogo_sim *sim;
    sim_tuning tuning; // as the user gave it
    double step;       // seconds in a tick
    int patience;      // ticks after which a wait gives up, and the measurement has no value
    sim_state *fresh;  // the level once its props have settled
    sim_state *saved;  // while looking ahead
    v3 origin, ahead, left;
    double yaw;
    rig_log log;
    double deepest; // that the rider has been in a solid, over all measurements so far
    bool failed;    // then `error` says why, and steps do nothing
    pogo_error error;
} test_rig;

// It must stay at one address. Close it even when this fails.
bool rig_open(test_rig *rig, const pogo_level *level, sim_mode mode, const sim_tuning *tuning);
void rig_close(test_rig *rig);

static inline int rig_ticks(const test_rig *rig, double seconds) {
    return tuning_ticks(sim_tuning_of(rig->sim), seconds);
}

// Goes to a station, and puts the tuning back.
void rig_visit(test_rig *rig, const char *station);

// Resets the level, and then places the rider.
void rig_start(test_rig *rig, v3 position, v3 velocity);

// Starts at a spot on the ground, and hops there until the hops are regular. Ends on a touchdown.
void rig_start_hopping(test_rig *rig, v3 ground);

// Starts at a spot on the ground, and plants there until the rider is still.
void rig_start_standing(test_rig *rig, v3 ground);

// Stands there, and then holds charge until it is at least this share of full.
void rig_start_charged(test_rig *rig, v3 ground, double charge);

// Turns off drag until the next visit, so that a flight keeps its speed.
void rig_still_air(test_rig *rig);

// Leaves the level as it is.
void rig_place(test_rig *rig, v3 position, v3 velocity);

// Facing ahead, with the stick at `forward` and `right`.
pogo_input rig_input(const test_rig *rig, int buttons, double forward, double right);

void rig_run(test_rig *rig, pogo_input input, int ticks);

// Runs to the next touchdown, and returns the greatest height of the tip on the way; NaN when none
// comes.
double rig_hop(test_rig *rig, pogo_input input);

// Hops on, holding charge so that it stands at `charge` when it is released `late` ticks after a
// touchdown, or before it when that is negative. Ends when both have happened.
// If the rhythm allows no such hold, it is a few ticks longer. False when that fails too.
bool rig_timed_release(test_rig *rig, double charge, int late);

// In the station's coordinates.
v3 rig_position(const test_rig *rig);
v3 rig_velocity(const test_rig *rig);
v3 rig_point(const test_rig *rig, v3 in_level);
v3 rig_level_point(const test_rig *rig, v3 at_station);

// A prop or a mover, with its position and velocity in the station's coordinates.
pogo_entity rig_entity(test_rig *rig, const char *name);

// A mover's number in the level. The rig fails if there is none of that name.
int rig_mover(test_rig *rig, const char *name);

// Sets a jointed body going.
void rig_shove(test_rig *rig, const char *name, v3 velocity);

// All that the rider weighs, with any foot.
double rig_mass(const test_rig *rig);

#endif
