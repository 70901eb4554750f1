#include "cli/search/skips.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"

// A waypoint counts as passed within this many metres to the side, and from this far above it.
#define PASSING_DISTANCE 6.0
#define PASSING_HEIGHT 7.0
#define STOMP_DISTANCE 3.0

typedef struct {
    bool moved[LEVEL_MAX_MOVERS]; // or broken
    bool pressed[LEVEL_MAX_TRIGGERS];
    bool touched[LEVEL_MAX_PROPS], thrown[LEVEL_MAX_PROPS];
    struct {
        bool passed, stomped;
        v3 first, last; // the rider, as it passed
    } steps[LEVEL_MAX_WAYPOINTS + 1];
} run_deeds;

static void note_route(run_deeds *deeds, const stepper *self) {
    const route *way = &self->run->way;
    v3 tip = self->state->rider.position;
    for (int i = 0; i < way->count; i++) {
        const route_step *step = &way->steps[i];
        v3 offset = v3_sub(tip, pose_to_world(mover_pose(self->state, step->rides), step->spot));
        double across = v3_length(v3_horizontal(offset));
        if (across < PASSING_DISTANCE && offset.z > -2 && offset.z < PASSING_HEIGHT) {
            deeds->steps[i].first = deeds->steps[i].passed ? deeds->steps[i].first : tip;
            deeds->steps[i].last = tip;
            deeds->steps[i].passed = true;
            deeds->steps[i].stomped |= self->state->rider.diving && across < STOMP_DISTANCE;
        }
    }
}

static void note_deeds(run_deeds *deeds, const stepper *self) {
    const sim_state *state = self->state;
    for (int i = 0; i < self->level->mover_count; i++) {
        deeds->moved[i] |= state->movers[i].open || state->movers[i].absent;
    }
    for (int i = 0; i < self->level->trigger_count; i++) {
        deeds->pressed[i] |= state->triggers[i].on;
    }
    for (int i = 0; i < self->level->prop_count; i++) {
        deeds->touched[i] |= state->grabber.held == i || state->props[i].parent != LEVEL_NONE;
        deeds->thrown[i] |= (state->props[i].tags & TAG_THROWN) != 0;
    }
    note_route(deeds, self);
}

static bool has_skip(const judged_run *run, const run_skip *skip) {
    for (int i = 0; i < run->skip_count; i++) {
        if (run->skips[i].kind == skip->kind && run->skips[i].line == skip->line &&
            run->skips[i].item == skip->item) {
            return true;
        }
    }
    return false;
}

static bool add_if(bool skipped, judged_run *run, skip_kind kind, int item, const char *name,
                   int line) {
    run_skip skip = {kind, item, name, line, line, .on_route = true};
    return !skipped || ARRAY_PUSH(run->skips, run->skip_count, skip);
}

// One that fits a pedestal, has a power, or is taken on the route.
static bool is_key(const route *way, int prop) {
    const pogo_level *level = way->level;
    bool key = level->props[prop].power != POWER_NONE;
    for (int i = 0; i < level->trigger_count; i++) {
        const level_trigger *trigger = &level->triggers[i];
        key |= trigger->kind == TRIGGER_KEY && trigger->tag[0] &&
               strcmp(trigger->tag, level->props[prop].tag) == 0;
    }
    for (int i = 0; i < level->waypoint_count; i++) {
        const level_waypoint *mark = &level->waypoints[i];
        key |= mark->action == ACTION_GRAB && mark->prop == prop && route_visits(way, mark);
    }
    return key;
}

static bool list_entities(judged_run *run, const stepper *self, const run_deeds *deeds) {
    const pogo_level *level = self->level;
    bool ok = true;
    for (int i = 0; i < level->mover_count && ok; i++) {
        const level_mover *mover = &level->movers[i];
        bool breaks = mover->kind == MOVER_BREAKABLE && !mover->crumbles;
        ok = add_if(!deeds->moved[i] && (breaks || mover->kind == MOVER_DRIVEN), run,
                    breaks ? SKIP_BREAKABLE : SKIP_DOOR, i, mover->name, mover->line);
    }
    for (int i = 0; i < level->trigger_count && ok; i++) {
        const level_trigger *trigger = &level->triggers[i];
        ok = add_if(!deeds->pressed[i], run,
                    trigger->kind == TRIGGER_KEY ? SKIP_PEDESTAL : SKIP_PLATE, i, trigger->name,
                    trigger->line);
    }
    for (int i = 0; i < level->prop_count && ok; i++) {
        ok = add_if(!deeds->touched[i] && is_key(&self->run->way, i), run, SKIP_KEY, i,
                    level->props[i].name, level->props[i].line);
    }
    for (int i = 0; i < level->checkpoint_count && ok; i++) {
        ok = add_if(!self->state->race.splits[i], run, SKIP_CHECKPOINT, i,
                    level->checkpoints[i].name, level->checkpoints[i].line);
    }
    return ok;
}

