#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/array.h"
#include "core/text.h"
#include "lab/commands.h"
#include "lab/json.h"
#include "level/map_text.h"

typedef struct {
    lab_status status;
    char *printed, *page; // the page is NULL when none was written
    cJSON *json;          // NULL when something else was printed
} outcome;

#define COMPARE(...) compare_with((const char *[]){__VA_ARGS__, NULL})

static outcome compare_with(const char *const *arguments) {
    os_path folder = scratch_folder();
    os_path words[16] = {{"compare"}, {"--html"}, os_path_join(folder.text, "page.html")};
    char *argv[16] = {0};
    int argc = 3;
    for (; *arguments; arguments++) {
        words[argc++] = os_path_from(*arguments);
    }
    for (int i = 0; i < argc; i++) {
        argv[i] = words[i].text;
    }
    os_path output = scratch_file(&folder, "output", "");
    fflush(stdout);
    int terminal = dup(STDOUT_FILENO);
    int file = open(output.text, O_WRONLY);
    dup2(file, STDOUT_FILENO);
    outcome result = {.status = lab_run_command(&compare_command, argc, argv)};
    fflush(stdout);
    dup2(terminal, STDOUT_FILENO);
    close(terminal);
    close(file);

    size_t size = 0;
    result.printed = os_read_file(output.text, 1 << 26, &size, NULL);
    result.page = os_read_file(words[2].text, 1 << 26, &size, NULL);
    require(result.printed, "the output");
    result.json = cJSON_ParseWithOpts(result.printed, NULL, true);
    return result;
}

static void forget(outcome result) {
    free(result.printed);
    free(result.page);
    cJSON_Delete(result.json);
}

// Follows a path such as "runs/custom/bounces/0/tick".
static const cJSON *at(const cJSON *item, const char *path) {
    while (item && *path) {
        char name[64];
        text_format(name, sizeof name, "%.*s", (int)strcspn(path, "/"), path);
        path += strlen(name) + (path[strlen(name)] == '/');
        item = cJSON_IsArray(item) ? cJSON_GetArrayItem(item, (int)strtol(name, NULL, 10))
                                   : cJSON_GetObjectItem(item, name);
    }
    require(item, "a field is missing");
    return item;
}

static double number_at(outcome result, const char *path) {
    return cJSON_GetNumberValue(at(result.json, path));
}

static os_path script_named(const char *name, const char *lines) {
    os_path folder = scratch_folder();
    scratch_file(&folder, "yard.map",
                 WORLD(KEY("title", "<script>alert(1)</script> & %s\033[2J")
                           BOX(-640, -640, -32, 640, 640, 0)) ENTITY("info_player_start", ""));
    char text[1024];
    text_format(text, sizeof text, "pogo-replay 1\nlevel yard.map\n%s", lines);
    return scratch_file(&folder, name, text);
}

TEST(the_text_the_json_and_the_page_give_the_same_numbers) {
    outcome json = COMPARE("--only", "stop_coasting,tunnel_wall", "--json");
    outcome text = COMPARE("--only", "stop_coasting,tunnel_wall");
    assert_int_equal(text.status, LAB_OK);
    double custom = number_at(json, "scores/stop_coasting/custom");
    double solver = number_at(json, "scores/stop_coasting/solver");
    char expected[64];
    text_format(expected, sizeof expected, "%8.2f %8.2f m", custom, solver);
    assert_contains(text.printed, expected);
    text_format(expected, sizeof expected, ">%.2f</td>", solver);
    assert_contains(text.page, expected);
    assert_string_equal(cJSON_GetStringValue(at(json.json, "scores/tunnel_wall/custom")), "never");
    assert_int_equal(cJSON_GetArraySize(at(json.json, "scores")), 2);
    forget(json);
    forget(text);
}

TEST(the_page_stands_alone_with_labelled_axes_and_the_level_under_the_paths) {
    outcome result = COMPARE("--only", "apex_default");
    const char *const wanted[] = {"From the side", "From above",    ">z (m)<",         ">time (s)<",
                                  ">speed (m/s)<", "energy (J/kg)", "class=\"brush\"", "</html>"};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_contains(result.page, wanted[i]);
    }
    const char *const unwanted[] = {"<script", "href", "src=\"", "url(", "//", "nan", "inf"};
    for (int i = 0; i < COUNT_OF(unwanted); i++) {
        require(!strstr(result.page, unwanted[i]), unwanted[i]);
    }
    forget(result);
}

