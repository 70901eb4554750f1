// Settings that the first release saved, which has neither stomp nor throw.
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"
#include "core/text_builder.h"
#include "game/driver.h"
#include "game/preferences.h"
#include "view/input/new_actions.h"

static game_state *start_with(const char *settings) {
    new_home();
    os_path folder = os_config_folder();
    assert_true(os_make_folders(folder.text, NULL));
    scratch_file(&folder, "settings.ini", settings);
    return start_game(NULL);
}

static void assert_bound(const game_state *game, input_action action, const char *keys,
                         const char *pad) {
    assert_string_equal(bindings_write(&game->bindings, action, DEVICE_KEYBOARD).text, keys);
    assert_string_equal(bindings_write(&game->bindings, action, DEVICE_PAD).text, pad);
}

static char *config_text(const char *name) {
    size_t size = 0;
    char *text =
        os_read_file(os_path_join(os_config_folder().text, name).text, 1 << 20, &size, NULL);
    require(text, name);
    return text;
}

// Loads again, as the next start would.
static void assert_stays(game_state *game) {
    input_bindings first = game->bindings;
    char *saved = config_text("settings.ini");
    memset(game->toasts, 0, sizeof game->toasts);
    preferences_load(game);
    game_update(game, 0);
    assert_string_equal(game->toasts[0].text, "");
    for (input_action action = 0; action < INPUT_COUNT; action++) {
        assert_bound(game, action, bindings_write(&first, action, DEVICE_KEYBOARD).text,
                     bindings_write(&first, action, DEVICE_PAD).text);
    }
    preferences_changed(game);
    char *again = config_text("settings.ini");
    assert_string_equal(again, saved);
    free(saved);
    free(again);
}

TEST(a_new_player_gets_the_usual_controls_with_no_notice_and_no_file) {
    new_home();
    game_state *game = start_game(NULL);
    assert_bound(game, INPUT_STOMP, "c, mouse_right", "pad_b");
    assert_bound(game, INPUT_THROW, "f, mouse_left", "right_bumper");
    input_bindings usual = bindings_defaults();
    assert_memory_equal(&game->bindings, &usual, sizeof usual);
    assert_string_equal(game->toasts[0].text, "");
    assert_false(os_inspect(settings_path(&game->store).text).exists);
    game_free(game);
}

TEST(the_released_player_keeps_c_for_rewind_and_is_told_once_what_changed) {
    released_home();
    char *released = config_text("settings.ini");
    game_state *game = start_game(NULL);
    assert_bound(game, INPUT_REWIND, "c", "left_bumper");
    assert_bound(game, INPUT_STOMP, "x, mouse_right", "pad_b");
    assert_bound(game, INPUT_THROW, "f, mouse_left", "right_bumper");
    assert_bound(game, INPUT_PLANT, "left_shift", "left_trigger");
    assert_bound(game, INPUT_GRAB, "e", "pad_x");
    game_say(game, "Gamepad connected");
    assert_string_equal(game->toasts[1].text,
                        "There are new moves. Stomp: X, Right click, pad B. Throw: F, Left click, "
                        "pad RB. Taken from 'Plant': Right click, pad B. Taken from 'Grab and "
                        "drop': Left click, pad RB. Settings > Buttons changes them.");
    char *copy = config_text("settings.ini.old");
    assert_string_equal(copy, released);
    assert_stays(game);
    free(copy);
    free(released);
    game_free(game);
}

TEST(a_released_player_who_never_saved_a_setting_is_told_too) {
    released_home();
    assert_true(os_remove(os_path_join(os_config_folder().text, "settings.ini").text, NULL));
    game_state *game = start_game(NULL);
    assert_contains(game->toasts[0].text, "Stomp: C, Right click, pad B.");
    assert_stays(game);
    game_free(game);
}

TEST(a_control_that_is_all_an_action_has_or_that_was_moved_is_not_taken) {
    game_state *game = start_with("[keyboard]\ncharge = e\nplant = mouse_right, left_shift\n"
                                  "[pad]\nplant = pad_b\ngrab = right_bumper, pad_x\n");
    assert_bound(game, INPUT_GRAB, "mouse_left", "right_bumper, pad_x");
    assert_bound(game, INPUT_PLANT, "mouse_right, left_shift", "pad_b");
    assert_bound(game, INPUT_STOMP, "c", "left_trigger");
    assert_bound(game, INPUT_THROW, "f", "left_thumb");
    assert_null(strstr(game->toasts[0].text, "Taken"));
    assert_stays(game);
    game_free(game);
}