static bool list_throws(judged_run *run, const route *way, const run_deeds *deeds) {
    const pogo_level *level = way->level;
    int carried = LEVEL_NONE;
    bool ok = true;
    for (int i = 0; i < level->waypoint_count && ok; i++) {
        const level_waypoint *mark = &level->waypoints[i];
        if (mark->action == ACTION_GRAB && route_visits(way, mark)) {
            carried = mark->prop;
        } else if (mark->action == ACTION_THROW && route_visits(way, mark) &&
                   carried != LEVEL_NONE) {
            ok = add_if(!deeds->thrown[carried], run, SKIP_THROW, 0, level->props[carried].name,
                        mark->line);
        }
    }
    return ok;
}

static bool list_steps(judged_run *run, const stepper *self, const run_deeds *deeds) {
    const route *way = &self->run->way;
    bool ok = true;
    for (int i = 0; i < way->count && ok; i++) {
        const level_waypoint *mark = &way->steps[i].mark;
        ok = add_if(mark->action == ACTION_STOMP && !deeds->steps[i].stomped, run, SKIP_STOMP, 0,
                    "", mark->line);
    }
    for (int i = 1; i < way->count && ok; i++) {
        int first = i;
        while (i < way->count && !deeds->steps[i].passed) {
            i++;
        }
        // The route goes on into the finish, where a run has ended.
        if (i > first && first < way->count - 1) {
            run_skip cut = {SKIP_STRETCH,
                            first,
                            "",
                            way->steps[first].mark.line,
                            way->steps[i - 1].mark.line,
                            true,
                            deeds->steps[first - 1].last,
                            i < way->count ? deeds->steps[i].first : self->state->rider.position};
            ok = ARRAY_PUSH(run->skips, run->skip_count, cut);
        }
    }
    return ok;
}

bool run_judge(judged_run *run, stepper *self, const judged_run *usual) {
    run_deeds *deeds = calloc(1, sizeof *deeds);
    if (!deeds) {
        return false;
    }
    stepper_restart(self, usual ? usual->tape.route : run->tape.route);
    note_deeds(deeds, self);
    for (int i = 0; i < run->tape.count && stepper_step(self, run->tape.ticks[i].input); i++) {
        note_deeds(deeds, self);
    }
    run->tape.finishes = run->tape.count > 0 && self->state->race.finish_tick == run->tape.count;
    run->respawns = self->state->race.respawns;
    bool ok = list_entities(run, self, deeds) && list_throws(run, &self->run->way, deeds) &&
              list_steps(run, self, deeds);
    for (int i = 0; i < run->skip_count && usual && usual->tape.finishes; i++) {
        run->skips[i].on_route = usual != run && !has_skip(usual, &run->skips[i]);
    }
    free(deeds);
    return ok;
}

void run_free(judged_run *run) {
    free(run->tape.ticks);
    free(run->skips);
    *run = (judged_run){0};
}

bool run_breaks_sequence(const judged_run *run) {
    for (int i = 0; i < run->skip_count; i++) {
        if (run->skips[i].on_route && run->skips[i].kind <= SKIP_BREAKABLE) {
            return true;
        }
    }
    return false;
}

static bool skips_all_of(const judged_run *run, const judged_run *other) {
    for (int i = 0; i < other->skip_count; i++) {
        const run_skip *skip = &other->skips[i];
        if (skip->on_route && skip->kind != SKIP_STRETCH && !has_skip(run, skip)) {
            return false;
        }
    }
    return true;
}

bool runs_skip_alike(const judged_run *a, const judged_run *b) {
    return skips_all_of(a, b) && skips_all_of(b, a);
}
