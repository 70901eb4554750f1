// Leaps that are worth trying from a node. The simulation must be in the node's state.
#ifndef CLI_SEARCH_PROPOSE_H
#define CLI_SEARCH_PROPOSE_H

#include "cli/search/node.h"

// Where the search has been, with the world in a given state.
typedef struct {
    bool (*has)(const void *map, uint64_t world, v3 ground);
    const void *map;
} known_ground;

typedef struct {
    stepper *self;
    const run_guide *guide;
    const search_node *node;
    random_source *random;
    bool is_held_up;    // going straight on has failed here, so waiting may be the answer
    known_ground known; // zeroed for none
} proposer;

// One along the guide, and one like another.
leap_plan propose_onward(proposer *from);
leap_plan propose_variation(proposer *from, leap_plan plan);

// One that goes anywhere, and if it can to new ground. False if it saw little point in any.
bool propose_astray(proposer *from, leap_plan *plan);

#endif
