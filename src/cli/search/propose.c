#include "cli/search/propose.h"

#include "cli/search/aiming.h"

enum { TRIES = 6 };

static v3 position_now(const proposer *from, int point) {
    return anchor_position(from->self, from->guide->points[point].place, 0);
}

// Somewhere on the straight way to a point, or at it.
static v3 place_along(proposer *from, int point, double distance) {
    v3 start = from->node->landing.position;
    v3 place = position_now(from, point);
    double gap = v3_distance(start, place);
    return gap > distance && (gap > 2 * distance || chance(from, 0.5))
               ? v3_lerp(start, place, distance / gap)
               : place;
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
        return aim_to_land(from, plan, place, 1.5, 0.1);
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

// A bounce about where it is passes the time, and unlike a stand it keeps the combo.
static bool aim_to_bide(proposer *from, leap_plan *plan) {
    const search_node *node = from->node;
    v3 start = node->landing.position;
    plan->wait = 0;
    plan->then =
        position_now(from, guide_ahead(from->guide, node->match.point, start, 10, node->stage));
    bool lands = aim_to_land(from, plan, v3_add(start, scatter(from, 5)), 1.5, 0);
    plan->charge = (int)between(from, 1, most_charge(from, plan) + 1);
    plan->charge = (int)lesser(plan->charge, most_charge(from, plan));
    plan->late = 0;
    plan->turn = plan->stomps ? plan->turn : (int)between(from, 0, 45);
    return lands;
}

leap_plan propose_onward(proposer *from) {
    const sim_state *state = from->self->state;
    leap_plan plan;
    bool may_wait = from->node->restless || state->charge.held_ticks == 0;
    bool bides = from->node->restless && chance(from, from->is_held_up ? 0.3 : 0.12);
    for (int i = 0; i < TRIES; i++) {
        plan = choose_manner(from, (may_wait ? 0.08 : 0.01) * (from->is_held_up ? 5 : 1));
        if (bides ? aim_to_bide(from, &plan) : aim_onward(from, &plan)) {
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

// A place on top of some brush within a jump, and more likely a high one. It is near the rider's
// side of the brush, which may be the only part in reach.
static v3 choose_perch(proposer *from, v3 fallback) {
    const pogo_level *level = from->self->level;
    v3 start = from->node->landing.position;
    v3 wanted = v3_add(start, scatter(from, 9));
    double height = tuning_of(from)->power_height;
    double total = 0;
    from->self->work += level->brush_count / 200;
    for (int i = 0; i < level->brush_count && level->brushes[i].solid; i++) {
        aabb box = level->brushes[i].hull.bounds;
        double rise = box.max.z - start.z;
        if (rise < 0.5 || rise > height + 0.3) {
            continue;
        }
        box = pose_bounds(mover_pose(from->self->state, level->brushes[i].mover), box);
        v3 inset = v3_min(v3_scale(v3_sub(box.max, box.min), 0.5), V3(0.5, 0.5, 0));
        v3 perch = v3_min(v3_max(wanted, v3_add(box.min, inset)), v3_sub(box.max, inset));
        perch.z = box.max.z;
        if (v3_distance(perch, start) < 14) {
            total += rise;
            fallback = chance(from, rise / total) ? perch : fallback;
        }
    }
    return fallback;
}

bool propose_astray(proposer *from, leap_plan *plan) {
    const run_guide *guide = from->guide;
    v3 start = from->node->landing.position;
    for (int i = 0; i < 3 * TRIES; i++) {
        *plan = choose_manner(from, 0.04);
        v3 heading = v3_unit_or(scatter(from, 1), V3(1, 0, 0));
        if (chance(from, 0.4)) { // for some later part of the guide
            int point = (int)between(from, from->node->match.point, guide->point_count);
            v3 offset = v3_horizontal(v3_sub(guide->points[point].position, start));
            heading = v3_unit_or(v3_add_scaled(v3_unit_or(offset, heading), heading, 0.5), heading);
        }
        v3 place = v3_add_scaled(start, heading, between(from, 3, plan->rebound ? 30 : 18));
        place.z -= chance(from, 0.4) ? between(from, 0, 8) : 0;
        place = chance(from, 0.4) ? choose_perch(from, place) : place;
        plan->then = v3_add(v3_add_scaled(place, heading, 5), scatter(from, 12));
        if (aim_to_land(from, plan, place, 2, 0.7) &&
            !(from->known.map && from->known.has(from->known.map, from->node->world,
                                                 anchor_position(from->self, plan->aim, 0)))) {
            return true;
        }
        // What an angled wall or a wind would add cannot be foreseen.
        *plan = (leap_plan){.charge = most_charge(from, plan),
                            .wait = plan->wait,
                            .lean = plan->lean,
                            .aim = {place, LEVEL_NONE},
                            .then = plan->then,
                            .rebound = plan->rebound};
    }
    return chance(from, 0.25);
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
