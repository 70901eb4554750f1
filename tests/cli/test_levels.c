// pogolab check and solve, as a level's author runs them.
#include "cli/cli.h"
#include "level/map_text.h"

static const char starter[] = TEST_SOURCE_DIR "/assets/editor/starter.map";

static cli_desk desk_with(const char *map) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.map", map);
    return desk;
}

TEST(check_counts_every_brush_and_gives_bounds_in_map_units) {
    cli_desk desk = desk_with(SOUND_MAP);
    POGOLAB(&desk, 0, "check", "a.map", "--strict", "--json");
    assert_near(cli_number(&desk, "brushes"), 2, 0);
    assert_int_equal(cJSON_GetArraySize(cli_item(&desk, "warnings")), 0);
    assert_near(cli_number(&desk, "bounds/max/0"), 256, 0);
    assert_near(cli_number(&desk, "bounds/max/2"), 32, 0);
    cli_close(&desk);
}

TEST(a_warning_fails_check_only_when_strict_and_a_broken_file_is_bad_input) {
    cli_desk desk = desk_with(SOUND_MAP ENTITY("prop", KEY("mas", "3")));
    POGOLAB(&desk, 0, "check", "a.map");
    assert_contains(desk.err, "a.map:28: warning: unknown key 'mas'");
    POGOLAB(&desk, 1, "check", "a.map", "--strict");
    assert_contains(desk.err, "a.map:28: ");
    cli_write(&desk, "a.map", SOUND_MAP "{\n{\n(");
    POGOLAB(&desk, 2, "check", "a.map");
    assert_contains(desk.err, "a.map:28: expected a coordinate");
    POGOLAB(&desk, 2, "check", "missing.map");
    assert_contains(desk.err, "missing.map: ");
    cli_close(&desk);
}

TEST(solve_records_a_run_that_verifies) {
    cli_desk desk = cli_open();
    POGOLAB(&desk, 0, "solve", starter, "--record", "a.pogo");
    assert_contains(desk.out, "starter: finished in");
    POGOLAB(&desk, 0, "verify", "a.pogo");
    cli_close(&desk);
}

TEST(solve_with_jitter_reports_each_section) {
    cli_desk desk = cli_open();
    POGOLAB(&desk, 0, "solve", starter, "--mode", "solver", "--jitter", "50", "--runs", "3",
            "--json");
    assert_true(cJSON_IsTrue(cli_item(&desk, "finished")));
    assert_near(cli_number(&desk, "aim_degrees"), 3, 1e-9);
    assert_int_equal(cJSON_GetArraySize(cli_item(&desk, "sections")), 2);
    assert_string_equal(cli_text(&desk, "sections/0/name"), "far_side");
    cli_close(&desk);
}

TEST(with_no_route_marked_solve_heads_for_the_finish) {
    cli_desk desk = desk_with(SOUND_MAP);
    POGOLAB(&desk, 0, "solve", "a.map", "--json");
    assert_true(cJSON_IsTrue(cli_item(&desk, "finished")));
    cli_close(&desk);
}

TEST(solve_names_the_waypoint_that_it_cannot_reach) {
    cli_desk desk = desk_with(SOUND_MAP ENTITY("func_detail", BOX(64, -256, 0, 96, 256, 256)));
    POGOLAB(&desk, 1, "solve", "a.map");
    assert_contains(desk.err, "a.map:15: the autopilot is stuck");
    POGOLAB(&desk, 1, "solve", starter, "--set", "power_speed=1", "--set", "power_height=0.9");
    assert_contains(desk.err, "fell");
    POGOLAB(&desk, 2, "solve", "a.map", "--route", "scenic");
    assert_contains(desk.err, "main, expert or carrots");
    cli_write(&desk, "a.map", WORLD(CUBE));
    POGOLAB(&desk, 2, "solve", "a.map");
    assert_contains(desk.err, "no trigger_finish");
    cli_close(&desk);
}

TEST(a_solve_that_fails_is_recorded_beside_a_finished_run) {
    cli_desk desk = desk_with(SOUND_MAP);
    POGOLAB(&desk, 0, "solve", "a.map", "--record", "a.pogo");
    cli_write(&desk, "b.map", SOUND_MAP ENTITY("func_detail", BOX(64, -256, 0, 96, 256, 256)));
    POGOLAB(&desk, 1, "solve", "b.map", "--record", "a.pogo");
    POGOLAB(&desk, 0, "run", "a.pogo");
    assert_contains(desk.out, "finished in");
    POGOLAB(&desk, 0, "run", "a.pogo.last.pogo");
    assert_contains(desk.out, " of b in ");
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_counts_every_brush_and_gives_bounds_in_map_units),
        cmocka_unit_test(a_warning_fails_check_only_when_strict_and_a_broken_file_is_bad_input),
        cmocka_unit_test(solve_records_a_run_that_verifies),
        cmocka_unit_test(solve_with_jitter_reports_each_section),
        cmocka_unit_test(with_no_route_marked_solve_heads_for_the_finish),
        cmocka_unit_test(solve_names_the_waypoint_that_it_cannot_reach),
        cmocka_unit_test(a_solve_that_fails_is_recorded_beside_a_finished_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
