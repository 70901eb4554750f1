#include "cli/solve/answer.h"

#include "cli/commands.h"
#include "cli/json.h"
#include "core/text.h"

const char *const route_names[ROUTE_ALL] = {
    [ROUTE_MAIN] = "main", [ROUTE_EXPERT] = "expert", [ROUTE_CARROTS] = "carrots"};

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

static double still_share(const flight *run) {
    return run->tally.still_ticks / greater(sim_state_of(run->sim)->tick, 1);
}

static void add_fairness(cJSON *json, const solve_answer *answer) {
    const fairness_result *fairness = &answer->fairness;
    json_add_number(json, "jitter_ms", answer->jitter);
    json_add_number(json, "aim_degrees", answer->jitter * DEGREES_PER_MILLISECOND);
    json_add_number(json, "runs", fairness->runs);
    json_add_number(json, "rate", fairness_overall(fairness));
    if (fairness_overall(fairness) > 0) {
        json_add_number(json, "clean_seconds", fairness_seconds(fairness, false));
        json_add_number(json, "seconds_with_falls", fairness_seconds(fairness, true));
    }
    cJSON *sections = cJSON_AddArrayToObject(json, "sections");
    for (int i = 0; i < fairness->section_count; i++) {
        const section_result *section = &fairness->sections[i];
        section_name name = name_section(answer->run->way.level, section);
        cJSON *row = json_append_object(sections);
        cJSON_AddStringToObject(row, "name", name.text);
        json_add_number(row, "ticks", section->ticks);
        json_add_number(row, "passed", section->passed);
        json_add_number(row, "rate", (double)section->passed / fairness->runs);
        json_add_number(row, "worst_line", section->worst_line);
        cJSON_AddStringToObject(row, "worst_failure", section->worst_failure.message);
    }
}

static void add_findings(cJSON *json, const probe_result *probe) {
    cJSON *faults = cJSON_AddArrayToObject(json, "faults");
    cJSON *doubts = cJSON_AddArrayToObject(json, "doubts");
    for (int i = 0; i < probe->count; i++) {
        cJSON_AddItemToArray(probe->findings[i].is_fault ? faults : doubts,
                             cJSON_CreateString(probe->findings[i].note.message));
    }
}

static void add_missed_carrots(cJSON *json, const flight *run) {
    cJSON *missed = cJSON_AddArrayToObject(json, "missed_carrots");
    for (int i = 0; i < run->way.level->carrot_count; i++) {
        v3 at = run->way.level->carrots[i].position;
        if (!sim_state_of(run->sim)->race.carrot_taken[i]) {
            cJSON_AddItemToArray(missed, cJSON_CreateDoubleArray((double[]){at.x, at.y, at.z}, 3));
        }
    }
}

void answer_print_json(const solve_answer *answer) {
    const flight *run = answer->run;
    const sim_state *state = sim_state_of(run->sim);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddBoolToObject(json, "ok", !answer->failure && answer->probe.faults == 0);
    cJSON_AddStringToObject(json, "level", run->way.level->name);
    cJSON_AddStringToObject(json, "mode", sim_mode_name(sim_mode_of(run->sim)));
    cJSON_AddStringToObject(json, "route", route_names[answer->route]);
    cJSON_AddBoolToObject(json, "finished", !answer->failure);
    json_add_number(json, "ticks", state->tick);
    json_add_number(json, "seconds", (double)state->tick / POGO_TICKS_PER_SECOND);
    json_add_number(json, "carrots", state->race.carrots);
    json_add_number(json, "carrots_in_level", run->way.level->carrot_count);
    add_missed_carrots(json, run);
    json_add_number(json, "still_share", still_share(run));
    json_add_number(json, "stomps", run->tally.stomps);
    json_add_number(json, "throws", run->tally.throws);
    json_add_hash(json, "hash", pogo_sim_hash(run->sim));
    if (answer->failure) {
        cJSON_AddStringToObject(json, "failure", answer->failure);
    }
    if (answer->fairness.runs > 0) {
        add_fairness(json, answer);
    }
    if (answer->probed) {
        add_findings(json, &answer->probe);
    }
    json_print(json);
}

static void print_fairness(const solve_answer *answer) {
    const fairness_result *fairness = &answer->fairness;
    cli_print("Through at the first try, of %d with errors of %g ms and %g degrees:",
              fairness->runs, answer->jitter, answer->jitter * DEGREES_PER_MILLISECOND);
    for (int i = 0; i < fairness->section_count; i++) {
        const section_result *section = &fairness->sections[i];
        section_name name = name_section(answer->run->way.level, section);
        char worst[64] = "";
        if (section->worst_line) {
            text_format(worst, sizeof worst, "  most failures at line %d", section->worst_line);
        }
        cli_print("  to %-16s %5.1f s %4.0f%%%s", name.text, section->ticks * TICK_SECONDS,
                  100.0 * section->passed / fairness->runs, worst);
    }
    cli_print("  %-27s %4.0f%%", "every section", 100 * fairness_overall(fairness));
    if (fairness_overall(fairness) > 0) {
        cli_print("With those errors it takes %.1f s, or %.1f s with its falls",
                  fairness_seconds(fairness, false), fairness_seconds(fairness, true));
    }
}

void answer_print_text(const solve_answer *answer) {
    const flight *run = answer->run;
    const sim_state *state = sim_state_of(run->sim);
    cli_print("%s: finished in %.2f s (%d ticks) with %d of %d carrots; %s mode, %s route",
              run->way.level->name, state->tick * TICK_SECONDS, state->tick, state->race.carrots,
              run->way.level->carrot_count, sim_mode_name(sim_mode_of(run->sim)),
              route_names[answer->route]);
    cli_print("Still for %.0f%% of that time; stomps: %d; throws: %d", 100 * still_share(run),
              run->tally.stomps, run->tally.throws);
    if (answer->fairness.runs > 0) {
        print_fairness(answer);
    }
    const probe_result *probe = &answer->probe;
    if (answer->probed) {
        cli_print("Probed doors: %d; lifts and stacks: %d; lost props: %d", probe->doors,
                  probe->lifts, probe->props);
    }
    for (int i = 0; i < probe->count; i++) {
        cli_print("%s: %s", probe->findings[i].is_fault ? "fault" : "doubt",
                  probe->findings[i].note.message);
    }
}
