// A comparison as tables for the terminal.
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/compare/comparison.h"
#include "core/text.h"
#include "core/text_builder.h"

static void print_line(text_builder *line) {
    while (line->length > 0 && line->text[line->length - 1] == ' ') {
        line->length--;
    }
    char *text = text_finish(line);
    cli_print("%s", text ? text : "out of memory");
    free(text);
}

static void add_mode_names(text_builder *line) {
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        text_add(line, "%9s", sim_mode_name(mode));
    }
}

static void add_values(text_builder *line, const score_table *scores, int row) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        text_add(line, " %8s", score_format(scores->rows[row], scores->values[row][mode]).text);
    }
}

static void add_ranks(text_builder *line, const score_info *info, const double values[MODE_COUNT]) {
    bool ranked = score_is_ranked(info, values);
    if (!ranked || score_is_tied(info, values)) {
        text_add(line, "%-*s", 2 * MODE_COUNT, ranked ? "tie" : "");
        return;
    }
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        text_add(line, "%d ", score_rank(info, values, mode));
    }
}

static void print_scores(const score_table *scores, const char *title, bool judged) {
    text_builder line = {0};
    text_add(&line, "%-34s", title);
    add_mode_names(&line);
    text_add(&line, "%7s%-*s %s", "", 2 * MODE_COUNT, judged ? "ranks" : "", judged ? "key" : "");
    print_line(&line);
    for (int row = 0; row < scores->count; row++) {
        const score_info *info = scores->rows[row];
        if (judged && (row == 0 || strcmp(info->group, scores->rows[row - 1]->group) != 0)) {
            cli_print("%s", info->group);
        }
        text_add(&line, "  %-32s", info->label);
        add_values(&line, scores, row);
        text_add(&line, " %-4s  ", info->unit);
        add_ranks(&line, info, scores->values[row]);
        text_add(&line, " %s", judged ? info->key : "");
        print_line(&line);
    }
}

static void print_suits(const comparison *result) {
    text_builder line = {0};
    text_add(&line, "%-34s", "Mean rank, for a kind of game");
    add_mode_names(&line);
    text_add(&line, "  best");
    print_line(&line);
    for (const suitability *suits = result->suits; suits < result->suits + result->suit_count;
         suits++) {
        text_add(&line, "  %-32s", suits->kind->name);
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            text_add(&line, " %8.2f", suits->mean_ranks[mode]);
        }
        text_add(&line, "  %s", suits_describe(suits).text);
        print_line(&line);
    }
    cli_print("--html and --json give the rows behind each kind, and how each row is measured.");
    cli_print("%s", "");
}

static void print_bounces(const track tracks[MODE_COUNT]) {
    text_builder line = {0};
    text_add(&line, "%6s", "");
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        text_add(&line, " | %-30s", sim_mode_name(mode));
    }
    print_line(&line);
    text_add(&line, "bounce");
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        text_add(&line, " | %6s %-7s %6s %8s", "tick", "outcome", "charge", "height m");
    }
    text_add(&line, " | apart m");
    print_line(&line);
    for (int i = 0; i < tracks_most_bounces(tracks); i++) {
        text_add(&line, "%6d", i + 1);
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            const track_bounce *bounce = track_bounce_at(&tracks[mode], i);
            if (bounce) {
                text_add(&line, " | %6d %-7s %6.2f %8.2f", bounce->tick,
                         outcome_name(bounce->outcome), bounce->charge, bounce->height);
            } else {
                text_add(&line, " | %30s", "");
            }
        }
        double gap = tracks_bounce_gap(tracks, i);
        text_add(&line, isnan(gap) ? " |" : " | %7.2f", gap);
        print_line(&line);
    }
}

static void print_first_difference(const track tracks[MODE_COUNT]) {
    const track *custom = &tracks[MODE_CUSTOM];
    for (int i = 0; i < custom->bounce_count; i++) {
        for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
            const track *other = &tracks[mode];
            if (i < other->bounce_count &&
                other->bounces[i].outcome != custom->bounces[i].outcome) {
                cli_print("Outcomes first differ at bounce %d: %s in custom, %s in %s.", i + 1,
                          outcome_name(custom->bounces[i].outcome),
                          outcome_name(other->bounces[i].outcome), sim_mode_name(mode));
                cli_print(
                    "Hops differ in length, so a release timed for one mode can miss in another.");
                return;
            }
        }
    }
}

static void print_sweep(const tuning_sweep *sweep) {
    int still = 0;
    for (int row = 0; row < sweep->scores[0].count; row++) {
        const score_info *info = sweep->scores[0].rows[row];
        if (!sweep_moves_row(sweep, row)) {
            still++;
            continue;
        }
        cli_print("%s", "");
        cli_print(info->unit[0] ? "%s, %s (%s)" : "%s, %s%s", info->group, info->label, info->unit);
        text_builder line = {0};
        text_add(&line, "%20s", sweep->key->key);
        add_mode_names(&line);
        print_line(&line);
        for (int step = 0; step < sweep->steps; step++) {
            text_add(&line, "%20g", sweep->values[step]);
            add_values(&line, &sweep->scores[step], row);
            print_line(&line);
        }
    }
    cli_print("%s", "");
    cli_print("%d of %d rows do not change with %s.", still, sweep->scores[0].count,
              sweep->key->key);
}

void comparison_print(const comparison *result) {
    if (result->script_path) {
        cli_print("%s, on %s", result->script_path, result->plan.level->name);
        print_bounces(result->tracks);
        cli_print("%s", "");
    }
    if (result->suit_count > 0) {
        print_suits(result);
    }
    print_scores(&result->scores, "", !result->script_path);
    if (result->rates.steps > 0) {
        char title[32];
        text_format(title, sizeof title, "Again at %g Hz", result->rates.values[0]);
        cli_print("%s", "");
        print_scores(&result->rates.scores[0], title, true);
    }
    if (result->script_path) {
        print_first_difference(result->tracks);
    }
    if (result->sweep.steps > 0) {
        print_sweep(&result->sweep);
    }
}
