// What `pogolab run --json` says about a simulation.
#ifndef CLI_RUN_OUTPUT_H
#define CLI_RUN_OUTPUT_H

#include "cli/json.h"
#include "sim/sim.h"

// Adds the tick count, the hash, the result, the player and the entities.
void json_add_state(cJSON *object, const pogo_sim *sim);

// Appends the event to `events`, unless it only passes between the simulation's own parts.
void json_append_event(cJSON *events, const pogo_sim *sim, const bus_event *event);

#endif
