#include "view/hints.h"

#include "view/hint_wording.h"

enum {
    FIRST_TRIGGER = LEVEL_MAX_CHECKPOINTS,
    FIRST_MOVER = FIRST_TRIGGER + LEVEL_MAX_TRIGGERS,
    FIRST_PROP = FIRST_MOVER + LEVEL_MAX_MOVERS,
};

static bool is_so(const sim_state *state, condition_word word, int index) {
    switch (word) {
    case CONDITION_holding:
        return state->grabber.held == index;
    case CONDITION_placed:
        return state->props[index].parent != LEVEL_NONE;
    case CONDITION_on:
        return state->triggers[index].on;
    case CONDITION_open:
        return state->movers[index].open;
    case CONDITION_broken:
        return state->movers[index].absent;
    default:
        return state->race.splits[index] != 0;
    }
}

static bool term_holds(const hint_coach *coach, const condition_term *term) {
    if (term->word < (condition_word)DEED_COUNT) {
        return coach->deeds[term->word] >= term->count;
    }
    const pogo_level *level = sim_level(coach->sim);
    for (int i = 0; i < condition_candidates(level, term->word); i++) {
        if (is_so(sim_state_of(coach->sim), term->word, i) && condition_names(level, term, i)) {
            return true;
        }
    }
    return false;
}

static bool holds(const hint_coach *coach, const level_condition *condition) {
    bool all = true;
    for (int i = 0; i < condition->term_count; i++) {
        const condition_term *term = &condition->terms[i];
        if (term->alternative && all) {
            return true;
        }
        all = (all || term->alternative) && term_holds(coach, term) != term->negated;
    }
    return all;
}

static bool speaks_of_holding(const level_condition *condition) {
    for (int i = 0; i < condition->term_count; i++) {
        if (condition->terms[i].word == CONDITION_holding && !condition->terms[i].negated) {
            return true;
        }
    }
    return false;
}

// Whether what it says is true and still of use, wherever the rider is.
static bool applies(const hint_coach *coach, const level_hint *hint) {
    const pogo_level *level = sim_level(coach->sim);
    const level_hint_rule *rule = hint->rule == LEVEL_NONE ? NULL : &level->hint_rules[hint->rule];
    if (rule && (coach->memory[hint->rule].done || !holds(coach, &rule->when))) {
        return false;
    }
    return sim_state_of(coach->sim)->grabber.held == LEVEL_NONE ||
           (rule && speaks_of_holding(&rule->when)) || !hint_says_to_take(level, hint);
}

// Of its radius.
static double distance_share(const hint_coach *coach, const level_hint *hint) {
    v3 offset = v3_sub(sim_state_of(coach->sim)->rider.position, hint->position);
    offset.z /= 2; // so that a bounce does not make it flicker
    return v3_length(offset) / hint->radius;
}

static int ticks_to_wait(const pogo_level *level, const level_hint *hint) {
    return hint->rule == LEVEL_NONE ? 0 : ticks_from_seconds(level->hint_rules[hint->rule].stuck);
}

// The one that was waited for longest says most. Among equals it is the nearest.
static int choose(const hint_coach *coach) {
    const pogo_level *level = sim_level(coach->sim);
    int chosen = LEVEL_NONE;
    int longest = 0;
    double least = 1;
    for (int i = 0; i < level->hint_count; i++) {
        const level_hint *hint = &level->hints[i];
        double share = distance_share(coach, hint);
        int wait = ticks_to_wait(level, hint);
        bool better = wait > longest ? share <= 1 : wait == longest && share <= least;
        if (better && (wait == 0 || coach->memory[hint->rule].waited >= wait) &&
            applies(coach, hint)) {
            chosen = i;
            longest = wait;
            least = share;
        }
    }
    return chosen;
}

// Only the first time counts, or a player who tries one thing over and over would never be helped.
static void note_progress(hint_coach *coach, int achievement) {
    const pogo_level *level = sim_level(coach->sim);
    for (int i = 0; i < level->hint_rule_count && !coach->achieved[achievement]; i++) {
        if (coach->memory[i].waited < ticks_from_seconds(level->hint_rules[i].stuck)) {
            coach->memory[i].waited = 0;
        }
    }
    coach->achieved[achievement] = true;
}

static void note_bounce(hint_coach *coach, const bounce_event *bounce) {
    if (bounce->outcome == OUTCOME_POWER) {
        coach->deeds[CONDITION_powered]++;
        coach->deeds[CONDITION_chained] =
            (int)greater(coach->deeds[CONDITION_chained], bounce->combo + 1);
    }
}

static void on_event(void *context, const bus_event *event) {
    hint_coach *coach = context;
    const pogo_level *level = sim_level(coach->sim);
    coach->deeds[CONDITION_missed] += event->type == EVENT_miss;
    coach->deeds[CONDITION_planted] += event->type == EVENT_plant;
    coach->deeds[CONDITION_stomped] += event->type == EVENT_stomp;
    coach->deeds[CONDITION_thrown] += event->type == EVENT_throw;
    coach->deeds[CONDITION_respawned] += event->type == EVENT_respawn;
    const entity_event *about = &event->as.entity;
    if (event->type == EVENT_bounce || event->type == EVENT_post_coyote_bounce) {
        note_bounce(coach, &event->as.bounce);
    } else if (event->type == EVENT_checkpoint) {
        note_progress(coach, about->index);
    } else if (event->type == EVENT_trigger_on) {
        note_progress(coach, FIRST_TRIGGER + about->index);
    } else if (event->type == EVENT_break_) {
        note_progress(coach, FIRST_MOVER + about->index);
    } else if (event->type == EVENT_grab &&
               (level->props[about->index].tag[0] || level->props[about->index].power)) {
        note_progress(coach, FIRST_PROP + about->index);
    }
}

static void remember(hint_coach *coach, int ticks) {
    const pogo_level *level = sim_level(coach->sim);
    for (int i = 0; i < level->hint_rule_count; i++) {
        const level_hint_rule *rule = &level->hint_rules[i];
        const level_hint *hint = &level->hints[rule->hint];
        hint_memory *memory = &coach->memory[i];
        memory->done = memory->done || (rule->until.term_count > 0 && holds(coach, &rule->until));
        if (memory->waited < ticks_to_wait(level, hint) &&
            (memory->waited > 0 || (distance_share(coach, hint) <= 1 && applies(coach, hint)))) {
            memory->waited += ticks;
        }
    }
}

void hints_jump(hint_coach *coach) {
    for (int i = 0; i < LEVEL_MAX_HINT_RULES; i++) {
        coach->memory[i].done = false;
    }
    remember(coach, 0);
    coach->shown = choose(coach);
    coach->opacity = coach->shown != LEVEL_NONE;
}

void hints_attach(hint_coach *coach, pogo_sim *sim) {
    bus_forget(sim_bus(sim), coach);
    bus_observe(sim_bus(sim), on_event, coach);
    *coach = (hint_coach){.sim = sim};
    hints_jump(coach);
}

void hints_tick(hint_coach *coach) {
    remember(coach, 1);
    // A hint that the rider has left lingers, since a fast one is past it before it is read. One
    // that has stopped being true goes at once.
    int wanted = choose(coach);
    double rate = wanted == coach->shown ? 6 : wanted == LEVEL_NONE ? -2 : -24;
    coach->opacity = clamp(coach->opacity + rate * TICK_SECONDS, 0, 4);
    if (coach->opacity == 0 || coach->shown == LEVEL_NONE ||
        !applies(coach, &sim_level(coach->sim)->hints[coach->shown])) {
        coach->shown = wanted;
        coach->opacity = 0;
    }
}
