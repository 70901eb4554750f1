// A beam search along a guide. Nodes are taken in slices by how much of the guide is left, and only
// the best of each slice are expanded, so a dead end costs one slice and not the whole beam.
#ifndef CLI_SEARCH_BEAM_H
#define CLI_SEARCH_BEAM_H

#include "cli/search/expand.h"

// What returns a bool here fails only when memory runs out.
typedef struct {
    expander tree;
    void (*note_work)(void *context, int64_t work); // now and then; it may be NULL
    void *context;
    node_list waiting;
    node_list expanded;
    node_list finishes; // the fastest of each lane
} beam_search;

void beam_free(beam_search *beam);

// Adds the children of nodes to `found`.
bool beam_expand(beam_search *beam, const expansion *jobs, int count, node_list *found);

// Takes over nodes, to be expanded or as finishes, and empties the list.
bool beam_admit(beam_search *beam, node_list *nodes);

// Expands what waits, with about this much work, until nothing does.
bool beam_sweep(beam_search *beam, int64_t work);

// Leaps about at random from all that has been expanded, into places where nothing has been yet.
// What meets the guide again further on than any like it, or sooner, is left waiting.
bool beam_roam(beam_search *beam, int64_t work);

#endif
