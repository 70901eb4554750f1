#include "cli/search/propose.h"

#include "cli/solve/ballistics.h"
#include "core/angle.h"
#include "sim/character/launch.h"

enum { TRIES = 6, LONGEST_WAIT = 5 * POGO_TICKS_PER_SECOND };

static double between(proposer *from, double low, double high) {
    return random_between(from->random, low, high);
}

static bool chance(proposer *from, double share) {
    return between(from, 0, 1) < share;
}

// Horizontal, and more often short than long.
static v3 scatter(proposer *from, double most) {
    double yaw = between(from, 0, 360);
    return v3_scale(direction_from_angles(yaw, 0), between(from, 0, most));
}

static const sim_tuning *tuning_of(const proposer *from) {
    return sim_tuning_of(from->self->sim);
}

static int full_charge(const proposer *from) {
    return ticks_from_seconds(tuning_of(from)->charge_time);
}

static int most_charge(const proposer *from, const leap_plan *plan) {
    int held = plan->wait ? plan->wait : from->self->state->charge.held_ticks;
    return held < full_charge(from) ? held : full_charge(from);
}

static bool has_verbs(const proposer *from) {
    return sim_buttons(from->self->level->edition) & POGO_STOMP;
}

static const errand *next_errand(const proposer *from) {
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

// How far it flies before it comes down at the goal's height; negative if it never gets there.
static double range_of(const proposer *from, const leap_plan *plan, v3 goal) {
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

// All but where it goes.
static leap_plan choose_manner(proposer *from, double wait_share) {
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

// Lands on ground near `near`. False if that looks hopeless.
static bool aim_to_land(proposer *from, leap_plan *plan, v3 near, double above) {
    if (!ground_below(from->self, v3_add_scaled(near, V3_UP, above), above + 3, &plan->aim)) {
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
    more = plan->stomps ? more : more * more * more;
    plan->charge += (int)((most - plan->charge + 0.99) * more);
    plan->late = plan->charge == most ? plan->late : 0;
    if (plan->rebound || from->self->level->wind_count > 0) {
        return true;
    }
    return reaches && arc_is_open(from, plan, goal);
}

static v3 position_now(const proposer *from, int point) {
    return anchor_position(from->self, from->guide->points[point].place, 0);
}

// Somewhere on the straight way to a point, or at it.
static v3 place_along(proposer *from, int point, double distance) {
    v3 start = from->node->landing.position;
    v3 place = position_now(from, point);
    double gap = v3_distance(start, place);
    return gap > distance && chance(from, 0.5) ? v3_lerp(start, place, distance / gap) : place;
}

static bool aim_onward(proposer *from, leap_plan *plan) {
    const run_guide *guide = from->guide;
    const search_node *node = from->node;
    v3 start = node->landing.position;
    int stage = node->stage + chance(from, 0.15);
    // The point that it was matched with may be a jump too far.
    int first = chance(from, 0.7) ? node->match.point : guide_nearest(guide, start, node->stage);
    bool lands = chance(from, 0.5);
    double range = range_of(from, plan, position_now(from, first));
    range = greater(range, 3) * (plan->rebound ? 2 : 1);
    double distance =
        lands ? between(from, 2, plan->rebound ? 32 : 17) : range * between(from, 0.3, 1.2);
    int point = guide_ahead(guide, first, start, distance, stage);
    v3 place = place_along(from, point, distance);
    const errand *job = next_errand(from);
    if (job && job->kind != ERRAND_SWITCH && chance(from, 0.4)) {
        v3 there = job->kind == ERRAND_TAKE ? from->self->state->props[job->item].body.position
                                            : anchor_position(from->self, job->aim, 0);
        if (v3_distance(there, start) < 17 && v3_distance(there, place) < 12) {
            point = guide_ahead(guide, first, start, INFINITY, node->stage);
            place = there;
        }
    }
    int onward = guide_ahead(guide, point, position_now(from, point), between(from, 3, 12),
                             guide->errand_count);
    plan->then = v3_add(position_now(from, onward), scatter(from, 2));
    place = v3_add(place, scatter(from, chance(from, 0.5) ? 1 : 3));
    if (lands) {
        return aim_to_land(from, plan, place, 1.5);
    }
    plan->aim = (anchor){place, LEVEL_NONE};
    v3 heading = v3_unit_or(v3_horizontal(v3_sub(place, start)), V3_ZERO);
    double gap = v3_length(v3_horizontal(v3_sub(place, start)));
    v3 end = gap > range ? v3_add_scaled(start, heading, range)
                         : v3_add_scaled(place, v3_unit_or(v3_sub(plan->then, place), heading),
                                         range - gap);
    anchor ground;
    end.z = greater(end.z, place.z) + 1.5;
    return onward == guide->point_count - 1 || ground_below(from->self, end, 12, &ground);
}

leap_plan propose_onward(proposer *from) {
    const sim_state *state = from->self->state;
    leap_plan plan;
    bool may_wait = from->node->restless || state->charge.held_ticks == 0;
    for (int i = 0; i < TRIES; i++) {
        plan = choose_manner(from, (may_wait ? 0.08 : 0.01) * (from->is_held_up ? 5 : 1));
        if (aim_onward(from, &plan)) {
            break;
        }
    }
    // The way back from an errand may be quicker by the respawn button.
    int ahead = guide_ahead(from->guide, from->node->match.point, state->rider.position,
                            between(from, 15, 60), from->node->stage);
    if (state->grabber.held == LEVEL_NONE &&
        v3_distance(from->guide->points[ahead].position, state->race.spawn) <
            v3_distance(state->rider.position, state->race.spawn) - 15 &&
        chance(from, 0.1)) {
        plan = (leap_plan){.respawns = true,
                           .aim = {from->guide->points[ahead].position, LEVEL_NONE},
                           .then = from->guide->points[ahead].position};
    }
    return plan;
}

leap_plan propose_astray(proposer *from) {
    const run_guide *guide = from->guide;
    v3 start = from->node->landing.position;
    leap_plan plan;
    for (int i = 0; i < TRIES; i++) {
        plan = choose_manner(from, 0.04);
        v3 heading = v3_unit_or(scatter(from, 1), V3(1, 0, 0));
        if (chance(from, 0.35)) { // for some later part of the guide
            int point = (int)between(from, from->node->match.point, guide->point_count);
            v3 offset = v3_horizontal(v3_sub(guide->points[point].position, start));
            heading = v3_unit_or(v3_add_scaled(v3_unit_or(offset, heading), heading, 0.4), heading);
        }
        v3 place = v3_add_scaled(start, heading, between(from, 1, plan.rebound ? 30 : 16));
        plan.then = v3_add(v3_add_scaled(place, heading, 5), scatter(from, 12));
        if (chance(from, 0.2)) {
            plan.charge = most_charge(from, &plan);
            plan.aim = (anchor){place, LEVEL_NONE};
            break;
        }
        place.z -= chance(from, 0.5) ? between(from, 0, 8) : 0;
        if (aim_to_land(from, &plan, place, 3) ||
            aim_to_land(from, &plan, v3_add_scaled(place, V3_UP, 3), 3)) {
            break;
        }
        plan.aim = (anchor){place, LEVEL_NONE};
    }
    return plan;
}

leap_plan propose_variation(proposer *from, leap_plan plan) {
    plan.aim.point = v3_add(plan.aim.point, scatter(from, chance(from, 0.5) ? 0.4 : 1.5));
    plan.then = v3_add(plan.then, scatter(from, 2));
    if (plan.wait && chance(from, 0.7)) {
        plan.wait = (int)greater(plan.wait * between(from, 0.7, 1.1), 1);
    }
    if (plan.charge && !plan.late && chance(from, 0.6)) {
        plan.charge = (int)greater(plan.charge + between(from, -9, 9), 1);
    }
    plan.charge = (int)lesser(plan.charge, most_charge(from, &plan));
    if (!plan.stomps && chance(from, 0.4)) {
        plan.turn = (int)greater(plan.turn + between(from, -12, 14), 0);
    }
    if (chance(from, 0.3)) {
        plan.lean = between(from, 0, 1);
    }
    if (plan.rebound && chance(from, 0.5)) {
        plan.rebound = (int)greater(plan.rebound + between(from, -15, 15), 1);
    }
    if (chance(from, 0.4)) {
        plan.hand_delay = (int)(plan.hand_delay * between(from, 0.5, 1.1));
        plan.drop_within = between(from, 0.08, 0.45);
    }
    return plan;
}
