#include "replay/verifying/verify.h"

#include "core/text.h"
#include "replay/format/marks.h"
#include "replay/recording/rerun.h"
#include "replay/verifying/blame.h"
#include "replay/verifying/claims.h"
#include "replay/verifying/field_search.h"
#include "replay/verifying/rewind_check.h"
#include "replay/verifying/state_dump.h"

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
    verify_options options;
    sim_tuning tuning;
    pogo_sim *sim;
    expect_judge judge;
    claim_audit audit;
    state_dump *dump, *other; // being written, and being compared with; either may be NULL
    int other_tick;           // the first that differs from the other's, or -1
    replay_verdict verdict;
} verification;

static void keep_fields(verification *job, const difference_list *list) {
    job->verdict.field_count = list->count;
    for (int i = 0; i < list->count && i < VERDICT_MAX_FIELDS; i++) {
        const state_difference *field = &list->differences[i];
        job->verdict.fields[i] = (verdict_field){
            thing_describe_in(sim_level(job->sim), (replay_thing){field->part, field->item}),
            *field};
    }
}

static void check_tick(verification *job) {
    replay_verdict *verdict = &job->verdict;
    state_difference fields[VERDICT_MAX_FIELDS];
    difference_list list = {fields, VERDICT_MAX_FIELDS, 0};
    if (job->dump) {
        dump_write(job->dump, job->sim);
    }
    if (job->other && job->other_tick < 0) {
        if (!dump_compare(job->other, job->sim, &list, &verdict->message)) {
            verdict->cause = CAUSE_UNREADABLE;
        }
        job->other_tick = list.count ? pogo_sim_tick(job->sim) : -1;
        keep_fields(job, &list);
    }
    if (verdict->checked && verdict->divergent_tick < 0 && !audit_tick(&job->audit)) {
        verdict->divergent_tick = pogo_sim_tick(job->sim);
        if (!job->other) {
            field_search(&list, job->replay, job->sim);
            keep_fields(job, &list);
        }
    }
}

// It goes on past a divergence, because the outcome and the `expect` lines say whether that
// matters.
static void play(verification *job) {
    const pogo_replay *replay = job->replay;
    replay_verdict *verdict = &job->verdict;
    pogo_sim *sim = job->sim;
    bool rewind = job->options.rewind;
    rewind_check twin = {0};
    check_tick(job);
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
            check_tick(job);
            judge_tick(&job->judge);
        }
    }
    rewind_free(&twin);
    verdict->expectations = job->judge.tally;
    verdict->outcome = outcome_of_race(&sim_state_of(sim)->race, job->tuning.tick_rate);
    if (job->audit.out_of_memory) {
        verdict->cause = CAUSE_FAULT;
        error_at(&verdict->message, replay->path, 0, "out of memory");
    }
    if (verdict->checked && verdict->divergent_tick < 0 && verdict->cause == CAUSE_NONE &&
        job->audit.checks.chain != replay->checks.chain) {
        verdict->divergent_tick =
            replay->summary.ticks + (replay->summary.ticks < replay->origin.ticks);
    }
}

static void describe_divergence(verification *job) {
    replay_rerun rerun = {.fields = replay_checked_fields(job->replay)};
    if (rerun_replay(&rerun, job->replay, sim_level(job->sim), &job->tuning, NULL)) {
        job->verdict.contrast = contrast_runs(job->replay, recorder_replay(rerun.recorder),
                                              job->verdict.divergent_tick);
    }
    rerun_free(&rerun);
}

static void judge_recording(verification *job) {
    const pogo_replay *replay = job->replay;
    const pogo_level *level = sim_level(job->sim);
    replay_verdict *verdict = &job->verdict;
    run_outcome claimed = outcome_claimed(replay);
    verdict->change =
        outcome_compare(&claimed, &verdict->outcome,
                        level_has_hash(level, replay->summary.level_hash), job->options.slack);
    if (verdict->divergent_tick >= 0 && (!job->options.outcomes || verdict->change.shift)) {
        describe_divergence(job);
    }
    pogo_error reason;
    pogo_error lie;
    verdict_cause change = blame_find(replay, level, &job->tuning, verdict, &reason);
    if (verdict->divergent_tick >= 0) {
        if (change == CAUSE_INPUT && !replay_first_change(replay)) {
            blame_input(&verdict->contrast); // nothing else can have gone first
        }
        verdict->cause = change;
        error_at(&verdict->message, replay->path, 0, "diverges at tick %d in %s; %s",
                 verdict->divergent_tick, contrast_list_things(&verdict->contrast).text,
                 reason.message);
    } else if (change != CAUSE_LEVEL && !audit_claims(&job->audit, &lie)) {
        verdict->cause = change == CAUSE_RULES ? CAUSE_RULES : CAUSE_SUMMARY;
        error_at(&verdict->message, replay->path, 0, "%s%s%s", lie.message,
                 change == CAUSE_RULES ? "; " : "", change == CAUSE_RULES ? reason.message : "");
    } else if (change != CAUSE_DESYNC) {
        verdict->cause = change == CAUSE_LEVEL ? CAUSE_LEVEL : CAUSE_NONE;
        error_at(&verdict->message, replay->path, 0, "%s, though every tick still matches",
                 reason.message);
    }
    verdict->outdated = change == CAUSE_RULES || change == CAUSE_INPUT ||
                        replay->tuning_hash != replay->origin.tuning_hash ||
                        replay->set_count != replay_set_count(replay->edition);
}

