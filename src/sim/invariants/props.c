#include "sim/invariants/props.h"

#include "sim/puzzle/grabber.h"
#include "sim/query.h"
#include "sim/volume.h"

#define BURIED_DEPTH 0.1 // m, or the prop's thickness if that is less
#define ALONE_BEYOND 6.0 // m from the rider and from anything that moves
#define SAME_PLACE 0.05  // m

enum {
    LONGEST_RESTLESS = 8,  // s
    LOST_AGAIN_WITHIN = 5, // s
    MOST_RETURNS = 3,
};

// One prop in one tick.
typedef struct {
    const pogo_sim *sim;
    const invariant_watch *watch;
    int index;
    const prop_state *now;
    prop_watch *seen; // up to the tick before
    bool at_home;
    bool sent_home; // in this tick
    pogo_error *error;
} prop_check;

static bool broken(const prop_check *check, const char *rule) {
    return error_set(check->error, "%s: prop %d '%s'", rule, check->index,
                     check->sim->level->props[check->index].name);
}

// The held prop is the only one that the player can move at will, so it alone could be a ladder.
static bool check_held_prop(const pogo_sim *sim, pogo_error *error) {
    const sim_state *state = &sim->state;
    int held = state->grabber.held;
    bool stood_on = (state->rider.planted && state->rider.ground_prop == held) ||
                    (state->coyote.landing_tick == state->tick &&
                     !(state->input.buttons & POGO_GRAB) && state->detector.landing.prop == held);
    return held == LEVEL_NONE || (state->props[held].body.passes_rider && !stood_on) ||
           error_set(error, "held prop lifts the rider: prop %d '%s'", held,
                     sim->level->props[held].name);
}

static bool check_held_in_sight(invariant_watch *watch, const pogo_sim *sim, pogo_error *error) {
    int held = sim->state.grabber.held;
    watch->hidden_ticks =
        held == LEVEL_NONE || grabber_sees(sim, held) ? 0 : watch->hidden_ticks + 1;
    return watch->hidden_ticks <= ticks_of(sim, sim->tuning.hold_hidden + 0.5) ||
           error_set(error, "prop held behind a wall: prop %d '%s'", held,
                     sim->level->props[held].name);
}

static bool check_walls(const prop_check *check) {
    const body_state *body = &check->now->body;
    if ((body->fixed && !check->watch->strict) || body->asleep || check->at_home) {
        return true;
    }
    if (!body->fixed && body->position.z < deadly_height(check->sim)) {
        return broken(check, "prop lost below the level");
    }
    bool began_in_wall = sim_clearance(check->sim, check->seen->position, 0) < 0;
    return began_in_wall ||
           !passes_through_wall(check->sim, check->seen->position, body->position) ||
           broken(check, "prop through a wall");
}

static double buried_depth(const prop_check *check) {
    return lesser(BURIED_DEPTH, 2 * physics_prop_inner_radius(check->sim->physics, check->index));
}

// Seen from each mover that has moved, the prop's centre must not have gone into it.
static bool check_movers(const prop_check *check) {
    const pogo_sim *sim = check->sim;
    v3 to = check->now->body.position;
    for (int i = 0; i < sim->level->mover_count && check->seen->was_clear && !check->sent_home;
         i++) {
        const rigid_pose *pose = mover_pose(&sim->state, i);
        v3 from =
            pose_to_world(pose, pose_to_local(&check->watch->movers[i], check->seen->position));
        physics_touch hit;
        if (aabb_overlaps(aabb_around(from, to), pose_bounds(pose, sim->level->movers[i].bounds)) &&
            physics_ray(sim->physics, from, to, HIT_MOVERS, &hit) &&
            sim->level->brushes[hit.brush].mover == i &&
            v3_distance(hit.at.point, to) > buried_depth(check)) {
            return broken(check, "mover through a prop");
        }
    }
    return true;
}

// One that the map put in a brush is excused until it has got out.
static bool check_depth(const prop_check *check) {
    prop_watch *seen = check->seen;
    physics_world *physics = check->sim->physics;
    if (check->now->body.asleep && seen->buried_ticks == 0) {
        return true;
    }
    bool buried = physics_prop_penetration(physics, check->index) > buried_depth(check);
    seen->was_clear = !buried || (seen->was_clear && !check->sent_home);
    seen->buried_ticks = buried && seen->was_clear ? seen->buried_ticks + 1 : 0;
    return seen->buried_ticks <= ticks_of(check->sim, LONGEST_BURIAL) ||
           broken(check, "prop in a solid");
}

static bool check_rider_is_solid(const prop_check *check) {
    return !check->now->body.passes_rider || check->seen->passed_rider ||
           check->now->tags & TAG_GRABBED || check->at_home || broken(check, "prop in the rider");
}

