// `pogolab search` as a command: what repeats, what it records, and how it fails.
#include "cli/search/course.h"

static cli_desk open_with_a_door(double height) {
    cli_desk desk = cli_open();
    course level = {0};
    course_with_a_door(&level, height);
    course_write(&level, &desk);
    return desk;
}

TEST(a_seed_and_an_effort_give_one_run_with_any_number_of_jobs) {
    cli_desk desk = open_with_a_door(30);
    POGOLAB(&desk, 0, "search", "course.map", "--effort", "1", "--record", "one.pogo");
    assert_string_equal(desk.err, ""); // progress is for a terminal
    POGOLAB(&desk, 0, "search", "course.map", "--effort", "1", "--record", "three.pogo", "--jobs",
            "3");
    POGOLAB(&desk, 0, "search", "course.map", "--effort", "1", "--record", "other.pogo", "--jobs",
            "2", "--seed", "2");
    POGOLAB(&desk, 0, "diff", "one.pogo", "three.pogo");
    POGOLAB(&desk, 1, "diff", "one.pogo", "other.pogo");
    cli_close(&desk);
}

TEST(in_every_mode_the_run_beats_the_autopilot_and_its_recording_proves_the_time) {
    cli_desk desk = open_with_a_door(3.5);
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        POGOLAB(&desk, 0, "search", "course.map", "--effort", "1", "--mode", sim_mode_name(mode),
                "--record-all", "runs", "--json");
        double ticks = cli_number(&desk, "ticks");
        assert_between(ticks, 1, cli_number(&desk, "autopilot_ticks") / 2);
        POGOLAB(&desk, 0, "verify", "runs");
        POGOLAB(&desk, 0, "run", "runs/course-run1.pogo", "--json");
        assert_near(cli_number(&desk, "finish_tick"), ticks, 0);
    }
    cli_close(&desk);
}

TEST(a_level_with_no_route_is_explored_past_a_wall_that_stops_the_autopilot) {
    cli_desk desk = cli_open();
    course level = {0};
    course_solid(&level, SPAN(-6, -6, -1, 26, 24, 0));
    course_solid(&level, SPAN(10, -60, -30, 11, 18, 30));
    course_volume(&level, "trigger_finish", "", SPAN(20, -3, 0, 22, 3, 9));
    course_write(&level, &desk);
    POGOLAB(&desk, 0, "search", "course.map", "--effort", "1", "--json");
    assert_true(cJSON_IsNull(cli_item(&desk, "autopilot_ticks")));
    // Round the wall's end it is 38 m.
    assert_between(cli_number(&desk, "seconds"), 38 / 11.7, 6);
    cli_close(&desk);
}

TEST(a_level_that_cannot_be_finished_fails_and_spares_the_recording) {
    cli_desk desk = cli_open();
    course level = {0};
    course_solid(&level, SPAN(-6, -6, -1, 6, 6, 0));
    course_volume(&level, "trigger_finish", "", SPAN(0, 0, 40, 2, 2, 42));
    course_write(&level, &desk);
    POGOLAB(&desk, 1, "search", "course.map", "--effort", "1", "--json", "--record", "none.pogo");
    assert_true(cJSON_IsFalse(cli_item(&desk, "finished")));
    assert_contains(cli_text(&desk, "failure"), "no finish was found at effort 1");
    assert_contains(desk.err, "with no info_route to follow");
    assert_false(os_inspect(os_path_join(desk.folder.text, "none.pogo").text).exists);
    cli_close(&desk);
}

TEST(a_level_with_no_finish_and_bad_options_are_refused) {
    cli_desk desk = cli_open();
    course level = {0};
    course_solid(&level, SPAN(-6, -6, -1, 6, 6, 0));
    course_write(&level, &desk);
    POGOLAB(&desk, 2, "search", "course.map");
    assert_contains(desk.err, "there is no trigger_finish");
    POGOLAB(&desk, 2, "search", "course.map", "--effort", "0");
    assert_contains(desk.err, "--effort");
    POGOLAB(&desk, 2, "search", "course.map", "--record", "course.map");
    assert_contains(desk.err, "course.map");
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_and_an_effort_give_one_run_with_any_number_of_jobs),
        cmocka_unit_test(
            in_every_mode_the_run_beats_the_autopilot_and_its_recording_proves_the_time),
        cmocka_unit_test(a_level_with_no_route_is_explored_past_a_wall_that_stops_the_autopilot),
        cmocka_unit_test(a_level_that_cannot_be_finished_fails_and_spares_the_recording),
        cmocka_unit_test(a_level_with_no_finish_and_bad_options_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
