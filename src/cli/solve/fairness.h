// How often a pilot with a player's errors gets through each section of a level at the first try.
// A section runs from one checkpoint to the next, and every try at it starts from the state in
// which the error-free pilot began it. A try fails when the rider respawns or is stuck.
#ifndef CLI_SOLVE_FAIRNESS_H
#define CLI_SOLVE_FAIRNESS_H

#include "cli/solve/flight.h"

typedef struct {
    int checkpoint; // at which it ends; LEVEL_NONE for the finish
    int ticks;      // that the error-free pilot takes
    int passed;
    double passed_ticks, failed_ticks; // that all such tries took together
    int worst_line;           // of the waypoint at which most tries failed; 0 when none did
    pogo_error worst_failure; // one of those
} section_result;

typedef struct {
    section_result sections[LEVEL_MAX_CHECKPOINTS + 1];
    int section_count, runs;
} fairness_result;

// Fails when the error-free pilot does not finish.
bool fairness_measure(const pogo_level *level, const flight_plan *plan, pilot_jitter jitter,
                      int runs, fairness_result *result, pogo_error *error);

// The chance of getting through every section at the first try.
double fairness_overall(const fairness_result *result);

// The mean time of a run whose every section passes, or of one that tries each until it does. Every
// section must have been passed.
double fairness_seconds(const fairness_result *result, bool with_falls);

#endif
