// The TrenchBroom kit and the level guide, held to the loader.
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "core/array.h"
#include "core/text.h"
#include "core/vec.h"
#include "level/classes.h"

#define KIT TEST_SOURCE_DIR "/assets/editor/"

// If this fails, put the command's output in the file.
TEST(the_editors_definitions_are_the_loaders_table) {
    char *shipped = text_of_file(KIT "pogocrypt.fgd");
    cli_desk desk = cli_open();
    POGOLAB(&desk, 0, "classes", "--fgd");
    assert_string_equal(shipped, desk.out);
    cli_close(&desk);
    free(shipped);
}

TEST(the_command_and_the_guide_name_every_class) {
    char *guide = text_of_file(TEST_SOURCE_DIR "/docs/levels.md");
    cli_desk desk = cli_open();
    POGOLAB(&desk, 0, "classes");
    for (int i = 0; i < CLASS_COUNT; i++) {
        char name[64];
        text_format(name, sizeof name, "`%s`", class_table[i].name);
        assert_contains(desk.out, name);
        assert_contains(guide, name);
    }
    cli_close(&desk);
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

static aabb bounds_of_model(const char *path) {
    char *text = text_of_file(path);
    aabb bounds = AABB_EMPTY;
    for (char *at = strstr(text, "\nv "); at; at = strstr(at, "\nv ")) {
        v3 vertex;
        vertex.x = os_parse_plain(at + 3, &at);
        vertex.y = os_parse_plain(at, &at);
        vertex.z = os_parse_plain(at, &at);
        bounds = aabb_include(bounds, vertex);
    }
    free(text);
    return bounds;
}

TEST(each_shape_of_prop_is_a_model_one_unit_wide_that_the_editor_scales_by_its_size) {
    char *definitions = text_of_file(KIT "pogocrypt.fgd");
    static const char *const shapes[] = {"box", "sphere", "capsule"};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        char text[sizeof KIT + 100];
        text_format(text, sizeof text,
                    "\"%s\" -> { \"path\": \"editor/%s.obj\", \"scale\": [ size,", shapes[i],
                    shapes[i]);
        assert_contains(definitions, text);
        text_format(text, sizeof text, KIT "%s.obj", shapes[i]);
        aabb bounds = bounds_of_model(text);
        assert_v3_near(bounds.min, V3(-0.5, -0.5, -0.5), 0);
        assert_v3_near(bounds.max, V3(0.5, 0.5, 0.5), 0);
    }
    free(definitions);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_editors_definitions_are_the_loaders_table),
        cmocka_unit_test(the_command_and_the_guide_name_every_class),
        cmocka_unit_test(
            the_game_configuration_names_files_that_exist_and_a_starter_with_no_warning),
        cmocka_unit_test(
            each_shape_of_prop_is_a_model_one_unit_wide_that_the_editor_scales_by_its_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
