// The devices and the window, as the whole game meets them.
#include <stdlib.h>

#include "core/array.h"
#include "core/text.h"
#include "game/driver.h"
#include "game/preferences.h"

static game_state *start_level(const char *map) {
    static os_path path;
    new_home();
    path = add_level("course.map", map);
    return start_game(path.text, NULL);
}

// Plays the same presses, stamped with ticks that begin a frame at every one of these rates.
static uint64_t hash_at(int rate, bool stalls) {
    static const struct {
        int tick, control;
        double amount;
    } presses[] = {
        {0, 'W', 1},         {60, 'E', 1},        {60, 'E', 0},        {60, KEY_SPACE, 1},
        {120, 'D', 1},       {180, KEY_SPACE, 0}, {180, KEY_LEFT, 1},  {240, KEY_LEFT, 0},
        {240, KEY_SPACE, 1}, {300, 'W', 0},       {360, KEY_SPACE, 0}, {420, 'E', 1},
    };
    game_state *game = start_level(PUZZLE);
    int next = 0;
    while (live(game)->tick < 480) {
        for (; next < COUNT_OF(presses) && presses[next].tick == live(game)->tick; next++) {
            devices_report_control(&game->devices, presses[next].control, presses[next].amount);
        }
        game_update(game, stalls && live(game)->tick == 130 ? 0.5 : 1.0 / rate);
    }
    assert_int_equal(next, COUNT_OF(presses));
    assert_int_equal(live(game)->tick, 480);
    assert_true(v3_length(live(game)->rider.position) > 5);
    uint64_t hash = pogo_sim_hash(game->run.sim);
    game_free(game);
    return hash;
}

TEST(the_same_stamped_input_gives_the_same_hash_at_any_frame_rate_and_across_a_stall) {
    static const int rates[] = {10, 30, 144, 240};
    uint64_t at_sixty = hash_at(60, false);
    for (int i = 0; i < COUNT_OF(rates); i++) {
        assert_true(hash_at(rates[i], false) == at_sixty);
    }
    assert_true(hash_at(60, true) == at_sixty);
}

TEST(a_tap_inside_one_frame_grabs_once_however_many_ticks_the_frame_holds) {
    static const double frames[] = {0.001, 0.2};
    for (int i = 0; i < COUNT_OF(frames); i++) {
        game_state *game = start_level(PUZZLE);
        devices_report_control(&game->devices, 'E', 1);
        devices_report_control(&game->devices, 'E', 0);
        while (live(game)->tick < 60) {
            game_update(game, frames[i]);
        }
        assert_int_equal(live(game)->grabber.held, 0);
        game_free(game);
    }
}

static void ride_until(game_state *game, int forward, double x) {
    hold(game, forward);
    for (int frame = 0; frame < 600 && live(game)->rider.position.x < x; frame++) {
        run_frames(game, 1);
    }
    let_go(game, forward);
}

TEST(keys_alone_keys_and_mouse_and_a_pad_alone_can_each_finish_a_level) {
    static const struct {
        int forward, grab, plant, look_left;
    } hands[HAND_COUNT] = {
        [BY_KEYS] = {'W', 'E', KEY_LEFT_SHIFT, KEY_LEFT},
        [BY_MOUSE] = {'W', 'E', KEY_LEFT_SHIFT, CONTROL_NONE},
        [BY_PAD] = {PAD_LEFT_STICK_UP, PAD_X, PAD_LEFT_TRIGGER, PAD_RIGHT_STICK_LEFT},
    };
    for (driver_hand hand = 0; hand < HAND_COUNT; hand++) {
        new_home();
        add_level("course.map", PUZZLE);
        game_state *game = start_game(NULL);
        choose_level(game, hand, "Caf\u00e9 Dash");
        assert_screen(game, "play");
        ride_until(game, hands[hand].forward, 1);
        tap(game, hands[hand].grab);
        ride_until(game, hands[hand].forward, 5.5);
        hold(game, hands[hand].plant);
        run_frames(game, 60);
        tap(game, hands[hand].grab);
        run_frames(game, 120);
        assert_true(live(game)->triggers[0].on);
        hold(game, hands[hand].look_left);
        for (int frame = 0; frame < 600 && live(game)->input.yaw < 4000; frame++) {
            devices_report_motion(&game->devices, hand == BY_MOUSE ? -10 : 0, 0);
            run_frames(game, 1);
        }
        let_go(game, hands[hand].look_left);
        let_go(game, hands[hand].plant);
        hold(game, hands[hand].forward);
        await_screen(game, "results");
        let_go(game, hands[hand].forward);
        run_frames(game, 30);
        choose(game, hand, "Try again");
        assert_screen(game, "play");
        game_free(game);
    }
}

