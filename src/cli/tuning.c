// `pogolab tuning`: the keys that `set` and --set accept.
#include "cli/commands.h"
#include "cli/json.h"
#include "core/text.h"

static void print_json(void) {
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddTrueToObject(answer, "ok");
    cJSON *keys = cJSON_AddObjectToObject(answer, "tuning");
    for (int i = 0; i < TUNING_COUNT; i++) {
        const tuning_info *info = &tuning_table[i];
        cJSON *key = cJSON_AddObjectToObject(keys, info->key);
        json_add_number(key, "default", info->initial);
        json_add_number(key, "lowest", info->lowest);
        json_add_number(key, "highest", info->highest);
        cJSON_AddStringToObject(key, "unit", info->unit);
        cJSON_AddStringToObject(key, "help", info->help);
    }
    json_print(answer);
}

static cli_status list_tuning(const cli_arguments *arguments, pogo_error *error) {
    (void)error;
    if (cli_flag(arguments, "json")) {
        print_json();
        return CLI_OK;
    }
    cli_print("%-22s %8s %-6s %-14s %s", "key", "default", "unit", "range", "meaning");
    for (int i = 0; i < TUNING_COUNT; i++) {
        const tuning_info *info = &tuning_table[i];
        char range[64];
        text_format(range, sizeof range, "%g to %g", info->lowest, info->highest);
        cli_print("%-22s %8g %-6s %-14s %s", info->key, info->initial, info->unit, range,
                  info->help);
    }
    return CLI_OK;
}

const cli_command tuning_command = {
    .name = "tuning",
    .operands = "",
    .summary = "List the tuning keys with their defaults and ranges",
    .options = {CLI_OPTION_JSON},
    .examples = "  pogolab tuning | grep coyote\n",
    .run = list_tuning,
};
