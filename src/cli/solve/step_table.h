// `pogolab solve --steps`: a row for each waypoint, as the pilot leaves it.
#ifndef CLI_SOLVE_STEP_TABLE_H
#define CLI_SOLVE_STEP_TABLE_H

#include "cli/solve/flight.h"

// As flight_play, and prints the table.
flight_status step_table_play(flight *run, pogo_error *error);

#endif
