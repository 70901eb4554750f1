// What the search says that a run left out, in levels whose breaks are known.
#include "cli/search/course.h"

static void search(cli_desk *desk, course *level, const char *effort) {
    course_write(level, desk);
    POGOLAB(desk, 0, "search", "course.map", "--effort", effort, "--json");
}

static const cJSON *assert_skipped(const cli_desk *desk, const char *kind, const char *name,
                                   const char *text) {
    const cJSON *row = skip_of_kind(desk, "skipped", kind);
    require(row != NULL, kind);
    assert_string_equal(cJSON_GetObjectItem(row, "name")->valuestring, name);
    assert_int_equal(cJSON_GetObjectItem(row, "line")->valueint, course_line_of(desk, text));
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(row, "on_route")));
    return row;
}

TEST(a_wall_lower_than_a_bounce_is_a_break_that_names_the_door_the_pedestal_and_the_key) {
    cli_desk desk = cli_open();
    course level = {0};
    course_with_a_door(&level, 3.5);
    search(&desk, &level, "1");
    assert_true(cJSON_IsTrue(cli_item(&desk, "breaks_sequence")));
    assert_skipped(&desk, "door", "gate", "func_mover");
    assert_skipped(&desk, "pedestal", "socket", "trigger_key");
    assert_skipped(&desk, "key", "gem", "\"prop\"\n\"origin\"");
    // Full charges cover the 30 m in 3.4 s, and lining up for the wall may cost a little.
    assert_between(cli_number(&desk, "seconds"), 29.65 / 11.7, 3.7);

    int by_the_door = 0;
    const cJSON *other = NULL;
    cJSON_ArrayForEach(other, cli_item(&desk, "others")) {
        by_the_door += cJSON_IsFalse(cJSON_GetObjectItem(other, "breaks_sequence"));
    }
    assert_int_equal(by_the_door, 1);

    POGOLAB(&desk, 0, "search", "course.map", "--effort", "1");
    assert_contains(desk.out, "The fastest run breaks the sequence:");
    assert_contains(desk.out, ": door gate never opened\n");
    cli_close(&desk);
}

// A bounce rises 5 m, so this wall can be topped only from the block, far to one side of the route.
TEST(a_break_by_way_of_ground_that_the_route_never_nears_is_found) {
    cli_desk desk = cli_open();
    course level = {0};
    course_with_a_door(&level, 7.5);
    course_solid(&level, SPAN(12, -19, 0, 16, -15, 4));
    search(&desk, &level, "2");
    assert_skipped(&desk, "door", "gate", "func_mover");
    cli_close(&desk);
}

TEST(the_same_wall_with_no_block_has_no_break) {
    cli_desk desk = cli_open();
    course level = {0};
    course_with_a_door(&level, 7.5);
    search(&desk, &level, "1");
    assert_false(cJSON_IsTrue(cli_item(&desk, "breaks_sequence")));
    assert_int_equal(cJSON_GetArraySize(cli_item(&desk, "skipped")), 0);
    assert_int_equal(cJSON_GetArraySize(cli_item(&desk, "others")), 0);
    cli_close(&desk);
}

