// What a player of the first release finds in this one.
#include <string.h>

#include "core/array.h"
#include "game/driver.h"
#include "game/records.h"
#include "game/screens/screens.h"
#include "store/folders.h"

// The medals follow from the released levels' times.
static const struct {
    const char *level, *assists;
    sim_mode mode;
    int ticks, carrots;
    level_medal medal;
    bool shipped;
} released[] = {
    {"first_hops", ASSISTS_NONE, MODE_CUSTOM, 3759, 0, MEDAL_GOLD, true},
    {"sun_and_moon", ASSISTS_NONE, MODE_CUSTOM, 5388, 0, MEDAL_GOLD, true},
    {"mill_pond", ASSISTS_NONE, MODE_SOLVER, 6723, 0, MEDAL_SILVER, true},
    {"pergola_walk", "speed-80", MODE_CUSTOM, 4343, 0, MEDAL_GOLD, true},
    {"dash", ASSISTS_NONE, MODE_CUSTOM, 185, 1, MEDAL_GOLD, false},
    {"bank_shot", ASSISTS_NONE, MODE_CUSTOM, 185, 1, MEDAL_GOLD, false},
};

static int count_rows(const game_state *game, const char *label) {
    int count = 0;
    for (int i = 0; i < game->menu.count; i++) {
        const menu_item *item = &game->menu.items[i];
        count += item->kind == ITEM_PLAIN && (!label || strcmp(item->label, label) == 0);
    }
    return count;
}

static bool refuse_set_aside(void *unused, const char *path) {
    (void)unused;
    return !strstr(path, ".damaged-") && !strstr(path, ".newer-");
}

static void assert_nothing_was_amiss(const game_state *game) {
    assert_int_not_equal(game->toasts[0].kind, TOAST_PROBLEM);
    assert_string_equal(game->toasts[1].text, "");
    assert_true(os_list_folder(game->store.data.text, refuse_set_aside, NULL, NULL));
    assert_true(os_list_folder(game->store.config.text, refuse_set_aside, NULL, NULL));
}

static void assert_settings_are_whole(const game_state *game) {
    assert_near(game->settings.music_volume, 0.35, 0);
    assert_near(game->settings.game_speed, 0.8, 0);
    assert_true(game->settings.invert_look);
    assert_int_equal(game->bindings.controls[INPUT_CHARGE][DEVICE_KEYBOARD][0], 'J');
    assert_int_equal(game->bindings.controls[INPUT_REWIND][DEVICE_KEYBOARD][0], 'C');
}

static void assert_records_are_whole(game_state *game) {
    for (int i = 0; i < COUNT_OF(released); i++) {
        level_version today = entry_called(game, released[i].level, released[i].shipped)->version;
        record_key key = record_key_make(today, released[i].mode, released[i].assists);
        level_achievement achieved = progress_achievement(&game->progress, &key);
        require(achieved.best && achieved.earlier, released[i].level);
        assert_int_equal(achieved.best->key.level.edition, EDITION_FIRST);
        assert_int_equal(achieved.best->ticks, released[i].ticks);
        assert_int_equal(achieved.carrots, released[i].carrots);
        assert_int_equal(achieved.medal, released[i].medal);
        assert_true(progress_replay_path(&game->store, achieved.best).text[0]);
    }
}

// Returns the tick of its finish.
static int watch_row(game_state *game, int row) {
    choose_row(game, row);
    assert_screen(game, "viewer");
    assert_null(player_notice(game->playback.player));
    player_seek(game->playback.player, player_last_tick(game->playback.player));
    int finish = live(game)->race.finish_tick;
    tap(game, KEY_ESCAPE);
    return finish;
}

