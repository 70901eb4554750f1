#include "replay/verifying/verify.h"

#include "replay/recording/rerun.h"
#include "replay/verifying/rewind_check.h"

static const struct {
    const char *name;
    bool settled;
} causes[] = {
#define X(constant, name, settled) {name, settled},
    CAUSE_LIST(X)
#undef X
};

const char *cause_name(verdict_cause cause) {
    return causes[cause].name;
}

bool cause_is_settled_by_recording(verdict_cause cause) {
    return causes[cause].settled;
}

typedef struct {
    const pogo_replay *replay;
    const pogo_level *level;
    sim_tuning tuning;
    uint64_t chain;
    replay_verdict verdict;
} verification;

static void check_tick(verification *job, const pogo_sim *sim) {
    if (job->verdict.checked && job->verdict.divergent_tick < 0) {
        uint64_t hash =
            state_hash(job->level, sim_state_of(sim), replay_checked_fields(job->replay));
        job->chain = checks_extend_chain(job->chain, hash);
        if (!checks_match(&job->replay->checks, pogo_sim_tick(sim), hash)) {
            job->verdict.divergent_tick = pogo_sim_tick(sim);
        }
    }
}

// It goes on past a divergence, because the `expect` lines say whether that matters.
static void play(verification *job, pogo_sim *sim, expect_judge *judge, bool rewind) {
    const pogo_replay *replay = job->replay;
    replay_verdict *verdict = &job->verdict;
    rewind_check twin = {0};
    check_tick(job, sim);
    for (int tick = 1; tick <= replay->summary.ticks && verdict->cause == CAUSE_NONE; tick++) {
        pogo_error why;
        if ((rewind && !rewind_prepare(&twin, sim, &why)) || !pogo_replay_step(replay, sim, &why)) {
            verdict->cause = CAUSE_FAULT;
            error_at(&verdict->message, replay->path, 0, "the simulation fails at tick %d: %s",
                     tick, why.message);
        } else if (rewind && !rewind_repeat(&twin, replay, sim, &why)) {
            verdict->cause = CAUSE_REWIND;
            verdict->divergent_tick = tick;
            error_at(&verdict->message, replay->path, 0, "%s", why.message);
        } else {
            check_tick(job, sim);
            judge_tick(judge);
        }
    }
    rewind_free(&twin);
    verdict->expectations = judge->tally;
    if (verdict->checked && verdict->divergent_tick < 0 && verdict->cause == CAUSE_NONE &&
        job->chain != replay->checks.chain) {
        verdict->divergent_tick =
            replay->summary.ticks + (replay->summary.ticks < replay->origin.ticks);
    }
}

static void describe_divergence(verification *job) {
    replay_rerun rerun = {.fields = replay_checked_fields(job->replay)};
    if (rerun_replay(&rerun, job->replay, job->level, &job->tuning, NULL)) {
        job->verdict.contrast = contrast_runs(job->replay, recorder_replay(rerun.recorder),
                                              job->verdict.divergent_tick);
    }
    rerun_free(&rerun);
}

// The hash is a sum, so an edited value can be found if it used to be the default.
static void describe_edited_tuning(const pogo_replay *replay, pogo_error *reason) {
    error_set(reason, "its 'set' or 'mode' lines were edited after it was recorded");
    for (int i = 0; i < TUNING_COUNT; i++) {
        const tuning_info *info = &tuning_table[i];
        double value = tuning_get(&replay->tuning, i);
        double initial = tuning_default(i, replay->edition);
        if (replay->tuning_hash - replay_setting_hash(info->key, value) +
                replay_setting_hash(info->key, initial) ==
            replay->origin.tuning_hash) {
            error_set(reason, "its tuning was edited: %s was recorded as %g and is now %g",
                      info->key, initial, value);
        }
    }
}

static bool describe_retuning(const verification *job, pogo_error *reason) {
    const pogo_replay *replay = job->replay;
    int changed = 0;
    for (int i = 0; i < TUNING_COUNT; i++) {
        double was = tuning_get(&replay->tuning, i);
        double now = tuning_get(&job->tuning, i);
        if (was != now) {
            error_set(reason, "%s %s was %g and is now %g,",
                      changed ? reason->message : "today's tuning differs:", tuning_table[i].key,
                      was, now);
            changed++;
        }
    }
    if (changed) {
        reason->message[strlen(reason->message) - 1] = '\0';
    } else if (replay->tuning_hash != replay->origin.tuning_hash) {
        describe_edited_tuning(replay, reason);
        changed++;
    }
    return changed > 0;
}

static void blame_input(run_contrast *contrast) {
    thing_label input = roster_describe(&(replay_roster){0}, (replay_thing){PART_INPUT, 0});
    if (contrast->thing_count == 0 || strcmp(contrast->things[0].text, input.text) != 0) {
        contrast->thing_count += contrast->thing_count < CONTRAST_MAX_THINGS;
        memmove(contrast->things + 1, contrast->things, sizeof input * (CONTRAST_MAX_THINGS - 1));
        contrast->things[0] = input;
    }
}

