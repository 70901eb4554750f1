#include "cli/solve/rehearsal.h"

#include "cli/solve/approach.h"

enum {
    TICKS_BETWEEN_TRIALS = 18,
    TRIALS_BEFORE_GOING = 2, // so that it does not go at the very edge of a chance
    LONGEST_TRIAL = 15 * POGO_TICKS_PER_SECOND,
    MOST_SPARE_HOPS = 10,
};

// Seconds of overtime on a step, after which a trial has failed.
#define PATIENCE_FROM_A_STAND 2.0
#define PATIENCE_IN_PASSING 1.2

// The first step past this one that is on fixed ground, or that the pilot stops at.
static int end_of_crossing(const route *way, int step) {
    do {
        step++;
    } while (step < way->count && way->steps[step].rides != LEVEL_NONE &&
             !route_stops_at(&way->steps[step]));
    return step;
}

// Would a pilot that went on now, and made no error, get cleanly across?
static bool way_is_clear(flight *run) {
    autopilot scout = run->pilot;
    scout.jitter = (pilot_jitter){0};
    scout.release_error = scout.stumbles = 0;
    run->scratch_senses = (pilot_senses){0};
    sim_load_state(run->scratch, sim_state_of(run->sim));
    int end = end_of_crossing(&run->way, scout.step);
    bool stands = scout.phase == PILOT_WAITING;
    if (stands) {
        pilot_go(&scout, run->scratch);
    }
    for (int tick = 0; tick < LONGEST_TRIAL; tick++) {
        pogo_input input = pilot_decide(&scout, run->scratch, &run->scratch_senses);
        if (scout.step == run->pilot.step && !stands) {
            scout.stumbles = 0;
            if (scout.pace != PACE_FOUND ||
                pilot_overtime(&scout, run->scratch) > PATIENCE_FROM_A_STAND) {
                return false;
            }
        } else if (scout.stumbles > 0 ||
                   pilot_overtime(&scout, run->scratch) >
                       (stands ? PATIENCE_FROM_A_STAND : PATIENCE_IN_PASSING)) {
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

// Looks for the fewest spare hops on the way to the step after which it can go straight on.
static void find_a_pace(flight *run) {
    autopilot *pilot = &run->pilot;
    const sim_state *state = sim_state_of(run->sim);
    v3 way = v3_sub(pilot_spot(pilot, pilot_step(pilot), run->sim, 0), state->rider.position);
    double soonest = v3_length(v3_horizontal(way)) / sim_tuning_of(run->sim)->bounce_speed;
    pilot->pace = PACE_FOUND;
    for (int hops = 0; hops <= (pilot->flying ? 0 : MOST_SPARE_HOPS); hops++) {
        pilot->not_before =
            hops == 0 ? 0 : state->tick + ticks_from_seconds(soonest + hops * pilot->hop_seconds);
        if (way_is_clear(run)) {
            return;
        }
    }
    // From a jump it bounces on the spot, and thinks again.
    pilot->pace = pilot->flying ? PACE_FOUND : PACE_NONE;
    pilot->not_before = pilot->flying ? state->tick + LONGEST_TRIAL : 0;
}

void rehearse(flight *run) {
    const autopilot *pilot = &run->pilot;
    const level_waypoint *mark = &pilot_step(pilot)->mark;
    if (mark->action == ACTION_WAIT && mark->when != WHEN_PLANTED && pilot->pace == PACE_UNKNOWN &&
        pilot->phase == PILOT_TRAVELLING && !run->senses.bounced && !run->senses.respawned) {
        find_a_pace(run);
    }
    wait_for_a_chance(run);
}
