// The physics lab, the player's own levels, and the campaign's end.
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/text.h"
#include "game/driver.h"
#include "game/lab.h"
#include "game/records.h"
#include "store/folders.h"

enum { KEY_F2 = KEY_F1 + 1, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8 };

static game_state *start_dash(void) {
    new_home();
    add_level("dash.map", DASH);
    return start_game("dash", NULL);
}

static double highest_in(game_state *game, int frames) {
    double highest = 0;
    for (int i = 0; i < frames; i++) {
        run_frames(game, 1);
        highest = greater(highest, live(game)->rider.position.z);
    }
    return highest;
}

TEST(every_lab_tool_marks_the_run_so_that_it_sets_no_record) {
    static const int keys[] = {KEY_F2, KEY_F3, KEY_F5, KEY_F6, KEY_F7};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        game_state *game = start_dash();
        tap(game, keys[i]);
        tap(game, keys[i]);
        assert_true(ride_to_results(game) > 0);
        assert_int_equal(game->run.result.marks, MARK_TUNED);
        assert_int_equal(game->progress.record_count, 0);
        game_free(game);
    }
}

TEST(a_value_from_the_command_line_marks_the_run_too) {
    new_home();
    os_path level = add_level("dash.map", DASH);
    game_state *game = start_game(level.text, "--set", "bounce_speed=9", NULL);
    ride_to_results(game);
    assert_int_equal(game->progress.record_count, 0);
    game_free(game);
}

TEST(switching_mode_keeps_the_place_the_clock_and_the_view) {
    game_state *game = start_dash();
    hold(game, 'W');
    run_frames(game, 45);
    devices_report_motion(&game->devices, 200, 0);
    run_frames(game, 1);
    sim_state before = *live(game);
    double yaw = game->presenter.camera.now.yaw;
    devices_report_control(&game->devices, KEY_F2, 1);
    game_update(game, 0);
    assert_int_equal(sim_mode_of(game->run.sim), MODE_SOLVER);
    assert_int_equal(live(game)->tick, before.tick);
    assert_v3_near(live(game)->rider.position, before.rider.position, 0.02);
    assert_near(game->presenter.camera.now.yaw, yaw, 1e-9);
    game_free(game);
}

TEST(the_twin_takes_the_same_inputs_in_the_other_mode_drifts_and_is_recalled) {
    game_state *game = start_dash();
    tap(game, KEY_F3);
    hold(game, 'S');
    run_frames(game, 240);
    const sim_state *twin = sim_state_of(game->lab.twin);
    assert_int_equal(sim_mode_of(game->lab.twin), MODE_SOLVER);
    assert_int_equal(twin->tick, live(game)->tick);
    assert_memory_equal(&twin->input, &live(game)->input, sizeof twin->input);
    assert_true(twin->rider.position.x < -5 && lab_drift(game) > 0.05);
    devices_report_control(&game->devices, KEY_F4, 1);
    game_update(game, 0);
    assert_near(lab_drift(game), 0, 0.02);
    game_free(game);
}

TEST(the_twin_goes_through_every_other_mode_and_then_off) {
    game_state *game = start_dash();
    for (sim_mode mode = 1; mode < MODE_COUNT; mode++) {
        tap(game, KEY_F3);
        assert_int_equal(sim_mode_of(game->lab.twin), mode);
    }
    tap(game, KEY_F3);
    assert_null(game->lab.twin);

    tap(game, KEY_F3);
    for (int presses = 1; presses <= MODE_COUNT; presses++) {
        tap(game, KEY_F2);
        assert_int_equal(sim_mode_of(game->run.sim), presses % MODE_COUNT);
        assert_int_not_equal(sim_mode_of(game->lab.twin), sim_mode_of(game->run.sim));
    }
    game_free(game);
}

