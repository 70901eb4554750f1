// The real program, in a real window.
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "game/window_driver.h"
#include "replay/playback/player.h"
#include "view/race_time.h"

static void quit_from_pause(void) {
    xdotool("key Up");
    await_log("focus Quit");
    xdotool("key Return");
    await_exit();
}

static void pause_game(void) {
    xdotool("key Escape");
    await_log("screen pause");
}

// Plants, waits for a full charge on this key, and lets go of both.
static void power_bounce(const char *key) {
    char command[64];
    xdotool("keydown Shift_L");
    await_log("plant at");
    text_format(command, sizeof command, "keydown %s", key);
    xdotool(command);
    await_log("charged");
    text_format(command, sizeof command, "keyup %s", key);
    xdotool(command);
    await_log("bounce power");
    xdotool("keyup Shift_L");
}

TEST(real_keys_and_a_real_mouse_make_the_rider_move_turn_charge_and_bounce_high) {
    os_path home = open_desktop("");
    scratch_file(&home, "field.map", COURSE_START);
    launch_game("field.map --record run.pogo");
    xdotool("keydown w");
    for (int i = 0; i < 3; i++) {
        await_log("bounce default");
    }
    xdotool("keyup w mousemove_relative -- -60 0 mousemove_relative -- -60 0");
    power_bounce("space");
    await_log("bounce default");
    pause_game();
    quit_from_pause();

    pogo_error error;
    replay_player *player = player_open("run.pogo", NULL, &error);
    require(player, error.message);
    assert_null(player_notice(player));
    const sim_state *state = sim_state_of(player_sim(player));
    double highest = 0;
    double fullest = 0;
    while (player_step(player)) {
        highest = greater(highest, state->rider.position.z);
        fullest = greater(fullest, state->charge.level);
    }
    assert_true(state->rider.position.x > 3);
    assert_int_equal(state->input.yaw, 120 * 11); // each count is 0.11 degrees
    assert_near(fullest, 1, 0);
    assert_near(highest, 5, 0.05);
    player_free(player);
}

TEST(a_key_rebound_from_the_pause_menu_is_kept_after_quitting) {
    open_desktop("");
    launch_game("");
    xdotool("key Return");
    await_log("start first_hops");
    pause_game();
    xdotool("key Down Down Return Tab Tab Tab Down Down Down Down");
    await_log("focus Charge");
    xdotool("key Return j");
    await_log("bound charge to j");
    xdotool("key Escape Up Up");
    await_log("focus Resume");
    quit_from_pause();

    launch_game("proving_ground");
    power_bounce("j");
}

TEST(a_finished_levels_best_time_and_ghost_are_there_after_a_restart) {
    os_path home = open_desktop("");
    scratch_file(&home, "dash.map", DASH);
    launch_game("dash.map");
    xdotool("keydown w");
    int finish = (int)strtol(strrchr(await_log("finish at tick"), ' '), NULL, 10);
    xdotool("keyup w");
    char expected[64];
    text_format(expected, sizeof expected, "result %s best", time_from_ticks(finish).text);
    await_log(expected);
    xdotool("key Escape Escape Escape Return");
    await_exit();

    text_format(expected, sizeof expected, "ghost Best of %d ticks\nrival Best %s", finish,
                time_from_ticks(finish).text);
    assert_contains(launch_game("dash.map"), expected);
}

TEST(losing_the_real_focus_mid_charge_pauses_and_the_charge_is_not_let_go) {
    os_path home = open_desktop("");
    scratch_file(&home, "field.map", COURSE_START);
    launch_game("field.map --record run.pogo");
    xdotool("keydown Shift_L");
    await_log("plant at");
    xdotool("keydown space");
    await_log("charged");
    xdotool("windowfocus $(xdotool search --maxdepth 0 '') keyup space keyup Shift_L");
    await_log("screen pause");
    xdotool("search --name 'Pogo Crypt' windowfocus --sync");
    xdotool("key Escape");
    await_log("screen play");
    xdotool("key F7 F8 F8 F8");
    pause_game();
    quit_from_pause();

    replay_player *player = player_open("run.pogo", NULL, NULL);
    require(player, "no recording");
    player_seek(player, player_last_tick(player));
    assert_true(sim_state_of(player_sim(player))->rider.planted);
    assert_near(sim_state_of(player_sim(player))->charge.level, 1, 0);
    player_free(player);
}

TEST(a_window_that_opens_under_the_pointer_starts_playing_and_looks_straight_ahead) {
    os_path home = open_desktop("");
    scratch_file(&home, "field.map", COURSE_START);
    xdotool("mousemove 30 30");
    launch_game("field.map --record run.pogo");
    await_log("bounce default");
    await_log("bounce default");
    pause_game();
    quit_from_pause();
    replay_player *player = player_open("run.pogo", NULL, NULL);
    require(player, "no recording");
    assert_int_equal(player_input(player, player_last_tick(player)).yaw, 0);
    assert_int_equal(player_input(player, player_last_tick(player)).pitch, 0);
    player_free(player);
}

