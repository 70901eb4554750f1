// `pogolab search`: looks for the fastest run through a level, and says what that run leaves out.
#include <limits.h>

#include "cli/commands.h"
#include "cli/outputs.h"
#include "cli/search/answer.h"

enum { DEFAULT_EFFORT = 60, MOST_EFFORT = 3600, PROGRESS_WIDTH = 40 };

static void show_progress(double done, int ticks) {
    char line[PROGRESS_WIDTH + 1];
    text_format(line, sizeof line, ticks ? "%3.0f%%  fastest so far %.2f s" : "%3.0f%%", 100 * done,
                ticks * TICK_SECONDS);
    fprintf(stderr, "%-*s\r", PROGRESS_WIDTH, line);
}

static bool read_request(const cli_arguments *arguments, search_request *request,
                         pogo_error *error) {
    *request = (search_request){.effort = DEFAULT_EFFORT, .seed = 1, .jobs = 1};
    request->show_progress = os_errors_go_to_terminal() ? show_progress : NULL;
    return cli_mode(arguments, &request->mode, error) &&
           cli_integer(arguments, "effort", 1, MOST_EFFORT, &request->effort, error) &&
           cli_integer(arguments, "seed", 0, INT_MAX, &request->seed, error) &&
           cli_integer(arguments, "jobs", 1, OS_MAX_WORKERS, &request->jobs, error);
}

static bool record(const pogo_level *level, sim_mode mode, const input_tape *tape, const char *path,
                   pogo_error *error) {
    sim_tuning tuning = tuning_defaults_under(level->edition);
    pogo_sim *sim = sim_create(level, mode, &tuning, error);
    replay_recorder *recorder = sim ? recorder_create(sim, error) : NULL;
    bool ok = recorder != NULL;
    for (int i = 0; i < tape->count && ok; i++) {
        ok = recorder_step(recorder, tape->ticks[i].input, error);
    }
    if (ok) {
        recorder_mark(recorder, MARK_AUTOPILOT);
        ok = recorder_save(recorder, path, error);
    }
    recorder_free(recorder);
    pogo_sim_free(sim);
    return ok;
}

static bool record_runs(const cli_arguments *arguments, const pogo_level *level, sim_mode mode,
                        const search_result *result, pogo_error *error) {
    const char *fastest = cli_text(arguments, "record");
    const char *folder = cli_text(arguments, "record-all");
    bool ok = !fastest || result->count == 0 ||
              record(level, mode, &result->runs[0].tape, fastest, error);
    for (int i = 0; i < result->count && folder && ok; i++) {
        char name[LEVEL_MAX_NAME + 32];
        text_format(name, sizeof name, "%s-run%d.pogo", level->name, i + 1);
        ok = record(level, mode, &result->runs[i].tape, os_path_join(folder, name).text, error);
    }
    return ok;
}

static cli_status answer(const cli_arguments *arguments, const pogo_level *level,
                         const search_request *request, const search_result *result) {
    pogo_error failure;
    if (result->count == 0) {
        error_set(&failure, "no finish was found at effort %d%s; %s", request->effort,
                  level->waypoint_count ? "" : ", with no info_route to follow",
                  result->failure.message);
        cli_warn("%s", failure.message);
    }
    if (cli_flag(arguments, "json")) {
        search_print_json(level, request, result, result->count ? NULL : failure.message);
    } else if (result->count > 0) {
        search_print_text(level, request, result);
    }
    return result->count > 0 ? CLI_OK : CLI_FAILED;
}

static cli_status search(const cli_arguments *arguments, pogo_error *error) {
    search_request request;
    search_result result = {0};
    const char *folder = cli_text(arguments, "record-all");
    pogo_level *level = cli_level(arguments, arguments->operands[0], error);
    bool ok = level && read_request(arguments, &request, error) &&
              output_check(arguments, "record", level->path, NULL, error) &&
              (!folder || os_make_folders(folder, error));
    if (ok) {
        ok = search_level(level, &request, &result, error);
        if (request.show_progress) {
            fprintf(stderr, "%*s\r", PROGRESS_WIDTH, "");
        }
    }
    cli_status status = ok && record_runs(arguments, level, request.mode, &result, error)
                            ? answer(arguments, level, &request, &result)
                            : CLI_BAD_INPUT;
    search_result_free(&result);
    pogo_level_free(level);
    return status;
}

const cli_command search_command = {
    .name = "search",
    .operands = "LEVEL",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Look for a level's fastest run, and for ways to skip its puzzles",
    .options = {{"effort", "N", "how hard to look, in about a CPU second each; 60 by default"},
                {"seed", "N", "seed of the search; 1 by default"},
                {"jobs", "N", "use N processes, which changes nothing but the wait"},
                {"record", "OUT", "write the fastest run as a replay"},
                {"record-all", "DIR", "write every run that is reported, as LEVEL-runN.pogo"},
                CLI_OPTION_MODE,
                CLI_OPTION_RULES,
                CLI_OPTION_JSON},
    .examples = "  pogolab search first_hops --jobs 2 --record fastest.pogo\n"
                "  pogolab search my_level.map --effort 10 --record-all breaks\n",
    .run = search,
};
