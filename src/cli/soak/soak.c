// `pogolab soak`: random play, held to the rules that must always be true.
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/outputs.h"
#include "cli/soak/monkey.h"
#include "cli/soak/shrink.h"
#include "core/text.h"
#include "core/text_builder.h"
#include "replay/format/write.h"
#include "replay/recording/crash_guard.h"
#include "replay/recording/rerun.h"

enum { DEFAULT_TICKS = 100000 };

typedef struct {
    int seed, ticks;
    pogo_level *level;
    pogo_replay *rules, *script, *shrunk;
    trial_terms terms;
    soak_trial trial;
    trial_failure shrunk_failure;
    os_path output; // for the recording, or for the script of a failure
    int carried_ticks;
} soak_job;

// The rules are read as a script is, so that --expect takes all that an `expect` line does.
static bool read_rules(soak_job *job, const cli_arguments *arguments, pogo_error *error) {
    text_builder builder = {0};
    text_add(&builder, "pogo-replay 2\nexpect always_true\n");
    for (int i = 0; i < arguments->option_count; i++) {
        const cli_given_option *option = &arguments->options[i];
        if (strcmp(option->name, "expect") == 0) {
            text_add(&builder, "expect %.*s\n", (int)strcspn(option->value, "\r\n"), option->value);
        }
    }
    char *text = text_finish(&builder);
    pogo_error why = {"out of memory", 0};
    job->rules = text ? replay_parse(text, strlen(text), "", &why) : NULL;
    free(text);
    if (!job->rules) {
        const char *space = strchr(why.message, ' '); // after the line number
        return error_set(error, "--expect: %s", why.line && space ? space + 1 : why.message);
    }
    replay_use_edition(job->rules, job->level->edition);
    return cli_mode(arguments, &job->rules->summary.mode, error) &&
           cli_tuning(arguments, &job->rules->tuning, error);
}

static bool prepare(soak_job *job, const cli_arguments *arguments, pogo_error *error) {
    if (!cli_integer(arguments, "seed", 0, INT_MAX, &job->seed, error) ||
        !cli_integer(arguments, "ticks", 1, REPLAY_MAX_TICKS, &job->ticks, error)) {
        return false;
    }
    const char *record = cli_text(arguments, "record");
    job->level = cli_level(arguments, arguments->operands[0], error);
    if (!job->level || !read_rules(job, arguments, error) ||
        !output_check(arguments, "record", job->level->path, NULL, error)) {
        return false;
    }
    job->output = os_path_from(record ? record : "");
    if (!record) {
        text_format(job->output.text, sizeof job->output.text, "soak-seed-%d.pogo", job->seed);
    }
    job->terms = (trial_terms){job->level, job->rules};
    job->script = trial_script(&job->terms, error);
    return job->script && trial_start(&job->trial, &job->terms, job->script, error);
}

static bool play(soak_job *job, bool roams, pogo_error *error) {
    os_path on_crash = output_crash_path(job->output.text);
    os_path level = level_reference(job->level, on_crash.text);
    guard_start(job->script, level.text, on_crash.text);
    soak_monkey monkey = {.random.seed = (uint64_t)job->seed, .roams = roams};
    const pogo_sim *sim = job->trial.sim;
    bool ok = true;
    for (int tick = 0; ok && tick < job->ticks && job->trial.failure.tick == 0; tick++) {
        v3 place;
        ok = (!monkey_visits(&monkey, sim, &place) ||
              replay_add_teleport(job->script, place, V3_ZERO, error)) &&
             replay_add_input(job->script, monkey_input(&monkey, sim), 1, error);
        if (ok && trial_step(&job->trial)) {
            job->carried_ticks += sim_state_of(sim)->grabber.held != LEVEL_NONE;
        }
    }
    return ok;
}

static bool save_recording(soak_job *job, pogo_error *error) {
    replay_rerun rerun = {0};
    job->script->summary.marks = MARK_AUTOPILOT;
    bool saved = rerun_replay(&rerun, job->script, job->level, &job->script->tuning, error) &&
                 recorder_save(rerun.recorder, job->output.text, error);
    rerun_free(&rerun);
    return saved;
}

// The script ends with the rule that it breaks, so it fails now and is a test once that is mended.
static bool save_failure(soak_job *job, pogo_error *error) {
    job->shrunk_failure = job->trial.failure;
    job->shrunk = shrink_script(&job->terms, job->script, &job->shrunk_failure, error);
    if (!job->shrunk) {
        return false;
    }
    char comment[sizeof(pogo_error) + 64];
    text_format(comment, sizeof comment, "# Found by soak with seed %d: %s", job->seed,
                job->shrunk_failure.detail.message);
    replay_note rule = job->shrunk_failure.rule ? *job->shrunk_failure.rule : job->rules->notes[0];
    rule.tick = job->shrunk->summary.ticks;
    rule.comment = comment;
    os_path level = level_reference(job->level, job->output.text);
    size_t size = 0;
    char *text = replay_add_note(job->shrunk, rule, error)
                     ? replay_to_text(job->shrunk, level.text, AS_SHORT_SCRIPT, &size, error)
                     : NULL;
    bool saved = text && os_write_file(job->output.text, text, size, error);
    free(text);
    return saved;
}

