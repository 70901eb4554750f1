// The campaign's puzzles cannot be skipped, and cannot be lost. The gates are found from each
// level's route, so a new level is covered without a word here.
#include <stdlib.h>

#include "campaign.h"
#include "cli/solve/steering.h"
#include "core/array.h"
#include "sim/character/launch.h"
#include "sim/query.h"

// Less than the rider's width, so that the flood passes wherever a rider can.
#define CELL 0.6

typedef struct {
    int x, y, z;
} cell;

static v3 chest_at(const route_step *step) {
    return v3_add_scaled(step->spot, V3_UP, 1.1);
}

// Floods the air from `from`, in every direction as if the rider could fly.
static bool air_joins(const pogo_sim *sim, v3 from, v3 to) {
    aabb bounds = aabb_grow(sim_level(sim)->play_bounds, 2 * CELL);
    v3 low = v3_scale(v3_sub(bounds.min, from), 1 / CELL);
    v3 size = v3_scale(v3_sub(bounds.max, bounds.min), 1 / CELL);
    cell corner = {(int)low.x, (int)low.y, (int)low.z};
    cell span = {(int)size.x, (int)size.y, (int)size.z};
    bool *seen = calloc((size_t)span.x * span.y * span.z, sizeof *seen);
    cell *queue = NULL;
    int count = 0;
    require(seen && ARRAY_PUSH(queue, count, (cell){0}), "out of memory");
    bool joined = false;
    for (int next = 0; next < count && !joined; next++) {
        cell here = queue[next];
        v3 point = v3_add_scaled(from, V3(here.x, here.y, here.z), CELL);
        joined = v3_distance(point, to) < CELL ||
                 !aabb_contains(sim_level(sim)->play_bounds, (aabb){point, point});
        static const cell sides[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                     {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
        for (int i = 0; i < COUNT_OF(sides) && !joined; i++) {
            cell side = {here.x + sides[i].x, here.y + sides[i].y, here.z + sides[i].z};
            bool *mark = &seen[((size_t)(side.z - corner.z) * span.y + side.y - corner.y) * span.x +
                               side.x - corner.x];
            v3 there = v3_add_scaled(from, V3(side.x, side.y, side.z), CELL);
            if (!*mark && !sim_cast(sim, point, there, 0.02, false).hit) {
                *mark = true;
                require(ARRAY_PUSH(queue, count, side), "out of memory");
            }
        }
    }
    free(seen);
    free(queue);
    return joined;
}

// The door that stands between two steps when nothing has been solved, or LEVEL_NONE.
static int door_between(const pogo_sim *unsolved, const route_step *a, const route_step *b) {
    const pogo_level *level = sim_level(unsolved);
    sim_hit hit = sim_cast(unsolved, chest_at(a), chest_at(b), 0, false);
    int mover = hit.hit ? level->brushes[hit.brush].mover : LEVEL_NONE;
    bool on_foot = a->mark.parent == LEVEL_NONE && b->mark.parent == LEVEL_NONE;
    return on_foot && mover != LEVEL_NONE && !level->movers[mover].loop ? mover : LEVEL_NONE;
}

static int check_doors(const pogo_level *level) {
    flight run;
    open_flight(&run, level, MODE_CUSTOM, ROUTE_MAIN);
    pogo_sim *unsolved = pogo_sim_create(level, NULL, NULL);
    bool passed[LEVEL_MAX_MOVERS] = {false};
    int doors = 0;
    for (int i = 1; i < run.way.count; i++) {
        const route_step *before = &run.way.steps[i - 1];
        const route_step *behind = &run.way.steps[i];
        int door = door_between(unsolved, before, behind);
        if (door == LEVEL_NONE || passed[door]) {
            continue;
        }
        passed[door] = true;
        doors++;
        require(!air_joins(unsolved, chest_at(behind), chest_at(before)), level->movers[door].name);
        // The same flood does get through once the puzzle has opened the door.
        fly_to_step(&run, i);
        while (sim_cast(run.sim, chest_at(before), chest_at(behind), 0.4, false).brush ==
               sim_cast(unsolved, chest_at(before), chest_at(behind), 0, false).brush) {
            assert_int_equal(flight_step(&run, NULL), FLIGHT_UNDER_WAY);
        }
        assert_true(air_joins(run.sim, chest_at(behind), chest_at(before)));
    }
    pogo_sim_free(unsolved);
    flight_close(&run);
    return doors;
}

TEST(no_gap_leads_round_or_over_a_shut_door) {
    campaign all = campaign_load();
    for (int i = 0; i < all.count; i++) {
        int doors = check_doors(all.levels[i]);
        require((doors > 0) == (all.levels[i]->trigger_count > 0), all.levels[i]->name);
    }
    campaign_free(&all);
}

// The best bounce there is, at the full combo, from `from` straight at `goal`.
static bool leap_arrives(pogo_sim *sim, v3 from, v3 goal) {
    const sim_tuning *tuning = sim_tuning_of(sim);
    v3 heading = v3_unit_or(v3_horizontal(v3_sub(goal, from)), V3_ZERO);
    landing_event landing = {.normal = V3_UP};
    verdict_event verdict = {.outcome = OUTCOME_POWER, .charge = 1};
    launch_terms terms = launch_terms_at(sim, LEVEL_NONE, (int)tuning->combo_limit);
    v3 velocity = launch_velocity(tuning, &landing, &verdict, terms, heading);
    sim_place_rider(sim, from, velocity);
    const rider_state *rider = &sim_state_of(sim)->rider;
    for (int tick = 0; tick < 300 && !rider->planted; tick++) {
        v3 left = v3_sub(goal, rider->position);
        if (v3_length(v3_horizontal(left)) < 1.5 && left.z < 0.1) {
            return true;
        }
        assert_true(
            pogo_sim_step(sim, pogo_input_make(POGO_PLANT, 0, 1, yaw_toward(left), 0), NULL));
    }
    return false;
}

// Leaps from all over the floor near `near`, props included, with nothing solved.
static bool any_leap_arrives(const pogo_level *level, v3 near, v3 goal) {
    pogo_sim *sim = pogo_sim_create(level, NULL, NULL);
    pogo_snapshot *unsolved = pogo_sim_snapshot(sim, NULL);
    bool arrives = false;
    for (int i = 0; i < 13 * 13 && !arrives; i++) {
        assert_true(pogo_sim_restore(sim, unsolved, NULL));
        v3 above = v3_add(near, v3_scale(V3(i % 13 - 6, (int)(i / 13) - 6, 1.5), 1.5));
        sim_hit floor = sim_cast(sim, above, v3_add_scaled(above, V3_UP, -3), 0, true);
        arrives = floor.hit && sim_clearance(sim, above, 1) > 0.35 &&
                  leap_arrives(sim, floor.point, goal);
    }
    pogo_snapshot_free(unsolved);
    pogo_sim_free(sim);
    return arrives;
}

// True for a step that is reached from a driven lift or barge, or from on top of a prop.
static bool needs_a_leg_up(flight *run, int step) {
    const route_step *from = &run->way.steps[step - 1];
    if (run->way.steps[step].mark.charge == 0) {
        return false;
    }
    if (from->mark.parent != LEVEL_NONE) {
        return !run->way.level->movers[from->mark.parent].loop;
    }
    fly_to_step(run, step);
    return sim_state_of(run->sim)->detector.landing.prop != LEVEL_NONE;
}

TEST(no_bounce_does_the_work_of_a_lift_a_barge_or_a_stack) {
    campaign all = campaign_load();
    int gates = 0;
    for (int i = 0; i < all.count; i++) {
        const pogo_level *level = all.levels[i];
        flight run;
        open_flight(&run, level, MODE_CUSTOM, ROUTE_MAIN);
        for (int step = 2; step < run.way.count && level->prop_count > 0; step++) {
            if (needs_a_leg_up(&run, step)) {
                v3 near = run.way.steps[step - 2].spot;
                require(!any_leap_arrives(level, near, run.way.steps[step].spot), level->name);
                gates++;
            }
        }
        flight_close(&run);
    }
    assert_true(gates >= 3);
    campaign_free(&all);
}

TEST(those_leaps_do_arrive_where_a_bounce_is_enough) {
    pogo_level *level = pogo_level_load_under("first_hops", EDITION_LATEST, NULL);
    flight run;
    open_flight(&run, level, MODE_CUSTOM, ROUTE_MAIN);
    int step = 1;
    while (run.way.steps[step].mark.charge == 0) {
        step++;
    }
    assert_true(any_leap_arrives(level, run.way.steps[step - 1].spot, run.way.steps[step].spot));
    flight_close(&run);
    pogo_level_free(level);
}

static void press(flight *run, int buttons, int ticks) {
    pogo_input input = pogo_input_make(buttons, 0, 0, run->pilot.yaw, 0);
    for (int i = 0; i < ticks; i++) {
        assert_true(pogo_sim_step(run->sim, input, NULL));
    }
}

// Drops what the rider carries, moves it far below the level, and checks that it comes home.
static void lose_prop(flight *run, flight_moment *moment) {
    const sim_state *state = sim_state_of(run->sim);
    int prop = state->grabber.held;
    assert_int_not_equal(prop, LEVEL_NONE);
    press(run, POGO_GRAB, 1);
    flight_save(run, moment);
    moment->state.props[prop].body.position.z = run->way.level->play_bounds.min.z - 50;
    flight_restore(run, moment);
    press(run, 0, 2);
    assert_v3_near(state->props[prop].body.position, state->props[prop].home, 0.05);
}

TEST(a_run_can_still_be_finished_after_each_key_or_crate_is_lost) {
    campaign all = campaign_load();
    flight_moment *moment = malloc(sizeof *moment);
    require(moment, "out of memory");
    for (int i = 0; i < all.count; i++) {
        flight run;
        open_flight(&run, all.levels[i], MODE_CUSTOM, ROUTE_MAIN);
        for (int step = 1; step < run.way.count; step++) {
            if (run.way.steps[step].mark.action == ACTION_PLACE) {
                fly_to_step(&run, step);
                lose_prop(&run, moment);
                press(&run, POGO_RESPAWN, 1);
                assert_int_equal(flight_step(&run, NULL), FLIGHT_UNDER_WAY);
            }
        }
        fly_to_finish(&run);
        flight_close(&run);
    }
    free(moment);
    campaign_free(&all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_gap_leads_round_or_over_a_shut_door),
        cmocka_unit_test(no_bounce_does_the_work_of_a_lift_a_barge_or_a_stack),
        cmocka_unit_test(those_leaps_do_arrive_where_a_bounce_is_enough),
        cmocka_unit_test(a_run_can_still_be_finished_after_each_key_or_crate_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