TEST(each_hand_can_stomp_and_throw) {
    static const int controls[HAND_COUNT][2] = {[BY_KEYS] = {'C', 'F'},
                                                [BY_MOUSE] = {MOUSE_RIGHT, MOUSE_LEFT},
                                                [BY_PAD] = {PAD_B, PAD_RIGHT_BUMPER}};
    for (driver_hand hand = 0; hand < HAND_COUNT; hand++) {
        game_state *game = start_level(PUZZLE);
        tap(game, 'E');
        while (live(game)->rider.position.z < 0.7) {
            run_frames(game, 1);
        }
        tap(game, controls[hand][1]);
        assert_int_equal(live(game)->props[0].tags, TAG_THROWN);
        hold(game, controls[hand][0]);
        assert_true(live(game)->rider.diving);
        game_free(game);
    }
}

static void assert_no_button_for(game_state *game, int frames) {
    assert_screen(game, "play");
    for (int frame = 0; frame < frames; frame++) {
        assert_int_equal(live(game)->input.buttons, 0);
        run_frames(game, 1);
    }
}

TEST(what_closes_a_menu_neither_throws_nor_stomps_even_as_a_double_click) {
    game_state *game = start_level(PUZZLE);
    tap(game, 'E');
    tap(game, PAD_START);
    hold(game, PAD_B);
    assert_no_button_for(game, 30);
    let_go(game, PAD_B);
    tap(game, KEY_ESCAPE);
    choose(game, BY_MOUSE, "Resume");
    assert_no_button_for(game, 8);
    hold(game, MOUSE_LEFT);
    assert_no_button_for(game, 30);
    let_go(game, MOUSE_LEFT);
    assert_int_equal(live(game)->grabber.held, 0);
    tap(game, MOUSE_LEFT);
    assert_int_equal(live(game)->props[0].tags, TAG_THROWN);
    game_free(game);
}

TEST(a_replay_of_edition_1_that_is_taken_over_ignores_stomp_and_throw) {
    new_home();
    game_state *game = start_game(TEST_SOURCE_DIR "/tests/released/1/ghosts/first_hops.pogo", NULL);
    choose(game, BY_KEYS, "Take over");
    hold(game, 'W');
    int tick = live(game)->tick;
    hold(game, 'C');
    hold(game, 'F');
    assert_no_button_for(game, 30);
    assert_int_equal(live(game)->tick, tick + 64);
    game_free(game);
}

static void work_the_settings(game_state *game, driver_hand hand) {
    choose(game, hand, "Settings");
    choose(game, hand, "Assists");
    choose(game, hand, "Camera auto-turn");
    assert_false(game->settings.auto_turn);
    choose(game, hand, "Buttons");
    choose(game, hand, "Rewind");
    tap(game, hand == BY_PAD ? PAD_START : hand == BY_MOUSE ? MOUSE_MIDDLE : 'Z');
    assert_int_equal(game->bindings.controls[INPUT_REWIND][DEVICE_KEYBOARD][0], hand == BY_PAD ? 'Q'
                                                                                : hand == BY_MOUSE
                                                                                    ? MOUSE_MIDDLE
                                                                                    : 'Z');
    choose(game, hand, "Reset all");
    assert_int_equal(game->bindings.controls[INPUT_REWIND][DEVICE_KEYBOARD][0], 'Q');
    choose(game, hand, "Back");
}

