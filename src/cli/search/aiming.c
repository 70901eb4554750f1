#include "cli/search/aiming.h"

#include "cli/solve/ballistics.h"
#include "sim/character/launch.h"

enum { LONGEST_WAIT = 5 * POGO_TICKS_PER_SECOND };

static int full_charge(const proposer *from) {
    return ticks_from_seconds(tuning_of(from)->charge_time);
}

int most_charge(const proposer *from, const leap_plan *plan) {
    int held = plan->wait ? plan->wait : from->self->state->charge.held_ticks;
    return held < full_charge(from) ? held : full_charge(from);
}

static bool has_verbs(const proposer *from) {
    return sim_buttons(from->self->level->edition) & POGO_STOMP;
}

const errand *next_errand(const proposer *from) {
    return from->node->stage < from->guide->errand_count ? &from->guide->errands[from->node->stage]
                                                         : NULL;
}

// As if the rider were already heading for `goal`.
static v3 launch_for(const proposer *from, const leap_plan *plan, v3 goal) {
    landing_event landing = from->node->landing;
    int combo = plan->wait || !plan->charge
                    ? 0
                    : (int)lesser(from->node->streak, tuning_of(from)->combo_limit);
    v3 heading = v3_unit_or(v3_horizontal(v3_sub(goal, landing.position)), V3_ZERO);
    if (plan->wait) {
        landing.velocity = landing.surface_velocity;
        landing.stomp_height = 0;
    }
    verdict_event verdict = {.outcome = plan->charge ? OUTCOME_POWER : OUTCOME_DEFAULT,
                             .charge = (double)plan->charge / full_charge(from)};
    return launch_velocity(tuning_of(from), &landing, &verdict,
                           launch_terms_at(from->self->sim, landing.brush, combo), heading);
}

double range_of(const proposer *from, const leap_plan *plan, v3 goal) {
    v3 launch = launch_for(from, plan, goal);
    double seconds =
        fall_seconds(from->self->sim, launch.z, goal.z - from->node->landing.position.z);
    return seconds * greater(v3_length(v3_horizontal(launch)), 3);
}

// The least that reaches, or else the most that there is.
static bool fit_charge(const proposer *from, leap_plan *plan, v3 goal) {
    double distance = v3_length(v3_horizontal(v3_sub(goal, from->node->landing.position)));
    int low = 0;
    int high = plan->charge = most_charge(from, plan);
    bool reaches = range_of(from, plan, goal) > distance - 0.5;
    while (high - low > 1) {
        plan->charge = (low + high) / 2;
        *(range_of(from, plan, goal) > distance ? &high : &low) = plan->charge;
    }
    plan->charge = high;
    return reaches;
}

static void choose_hands(proposer *from, leap_plan *plan) {
    const errand *job = next_errand(from);
    plan->drop_within = between(from, 0.08, 0.4);
    if (chance(from, 0.5)) {
        plan->hand_error = scatter(from, 0.25);
    }
    if (job && job->kind == ERRAND_DELIVER && has_verbs(from) &&
        chance(from, job->thrown ? 0.9 : 0.3)) {
        plan->hand = chance(from, 0.25) ? HAND_LOBS : HAND_THROWS;
        plan->hand_delay = (int)between(from, 0, 120);
        plan->hand_error.z = between(from, 0, 0.3);
    } else if (job && job->kind == ERRAND_TAKE && job->target != LEVEL_NONE) {
        plan->hand_delay = (int)between(from, 0, 120);
    }
    if (plan->wait && chance(from, 0.5)) {
        plan->hand_delay = (int)between(from, plan->wait / 2.0, plan->wait);
    }
}

leap_plan choose_manner(proposer *from, double wait_share) {
    leap_plan plan = {.aim.rides = LEVEL_NONE};
    plan.lean = chance(from, 0.5) ? 0 : between(from, 0, 1);
    plan.brakes = chance(from, 0.3);
    plan.turn = chance(from, 0.4) ? 0 : (int)between(from, 0, 50);
    if (chance(from, wait_share)) {
        double share = between(from, 0.15, 1);
        plan.wait = (int)(share * share * LONGEST_WAIT);
    }
    int most = most_charge(from, &plan);
    double kind = between(from, 0, 1);
    plan.charge = kind < 0.45 ? most : kind < 0.93 ? (int)between(from, 1, most) : 0;
    plan.charge = most ? plan.charge : 0;
    if (most < full_charge(from) && plan.charge == most && most && !plan.wait &&
        sim_mode_of(from->self->sim) == MODE_CUSTOM && chance(from, 0.15)) {
        plan.late = 1 + random_below(from->random, 10);
    }
    if (from->self->state->rider.power == POWER_AIR && chance(from, 0.6)) {
        plan.rebound = (int)between(from, 40, 190);
    }
    choose_hands(from, &plan);
    return plan;
}

static bool arc_is_open(proposer *from, const leap_plan *plan, v3 goal) {
    v3 start = from->node->landing.position;
    double climb = launch_for(from, plan, goal).z;
    v3 apex = v3_lerp(start, goal, 0.5);
    apex.z = start.z + climb * climb / (2 * tuning_of(from)->gravity);
    return way_is_open(from->self, start, apex) && way_is_open(from->self, apex, goal);
}

bool aim_to_land(proposer *from, leap_plan *plan, v3 place, double above, double full_share) {
    if (!ground_below(from->self, v3_add_scaled(place, V3_UP, above), above + 3, &plan->aim)) {
        return false;
    }
    v3 goal = anchor_position(from->self, plan->aim, plan->wait * TICK_SECONDS + 1);
    bool reaches = fit_charge(from, plan, goal);
    int most = most_charge(from, plan);
    const errand *job = next_errand(from);
    bool must_stomp = job && (job->kind == ERRAND_STOMP || job->kind == ERRAND_BREAK);
    plan->stomps = has_verbs(from) && chance(from, must_stomp ? 0.6 : 0.25);
    plan->lands = !plan->stomps || chance(from, 0.2);
    plan->turn = plan->stomps ? -4 : plan->turn / 2;
    double more = between(from, 0, 1);
    more = chance(from, full_share) ? 1 : plan->stomps ? more : more * more * more;
    plan->charge += (int)((most - plan->charge + 0.99) * more);
    plan->late = plan->charge == most ? plan->late : 0;
    if (plan->rebound || from->self->level->wind_count > 0) {
        return true;
    }
    return reaches && arc_is_open(from, plan, goal);
}
