// Leaps that are worth trying from a node. The simulation must be in the node's state.
#ifndef CLI_SEARCH_PROPOSE_H
#define CLI_SEARCH_PROPOSE_H

#include "cli/search/node.h"

typedef struct {
    stepper *self;
    const run_guide *guide;
    const search_node *node;
    random_source *random;
    bool is_held_up; // going straight on has failed here, so waiting may be the answer
} proposer;

// One along the guide, one that goes anywhere, and one like another.
leap_plan propose_onward(proposer *from);
leap_plan propose_astray(proposer *from);
leap_plan propose_variation(proposer *from, leap_plan plan);

#endif
