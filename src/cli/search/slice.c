#include "cli/search/slice.h"

#include <stdlib.h>

#include "core/array.h"

#define MARGIN 0.9 // s behind a node further on, beyond which one is not worth expanding

enum {
    MOST_CUTS = 5,    // lanes in one slice that have left errands out
    LEAPS = 15,       // from each node
    FEWEST_LEAPS = 7, // when work is short
};

int64_t slice_of(const search_node *node) {
    return ((int64_t)node->stage << 32) - (int64_t)(node->match.left / SLICE);
}

static int by_rank(const void *a, const void *b) {
    const search_node *first = *(search_node *const *)a;
    const search_node *second = *(search_node *const *)b;
    return first->rank != second->rank ? (first->rank > second->rank ? 1 : -1)
                                       : (first->serial > second->serial ? 1 : -1);
}

// Among riders who are biding their time by a mover, the earliest is no better than the rest.
static double rank_of(const slice_round *round, const search_node *node) {
    return round->round == 0 || !node->restless
               ? node->score
               : node->score - node->tick * TICK_SECONDS +
                     random_between(&round->beam->tree.random, 0, 1);
}

static bool compete(const search_node *a, const search_node *b) {
    return a->lane == b->lane && a->variant == b->variant && a->keeps_pace == b->keeps_pace;
}

static node_group *group_of(slice_round *round, const search_node *node) {
    for (int i = 0; i < round->group_count; i++) {
        if (compete(round->groups[i].best, node)) {
            return &round->groups[i];
        }
    }
    return NULL;
}

// Those that made no progress come up again with the slice that they came from.
static bool take_slice(slice_round *round) {
    node_list *waiting = &round->beam->waiting;
    int kept = 0;
    bool ok = true;
    for (int i = 0; i < waiting->count; i++) {
        if (slice_of(waiting->nodes[i]) <= round->slice) {
            waiting->nodes[i]->rank = rank_of(round, waiting->nodes[i]);
            ok &= node_list_add(&round->nodes, waiting->nodes[i]);
        } else {
            waiting->nodes[kept++] = waiting->nodes[i];
        }
    }
    waiting->count = kept;
    if (round->nodes.count > 1) {
        qsort(round->nodes.nodes, (size_t)round->nodes.count, sizeof(search_node *), by_rank);
    }
    return ok;
}

// The lane that keeps to the errands gets most of the width. Of the others, the fastest are kept,
// and those that left out least.
static void form_groups(slice_round *round) {
    int width = round->round ? round->width / 2 : round->width;
    int most_cuts = round->width > 0 ? (int)lesser(2 + width / 3.0, MOST_CUTS) : 1;
    int cuts = 0;
    int honest = 0;
    round->group_count = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < round->nodes.count && round->group_count < MOST_GROUPS; i++) {
            const search_node *node = round->nodes.nodes[i];
            bool has_room = cuts < most_cuts && (pass || cuts == 0 || node->skips <= 2);
            if ((!node->lane || has_room) && !group_of(round, node)) {
                round->groups[round->group_count++] = (node_group){node, INFINITY, 0, 0};
                *(node->lane ? &cuts : &honest) += 1;
            }
        }
    }
    for (int i = 0; i < round->group_count; i++) {
        node_group *group = &round->groups[i];
        int for_cuts = !honest ? width : cuts ? width / 5 : 0;
        group->share = group->best->lane ? for_cuts / cuts : (width - for_cuts) / honest;
    }
}

static void note_nodes_ahead(slice_round *round) {
    const node_list *waiting = &round->beam->waiting;
    for (int i = 0; i < waiting->count; i++) {
        const search_node *node = waiting->nodes[i];
        node_group *group = slice_of(node) > round->slice ? group_of(round, node) : NULL;
        if (group && !node->is_lost) {
            group->to_beat = lesser(group->to_beat, node->score);
        }
    }
}

static bool is_worth_it(const slice_round *round, const node_group *group,
                        const search_node *node) {
    if (node->lane && round->round > (round->width > 0)) { // most likely it is at a shut door
        return false;
    }
    if (group->taken < group->share) {
        return node->score < group->to_beat + (round->round ? 0 : MARGIN);
    }
    // With no share, a group still gets the one node that it needs to go on.
    return group->taken == 0 && node->score < group->to_beat - MARGIN;
}

static bool is_chosen(slice_round *round, const search_node *node) {
    node_group *group = group_of(round, node);
    if (!group || !is_worth_it(round, group, node)) {
        return false;
    }
    for (int i = 0; i < round->job_count; i++) {
        if (compete(round->jobs[i].node, node) && nodes_are_alike(round->jobs[i].node, node)) {
            return false;
        }
    }
    group->taken++;
    return true;
}

static bool choose(slice_round *round) {
    bool ok = true;
    for (int i = 0; i < round->nodes.count; i++) {
        search_node *node = round->nodes.nodes[i];
        if (round->job_count < COUNT_OF(round->jobs) && is_chosen(round, node)) {
            round->jobs[round->job_count++] =
                (expansion){node, round->round ? EXPAND_HELD_UP : EXPAND_ONWARD,
                            group_of(round, node)->share ? LEAPS : FEWEST_LEAPS, 0};
            round->nodes.nodes[i] = NULL;
            ok &= node_list_add(&round->beam->expanded, node);
        }
    }
    return ok;
}

bool slice_choose(slice_round *round, bool expands) {
    bool ok = take_slice(round);
    round->job_count = 0;
    if (ok && expands) {
        form_groups(round);
        note_nodes_ahead(round);
        ok = choose(round);
    }
    node_list_free(&round->nodes);
    return ok;
}
