#include "cli/solve/fairness.h"

#include <stdlib.h>

// Plays on until the checkpoint has been reached, or with LEVEL_NONE until the finish.
static bool gets_through(flight *run, int checkpoint, pogo_error *failure) {
    flight_status status = FLIGHT_UNDER_WAY;
    while (status == FLIGHT_UNDER_WAY &&
           (checkpoint == LEVEL_NONE || !sim_state_of(run->sim)->race.splits[checkpoint])) {
        status = flight_step(run, failure);
    }
    return status == FLIGHT_UNDER_WAY || status == FLIGHT_FINISHED;
}

static void try_section(flight *run, const flight_moment *start, pilot_jitter jitter, int runs,
                        section_result *section) {
    int failures[LEVEL_MAX_WAYPOINTS + 1] = {0};
    int worst = 0;
    for (int i = 0; i < runs; i++) {
        flight_restore(run, start);
        run->pilot.jitter = jitter;
        // Each try has a stretch of the random sequence to itself.
        run->pilot.jitter.random.drawn = (uint64_t)start->state.tick << 40 | (uint64_t)i << 20;
        pogo_error failure;
        bool passed = gets_through(run, section->checkpoint, &failure);
        *(passed ? &section->passed_ticks : &section->failed_ticks) +=
            sim_state_of(run->sim)->tick - start->state.tick;
        if (passed) {
            section->passed++;
        } else if (++failures[run->pilot.step] > worst) {
            worst++;
            section->worst_failure = failure;
            section->worst_line = run->way.steps[run->pilot.step].mark.line;
        }
    }
}

// Plays the error-free pilot to the next checkpoint that it has not reached before.
static flight_status play_section(flight *run, const sim_state *start, section_result *section,
                                  pogo_error *error) {
    const sim_state *state = sim_state_of(run->sim);
    flight_status status = FLIGHT_UNDER_WAY;
    section->checkpoint = LEVEL_NONE;
    while (status == FLIGHT_UNDER_WAY && section->checkpoint == LEVEL_NONE) {
        status = flight_step(run, error);
        int last = state->race.checkpoint;
        if (status == FLIGHT_UNDER_WAY && last != LEVEL_NONE && !start->race.splits[last]) {
            section->checkpoint = last;
        }
    }
    section->ticks = state->tick - start->tick;
    return status;
}

bool fairness_measure(const pogo_level *level, const flight_plan *plan, pilot_jitter jitter,
                      int runs, fairness_result *result, pogo_error *error) {
    *result = (fairness_result){.runs = runs};
    flight_moment *start = malloc(sizeof *start);
    if (!start) {
        return error_set(error, "out of memory");
    }
    flight_plan unrecorded = *plan;
    unrecorded.recorded = false;
    flight clean = {0};
    flight erring = {0};
    bool opened = flight_open(&clean, level, &unrecorded, error) &&
                  flight_open(&erring, level, &unrecorded, error);
    flight_status status = opened ? FLIGHT_UNDER_WAY : FLIGHT_BROKE;
    while (status == FLIGHT_UNDER_WAY) {
        section_result *section = &result->sections[result->section_count++];
        flight_save(&clean, start);
        status = play_section(&clean, &start->state, section, error);
        if (status == FLIGHT_UNDER_WAY || status == FLIGHT_FINISHED) {
            try_section(&erring, start, jitter, runs, section);
        }
    }
    flight_close(&erring);
    flight_close(&clean);
    free(start);
    return status == FLIGHT_FINISHED;
}

double fairness_overall(const fairness_result *result) {
    double chance = 1;
    for (int i = 0; i < result->section_count; i++) {
        chance *= (double)result->sections[i].passed / result->runs;
    }
    return chance;
}

double fairness_seconds(const fairness_result *result, bool with_falls) {
    double ticks = 0;
    for (int i = 0; i < result->section_count; i++) {
        const section_result *section = &result->sections[i];
        ticks += (section->passed_ticks + with_falls * section->failed_ticks) / section->passed;
    }
    return ticks * TICK_SECONDS;
}