static int count_of(const soak_job *job, event_type type) {
    return job->trial.judge.watch.counts[type][OUTCOME_COUNT];
}

static void print_text(const soak_job *job) {
    const pogo_sim *sim = job->trial.sim;
    const int *bounces = job->trial.judge.watch.counts[EVENT_bounce];
    cli_print("%s: %d ticks in %s mode with seed %d, hash %016" PRIx64 ": %s", job->level->name,
              pogo_sim_tick(sim), sim_mode_name(sim_mode_of(sim)), job->seed, pogo_sim_hash(sim),
              job->shrunk ? "FAILED" : "ok");
    cli_print("bounces: %d Default, %d Power, %d Penalty; respawns: %d", bounces[OUTCOME_DEFAULT],
              bounces[OUTCOME_POWER], bounces[OUTCOME_PENALTY], count_of(job, EVENT_respawn));
    cli_print("grabs: %d; ticks carrying: %d; triggers turned on: %d", count_of(job, EVENT_grab),
              job->carried_ticks, count_of(job, EVENT_trigger_on));
}

static void print_json(const soak_job *job) {
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddBoolToObject(answer, "ok", !job->shrunk);
    json_add_number(answer, "seed", job->seed);
    json_add_number(answer, "ticks", pogo_sim_tick(job->trial.sim));
    json_add_hash(answer, "hash", pogo_sim_hash(job->trial.sim));
    json_add_number(answer, "carried_ticks", job->carried_ticks);
    cJSON *counts = cJSON_AddObjectToObject(answer, "event_counts");
    for (event_type type = 0; type < EVENT_TYPE_COUNT; type++) {
        json_add_number(counts, event_name(type), count_of(job, type));
    }
    if (job->shrunk) {
        cJSON_AddStringToObject(answer, "message", job->trial.failure.detail.message);
        cJSON_AddStringToObject(answer, "script", job->output.text);
        json_add_number(answer, "script_ticks", job->shrunk->summary.ticks);
    }
    json_print(answer);
}

static cli_status soak_level(soak_job *job, const cli_arguments *arguments, pogo_error *error) {
    if (!prepare(job, arguments, error) || !play(job, cli_flag(arguments, "roam"), error)) {
        return CLI_BAD_INPUT;
    }
    const trial_failure *failure = &job->trial.failure;
    if (failure->tick) {
        cli_warn("%s: at tick %d, %s", job->level->path, failure->tick, failure->detail.message);
        if (!save_failure(job, error)) {
            return CLI_BAD_INPUT;
        }
        cli_warn("shrunk to a script that fails at tick %d: %s", job->shrunk->summary.ticks,
                 job->output.text);
    } else if (cli_flag(arguments, "record") && !save_recording(job, error)) {
        return CLI_BAD_INPUT;
    }
    guard_stop(job->script); // not before it is saved: shrinking may take a long time
    (cli_flag(arguments, "json") ? print_json : print_text)(job);
    return failure->tick ? CLI_FAILED : CLI_OK;
}

static cli_status soak(const cli_arguments *arguments, pogo_error *error) {
    soak_job job = {.seed = 1, .ticks = DEFAULT_TICKS};
    cli_status status = soak_level(&job, arguments, error);
    guard_stop(job.script);
    trial_end(&job.trial);
    pogo_replay_free(job.shrunk);
    pogo_replay_free(job.script);
    pogo_replay_free(job.rules);
    pogo_level_free(job.level);
    return status;
}

const cli_command soak_command = {
    .name = "soak",
    .operands = "LEVEL",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Play at random, check every tick, and shrink a failure to a short script",
    .options = {CLI_OPTION_MODE,
                CLI_OPTION_RULES,
                {"seed", "N", "which random play; 1 by default"},
                {"ticks", "N", "how long; 100000 by default"},
                {"record", "OUT", "write the run, or the script of a failure, here"},
                {"expect", "CONDITION", "also hold every tick to this; may be repeated"},
                {"roam", NULL, "teleport to props and lights too, not only along the route"},
                CLI_OPTION_SET,
                CLI_OPTION_JSON},
    .examples = "  pogolab soak first_hops --seed 7 --ticks 1000000\n"
                "  pogolab soak my.map --expect 'player.speed < 30' --record too_fast.pogo\n",
    .run = soak,
};