TEST(a_needless_detour_is_reported_with_its_lines_and_all_that_was_in_it) {
    cli_desk desk = cli_open();
    course level = {0};
    course_solid(&level, SPAN(-6, -6, -1, 40, 36, 0));
    course_volume(&level, "trigger_checkpoint", KEY("targetname", "far"), SPAN(3, 28, 0, 7, 32, 3));
    course_volume(&level, "trigger_plate", KEY("targetname", "pad") KEY("mass", "10"),
                  SPAN(10, 28, 0, 14, 32, 2));
    course_point(&level, "prop", KEY("targetname", "ball") KEY("size", "20 20 20"),
                 V3(27, 30, 0.32));
    course_volume(&level, "trigger_finish", "", SPAN(30, -3, 0, 32, 3, 9));
    course_waypoint(&level, "", V3(4, 0, 0));
    course_waypoint(&level, "", V3(5, 30, 0));
    course_waypoint(&level, "", V3(13, 30, 0));
    course_waypoint(&level, KEY("action", "stomp") KEY("charge", "1"), V3(20, 30, 0));
    course_waypoint(&level, KEY("action", "grab") KEY("prop", "ball"), V3(25, 30, 0));
    course_waypoint(&level, KEY("action", "throw"), V3(33, 30, 0));
    course_waypoint(&level, "", V3(27, 0, 0));
    course_waypoint(&level, "", V3(31, 0, 0));
    search(&desk, &level, "1");
    assert_skipped(&desk, "checkpoint", "far", "trigger_checkpoint");
    assert_skipped(&desk, "plate", "pad", "trigger_plate");
    assert_skipped(&desk, "stomp", "", "\"stomp\"");
    assert_skipped(&desk, "throw", "ball", "\"throw\"");
    const cJSON *stretch = assert_skipped(&desk, "stretch", "", "\"160 960 0\"");
    assert_int_equal(cJSON_GetObjectItem(stretch, "last_line")->valueint,
                     course_line_of(&desk, "\"throw\""));
    assert_between(cli_number(&desk, "seconds"), 29.65 / 11.7, 3.6);
    cli_close(&desk);
}

TEST(a_grab_and_a_throw_that_the_route_makes_without_stopping_are_reported_too) {
    cli_desk desk = cli_open();
    course level = {0};
    course_solid(&level, SPAN(-6, -6, -1, 40, 36, 0));
    course_point(&level, "prop", KEY("targetname", "ball") KEY("size", "20 20 20"),
                 V3(6, 20, 0.32));
    course_volume(&level, "trigger_finish", "", SPAN(20, -3, 0, 22, 3, 9));
    course_waypoint(&level, KEY("action", "grab") KEY("when", "passing") KEY("prop", "ball"),
                    V3(5, 21, 0));
    course_waypoint(&level, "", V3(12, 24, 0));
    course_waypoint(&level, KEY("action", "throw") KEY("when", "passing"), V3(18, 28, 0));
    course_waypoint(&level, "", V3(21, 0, 0));
    search(&desk, &level, "1");
    assert_skipped(&desk, "key", "ball", "\"prop\"\n\"origin\"");
    assert_skipped(&desk, "throw", "ball", "\"throw\"");
    cli_close(&desk);
}

TEST(a_door_that_the_route_leaves_shut_too_is_no_break) {
    cli_desk desk = cli_open();
    course level = {0};
    course_solid(&level, SPAN(-6, -6, -1, 20, 6, 0));
    course_volume(&level, "func_mover", KEY("targetname", "spare") KEY("offset", "0 0 64"),
                  SPAN(-5, -1, 0, -4, 1, 2));
    course_volume(&level, "trigger_finish", "", SPAN(10, -3, 0, 12, 3, 9));
    course_waypoint(&level, "", V3(11, 0, 0));
    search(&desk, &level, "1");
    assert_string_equal(cli_text(&desk, "skipped/0/name"), "spare");
    assert_true(cJSON_IsFalse(cli_item(&desk, "skipped/0/on_route")));
    assert_true(cJSON_IsFalse(cli_item(&desk, "breaks_sequence")));
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_wall_lower_than_a_bounce_is_a_break_that_names_the_door_the_pedestal_and_the_key),
        cmocka_unit_test(a_break_by_way_of_ground_that_the_route_never_nears_is_found),
        cmocka_unit_test(the_same_wall_with_no_block_has_no_break),
        cmocka_unit_test(a_needless_detour_is_reported_with_its_lines_and_all_that_was_in_it),
        cmocka_unit_test(a_grab_and_a_throw_that_the_route_makes_without_stopping_are_reported_too),
        cmocka_unit_test(a_door_that_the_route_leaves_shut_too_is_no_break),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
