#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "core/array.h"
#include "core/text.h"
#include "level/map_text.h"
#include "sim/sim.h"

static cli_desk desk;
static char *page; // of the last run

static int open_desk(void **state) {
    (void)state;
    desk = cli_open();
    cli_write(&desk, "odd.map",
              WORLD(KEY("title", "<script>alert(1)</script> & %s\033[2J")
                        BOX(-640, -640, -32, 640, 640, 0)) ENTITY("info_player_start", "")
                  ENTITY("prop", KEY("targetname", "<b>") KEY("origin", "320 320 168")));
    return 0;
}

static int close_desk(void **state) {
    (void)state;
    cli_close(&desk);
    free(page);
    return 0;
}

#define COMPARE(...)                                                               \
    (POGOLAB(&desk, 0, "compare", "--html", "page.html", __VA_ARGS__), free(page), \
     page = cli_read(&desk, "page.html"))

static const char *script_named(const char *name, const char *lines) {
    char text[1024];
    text_format(text, sizeof text, "pogo-replay 1\nlevel odd.map\n%s", lines);
    cli_write(&desk, name, text);
    return name;
}

TEST(the_text_the_json_and_the_page_give_the_same_numbers) {
    COMPARE("--only", "stop_coasting,tunnel_wall", "--json");
    char row[16 * MODE_COUNT] = "";
    double value = 0;
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        char path[64];
        text_format(path, sizeof path, "scores/stop_coasting/%s", sim_mode_name(mode));
        value = cli_number(&desk, path);
        text_format(row + strlen(row), sizeof row - strlen(row), " %8.2f", value);
    }
    assert_string_equal(cli_text(&desk, "scores/tunnel_wall/custom"), "never");
    assert_int_equal(cJSON_GetArraySize(cli_item(&desk, "scores")), 2);

    COMPARE("--only", "stop_coasting");
    char expected[64];
    assert_contains(desk.out, row);
    text_format(expected, sizeof expected, ">%.2f</td>", value);
    assert_contains(page, expected);
}

TEST(the_page_stands_alone_with_labelled_axes_and_the_level_under_the_paths) {
    COMPARE("--only", "apex_default");
    const char *const wanted[] = {"From the side", "From above",    ">z (m)<",         ">time (s)<",
                                  ">speed (m/s)<", "energy (J/kg)", "class=\"brush\"", "</html>"};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_contains(page, wanted[i]);
    }
    const char *const unwanted[] = {"<script", "href", "src=\"", "url(", "//", "nan", "inf"};
    for (int i = 0; i < COUNT_OF(unwanted); i++) {
        require(!strstr(page, unwanted[i]), unwanted[i]);
    }
}

TEST(a_script_is_compared_bounce_by_bounce_with_its_own_tuning) {
    const char *script = script_named("run.pogo", "mode solver\nset power_height 3\n120 plant\n"
                                                  "120 plant charge\n250\nexpect player.z > 99\n");
    COMPARE(script, "--json");
    assert_near(cli_number(&desk, "runs/custom/bounces/0/tick"), 241, 0);
    assert_near(cli_number(&desk, "runs/custom/bounces/0/height"), 3, 0.01);
    assert_near(cli_number(&desk, "runs/solver/bounces/0/height"), 3, 0.15);
    assert_near(cli_number(&desk, "runs/solver/bounces/1/height"), 0.8, 0.04);
    assert_near(cli_number(&desk, "scores/power_bounces/solver"), 1, 0);
    assert_near(cli_number(&desk, "scores/top_speed/custom"), sqrt(2 * 20 * 3), 0.2);
    assert_true(cJSON_IsNull(cli_item(&desk, "scores/finish_time/custom")));
    for (int tick = 260; tick <= 350; tick += 90) { // in flight, energy is that of the apex
        char path[64];
        text_format(path, sizeof path, "runs/custom/samples/%d/energy", tick);
        assert_near(cli_number(&desk, path), 20 * 3, 0.2);
    }
}

