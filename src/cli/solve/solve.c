// `pogolab solve`: the autopilot plays a level, and with --jitter measures how fair it is.
#include <limits.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/outputs.h"
#include "cli/solve/fairness.h"
#include "core/text.h"

#define DEGREES_PER_MILLISECOND (3.0 / 50)

static const char *const route_names[] = {
    [ROUTE_MAIN] = "main", [ROUTE_EXPERT] = "expert", [ROUTE_CARROTS] = "carrots"};

typedef struct {
    flight_plan plan;
    const char *record;
    double jitter; // milliseconds
    int runs;      // 0 when fairness is not to be measured
    int seed;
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
                               .seed = 1};
    request->plan.recorded = request->record != NULL;
    return cli_mode(arguments, &request->plan.mode, error) &&
           cli_tuning(arguments, &request->plan.tuning, error) &&
           read_route(cli_text(arguments, "route"), &request->plan.route, error) &&
           cli_number(arguments, "jitter", 0, 1000, &request->jitter, error) &&
           cli_integer(arguments, "runs", 1, 100000, &request->runs, error) &&
           cli_integer(arguments, "seed", 0, INT_MAX, &request->seed, error);
}

typedef struct {
    char text[128];
} section_name;

// A section is named for where it ends.
static section_name name_section(const pogo_level *level, const section_result *section) {
    section_name name = {"finish"};
    if (section->checkpoint != LEVEL_NONE) {
        const char *given = level->checkpoints[section->checkpoint].name;
        if (given[0]) {
            text_format(name.text, sizeof name.text, "%s", given);
        } else {
            text_format(name.text, sizeof name.text, "checkpoint %d", section->checkpoint + 1);
        }
    }
    return name;
}

static void print_json(const flight *run, const solve_request *request,
                       const fairness_result *fairness, const char *failure) {
    const pogo_level *level = run->way.level;
    const sim_state *state = sim_state_of(run->sim);
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddBoolToObject(answer, "ok", !failure);
    cJSON_AddStringToObject(answer, "level", level->name);
    cJSON_AddStringToObject(answer, "mode", sim_mode_name(request->plan.mode));
    cJSON_AddStringToObject(answer, "route", route_names[request->plan.route]);
    cJSON_AddBoolToObject(answer, "finished", !failure);
    json_add_number(answer, "ticks", state->tick);
    json_add_number(answer, "seconds", (double)state->tick / POGO_TICKS_PER_SECOND);
    json_add_number(answer, "carrots", state->race.carrots);
    json_add_number(answer, "carrots_in_level", level->carrot_count);
    json_add_hash(answer, "hash", pogo_sim_hash(run->sim));
    if (failure) {
        cJSON_AddStringToObject(answer, "failure", failure);
    }
    if (fairness->runs > 0) {
        json_add_number(answer, "jitter_ms", request->jitter);
        json_add_number(answer, "aim_degrees", request->jitter * DEGREES_PER_MILLISECOND);
        json_add_number(answer, "runs", fairness->runs);
        json_add_number(answer, "rate", fairness_overall(fairness));
        cJSON *sections = cJSON_AddArrayToObject(answer, "sections");
        for (int i = 0; i < fairness->section_count; i++) {
            const section_result *section = &fairness->sections[i];
            section_name name = name_section(level, section);
            cJSON *row = json_append_object(sections);
            cJSON_AddStringToObject(row, "name", name.text);
            json_add_number(row, "ticks", section->ticks);
            json_add_number(row, "passed", section->passed);
            json_add_number(row, "rate", (double)section->passed / fairness->runs);
            json_add_number(row, "worst_line", section->worst_line);
        }
    }
    json_print(answer);
}

static void print_text(const flight *run, const solve_request *request,
                       const fairness_result *fairness) {
    const pogo_level *level = run->way.level;
    const sim_state *state = sim_state_of(run->sim);
    cli_print("%s: finished in %.2f s (%d ticks) with %d of %d carrots; %s mode, %s route",
              level->name, state->tick * TICK_SECONDS, state->tick, state->race.carrots,
              level->carrot_count, sim_mode_name(request->plan.mode),
              route_names[request->plan.route]);
    if (fairness->runs == 0) {
        return;
    }
    cli_print("Through at the first try, of %d with errors of %g ms and %g degrees:",
              fairness->runs, request->jitter, request->jitter * DEGREES_PER_MILLISECOND);
    for (int i = 0; i < fairness->section_count; i++) {
        const section_result *section = &fairness->sections[i];
        section_name name = name_section(level, section);
        char worst[64] = "";
        if (section->worst_line) {
            text_format(worst, sizeof worst, "  most failures at line %d", section->worst_line);
        }
        cli_print("  to %-16s %5.1f s %4.0f%%%s", name.text, section->ticks * TICK_SECONDS,
                  100.0 * section->passed / fairness->runs, worst);
    }
    cli_print("  %-27s %4.0f%%", "every section", 100 * fairness_overall(fairness));
}

static cli_status fly(flight *run, const solve_request *request, bool json, pogo_error *error) {
    if (request->record) {
        recorder_guard(run->recorder, output_crash_path(request->record).text);
    }
    pogo_error failure;
    bool finished = flight_play(run, &failure) == FLIGHT_FINISHED;
    // A run that fails is recorded too, to be watched.
    if (request->record &&
        !recorder_save(run->recorder,
                       finished ? request->record : output_failure_path(request->record).text,
                       error)) {
        return CLI_BAD_INPUT;
    }
    recorder_free(run->recorder); // which ends its guard
    run->recorder = NULL;
    fairness_result fairness = {0};
    pilot_jitter jitter = {.seconds = request->jitter / 1000,
                           .degrees = request->jitter * DEGREES_PER_MILLISECOND,
                           .random = {.seed = (uint64_t)request->seed}};
    if (finished && request->runs > 0 &&
        !fairness_measure(run->way.level, &request->plan, jitter, request->runs, &fairness,
                          error)) {
        return CLI_FAILED;
    }
    if (!finished) {
        cli_warn("%s", failure.message);
    }
    if (json) {
        print_json(run, request, &fairness, finished ? NULL : failure.message);
    } else if (finished) {
        print_text(run, request, &fairness);
    }
    return finished ? CLI_OK : CLI_FAILED;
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
                CLI_OPTION_JSON},
    .examples = "  pogolab solve first_hops --record ghost.pogo\n"
                "  pogolab solve my_level.map --jitter 50 --runs 100\n",
    .run = solve_level,
};
