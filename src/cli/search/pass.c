#include "cli/search/pass.h"

#include <stdlib.h>
#include <string.h>

#include "cli/search/beam.h"

// The one that kept to the errands comes first, so that it is never left out.
static int by_interest(const void *a, const void *b) {
    const search_node *first = *(search_node *const *)a;
    const search_node *second = *(search_node *const *)b;
    return !first->lane != !second->lane ? (first->lane ? 1 : -1)
           : first->tick != second->tick ? first->tick - second->tick
                                         : (first->serial > second->serial ? 1 : -1);
}

static void yield_finishes(beam_search *beam, int room, pass_yield *yield) {
    const node_list *finishes = &beam->finishes;
    if (finishes->count > 1) {
        qsort(finishes->nodes, (size_t)finishes->count, sizeof(search_node *), by_interest);
    }
    input_tape tape = {0};
    int used = 0;
    for (int i = 0; i < finishes->count && yield->count < PASS_MOST_FINISHES; i++) {
        if (node_retrace(finishes->nodes[i], beam->tree.self, beam->tree.guide, &tape) &&
            used + tape.count <= room) {
            memcpy(yield->ticks + used, tape.ticks, (size_t)tape.count * sizeof(tape_tick));
            used += tape.count;
            yield->lengths[yield->count++] = tape.count;
        }
    }
    free(tape.ticks);
}

static bool search_along(beam_search *beam, const pass_order *order, pass_yield *yield) {
    input_tape tape = {(tape_tick *)order->ticks, order->tick_count, order->route, order->finishes};
    run_guide guide;
    beam->tree.guide = &guide;
    bool ok = guide_build(&guide, beam->tree.self, &tape);
    guide.lead = order->is_searched ? random_between(&beam->tree.random, 0.05, 0.9) : 0;
    ok = ok && expand_guide(&beam->tree, order->first_tick, &beam->waiting) &&
         beam_sweep(beam, order->sweep_work) && beam_roam(beam, order->roam_work * 3 / 4) &&
         beam_sweep(beam, order->roam_work / 4);
    if (ok) {
        yield_finishes(beam, order->room, yield);
    }
    yield->work = beam->tree.self->work;
    beam_free(beam);
    guide_free(&guide);
    beam->tree.guide = NULL;
    return ok;
}

void pass_make(const pass_order *order, pass_yield *yield,
               void (*note_work)(void *context, int64_t work), void *context) {
    pogo_error *error = &yield->error;
    pogo_level *level = pogo_level_parse_under((const char *)(order->ticks + order->tick_count),
                                               order->source_size, "level", order->edition, error);
    stepper *self = level ? stepper_create(level, order->mode, error) : NULL;
    beam_search beam = {{.self = self, .random.seed = order->seed}, note_work, .context = context};
    yield->ok = self && (search_along(&beam, order, yield) || error_set(error, "out of memory"));
    stepper_free(self);
    pogo_level_free(level);
}
