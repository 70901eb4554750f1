#include "cli/solve/flight.h"

#include <string.h>

enum {
    TICKS_BETWEEN_TRIALS = 18,
    TRIALS_BEFORE_GOING = 2, // so that it does not go at the very edge of a chance
    MOST_TRIES_AT_A_STEP = 40,
    LONGEST_TRIAL = 15 * POGO_TICKS_PER_SECOND,
};

// Seconds of overtime on one step.
#define STUCK_AFTER 10.0
#define LONGEST_WAIT 45.0
#define TRIAL_FAILS_AFTER 2.0

static void count_event(void *counter, const entity_event *event) {
    (void)event;
    ++*(int *)counter;
}

bool flight_open(flight *run, const pogo_level *level, const flight_plan *plan, pogo_error *error) {
    *run = (flight){0};
    if (!route_build(&run->way, level, plan->route, &plan->tuning, error)) {
        return false;
    }
    run->sim = sim_create(level, plan->mode, &plan->tuning, error);
    run->scratch = run->sim ? sim_create(level, plan->mode, &plan->tuning, error) : NULL;
    if (!run->scratch) {
        return false;
    }
    if (plan->recorded) {
        run->recorder = recorder_create(run->sim, error);
        if (!run->recorder) {
            return false;
        }
        recorder_mark(run->recorder, MARK_AUTOPILOT);
    }
    pilot_listen(&run->senses, run->sim);
    pilot_listen(&run->scratch_senses, run->scratch);
    character_on_stomp(sim_bus(run->sim), count_event, &run->tally.stomps);
    puzzle_on_throw(sim_bus(run->sim), count_event, &run->tally.throws);
    run->pilot = pilot_start(&run->way, run->sim);
    return true;
}

void flight_close(flight *run) {
    recorder_free(run->recorder);
    pogo_sim_free(run->sim);
    pogo_sim_free(run->scratch);
    route_free(&run->way);
    *run = (flight){0};
}

// The first step past this one that is on fixed ground, or that the pilot stops at.
static int end_of_crossing(const route *way, int step) {
    do {
        step++;
    } while (step < way->count && way->steps[step].rides != LEVEL_NONE &&
             !route_stops_at(&way->steps[step]));
    return step;
}

// Would a pilot that left now, and made no error, get cleanly across?
static bool way_is_clear(flight *run) {
    autopilot scout = run->pilot;
    scout.jitter = (pilot_jitter){0};
    scout.release_error = scout.stumbles = 0;
    run->scratch_senses = (pilot_senses){0};
    sim_load_state(run->scratch, sim_state_of(run->sim));
    int end = end_of_crossing(&run->way, scout.step);
    pilot_go(&scout, run->scratch);
    for (int tick = 0; tick < LONGEST_TRIAL; tick++) {
        pogo_input input = pilot_decide(&scout, run->scratch, &run->scratch_senses);
        if (scout.stumbles > 0 || pilot_overtime(&scout, run->scratch) > TRIAL_FAILS_AFTER) {
            return false;
        }
        if (scout.step > end || (scout.step == end && scout.phase != PILOT_TRAVELLING) ||
            sim_state_of(run->scratch)->race.finish_tick) {
            return true;
        }
        if (!pogo_sim_step(run->scratch, input, NULL) || run->scratch_senses.respawned) {
            return false;
        }
    }
    return false;
}

static bool doors_are_still(const flight *run) {
    const pogo_level *level = run->way.level;
    for (int i = 0; i < level->mover_count; i++) {
        if (!mover_runs_by_itself(&level->movers[i]) &&
            sim_state_of(run->sim)->movers[i].direction != 0) {
            return false;
        }
    }
    return true;
}

static void wait_for_a_chance(flight *run) {
    int waited = sim_state_of(run->sim)->tick - run->pilot.phase_tick;
    if (run->pilot.phase != PILOT_WAITING) {
        run->clear_trials = 0;
    } else if (waited % TICKS_BETWEEN_TRIALS == 1) {
        run->clear_trials = doors_are_still(run) && way_is_clear(run) ? run->clear_trials + 1 : 0;
        if (run->clear_trials == TRIALS_BEFORE_GOING) {
            pilot_go(&run->pilot, run->sim);
        }
    }
}

static flight_status give_up(const flight *run, flight_status status, const char *what, v3 where,
                             pogo_error *error) {
    v3 units = v3_scale(where, MAP_UNITS_PER_METRE);
    error_at(error, run->way.level->path, run->way.steps[run->pilot.step].mark.line,
             "the autopilot %s, at %.0f %.0f %.0f on tick %d", what, units.x, units.y, units.z,
             sim_state_of(run->sim)->tick);
    return status;
}

// A ride on a lift or a belt counts, but a jump straight up or a climb in an updraught does not.
static bool is_still(const flight *run) {
    const rider_state *rider = &sim_state_of(run->sim)->rider;
    return rider->planted ||
           (v3_length(v3_horizontal(v3_sub(rider->velocity, rider->carried))) < 0.5 &&
            !run->pilot.flying && rider->position.z < run->pilot.ground.z + 1.5);
}

flight_status flight_step(flight *run, pogo_error *error) {
    const sim_state *state = sim_state_of(run->sim);
    v3 before = state->rider.position;
    wait_for_a_chance(run);
    pogo_input input = pilot_decide(&run->pilot, run->sim, &run->senses);
    if (!(run->recorder ? recorder_step(run->recorder, input, error)
                        : pogo_sim_step(run->sim, input, error))) {
        return FLIGHT_BROKE;
    }
    run->tally.still_ticks += is_still(run);
    if (state->race.finish_tick) {
        return FLIGHT_FINISHED;
    }
    if (run->senses.respawned) {
        return give_up(run, FLIGHT_FELL, "fell on the way to this waypoint", before, error);
    }
    bool waiting = run->pilot.phase == PILOT_WAITING;
    if (pilot_overtime(&run->pilot, run->sim) > (waiting ? LONGEST_WAIT : STUCK_AFTER) ||
        run->pilot.tries > MOST_TRIES_AT_A_STEP) {
        const char *what = waiting ? "found no way on from this waypoint"
                                   : "is stuck on the way to this waypoint, or at it";
        return give_up(run, FLIGHT_STUCK, what, before, error);
    }
    return FLIGHT_UNDER_WAY;
}

flight_status flight_play(flight *run, pogo_error *error) {
    flight_status status = FLIGHT_UNDER_WAY;
    while (status == FLIGHT_UNDER_WAY) {
        status = flight_step(run, error);
    }
    return status;
}

void flight_save(const flight *run, flight_moment *moment) {
    memcpy(&moment->state, sim_state_of(run->sim), sim_state_size(run->way.level));
    moment->pilot = run->pilot;
    moment->senses = run->senses;
}

void flight_restore(flight *run, const flight_moment *moment) {
    sim_load_state(run->sim, &moment->state);
    run->pilot = moment->pilot;
    run->senses = moment->senses;
    run->clear_trials = 0;
}