TEST(frozen_time_moves_one_tick_for_each_step) {
    game_state *game = start_dash();
    hold(game, 'W');
    tap(game, KEY_F7);
    int tick = live(game)->tick;
    run_frames(game, 30);
    tap(game, KEY_F8);
    tap(game, KEY_F8);
    assert_int_equal(live(game)->tick, tick + 2);
    assert_int_equal(live(game)->input.forward, 100);
    tap(game, KEY_F7);
    assert_between(live(game)->tick, tick + 4, tick + 5);
    game_free(game);
}

TEST(the_panel_changes_a_value_at_once_and_saves_a_set_that_opens_again) {
    game_state *game = start_dash();
    tap(game, KEY_F1);
    focus_on(game, BY_KEYS, "bounce_height");
    for (int i = 0; i < 7; i++) {
        tap(game, KEY_RIGHT);
    }
    double height = sim_tuning_of(game->run.sim)->bounce_height;
    assert_between(height, 0.9, 1.5);
    assert_near(highest_in(game, 240), height, 0.02);
    choose(game, BY_KEYS, "Save this tuning set");
    choose(game, BY_KEYS, "Reset every value");
    assert_near(sim_tuning_of(game->run.sim)->bounce_height, 0.8, 0);
    choose(game, BY_KEYS, "Load a saved set");
    assert_near(sim_tuning_of(game->run.sim)->bounce_height, height, 0);
    os_path set = os_path_join(folder_path(&game->store, FOLDER_TUNING).text, "tuning.ini");
    game_free(game);
    game = start_game("first_hops", "--tuning", set.text, NULL);
    assert_near(sim_tuning_of(game->run.sim)->bounce_height, height, 0);
    game_free(game);
}

TEST(every_tuning_value_can_be_stepped_in_the_panel_and_stepped_back) {
    game_state *game = start_dash();
    tap(game, KEY_F7);
    tap(game, KEY_F1);
    for (int i = 0; i < TUNING_COUNT; i++) {
        const tuning_info *info = &tuning_table[i];
        bool up = info->initial < info->highest;
        if (strcmp(info->key, "tick_rate") == 0) { // the game has only the one
            continue;
        }
        focus_on(game, BY_KEYS, info->key);
        tap(game, up ? KEY_RIGHT : KEY_LEFT);
        assert_true(tuning_get(sim_tuning_of(game->run.sim), i) != info->initial);
        tap(game, up ? KEY_LEFT : KEY_RIGHT);
        assert_near(tuning_get(sim_tuning_of(game->run.sim), i), info->initial, 0);
    }
    game_free(game);
}

// Saves the level again, later by the file system's clock however coarse that is.
static void save_again(game_state *game, const char *map) {
    while (os_inspect(add_level("dash.map", map).text).modified == game->run.modified) {
        os_sleep(0.002);
    }
    run_frames(game, 30);
}

TEST(a_saved_level_is_reloaded_around_the_rider_and_a_broken_one_is_not) {
    game_state *game = start_dash();
    hold(game, 'D');
    run_frames(game, 90);
    let_go(game, 'D');
    uint64_t hash = game->run.level->hash;
    int tick = live(game)->tick;
    save_again(game, "{\n\"classname\" \"worldspawn\"\n{\n( 0 0 oops");
    assert_true(game->run.level->hash == hash);
    assert_int_equal(live(game)->tick, tick + 60);
    assert_contains(game->toasts[1].text, "dash.map:4:");
    save_again(game, PUZZLE);
    assert_int_equal(game->run.level->prop_count, 1);
    assert_true(live(game)->rider.position.y < -5);
    assert_true(game->run.marks);
    tap(game, KEY_BACKSPACE);
    assert_false(game->run.marks);
    game_free(game);
}

TEST(a_broken_level_of_the_players_is_listed_and_says_why_it_will_not_open) {
    new_home();
    add_level("bad.map", "{ nonsense");
    game_state *game = start_game(NULL);
    choose_level(game, BY_KEYS, "bad");
    run_frames(game, 60);
    assert_screen(game, "levels");
    assert_contains(game->toasts[0].text, "bad.map:1:");
    game_free(game);
}

