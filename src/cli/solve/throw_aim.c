#include "cli/solve/throw_aim.h"

#include "cli/solve/steering.h"
#include "sim/query.h"

#define STEP (1.0 / 60) // s
#define NEAR_ENOUGH 0.5 // m

enum { MOST_STEPS = 300, CORRECTIONS = 5 };

typedef struct {
    v3 direction;
    v3 miss;      // from the mark to where the prop passes it
    bool blocked; // by a brush on the way
} throw_trial;

// In still air, from a standing rider. `arc` is -1 for the low one and 1 for the high.
static v3 direction_to_hit(v3 offset, double speed, double gravity, int arc) {
    double range = v3_length(v3_horizontal(offset));
    double square = speed * speed;
    double spare = square * square - gravity * (gravity * range * range + 2 * offset.z * square);
    v3 direction = v3_scale(v3_horizontal(offset), gravity);
    direction.z = square + arc * sqrt(greater(spare, 0));
    return v3_unit_or(direction, V3_UP);
}

static v3 hand_at(const pogo_sim *sim, v3 direction) {
    const sim_tuning *tuning = sim_tuning_of(sim);
    v3 eye = v3_add_scaled(sim_state_of(sim)->rider.position, V3_UP, tuning->eye_height);
    return v3_add_scaled(eye, direction, tuning->hold_distance);
}

static throw_trial try_throw(const route *way, const route_step *step, const pogo_sim *sim,
                             v3 direction) {
    const sim_state *state = sim_state_of(sim);
    throw_trial trial = {.direction = direction};
    v3 size = way->level->props[state->grabber.held].size;
    v3 position = hand_at(sim, direction);
    v3 velocity = sim_throw_velocity(sim, yaw_toward(direction), pitch_toward(direction));
    v3 heading = v3_unit_or(v3_horizontal(direction), V3(1, 0, 0));
    for (int i = 1; i <= MOST_STEPS; i++) {
        v3 push = v3_add_scaled(sim_wind_at(sim, position), V3_UP, -sim_tuning_of(sim)->gravity);
        v3 move = v3_scale(v3_add_scaled(velocity, push, STEP / 2), STEP);
        trial.miss = v3_sub(position, route_hold_point(way, step, state, i * STEP));
        double short_by = -v3_dot(trial.miss, heading);
        if (short_by < v3_dot(move, heading)) {
            trial.miss = v3_add_scaled(trial.miss, move, short_by / v3_dot(move, heading));
            break;
        }
        // It is meant to break what can be broken.
        sim_hit hit = sim_cast(sim, position, v3_add(position, move), size.z / 2, false);
        int mover = hit.hit ? way->level->brushes[hit.brush].mover : LEVEL_NONE;
        trial.blocked |= hit.hit && v3_length(trial.miss) > NEAR_ENOUGH &&
                         (mover == LEVEL_NONE || way->level->movers[mover].kind != MOVER_BREAKABLE);
        position = v3_add(position, move);
        velocity = v3_add_scaled(velocity, push, STEP);
    }
    return trial;
}

// Aims off by each trial's miss.
static throw_trial find_arc(const route *way, const route_step *step, const pogo_sim *sim,
                            int arc) {
    double speed = sim_throw_velocity(sim, 0, 90).z;
    v3 offset = v3_sub(route_hold_point(way, step, sim_state_of(sim), 0), hand_at(sim, V3_ZERO));
    throw_trial best = {0};
    for (int i = 0; i <= CORRECTIONS; i++) {
        v3 direction = direction_to_hit(offset, speed, sim_tuning_of(sim)->gravity, arc);
        throw_trial trial = try_throw(way, step, sim, direction);
        best = i == 0 || v3_length(trial.miss) < v3_length(best.miss) ? trial : best;
        offset = v3_sub(offset, trial.miss);
    }
    return best;
}

v3 throw_aim(const route *way, const route_step *step, const pogo_sim *sim) {
    throw_trial low = find_arc(way, step, sim, -1);
    throw_trial high = low.blocked ? find_arc(way, step, sim, 1) : low;
    return high.blocked ? low.direction : high.direction;
}