TEST(keys_alone_the_mouse_and_a_pad_alone_can_each_work_every_menu) {
    for (driver_hand hand = 0; hand < HAND_COUNT; hand++) {
        int pause = hand == BY_PAD ? PAD_START : KEY_ESCAPE;
        new_home();
        game_state *game = start_game(NULL);
        choose(game, hand, "Credits");
        assert_screen(game, "credits");
        choose(game, hand, "Back");
        work_the_settings(game, hand);
        choose(game, hand, "Play");
        run_frames(game, 200);
        tap(game, pause);
        choose(game, hand, "Save replay");
        choose(game, hand, "Physics lab");
        choose(game, hand, "Graphs");
        assert_true(game->lab.displays.graphs);
        tap(game, pause);
        tap(game, pause);
        choose(game, hand, "Levels");
        choose(game, hand, "Back");
        choose(game, hand, "Replays");
        choose(game, hand, "Saved");
        choose(game, hand, game->catalogue.entries[0].title);
        choose(game, hand, "Pause");
        choose(game, hand, "Fly");
        assert_screen(game, "flying");
        tap(game, pause);
        choose(game, hand, "Take over");
        tap(game, pause);
        choose(game, hand, "Quit");
        assert_true(game->quit);
        game_free(game);
    }
}

TEST(a_pad_can_rebind_itself) {
    new_home();
    game_state *game = start_game(NULL);
    choose(game, BY_PAD, "Settings");
    tap(game, PAD_LEFT_BUMPER);
    choose(game, BY_PAD, "Buttons");
    focus_on(game, BY_PAD, "Charge");
    tap(game, PAD_RIGHT);
    tap(game, PAD_RIGHT);
    tap(game, PAD_A);
    tap(game, PAD_B);
    assert_screen(game, "settings");
    game_free(game);
    game = start_game(NULL);
    assert_int_equal(game->bindings.controls[INPUT_CHARGE][DEVICE_PAD][0], PAD_B);
    assert_int_equal(game->bindings.controls[INPUT_STOMP][DEVICE_PAD][0], PAD_A);
    game_free(game);
}

static void assert_no_launch(game_state *game) {
    assert_screen(game, "play");
    for (int frame = 0; frame < 180; frame++) {
        run_frames(game, 1);
        assert_true(live(game)->rider.position.z < 0.85);
    }
}

static void assert_launches_on_a_tap(game_state *game, int charge) {
    tap(game, charge);
    run_frames(game, 42);
    assert_near(live(game)->rider.position.z, 5, 0.1);
}

TEST(a_pad_works_as_soon_as_it_is_plugged_in_and_pulling_it_mid_charge_pauses_with_no_launch) {
    game_state *game = start_level(PUZZLE);
    run_frames(game, 120);
    hold(game, PAD_LEFT_TRIGGER);
    assert_int_equal(live(game)->input.buttons, POGO_PLANT);
    run_frames(game, 60);
    hold(game, PAD_A);
    run_frames(game, 60);
    int tick = live(game)->tick;
    unplug_pad(game);
    run_frames(game, 30);
    assert_screen(game, "pause");
    assert_int_equal(live(game)->tick, tick);
    choose(game, BY_PAD, "Resume"); // with the button that also charges
    assert_no_launch(game);
    assert_launches_on_a_tap(game, PAD_A);
    game_free(game);
}

TEST(losing_the_focus_mid_charge_pauses_frees_the_cursor_and_launches_nothing_on_return) {
    // Planted, and then hopping at every phase, the coyote windows included.
    for (int wait = -1; wait < 35; wait += 2) {
        game_state *game = start_level(PUZZLE);
        hold(game, wait < 0 ? KEY_LEFT_SHIFT : KEY_UP);
        run_frames(game, 40 + wait);
        hold(game, KEY_SPACE);
        run_frames(game, wait < 0 ? 60 : 40);
        assert_true(game_top(game)->captures_mouse);
        devices_report_focus_lost(&game->devices);
        run_frames(game, 1);
        assert_screen(game, "pause");
        assert_false(game_top(game)->captures_mouse);
        tap(game, KEY_ESCAPE);
        assert_no_launch(game);
        if (wait < 0) {
            assert_launches_on_a_tap(game, KEY_SPACE);
        }
        game_free(game);
    }
}

