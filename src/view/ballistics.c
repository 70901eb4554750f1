#include "view/ballistics.h"

#include "core/angle.h"
#include "sim/query.h"

#define NEAR_ENOUGH 0.1 // metres

enum { LONGEST_FLIGHT = 4 * POGO_TICKS_PER_SECOND, CAST_TICKS = 8, CORRECTIONS = 6 };

typedef struct {
    const pogo_sim *sim;
    v3 from;
    v3 carried;   // what the rider adds to any throw
    double speed; // of the throw itself
    double radius;
    v3 target, target_velocity;
} throw_problem;

// The throw's own velocity that arrives after `seconds` in still air. A tick applies gravity before
// it moves, which is half a tick more of falling.
static v3 velocity_for(const throw_problem *problem, v3 point, double seconds) {
    v3 direct = v3_scale(v3_sub(point, problem->from), 1 / seconds);
    direct.z += sim_tuning_of(problem->sim)->gravity * (seconds + TICK_SECONDS) / 2;
    return v3_sub(v3_add(direct, problem->target_velocity), problem->carried);
}

// The first or second time of flight that needs just the speed that a throw has, or 0.
static double flight_time(const throw_problem *problem, v3 point, bool lob) {
    double before = v3_length(velocity_for(problem, point, TICK_SECONDS)) - problem->speed;
    for (int tick = 2; tick <= LONGEST_FLIGHT; tick++) {
        double lack = v3_length(velocity_for(problem, point, tick * TICK_SECONDS)) - problem->speed;
        if (lob ? before < 0 && lack >= 0 : before >= 0 && lack < 0) {
            return (tick - lack / (lack - before)) * TICK_SECONDS;
        }
        before = lack;
    }
    return 0;
}

// Returns where the prop would be after `seconds` if brushes let it through.
static v3 fly(const throw_problem *problem, v3 own, double seconds, bool *blocked) {
    v3 gravity = V3(0, 0, -sim_tuning_of(problem->sim)->gravity);
    v3 velocity = v3_add(own, problem->carried);
    v3 position = problem->from;
    v3 cast_from = position;
    int ticks = (int)ceil(seconds / TICK_SECONDS);
    *blocked = false;
    for (int tick = 1; tick <= ticks; tick++) {
        double step = lesser(TICK_SECONDS, seconds - (tick - 1) * TICK_SECONDS);
        v3 push = v3_add(gravity, sim_wind_at(problem->sim, position));
        velocity = v3_add_scaled(velocity, push, step);
        position = v3_add_scaled(position, velocity, step);
        if (!*blocked && (tick % CAST_TICKS == 0 || tick == ticks)) {
            sim_hit hit = sim_cast(problem->sim, cast_from, position, problem->radius, false);
            // What it meets at the very end is the pedestal itself.
            v3 goal = v3_add_scaled(problem->target, problem->target_velocity, seconds);
            v3 stop = v3_lerp(cast_from, position, hit.fraction);
            *blocked = hit.hit && v3_distance(stop, goal) > 2 * problem->radius + NEAR_ENOUGH;
            cast_from = position;
        }
    }
    return position;
}

// Each miss that the wind causes moves the point aimed at the other way.
static bool solve_arc(const throw_problem *problem, bool lob, v3 *own) {
    v3 point = problem->target;
    for (int i = 0; i < CORRECTIONS; i++) {
        double seconds = flight_time(problem, point, lob);
        if (seconds == 0) {
            return false;
        }
        bool blocked = false;
        *own = velocity_for(problem, point, seconds);
        v3 miss = v3_sub(fly(problem, *own, seconds, &blocked),
                         v3_add_scaled(problem->target, problem->target_velocity, seconds));
        if (v3_length(miss) < NEAR_ENOUGH) {
            return !blocked;
        }
        point = v3_sub(point, miss);
    }
    return false;
}

bool ballistics_solve(const pogo_sim *sim, v3 target, v3 target_velocity, double *yaw,
                      double *pitch) {
    int held = sim_state_of(sim)->grabber.held;
    v3 size = sim_level(sim)->props[held].size;
    v3 up = sim_throw_velocity(sim, 0, 90);
    v3 down = sim_throw_velocity(sim, 0, -90);
    throw_problem problem = {.sim = sim,
                             .from = sim_state_of(sim)->props[held].body.position,
                             .carried = v3_lerp(up, down, 0.5),
                             .speed = v3_distance(up, down) / 2,
                             .radius = lesser(lesser(size.x, size.y), size.z) / 2,
                             .target = target,
                             .target_velocity = target_velocity};
    v3 own;
    if (!solve_arc(&problem, false, &own) && !solve_arc(&problem, true, &own)) {
        return false;
    }
    *yaw = atan2_degrees(own.y, own.x);
    *pitch = atan2_degrees(own.z, v3_length(v3_horizontal(own)));
    return true;
}