TEST(a_real_french_layout_steers_with_z_and_names_the_keys_zqsd) {
    os_path home = open_desktop("");
    char output[256];
    scratch_file(&home, "dash.map", DASH);
    require(run_command("setxkbmap fr", output, sizeof output) == 0, output);
    assert_contains(launch_game("dash.map"), "steer with ZQSD");
    xdotool("keydown z");
    await_log("checkpoint");
}

TEST(clicks_line_up_after_the_window_is_resized_or_made_fullscreen) {
    open_desktop("");
    launch_game("");
    // In a picture of 1280 by 720, Credits is around (408, 550) and its Back button (357, 573).
    xdotool("search --name 'Pogo Crypt' windowmove --sync 0 0 windowsize --sync 480 270");
    await_log("framebuffer 480x270");
    xdotool("mousemove 153 206 click 1");
    await_log("screen credits");
    xdotool("key F11");
    await_log("framebuffer 640x360");
    xdotool("mousemove 178 286 click 1");
    await_log("screen title");
}

TEST(a_screenshot_repeats_byte_for_byte_differs_by_tick_and_touches_no_saves) {
    os_path home = open_desktop("");
    char output[1024];
    scratch_file(&home, "run.pogo", "pogo-replay 1\nlevel first_hops\n200 move=0,1\n");
    require(run_command("shot() { XDG_CONFIG_HOME=$PWD/none XDG_DATA_HOME=$PWD/none " POGOCRYPT
                        " run.pogo --size 200x120 --quality low --screenshot $1 --at-tick $2; };"
                        "shot a.png 150 && shot b.png 150 && shot c.png 20 && cmp a.png b.png &&"
                        "! cmp -s a.png c.png && test ! -e none",
                        output, sizeof output) == 0,
            output);
    size_t size = 0;
    unsigned char *png = (unsigned char *)os_read_file("a.png", 1 << 20, &size, NULL);
    require(png && size > 5000, "the picture is nearly blank");
    assert_int_equal(png[19], 200); // the width and height in its header
    assert_int_equal(png[23], 120);
    free(png);
}

TEST(several_shots_are_the_pictures_of_their_ticks_and_one_can_look_from_elsewhere) {
    os_path home = open_desktop("");
    char output[1024];
    scratch_file(&home, "run.pogo", "pogo-replay 1\nlevel first_hops\n200 move=0,1\n");
    require(run_command("shot() { " POGOCRYPT " run.pogo --size 200x120 --quality low "
                        "--no-hud --screenshot \"$@\"; }; shot one.png --at-tick 20 &&"
                        "shot s.png --shot 20 --shot 20,0,0,30,9,9,0 --shot 150 &&"
                        "cmp one.png s-001.png && test -s s-002.png && test -s s-003.png &&"
                        "! cmp -s one.png s-002.png && ! cmp -s one.png s-003.png",
                        output, sizeof output) == 0,
            output);
}

TEST(a_timedemo_draws_a_frame_for_every_two_ticks_and_touches_no_saves) {
    os_path home = open_desktop("");
    char output[1024];
    scratch_file(&home, "run.pogo", "pogo-replay 1\nlevel first_hops\n40 move=0,1\n");
    assert_int_equal(run_command(POGOCRYPT " run.pogo --timedemo --size 320x180 --quality low &&"
                                           "test ! -e data",
                                 output, sizeof output),
                     0);
    assert_contains(output, "frames: 20\nfps: ");
}

TEST(a_display_without_opengl_3_3_gets_a_sentence_that_says_so) {
    open_desktop("");
    char output[1024];
    assert_int_equal(run_command("MESA_GL_VERSION_OVERRIDE=2.1 " POGOCRYPT, output, sizeof output),
                     2);
    assert_contains(output, "Pogo Crypt needs OpenGL 3.3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            real_keys_and_a_real_mouse_make_the_rider_move_turn_charge_and_bounce_high,
            stop_everything),
        cmocka_unit_test_teardown(a_key_rebound_from_the_pause_menu_is_kept_after_quitting,
                                  stop_everything),
        cmocka_unit_test_teardown(a_finished_levels_best_time_and_ghost_are_there_after_a_restart,
                                  stop_everything),
        cmocka_unit_test_teardown(
            losing_the_real_focus_mid_charge_pauses_and_the_charge_is_not_let_go, stop_everything),
        cmocka_unit_test_teardown(
            a_window_that_opens_under_the_pointer_starts_playing_and_looks_straight_ahead,
            stop_everything),
        cmocka_unit_test_teardown(a_real_french_layout_steers_with_z_and_names_the_keys_zqsd,
                                  stop_everything),
        cmocka_unit_test_teardown(clicks_line_up_after_the_window_is_resized_or_made_fullscreen,
                                  stop_everything),
        cmocka_unit_test_teardown(
            a_screenshot_repeats_byte_for_byte_differs_by_tick_and_touches_no_saves,
            stop_everything),
        cmocka_unit_test_teardown(
            several_shots_are_the_pictures_of_their_ticks_and_one_can_look_from_elsewhere,
            stop_everything),
        cmocka_unit_test_teardown(a_timedemo_draws_a_frame_for_every_two_ticks_and_touches_no_saves,
                                  stop_everything),
        cmocka_unit_test_teardown(a_display_without_opengl_3_3_gets_a_sentence_that_says_so,
                                  stop_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