static bool check_killboxes(const prop_check *check) {
    const pogo_level *level = check->sim->level;
    const prop_state *now = check->now;
    capsule path = {check->seen->position, now->body.position, 0};
    bool exempt = now->body.fixed || now->body.asleep || now->tags & TAG_GRABBED ||
                  v3_distance(now->body.position, now->home) < 0.6;
    for (int i = 0; i < level->killbox_count && !exempt; i++) {
        if (volume_meets_capsule(&level->killboxes[i].volume,
                                 mover_pose(&check->sim->state, level->killboxes[i].parent),
                                 path)) {
            return broken(check, "prop through a killbox");
        }
    }
    return true;
}

// Only homes that a checkpoint gave are the game's to answer for.
static bool check_home(const prop_check *check) {
    const pogo_sim *sim = check->sim;
    prop_watch *seen = check->seen;
    v3 home = check->now->home;
    if (v3_is_zero(v3_sub(home, sim->level->props[check->index].position))) {
        return true;
    }
    quat facing = quat_from_yaw(sim->level->props[check->index].yaw);
    if (!v3_is_zero(v3_sub(home, seen->home)) &&
        !physics_prop_fits(sim->physics, check->index, home, facing)) {
        return broken(check, "home in a solid");
    }
    if (check->sent_home) {
        seen->returns = sim->state.tick - seen->return_tick < ticks_of(sim, LOST_AGAIN_WITHIN)
                            ? seen->returns + 1
                            : 1;
        seen->return_tick = sim->state.tick;
    }
    seen->returns = check->now->tags & TAG_GRABBED ? 0 : seen->returns;
    return seen->returns < MOST_RETURNS || broken(check, "home with no ground");
}

static bool is_by_a_belt(const prop_check *check) {
    const pogo_level *level = check->sim->level;
    aabb around = aabb_grow(physics_prop_bounds(check->sim->physics, check->index), SAME_PLACE);
    for (int i = 0; i < level->brush_count; i++) {
        if (!v3_is_zero(level->brushes[i].belt) &&
            aabb_overlaps(around, level->brushes[i].hull.bounds)) {
            return true;
        }
    }
    return false;
}

static bool is_left_alone(const prop_check *check) {
    const pogo_sim *sim = check->sim;
    aabb around = aabb_grow(physics_prop_bounds(sim->physics, check->index), ALONE_BEYOND);
    for (int i = 0; i < sim->level->mover_count; i++) {
        const mover_state *mover = &sim->state.movers[i];
        if ((mover->direction != 0 || mover->rest.awake || !v3_is_zero(mover->pose.spin)) &&
            aabb_overlaps(around, pose_bounds(&mover->pose, sim->level->movers[i].bounds))) {
            return false;
        }
    }
    return v3_is_zero(sim_wind_at(sim, check->now->body.position)) &&
           !aabb_overlaps(around, capsule_bounds(rider_capsule(sim)));
}

static bool check_sleep(const prop_check *check) {
    const body_state *body = &check->now->body;
    prop_watch *seen = check->seen;
    if (body->asleep || body->fixed || !seen->was_clear ||
        v3_distance(body->position, seen->anchor) > SAME_PLACE || !is_left_alone(check)) {
        seen->anchor = body->position;
        seen->restless_ticks = 0;
    }
    return ++seen->restless_ticks <= ticks_of(check->sim, LONGEST_RESTLESS) ||
           is_by_a_belt(check) || broken(check, "prop never sleeps");
}

static bool check_strictly(const prop_check *check) {
    return check_movers(check) && check_depth(check) && check_rider_is_solid(check) &&
           check_killboxes(check) && check_home(check) && check_sleep(check);
}

bool invariants_check_props(invariant_watch *watch, const pogo_sim *sim, bool continuous,
                            pogo_error *error) {
    bool holds =
        check_held_prop(sim, error) && (!watch->strict || check_held_in_sight(watch, sim, error));
    for (int i = 0; i < sim->level->prop_count; i++) {
        const prop_state *now = &sim->state.props[i];
        prop_watch *seen = &watch->props[i];
        bool at_home = v3_distance(now->body.position, now->home) < 0.01;
        bool sent_home = v3_is_zero(v3_sub(now->body.position, now->home)) &&
                         !v3_is_zero(v3_sub(seen->position, now->home));
        prop_check check = {sim, watch, i, now, seen, at_home, sent_home, error};
        if (now->body.fixed && !seen->was_pinned) {
            seen->position = now->body.position; // a catcher seats it from anywhere in its volume
        }
        if (continuous) {
            holds = holds && check_walls(&check) && (!watch->strict || check_strictly(&check));
        } else {
            *seen = (prop_watch){0};
        }
        seen->position = now->body.position;
        seen->home = now->home;
        seen->was_pinned = now->body.fixed;
        seen->passed_rider = now->body.passes_rider || !continuous; // a spawn may be in a prop
    }
    return holds;
}
