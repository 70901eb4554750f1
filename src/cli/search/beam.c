#include "cli/search/beam.h"

#include <stdlib.h>

#include "core/array.h"

#define SLICE 0.5   // s of the guide
#define MARGIN 0.9  // s behind a node further on, beyond which one is not worth expanding
#define SETBACK 1.5 // s lost in one slice that call for the autopilot

enum {
    MOST_WIDTH = 2048,
    MOST_GROUPS = 24,
    MOST_CUTS = 5, // lanes in one slice that have left errands out
    MOST_ROUNDS = 4,
    FARTHEST_RESCUE = 17, // nodes back
    FIRST_WORK_OF_NODE = 6000,
    OVERDRAFT = 1,    // times its work again, that a sweep may take to get through
    LEAPS = 15,       // from each node
    FEWEST_LEAPS = 7, // when work is short
};

void beam_free(beam_search *beam) {
    node_list_free(&beam->waiting);
    node_list_free(&beam->expanded);
    node_list_free(&beam->finishes);
}

static bool admit_finish(node_list *finishes, search_node *node) {
    for (int i = 0; i < finishes->count; i++) {
        search_node **rival = &finishes->nodes[i];
        if ((*rival)->lane == node->lane && (*rival)->stage == node->stage) {
            search_node *loser = node->tick < (*rival)->tick ? *rival : node;
            *rival = loser == node ? *rival : node;
            free(loser);
            return true;
        }
    }
    return node_list_add(finishes, node);
}

bool beam_admit(beam_search *beam, node_list *nodes) {
    bool ok = true;
    for (int i = 0; i < nodes->count; i++) {
        search_node *node = nodes->nodes[i];
        ok &= node->finished ? admit_finish(&beam->finishes, node)
                             : node_list_add(&beam->waiting, node);
    }
    nodes->count = 0;
    node_list_free(nodes);
    return ok;
}

// It grows along the guide.
static int64_t slice_of(const search_node *node) {
    return ((int64_t)node->stage << 32) - (int64_t)(node->match.left / SLICE);
}

static int by_score(const void *a, const void *b) {
    const search_node *first = *(search_node *const *)a;
    const search_node *second = *(search_node *const *)b;
    return first->score != second->score ? (first->score > second->score ? 1 : -1)
                                         : (first->serial > second->serial ? 1 : -1);
}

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

static bool compete(const search_node *a, const search_node *b) {
    return a->lane == b->lane && a->variant == b->variant;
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
            ok &= node_list_add(&round->nodes, waiting->nodes[i]);
        } else {
            waiting->nodes[kept++] = waiting->nodes[i];
        }
    }
    waiting->count = kept;
    if (round->nodes.count > 1) {
        qsort(round->nodes.nodes, (size_t)round->nodes.count, sizeof(search_node *), by_score);
    }
    return ok;
}

