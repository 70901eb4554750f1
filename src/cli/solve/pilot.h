// The autopilot: it watches a simulation and chooses each tick's input, as a player would. A pilot
// is plain data beside its route, so a copy can be flown ahead or kept for later.
//
// With jitter it errs like a player too. Each release comes early or late, and each landing is
// aimed at the wrong spot. It draws an error when it starts on a waypoint, and never corrects it.
#ifndef CLI_SOLVE_PILOT_H
#define CLI_SOLVE_PILOT_H

#include "cli/solve/throw_aim.h"
#include "core/random.h"

// What happened in the last tick, heard on the bus.
typedef struct {
    bool bounced, powered, respawned, reached_checkpoint;
    v3 position; // of the bounce
} pilot_senses;

// `senses` must outlive the simulation. The pilot clears them as it reads them.
void pilot_listen(pilot_senses *senses, pogo_sim *sim);

typedef enum {
    PILOT_TRAVELLING, // to the step, to pass it, land on it or plant there
    PILOT_HANDLING,   // planted, taking, setting down or throwing a prop
    PILOT_WAITING,    // planted until pilot_go
    PILOT_LEAVING,    // planted, charging for the jump to the next step
} pilot_phase;

// At a `wait` that it need not stop for.
typedef enum {
    PACE_UNKNOWN,
    PACE_FOUND, // it goes straight on, if it comes no sooner than `not_before`
    PACE_NONE,  // it plants after all
} pilot_pace;

// Standard deviations; zeros for a pilot that makes no error.
typedef struct {
    double seconds, degrees;
    random_source random;
} pilot_jitter;

typedef struct {
    const route *way;
    pilot_jitter jitter;
    int step;                // the one that it is working on
    int resume_step;         // where it picks up after a respawn
    int chore, resume_chore; // the same two, for its hands
    bool lingering;          // it has done with the step, but for a chore
    bool fetching;           // it is going back for a prop that it should be carrying
    route_step errand;       // that it follows instead while it does
    pilot_phase phase;
    int step_tick, phase_tick; // when each began
    int tries;                 // at this step
    int stumbles;              // jumps that did not come down on their mark
    int rejoins;               // after a fall to a lower floor
    pilot_pace pace;
    int not_before; // a tick

    bool flying;   // it has not landed since the Power bounce that began this step
    bool homing;   // a `bound` has come within one bounce of its mark
    bool dived;    // it has stomped in this try
    bool rebounds; // this jump needs the bounce in mid-air, which is yet to come
    v3 ground;     // the last bounce
    int ground_tick;
    double hop_seconds; // from one ordinary bounce to the next
    int power;          // the one that it had when it timed that

    v3 aim_error;
    double yaw_error, pitch_error;  // degrees, of a throw
    int press_error, release_error; // ticks
    int charge_tick;                // when it began to hold charge; 0 when it is not
    int arrival_tick;               // of the landing that it is charging for
    int landing_tick;               // the same once that landing is the next one, else 0
    v3 landing_normal, landing_spot;
    int ready_ticks, hand_delay; // for which a prop has been in reach, and must be
    throw_plan throw;            // the last that it aimed
    v3 stick;
    double yaw, pitch;
} autopilot;

autopilot pilot_start(const route *way, const pogo_sim *sim);

pogo_input pilot_decide(autopilot *pilot, const pogo_sim *sim, pilot_senses *senses);

// Ends PILOT_WAITING.
void pilot_go(autopilot *pilot, const pogo_sim *sim);

// Seconds that it has spent on its step beyond what a clean approach would take.
double pilot_overtime(const autopilot *pilot, const pogo_sim *sim);

#endif
