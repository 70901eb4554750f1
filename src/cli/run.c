// `pogolab run`: plays a script or a recording once, and reports where it ends.
#include <errno.h>
#include <inttypes.h>

#include "cli/commands.h"
#include "cli/outputs.h"
#include "cli/report.h"
#include "cli/run_output.h"
#include "cli/trace.h"
#include "replay/recording/recorder.h"

typedef struct {
    const char *record_path, *trace_path;
    pogo_replay *replay;
    pogo_level *level;
    pogo_sim *sim;
    replay_recorder *recorder;
    run_trace trace;
    cJSON *events;
    expect_judge judge;
    int divergent_tick; // from a recording's own checks; -1 when there is none
} run_job;

static void hear_event(void *context, const bus_event *event) {
    run_job *job = context;
    json_append_event(job->events, job->sim, event);
}

static bool load(run_job *job, const cli_arguments *arguments, pogo_error *error) {
    job->replay = replay_read(arguments->operands[0], error);
    job->level = job->replay ? cli_prepare_replay(arguments, job->replay, error) : NULL;
    job->sim = job->level ? pogo_replay_create_sim(job->replay, job->level, error) : NULL;
    return job->sim && judge_start(&job->judge, job->replay, job->sim, error) &&
           trace_choose_columns(&job->trace, arguments, &job->judge.watch, error);
}

static bool open_outputs(run_job *job, const cli_arguments *arguments, pogo_error *error) {
    if (!output_check(arguments, "trace", job->level->path, job->replay->path, error) ||
        !output_check(arguments, "record", job->level->path, job->replay->path, error) ||
        !outputs_differ(arguments, "record", "trace", error) ||
        !outputs_differ(arguments, "record", "tuning", error) ||
        !outputs_differ(arguments, "trace", "tuning", error)) {
        return false;
    }
    for (int i = 1; replay_file(job->replay, i); i++) {
        if (!output_check(arguments, "trace", NULL, replay_file(job->replay, i), error)) {
            return false;
        }
    }
    if (job->record_path) {
        job->recorder = recorder_create(job->sim, error);
        if (!job->recorder) {
            return false;
        }
        recorder_guard(job->recorder, output_crash_path(job->record_path).text);
    }
    if (job->trace_path && !trace_open(&job->trace, job->trace_path, error)) {
        return false;
    }
    if (cli_flag(arguments, "json")) {
        job->events = cJSON_CreateArray();
        bus_observe(sim_bus(job->sim), hear_event, job);
    }
    return true;
}

static bool play(run_job *job, pogo_error *error) {
    const pogo_replay *replay = job->replay;
    for (int tick = 0;; tick++) {
        if (job->trace.file) {
            trace_write_row(&job->trace, &job->judge.watch);
        }
        if (replay->summary.recorded && job->divergent_tick < 0 &&
            !checks_match(
                &replay->checks, tick,
                state_hash(job->level, sim_state_of(job->sim), replay_checked_fields(replay)))) {
            job->divergent_tick = tick;
        }
        if (tick == replay->summary.ticks) {
            return true;
        }
        pogo_error why;
        if (job->recorder ? !recorder_follow(job->recorder, replay, tick + 1, &why)
                          : !pogo_replay_step(replay, job->sim, &why)) {
            return error_at(error, replay->path, 0, "the simulation fails at tick %d: %s", tick + 1,
                            why.message);
        }
        judge_tick(&job->judge);
    }
}

static bool close_outputs(run_job *job, pogo_error *error) {
    if (job->recorder && !(recorder_keep_notes(job->recorder, job->replay, error) &&
                           recorder_save(job->recorder, job->record_path, error))) {
        return false;
    }
    FILE *trace = job->trace.file;
    return !trace || (fflush(trace) == 0 && !ferror(trace)) ||
           error_at(error, job->trace_path, 0, "cannot write: %s", strerror(errno));
}

// They stop at the failure, so they must not replace the script that they came from.
static void keep_inputs(run_job *job) {
    if (job->recorder) {
        os_path path = output_crash_path(job->record_path);
        if (recorder_save(job->recorder, path.text, NULL)) {
            cli_warn("the inputs up to the failure are in %s", path.text);
        }
    }
}