static void assert_replays_are_whole(game_state *game, int new_runs, int new_ticks) {
    choose(game, BY_KEYS, "Replays");
    assert_int_equal(count_rows(game, NULL), COUNT_OF(released) + new_runs);
    int ticks = new_ticks;
    for (int i = 0; i < COUNT_OF(released); i++) {
        ticks += released[i].ticks;
    }
    for (int row = 0; row < COUNT_OF(released) + new_runs; row++) {
        ticks -= watch_row(game, row);
    }
    assert_int_equal(ticks, 0);
    tap(game, KEY_TAB);
    assert_int_equal(count_rows(game, NULL), 1);
    assert_int_equal(watch_row(game, 0), 3759);
}

TEST(everything_opens_whole_and_is_still_there_after_a_new_record_and_a_restart) {
    released_home();
    int finish = 0;
    for (int new_runs = 0; new_runs < 2; new_runs++) {
        game_state *game = start_game(NULL);
        assert_nothing_was_amiss(game);
        assert_settings_are_whole(game);
        assert_records_are_whole(game);
        assert_replays_are_whole(game, new_runs, finish);
        assert_nothing_was_amiss(game);
        game_free(game);

        game = start_game("dash", NULL);
        finish = ride_to_results(game);
        assert_true(game->run.result.standing.saved);
        game_free(game);
    }
}

TEST(the_tuning_set_loads) {
    released_home();
    game_state *game = start_game("proving_ground", NULL);
    tap(game, KEY_F1);
    choose(game, BY_KEYS, "Load a saved set");
    assert_near(sim_tuning_of(game->run.sim)->gravity, 9.81, 0);
    game_free(game);
}

static game_state *start_unassisted(const char *target) {
    game_state *game = start_game(target, NULL);
    game->settings.game_speed = 1;
    game->settings.author_ghost = game->run.ghosts_stale = true;
    if (game->run.level) {
        tap(game, KEY_BACKSPACE);
    }
    return game;
}

TEST(a_new_run_competes_only_under_the_latest_rules_and_leaves_the_old_best_alone) {
    released_home();
    game_state *game = start_unassisted("dash");
    assert_int_equal(game->presenter.hud.rival.finish_tick, 0);
    run_frames(game, 150);
    int finish = ride_to_results(game);
    assert_true(finish > 185 && game->run.result.standing.best);
    level_achievement achieved = records_achievement(game, entry_called(game, "dash", false));
    require(achieved.best && !achieved.earlier, "the new best is not the one listed");
    assert_int_equal(achieved.best->ticks, finish);
    assert_int_equal(game->progress.record_count, COUNT_OF(released) + 1);
    game_free(game);
}

TEST(a_players_level_is_never_taken_for_the_shipped_one_of_its_name) {
    released_home();
    os_path own = os_path_join(os_data_folder().text, "levels/bank_shot.map");
    game_state *game = start_unassisted(own.text);
    assert_int_equal(game->presenter.ghosts.count, 0);
    ride_to_results(game);
    const catalogue_entry *shipped = entry_called(game, "bank_shot", true);
    assert_false(progress_level_finished(&game->progress, &shipped->version));
    assert_null(records_achievement(game, shipped).best);
    assert_int_equal(records_totals(game).finished, 2);
    go_menu(game, &replays_screen);
    run_frames(game, 1);
    assert_int_equal(count_rows(game, entry_called(game, "bank_shot", true)->title), 0);
    assert_int_equal(count_rows(game, "Caf\u00e9 Dash"), 3);
    assert_int_equal(count_rows(game, entry_called(game, "first_hops", true)->title), 1);
    game_free(game);
}

static os_path old_best(const char *file) {
    return os_path_join(os_path_join(os_data_folder().text, "best").text, file);
}

#define OLD_DASH "dash-custom-standard-185-546206e9846b45bd.pogo"
#define OLD_BANK_SHOT "bank_shot-custom-standard-185-07ed1d89f3b82aee.pogo"

