// Tries to spoil a level along its route: it respawns at each checkpoint, loses each prop that is
// carried, and looks for a way past each door and lift. It needs to be told nothing of the level.
#ifndef CLI_SOLVE_PROBE_H
#define CLI_SOLVE_PROBE_H

#include "cli/solve/flight.h"

enum { PROBE_MOST_FINDINGS = 32 };

typedef struct {
    bool is_fault; // else a doubt, which the author may have meant or the autopilot may have caused
    pogo_error note;
} probe_finding;

typedef struct {
    probe_finding findings[PROBE_MOST_FINDINGS];
    int count, faults;
    int doors, lifts, props; // that it tried
} probe_result;

// Fails when the error-free pilot does not finish.
bool probe_level(const pogo_level *level, const flight_plan *plan, probe_result *result,
                 pogo_error *error);

#endif
