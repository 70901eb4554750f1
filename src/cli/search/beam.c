#include "cli/search/beam.h"

#include <stdlib.h>

#include "cli/search/slice.h"
#include "core/array.h"

#define SETBACK 1.5 // s lost in one slice that call for the autopilot

enum {
    MOST_ROUNDS = 5,
    FARTHEST_RESCUE = 17, // nodes back
    FIRST_WORK_OF_NODE = 6000,
    OVERDRAFT = 1, // times its work again, that a sweep may take to get through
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
        ok = slice_choose(round, round->round < MOST_ROUNDS);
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
