#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"
#include "store/fixture.h"

static player_settings load_text(player_store *store, const char *text) {
    *store = scratch_store();
    scratch_file(&store->config, "settings.ini", text);
    player_settings settings;
    settings_load(store, &settings);
    return settings;
}

TEST(the_folders_follow_xdg_and_a_first_start_writes_nothing) {
    os_path home = scratch_folder();
    setenv("HOME", home.text, 1);
    setenv("XDG_CONFIG_HOME", os_path_join(home.text, "conf").text, 1);
    unsetenv("XDG_DATA_HOME");
    player_store store;
    store_open(&store);
    player_settings settings;
    settings_load(&store, &settings);
    assert_int_equal(settings.width, 1280);
    assert_int_equal(store.notice_count + count_entries(home.text), 0);

    assert_true(save_settings(&store, &settings));
    assert_true(os_inspect(os_path_join(home.text, "conf/pogocrypt/settings.ini").text).exists);
    assert_string_equal(folder_add(&store, FOLDER_REPLAYS, "a", "").text,
                        os_path_join(home.text, ".local/share/pogocrypt/replays/a.pogo").text);
}

TEST(every_value_that_a_menu_can_reach_comes_back_from_the_file) {
    player_store store = scratch_store();
    player_settings settings;
    settings_reset(&settings);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        assert_near(settings_get(&settings, id), setting_table[id].initial, 0);
        settings_set(&settings, id, setting_table[id].lowest);
    }
    for (int press = 0; press < 50; press++) {
        assert_true(save_settings(&store, &settings));
        player_settings loaded;
        settings_load(&store, &loaded);
        for (setting_id id = 0; id < SETTING_COUNT; id++) {
            assert_near(settings_get(&loaded, id), settings_get(&settings, id), 0);
            settings_step(&settings, id, 1);
        }
    }
    assert_int_equal(store.notice_count, 0);
}

TEST(numbers_stop_at_their_ends_and_choices_wrap) {
    player_settings settings;
    settings_reset(&settings);
    settings_step(&settings, SETTING_effects_volume, 1);
    assert_string_equal(settings_show(&settings, SETTING_effects_volume).text, "100%");
    settings_step(&settings, SETTING_effects_volume, -1);
    assert_string_equal(settings_show(&settings, SETTING_effects_volume).text, "95%");
    settings.quality = 0;
    settings_step(&settings, SETTING_quality, -1);
    assert_string_equal(settings_show(&settings, SETTING_quality).text, "High");
    settings_step(&settings, SETTING_fullscreen, -1);
    assert_string_equal(settings_show(&settings, SETTING_fullscreen).text, "On");
}

TEST(bindings_are_kept_as_words_for_each_device) {
    player_store store = scratch_store();
    player_settings settings;
    settings_reset(&settings);
    assert_true(settings_bind(&settings, BINDINGS_KEYBOARD, "charge", "X"));
    assert_true(settings_bind(&settings, BINDINGS_KEYBOARD, "charge", "Space, Left mouse"));
    assert_false(settings_bind(&settings, BINDINGS_KEYBOARD, "first_person", "1"));
    assert_true(settings_bind(&settings, BINDINGS_PAD, "charge", ""));
    assert_false(settings_bind(&settings, BINDINGS_PAD, "grab", "A\nversion = 9"));
    assert_false(settings_bind(&settings, BINDINGS_PAD, "grab", ";"));
    assert_true(save_settings(&store, &settings));
    assert_contains(stored_text(&store, "settings.ini").text,
                    "[keyboard]\ncharge = Space, Left mouse\n");

    settings_load(&store, &settings);
    assert_string_equal(settings_binding(&settings, BINDINGS_KEYBOARD, "charge"),
                        "Space, Left mouse");
    assert_string_equal(settings_binding(&settings, BINDINGS_PAD, "charge"), "");
    assert_null(settings_binding(&settings, BINDINGS_PAD, "grab"));
}

TEST(a_file_as_people_type_it_reads_like_a_clean_one) {
    static const char *const texts[] = {
        "version = 1\n[video]\nquality = high\nfullscreen = on\n[sound]\nmusic_volume = 0.25\n",
        "\xef\xbb\xbf[Video]\r\nQuality=HIGH\r\nFULLSCREEN=Yes\r\n\r\nmusic_volume=25%",
        "[ video ]\r\tquality\t: \"high\"  # nice\r  fullscreen = 1;really\rmusic_volume = 0,25\r",
        "quality = low\nquality = 'high'\nfullscreen\xc2\xa0= true\n[pad]\nmusic_volume = 25 %\n",
        "[keyboard]\nquality = high\n[pad]\nfullscreen = 1\nmusic_volume = .25\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        player_store store;
        player_settings settings = load_text(&store, texts[i]);
        assert_int_equal(store.notice_count, 0);
        assert_string_equal(settings_spell(&settings, SETTING_quality).text, "high");
        assert_true(settings.fullscreen);
        assert_near(settings.music_volume, 0.25, 0);
    }
}