static void print_json(run_job *job) {
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddBoolToObject(answer, "ok", job->judge.tally.failed == 0);
    json_add_state(answer, job->sim);
    json_add_expectations(answer, &job->judge.tally);
    cJSON_AddItemToObject(answer, "events", job->events);
    job->events = NULL;
    json_print(answer);
}

static void print_text(const run_job *job) {
    const run_watch *watch = &job->judge.watch;
    const expect_tally *tally = &job->judge.tally;
    pogo_player player = pogo_sim_player(job->sim);
    double rate = sim_tuning_of(job->sim)->tick_rate;
    int ticks = pogo_sim_tick(job->sim);
    cli_print("%d ticks (%.3f s) of %s in %s mode, hash %016" PRIx64, ticks, ticks / rate,
              job->level->name, sim_mode_name(sim_mode_of(job->sim)), pogo_sim_hash(job->sim));
    cli_print("player at %.3f, %.3f, %.3f, moving at %.3f, %.3f, %.3f", player.position.x,
              player.position.y, player.position.z, player.velocity.x, player.velocity.y,
              player.velocity.z);
    int late = watch->counts[EVENT_post_coyote_bounce][OUTCOME_COUNT];
    const int *bounces = watch->counts[EVENT_bounce];
    cli_print("bounces: %d Default, %d Power, %d Penalty; %d made Power by a late release",
              bounces[OUTCOME_DEFAULT], bounces[OUTCOME_POWER], bounces[OUTCOME_PENALTY], late);
    if (player.finish_tick) {
        cli_print("finished in %.3f s, at tick %d", player.finish_tick / rate, player.finish_tick);
    }
    if (tally->checked) {
        cli_print("%d of %d expectations hold", tally->checked - tally->failed, tally->checked);
    }
}

static cli_status run_loaded(run_job *job, const cli_arguments *arguments, pogo_error *error) {
    if (!load(job, arguments, error) || !open_outputs(job, arguments, error)) {
        return CLI_BAD_INPUT;
    }
    if (!play(job, error)) {
        keep_inputs(job);
        return CLI_FAILED;
    }
    if (!close_outputs(job, error)) {
        return CLI_BAD_INPUT;
    }
    if (job->events) {
        print_json(job);
    } else {
        print_text(job);
    }
    if (job->divergent_tick >= 0) {
        cli_warn("%s: warning: from tick %d this is not the run that was recorded",
                 job->replay->path, job->divergent_tick);
    }
    warn_of_failures(job->replay->path, &job->judge.tally, 0);
    return job->judge.tally.failed ? CLI_FAILED : CLI_OK;
}

static cli_status run(const cli_arguments *arguments, pogo_error *error) {
    run_job job = {.record_path = cli_text(arguments, "record"),
                   .trace_path = cli_text(arguments, "trace"),
                   .divergent_tick = -1};
    cli_status status = run_loaded(&job, arguments, error);
    trace_free(&job.trace);
    cJSON_Delete(job.events);
    recorder_free(job.recorder);
    pogo_sim_free(job.sim);
    pogo_level_free(job.level);
    pogo_replay_free(job.replay);
    return status;
}

const cli_command run_command = {
    .name = "run",
    .operands = "SCRIPT",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Play a script or a recording, and check its 'expect' lines",
    .options = {CLI_OPTION_LEVEL,
                CLI_OPTION_MODE,
                CLI_OPTION_RULES,
                CLI_OPTION_TUNING,
                CLI_OPTION_SET,
                {"record", "OUT", "write a recording, with the script's expectations"},
                {"trace", "OUT.csv", "write the rider's state at every tick"},
                {"watch", "SUBJECT,...", "add a column to the trace for each 'expect' subject"},
                CLI_OPTION_JSON},
    .examples = "  pogolab run hop.pogo --record tests/hop.pogo\n"
                "  pogolab run hop.pogo --set gravity=9.81 --trace hop.csv\n"
                "  pogolab run tip.pogo --trace tip.csv --watch plank.angle,key.z\n"
                "  pogolab run hop.pogo --level first_hops --mode solver --json\n",
    .run = run,
};