TEST(a_script_is_compared_bounce_by_bounce_with_its_own_tuning) {
    os_path script = script_named("run.pogo", "mode solver\nset power_height 3\n120 plant\n"
                                              "120 plant charge\n250\nexpect player.z > 99\n");
    outcome result = COMPARE(script.text, "--json");
    assert_int_equal(result.status, LAB_OK);
    assert_near(number_at(result, "runs/custom/bounces/0/tick"), 241, 0);
    assert_near(number_at(result, "runs/custom/bounces/0/height"), 3, 0.01);
    assert_near(number_at(result, "runs/solver/bounces/0/height"), 3, 0.15);
    assert_near(number_at(result, "runs/solver/bounces/1/height"), 0.8, 0.04);
    assert_near(number_at(result, "scores/power_bounces/solver"), 1, 0);
    assert_near(number_at(result, "scores/top_speed/custom"), sqrt(2 * 20 * 3), 0.2);
    assert_true(cJSON_IsNull(at(result.json, "scores/finish_time/custom")));
    for (int tick = 260; tick <= 350; tick += 90) { // in flight, energy is that of the apex
        char path[64];
        text_format(path, sizeof path, "runs/custom/samples/%d/energy", tick);
        assert_near(number_at(result, path), 20 * 3, 0.2);
    }
    forget(result);
}

TEST(a_late_release_counts_for_the_bounce_that_it_replays) {
    // The hop that starts on tick 121 lasts 2 * sqrt(2 * 0.8 / 20) s, which is 68 ticks.
    os_path script = script_named("late.pogo", "120 plant\n24\n48 charge\n200\n");
    outcome result = COMPARE(script.text, "--json");
    assert_near(number_at(result, "runs/custom/bounces/1/tick"), 188.5, 0.5);
    assert_string_equal(cJSON_GetStringValue(at(result.json, "runs/custom/bounces/1/outcome")),
                        "power");
    assert_near(number_at(result, "runs/custom/bounces/1/height"),
                pow((sqrt(0.8) + sqrt(5)) / 2, 2), 0.01);
    forget(result);
}

TEST(names_stay_text_and_a_script_with_no_ticks_still_gives_a_page) {
    os_path script = script_named("<img onerror=\"x\">\xff.pogo", "");
    outcome result = COMPARE(script.text);
    assert_int_equal(result.status, LAB_OK);
    assert_contains(result.page, "&#60;script&#62;alert(1)&#60;/script&#62; &#38; %s?[2J");
    assert_contains(result.page, "&#60;img onerror=&#34;x&#34;&#62;?.pogo");
    assert_null(strstr(result.page, "<img"));
    assert_null(strstr(result.page, "nan"));
    forget(result);
}

TEST(a_sweep_measures_again_at_each_value) {
    outcome result = COMPARE("--sweep", "drag=4:2:3", "--only", "stop_coasting,jolt", "--json");
    for (int step = 0; step < 3; step++) {
        char path[64];
        text_format(path, sizeof path, "sweep/scores/stop_coasting/custom/%d", step);
        assert_near(number_at(result, path), (5 - 0.2) / (4 - step), 0.05);
    }
    assert_contains(result.page, ">drag (1/s)<");
    assert_contains(result.page, ">stop_coasting (m)<");
    assert_null(strstr(result.page, ">jolt ("));
    forget(result);

    os_path script = script_named("hop.pogo", "240\n");
    result = COMPARE(script.text, "--sweep", "bounce_height=1:2:2", "--json");
    assert_near(number_at(result, "sweep/scores/highest/solver/1"), 2, 0.1);
    forget(result);
}

TEST(the_page_is_never_written_over_the_script) {
    os_path script = script_named("run.pogo", "60\n");
    int64_t size = os_inspect(script.text).size;
    outcome result = COMPARE(script.text, "--html", script.text);
    assert_int_equal(result.status, LAB_BAD_INPUT);
    assert_int_equal(os_inspect(script.text).size, size);
    forget(result);
}

TEST(bad_options_are_refused_by_name_before_any_page_is_written) {
    const char *const cases[][3] = {
        {"--sweep", "gravity=10:30", "KEY=FROM:TO:STEPS"},
        {"--sweep", "gravity=10:30:4:", "KEY=FROM:TO:STEPS"},
        {"--sweep", "gravty=10:30:4", "did you mean 'gravity'"},
        {"--sweep", "gravity=0:30:4", "outside its range"},
        {"--sweep", "gravity=10:30:1e9", "from 2 to 50"},
        {"--only", "stairs_tim", "did you mean 'stairs_time'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        outcome result = COMPARE(cases[i][0], cases[i][1], "--json");
        assert_int_equal(result.status, LAB_BAD_INPUT);
        assert_contains(result.printed, cases[i][2]);
        assert_null(result.page);
        forget(result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_text_the_json_and_the_page_give_the_same_numbers),
        cmocka_unit_test(the_page_stands_alone_with_labelled_axes_and_the_level_under_the_paths),
        cmocka_unit_test(a_script_is_compared_bounce_by_bounce_with_its_own_tuning),
        cmocka_unit_test(a_late_release_counts_for_the_bounce_that_it_replays),
        cmocka_unit_test(names_stay_text_and_a_script_with_no_ticks_still_gives_a_page),
        cmocka_unit_test(a_sweep_measures_again_at_each_value),
        cmocka_unit_test(the_page_is_never_written_over_the_script),
        cmocka_unit_test(bad_options_are_refused_by_name_before_any_page_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
