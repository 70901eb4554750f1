// `pogolab solve`: the autopilot plays a level, and with --jitter measures how fair it is.
#include <limits.h>

#include "cli/commands.h"
#include "cli/outputs.h"
#include "cli/solve/answer.h"
#include "cli/solve/step_table.h"
#include "core/text.h"

typedef struct {
    flight_plan plan;
    const char *record;
    double jitter; // milliseconds
    int runs;      // 0 when fairness is not to be measured
    int seed;
    bool probes, lists_steps;
} solve_request;

static bool read_route(const char *name, level_route *which, pogo_error *error) {
    for (int i = 0; i < ROUTE_ALL && name; i++) {
        if (text_same_word(name, route_names[i])) {
            *which = (level_route)i;
            return true;
        }
    }
    return !name || error_set(error, "--route is main, expert or carrots, not '%.64s'", name);
}

static bool read_request(const cli_arguments *arguments, const pogo_level *level,
                         solve_request *request, pogo_error *error) {
    bool measured = cli_text(arguments, "jitter") || cli_text(arguments, "runs");
    *request = (solve_request){.plan = {.tuning = tuning_defaults_under(level->edition)},
                               .record = cli_text(arguments, "record"),
                               .jitter = 50,
                               .runs = measured ? 100 : 0,
                               .seed = 1,
                               .probes = cli_flag(arguments, "probe"),
                               .lists_steps = cli_flag(arguments, "steps")};
    request->plan.recorded = request->record != NULL;
    if (request->lists_steps && cli_flag(arguments, "json")) {
        return error_set(error, "--steps prints a table, and so cannot go with --json");
    }
    return cli_mode(arguments, &request->plan.mode, error) &&
           cli_tuning(arguments, &request->plan.tuning, error) &&
           read_route(cli_text(arguments, "route"), &request->plan.route, error) &&
           cli_number(arguments, "jitter", 0, 1000, &request->jitter, error) &&
           cli_integer(arguments, "runs", 1, 100000, &request->runs, error) &&
           cli_integer(arguments, "seed", 0, INT_MAX, &request->seed, error);
}

static cli_status fly(flight *run, const solve_request *request, bool json, pogo_error *error) {
    if (request->record) {
        recorder_guard(run->recorder, output_crash_path(request->record).text);
    }
    pogo_error failure;
    bool finished =
        (request->lists_steps ? step_table_play : flight_play)(run, &failure) == FLIGHT_FINISHED;
    // A run that fails is recorded too, to be watched.
    if (request->record &&
        !recorder_save(run->recorder,
                       finished ? request->record : output_failure_path(request->record).text,
                       error)) {
        return CLI_BAD_INPUT;
    }
    recorder_free(run->recorder); // which ends its guard
    run->recorder = NULL;
    solve_answer answer = {.run = run,
                           .route = request->plan.route,
                           .failure = finished ? NULL : failure.message,
                           .jitter = request->jitter,
                           .probed = finished && request->probes};
    pilot_jitter jitter = {.seconds = request->jitter / 1000,
                           .degrees = request->jitter * DEGREES_PER_MILLISECOND,
                           .random = {.seed = (uint64_t)request->seed}};
    if (finished && request->runs > 0 &&
        !fairness_measure(run->way.level, &request->plan, jitter, request->runs, &answer.fairness,
                          error)) {
        return CLI_FAILED;
    }
    if (answer.probed && !probe_level(run->way.level, &request->plan, &answer.probe, error)) {
        return CLI_FAILED;
    }
    if (!finished) {
        cli_warn("%s", failure.message);
    }
    if (json) {
        answer_print_json(&answer);
    } else if (finished) {
        answer_print_text(&answer);
    }
    return finished && answer.probe.faults == 0 ? CLI_OK : CLI_FAILED;
}

static cli_status solve_level(const cli_arguments *arguments, pogo_error *error) {
    solve_request request;
    pogo_level *level = cli_level(arguments, arguments->operands[0], error);
    if (!level || !read_request(arguments, level, &request, error) ||
        !output_check(arguments, "record", level->path, NULL, error)) {
        pogo_level_free(level);
        return CLI_BAD_INPUT;
    }
    flight run;
    cli_status status = flight_open(&run, level, &request.plan, error)
                            ? fly(&run, &request, cli_flag(arguments, "json"), error)
                            : CLI_BAD_INPUT;
    flight_close(&run);
    pogo_level_free(level);
    return status;
}

const cli_command solve_command = {
    .name = "solve",
    .operands = "LEVEL",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Play a level's marked route with the autopilot, and measure its fairness",
    .options = {CLI_OPTION_MODE,
                CLI_OPTION_RULES,
                {"route", "ROUTE", "main (the default), expert or carrots"},
                CLI_OPTION_SET,
                {"record", "OUT", "write the error-free run as a replay, even if it fails"},
                {"jitter", "MS", "also play with timing errors, and 3 degrees of aim per 50 ms"},
                {"runs", "N", "tries at each section with those errors; 100 by default"},
                {"seed", "N", "seed of the errors; 1 by default"},
                {"steps", NULL, "print a row for each waypoint: its times, miss and speed"},
                {"probe", NULL, "also lose each prop, respawn, and try to get past each door"},
                CLI_OPTION_JSON},
    .examples = "  pogolab solve first_hops --record ghost.pogo\n"
                "  pogolab solve my_level.map --jitter 50 --runs 100\n",
    .run = solve_level,
};
