// A place in the search's tree: the state one tick before a landing, and how it was reached.
#ifndef CLI_SEARCH_NODE_H
#define CLI_SEARCH_NODE_H

#include "cli/search/leap.h"

typedef enum {
    BY_GUIDE, // the guide's own inputs
    BY_LEAP,
    BY_PILOT,
} node_origin;

typedef struct search_node {
    const struct search_node *parent;
    node_origin origin;
    leap_plan plan;
    int64_t serial; // breaks ties

    int tick;
    bool finished;
    landing_event landing; // that is about to come
    int streak;
    uint64_t world; // what is held, and what the triggers say
    bool restless;  // a mover is moving, so the same place at another time is another node

    int stage;
    uint64_t lane; // which errands it left out; 0 for none. Only nodes of one lane compete.
    int skips;
    int variant;       // how far a door had opened when its key was taken back
    bool keeps_pace;   // with the guide's run, among movers
    int door_tick;     // until which the last delivery, or that, still counts
    double door_score; // the score if the finish were as far from that delivery as from its place
    guide_match match; // where it stands on the guide
    guide_match cut;   // or could, by leaving errands out
    double score;      // seconds, that a whole run through it might take
    double rank;       // the order in which a slice considers it
    bool is_lost;      // no point of the guide is within a jump
    _Alignas(double) unsigned char snapshot[];
} search_node;

static inline size_t node_size(const stepper *self) {
    return sizeof(search_node) + (self->snapshot_size + 7) / 8 * 8;
}

// Fills in a node's likeness, match and score. The simulation must be in its state, and the
// stepper's landing the one that comes next.
void node_appraise(search_node *node, stepper *self, const run_guide *guide);

// Moves a copy of a node on to its cut, in another lane.
void node_take_cut(search_node *node, stepper *self, const run_guide *guide);

// Whether two nodes are too much alike for both to be worth expanding.
bool nodes_are_alike(const search_node *a, const search_node *b);

// Plays the way to a node again, for its inputs.
bool node_retrace(const search_node *node, stepper *self, const run_guide *guide, input_tape *tape);

// Has the autopilot go on from the node that the simulation is in.
void node_hand_over(const search_node *node, stepper *self, const run_guide *guide);

#endif
