// `pogolab verify`: every file is checked in a worker process, so that one which crashes the
// simulation is reported like any other failure.
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/outputs.h"
#include "cli/report.h"
#include "cli/verify/corpus.h"
#include "core/text.h"
#include "replay/recording/rerun.h"

typedef struct {
    replay_corpus corpus;
    verify_options options;
    int edition; // from --rules, or 0
    bool update, json;
    int reported, failed, unreadable, updated, updatable;
    bool out_of_memory;
} verify_job;

typedef struct {
    os_path path;
    verify_options options;
    int edition;
    bool in_folder, update;
} file_request;

// A worker process's last replay and its level: files in order tend to share one.
static struct {
    pogo_level *level;
    pogo_replay *last;
} kept;

// The replay becomes the worker's.
static bool prepare(const file_request *job, pogo_replay *replay, pogo_error *error) {
    if (job->edition) {
        replay_use_edition(replay, job->edition);
    }
    if (!kept.level || !replays_share_level(replay, kept.last)) {
        pogo_level_free(kept.level);
        kept.level = pogo_replay_load_level(replay, error);
    }
    pogo_replay_free(kept.last);
    kept.last = replay;
    return kept.level && replay_settle(replay, kept.level, error);
}

// A file whose expectations fail is left as it is: it is the record of the run that met them.
static void update_file(const file_request *job, const pogo_replay *replay, file_result *result) {
    replay_verdict *verdict = &result->verdict;
    bool wanted = cause_is_settled_by_recording(verdict->cause) ||
                  (verdict->cause == CAUSE_NONE && verdict->outdated);
    if (!wanted || verdict->expectations.failed > 0) {
        return;
    }
    sim_tuning tuning =
        job->options.current_tuning ? replay_current_tuning(replay) : replay->tuning;
    replay_rerun rerun = {0};
    result->updated = rerun_replay(&rerun, replay, kept.level, &tuning, &verdict->message) &&
                      recorder_save(rerun.recorder, replay->path, &verdict->message);
    if (!result->updated) {
        verdict->cause = CAUSE_UNREADABLE;
    }
    rerun_free(&rerun);
}

static void describe_file(void *context, int index, void *request) {
    const verify_job *job = context;
    const corpus_file *file = &job->corpus.files[index];
    *(file_request *)request = (file_request){os_path_from(file->path), job->options, job->edition,
                                              file->in_folder, job->update};
}

static void verify_file(void *request, int index, void *answer) {
    (void)index;
    file_request *job = request;
    corpus_file file = {.path = job->path.text, .in_folder = job->in_folder};
    file_result *result = answer;
    double start = os_seconds();
    result->verdict = (replay_verdict){.cause = CAUSE_UNREADABLE, .divergent_tick = -1};
    pogo_replay *replay = corpus_load(&file, &result->verdict.message);
    if (replay && prepare(job, replay, &result->verdict.message)) {
        result->verdict = verify_replay(replay, kept.level, job->options);
        if (job->update) {
            update_file(job, replay, result);
        }
    }
    result->seconds = os_seconds() - start;
}

static void report_file(verify_job *job, const corpus_file *file) {
    const file_result *result = file->result;
    const replay_verdict *verdict = &result->verdict;
    bool ok = result_is_ok(result);
    char detail[96] = "";
    if (ok) {
        int count = verdict->expectations.checked;
        text_format(detail, sizeof detail, " (%d ticks%s, %d expectation%s)", verdict->ticks,
                    verdict->checked ? "" : " with no checks", count, count == 1 ? "" : "s");
    } else if (verdict->divergent_tick >= 0) {
        text_format(detail, sizeof detail, " (%s, at tick %d)", cause_name(verdict->cause),
                    verdict->divergent_tick);
    } else {
        text_format(detail, sizeof detail, " (%s)", cause_name(verdict->cause));
    }
    (job->json ? cli_warn : cli_print)("[%d/%d] %s %s%s", ++job->reported, job->corpus.count,
                                       result->updated ? "updated"
                                       : ok            ? "ok"
                                                       : "FAILED",
                                       file->path, detail);
    if (verdict->message.message[0]) {
        cli_warn("%s", verdict->message.message);
    }
    for (int i = 0; i < verdict->contrast.sentence_count; i++) {
        cli_warn("    %s", verdict->contrast.sentences[i]);
    }
    warn_of_failures(file->path, &verdict->expectations, verdict->cause == CAUSE_EXPECT);
    bool settled = cause_is_settled_by_recording(verdict->cause);
    if (job->update && settled && !ok) {
        cli_warn("%s: not updated, because an expectation would fail", file->path);
    }
    fflush(stdout);
    job->failed += !ok;
    job->unreadable += verdict->cause == CAUSE_UNREADABLE;
    job->updated += result->updated;
    job->updatable += settled && !ok && verdict->expectations.failed == 0;
}