TEST(a_late_release_counts_for_the_bounce_that_it_replays) {
    // The hop that starts on tick 121 lasts 2 * sqrt(2 * 0.8 / 20) s, which is 68 ticks.
    const char *script = script_named("late.pogo", "120 plant\n24\n48 charge\n200\n");
    COMPARE(script, "--json");
    assert_near(cli_number(&desk, "runs/custom/bounces/1/tick"), 188.5, 0.5);
    assert_string_equal(cli_text(&desk, "runs/custom/bounces/1/outcome"), "power");
    assert_near(cli_number(&desk, "runs/custom/bounces/1/height"),
                pow((sqrt(0.8) + sqrt(5)) / 2, 2), 0.01);
}

TEST(names_stay_text_and_a_script_with_no_ticks_still_gives_a_page) {
    const char *script = script_named("<img onerror=\"x\">\xff.pogo", "");
    COMPARE(script);
    assert_contains(page, "&#60;script&#62;alert(1)&#60;/script&#62; &#38; %s?[2J");
    assert_contains(page, "&#60;img onerror=&#34;x&#34;&#62;?.pogo");
    assert_null(strstr(page, "<img"));
    assert_null(strstr(page, "nan"));
}

TEST(a_sweep_measures_again_at_each_value) {
    COMPARE("--sweep", "drag=4:2:3", "--only", "stop_coasting,jolt", "--json");
    for (int step = 0; step < 3; step++) {
        char path[64];
        text_format(path, sizeof path, "sweep/scores/stop_coasting/custom/%d", step);
        assert_near(cli_number(&desk, path), (5 - 0.2) / (4 - step), 0.05);
    }
    assert_contains(page, ">drag (1/s)<");
    assert_contains(page, ">stop_coasting (m)<");
    assert_null(strstr(page, ">jolt ("));

    const char *script = script_named("hop.pogo", "240\n");
    COMPARE(script, "--sweep", "bounce_height=1:2:2", "--json");
    assert_near(cli_number(&desk, "sweep/scores/highest/solver/1"), 2, 0.1);
}

static double swept(const char *row, sim_mode mode, int step) {
    char path[128];
    text_format(path, sizeof path, "sweep/scores/%s/%s/%d", row, sim_mode_name(mode), step);
    return cli_number(&desk, path);
}

// The prop's centre starts 5.25 m up, and the script lasts half a second.
TEST(a_watched_subject_is_swept_in_every_mode_and_its_name_stays_text) {
    const char *script = script_named("fall.pogo", "60\nexpect player.z > 99\n");
    COMPARE(script, "--watch", "\"<b>\".z,bounce.combo", "--sweep", "gravity = 4, 8 ,24", "--json");
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        assert_near(swept("\"<b>\".z", mode, 1), 5.25 - 8 * 0.5 * 0.5 / 2, 0.03);
        assert_near(swept("min(\"<b>\".z)", mode, 2), 5.25 - 24 * 0.5 * 0.5 / 2, 0.06);
        assert_near(swept("max(\"<b>\".z)", mode, 2), 5.25, 1e-9);
        assert_near(swept("failed_expectations", mode, 0), 1, 0);
    }
    assert_contains(page, "&#34;&#60;b&#62;&#34;.z");
    assert_null(strstr(page, "<b>\".z"));
    assert_null(strstr(page, "nan"));
    POGOLAB(&desk, 2, "compare", script, "--watch", "door.z");
    assert_contains(desk.err, "no prop, mover or trigger named 'door'");
    POGOLAB(&desk, 2, "compare", script, "--watch", "player.z,player.z");
    assert_contains(desk.err, "twice");
    POGOLAB(&desk, 2, "compare", script, "--sweep", "tick_rate=30,60");
    assert_contains(desk.err, "--rules 2");
}

TEST(a_script_lasts_as_long_at_any_tick_rate_and_loses_no_press) {
    const char *script = script_named("rates.pogo", "120 move=0,1\n1 respawn\n1\n118\n"
                                                    "teleport 0,0,15\n120\n");
    COMPARE(script, "--rules", "2", "--watch", "player.z,player.x", "--sweep", "tick_rate=30,240",
            "--json");
    for (int step = 0; step < 2; step++) {
        assert_near(swept("respawns", MODE_CUSTOM, step), 1, 0);
        assert_near(swept("max(player.x)", MODE_CUSTOM, step), 5, 0.3);
        assert_near(swept("player.z", MODE_CUSTOM, step), 15 - 20 / 2.0, 0.01);
    }
}

