#include "cli/soak/monkey.h"

#include "cli/solve/steering.h"
#include "cli/solve/surroundings.h"
#include "core/array.h"

#define FETCH_RANGE 15.0 // metres

enum { TICKS_BETWEEN_VISITS = 20 * POGO_TICKS_PER_SECOND };

static bool chance(soak_monkey *monkey, int one_in) {
    return random_below(&monkey->random, one_in) == 0;
}

static double between(soak_monkey *monkey, double low, double high) {
    return random_between(&monkey->random, low, high);
}

// Draws are made one to a statement: the order of a call's arguments differs between compilers.
static pogo_input random_input(soak_monkey *monkey, int buttons) {
    double right = chance(monkey, 2) ? 0 : between(monkey, -1.3, 1.3);
    double forward = chance(monkey, 2) ? 1 : between(monkey, -1.3, 1.3);
    double yaw =
        chance(monkey, 4) ? 45 * random_below(&monkey->random, 8) : between(monkey, 0, 360);
    double pitch = chance(monkey, 2) ? 0 : between(monkey, -100, 100);
    return pogo_input_make(buttons, right, forward, yaw, pitch);
}

static int choose_prop(soak_monkey *monkey, const pogo_sim *sim) {
    const pogo_level *level = sim_level(sim);
    const sim_state *state = sim_state_of(sim);
    int chosen = LEVEL_NONE;
    for (int i = 0, seen = 0; i < level->prop_count; i++) {
        if (level->props[i].grabbable &&
            v3_distance(state->props[i].body.position, state->rider.position) < FETCH_RANGE &&
            chance(monkey, ++seen)) {
            chosen = i;
        }
    }
    return chosen;
}

static int choose_trigger(soak_monkey *monkey, const pogo_sim *sim) {
    int chosen = LEVEL_NONE;
    for (int i = 0, seen = 0; i < sim_level(sim)->trigger_count; i++) {
        if (v3_distance(sim_entity_centre(sim, PART_TRIGGERS, i),
                        sim_state_of(sim)->rider.position) < 2 * FETCH_RANGE &&
            chance(monkey, ++seen)) {
            chosen = i;
        }
    }
    return chosen;
}

static void take_whim(soak_monkey *monkey, const pogo_sim *sim) {
    static const monkey_whim usual[] = {WHIM_WANDER, WHIM_WANDER, WHIM_WANDER, WHIM_MASH,
                                        WHIM_POWER,  WHIM_POWER,  WHIM_STAND};
    bool holding = sim_state_of(sim)->grabber.held != LEVEL_NONE;
    monkey->whim = usual[random_below(&monkey->random, COUNT_OF(usual))];
    monkey->ticks_left = 10 + random_below(&monkey->random, 240);
    int buttons = chance(monkey, 3) ? POGO_CHARGE : 0;
    buttons |= chance(monkey, 6) ? POGO_GRAB : 0;
    monkey->base = random_input(monkey, buttons);
    monkey->turn = chance(monkey, 4) ? between(monkey, -6, 6) : 0;
    if (chance(monkey, 60)) {
        monkey->whim = WHIM_RESPAWN;
        monkey->ticks_left = 2;
    } else if (chance(monkey, 3)) {
        monkey->goal = holding ? choose_trigger(monkey, sim) : choose_prop(monkey, sim);
        if (monkey->goal != LEVEL_NONE) {
            monkey->whim = holding ? WHIM_DELIVER : WHIM_FETCH;
            monkey->ticks_left = 4 * POGO_TICKS_PER_SECOND;
        }
    }
}

// libm's last bit may differ between machines, but an input is rounded far more coarsely.
static pogo_input head_for(const pogo_sim *sim, v3 place, double stop_at, double *distance) {
    v3 to = v3_sub(place, rider_eye(sim));
    *distance = v3_length(v3_horizontal(to));
    double yaw = round(yaw_toward(to));
    double pitch = round(pitch_toward(to));
    bool there = *distance < stop_at;
    return pogo_input_make(there ? POGO_PLANT : 0, 0,
                           there           ? 0
                           : *distance < 4 ? 0.5
                                           : 1,
                           yaw, pitch);
}

