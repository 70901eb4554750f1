#include "cli/report.h"

#include "cli/command.h"

static int failures_kept(const expect_tally *tally) {
    return tally->failed < EXPECT_MAX_FAILURES ? tally->failed : EXPECT_MAX_FAILURES;
}

void warn_of_failures(const char *path, const expect_tally *tally, int first) {
    for (int i = first; i < failures_kept(tally); i++) {
        cli_warn("%s", expect_describe(path, &tally->failures[i]).message);
    }
    if (tally->failed > EXPECT_MAX_FAILURES) {
        cli_warn("%s: %d more expectations failed", path, tally->failed - EXPECT_MAX_FAILURES);
    }
}

void json_add_expectations(cJSON *object, const expect_tally *tally) {
    json_add_number(object, "expectations", tally->checked);
    cJSON *failures = cJSON_AddArrayToObject(object, "failures");
    for (int i = 0; i < failures_kept(tally); i++) {
        cJSON *failure = json_append_object(failures);
        if (tally->failures[i].included[0]) {
            cJSON_AddStringToObject(failure, "file", tally->failures[i].included);
        }
        json_add_number(failure, "line", tally->failures[i].line);
        json_add_number(failure, "tick", tally->failures[i].tick);
        cJSON_AddStringToObject(failure, "expected", tally->failures[i].expected);
        cJSON_AddStringToObject(failure, "actual", tally->failures[i].actual);
        json_add_number(failure, "value", tally->failures[i].value);
    }
}

void json_append_field(cJSON *array, const char *thing, const state_difference *difference) {
    cJSON *field = json_append_object(array);
    cJSON_AddStringToObject(field, "thing", thing);
    cJSON_AddStringToObject(field, "field", difference->field);
    json_add_number(field, "a", difference->a);
    json_add_number(field, "b", difference->b);
}

void json_add_contrast(cJSON *object, const run_contrast *contrast) {
    cJSON *things = cJSON_AddArrayToObject(object, "differs");
    for (int i = 0; i < contrast->thing_count; i++) {
        cJSON_AddItemToArray(things, cJSON_CreateString(contrast->things[i].text));
    }
    cJSON *story = cJSON_AddArrayToObject(object, "story");
    for (int i = 0; i < contrast->sentence_count; i++) {
        cJSON_AddItemToArray(story, cJSON_CreateString(contrast->sentences[i]));
    }
}
