#include "cli/solve/gates.h"

#include <stdlib.h>

#include "cli/solve/steering.h"
#include "cli/solve/surroundings.h"
#include "core/array.h"
#include "sim/character/launch.h"

// Both are less than the rider's width, so that the flood passes where a rider can.
#define CELL 0.6
#define FLOOD_RADIUS 0.2

enum { SPAN = 512, MOST_CELLS = 1 << 18, LEAP_GRID = 13, LONGEST_LEAP = 300 };

typedef struct {
    int x, y, z;
} cell;

static v3 chest_over(v3 spot) {
    return v3_add_scaled(spot, V3_UP, 1.1);
}

int gate_between(const pogo_sim *sim, v3 from, v3 to) {
    sim_hit hit = sim_cast(sim, chest_over(from), chest_over(to), 0, false);
    return brush_mover(sim_level(sim), hit.brush);
}

static v3 cell_centre(v3 origin, cell at) {
    return v3_add_scaled(chest_over(origin), V3(at.x, at.y, at.z), CELL);
}

static bool is_outside(const pogo_sim *sim, cell at, v3 point) {
    return abs(at.x) >= SPAN / 2 - 1 || abs(at.y) >= SPAN / 2 - 1 || abs(at.z) >= SPAN / 2 - 1 ||
           !aabb_contains(sim_level(sim)->play_bounds, (aabb){point, point});
}

bool gate_leaks(const pogo_sim *sim, v3 from, v3 to) {
    static const cell sides[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                 {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    uint8_t(*seen)[SPAN][SPAN / 8] = calloc(SPAN, sizeof *seen);
    cell *queue = NULL;
    int count = 0;
    bool leaks = !seen || !ARRAY_PUSH(queue, count, (cell){0});
    for (int next = 0; next < count && !leaks; next++) {
        cell here = queue[next];
        v3 point = cell_centre(from, here);
        leaks = v3_distance(point, chest_over(to)) < CELL || is_outside(sim, here, point) ||
                count > MOST_CELLS;
        for (int i = 0; i < COUNT_OF(sides) && !leaks; i++) {
            cell side = {here.x + sides[i].x, here.y + sides[i].y, here.z + sides[i].z};
            uint8_t *marks = &seen[side.z + SPAN / 2][side.y + SPAN / 2][(side.x + SPAN / 2) / 8];
            uint8_t bit = (uint8_t)(1 << (side.x + SPAN / 2) % 8);
            if (!(*marks & bit) &&
                !sim_cast(sim, point, cell_centre(from, side), FLOOD_RADIUS, false).hit) {
                *marks |= bit;
                leaks = !ARRAY_PUSH(queue, count, side);
            }
        }
    }
    free(seen);
    free(queue);
    return leaks;
}

static bool leap_arrives(pogo_sim *sim, v3 from, v3 goal) {
    const sim_tuning *tuning = sim_tuning_of(sim);
    v3 heading = v3_unit_or(v3_horizontal(v3_sub(goal, from)), V3_ZERO);
    landing_event landing = {.normal = V3_UP};
    verdict_event verdict = {.outcome = OUTCOME_POWER, .charge = 1};
    launch_terms terms = launch_terms_at(sim, LEVEL_NONE, (int)tuning->combo_limit);
    sim_place_rider(sim, from, launch_velocity(tuning, &landing, &verdict, terms, heading));
    const sim_state *state = sim_state_of(sim);
    for (int tick = 0; tick < LONGEST_LEAP && !state->rider.planted; tick++) {
        v3 left = v3_sub(goal, state->rider.position);
        if (v3_length(v3_horizontal(left)) < 1.5 && left.z < 0.1 && left.z > -2 &&
            !sim_cast(sim, chest_over(state->rider.position), chest_over(goal), 0, false).hit) {
            return true;
        }
        if (!pogo_sim_step(sim, pogo_input_make(POGO_PLANT, 0, 1, yaw_toward(left), 0), NULL) ||
            state->race.respawns > 0) {
            return false;
        }
    }
    return false;
}

bool gate_can_be_leapt(const pogo_sim *unsolved, pogo_sim *scratch, v3 near, v3 goal) {
    bool arrives = false;
    for (int i = 0; i < LEAP_GRID * LEAP_GRID && !arrives; i++) {
        cell place = {i % LEAP_GRID - LEAP_GRID / 2, i / LEAP_GRID - LEAP_GRID / 2, 0};
        v3 above = v3_add_scaled(near, V3(place.x, place.y, 1.5), 1.5);
        sim_hit floor = sim_cast(unsolved, above, v3_add_scaled(above, V3_UP, -3), 0, true);
        // A place that is out of sight may be past the gate already.
        if (floor.hit && sim_clearance(unsolved, above, 1) > 0.35 &&
            !sim_cast(unsolved, chest_over(near), above, 0, false).hit) {
            sim_load_state(scratch, sim_state_of(unsolved));
            arrives = leap_arrives(scratch, floor.point, goal);
        }
    }
    return arrives;
}