// What has changed since the recording, from the most telling to the least.
static verdict_cause find_change(verification *job, pogo_error *reason) {
    const pogo_replay *replay = job->replay;
    const run_contrast *contrast = &job->verdict.contrast;
    if (!level_has_hash(job->level, replay->summary.level_hash)) {
        error_set(reason, "the level '%.200s' has changed since it was recorded", job->level->name);
        return CAUSE_LEVEL;
    }
    if (replay->summary.edition != replay->edition) {
        error_set(reason, "the rules have changed since it was recorded, from edition %d to %d",
                  replay->summary.edition, replay->edition);
        return CAUSE_RULES;
    }
    if (replay->foreign_tuning) {
        error_set(reason, "the rules have changed since it was recorded: it has a tuning key or "
                          "value that this release lacks");
        return CAUSE_RULES;
    }
    bool retuned = describe_retuning(job, reason);
    bool input_differs = contrast->thing_count && strcmp(contrast->things[0].text, "input") == 0;
    if (replay_input_hash(replay) != replay->origin.input_hash && (input_differs || !retuned)) {
        error_set(reason, "its input lines were edited after it was recorded");
        return CAUSE_INPUT;
    }
    if (retuned) {
        return CAUSE_TUNING;
    }
    // ODE has not yet run at tick 0.
    if (job->verdict.divergent_tick != 0 &&
        replay->origin.solver_hash != sim_solver_fingerprint()) {
        error_set(reason, "this build of ODE rounds differently from the one that recorded it");
        return CAUSE_ODE;
    }
    error_set(reason, "this is a real desync: nothing that a recording notes has changed, so the "
                      "simulation's code has, or it does not repeat");
    return CAUSE_DESYNC;
}

static bool has_changes(const pogo_replay *replay) {
    for (int i = 0; i < replay->note_count; i++) {
        if (note_changes_play(&replay->notes[i])) {
            return true;
        }
    }
    return false;
}

static void judge_recording(verification *job, const race_state *race) {
    const pogo_replay *replay = job->replay;
    replay_verdict *verdict = &job->verdict;
    pogo_error reason;
    if (verdict->divergent_tick >= 0) {
        describe_divergence(job);
    }
    verdict_cause change = find_change(job, &reason);
    if (verdict->divergent_tick >= 0) {
        if (change == CAUSE_INPUT && !has_changes(replay)) {
            blame_input(&verdict->contrast); // nothing else can have gone first
        }
        verdict->cause = change;
        error_at(&verdict->message, replay->path, 0, "diverges at tick %d in %s; %s",
                 verdict->divergent_tick, contrast_list_things(&verdict->contrast).text,
                 reason.message);
    } else if (race->finish_tick != replay->summary.finish_tick ||
               race->carrots != replay->summary.carrots) {
        verdict->cause = CAUSE_SUMMARY;
        error_at(&verdict->message, replay->path, 0,
                 "it claims finish=%d carrots=%d, but the run has finish=%d carrots=%d",
                 replay->summary.finish_tick, replay->summary.carrots, race->finish_tick,
                 race->carrots);
    } else if (change != CAUSE_DESYNC) {
        verdict->cause = change == CAUSE_LEVEL ? CAUSE_LEVEL : CAUSE_NONE;
        error_at(&verdict->message, replay->path, 0, "%s, though every tick still matches",
                 reason.message);
    }
    verdict->outdated = change == CAUSE_RULES || change == CAUSE_INPUT ||
                        replay->tuning_hash != replay->origin.tuning_hash ||
                        replay->set_count != replay_set_count(replay->edition);
}

replay_verdict verify_replay(const pogo_replay *replay, const pogo_level *level,
                             verify_options options) {
    verification job = {.replay = replay,
                        .level = level,
                        .tuning =
                            options.current_tuning ? replay_current_tuning(replay) : replay->tuning,
                        .verdict = {.ticks = replay->summary.ticks,
                                    .divergent_tick = -1,
                                    .checked = replay->summary.recorded}};
    replay_verdict *verdict = &job.verdict;
    expect_judge judge;
    pogo_sim *sim = sim_create_under(level, replay->edition, replay->summary.mode, &job.tuning,
                                     &verdict->message);
    if (!sim || !judge_start(&judge, replay, sim, &verdict->message)) {
        verdict->cause = CAUSE_UNREADABLE;
        pogo_sim_free(sim);
        return *verdict;
    }
    job.level = sim_level(sim);
    play(&job, sim, &judge, options.rewind);
    if (verdict->cause == CAUSE_NONE && verdict->checked) {
        judge_recording(&job, &sim_state_of(sim)->race);
    }
    if (verdict->cause == CAUSE_NONE && verdict->expectations.failed > 0) {
        verdict->cause = CAUSE_EXPECT;
        verdict->message = expect_describe(replay->path, &verdict->expectations.failures[0]);
    }
    judge_stop(&judge);
    pogo_sim_free(sim);
    return *verdict;
}

bool pogo_replay_verify(const pogo_replay *replay, const pogo_level *level, pogo_error *error) {
    if (!argument_given(replay, "the replay", error)) {
        return false;
    }
    replay_verdict verdict = verify_replay(replay, level, (verify_options){0});
    if (verdict.cause != CAUSE_NONE && error) {
        *error = verdict.message;
    }
    return verdict.cause == CAUSE_NONE;
}