TEST(a_bad_line_is_named_and_the_rest_still_counts) {
    char long_line[1000];
    text_format(long_line, sizeof long_line, "width = %0400d", 5);
    const char *const cases[][2] = {
        {"qualty = low", "settings.ini:2: unknown setting 'qualty' in [video]; did you mean "
                         "'quality'"},
        {"quality = ultra", ":2: quality should be one of '"},
        {"music_volume = 80", ":2: music_volume should be a number from 0 to 1"},
        {"music_volume = nan", ":2: music_volume should be a number"},
        {"width = 1,280", ":2: width should be a whole number"},
        {"fullscreen", ":2: expected 'key = value'"},
        {long_line, ":2: the line is too long"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[2000];
        text_format(text, sizeof text, "[video]\n%s\nheight = 900\n", cases[i][0]);
        player_store store;
        player_settings settings = load_text(&store, text);
        assert_notice(&store, cases[i][1]);
        assert_int_equal(settings.height, 900);
        assert_int_equal(settings.width, 1280);
    }
}

TEST(an_edited_file_stays_until_a_change_and_a_bad_one_is_then_kept_aside) {
    const char *text = "; mine\nheight = 900\nqualty = low\n";
    player_store store;
    player_settings settings = load_text(&store, text);
    assert_notice(&store, "qualty");
    assert_true(save_settings(&store, &settings));
    assert_string_equal(stored_text(&store, "settings.ini").text, text);

    settings.fullscreen = true;
    assert_true(save_settings(&store, &settings));
    assert_notice(&store, "kept as settings.ini.damaged-1");
    assert_string_equal(stored_text(&store, "settings.ini.damaged-1").text, text);
    assert_contains(stored_text(&store, "settings.ini").text, "height = 900\n");
}

TEST(a_newer_file_is_kept_aside_each_time_and_reported) {
    player_store store;
    player_settings settings = load_text(&store, "height = 900\nversion = 2\n");
    assert_notice(&store, "newer release");
    assert_int_equal(settings.height, 720);

    scratch_file(&store.config, "settings.ini", "version = 3\n"); // while the game is running
    player_settings saved = settings;
    assert_true(settings_save(&store, &settings, &saved));
    assert_notice(&store, "settings.ini.newer-2");
    assert_string_equal(stored_text(&store, "settings.ini.newer-1").text,
                        "height = 900\nversion = 2\n");
    assert_string_equal(stored_text(&store, "settings.ini.newer-2").text, "version = 3\n");
}

TEST(a_file_that_is_not_text_is_kept_aside) {
    player_store store = scratch_store();
    assert_true(
        os_write_file(os_path_join(store.config.text, "settings.ini").text, "a\0=\0", 4, NULL));
    player_settings settings;
    settings_load(&store, &settings);
    assert_notice(&store, "UTF-16");
    assert_int_equal(
        os_inspect(os_path_join(store.config.text, "settings.ini.damaged-1").text).size, 4);
}

TEST(only_assists_that_change_the_rules_change_their_name) {
    player_settings settings;
    settings_reset(&settings);
    settings.charge_toggle = settings.reduced_motion = true;
    for (int press = 0; press < 6; press++) {
        settings_step(&settings, SETTING_game_speed, press < 3 ? -1 : 1);
    }
    assert_string_equal(settings_assists(&settings).text, ASSISTS_NONE);
    settings.timing_windows = 1.5;
    assert_string_equal(settings_assists(&settings).text, "windows-150");
    settings.game_speed = 0.8;
    assert_string_equal(settings_assists(&settings).text, "speed-80_windows-150");

    sim_tuning tuning = {.coyote_pre = 0.1, .coyote_post = 1.5};
    settings_apply_assists(&settings, &tuning);
    assert_near(tuning.coyote_pre, 0.15, 1e-12);
    assert_near(tuning.coyote_post, 2, 0); // the top of its range
}

TEST(the_mode_setting_has_the_word_of_every_mode) {
    player_settings settings;
    settings_reset(&settings);
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        assert_string_equal(settings_spell(&settings, SETTING_mode).text, sim_mode_name(mode));
        settings_step(&settings, SETTING_mode, 1);
    }
    assert_int_equal(settings.mode, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_folders_follow_xdg_and_a_first_start_writes_nothing),
        cmocka_unit_test(every_value_that_a_menu_can_reach_comes_back_from_the_file),
        cmocka_unit_test(numbers_stop_at_their_ends_and_choices_wrap),
        cmocka_unit_test(bindings_are_kept_as_words_for_each_device),
        cmocka_unit_test(a_file_as_people_type_it_reads_like_a_clean_one),
        cmocka_unit_test(a_bad_line_is_named_and_the_rest_still_counts),
        cmocka_unit_test(an_edited_file_stays_until_a_change_and_a_bad_one_is_then_kept_aside),
        cmocka_unit_test(a_newer_file_is_kept_aside_each_time_and_reported),
        cmocka_unit_test(a_file_that_is_not_text_is_kept_aside),
        cmocka_unit_test(only_assists_that_change_the_rules_change_their_name),
        cmocka_unit_test(the_mode_setting_has_the_word_of_every_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
