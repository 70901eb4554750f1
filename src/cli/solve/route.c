#include "cli/solve/route.h"

#include <stdlib.h>

#include "core/array.h"

#define DROP_HEIGHT 0.12
#define BODY_FORESIGHT 0.5 // s for which a body is taken to keep its speed

static v3 above_mark(const route *way, const route_step *step) {
    double half = step->carrying == LEVEL_NONE ? 0 : way->level->props[step->carrying].size.z / 2;
    return v3_add_scaled(step->mark.position, V3_UP, half + DROP_HEIGHT);
}

// On the floor of the step before, on the line from it, with the hold point at arm's length.
static v3 spot_within_reach(const route *way, const route_step *step, const sim_tuning *tuning) {
    v3 from = way->steps[way->count - 1].spot;
    v3 hold = above_mark(way, step);
    double rise = hold.z - from.z - tuning->eye_height;
    double reach = sqrt(greater(tuning->hold_distance * tuning->hold_distance - rise * rise, 0.25));
    v3 back = v3_unit_or(v3_horizontal(v3_sub(from, hold)), V3(1, 0, 0));
    return v3_add_scaled(V3(hold.x, hold.y, from.z), back, reach);
}

// The chore goes to the hands. The feet have a step too, unless it is a throw.
static bool add_chore(route *way, route_step step) {
    route_step chore = step;
    bool throws = step.mark.action == ACTION_THROW;
    chore.leg = way->count - (throws && step.mark.when == WHEN_PASSING);
    step.mark.action = step.mark.action == ACTION_GRAB ? ACTION_PASS : ACTION_LAND;
    return ARRAY_PUSH(way->chores, way->chore_count, chore) &&
           (throws || ARRAY_PUSH(way->steps, way->count, step));
}

static bool add_step(route *way, level_waypoint mark, const sim_tuning *tuning, int *carrying) {
    route_step step = {
        .mark = mark, .spot = mark.position, .rides = mark.parent, .carrying = *carrying};
    if (mark.action == ACTION_BOUND && mark.charge == 0) {
        step.mark.charge = 1;
    }
    if (mark.action != ACTION_GRAB && mark.action != ACTION_PLACE && mark.action != ACTION_THROW) {
        return ARRAY_PUSH(way->steps, way->count, step);
    }
    *carrying = route_prop_after(&mark, *carrying);
    const route_step *last = &way->steps[way->count - 1];
    bool moves = mark.when != WHEN_PLANTED;
    if (mark.action == ACTION_PLACE) {
        step.spot = spot_within_reach(way, &step, tuning);
    } else if (mark.action == ACTION_THROW) {
        step.spot = last->spot;
        step.rides = last->rides;
        moves &= mark.when == WHEN_LEAVING || !route_stops_at(last);
    }
    return moves ? add_chore(way, step) : ARRAY_PUSH(way->steps, way->count, step);
}

// To set a prop down in passing, it goes by on the inside of the turn that the route makes there.
static void step_aside(route *way, const route_step *chore, const sim_tuning *tuning) {
    route_step *step = &way->steps[chore->leg];
    v3 mark = chore->mark.position;
    v3 back = v3_unit_or(v3_horizontal(v3_sub(step[-1].spot, mark)), V3(1, 0, 0));
    v3 on = chore->leg + 1 < way->count
                ? v3_unit_or(v3_horizontal(v3_sub(step[1].spot, mark)), back)
                : back;
    v3 side = v3_unit_or(v3_add(back, on), v3_cross(V3_UP, back));
    step->spot = v3_add_scaled(V3(mark.x, mark.y, step->spot.z), side, 0.9 * tuning->hold_distance);
}

static level_waypoint plain_mark(v3 position, int line) {
    return (level_waypoint){
        .position = position, .prop = LEVEL_NONE, .parent = LEVEL_NONE, .line = line};
}

static level_waypoint mark_in(const level_zone *zone) {
    v3 centre = aabb_centre(zone->volume.bounds);
    return plain_mark(V3(centre.x, centre.y, zone->volume.bounds.min.z), zone->line);
}

bool route_build(route *way, const pogo_level *level, level_route which, const sim_tuning *tuning,
                 pogo_error *error) {
    *way = (route){.level = level, .which = which};
    if (level->finish_count == 0) {
        return error_at(error, level->path, 0, "there is no trigger_finish to reach");
    }
    int carrying = LEVEL_NONE;
    bool ok = add_step(way, plain_mark(level->start, level->start_line), tuning, &carrying);
    for (int i = 0; i < level->waypoint_count && ok; i++) {
        if (route_visits(way, &level->waypoints[i])) {
            ok = add_step(way, level->waypoints[i], tuning, &carrying);
        }
    }
    if (way->count == 1) {
        for (int i = 0; i < level->checkpoint_count && ok; i++) {
            ok = add_step(way, mark_in(&level->checkpoints[i]), tuning, &carrying);
        }
        ok = ok && add_step(way, mark_in(&level->finishes[0]), tuning, &carrying);
    }
    for (int i = 0; i < way->chore_count && ok; i++) {
        if (way->chores[i].mark.action == ACTION_PLACE) {
            step_aside(way, &way->chores[i], tuning);
        }
    }
    if (!ok) {
        route_free(way);
    }
    return ok || error_set(error, "out of memory");
}

void route_free(route *way) {
    free(way->steps);
    free(way->chores);
    *way = (route){0};
}

// The share of its offset that a looping mover has covered, `seconds` from now.
static double loop_share(const level_mover *mover, const mover_state *now, double seconds) {
    double along = now->travel * TICK_SECONDS;
    double half = mover->time + mover->wait;
    double phase = now->direction >= 0 ? along : half + mover->time - along;
    if (now->direction == 0 || now->rest_ticks > 0) {
        phase = (along > mover->time / 2 ? half : 2 * half) - now->rest_ticks * TICK_SECONDS;
    }
    phase = fmod(phase + seconds + 2 * half, 2 * half);
    return clamp((phase < half ? phase : half + mover->time - phase) / mover->time, 0, 1);
}

// Where a point of a mover's own frame will be after `seconds`.
static v3 carried_point(const route *way, int index, v3 point, const sim_state *state,
                        double seconds) {
    if (index == LEVEL_NONE) {
        return point;
    }
    const level_mover *mover = &way->level->movers[index];
    const mover_state *now = &state->movers[index];
    if (mover->kind == MOVER_BODY) { // its bobbing is too quick to follow
        v3 here = pose_to_world(&now->pose, point);
        return v3_add_scaled(here, v3_horizontal(pose_velocity_at(&now->pose, here)),
                             lesser(seconds, BODY_FORESIGHT));
    }
    double share =
        mover->loop && now->open
            ? loop_share(mover, now, seconds)
            : clamp((now->travel * TICK_SECONDS + now->direction * seconds) / mover->time, 0, 1);
    v3 offset = v3_scale(mover->offset, share);
    if (!mover_can_turn(mover)) {
        return v3_add(point, offset);
    }
    double spun = now->spun * TICK_SECONDS + (now->open ? seconds : 0);
    rigid_pose pose = pose_about(
        mover->pivot, quat_about(mover->axis, mover->turn * share + mover->spin * spun), offset);
    return pose_to_world(&pose, point);
}

v3 route_spot(const route *way, const route_step *step, const sim_state *state, double seconds) {
    return carried_point(way, step->rides, step->spot, state, seconds);
}

v3 route_hold_point(const route *way, const route_step *step, const sim_state *state,
                    double seconds) {
    return carried_point(way, step->mark.parent, above_mark(way, step), state, seconds);
}
