#include "cli/solve/throw_aim.h"

#include "cli/solve/surroundings.h"

#define STEP (1.0 / 30) // s
#define NEAR_ENOUGH 0.6 // m

enum { MOST_STEPS = 150, CORRECTIONS = 6 };

typedef struct {
    const route *way;
    const route_step *step;
    const pogo_sim *sim;
    v3 eye, carry; // the rider's velocity, which the prop shares
    double speed;
    v3 allowance; // for the wind
} throw_terms;

static v3 mark_after(const throw_terms *terms, double seconds) {
    return route_hold_point(terms->way, terms->step, sim_state_of(terms->sim), seconds);
}

// The part of the way to the mark that the throw itself must cover, if it takes this long.
static v3 way_to_cover(const throw_terms *terms, double seconds) {
    v3 way = v3_sub(v3_add(mark_after(terms, seconds), terms->allowance), terms->eye);
    way.z += sim_tuning_of(terms->sim)->gravity * seconds * seconds / 2;
    return v3_add_scaled(way, terms->carry, -seconds);
}

// A throw that takes this long hits when this is 0: first by the low arc, and then by the high.
static double spare_after(const throw_terms *terms, double seconds) {
    return sim_tuning_of(terms->sim)->hold_distance + terms->speed * seconds -
           v3_length(way_to_cover(terms, seconds));
}

static double time_of_flight(const throw_terms *terms, bool high, double *spare) {
    double before = *spare = spare_after(terms, 0);
    double best = 0;
    double hit = !high && before >= 0 ? 0 : -1;
    for (int i = 1; i <= MOST_STEPS; i++) {
        double now = spare_after(terms, i * STEP);
        if (hit < 0 && (high ? before >= 0 && now < 0 : before < 0 && now >= 0)) {
            hit = (i - now / (now - before)) * STEP;
        }
        best = now > *spare ? i * STEP : best;
        *spare = greater(*spare, now);
        before = now;
    }
    return hit < 0 ? best : hit;
}

// Returns where the prop is after `seconds`. It looks for brushes only if given `blocked`.
static v3 follow_throw(const throw_terms *terms, v3 direction, double seconds, bool *blocked) {
    const pogo_sim *sim = terms->sim;
    const pogo_level *level = terms->way->level;
    double radius = level->props[sim_state_of(sim)->grabber.held].size.z / 2;
    v3 position = v3_add_scaled(terms->eye, direction, sim_tuning_of(sim)->hold_distance);
    v3 velocity = v3_add_scaled(terms->carry, direction, terms->speed);
    v3 mark = mark_after(terms, seconds);
    int steps = (int)(2 * seconds / STEP) + 1;
    double each = seconds / steps;
    for (int i = 0; i < steps; i++) {
        v3 push = v3_add_scaled(sim_wind_at(sim, position), V3_UP, -sim_tuning_of(sim)->gravity);
        v3 next = v3_add_scaled(position, v3_add_scaled(velocity, push, each / 2), each);
        if (blocked && !*blocked && v3_distance(next, mark) > NEAR_ENOUGH) {
            // It is meant to break what can be broken.
            sim_hit hit = sim_cast(sim, position, next, radius, false);
            int mover = brush_mover(level, hit.brush);
            *blocked =
                hit.hit && (mover == LEVEL_NONE || level->movers[mover].kind != MOVER_BREAKABLE);
        }
        position = next;
        velocity = v3_add_scaled(velocity, push, each);
    }
    return position;
}

// Aims off by each trial's miss.
static throw_plan find_arc(throw_terms terms, bool high) {
    throw_plan best = {0};
    double best_seconds = 0;
    double least = INFINITY;
    for (int i = 0; i <= CORRECTIONS && least > 0.02; i++) {
        throw_plan plan = {0};
        double seconds = time_of_flight(&terms, high, &plan.spare);
        plan.direction = v3_unit_or(way_to_cover(&terms, seconds), V3_UP);
        v3 miss = terms.way->level->wind_count == 0
                      ? V3_ZERO
                      : v3_sub(follow_throw(&terms, plan.direction, seconds, NULL),
                               mark_after(&terms, seconds));
        if (i == 0 || v3_length(miss) < least) {
            least = v3_length(miss);
            best = plan;
            best_seconds = seconds;
        }
        terms.allowance = v3_add_scaled(terms.allowance, miss, plan.spare < 0 ? -0.5 : -1);
    }
    follow_throw(&terms, best.direction, best_seconds, &best.blocked);
    return best;
}

throw_plan throw_aim(const route *way, const route_step *step, const pogo_sim *sim) {
    const rider_state *rider = &sim_state_of(sim)->rider;
    throw_terms terms = {.way = way,
                         .step = step,
                         .sim = sim,
                         .eye = rider_eye(sim),
                         .carry = v3_horizontal(rider->velocity),
                         .speed = sim_throw_velocity(sim, 0, 90).z};
    throw_plan wanted = find_arc(terms, step->mark.lob);
    throw_plan other = wanted.blocked ? find_arc(terms, !step->mark.lob) : wanted;
    return other.blocked ? wanted : other;
}
