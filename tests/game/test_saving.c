// Full disks, two copies at once, and what may replace a --record file.
#include "game/driver.h"
#include "game/preferences.h"
#include "game/records.h"
#include "store/full_disk.h"

static int finish_in(const char *path) {
    pogo_error error;
    replay_summary summary;
    require(replay_read_summary(path, &summary, &error), error.message);
    return summary.finish_tick;
}

static os_path dash_home(void) {
    os_path home = new_home();
    add_level("dash.map", DASH);
    return os_path_join(home.text, "r.pogo");
}

// Returns the finish tick.
static int play_on_a_full_disk(game_state *game) {
    leave_room_for(0);
    tap(game, 'V');
    int finish = ride_to_results(game);
    run_frames(game, 400);
    leave_room_for(RLIM_INFINITY);
    assert_false(game->run.result.standing.saved);
    return finish;
}

static void assert_all_is_saved(const os_path *record, int finish) {
    game_state *game = start_game("dash", NULL);
    const progress_record *best = records_best(game, level_version_of(game->run.level));
    require(best, "the time is lost");
    assert_int_equal(best->ticks, finish);
    assert_int_equal(finish_in(progress_replay_path(&game->store, best).text), finish);
    assert_int_equal(finish_in(record->text), finish);
    assert_true(game->settings.first_person);
    game_free(game);
}

TEST(what_a_full_disk_refused_is_saved_soon_after_there_is_room) {
    os_path record = dash_home();
    game_state *game = start_game("dash", "--record", record.text, NULL);
    int finish = play_on_a_full_disk(game);
    run_frames(game, 301);
    assert_all_is_saved(&record, finish);
    game_free(game);
}

TEST(what_a_full_disk_refused_is_saved_at_quit) {
    os_path record = dash_home();
    game_state *game = start_game("dash", "--record", record.text, NULL);
    int finish = play_on_a_full_disk(game);
    assert_true(game_free(game));
    assert_all_is_saved(&record, finish);
}

TEST(an_unfinished_run_goes_beside_a_finished_one) {
    os_path record = dash_home();
    game_state *game = start_game("dash", "--record", record.text, NULL);
    int finish = ride_to_results(game);
    game_free(game);
    game = start_game("dash", "--record", record.text, NULL);
    run_frames(game, 120);
    assert_true(game_free(game));
    assert_int_equal(finish_in(record.text), finish);
    os_path beside = os_path_join(os_path_folder(record.text).text, "r.pogo.last.pogo");
    assert_int_equal(finish_in(beside.text), 0);
}

static int race(const os_path *record, bool against_it, int idle_frames) {
    game_state *game = start_game("dash", "--record", record->text, against_it ? "--ghost" : NULL,
                                  record->text, NULL);
    run_frames(game, idle_frames);
    int finish = ride_to_results(game);
    assert_true(game_free(game));
    return finish;
}

TEST(a_run_that_is_raced_is_replaced_only_when_it_is_beaten) {
    os_path record = dash_home();
    int first = race(&record, false, 150);
    assert_true(race(&record, true, 250) > first);
    assert_int_equal(finish_in(record.text), first);
    int faster = race(&record, true, 0);
    assert_int_equal(finish_in(record.text), faster);
    int slower = race(&record, false, 250);
    assert_int_equal(finish_in(record.text), slower);
}

static void rebind(game_state *game, input_action action, const char *controls) {
    assert_true(bindings_read(&game->bindings, action, DEVICE_KEYBOARD, controls, NULL));
    preferences_changed(game);
}

TEST(two_copies_keep_each_others_settings_and_bindings) {
    new_home();
    game_state *one = start_game(NULL);
    game_state *other = start_game(NULL);
    preferences_toggle(one, SETTING_invert_look);
    rebind(one, INPUT_CHARGE, "J");
    preferences_toggle(other, SETTING_show_fps);
    rebind(other, INPUT_GRAB, "K");
    preferences_toggle(one, SETTING_hints);
    preferences_toggle(other, SETTING_hints);
    preferences_toggle(other, SETTING_hints);
    game_free(other);
    game_free(one);

    game_state *game = start_game(NULL);
    assert_true(game->settings.invert_look && game->settings.show_fps);
    assert_true(game->settings.hints); // the last word
    assert_int_equal(game->bindings.controls[INPUT_CHARGE][DEVICE_KEYBOARD][0], 'J');
    assert_int_equal(game->bindings.controls[INPUT_GRAB][DEVICE_KEYBOARD][0], 'K');
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_full_disk_refused_is_saved_soon_after_there_is_room),
        cmocka_unit_test(what_a_full_disk_refused_is_saved_at_quit),
        cmocka_unit_test(an_unfinished_run_goes_beside_a_finished_one),
        cmocka_unit_test(a_run_that_is_raced_is_replaced_only_when_it_is_beaten),
        cmocka_unit_test(two_copies_keep_each_others_settings_and_bindings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
