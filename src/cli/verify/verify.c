// `pogolab verify`: every file is checked in a worker process, so that one which crashes the
// simulation is reported like any other failure.
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/outputs.h"
#include "cli/report.h"
#include "cli/verify/corpus.h"
#include "core/text.h"

typedef struct {
    replay_corpus corpus;
    verify_options options;
    int edition; // from --rules, or 0
    bool update, force, json;
    int reported, failed, unreadable, updated, updatable, unnamed;
    bool out_of_memory;
} verify_job;

typedef struct {
    os_path path;
    os_path dump, against; // since the options' pointers mean nothing in another process
    verify_options options;
    int edition;
    bool in_folder, update, force;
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

static void describe_file(void *context, int index, void *request) {
    const verify_job *job = context;
    const corpus_file *file = &job->corpus.files[index];
    const verify_options *options = &job->options;
    *(file_request *)request =
        (file_request){.path = os_path_from(file->path),
                       .dump = os_path_from(options->dump ? options->dump : ""),
                       .against = os_path_from(options->against ? options->against : ""),
                       .options = *options,
                       .edition = job->edition,
                       .in_folder = file->in_folder,
                       .update = job->update,
                       .force = job->force};
}

static void verify_file(void *request, int index, void *answer) {
    (void)index;
    file_request *job = request;
    job->options.dump = job->dump.text[0] ? job->dump.text : NULL;
    job->options.against = job->against.text[0] ? job->against.text : NULL;
    corpus_file file = {.path = job->path.text, .in_folder = job->in_folder};
    file_result *result = answer;
    double start = os_seconds();
    result->verdict = (replay_verdict){.cause = CAUSE_UNREADABLE, .divergent_tick = -1};
    pogo_replay *replay = corpus_load(&file, &result->verdict.message);
    if (replay && prepare(job, replay, &result->verdict.message)) {
        result->verdict = verify_replay(replay, kept.level, job->options);
        result->warning = replay->warning;
        if (job->update) {
            update_file(replay, kept.level, job->options, job->force, result);
        }
    }
    result->seconds = os_seconds() - start;
}

// " finished in 12.500 s with 2 carrots, marked tuned", as far as that applies.
static void describe_run(const replay_verdict *verdict, char *text, size_t size) {
    const run_outcome *outcome = &verdict->outcome;
    if (outcome->finish_tick) {
        text_format(text, size, " finished in %.3f s with %d carrot%s",
                    outcome->finish_tick / outcome->tick_rate, outcome->carrots,
                    outcome->carrots == 1 ? "" : "s");
    }
    const char *before = outcome->finish_tick ? ", marked " : " marked ";
    for (int i = 0; i < MARK_COUNT; i++) {
        if (verdict->marks & 1 << i) {
            text_format(text + strlen(text), size - strlen(text), "%s%s", before,
                        replay_mark_words[i]);
            before = ", ";
        }
    }
}

static void explain(const corpus_file *file) {
    const file_result *result = file->result;
    const replay_verdict *verdict = &result->verdict;
    if (result->warning.message[0]) {
        cli_warn("%s", result->warning.message);
    }
    if (verdict->message.message[0]) {
        cli_warn("%s", verdict->message.message);
    }
    for (int i = 0; i < fields_kept(verdict); i++) {
        cli_warn("    %s", field_describe(&verdict->fields[i]).text);
    }
    if (verdict->field_count > VERDICT_MAX_FIELDS) {
        cli_warn("    and %d more fields", verdict->field_count - VERDICT_MAX_FIELDS);
    }
    for (int i = 0; i < verdict->contrast.sentence_count; i++) {
        cli_warn("    %s", verdict->contrast.sentences[i]);
    }
    warn_of_failures(file->path, &verdict->expectations, verdict->cause == CAUSE_EXPECT);
    if (result->spared.message[0]) {
        cli_warn("%s: not updated, because %s", file->path, result->spared.message);
    }
}

static void report_file(verify_job *job, const corpus_file *file) {
    const file_result *result = file->result;
    const replay_verdict *verdict = &result->verdict;
    bool ok = result_is_ok(result);
    char detail[256] = "";
    if (ok) {
        int count = verdict->expectations.checked;
        text_format(detail, sizeof detail, " (%d ticks%s, %d expectation%s)", verdict->ticks,
                    verdict->checked ? "" : " with no checks", count, count == 1 ? "" : "s");
        describe_run(verdict, detail + strlen(detail), sizeof detail - strlen(detail));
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
    explain(file);
    fflush(stdout);
    job->failed += !ok;
    job->unreadable += verdict->cause == CAUSE_UNREADABLE;
    job->updated += result->updated;
    job->updatable += cause_is_settled_by_recording(verdict->cause) && !job->update &&
                      verdict->expectations.failed == 0 && verdict->change.shift != LOST_OUTCOME;
    job->unnamed += verdict->cause == CAUSE_DESYNC && verdict->field_count == 0;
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
    if (job->failed > 0 && job->corpus.count > 1) {
        corpus_print_groups(&job->corpus);
    }
    cli_print("%d passed, %d failed%s", job->corpus.count - job->failed, job->failed, updated);
    if (job->unnamed > 0 && !job->options.against) {
        cli_print("To see which fields differ, run a build that passes with --dump DIR, and then "
                  "this one with --against DIR.");
    }
    if (job->updatable > 0) {
        cli_print("If the change is meant, add --update to record %s again.",
                  job->updatable < job->failed ? "those that have lost nothing"
                  : job->updatable == 1        ? "that file"
                                               : "those files");
    }
}

static bool check_options(verify_job *job, const cli_arguments *arguments, pogo_error *error) {
    verify_options *options = &job->options;
    if (job->force && !job->update) {
        return error_set(error, "--force goes with --update");
    }
    if (cli_flag(arguments, "slack") && !options->outcomes) {
        return error_set(error, "--slack goes with --outcomes");
    }
    if (options->against && (options->dump || options->outcomes)) {
        return error_set(error, "--against cannot be used with --%s",
                         options->dump ? "dump" : "outcomes");
    }
    if (options->against && !os_inspect(options->against).is_folder) {
        return error_at(error, options->against, 0, "--against needs a folder that --dump wrote");
    }
    return cli_number(arguments, "slack", 0, 1e6, &options->slack, error) &&
           (!options->dump || os_make_folders(options->dump, error));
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
        !cli_edition(arguments, &job->edition, error) || !check_options(job, arguments, error) ||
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
                                  .current_tuning = cli_flag(arguments, "current-tuning"),
                                  .outcomes = cli_flag(arguments, "outcomes"),
                                  .dump = cli_text(arguments, "dump"),
                                  .against = cli_text(arguments, "against")},
                      .force = cli_flag(arguments, "force"),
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
    .summary =
        "Check that replays repeat bit for bit, claim nothing false, and meet their 'expect' lines",
    .options = {{"rewind", NULL, "also repeat every tick from a snapshot, in a fresh simulation"},
                {"current-tuning", NULL, "use today's defaults in place of the recorded values"},
                {"outcomes", NULL,
                 "judge only the finish, checkpoints, carrots and 'expect' lines"},
                {"slack", "SECONDS", "with --outcomes: let their times differ by this much"},
                {"update", NULL, "record again those that changed, if their expectations hold"},
                {"force", NULL, "with --update: even if a finish, checkpoint or carrot is lost"},
                {"dump", "DIR", "write every field of every tick, for another build"},
                {"against", "DIR", "name the first fields that differ from such a dump"},
                CLI_OPTION_RULES,
                {"jobs", "N", "use N processes"},
                {"shard", "I/N", "take only the I-th of N shares of the files, counting from 1"},
                {"junit", "OUT", "write JUnit XML"},
                CLI_OPTION_JSON},
    .examples =
        "  pogolab verify replays/ --jobs 4 --junit report.xml\n"
        "  pogolab verify replays/ --current-tuning --update\n"
        "  git bisect run sh -c 'ninja -C build && build/bin/pogolab verify replays/ --outcomes'\n"
        "  old/pogolab verify a.pogo --dump states && pogolab verify a.pogo --against states\n"
        "  seq 8 | parallel pogolab verify replays/ --shard {}/8\n",
    .run = verify,
};
