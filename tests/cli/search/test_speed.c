// How fast the search's runs are, beside times worked out from the rules.
#include <stdlib.h>

#include "cli/search/course.h"

// No bounce on level ground is faster than power_speed with three combo bonuses.
#define TOP_SPEED (9 * 1.3)

static double search_seconds(cli_desk *desk, const char *rules) {
    POGOLAB(desk, 0, "search", "course.map", "--effort", "1", "--rules", rules, "--json",
            "--record", "run.pogo");
    double seconds = cli_number(desk, "seconds");
    assert_true(seconds * POGO_TICKS_PER_SECOND < cli_number(desk, "autopilot_ticks"));
    return seconds;
}

static void assert_recording_has(const cli_desk *desk, const char *word) {
    char *recording = cli_read(desk, "run.pogo");
    assert_contains(recording, word);
    free(recording);
}

// A hop of 0.57 s covers 2.8 m at most and fills 0.7 of a charge. Power bounces follow at 8.35, 9.9
// and 10.8 m/s, for 1.16, 1.41 and 1.41 s, which leaves 18 m at top speed: 6.1 s in all.
TEST(a_straight_is_crossed_at_least_as_fast_as_by_full_charges) {
    cli_desk desk = cli_open();
    course level = {0};
    course_solid(&level, SPAN(-4, -6, -1, 80, 6, 0));
    course_volume(&level, "trigger_finish", "", SPAN(60, -6, 0, 62, 6, 9));
    course_waypoint(&level, "", V3(61, 0, 0));
    course_write(&level, &desk);
    assert_between(search_seconds(&desk, "1"), 59.65 / TOP_SPEED, 6.1);
    assert_between(search_seconds(&desk, "2"), 59.65 / TOP_SPEED, 6.1);
    cli_close(&desk);
}

// The key can be taken from 3.8 m off, so the way is at least 8 m back and 38 m on.
TEST(a_key_is_fetched_and_delivered_without_a_stop) {
    cli_desk desk = cli_open();
    course level = {0};
    course_with_a_door(&level, 30);
    course_write(&level, &desk);
    assert_between(search_seconds(&desk, "1"), 46 / TOP_SPEED, 8);
    assert_false(cJSON_IsTrue(cli_item(&desk, "breaks_sequence")));
    cli_close(&desk);
}

TEST(a_key_is_thrown_on_the_move_to_where_the_rider_cannot_go) {
    cli_desk desk = cli_open();
    course level = {0};
    course_solid(&level, SPAN(-4, -4, -1, 50, 4, 0));
    course_volume(&level, "func_mover",
                  KEY("targetname", "gate") KEY("offset", "0 0 -4000") KEY("time", "0.5"),
                  SPAN(36, -60, -30, 37, 60, 30));
    course_volume(&level, "trigger_key", KEY("tag", "sun") KEY("target", "gate") KEY("catch", "1"),
                  SPAN(23, 9, 1, 25, 11, 3));
    course_volume(&level, "trigger_killbox", "", SPAN(-9, 5, -9, 36, 30, 0));
    course_point(&level, "prop", KEY("targetname", "gem") KEY("tag", "sun") KEY("size", "20 20 20"),
                 V3(6, 0, 0.32));
    course_volume(&level, "trigger_finish", "", SPAN(44, -4, 0, 46, 4, 9));
    course_waypoint(&level, KEY("action", "grab") KEY("prop", "gem"), V3(4, 0, 0));
    course_waypoint(&level, KEY("action", "stand"), V3(21, 2, 0));
    course_waypoint(&level, KEY("action", "throw"), V3(24, 10, 1.5));
    course_waypoint(&level, KEY("action", "wait"), V3(32, 0, 0));
    course_waypoint(&level, "", V3(45, 0, 0));
    course_write(&level, &desk);
    // The straight alone takes 4.7 s by full charges, and a stand would cost 0.6 s and the combo.
    assert_between(search_seconds(&desk, "2"), 43.65 / TOP_SPEED, 5.2);
    assert_recording_has(&desk, "throw");
    assert_null(skip_of_kind(&desk, "skipped", "throw"));
    cli_close(&desk);
}

TEST(a_floor_that_only_a_stomp_breaks_is_stomped) {
    cli_desk desk = cli_open();
    course level = {0};
    course_solid(&level, SPAN(-60, -60, -1, 20, 60, 0));
    course_solid(&level, SPAN(24, -60, -1, 80, 60, 0));
    course_volume(&level, "func_breakable", KEY("targetname", "lid") KEY("by", "stomp"),
                  SPAN(20, -60, -1, 24, 60, 0));
    course_solid(&level, SPAN(18, -4, -5, 26, 4, -4));
    course_volume(&level, "trigger_finish", "", SPAN(18, -4, -4, 26, 4, -3));
    course_waypoint(&level, "", V3(15, 0, 0));
    course_waypoint(&level, KEY("action", "stomp") KEY("charge", "1"), V3(22, 0, 0));
    course_waypoint(&level, "", V3(22, 0, -4));
    course_write(&level, &desk);
    // Full charges reach 20.5 m in 2.6 s, and the dive from the top of the arc takes 0.4 s.
    assert_between(search_seconds(&desk, "2"), 20 / TOP_SPEED, 3.1);
    assert_recording_has(&desk, "stomp");
    assert_null(skip_of_kind(&desk, "skipped", "breakable"));
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_straight_is_crossed_at_least_as_fast_as_by_full_charges),
        cmocka_unit_test(a_key_is_fetched_and_delivered_without_a_stop),
        cmocka_unit_test(a_key_is_thrown_on_the_move_to_where_the_rider_cannot_go),
        cmocka_unit_test(a_floor_that_only_a_stomp_breaks_is_stomped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