TEST(until_waits_for_each_modes_own_landing) {
    cli_write(&desk, "until.pogo", "pogo-replay 2\nlevel odd.map\nrepeat 9\nuntil bounce\ndone\n");
    COMPARE("until.pogo", "--sweep", "bounce_height=0.5,2", "--json");
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        assert_near(swept("bounces", mode, 0), 9, 0);
        assert_near(swept("bounces", mode, 1), 9, 0);
    }
}

TEST(the_page_is_never_written_over_an_input) {
    const char *script = script_named("run.pogo", "60\n");
    POGOLAB(&desk, 2, "compare", script, "--html", "./run.pogo");
    POGOLAB(&desk, 2, "compare", script, "--html", "odd.map");
    assert_contains(desk.err, "would overwrite");
    COMPARE(script);
}

TEST(bad_options_are_refused_by_name_before_any_page_is_written) {
    const char *const cases[][3] = {
        {"--sweep", "gravity=10:30", "KEY=FROM:TO:STEPS"},
        {"--sweep", "gravity=10:30:4:", "KEY=FROM:TO:STEPS"},
        {"--sweep", "gravty=10:30:4", "did you mean 'gravity'"},
        {"--sweep", "gravity=0:30:4", "outside its range"},
        {"--sweep", "gravity=10:30:1e9", "from 2 to 50"},
        {"--sweep", "gravity=10", "KEY=FROM:TO:STEPS"},
        {"--sweep", "gravity=10,,30", "KEY=FROM:TO:STEPS"},
        {"--sweep", "tick_rate=60,1", "outside its range"},
        {"--jobs", "0", "jobs"},
        {"--watch", "player.z", "goes with a script"},
        {"--level", "odd.map", "goes with a script"},
        {"--only", "*_nothing", "no row is called"},
        {"--only", "stairs_tim", "did you mean 'stairs_time'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        POGOLAB(&desk, 2, "compare", cases[i][0], cases[i][1], "--html", "refused.html");
        assert_contains(desk.err, cases[i][2]);
        assert_false(os_inspect(os_path_join(desk.folder.text, "refused.html").text).exists);
    }
}

TEST(a_teleport_is_neither_distance_travelled_nor_the_height_of_a_bounce) {
    cli_write(&desk, "jump.pogo", "pogo-replay 1\n10\nteleport 10,0,3\n20\n");
    COMPARE("jump.pogo", "--level", "odd.map", "--json");
    assert_near(cli_number(&desk, "scores/travelled/custom"), 0, 1e-9);
    assert_between(cli_number(&desk, "runs/custom/bounces/0/height"), 0, 0.8);
}

TEST(a_star_in_a_rows_key_stands_for_any_letters) {
    COMPARE("--only", "*_knock,apex*_25", "--json");
    assert_int_equal(cJSON_GetArraySize(cli_item(&desk, "scores")), 2);
    cli_item(&desk, "scores/crate_knock");
    cli_item(&desk, "scores/apex_power_25");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_text_the_json_and_the_page_give_the_same_numbers),
        cmocka_unit_test(the_page_stands_alone_with_labelled_axes_and_the_level_under_the_paths),
        cmocka_unit_test(a_script_is_compared_bounce_by_bounce_with_its_own_tuning),
        cmocka_unit_test(a_late_release_counts_for_the_bounce_that_it_replays),
        cmocka_unit_test(names_stay_text_and_a_script_with_no_ticks_still_gives_a_page),
        cmocka_unit_test(a_sweep_measures_again_at_each_value),
        cmocka_unit_test(a_watched_subject_is_swept_in_every_mode_and_its_name_stays_text),
        cmocka_unit_test(a_script_lasts_as_long_at_any_tick_rate_and_loses_no_press),
        cmocka_unit_test(until_waits_for_each_modes_own_landing),
        cmocka_unit_test(the_page_is_never_written_over_an_input),
        cmocka_unit_test(bad_options_are_refused_by_name_before_any_page_is_written),
        cmocka_unit_test(a_teleport_is_neither_distance_travelled_nor_the_height_of_a_bounce),
        cmocka_unit_test(a_star_in_a_rows_key_stands_for_any_letters),
    };
    return cmocka_run_group_tests(tests, open_desk, close_desk);
}
