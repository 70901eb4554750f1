// The calls of <pogo/replay.h> that read a subject in a simulation.
#include <stdlib.h>
#include <string.h>

#include "replay/expecting/subjects.h"
#include "sim/follower.h"

static void begin(run_watch *watch, pogo_sim *sim) {
    watch_start(watch, sim);
    watch->checks_invariants = true;
}

static void follow(void *context, sim_moment moment) {
    run_watch *watch = context;
    if (moment == SIM_STEPPED) {
        watch_update(watch);
    } else if (moment == SIM_TELEPORTED) {
        watch->invariants = (invariant_watch){0}; // that jump went through no wall
    } else if (moment == SIM_RESTORED) {
        watch_stop(watch);
        begin(watch, watch->sim);
    } else {
        watch_stop(watch);
        free(watch);
    }
}

bool pogo_sim_watch(pogo_sim *sim, pogo_error *error) {
    if (!sim_may_change(sim, "watch", error)) {
        return false;
    }
    run_watch *watch = malloc(sizeof *watch);
    if (!watch) {
        return error_set(error, "out of memory");
    }
    sim_set_follower(sim, (sim_follower){follow, watch});
    begin(watch, sim);
    return true;
}

bool pogo_sim_read(pogo_sim *sim, const char *subject, double *value, pogo_error *error) {
    line_words words;
    expect_subject parsed;
    char name[REPLAY_MAX_NAME];
    if (!argument_given(sim, "the simulation", error) ||
        !argument_given(subject, "the subject", error) ||
        !argument_given(value, "the place for the value", error) ||
        !subject_parse(&words, subject, strlen(subject), &parsed, name, error) ||
        !words_finish(&words, error) || !subject_exists(&parsed, sim, error)) {
        return false;
    }
    const run_watch *watch = sim_follower_of(sim).context;
    if (!watch && subject_is_of_the_past(&parsed)) {
        return error_set(error, "'%.64s' looks back over the run, so call pogo_sim_watch first",
                         subject);
    }
    *value = subject_value(&parsed, watch ? watch : &(run_watch){.sim = sim});
    return true;
}
