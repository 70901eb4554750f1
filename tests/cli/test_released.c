// What earlier releases printed and wrote, against today's pogolab.
#include <stdlib.h>

#include "cli/cli.h"
#include "core/array.h"
#include "core/text.h"
#include "level/shipped.h"

#define RELEASED TEST_SOURCE_DIR "/tests/released/"

// Values may change, and so may the length of a list, of which only the first is looked at.
static void assert_has_fields_of(const cJSON *old, const cJSON *now, const char *path) {
    bool both_flags = cJSON_IsBool(old) && cJSON_IsBool(now);
    require(now && (old->type == now->type || both_flags || cJSON_IsNull(old)), path);
    for (const cJSON *item = old->child; item; item = cJSON_IsArray(old) ? NULL : item->next) {
        char inner[512];
        text_format(inner, sizeof inner, "%s/%s", path, item->string ? item->string : "0");
        assert_has_fields_of(
            item, item->string ? cJSON_GetObjectItemCaseSensitive(now, item->string) : now->child,
            inner);
    }
}

static void run_as_released(int release, char *line) {
    char folder[256];
    text_format(folder, sizeof folder, RELEASED "%d", release);
    const char *name = strtok(line, " ");
    char file[512];
    text_format(file, sizeof file, "%s/json/%s.json", folder, name);
    if (!os_inspect(file).exists) {
        return; // a later release's command
    }
    os_path paths[8];
    const char *arguments[COUNT_OF(paths) + 2] = {"pogolab"};
    int count = 0;
    for (const char *word; (word = strtok(NULL, " ")) && count < COUNT_OF(paths) - 1; count++) {
        paths[count] = os_path_has_folder(word) ? os_path_join(folder, word) : os_path_from(word);
        arguments[count + 1] = paths[count].text;
    }
    arguments[count + 1] = "--json";
    char *text = text_of_file(file);
    cJSON *old = cJSON_Parse(text);
    require(old, file);
    cli_desk desk = cli_open();
    cli_run(&desk, cJSON_IsTrue(cJSON_GetObjectItem(old, "ok")) ? 0 : 1, arguments);
    assert_has_fields_of(old, desk.json, name);
    cli_close(&desk);
    cJSON_Delete(old);
    free(text);
}

TEST(every_released_json_field_is_still_there_with_its_type) {
    for (int release = 1; release <= LAST_RELEASE; release++) {
        char *commands = text_of_file(RELEASED "commands.txt");
        for (char *line = commands, *end; (end = strchr(line, '\n')); line = end + 1) {
            *end = '\0';
            if (line[0] != '#') {
                run_as_released(release, line);
            }
        }
        free(commands);
    }
}

TEST(what_is_recorded_under_edition_1_is_what_the_first_release_wrote_to_the_byte) {
    cli_desk desk = cli_open();
    const char *ghost = RELEASED "1/ghosts/last_gate.pogo";
    POGOLAB(&desk, 0, "run", ghost, "--record", "again.pogo");
    char *released = text_of_file(ghost);
    char *again = cli_read(&desk, "again.pogo");
    assert_true(strcmp(released, again) == 0);
    free(released);
    free(again);
    cli_close(&desk);
}

TEST(the_last_release_that_the_code_knows_is_the_last_that_was_kept) {
    char folder[256];
    for (int release = 1; release <= LAST_RELEASE + 1; release++) {
        text_format(folder, sizeof folder, RELEASED "%d", release);
        assert_int_equal(os_inspect(folder).exists, release <= LAST_RELEASE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_released_json_field_is_still_there_with_its_type),
        cmocka_unit_test(
            what_is_recorded_under_edition_1_is_what_the_first_release_wrote_to_the_byte),
        cmocka_unit_test(the_last_release_that_the_code_knows_is_the_last_that_was_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
