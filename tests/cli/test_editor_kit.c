// The TrenchBroom kit and the level guide, held to the loader.
#include <stdlib.h>

#include "cli/cli.h"
#include "core/text.h"

#define KIT TEST_SOURCE_DIR "/assets/editor/"

// If this fails, put the command's output in the file.
TEST(the_editors_definitions_and_the_guide_are_the_loaders_table) {
    char *shipped = text_of_file(KIT "pogocrypt.fgd");
    char *guide = text_of_file(TEST_SOURCE_DIR "/docs/levels.md");
    cli_desk desk = cli_open();
    POGOLAB(&desk, 0, "classes", "--fgd");
    assert_string_equal(shipped, desk.out);
    POGOLAB(&desk, 0, "classes");
    assert_contains(desk.out, "`trigger_key`");
    assert_contains(guide, desk.out);
    cli_close(&desk);
    free(shipped);
    free(guide);
}

TEST(the_game_configuration_names_files_that_exist_and_a_starter_with_no_warning) {
    char *text = text_of_file(KIT "GameConfig.cfg");
    cli_desk config = {.json = cJSON_Parse(text)};
    os_path definitions = os_path_join(KIT, cli_text(&config, "entities/definitions/0"));
    assert_true(os_inspect(definitions.text).exists);
    os_path textures;
    text_format(textures.text, sizeof textures.text, "%s/%s/%s/trigger.png", TEST_SOURCE_DIR,
                cli_text(&config, "filesystem/searchpath"), cli_text(&config, "materials/root"));
    assert_true(os_inspect(textures.text).exists);
    os_path starter = os_path_join(KIT, cli_text(&config, "fileformats/0/initialmap"));
    cli_desk desk = cli_open();
    POGOLAB(&desk, 0, "check", starter.text, "--strict");
    cli_close(&desk);
    cli_close(&config);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_editors_definitions_and_the_guide_are_the_loaders_table),
        cmocka_unit_test(
            the_game_configuration_names_files_that_exist_and_a_starter_with_no_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