TEST(every_shipped_level_is_in_the_menu) {
    new_home();
    game_state *game = start_game(NULL);
    choose(game, BY_KEYS, "Levels");
    assert_string_equal(game->catalogue.entries[0].version.name, "first_hops");
    int listed = 0;
    for (int tab = 0; game->menu.items[tab].kind == ITEM_TAB; tab++) {
        for (const menu_item *row = game->menu.items; row < game->menu.items + game->menu.count;
             row++) {
            if (row->in_list) {
                assert_false(game->catalogue.entries[listed].broken);
                assert_string_equal(row->label, game->catalogue.entries[listed++].title);
            }
        }
        tap(game, KEY_TAB);
    }
    assert_int_equal(listed, game->catalogue.count);
    const catalogue_entry *extras = game->catalogue.entries;
    while (extras->group != GROUP_EXTRA) {
        extras++;
    }
    assert_int_equal(game->catalogue.entries + listed - extras, 3);
    assert_string_equal(extras[0].title, "Machine Yard");
    assert_string_equal(extras[1].title, "Proving Ground");
    assert_string_equal(extras[2].title, "Sandbox");
    game_free(game);
}

TEST(continue_leads_through_the_campaign_to_an_ending) {
    new_home();
    add_level("one.map", DASH);
    add_level("two.map", DASH);
    game_state *game = start_game(NULL);
    // The player's two levels stand in for the campaign.
    level_catalogue *catalogue = &game->catalogue;
    memmove(catalogue->entries, &catalogue->entries[catalogue->count - 2],
            2 * sizeof *catalogue->entries);
    catalogue->count = catalogue->campaign_count = 2;
    choose(game, BY_KEYS, "Play");
    ride_to_results(game);
    choose(game, BY_KEYS, "Continue");
    assert_string_equal(game->run.level->name, "two");
    assert_false(game->progress.campaign_finished);
    int finish = ride_to_results(game);
    choose(game, BY_KEYS, "Continue");
    assert_screen(game, "ending");
    assert_int_equal(records_totals(game).ticks, 2 * finish);
    assert_string_equal(sim_level(game->presenter.sim)->name, "ending");
    assert_int_equal(game->menu.count, 0);
    tap(game, KEY_ESCAPE); // skips to the totals
    choose(game, BY_KEYS, "Watch again");
    run_frames(game, 2);
    assert_int_equal(game->menu.count, 0);
    tap(game, KEY_ESCAPE);
    choose(game, BY_KEYS, "Levels");
    assert_screen(game, "levels");
    game_free(game);
    game = start_game(NULL);
    assert_true(game->progress.campaign_finished);
    game_free(game);
}

TEST(a_file_that_was_set_aside_is_told_to_the_player) {
    new_home();
    os_path folder = os_data_folder();
    assert_true(os_make_folders(folder.text, NULL));
    scratch_file(&folder, "progress.json", "{ cut off");
    game_state *game = start_game(NULL);
    assert_int_equal(game->toasts[0].kind, TOAST_PROBLEM);
    assert_contains(game->toasts[0].text, "progress.json.damaged-1");
    game_free(game);
}

TEST(a_save_that_fails_is_told_to_the_player) {
    os_path home = new_home();
    os_path level = scratch_file(&home, "dash.map", DASH);
    scratch_file(&home, "data", "a file where the folder should be");
    game_state *game = start_game(level.text, NULL);
    ride_to_results(game);
    assert_false(game->run.result.standing.saved);
    assert_int_equal(game->toasts[0].kind, TOAST_PROBLEM);
    game_free(game);
}

TEST(a_rewind_takes_as_much_from_the_twins_graphs_as_from_the_riders) {
    game_state *game = start_dash();
    tap(game, KEY_F3);
    hold(game, 'S');
    run_frames(game, 49);
    hold(game, 'Q');
    run_frames(game, 9);
    assert_int_equal(game->presenter.graphs.count, 100 - 40);
    assert_int_equal(game->lab.twin_graphs.count, 100 - 40);
    game_free(game);
}

