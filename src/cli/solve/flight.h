// One run of the autopilot through a level: the simulation, the pilot, and a second simulation in
// which a pilot that is waiting tries the way on before it commits itself.
#ifndef CLI_SOLVE_FLIGHT_H
#define CLI_SOLVE_FLIGHT_H

#include "cli/solve/trouble.h"
#include "replay/recording/recorder.h"

typedef struct {
    sim_mode mode;
    level_route route;
    sim_tuning tuning;
    bool recorded;
} flight_plan;

typedef struct {
    int stomps, throws;
    int still_ticks; // planted, or hopping on the spot
} flight_tally;

// The simulations point into it, so it stays where flight_open put it.
typedef struct {
    route way;
    pogo_sim *sim, *scratch;
    replay_recorder *recorder; // NULL unless the plan says `recorded`
    pilot_senses senses, scratch_senses;
    autopilot pilot;
    flight_tally tally;
    trouble_watch trouble;
    int clear_trials; // in a row, during this wait
} flight;

typedef enum {
    FLIGHT_UNDER_WAY,
    FLIGHT_FINISHED,
    FLIGHT_FELL,  // the rider has just respawned; stepping on resumes from the checkpoint
    FLIGHT_STUCK, // it has made no progress for too long
    FLIGHT_BROKE, // the simulation failed
} flight_status;

// The level must outlive the flight. Close it whether or not this succeeds.
bool flight_open(flight *run, const pogo_level *level, const flight_plan *plan, pogo_error *error);
void flight_close(flight *run);

// Plays one tick. For the last three results the error says what went wrong, at which waypoint.
flight_status flight_step(flight *run, pogo_error *error);

// Steps until the result is other than FLIGHT_UNDER_WAY.
flight_status flight_play(flight *run, pogo_error *error);

// A moment of an unrecorded flight, to come back to.
typedef struct {
    sim_state state;
    autopilot pilot;
    pilot_senses senses;
} flight_moment;

void flight_save(const flight *run, flight_moment *moment);
void flight_restore(flight *run, const flight_moment *moment);

#endif
