// `pogolab check`: loads a level, and reports what it holds and what its author may have got wrong.
#include "cli/commands.h"
#include "cli/json.h"
#include "core/array.h"

static pogo_error locate(const pogo_level *level, const level_warning *warning) {
    pogo_error located;
    error_at(&located, level->path, warning->line, "warning: %s", warning->text);
    return located;
}

static void print_json(const pogo_level *level, bool ok) {
    const struct {
        const char *key;
        int count;
    } counts[] = {
        {"brushes", level->file_brush_count},     {"props", level->prop_count},
        {"movers", level->mover_count},           {"triggers", level->trigger_count},
        {"checkpoints", level->checkpoint_count}, {"carrots", level->carrot_count},
        {"waypoints", level->waypoint_count},
    };
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddStringToObject(answer, "level", level->name);
    cJSON_AddStringToObject(answer, "title", level->title);
    cJSON_AddBoolToObject(answer, "ok", ok);
    json_add_hash(answer, "hash", level->hash);
    for (int i = 0; i < COUNT_OF(counts); i++) {
        json_add_number(answer, counts[i].key, counts[i].count);
    }
    cJSON *bounds = cJSON_AddObjectToObject(answer, "bounds");
    json_add_vector(bounds, "min", v3_scale(level->bounds.min, MAP_UNITS_PER_METRE));
    json_add_vector(bounds, "max", v3_scale(level->bounds.max, MAP_UNITS_PER_METRE));
    cJSON *warnings = cJSON_AddArrayToObject(answer, "warnings");
    cJSON *details = cJSON_AddArrayToObject(answer, "warning_details");
    for (int i = 0; i < level->warning_count; i++) {
        const level_warning *warning = &level->warnings[i];
        pogo_error located = locate(level, warning);
        cJSON_AddItemToArray(warnings, cJSON_CreateString(located.message));
        cJSON *detail = json_append_object(details);
        json_add_number(detail, "line", warning->line);
        cJSON_AddStringToObject(detail, "kind", warning->kind);
        cJSON_AddStringToObject(detail, "text", warning->text);
    }
    json_print(answer);
}

static void print_summary(const pogo_level *level) {
    v3 min = v3_scale(level->bounds.min, MAP_UNITS_PER_METRE);
    v3 max = v3_scale(level->bounds.max, MAP_UNITS_PER_METRE);
    cli_print("%s: \"%s\"", level->name, level->title);
    cli_print("  brushes %d, from %g %g %g to %g %g %g", level->file_brush_count, min.x, min.y,
              min.z, max.x, max.y, max.z);
    cli_print("  props %d, movers %d, triggers %d, checkpoints %d, carrots %d, waypoints %d",
              level->prop_count, level->mover_count, level->trigger_count, level->checkpoint_count,
              level->carrot_count, level->waypoint_count);
    cli_print("  warnings %d", level->warning_count);
}

static cli_status check_level(const cli_arguments *arguments, pogo_error *error) {
    pogo_level *level = cli_level(arguments, arguments->operands[0], error);
    if (!level) {
        return CLI_BAD_INPUT;
    }
    bool ok = level->warning_count == 0 || !cli_flag(arguments, "strict");
    for (int i = 0; i < level->warning_count; i++) {
        pogo_error located = locate(level, &level->warnings[i]);
        cli_warn("%s", located.message);
    }
    if (cli_flag(arguments, "json")) {
        print_json(level, ok);
    } else {
        print_summary(level);
    }
    pogo_level_free(level);
    return ok ? CLI_OK : CLI_FAILED;
}

const cli_command check_command = {
    .name = "check",
    .operands = "LEVEL",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Load a level and list its mistakes, each with its line",
    .options = {{"strict", NULL, "fail if there is a warning"}, CLI_OPTION_RULES, CLI_OPTION_JSON},
    .examples = "  pogolab check my_level.map --strict\n"
                "  pogolab check first_hops --json\n",
    .run = check_level,
};