TEST(the_list_of_levels_loads_again_only_those_whose_files_have_changed) {
    game_state *game = start_dash();
    level_catalogue *catalogue = &game->catalogue;
    int own = catalogue->count - 1;
    catalogue_describe(catalogue, 0);
    assert_int_equal(catalogue_describe(catalogue, own)->carrots, 1);
    save_again(game, PUZZLE);
    catalogue_scan(catalogue, &game->store);
    assert_true(catalogue->entries[0].described);
    assert_int_equal(catalogue_describe(catalogue, own)->carrots, 0);
    game_free(game);
}

TEST(a_save_that_plays_the_same_leaves_the_run_timed_and_recorded) {
    static const char lit[] = "// Now with a lamp\n" DASH ENTITY("light", KEY("origin", "0 0 64"));
    game_state *game = start_dash();
    hold(game, 'W');
    unsigned serial = game->presenter.level_serial;
    save_again(game, DASH);
    assert_int_equal(game->presenter.level_serial, serial);
    assert_string_equal(game->toasts[0].text, "");
    save_again(game, lit);
    assert_int_equal(game->run.level->light_count, 1);
    assert_int_equal(live(game)->tick, 2 * 61);
    int finish = ride_to_results(game);
    assert_true(game->run.result.counted);
    choose(game, BY_KEYS, "Watch");
    assert_null(player_notice(game->playback.player));
    game_free(game);
    game = start_dash();
    assert_int_equal(ride_to_results(game), finish);
    game_free(game);
}

TEST(a_save_that_plays_the_same_keeps_a_lab_runs_tuning_mode_and_place) {
    for (int recorded = 0; recorded <= 1; recorded++) {
        uint64_t hashes[2];
        for (int saved = 0; saved <= 1; saved++) {
            game_state *game = start_dash();
            hold(game, 'S');
            tap(game, recorded ? KEY_F5 : KEY_F2);
            for (int i = 0; i < 2; i++) { // the second is not yet in the recording
                run_frames(game, 20);
                game->tuning.gravity -= 1;
                lab_retune(game);
            }
            tap(game, KEY_F7);
            save_again(game, saved ? "// Edited\n" DASH : DASH);
            tap(game, KEY_F7);
            run_frames(game, 60);
            hashes[saved] = pogo_sim_hash(game->run.sim);
            assert_int_equal(game->run.recorder != NULL, recorded);
            game_free(game);
        }
        assert_true(hashes[0] == hashes[1]);
    }
}

TEST(an_edit_after_the_finish_spoils_neither_the_results_nor_the_next_attempt) {
    game_state *game = start_dash();
    hold(game, 'W');
    while (!game->run.result.finished) {
        run_frames(game, 1);
    }
    tap(game, KEY_F2);
    save_again(game, DASH ENTITY("item_carrot", KEY("origin", "96 0 32")));
    ride_to_results(game);
    assert_true(game->run.result.standing.best);
    choose(game, BY_KEYS, "Try again");
    assert_int_equal(game->run.level->carrot_count, 2);
    ride_to_results(game);
    assert_true(game->run.result.counted);
    game_free(game);
}

static void add_oddities(game_state *game, player_folder kind, const char *extension) {
    static const char *const names[] = {"pipe", "device", "folder"};
    os_path folder = folder_path(&game->store, kind);
    os_path paths[3];
    for (int i = 0; i < 3; i++) {
        char file[32];
        text_format(file, sizeof file, "%s%s", names[i], extension);
        paths[i] = os_path_join(folder.text, file);
    }
    assert_true(os_make_folders(paths[2].text, NULL));
    assert_int_equal(mkfifo(paths[0].text, 0600), 0);
    assert_int_equal(symlink("/dev/null", paths[1].text), 0);
}

static void make_a_pipe_of(const char *path) {
    assert_true(os_remove(path, NULL));
    assert_int_equal(mkfifo(path, 0600), 0);
}