// Results are reported in the files' order, whichever worker is quicker.
static void collect_file(void *context, int index, const void *answer, const char *death) {
    verify_job *job = context;
    corpus_file *files = job->corpus.files;
    file_result *result = files[index].result = calloc(1, sizeof *result);
    if (!result) {
        job->out_of_memory = true;
    } else if (answer) {
        memcpy(result, answer, sizeof *result);
    } else {
        result->verdict = (replay_verdict){.cause = CAUSE_FAULT, .divergent_tick = -1};
        error_at(&result->verdict.message, files[index].path, 0,
                 "the process that was playing it died: %s", death);
    }
    while (job->reported < job->corpus.count && files[job->reported].result) {
        report_file(job, &files[job->reported]);
    }
}

static void print_totals(const verify_job *job) {
    char updated[32] = "";
    if (job->update) {
        text_format(updated, sizeof updated, ", %d updated", job->updated);
    }
    cli_print("%d passed, %d failed%s", job->corpus.count - job->failed, job->failed, updated);
    if (job->updatable > 0) {
        cli_print("If the change is meant, add --update to record %s again.",
                  job->updatable == 1 ? "that file" : "those files");
    }
}

static bool verify_corpus(verify_job *job, const cli_arguments *arguments, pogo_error *error) {
    const char *junit = cli_text(arguments, "junit");
    os_tasks tasks = {.worker_count = 1,
                      .result_size = sizeof(file_result),
                      .context = job,
                      .work = verify_file,
                      .collect = collect_file,
                      .request_size = sizeof(file_request),
                      .describe = describe_file};
    if (!cli_integer(arguments, "jobs", 1, OS_MAX_WORKERS, &tasks.worker_count, error) ||
        !cli_edition(arguments, &job->edition, error) ||
        !output_check(arguments, "junit", NULL, NULL, error) || // a shard may have no file
        !corpus_gather(&job->corpus, arguments, error)) {
        return false;
    }
    for (int i = 0; i < job->corpus.count; i++) {
        if (!output_check(arguments, "junit", NULL, job->corpus.files[i].path, error)) {
            return false;
        }
    }
    tasks.task_count = job->corpus.count;
    return os_run_tasks(&tasks, error) &&
           (!job->out_of_memory || error_set(error, "out of memory")) &&
           (!junit || corpus_write_junit(&job->corpus, junit, error));
}

static cli_status verify(const cli_arguments *arguments, pogo_error *error) {
    verify_job job = {.options = {.rewind = cli_flag(arguments, "rewind"),
                                  .current_tuning = cli_flag(arguments, "current-tuning")},
                      .update = cli_flag(arguments, "update"),
                      .json = cli_flag(arguments, "json")};
    bool done = verify_corpus(&job, arguments, error);
    if (done && job.json) {
        corpus_print_json(&job.corpus);
    } else if (done) {
        print_totals(&job);
    }
    corpus_free(&job.corpus);
    return !done || job.unreadable ? CLI_BAD_INPUT : job.failed ? CLI_FAILED : CLI_OK;
}

const cli_command verify_command = {
    .name = "verify",
    .operands = "FILE|DIR...",
    .least_operands = 1,
    .most_operands = CLI_ANY_NUMBER,
    .summary = "Check that replays repeat bit for bit, and meet their 'expect' lines",
    .options = {{"rewind", NULL, "also repeat every tick from a snapshot, in a fresh simulation"},
                {"current-tuning", NULL, "use today's defaults in place of the recorded values"},
                {"update", NULL, "record again those that changed, if their expectations hold"},
                CLI_OPTION_RULES,
                {"jobs", "N", "use N processes"},
                {"shard", "I/N", "take only the I-th of N shares of the files, counting from 1"},
                {"junit", "OUT", "write JUnit XML"},
                CLI_OPTION_JSON},
    .examples = "  pogolab verify replays/ --jobs 4 --junit report.xml\n"
                "  pogolab verify replays/ --current-tuning --update\n"
                "  seq 8 | parallel pogolab verify replays/ --shard {}/8\n",
    .run = verify,
};