static pogo_input fetch(soak_monkey *monkey, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    double distance = 0;
    pogo_input input = head_for(sim, state->props[monkey->goal].body.position, 1, &distance);
    if (state->grabber.held != LEVEL_NONE) {
        monkey->ticks_left = 0;
    } else if (!(state->input.buttons & POGO_GRAB) && distance < 4 &&
               sim_grab_candidate(sim, input.yaw / 100.0, input.pitch / 100.0) != LEVEL_NONE) {
        input.buttons |= POGO_GRAB;
    }
    return input;
}

static pogo_input deliver(soak_monkey *monkey, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    double distance = 0;
    pogo_input input = head_for(sim, sim_entity_centre(sim, PART_TRIGGERS, monkey->goal),
                                sim_tuning_of(sim)->hold_distance + 0.3, &distance);
    if (state->grabber.held == LEVEL_NONE) {
        monkey->ticks_left = 0;
    } else if (state->rider.planted && chance(monkey, 30)) {
        input.buttons |= POGO_GRAB;
    }
    return input;
}

static pogo_input follow_whim(soak_monkey *monkey, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    pogo_input input = monkey->base;
    monkey->base.yaw = pogo_input_make(0, 0, 0, input.yaw / 100.0 + monkey->turn, 0).yaw;
    switch (monkey->whim) {
    case WHIM_MASH:
        if (chance(monkey, 4)) {
            monkey->base = random_input(monkey, random_below(&monkey->random, POGO_RESPAWN));
        }
        return input;
    case WHIM_POWER: // lets go just before the ground
        input.buttons = state->rider.velocity.z < 0 && state->rider.grounded ? 0 : POGO_CHARGE;
        return input;
    case WHIM_STAND: // charges from a stand, and launches near the whim's end
        input.buttons = monkey->ticks_left < 8 ? POGO_PLANT : input.buttons | POGO_PLANT;
        return input;
    case WHIM_FETCH:
        return fetch(monkey, sim);
    case WHIM_DELIVER:
        return deliver(monkey, sim);
    case WHIM_RESPAWN:
        input.buttons = POGO_RESPAWN;
        return input;
    default:
        return input;
    }
}

// Whatever the whim, it stomps and throws now and then; less when it has an errand.
static int verbs(soak_monkey *monkey) {
    int one_in = monkey->whim == WHIM_MASH                                    ? 20
                 : monkey->whim == WHIM_FETCH || monkey->whim == WHIM_DELIVER ? 900
                                                                              : 240;
    int buttons = chance(monkey, one_in) ? POGO_STOMP : 0;
    return buttons | (chance(monkey, 2 * one_in) ? POGO_THROW : 0);
}

pogo_input monkey_input(soak_monkey *monkey, const pogo_sim *sim) {
    if (monkey->ticks_left-- <= 0) {
        take_whim(monkey, sim);
    }
    pogo_input input = follow_whim(monkey, sim);
    if (edition_has(sim_level(sim)->edition, RULE_verbs)) {
        input.buttons |= verbs(monkey);
    }
    return input;
}

bool monkey_visits(soak_monkey *monkey, const pogo_sim *sim, v3 *place) {
    const pogo_level *level = sim_level(sim);
    int routed = level->waypoint_count;
    int count = routed + (monkey->roams ? level->prop_count + level->light_count : 0);
    if (count == 0 || pogo_sim_tick(sim) < monkey->last_visit + TICKS_BETWEEN_VISITS ||
        sim_state_of(sim)->grabber.held != LEVEL_NONE) {
        return false;
    }
    monkey->last_visit = pogo_sim_tick(sim);
    int index = random_below(&monkey->random, count);
    if (index < routed) {
        *place = level->waypoints[index].position;
    } else if (index < routed + level->prop_count) {
        *place = v3_add(level->props[index - routed].position, V3(0, 0, 1));
    } else {
        *place = level->lights[index - routed - level->prop_count].position;
    }
    return sim_clearance(sim, v3_add(*place, V3_UP), 1) > 0.5;
}
