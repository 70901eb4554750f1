#include "cli/solve/flight.h"

#include <string.h>

#include "cli/solve/rehearsal.h"

enum { MOST_TRIES_AT_A_STEP = 40 };

// Seconds of overtime on one step.
#define STUCK_AFTER 10.0
#define LONGEST_WAIT 45.0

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

// A ride on a lift or a belt counts, but a jump straight up or a climb in an updraught does not.
static bool is_still(const flight *run) {
    const rider_state *rider = &sim_state_of(run->sim)->rider;
    return rider->planted ||
           (v3_length(v3_horizontal(v3_sub(rider->velocity, rider->carried))) < 0.5 &&
            !run->pilot.flying && rider->position.z < run->pilot.ground.z + 1.5);
}

flight_status flight_step(flight *run, pogo_error *error) {
    const sim_state *state = sim_state_of(run->sim);
    rehearse(run);
    trouble_before_tick(&run->trouble, &run->pilot, run->sim);
    pogo_input input = pilot_decide(&run->pilot, run->sim, &run->senses);
    if (!(run->recorder ? recorder_step(run->recorder, input, error)
                        : pogo_sim_step(run->sim, input, error))) {
        return FLIGHT_BROKE;
    }
    trouble_after_tick(&run->trouble, &run->pilot, run->sim, &run->senses);
    run->tally.still_ticks += is_still(run);
    if (state->race.finish_tick) {
        return FLIGHT_FINISHED;
    }
    if (run->senses.respawned) {
        trouble_explain(&run->trouble, &run->pilot, run->sim, "fell on the way to this waypoint",
                        error);
        return FLIGHT_FELL;
    }
    bool waiting = run->pilot.phase == PILOT_WAITING;
    if (pilot_overtime(&run->pilot, run->sim) > (waiting ? LONGEST_WAIT : STUCK_AFTER) ||
        run->pilot.tries > MOST_TRIES_AT_A_STEP) {
        const char *what = waiting ? "found no way on from this waypoint"
                                   : "is stuck on the way to this waypoint, or at it";
        trouble_explain(&run->trouble, &run->pilot, run->sim, what, error);
        return FLIGHT_STUCK;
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
    run->trouble = (trouble_watch){0};
}
