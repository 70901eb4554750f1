// Which nodes of one slice of the guide the beam expands. Only beam.c uses it.
#ifndef CLI_SEARCH_SLICE_H
#define CLI_SEARCH_SLICE_H

#include "cli/search/beam.h"

#define SLICE 0.5 // s of the guide

enum { MOST_WIDTH = 2048, MOST_GROUPS = 24 };

// The nodes of a slice that compete with each other.
typedef struct {
    const search_node *best;
    double to_beat; // the best score further on
    int share, taken;
} node_group;

typedef struct {
    beam_search *beam;
    int64_t slice;
    int round;
    int width;       // nodes that there is work for; with none, only what must be is expanded
    node_list nodes; // in this round, best first
    node_group groups[MOST_GROUPS];
    int group_count;
    expansion jobs[MOST_WIDTH + MOST_GROUPS];
    int job_count;
} slice_round;

// It grows along the guide.
int64_t slice_of(const search_node *node);

// Takes the slice's nodes from those that wait. If it `expands`, the best become the round's jobs.
// The rest are freed. False when memory runs out.
bool slice_choose(slice_round *round, bool expands);

#endif
