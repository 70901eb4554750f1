#include "cli/search/answer.h"

#include "cli/command.h"
#include "cli/json.h"

static const struct {
    const char *word, *saying;
} kinds[] = {
#define X(constant, word, saying) {word, saying},
    SKIP_KINDS(X)
#undef X
};

static double seconds_of(const judged_run *run) {
    return (double)run->tape.count / POGO_TICKS_PER_SECOND;
}

static v3 in_map_units(v3 position) {
    return V3(round(position.x * MAP_UNITS_PER_METRE) + 0.0,
              round(position.y * MAP_UNITS_PER_METRE) + 0.0,
              round(position.z * MAP_UNITS_PER_METRE) + 0.0);
}

static void print_skip(const run_skip *skip) {
    const char *word = kinds[skip->kind].word;
    if (skip->kind != SKIP_STRETCH) {
        cli_print("  line %d: %s%s%s %s%s", skip->line, word, skip->name[0] ? " " : "", skip->name,
                  kinds[skip->kind].saying, skip->on_route ? "" : " (nor on the route)");
        return;
    }
    v3 from = in_map_units(skip->from);
    v3 to = in_map_units(skip->to);
    char lines[64];
    text_format(lines, sizeof lines, skip->line == skip->last_line ? "line %d" : "lines %d to %d",
                skip->line, skip->last_line);
    cli_print("  %s: %s %s, from %.0f %.0f %.0f to %.0f %.0f %.0f", lines, word,
              kinds[skip->kind].saying, from.x, from.y, from.z, to.x, to.y, to.z);
}

// What the route itself leaves out is said only once, with the fastest run.
static void print_skips(const judged_run *run, bool is_fastest) {
    for (int i = 0; i < run->skip_count; i++) {
        if (run->skips[i].on_route || (is_fastest && run->skips[i].kind <= SKIP_PLATE)) {
            print_skip(&run->skips[i]);
        }
    }
    if (run->respawns > 0) {
        cli_print("  it uses the respawn button");
    }
}

static const char *verdict_on(const judged_run *run) {
    if (run_breaks_sequence(run)) {
        return "breaks the sequence:";
    }
    for (int i = 0; i < run->skip_count; i++) {
        if (run->skips[i].on_route) {
            return "keeps the sequence, with shortcuts:";
        }
    }
    return "skips nothing of the route.";
}

void search_print_text(const pogo_level *level, const search_request *request,
                       const search_result *result) {
    const judged_run *fastest = &result->runs[0];
    cli_print("%s: finished in %.2f s (%d ticks); %s mode, rules %d, effort %d, seed %d",
              level->name, seconds_of(fastest), fastest->tape.count, sim_mode_name(request->mode),
              level->edition, request->effort, request->seed);
    if (result->usual.tape.finishes) {
        cli_print("The autopilot takes %.2f s.", seconds_of(&result->usual));
    } else {
        cli_print("The autopilot does not finish: %s", result->failure.message);
    }
    for (int i = 0; i < result->count; i++) {
        const judged_run *run = &result->runs[i];
        if (i == 0) {
            cli_print("The fastest run %s", verdict_on(run));
        } else {
            cli_print("Run %d, in %.2f s, %s", i + 1, seconds_of(run), verdict_on(run));
        }
        print_skips(run, i == 0);
    }
}

static void add_run(cJSON *object, const judged_run *run) {
    json_add_number(object, "ticks", run->tape.count);
    json_add_number(object, "seconds", seconds_of(run));
    json_add_number(object, "respawns", run->respawns);
    cJSON_AddBoolToObject(object, "breaks_sequence", run_breaks_sequence(run));
    cJSON *skipped = cJSON_AddArrayToObject(object, "skipped");
    for (int i = 0; i < run->skip_count; i++) {
        const run_skip *skip = &run->skips[i];
        cJSON *row = json_append_object(skipped);
        cJSON_AddStringToObject(row, "kind", kinds[skip->kind].word);
        cJSON_AddStringToObject(row, "name", skip->name);
        json_add_number(row, "line", skip->line);
        cJSON_AddBoolToObject(row, "on_route", skip->on_route);
        if (skip->kind == SKIP_STRETCH) {
            json_add_number(row, "last_line", skip->last_line);
            json_add_vector(row, "from", in_map_units(skip->from));
            json_add_vector(row, "to", in_map_units(skip->to));
        }
    }
}

void search_print_json(const pogo_level *level, const search_request *request,
                       const search_result *result, const char *failure) {
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddBoolToObject(answer, "ok", !failure);
    cJSON_AddStringToObject(answer, "level", level->name);
    cJSON_AddStringToObject(answer, "mode", sim_mode_name(request->mode));
    json_add_number(answer, "rules", level->edition);
    json_add_number(answer, "effort", request->effort);
    json_add_number(answer, "seed", request->seed);
    cJSON_AddBoolToObject(answer, "finished", !failure);
    add_run(answer, &result->runs[0]);
    if (failure) {
        cJSON_AddStringToObject(answer, "failure", failure);
    }
    json_add_number(answer, "autopilot_ticks",
                    result->usual.tape.finishes ? (double)result->usual.tape.count : NAN);
    cJSON *others = cJSON_AddArrayToObject(answer, "others");
    for (int i = 1; i < result->count; i++) {
        add_run(json_append_object(others), &result->runs[i]);
    }
    json_print(answer);
}