// Whatever else is wrong with a recording then only makes it outdated.
static void judge_outcome_alone(verification *job) {
    replay_verdict *verdict = &job->verdict;
    verdict->outdated |= verdict->cause != CAUSE_NONE;
    verdict->cause = verdict->change.shift ? CAUSE_OUTCOME : CAUSE_NONE;
    if (verdict->change.shift) {
        error_at(&verdict->message, job->replay->path, 0, "%s", verdict->change.text);
    } else {
        verdict->message = (pogo_error){0};
        verdict->contrast = (run_contrast){0};
        verdict->field_count = 0;
    }
}

static void judge(verification *job) {
    replay_verdict *verdict = &job->verdict;
    const char *path = job->replay->path;
    if (verdict->cause == CAUSE_NONE && verdict->checked) {
        judge_recording(job);
        if (job->options.outcomes) {
            judge_outcome_alone(job);
        }
    }
    if (verdict->cause == CAUSE_NONE && job->other_tick >= 0) {
        verdict->cause = CAUSE_DUMP;
        verdict->divergent_tick = job->other_tick;
        error_at(&verdict->message, path, 0, "differs from its dump at tick %d", job->other_tick);
    }
    if (verdict->cause == CAUSE_NONE && verdict->expectations.failed > 0) {
        verdict->cause = CAUSE_EXPECT;
        verdict->message = expect_describe(path, &verdict->expectations.failures[0]);
    }
}

static bool open_dumps(verification *job, pogo_error *error) {
    const verify_options *options = &job->options;
    if (options->against) {
        os_path path = dump_path(options->against, job->replay);
        if (!os_inspect(path.text).is_file) {
            return error_at(error, job->replay->path, 0,
                            "%.400s has no dump of it; give this file to the other build's "
                            "'verify --dump'",
                            options->against);
        }
        job->other = dump_open(path.text, error);
    }
    if (options->dump) {
        job->dump = dump_create(dump_path(options->dump, job->replay).text, error);
    }
    return (job->other || !options->against) && (job->dump || !options->dump);
}

replay_verdict verify_replay(const pogo_replay *replay, const pogo_level *level,
                             verify_options options) {
    verification job = {.replay = replay,
                        .options = options,
                        .tuning =
                            options.current_tuning ? replay_current_tuning(replay) : replay->tuning,
                        .other_tick = -1,
                        .verdict = {.ticks = replay->summary.ticks,
                                    .divergent_tick = -1,
                                    .checked = replay->summary.recorded,
                                    .marks = replay_marks(replay),
                                    .edition = replay->edition,
                                    .mode = replay->summary.mode}};
    replay_verdict *verdict = &job.verdict;
    for (int i = 0; i < TUNING_COUNT; i++) {
        verdict->tuned[i] = replay_key_is_tuned(replay, i);
    }
    job.sim = sim_create_under(level, replay->edition, replay->summary.mode, &job.tuning,
                               &verdict->message);
    if (job.sim && open_dumps(&job, &verdict->message) &&
        judge_start(&job.judge, replay, job.sim, &verdict->message)) {
        text_format(verdict->level, sizeof verdict->level, "%s", level->name);
        audit_start(&job.audit, replay, job.sim);
        play(&job);
        judge(&job);
        audit_stop(&job.audit);
        judge_stop(&job.judge);
    } else {
        verdict->cause = CAUSE_UNREADABLE;
    }
    dump_close(job.other, NULL);
    if (!dump_close(job.dump, &verdict->message)) {
        verdict->cause = CAUSE_UNREADABLE;
    }
    pogo_sim_free(job.sim);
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