TEST(a_full_pad_gives_up_only_a_released_second_binding_and_says_what_is_left_without) {
    game_state *game = start_with("[pad]\nplant = pad_b, left_trigger\ngrab = right_bumper, pad_x\n"
                                  "lab = left_thumb, pad_up\nlab_mode = pad_down, pad_left\n");
    assert_bound(game, INPUT_CHARGE, "space", "pad_a");
    assert_bound(game, INPUT_STOMP, "c, mouse_right", "right_trigger");
    assert_bound(game, INPUT_THROW, "f, mouse_left", "none");
    assert_contains(game->toasts[0].text, "Throw: F, Left click, but nothing on a pad.");
    assert_contains(game->toasts[0].text, "Taken from 'Charge': pad RT.");
    assert_stays(game);
    game_free(game);
}

// What a player might do on the first release's Buttons page, with a liking for the controls that
// the new actions want.
static input_bindings choose_layout(random_source *random) {
    static const int wanted[] = {'C', 'F', 'X', MOUSE_LEFT, MOUSE_RIGHT, PAD_B, PAD_RIGHT_BUMPER};
    input_bindings layout = bindings_first_release();
    for (int changes = random_below(random, 30); changes > 0; changes--) {
        input_action action = random_below(random, random_below(random, 2) ? 9 : INPUT_COUNT);
        int slot = random_below(random, BINDING_SLOTS);
        int kind = random_below(random, 4);
        int control = kind < 2    ? wanted[random_below(random, COUNT_OF(wanted))]
                      : kind == 2 ? 'A' + random_below(random, 26)
                                  : PAD_A + random_below(random, CONTROL_COUNT - PAD_A);
        if (random_below(random, 12) == 0) {
            layout.controls[action][control_device(control)][slot] = CONTROL_NONE;
        } else if (!action_is_new(action) && bindings_accept(control)) {
            bindings_assign(&layout, action, slot, control);
        }
    }
    return layout;
}

static char *released_file(const input_bindings *layout) {
    text_builder text = {0};
    for (device_kind device = 0; device < DEVICE_COUNT; device++) {
        text_add(&text, "[%s]\n", device == DEVICE_PAD ? "pad" : "keyboard");
        for (input_action action = 0; action < INPUT_COUNT; action++) {
            if (!action_is_new(action)) {
                text_add(&text, "%s = %s\n", action_name(action),
                         bindings_write(layout, action, device).text);
            }
        }
    }
    return text_finish(&text);
}

static input_action owner_of(const input_bindings *bindings, int control) {
    input_action owner = INPUT_COUNT;
    for (int i = 0; i < INPUT_COUNT * BINDING_SLOTS; i++) {
        if (bindings->controls[i / 2][control_device(control)][i % 2] == control) {
            assert_int_equal(owner, INPUT_COUNT);
            owner = i / 2;
        }
    }
    return owner;
}

static void assert_no_choice_was_lost(const game_state *game, const input_bindings *layout) {
    input_bindings released = bindings_first_release();
    bool pad_has_room = false;
    for (int control = 1; control < CONTROL_COUNT; control++) {
        input_action was = owner_of(layout, control);
        input_action is = owner_of(&game->bindings, control);
        device_kind device = control_device(control);
        pad_has_room |= device == DEVICE_PAD && bindings_accept(control) && is == INPUT_COUNT;
        if (is != was) {
            assert_true(action_is_new(is));
            assert_contains(game->toasts[0].text, control_label(control).text);
        }
        if (is != was && was != INPUT_COUNT) {
            assert_int_equal(released.controls[was][device][1], control);
            assert_int_equal(layout->controls[was][device][1], control);
            assert_int_not_equal(game->bindings.controls[was][device][0], CONTROL_NONE);
            assert_contains(game->toasts[0].text, action_label(was));
        }
    }
    for (input_action action = 0; action < INPUT_COUNT; action++) {
        if (action_is_new(action)) {
            assert_between(game->bindings.controls[action][DEVICE_KEYBOARD][0], 1, KEY_COUNT - 1);
            assert_true(game->bindings.controls[action][DEVICE_PAD][0] || !pad_has_room);
        }
    }
}

TEST(whatever_layout_was_chosen_both_moves_get_controls_and_no_choice_is_lost) {
    random_source random = {.seed = 13};
    game_state *game = start_with("");
    for (int round = 0; round < 200; round++) {
        input_bindings layout = choose_layout(&random);
        char *text = released_file(&layout);
        scratch_file(&game->store.config, "settings.ini", text);
        free(text);
        preferences_load(game);
        game_update(game, 0);
        assert_string_equal(game->toasts[1].text, "");
        assert_no_choice_was_lost(game, &layout);
        assert_stays(game);
    }
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_player_gets_the_usual_controls_with_no_notice_and_no_file),
        cmocka_unit_test(the_released_player_keeps_c_for_rewind_and_is_told_once_what_changed),
        cmocka_unit_test(a_released_player_who_never_saved_a_setting_is_told_too),
        cmocka_unit_test(a_control_that_is_all_an_action_has_or_that_was_moved_is_not_taken),
        cmocka_unit_test(
            a_full_pad_gives_up_only_a_released_second_binding_and_says_what_is_left_without),
        cmocka_unit_test(whatever_layout_was_chosen_both_moves_get_controls_and_no_choice_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
