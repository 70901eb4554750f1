// `pogolab compare`: its options, and the order of its work.
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/compare/comparison.h"
#include "cli/compare/scorecard.h"
#include "cli/outputs.h"
#include "core/text.h"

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

static bool parse_sweep(const char *text, tuning_sweep *sweep, pogo_error *error) {
    static const char *const ends[] = {"=", ":", ":", ""};
    char fields[4][64];
    double numbers[4] = {0};
    const char *rest = text;
    for (int i = 0; i < 4; i++) {
        size_t length = strcspn(rest, ends[i]);
        if (!text_format(fields[i], sizeof fields[i], "%.*s", (int)length, rest) ||
            rest[length] != ends[i][0] || (i > 0 && !text_to_number(fields[i], &numbers[i]))) {
            return error_set(
                error, "--sweep needs KEY=FROM:TO:STEPS, such as gravity=10:30:5, not '%.64s'",
                text);
        }
        rest += length + 1;
    }
    sim_tuning in_range = {0};
    if (!tuning_set(&in_range, fields[0], numbers[1], error) ||
        !tuning_set(&in_range, fields[0], numbers[2], error)) {
        return false;
    }
    if (numbers[3] < 2 || numbers[3] > SWEEP_MAX_STEPS || numbers[3] != floor(numbers[3]) ||
        numbers[1] == numbers[2]) {
        return error_set(error, "--sweep needs two different ends, and from 2 to %d whole steps",
                         SWEEP_MAX_STEPS);
    }
    sweep->key = &tuning_table[tuning_find(fields[0], NULL)];
    sweep->steps = (int)numbers[3];
    for (int step = 0; step < sweep->steps; step++) {
        // Rounded, so that --set with the value as printed gives the same run.
        text_format(fields[1], sizeof fields[1], "%.6g",
                    lerp(numbers[1], numbers[2], step / (numbers[3] - 1)));
        text_to_number(fields[1], &sweep->values[step]);
    }
    return true;
}

bool sweep_moves_row(const tuning_sweep *sweep, int row) {
    const score_info *info = sweep->scores[0].rows[row];
    for (int step = 1; step < sweep->steps; step++) {
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            score_text first = score_format(info, sweep->scores[0].values[row][mode]);
            score_text later = score_format(info, sweep->scores[step].values[row][mode]);
            if (strcmp(first.text, later.text) != 0) {
                return true;
            }
        }
    }
    return false;
}

static bool run_sweep(comparison *result, const pogo_replay *script, const char *only,
                      pogo_error *error) {
    tuning_sweep *sweep = &result->sweep;
    bool going = true;
    for (int step = 0; going && step < sweep->steps; step++) {
        sim_tuning tuning = result->tuning;
        score_table *scores = &sweep->scores[step];
        if (!result->script_path && !only) { // a whole scorecard takes seconds
            cli_warn("measuring at %s=%g (%d of %d)", sweep->key->key, sweep->values[step],
                     step + 1, sweep->steps);
        }
        track unused[MODE_COUNT] = {0};
        going = tuning_set(&tuning, sweep->key->key, sweep->values[step], error) &&
                (result->script_path
                     ? tracks_play(script, result->level, &tuning, unused, scores, error)
                     : scorecard_measure(result->level, &tuning, only, scores, error));
        tracks_free(unused);
    }
    return going;
}

static bool measure_all(const cli_arguments *arguments, const pogo_replay *script,
                        comparison *result, pogo_error *error) {
    const char *only = cli_text(arguments, "only");
    const char *sweep = cli_text(arguments, "sweep");
    if (only && result->script_path) {
        return error_set(error, "--only picks rows of the scorecard, and a script has none");
    }
    result->tuning = *replay_tuning(script);
    return output_check(arguments, "html", result->level->path, result->script_path, error) &&
           (!sweep || parse_sweep(sweep, &result->sweep, error)) &&
           tracks_play(script, result->level, &result->tuning, result->tracks, &result->scores,
                       error) &&
           (result->script_path ||
            scorecard_measure(result->level, &result->tuning, only, &result->scores, error)) &&
           run_sweep(result, script, only, error);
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

static cli_status compare(const cli_arguments *arguments, pogo_error *error) {
    const char *path = arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    if (!path && cli_flag(arguments, "level")) {
        error_set(error, "--level goes with a script; the scorecard needs the proving ground");
        return CLI_BAD_INPUT;
    }
    pogo_replay *script =
        path ? replay_read(path, error) : replay_parse(tour, sizeof tour - 1, "the tour", error);
    pogo_level *level = script ? cli_prepare_replay(arguments, script, error) : NULL;
    comparison result = {.script_path = path, .level = level};
    bool done = level && measure_all(arguments, script, &result, error) &&
                report(arguments, &result, error);
    tracks_free(result.tracks);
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
                {"sweep", "KEY=FROM:TO:STEPS", "measure again across a tuning value's range"},
                {"only", "ROW,...", "measure just these rows; 'apex_*' is all that start so"},
                {"level", "LEVEL", "play the script in this level, a shipped name or a path"},
                CLI_OPTION_RULES,
                CLI_OPTION_SET,
                CLI_OPTION_JSON},
    .examples =
        "  pogolab compare --html report.html\n"
        "  pogolab compare my_run.pogo\n"
        "  pogolab compare --sweep spring_stiffness=20000:80000:4 --only 'apex_*,delay_*'\n",
    .run = compare,
};
