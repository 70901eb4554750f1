#include "cli/search/node.h"

#include <stdlib.h>

#include "core/array.h"

// Seconds that each handicap costs, beside a rider at top speed on the right heading.
#define ABOUT_TURN 0.35
#define NO_CHARGE 0.5
#define CARRIED 0.8 // a launch from ground that goes the wrong way at top speed
#define LOST 1.0
#define DOOR_SHARE 0.5

static double combo_handicap(const sim_tuning *tuning, int streak) {
    double short_by = greater(tuning->combo_limit - streak, 0);
    return tuning->combo_bonus * short_by * (short_by + 1) / 2;
}

static void score(search_node *node, const stepper *self, const run_guide *guide) {
    v3 position = node->landing.position;
    int ahead = guide_ahead(guide, node->match.point, position, 6, node->stage + 1);
    v3 wanted = v3_unit_or(v3_horizontal(v3_sub(guide->points[ahead].position, position)), V3_ZERO);
    v3 kept = v3_scale(v3_horizontal(node->landing.velocity), 1 / guide->top_speed);
    double astray = (v3_length(kept) - v3_dot(kept, wanted)) / 2;
    double handicap = ABOUT_TURN * astray * (1 + 2 * astray) +
                      combo_handicap(sim_tuning_of(self->sim), node->streak) +
                      NO_CHARGE * (1 - sqrt(self->state->charge.level));
    handicap -= CARRIED * v3_dot(node->landing.surface_velocity, wanted) / guide->top_speed;
    if (edition_has(self->level->edition, RULE_keep_speed)) {
        handicap -= greater(v3_dot(kept, wanted) - 1, 0) * 2;
    }
    node->score = node->tick * TICK_SECONDS + node->match.left +
                  handicap * lesser(node->match.left / 3, 1) + (node->is_lost ? LOST : 0);
    // Where a ferry sets the time, being early is no use, and the early must not crowd out the
    // rest.
    const guide_point *place = &guide->points[guide_nearest(guide, position, node->stage)];
    node->keeps_pace =
        node->restless && guide->lead > 0 &&
        (place->tick - node->tick) * TICK_SECONDS + place->left - node->match.left < guide->lead;
    if (node->tick < node->door_tick && node->door_score > 0) {
        node->score = lerp(node->score, node->door_score, DOOR_SHARE);
    }
}

static void note_world(search_node *node, const stepper *self) {
    const sim_state *state = self->state;
    node->world = (uint64_t)state->grabber.held;
    for (int i = 0; i < self->level->trigger_count; i++) {
        int32_t says[] = {state->triggers[i].on, state->triggers[i].mover};
        node->world = hash_bytes(node->world, says, sizeof says);
    }
    node->restless = false;
    for (int i = 0; i < self->level->mover_count; i++) {
        const level_mover *mover = &self->level->movers[i];
        node->restless |= (state->movers[i].direction != 0 || mover_runs_by_itself(mover)) &&
                          v3_distance(aabb_centre(mover->bounds), state->rider.position) < 25;
    }
}

void node_appraise(search_node *node, stepper *self, const run_guide *guide) {
    node->tick = self->state->tick;
    node->finished = self->state->race.finish_tick != 0;
    node->landing = self->landing;
    node->streak = self->state->detector.streak;
    node->variant = node->tick < node->door_tick ? node->variant : 0;
    note_world(node, self);
    if (node->finished) {
        node->match = node->cut = (guide_match){guide->point_count - 1, 0};
        node->score = node->tick * TICK_SECONDS;
        return;
    }
    v3 position = node->landing.position;
    guide_locate(guide, self, position, node->stage, &node->match, &node->cut);
    node->is_lost = node->match.point == LEVEL_NONE;
    if (node->is_lost) {
        node->match.point = guide_nearest(guide, position, node->stage);
        const guide_point *point = &guide->points[node->match.point];
        node->match.left = point->left + v3_distance(position, point->position) / guide->top_speed;
    }
    score(node, self, guide);
}

void node_take_cut(search_node *node, stepper *self, const run_guide *guide) {
    int stage = guide->points[node->cut.point].stage;
    // What it never took, it cannot deliver.
    while (stage < guide->errand_count && guide->errands[stage].kind == ERRAND_DELIVER &&
           guide->errands[stage].item != self->state->grabber.held) {
        stage++;
    }
    for (; node->stage < stage; node->stage++) {
        node->lane = hash_bytes(node->lane, &node->stage, sizeof node->stage);
        node->skips++;
    }
    node->match = node->cut;
    node->cut.point = LEVEL_NONE;
    node->is_lost = false;
    score(node, self, guide);
}

bool nodes_are_alike(const search_node *a, const search_node *b) {
    return a->world == b->world && v3_distance(a->landing.position, b->landing.position) < 0.8 &&
           v3_distance(a->landing.velocity, b->landing.velocity) < 3 &&
           (!a->restless || abs(a->tick - b->tick) < 20);
}

static int step_near(const search_node *node, const run_guide *guide) {
    return guide->points[guide_nearest(guide, node->landing.position, node->stage)].step;
}

void node_hand_over(const search_node *node, stepper *self, const run_guide *guide) {
    const route *way = &self->run->way;
    int step = step_near(node, guide);
    // A jump has to be made from the step before it, unless it is over.
    if (step > 0 && way->steps[step].mark.charge > 0 &&
        v3_distance(node->landing.position, route_spot(way, &way->steps[step], self->state, 0)) >
            v3_distance(node->landing.position,
                        route_spot(way, &way->steps[step - 1], self->state, 0))) {
        step--;
    }
    stepper_shorten_charge(self, 0);
    stepper_hand_over(self, step);
}

static bool play_again(const search_node *node, stepper *self, const run_guide *guide,
                       void *snapshot) {
    stepper_load(self, node->parent->snapshot);
    if (node->origin == BY_LEAP) {
        leap_progress progress = {node->parent->stage, LEVEL_NONE};
        self->step = step_near(node, guide);
        return leap_play(self, guide, &node->plan, &progress, snapshot);
    }
    node_hand_over(node->parent, self, guide);
    pogo_error error;
    while (self->state->tick < node->tick) {
        if (stepper_step_pilot(self, &error) == FLIGHT_BROKE) {
            return false;
        }
    }
    return true;
}

bool node_retrace(const search_node *node, stepper *self, const run_guide *guide,
                  input_tape *tape) {
    const search_node **path = NULL;
    int length = 0;
    void *snapshot = malloc(self->snapshot_size);
    bool ok = snapshot != NULL;
    bool finishes = node->finished;
    for (; ok && node->origin != BY_GUIDE; node = node->parent) {
        ok = ARRAY_PUSH(path, length, node); // NOLINT(bugprone-sizeof-expression)
    }
    ok = ok && tape_copy(tape, &guide->tape, node->tick);
    self->tape = tape;
    while (ok && length > 0) {
        ok = play_again(path[--length], self, guide, snapshot);
    }
    self->tape = NULL;
    tape->finishes = finishes;
    free(path);
    free(snapshot);
    return ok;
}
