// `pogolab compare`: its options, and the order of its work.
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/compare/comparison.h"
#include "cli/compare/scorecard.h"
#include "cli/outputs.h"

// What the scorecard's plots show. Its launch is from a stand, which needs no timing, so that the
// same inputs suit every mode.
static const char tour[] = "pogo-replay 2\n"
                           "level " PROVING_GROUND "\n"
                           "60\n"
                           "330 move=0,1\n"
                           "120 plant\n"
                           "100 plant charge yaw=-90\n"
                           "330 move=0,1\n"
                           "200\n";

static bool measure_sweep(tuning_sweep *sweep, const sim_tuning *base, const scorecard_terms *terms,
                          pogo_error *error) {
    sim_tuning tunings[SWEEP_MAX_STEPS];
    for (int step = 0; step < sweep->steps; step++) {
        tunings[step] = sweep_tuning(sweep, step, base);
    }
    return sweep->steps == 0 ||
           scorecard_measure(terms, tunings, sweep->steps, sweep->scores, error);
}

// A step of the sweep may already have the tuning as it stands.
static bool measure_scorecard(comparison *result, const scorecard_terms *terms, pogo_error *error) {
    tuning_sweep *sweep = &result->sweep;
    bool measured = false;
    if (sweep->steps > 0 && !terms->only) {
        cli_warn("measuring the whole scorecard %d times; --only is quicker", sweep->steps);
    }
    if (!measure_sweep(sweep, &result->tuning, terms, error)) {
        return false;
    }
    for (int step = 0; step < sweep->steps && !measured; step++) {
        measured = sweep->values[step] == tuning_get(&result->tuning, sweep_index(sweep));
        result->scores = sweep->scores[step];
    }
    return measured || scorecard_measure(terms, &result->tuning, 1, &result->scores, error);
}

static bool judge_kinds(comparison *result, scorecard_terms terms, pogo_error *error) {
    tuning_sweep *rates = &result->rates;
    terms.only = TICK_RATE_ROWS;
    if (!sweep_parse("tick_rate=30,60,120,240", terms.edition, rates, NULL)) {
        rates->steps = 0; // the edition has one rate
    }
    if (!measure_sweep(rates, &result->tuning, &terms, error)) {
        return false;
    }
    result->suit_count =
        suits_judge(&result->scores, rates->steps > 0 ? &rates->scores[0] : NULL, result->suits);
    return true;
}

static bool sweep_script(comparison *result, pogo_error *error) {
    tuning_sweep *sweep = &result->sweep;
    bool going = true;
    for (int step = 0; going && step < sweep->steps; step++) {
        sim_tuning tuning = sweep_tuning(sweep, step, &result->tuning);
        track unused[MODE_COUNT] = {0};
        going = tracks_play(&result->plan, &tuning, unused, &sweep->scores[step], error);
        tracks_free(unused);
    }
    return going;
}

static bool measure_all(const cli_arguments *arguments, comparison *result, pogo_error *error) {
    const pogo_level *level = result->plan.level;
    const char *sweep = cli_text(arguments, "sweep");
    scorecard_terms terms = {level->edition, cli_text(arguments, "only"), MODE_COUNT};
    if (!cli_integer(arguments, "jobs", 1, OS_MAX_WORKERS, &terms.jobs, error) ||
        !output_check(arguments, "html", level->path, result->script_path, error) ||
        (sweep && !sweep_parse(sweep, level->edition, &result->sweep, error)) ||
        !track_plan_watch(&result->plan, arguments, error) ||
        !tracks_play(&result->plan, &result->tuning, result->tracks, &result->scores, error)) {
        return false;
    }
    return result->script_path ? sweep_script(result, error)
                               : measure_scorecard(result, &terms, error) &&
                                     (terms.only || judge_kinds(result, terms, error));
}

static bool report(const cli_arguments *arguments, const comparison *result, pogo_error *error) {
    const char *path = cli_text(arguments, "html");
    if (path) {
        char *page = comparison_page(result);
        bool written = page ? os_write_file(path, page, strlen(page), error)
                            : error_set(error, "out of memory");
        free(page);
        if (!written) {
            return false;
        }
    }
    (cli_flag(arguments, "json") ? comparison_print_json : comparison_print)(result);
    return true;
}

static bool options_fit(const cli_arguments *arguments, bool has_script, pogo_error *error) {
    if (has_script) {
        return !cli_flag(arguments, "only") ||
               error_set(error, "--only picks rows of the scorecard, and a script has none");
    }
    const char *stray = cli_flag(arguments, "level") ? "level" : "watch";
    return !cli_flag(arguments, stray) ||
           error_set(error, "--%s goes with a script; the scorecard has its own levels and rows",
                     stray);
}

// The script keeps its own tuning, whose tick rate says how long its ticks are.
static pogo_level *prepare(const cli_arguments *arguments, pogo_replay *script, sim_tuning *tuning,
                           pogo_error *error) {
    int edition = replay_edition(script);
    if (!cli_edition(arguments, &edition, error)) {
        return NULL;
    }
    replay_use_edition(script, edition);
    *tuning = *replay_tuning(script);
    const char *name = cli_text(arguments, "level");
    return !cli_tuning(arguments, tuning, error) ? NULL
           : name                                ? pogo_level_load_under(name, edition, error)
                                                 : pogo_replay_load_level(script, error);
}

static cli_status compare(const cli_arguments *arguments, pogo_error *error) {
    const char *path = arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    if (!options_fit(arguments, path != NULL, error)) {
        return CLI_BAD_INPUT;
    }
    comparison *result = calloc(1, sizeof *result);
    if (!result) {
        error_set(error, "out of memory");
        return CLI_BAD_INPUT;
    }
    pogo_replay *script =
        path ? replay_read(path, error) : replay_parse(tour, sizeof tour - 1, "the tour", error);
    pogo_level *level = script ? prepare(arguments, script, &result->tuning, error) : NULL;
    result->script_path = path;
    result->plan.script = script;
    result->plan.level = level;
    bool done = level && measure_all(arguments, result, error) && report(arguments, result, error);
    tracks_free(result->tracks);
    free(result->plan.watched.subjects);
    free(result);
    pogo_level_free(level);
    pogo_replay_free(script);
    return done ? CLI_OK : CLI_BAD_INPUT;
}

const cli_command compare_command = {
    .name = "compare",
    .operands = "[SCRIPT]",
    .most_operands = 1,
    .summary = "Score the movement modes on the proving ground, or compare them on a script",
    .options = {{"html", "OUT", "write a page with the scores and plots"},
                {"sweep", "KEY=FROM:TO:STEPS",
                 "measure again across a tuning value's range, or at KEY=A,B,..."},
                {"only", "ROW,...", "measure just these rows; 'apex_*' is all that start so"},
                {"level", "LEVEL", "play the script in this level, a shipped name or a path"},
                {"watch", "SUBJECT,...", "add what 'expect' can read to a script's rows and plots"},
                {"jobs", "N", "use N processes for the scorecard; one for each mode by default"},
                CLI_OPTION_RULES,
                CLI_OPTION_SET,
                CLI_OPTION_JSON},
    .examples =
        "  pogolab compare --html report.html\n"
        "  pogolab compare my_run.pogo --watch key.z --sweep tick_rate=30,60,120\n"
        "  pogolab compare --sweep spring_stiffness=20000:80000:4 --only 'apex_*,delay_*'\n",
    .run = compare,
};