TEST(pipes_devices_and_folders_among_the_players_files_are_passed_over) {
    alarm(60); // opening a pipe would wait for ever
    game_state *game = start_dash();
    add_oddities(game, FOLDER_REPLAYS, ".pogo");
    add_oddities(game, FOLDER_BEST_RUNS, ".pogo");
    add_oddities(game, FOLDER_LEVELS, ".map");
    add_oddities(game, FOLDER_TUNING, ".ini");
    ride_to_results(game);
    const progress_record *best = &game->progress.records[0];
    make_a_pipe_of(progress_replay_path(&game->store, best).text);
    make_a_pipe_of(game->run.level->path);
    choose(game, BY_KEYS, "Try again");
    assert_int_equal(game->presenter.ghosts.count, 0);
    assert_int_equal(game->presenter.hud.rival.finish_tick, best->ticks);
    tap(game, KEY_F1);
    choose(game, BY_KEYS, "Load a saved set");
    assert_string_equal(game->toasts[0].text, "No tuning set has been saved yet");
    for (player_folder kind = 0; kind < FOLDER_COUNT; kind++) {
        folder_item *items = NULL;
        assert_int_equal(folder_list(&game->store, kind, &items), 0);
        free(items);
    }
    game_free(game);
    alarm(0);
}

TEST(the_list_of_replays_knows_of_an_edit_made_since_the_levels_were_listed) {
    game_state *game = start_dash();
    ride_to_results(game);
    level_version played = level_version_of(game->run.level);
    choose(game, BY_KEYS, "Levels");
    tap(game, KEY_ESCAPE);
    assert_false(catalogue_age_of(&game->catalogue, &played).level_changed);
    add_level("dash.map", PUZZLE);
    choose(game, BY_KEYS, "Replays");
    assert_true(catalogue_age_of(&game->catalogue, &played).level_changed);
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lab_tool_marks_the_run_so_that_it_sets_no_record),
        cmocka_unit_test(a_value_from_the_command_line_marks_the_run_too),
        cmocka_unit_test(switching_mode_keeps_the_place_the_clock_and_the_view),
        cmocka_unit_test(the_twin_takes_the_same_inputs_in_the_other_mode_drifts_and_is_recalled),
        cmocka_unit_test(the_twin_goes_through_every_other_mode_and_then_off),
        cmocka_unit_test(frozen_time_moves_one_tick_for_each_step),
        cmocka_unit_test(the_panel_changes_a_value_at_once_and_saves_a_set_that_opens_again),
        cmocka_unit_test(every_tuning_value_can_be_stepped_in_the_panel_and_stepped_back),
        cmocka_unit_test(a_saved_level_is_reloaded_around_the_rider_and_a_broken_one_is_not),
        cmocka_unit_test(a_broken_level_of_the_players_is_listed_and_says_why_it_will_not_open),
        cmocka_unit_test(every_shipped_level_is_in_the_menu),
        cmocka_unit_test(continue_leads_through_the_campaign_to_an_ending),
        cmocka_unit_test(a_file_that_was_set_aside_is_told_to_the_player),
        cmocka_unit_test(a_save_that_fails_is_told_to_the_player),
        cmocka_unit_test(a_rewind_takes_as_much_from_the_twins_graphs_as_from_the_riders),
        cmocka_unit_test(the_list_of_levels_loads_again_only_those_whose_files_have_changed),
        cmocka_unit_test(a_save_that_plays_the_same_leaves_the_run_timed_and_recorded),
        cmocka_unit_test(a_save_that_plays_the_same_keeps_a_lab_runs_tuning_mode_and_place),
        cmocka_unit_test(an_edit_after_the_finish_spoils_neither_the_results_nor_the_next_attempt),
        cmocka_unit_test(pipes_devices_and_folders_among_the_players_files_are_passed_over),
        cmocka_unit_test(the_list_of_replays_knows_of_an_edit_made_since_the_levels_were_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
