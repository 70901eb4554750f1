// What `pogolab run` writes about a simulation: the JSON value and the trace.
#ifndef CLI_RUN_OUTPUT_H
#define CLI_RUN_OUTPUT_H

#include <stdio.h>

#include "cli/json.h"
#include "sim/sim.h"

// Adds the tick count, the hash, the result, the player and the entities.
void json_add_state(cJSON *object, const pogo_sim *sim);

// Appends the event to `events`, unless it only passes between the simulation's own parts.
void json_append_event(cJSON *events, const pogo_sim *sim, const bus_event *event);

void trace_write_header(FILE *trace);
void trace_write_row(FILE *trace, const pogo_sim *sim);

#endif
