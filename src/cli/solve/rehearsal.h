// How the pilot gets past what moves: it tries the way on in a second simulation, with no errors,
// before it commits itself. Only flight.c uses it.
#ifndef CLI_SOLVE_REHEARSAL_H
#define CLI_SOLVE_REHEARSAL_H

#include "cli/solve/flight.h"

// Call before each tick. It paces a pilot that is coming to a `wait` that it may pass, and sends on
// one that is waiting.
void rehearse(flight *run);

#endif