TEST(clicks_line_up_when_the_framebuffer_changes_to_a_multiple_of_the_window) {
    static const double densities[] = {1, 1.25, 2};
    new_home();
    game_state *game = start_game(NULL);
    for (int i = 0; i < COUNT_OF(densities); i++) {
        game_resize(game, (int)(1000 * densities[i]), (int)(800 * densities[i]));
        run_frames(game, 1);
        assert_near(game->ui.width * game->ui.scale, 1000 * densities[i], 1e-9);
        assert_near(game->ui.height * game->ui.scale, 800 * densities[i], 1e-9);
        // One pixel of the window inside the button's drawn corner, and one outside.
        menu_box box = game->menu.items[6].box;
        for (int inset = -1; inset <= 1; inset += 2) {
            double x = (box.x + box.width) * game->ui.scale / densities[i] - inset;
            double y = (box.y + box.height) * game->ui.scale / densities[i] - inset;
            devices_report_pointer(&game->devices, x / 1000, y / 800);
            tap(game, MOUSE_LEFT);
            assert_screen(game, inset > 0 ? "credits" : "title");
        }
        tap(game, KEY_ESCAPE);
    }
    game_free(game);
}

TEST(sensitivity_and_inverted_look_scale_and_flip_the_mouse) {
    game_state *game = start_level(PUZZLE);
    const camera_pose *pose = &game->presenter.camera.now;
    devices_report_motion(&game->devices, 100, 50);
    run_frames(game, 1);
    camera_pose usual = *pose;
    assert_true(usual.yaw < 0 && usual.pitch < 0);
    game->settings.mouse_sensitivity = 2;
    game->settings.invert_look = true;
    devices_report_motion(&game->devices, 100, 50);
    run_frames(game, 1);
    assert_near(pose->yaw, 3 * usual.yaw, 1e-9);
    assert_near(pose->pitch, -usual.pitch, 1e-9);
    game_free(game);
}

static game_state *start_with_settings(const char *text) {
    new_home();
    os_path folder = os_config_folder();
    assert_true(os_make_folders(folder.text, NULL));
    char whole[512];
    text_format(whole, sizeof whole,
                "[keyboard]\nstomp = c, mouse_right\nthrow = f, mouse_left\n"
                "[pad]\nstomp = pad_b\nthrow = right_bumper\n%s",
                text);
    scratch_file(&folder, "settings.ini", whole);
    return start_game("first_hops", NULL);
}

TEST(a_mistyped_binding_is_reported_keeps_its_default_and_is_not_overwritten) {
    game_state *game = start_with_settings("[keyboard]\ncharge = spcae\n");
    os_path file = settings_path(&game->store);
    assert_contains(game->toasts[0].text, "'spcae' is not a key");
    assert_int_equal(game->bindings.controls[INPUT_CHARGE][DEVICE_KEYBOARD][0], KEY_SPACE);
    tap(game, 'V');
    assert_true(game->presenter.camera.options.first_person);
    game_free(game);
    size_t size = 0;
    char *text = os_read_file(file.text, 1 << 20, &size, NULL);
    assert_contains(text, "charge = spcae");
    free(text);
}

TEST(pulling_a_pad_mid_charge_pauses_even_if_the_mouse_was_nudged_last) {
    game_state *game = start_level(PUZZLE);
    hold(game, PAD_A);
    devices_report_motion(&game->devices, 10, 0);
    run_frames(game, 10);
    unplug_pad(game);
    assert_screen(game, "pause");
    game_free(game);
}