TEST(the_ghost_of_a_players_level_does_not_follow_into_the_shipped_one_of_its_name) {
    released_home();
    os_path ghost = old_best(OLD_BANK_SHOT);
    game_state *game = start_game("--ghost", ghost.text, NULL);
    assert_false(game->run.level->shipped);
    assert_int_equal(game->run.level->edition, EDITION_LATEST);
    assert_int_equal(game->presenter.hud.rival.finish_tick, 185);
    go_play(game, (int)(entry_called(game, "bank_shot", true) - game->catalogue.entries));
    assert_true(game->run.level->shipped);
    assert_int_equal(game->presenter.ghosts.count, 0);
    game_free(game);
}

TEST(
    an_old_run_that_is_taken_over_keeps_its_rules_through_restarts_and_reloads_and_sets_no_record) {
    released_home();
    os_path replay = old_best(OLD_DASH);
    game_state *game = start_unassisted(replay.text);
    choose(game, BY_KEYS, "Take over");
    for (int attempt = 0; attempt < 2; attempt++) {
        assert_int_equal(sim_level(game->run.sim)->edition, EDITION_FIRST);
        ride_to_results(game);
        assert_false(game->run.result.counted);
        choose(game, BY_KEYS, "Try again");
    }
    add_level("dash.map", PUZZLE);
    run_frames(game, 30);
    assert_int_equal(game->run.level->prop_count, 1);
    assert_int_equal(sim_level(game->run.sim)->edition, EDITION_FIRST);
    assert_int_equal(game->progress.record_count, COUNT_OF(released));
    game_free(game);
}

TEST(editing_a_level_hides_neither_its_best_time_nor_its_medal_nor_its_carrots) {
    new_home();
    add_level("dash.map", DASH);
    game_state *game = start_game("dash", NULL);
    int finish = ride_to_results(game);
    game_free(game);
    add_level("dash.map", WORLD(KEY("gold", "0.1") BOX(-4096, -4096, -32, 4096, 4096, 0)));
    game = start_game(NULL);
    const catalogue_entry *entry = entry_called(game, "dash", false);
    level_achievement achieved = records_achievement(game, entry);
    require(achieved.best && achieved.earlier, "the best time is hidden");
    assert_int_equal(achieved.best->ticks, finish);
    assert_int_equal(achieved.medal, MEDAL_GOLD);
    assert_int_equal(achieved.carrots, 1);
    assert_int_equal(records_carrot_total(entry, &achieved), 1);
    assert_string_equal(
        marks_describe_age(catalogue_age_of(&game->catalogue, &achieved.best->key.level)).text,
        "on an earlier version of the level");
    game_free(game);
}

TEST(hundreds_of_newer_files_do_not_crowd_the_best_runs_out_of_the_list) {
    released_home();
    game_state *game = start_game(NULL);
    for (int i = 0; i < 500; i++) {
        folder_add(&game->store, FOLDER_BEST_RUNS, "edit", "pogo-replay 1\nlevel edit.map\n1\n");
    }
    choose(game, BY_KEYS, "Replays");
    assert_int_equal(count_rows(game, NULL) - count_rows(game, "edit"), COUNT_OF(released));
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            everything_opens_whole_and_is_still_there_after_a_new_record_and_a_restart),
        cmocka_unit_test(the_tuning_set_loads),
        cmocka_unit_test(
            a_new_run_competes_only_under_the_latest_rules_and_leaves_the_old_best_alone),
        cmocka_unit_test(a_players_level_is_never_taken_for_the_shipped_one_of_its_name),
        cmocka_unit_test(
            the_ghost_of_a_players_level_does_not_follow_into_the_shipped_one_of_its_name),
        cmocka_unit_test(
            an_old_run_that_is_taken_over_keeps_its_rules_through_restarts_and_reloads_and_sets_no_record),
        cmocka_unit_test(editing_a_level_hides_neither_its_best_time_nor_its_medal_nor_its_carrots),
        cmocka_unit_test(hundreds_of_newer_files_do_not_crowd_the_best_runs_out_of_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