// The lane that keeps to the errands gets most of the width. Of the others, the fastest are kept,
// and those that left out least.
static void form_groups(slice_round *round) {
    int width = round->round ? round->width / 2 : round->width;
    int most_cuts = round->width > 0 ? (int)lesser(2 + width / 3, MOST_CUTS) : 1;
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
    round->job_count = 0;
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

bool beam_expand(beam_search *beam, const expansion *jobs, int count, node_list *found) {
    bool ok = true;
    for (int i = 0; i < count && ok; i++) {
        ok = expand_node(&beam->tree, &jobs[i], found);
    }
    if (beam->note_work) {
        beam->note_work(beam->context, beam->tree.self->work);
    }
    return ok;
}

static bool expand(beam_search *beam, const expansion *jobs, int count) {
    node_list found = {0};
    bool ok = beam_expand(beam, jobs, count, &found);
    return beam_admit(beam, &found) && ok;
}

// The score that a lane has still to show for itself.
static double best_score_left(const beam_search *beam, uint64_t lane) {
    double best = INFINITY;
    const node_list *lists[] = {&beam->waiting, &beam->finishes};
    for (int k = 0; k < COUNT_OF(lists); k++) {
        for (int i = 0; i < lists[k]->count; i++) {
            const search_node *node = lists[k]->nodes[i];
            best = node->lane == lane && !node->is_lost ? lesser(best, node->score) : best;
        }
    }
    return best;
}

// Where leaps get no further, the autopilot may. The fault may lie some way back, such as in a prop
// that was set down badly, so it starts from ever earlier nodes too.
static bool rescue(beam_search *beam, const search_node *front) {
    if (best_score_left(beam, front->lane) < front->score + SETBACK) {
        return true;
    }
    const search_node *node = front;
    int most = front->lane ? 1 : FARTHEST_RESCUE;
    int64_t serial = beam->tree.serial;
    bool ok = true;
    for (int back = 0; node && back < most && beam->tree.serial == serial && ok; back++) {
        expansion job = {node, EXPAND_PILOT, 0, front->match.left - 2 * SLICE};
        ok = (back & (back - 1)) != 0 || expand(beam, &job, 1);
        node = node->parent;
    }
    return ok;
}

static bool sweep_slice(slice_round *round) {
    beam_search *beam = round->beam;
    const search_node *fronts[2] = {0}; // the best that kept to the errands, and that did not
    bool ok = true;
    for (round->round = 0; ok; round->round++) {
        ok = take_slice(round);
        round->job_count = 0;
        if (ok && round->round < MOST_ROUNDS) {
            form_groups(round);
            note_nodes_ahead(round);
            ok = choose(round);
        }
        node_list_free(&round->nodes);
        if (round->job_count == 0) {
            break;
        }
        for (int i = 0; i < round->job_count; i++) {
            const search_node *node = round->jobs[i].node;
            const search_node **front = &fronts[node->lane != 0];
            *front = *front || node->is_lost ? *front : node;
        }
        ok = ok && expand(beam, round->jobs, round->job_count);
    }
    for (int i = 0; i < COUNT_OF(fronts) && ok; i++) {
        ok = !fronts[i] || rescue(beam, fronts[i]);
    }
    return ok;
}

static const search_node *hindmost(const node_list *waiting) {
    const search_node *last = waiting->nodes[0];
    for (int i = 1; i < waiting->count; i++) {
        last = slice_of(waiting->nodes[i]) < slice_of(last) ? waiting->nodes[i] : last;
    }
    return last;
}

// With the work spent, the autopilot finishes what the best node has begun.
static bool wind_up(beam_search *beam) {
    const search_node *best = NULL;
    for (int i = 0; i < beam->waiting.count; i++) {
        search_node **node = &beam->waiting.nodes[i];
        if ((*node)->origin != BY_GUIDE && !(*node)->lane &&
            (!best || (*node)->score < best->score)) {
            best = *node;
        }
    }
    bool ok = !best || expand(beam, &(expansion){best, EXPAND_PILOT, 0, -1}, 1);
    for (int i = 0; i < beam->waiting.count; i++) { // one of them may be a parent now
        ok &= node_list_add(&beam->expanded, beam->waiting.nodes[i]);
    }
    beam->waiting.count = 0;
    return ok;
}

bool beam_sweep(beam_search *beam, int64_t work) {
    const stepper *self = beam->tree.self;
    slice_round *round = calloc(1, sizeof *round);
    if (!round) {
        return false;
    }
    round->beam = beam;
    round->slice = INT64_MIN;
    int64_t end = self->work + work;
    double cost = FIRST_WORK_OF_NODE;
    double saved = 0; // of earlier slices' shares
    bool ok = true;
    while (ok && beam->waiting.count > 0 && self->work < end + OVERDRAFT * work) {
        const search_node *last = hindmost(&beam->waiting);
        round->slice = slice_of(last) > round->slice ? slice_of(last) : round->slice + 1;
        double slices = last->match.left / SLICE + 1 + beam->tree.guide->errand_count - last->stage;
        double share = greater((double)(end - self->work) - saved, 0) / slices;
        round->width = (int)clamp((share + saved / 3) / cost, 0, MOST_WIDTH);
        int64_t before = self->work;
        int expanded = beam->expanded.count;
        ok = sweep_slice(round);
        saved = clamp(saved + share - (double)(self->work - before), -3 * share, 3 * share);
        if (beam->expanded.count > expanded) {
            cost =
                lerp(cost, (double)(self->work - before) / (beam->expanded.count - expanded), 0.2);
        }
    }
    free(round);
    return ok && wind_up(beam);
}
