// pogolab check, solve and classes as a user runs them, and the editor's kit.
#include <stdlib.h>
#include <sys/wait.h>

#include <cJSON.h>

#include "core/text.h"
#include "map_text.h"

#define KIT TEST_SOURCE_DIR "/assets/editor/"

typedef struct {
    int status;
    char *out, *errors;
    cJSON *json; // NULL unless the output is one JSON value
} outcome;

static char *contents(const char *path) {
    size_t size = 0;
    pogo_error error;
    char *text = os_read_file(path, 1 << 20, &size, &error);
    require(text, error.message);
    return text;
}

// Runs pogolab in a scratch folder that holds `map` as a.map, and the starter map as starter.map.
static outcome pogolab(const char *map, const char *arguments) {
    os_path folder = scratch_folder();
    scratch_file(&folder, "a.map", map);
    char *starter = contents(KIT "starter.map");
    scratch_file(&folder, "starter.map", starter);
    free(starter);
    char command[8192];
    text_format(command, sizeof command, "cd '%s' && PATH='%s' && { pogolab %s; } >out 2>errors",
                folder.text, TEST_BIN_DIR, arguments);
    int status = system(command);
    os_path out = os_path_join(folder.text, "out");
    os_path errors = os_path_join(folder.text, "errors");
    outcome result = {WEXITSTATUS(status), contents(out.text), contents(errors.text), NULL};
    result.json = cJSON_ParseWithOpts(result.out, NULL, true);
    return result;
}

static void forget(outcome *result) {
    free(result->out);
    free(result->errors);
    cJSON_Delete(result->json);
}

static const cJSON *field(const cJSON *object, const char *key) {
    const cJSON *item = cJSON_GetObjectItem(object, key);
    require(item, key);
    return item;
}

static void assert_fails(const char *map, const char *arguments, int status, const char *says) {
    outcome result = pogolab(map, arguments);
    assert_contains(result.errors, says);
    assert_int_equal(result.status, status);
    forget(&result);
}

TEST(check_counts_every_brush_and_gives_bounds_in_map_units) {
    outcome result = pogolab(SOUND_MAP, "check a.map --strict --json");
    assert_int_equal(result.status, 0);
    assert_int_equal(field(result.json, "brushes")->valueint, 2);
    assert_int_equal(cJSON_GetArraySize(field(result.json, "warnings")), 0);
    const cJSON *max = field(field(result.json, "bounds"), "max");
    assert_near(cJSON_GetNumberValue(cJSON_GetArrayItem(max, 0)), 256, 0);
    assert_near(cJSON_GetNumberValue(cJSON_GetArrayItem(max, 2)), 32, 0);
    forget(&result);
}

TEST(a_warning_fails_check_only_when_strict_and_a_broken_file_is_bad_input) {
    const char *warned = SOUND_MAP ENTITY("prop", KEY("mas", "3"));
    assert_fails(warned, "check a.map", 0, "a.map:28: warning: unknown key 'mas'");
    assert_fails(warned, "check a.map --strict", 1, "a.map:28: ");
    assert_fails(SOUND_MAP "{\n{\n(", "check a.map", 2, "a.map:28: expected a coordinate");
    assert_fails("", "check missing.map", 2, "missing.map: ");
}

TEST(solve_records_a_run_that_verifies) {
    outcome result = pogolab("", "solve starter.map --record a.pogo && pogolab verify a.pogo");
    assert_contains(result.out, "starter: finished in");
    assert_int_equal(result.status, 0);
    forget(&result);
}

TEST(solve_with_jitter_reports_each_section) {
    outcome result = pogolab("", "solve starter.map --mode solver --jitter 50 --runs 3 --json");
    assert_true(cJSON_IsTrue(field(result.json, "finished")));
    assert_near(field(result.json, "aim_degrees")->valuedouble, 3, 1e-9);
    const cJSON *sections = field(result.json, "sections");
    assert_int_equal(cJSON_GetArraySize(sections), 2);
    assert_string_equal(field(cJSON_GetArrayItem(sections, 0), "name")->valuestring, "far_side");
    forget(&result);
}

TEST(with_no_route_marked_solve_heads_for_the_finish) {
    outcome result = pogolab(SOUND_MAP, "solve a.map --json");
    assert_true(cJSON_IsTrue(field(result.json, "finished")));
    forget(&result);
}

TEST(solve_names_the_waypoint_that_it_cannot_reach) {
    assert_fails(SOUND_MAP ENTITY("func_detail", BOX(64, -256, 0, 96, 256, 256)), "solve a.map", 1,
                 "a.map:15: the autopilot is stuck");
    assert_fails("", "solve starter.map --set power_speed=1 --set power_height=0.9", 1, "fell");
    assert_fails(WORLD(CUBE), "solve a.map", 2, "no trigger_finish");
    assert_fails(SOUND_MAP, "solve a.map --route scenic", 2, "main, expert or carrots");
}

// If this fails, put the command's output in the file.
TEST(the_editors_definitions_and_the_guide_are_the_loaders_table) {
    outcome fgd = pogolab("", "classes --fgd");
    outcome table = pogolab("", "classes");
    char *shipped = contents(KIT "pogocrypt.fgd");
    char *guide = contents(TEST_SOURCE_DIR "/docs/levels.md");
    assert_string_equal(shipped, fgd.out);
    assert_contains(table.out, "`trigger_key`");
    assert_contains(guide, table.out);
    free(shipped);
    free(guide);
    forget(&fgd);
    forget(&table);
}

static void assert_in_kit(const cJSON *name) {
    os_path path = os_path_join(KIT, cJSON_GetStringValue(name));
    assert_true(os_inspect(path.text).exists);
}

TEST(the_game_configuration_names_files_that_exist_and_a_starter_with_no_warning) {
    char *text = contents(KIT "GameConfig.cfg");
    cJSON *config = cJSON_Parse(text);
    assert_in_kit(field(cJSON_GetArrayItem(field(config, "fileformats"), 0), "initialmap"));
    assert_in_kit(cJSON_GetArrayItem(field(field(config, "entities"), "definitions"), 0));
    os_path textures;
    text_format(textures.text, sizeof textures.text, "%s/%s/%s/trigger.png", TEST_SOURCE_DIR,
                field(field(config, "filesystem"), "searchpath")->valuestring,
                field(field(config, "materials"), "root")->valuestring);
    assert_true(os_inspect(textures.text).exists);
    assert_fails("", "check starter.map --strict", 0, "");
    cJSON_Delete(config);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_counts_every_brush_and_gives_bounds_in_map_units),
        cmocka_unit_test(a_warning_fails_check_only_when_strict_and_a_broken_file_is_bad_input),
        cmocka_unit_test(solve_records_a_run_that_verifies),
        cmocka_unit_test(solve_with_jitter_reports_each_section),
        cmocka_unit_test(with_no_route_marked_solve_heads_for_the_finish),
        cmocka_unit_test(solve_names_the_waypoint_that_it_cannot_reach),
        cmocka_unit_test(the_editors_definitions_and_the_guide_are_the_loaders_table),
        cmocka_unit_test(
            the_game_configuration_names_files_that_exist_and_a_starter_with_no_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