TEST(a_problem_with_the_devices_is_shown_once) {
    game_state *game = start_level(PUZZLE);
    error_set(&game->devices.problem, "a bad layout");
    run_frames(game, 1);
    assert_string_equal(game->toasts[0].text, "a bad layout");
    run_frames(game, 11 * 60);
    assert_string_equal(game->toasts[0].text, "");
    game_free(game);
}

TEST(a_mistyped_action_or_a_mistyped_setting_among_the_bindings_is_reported) {
    game_state *game = start_with_settings("[keyboard]\nchrage = j\n[pad]\nfulscreen = on\n");
    assert_contains(game->toasts[1].text, "'chrage'; did you mean 'charge'");
    assert_contains(game->toasts[0].text, "'fulscreen'; did you mean 'fullscreen'");
    game_free(game);
}

TEST(an_edited_binding_wins_a_control_from_a_usual_one_and_the_loser_is_named) {
    game_state *game = start_with_settings("[keyboard]\ncharge = e\ngrab = e\n");
    assert_int_equal(game->bindings.controls[INPUT_CHARGE][DEVICE_KEYBOARD][0], 'E');
    assert_contains(game->toasts[0].text, "'grab = e' shares a control");
    assert_contains(game->toasts[0].text, "is left with none");
    game_free(game);
}

TEST(any_bindings_that_the_game_saves_come_back_with_no_complaint) {
    game_state *game = start_with_settings("");
    random_source random = {.seed = 3};
    for (int round = 0; round < 20; round++) {
        for (int i = 0; i < 12; i++) {
            int control =
                i % 2 ? 'A' + random_below(&random, 26) : PAD_A + random_below(&random, 7);
            bindings_assign(&game->bindings, random_below(&random, INPUT_COUNT),
                            random_below(&random, 2), control);
        }
        input_bindings saved = game->bindings;
        preferences_changed(game);
        preferences_load(game);
        assert_string_equal(game->toasts[0].text, "");
        for (int i = 0; i < INPUT_COUNT * DEVICE_COUNT; i++) {
            assert_string_equal(bindings_write(&game->bindings, i / 2, i % 2).text,
                                bindings_write(&saved, i / 2, i % 2).text);
        }
    }
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_same_stamped_input_gives_the_same_hash_at_any_frame_rate_and_across_a_stall),
        cmocka_unit_test(a_tap_inside_one_frame_grabs_once_however_many_ticks_the_frame_holds),
        cmocka_unit_test(keys_alone_keys_and_mouse_and_a_pad_alone_can_each_finish_a_level),
        cmocka_unit_test(keys_alone_the_mouse_and_a_pad_alone_can_each_work_every_menu),
        cmocka_unit_test(a_pad_can_rebind_itself),
        cmocka_unit_test(
            a_pad_works_as_soon_as_it_is_plugged_in_and_pulling_it_mid_charge_pauses_with_no_launch),
        cmocka_unit_test(
            losing_the_focus_mid_charge_pauses_frees_the_cursor_and_launches_nothing_on_return),
        cmocka_unit_test(clicks_line_up_when_the_framebuffer_changes_to_a_multiple_of_the_window),
        cmocka_unit_test(sensitivity_and_inverted_look_scale_and_flip_the_mouse),
        cmocka_unit_test(a_mistyped_binding_is_reported_keeps_its_default_and_is_not_overwritten),
        cmocka_unit_test(pulling_a_pad_mid_charge_pauses_even_if_the_mouse_was_nudged_last),
        cmocka_unit_test(a_problem_with_the_devices_is_shown_once),
        cmocka_unit_test(a_mistyped_action_or_a_mistyped_setting_among_the_bindings_is_reported),
        cmocka_unit_test(an_edited_binding_wins_a_control_from_a_usual_one_and_the_loser_is_named),
        cmocka_unit_test(any_bindings_that_the_game_saves_come_back_with_no_complaint),
        cmocka_unit_test(each_hand_can_stomp_and_throw),
        cmocka_unit_test(what_closes_a_menu_neither_throws_nor_stomps_even_as_a_double_click),
        cmocka_unit_test(a_replay_of_edition_1_that_is_taken_over_ignores_stomp_and_throw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
