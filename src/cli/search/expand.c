#include "cli/search/expand.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"

enum {
    STRAY_LEAP = 7, // one of a node's leaps goes anywhere, if it has that many
    PILOTED_LANDINGS = 3,
    DOOR_TICKS = 150,
    BORROWED_TICKS = 360,
    SHORT_PILOTING = 10 * POGO_TICKS_PER_SECOND,
};

bool node_list_add(node_list *list, search_node *node) {
    if (node && ARRAY_PUSH(list->nodes, list->count, node)) { // NOLINT(bugprone-sizeof-expression)
        return true;
    }
    free(node);
    return false;
}

void node_list_free(node_list *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->nodes[i]);
    }
    free(list->nodes);
    *list = (node_list){0};
}

static bool keep(expander *tree, const search_node *node, node_list *found) {
    search_node *copy = malloc(node_size(tree->self));
    if (copy) {
        memcpy(copy, node, node_size(tree->self));
        copy->serial = tree->serial++;
    }
    return node_list_add(found, copy);
}

static void begin_child(search_node *child, const search_node *parent, node_origin origin) {
    *child = *parent;
    child->parent = parent;
    child->origin = origin;
}

static double left_at_errand(const run_guide *guide, int index) {
    return guide->points[guide_ahead(guide, 0, V3_ZERO, INFINITY, index)].left;
}

// A key that is taken back too soon may leave its door too little open, and a later run must not
// be crowded out by those that did.
static void note_borrowing(search_node *child, const stepper *self, const run_guide *guide) {
    for (int i = child->parent->stage; i < child->stage; i++) {
        const errand *job = &guide->errands[i];
        int door = job->kind == ERRAND_TAKE && job->target != LEVEL_NONE
                       ? self->state->triggers[job->target].mover
                       : LEVEL_NONE;
        if (door != LEVEL_NONE) {
            double open = self->state->movers[door].travel * TICK_SECONDS;
            child->variant = 1 + (int)(open / self->level->movers[door].time * 6);
            child->door_tick = self->state->tick + BORROWED_TICKS;
            child->door_score = 0;
        }
    }
}

// False if the leap came to nothing.
static bool try_leap(search_node *child, stepper *self, const run_guide *guide) {
    leap_progress progress = {child->stage, LEVEL_NONE};
    if (!leap_play(self, guide, &child->plan, &progress, child->snapshot)) {
        return false;
    }
    child->stage = progress.stage;
    if (progress.delivered != LEVEL_NONE && !self->state->race.finish_tick) {
        const errand *job = &guide->errands[progress.delivered];
        landing_event landing = self->landing;
        if (!errand_arrives(job, self)) {
            return false;
        }
        if (job->target != LEVEL_NONE) {
            child->door_tick = self->state->tick + DOOR_TICKS;
            child->door_score =
                self->state->tick * TICK_SECONDS + left_at_errand(guide, progress.delivered) + 1;
        }
        stepper_load(self, child->snapshot);
        self->landing = landing;
    }
    note_borrowing(child, self, guide);
    node_appraise(child, self, guide);
    return true;
}

// An errand done is worth more than its score shows, since those who leave it have it still to do.
static double merit_of(const search_node *child) {
    return 0.7 * child->stage - child->score;
}

static bool try_leaps(expander *tree, const expansion *job, search_node *child, node_list *found) {
    proposer from = {tree->self, tree->guide, job->node, &tree->random, job->kind == EXPAND_HELD_UP,
                     tree->known};
    leap_plan best = {0};
    double merit = -INFINITY;
    bool ok = true;
    for (int i = 0; i < job->leaps && ok; i++) {
        stepper_load(tree->self, job->node->snapshot);
        begin_child(child, job->node, BY_LEAP);
        bool varies = 3 * i >= 2 * job->leaps && merit > -INFINITY;
        bool strays = job->kind == EXPAND_ASTRAY || i == STRAY_LEAP;
        if (!strays) {
            child->plan = varies ? propose_variation(&from, best) : propose_onward(&from);
        }
        if ((strays && !propose_astray(&from, &child->plan)) ||
            !try_leap(child, tree->self, tree->guide)) {
            continue;
        }
        if (merit_of(child) > merit) {
            merit = merit_of(child);
            best = child->plan;
        }
        ok = keep(tree, child, found);
        if (ok && child->cut.point != LEVEL_NONE && !child->finished) {
            node_take_cut(child, tree->self, tree->guide);
            ok = keep(tree, child, found);
        }
    }
    return ok;
}

// Only the landings past the goal become nodes: those before it would fail as their elders did.
static bool try_pilot(expander *tree, const expansion *job, search_node *child, node_list *found) {
    stepper *self = tree->self;
    const run_guide *guide = tree->guide;
    stepper_load(self, job->node->snapshot);
    node_hand_over(job->node, self, guide);
    begin_child(child, job->node, BY_PILOT);
    pogo_error error;
    int enough = found->count + PILOTED_LANDINGS;
    // One that has left errands out is most likely at a shut door.
    int end =
        job->node->tick + (job->node->lane ? SHORT_PILOTING : guide->tape.count + SHORT_PILOTING);
    while (found->count < enough && self->state->tick < end) {
        stepper_save(self, child->snapshot);
        flight_status status = stepper_step_pilot(self, &error);
        if (status == FLIGHT_FINISHED) {
            node_appraise(child, self, guide);
            return keep(tree, child, found);
        }
        if (status != FLIGHT_UNDER_WAY) {
            break;
        }
        if (self->touched) {
            node_appraise(child, self, guide);
            child->tick--; // as its snapshot has it
            if (!child->is_lost && child->match.left < job->until_left &&
                !keep(tree, child, found)) {
                return false;
            }
        }
        while (child->stage < guide->errand_count &&
               errand_is_done(&guide->errands[child->stage], self)) {
            child->stage++;
        }
    }
    return true;
}

bool expand_node(expander *tree, const expansion *job, node_list *found) {
    search_node *child = malloc(node_size(tree->self));
    bool ok = child && (job->kind == EXPAND_PILOT ? try_pilot : try_leaps)(tree, job, child, found);
    free(child);
    return ok;
}

bool expand_guide(expander *tree, int first_tick, node_list *found) {
    stepper *self = tree->self;
    const run_guide *guide = tree->guide;
    search_node *node = calloc(1, node_size(self));
    if (!node) {
        return false;
    }
    stepper_restart(self, guide->tape.route);
    self->landing = (landing_event){.position = self->state->rider.position,
                                    .normal = V3_UP,
                                    .brush = LEVEL_NONE,
                                    .prop = LEVEL_NONE};
    stepper_save(self, node->snapshot);
    node_appraise(node, self, guide);
    bool ok = first_tick > 0 || keep(tree, node, found);
    for (int i = 0; ok && i < guide->tape.count - 1; i++) {
        while (node->stage < guide->errand_count && guide->errands[node->stage].tick <= i) {
            node->stage++;
        }
        stepper_save(self, node->snapshot);
        stepper_step(self, guide->tape.ticks[i].input);
        if (self->touched && i >= first_tick) {
            stepper_load(self, node->snapshot);
            node_appraise(node, self, guide);
            ok = keep(tree, node, found);
            stepper_step(self, guide->tape.ticks[i].input);
        }
    }
    free(node);
    return ok;
}
