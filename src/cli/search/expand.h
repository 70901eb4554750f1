// Finding the children of nodes.
#ifndef CLI_SEARCH_EXPAND_H
#define CLI_SEARCH_EXPAND_H

#include "cli/search/propose.h"

typedef enum {
    EXPAND_ONWARD,
    EXPAND_HELD_UP, // the same, after it has failed
    EXPAND_ASTRAY,
    EXPAND_PILOT, // the autopilot goes on until `until_left` seconds of the guide are left
} expansion_kind;

typedef struct {
    const search_node *node;
    expansion_kind kind;
    int leaps; // to try
    double until_left;
} expansion;

// It owns the nodes.
typedef struct {
    search_node **nodes;
    int count;
} node_list;

bool node_list_add(node_list *list, search_node *node); // frees the node if it fails
void node_list_free(node_list *list);

typedef struct {
    stepper *self;
    const run_guide *guide;
    random_source random;
    int64_t serial;
    known_ground known;
} expander;

// Both add to `found`, and fail only when memory runs out.
bool expand_node(expander *tree, const expansion *job, node_list *found);

// A node for the start, and one for each landing of the guide's own run, from a tick on.
bool expand_guide(expander *tree, int first_tick, node_list *found);

#endif
