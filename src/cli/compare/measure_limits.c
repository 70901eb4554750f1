// Robustness and cost.
#include <stdlib.h>

#include "cli/compare/measures.h"
#include "core/os.h"
#include "core/random.h"
#include "sim/query.h"

// Where things are at their stations.
#define THIN_WALL V3(10, 2.75, 3)
#define THIN_SHELF V3(6, -3, 4)
#define RUBBLE_MIDDLE V3(9.5, 0, 1.5)

#define LEG_SECONDS 0.5 // of a random walk

typedef struct {
    bool passed;
    double depth;
} impact;

// Throws the rider at a thin brush, from several distances so that it arrives at different moments
// within a tick. The cap on speed is lifted and drag is off, so that it arrives at `speed`.
static impact throw_at(test_rig *rig, v3 target, v3 direction, double speed) {
    enum { MOMENTS = 6 };
    sim_tuning tuning = rig->tuning;
    tuning.drag = 0;
    tuning.max_speed = tuning_table[tuning_find("max_speed", NULL)].highest;
    sim_retune(rig->sim, &tuning);
    double deepest = rig->deepest; // these throws are no part of ordinary play
    rig->deepest = 0;
    impact result = {0};
    for (int moment = 0; moment < MOMENTS; moment++) {
        double gap = 0.6 + speed * rig->step * (1 + (double)moment / MOMENTS);
        rig_start(rig, v3_add_scaled(target, direction, -gap), v3_scale(direction, speed));
        for (int tick = 0; tick < rig_ticks(rig, 0.25) && !result.passed; tick++) {
            rig_run(rig, idle(rig), 1);
            v3 middle = v3_add_scaled(rig_position(rig), V3_UP, tuning.rider_height / 2);
            result.passed = v3_dot(v3_sub(middle, target), direction) > 0;
        }
    }
    result.depth = rig->deepest;
    rig->deepest = deepest;
    return result;
}

static double tunnel_speed(test_rig *rig, v3 target, v3 direction, double fastest) {
    for (int speed = 10; speed <= fastest; speed += 5) {
        if (throw_at(rig, target, direction, speed).passed) {
            return speed;
        }
    }
    return INFINITY;
}

double wall_tunnel_speed(test_rig *rig, double fastest) {
    return tunnel_speed(rig, THIN_WALL, V3(1, 0, 0), fastest);
}

double floor_tunnel_speed(test_rig *rig, double fastest) {
    return tunnel_speed(rig, THIN_SHELF, V3(0, 0, -1), fastest);
}

double impact_penetration(test_rig *rig, double speed) {
    return 1000 * greater(throw_at(rig, THIN_WALL, V3(1, 0, 0), speed).depth,
                          throw_at(rig, THIN_SHELF, V3(0, 0, -1), speed).depth);
}

double deepest_penetration(test_rig *rig, double given) {
    (void)given;
    return 1000 * rig->deepest;
}

// Full stick, in a new direction within `spread` degrees of ahead for each leg.
static pogo_input wandering(const test_rig *rig, int seed, int tick, double spread) {
    random_source source = {.seed = (uint64_t)seed,
                            .drawn = (uint64_t)(tick / rig_ticks(rig, LEG_SECONDS))};
    return pogo_input_make(0, 0, 1, rig->yaw + random_between(&source, -spread, spread), 0);
}

static void start_wandering(test_rig *rig, bool in_rubble) {
    rig_start(rig, in_rubble ? RUBBLE_MIDDLE : V3(4, 0, 0.5), V3_ZERO);
}

static double spread_for(bool in_rubble) {
    return in_rubble ? 180 : 20; // which keeps to the avenue
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double input_sensitivity(test_rig *rig, double in_rubble) {
    enum { SEEDS = 21 };
    double gaps[SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        int changed_tick = rig_ticks(rig, 0.25 + 0.025 * seed);
        v3 ends[2];
        for (int changed = 0; changed < 2; changed++) {
            start_wandering(rig, in_rubble != 0);
            for (int tick = 0; tick < changed_tick + rig_ticks(rig, 3); tick++) {
                pogo_input input = wandering(rig, seed, tick, spread_for(in_rubble != 0));
                input.forward = changed && tick == changed_tick ? 0 : input.forward;
                rig_run(rig, input, 1);
            }
            ends[changed] = rig_position(rig);
        }
        gaps[seed] = v3_distance(ends[0], ends[1]);
    }
    qsort(gaps, SEEDS, sizeof *gaps, by_size);
    return 100 * gaps[SEEDS / 2];
}

// The same ticks are timed again and again. Whatever else the machine does can only add time, so
// the fastest counts. They go straight to the simulation, with none of the rig's watching.
double tick_cost(test_rig *rig, double in_rubble) {
    enum { LEGS = 6, REPEATS = 12 };
    int leg_ticks = rig_ticks(rig, LEG_SECONDS);
    pogo_input inputs[LEGS];
    for (int leg = 0; leg < LEGS; leg++) {
        inputs[leg] = wandering(rig, 1, leg * leg_ticks, spread_for(in_rubble != 0));
    }
    double fastest[LEGS] = {0};
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        start_wandering(rig, in_rubble != 0);
        for (int leg = 0; leg < LEGS; leg++) {
            double start = os_seconds();
            for (int tick = 0; tick < leg_ticks && !rig->failed; tick++) {
                rig->failed = !pogo_sim_step(rig->sim, inputs[leg], &rig->error);
            }
            fastest[leg] = lesser(repeat > 0 ? fastest[leg] : INFINITY, os_seconds() - start);
        }
    }
    double total = 0;
    for (int leg = 0; leg < LEGS; leg++) {
        total += fastest[leg];
    }
    return 1e6 * total / (LEGS * leg_ticks);
}
