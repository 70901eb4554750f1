// `pogolab rules`: what each edition of the rules corrects.
#include "cli/commands.h"
#include "cli/json.h"

static void print_json(void) {
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddTrueToObject(answer, "ok");
    json_add_number(answer, "latest", EDITION_LATEST);
    cJSON *changes = cJSON_AddArrayToObject(answer, "changes");
    for (int i = 0; i < RULE_COUNT; i++) {
        cJSON *change = json_append_object(changes);
        cJSON_AddStringToObject(change, "name", rule_table[i].name);
        json_add_number(change, "since", rule_table[i].since);
        cJSON_AddStringToObject(change, "corrects", rule_table[i].corrects);
    }
    json_print(answer);
}

static cli_status list_rules(const cli_arguments *arguments, pogo_error *error) {
    (void)error;
    if (cli_flag(arguments, "json")) {
        print_json();
        return CLI_OK;
    }
    cli_print("| Edition | Rule | What it corrects |");
    cli_print("|---|---|---|");
    for (int i = 0; i < RULE_COUNT; i++) {
        cli_print("| %d | `%s` | %s |", rule_table[i].since, rule_table[i].name,
                  rule_table[i].corrects);
    }
    return CLI_OK;
}

const cli_command rules_command = {
    .name = "rules",
    .operands = "",
    .summary = "List what each edition of the rules corrects",
    .options = {CLI_OPTION_JSON},
    .examples = "  pogolab rules\n",
    .run = list_rules,
};
