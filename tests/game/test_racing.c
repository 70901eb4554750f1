// Records, ghosts, practice and the replay viewer.
#include <stdlib.h>

#include "game/driver.h"
#include "game/records.h"
#include "game/run.h"
#include "store/folders.h"
#include "view/race_time.h"

static const progress_record *best_of(const game_state *game) {
    return records_best(game, level_version_of(game->run.level));
}

static int verified_finish(const char *path) {
    pogo_error error;
    pogo_replay *replay = pogo_replay_load(path, &error);
    require(replay, error.message);
    pogo_level *level = pogo_replay_load_level(replay, &error);
    require(level && pogo_replay_verify(replay, level, &error), error.message);
    int finish = replay_summary_of(replay)->finish_tick;
    pogo_replay_free(replay);
    pogo_level_free(level);
    return finish;
}

static int marks_of(const char *path) {
    replay_summary summary;
    assert_true(replay_read_summary(path, &summary, NULL));
    return summary.marks;
}

TEST(hud_results_saved_best_ghost_and_verifier_agree_to_the_tick) {
    os_path record = os_path_join(new_home().text, "run.pogo");
    os_path level = add_level("dash.map", DASH);
    game_state *game = start_game(level.text, "--record", record.text, NULL);
    int finish = ride_to_results(game);
    assert_between(finish, 8 / 5.0 * 120 - 10, 300); // 8 m at 5 m/s, and a start
    assert_int_equal(hud_race_ticks(live(game)), finish);
    assert_contains(game->presenter.hud.split.text, time_from_ticks(finish).text);
    int split = live(game)->race.splits[0];
    game_free(game);

    game = start_game(level.text, NULL);
    const progress_record *best = best_of(game);
    require(best, "no best run was kept");
    assert_int_equal(best->ticks, finish);
    assert_int_equal(best->splits[0], split);
    assert_int_equal(best->carrots, 1);
    assert_int_equal(verified_finish(record.text), finish);
    assert_int_equal(verified_finish(progress_replay_path(&game->store, best).text), finish);
    assert_int_equal(game->presenter.ghosts.count, 1);
    assert_int_equal(ride_to_results(game), finish);
    assert_string_equal(game->presenter.hud.split.detail, "+0.000");
    assert_int_equal(
        sim_state_of(player_sim(game->presenter.ghosts.ghosts[0].player))->race.finish_tick,
        finish);
    game_free(game);
}

TEST(only_a_faster_run_replaces_the_best_and_its_ghost) {
    new_home();
    os_path level = add_level("dash.map", DASH);
    game_state *game = start_game(level.text, NULL);
    run_frames(game, 150);
    int slow = ride_to_results(game);
    choose(game, BY_KEYS, "Try again");
    int fast = ride_to_results(game);
    assert_true(fast < slow && game->run.result.standing.best);
    assert_int_equal(game->presenter.hud.rival.finish_tick, slow);
    tap(game, KEY_BACKSPACE);
    run_frames(game, 200);
    assert_true(ride_to_results(game) > fast);
    assert_int_equal(game->presenter.hud.split.tone, TONE_BAD);
    assert_int_equal(best_of(game)->ticks, fast);
    assert_int_equal(player_last_tick(game->presenter.ghosts.ghosts[0].player), fast);
    game_free(game);
}

TEST(three_ghosts_one_of_them_placing_a_key_leave_the_hash_alone) {
    os_path home = new_home();
    os_path level = scratch_file(&home, "puzzle.map", PUZZLE);
    os_path placer = scratch_file(&home, "placer.pogo",
                                  "pogo-replay 1\nlevel puzzle.map\n30 move=0,1 pitch=-38\n1 grab\n"
                                  "150 move=0,1\n120 plant\n1 plant grab\n400 plant\n");
    os_path idler = scratch_file(&home, "idler.pogo", "pogo-replay 1\nlevel puzzle.map\n50\n");
    os_path runner =
        scratch_file(&home, "runner.pogo", "pogo-replay 1\nlevel puzzle.map\n900 move=0,1\n");
    game_state *games[] = {start_game(level.text, NULL),
                           start_game(level.text, "--ghost", placer.text, "--ghost", idler.text,
                                      "--ghost", runner.text, NULL)};
    hold(games[0], 'W');
    hold(games[1], 'W');
    for (int frame = 0; frame < 330; frame++) {
        run_frames(games[0], 1);
        run_frames(games[1], 1);
        assert_true(pogo_sim_hash(games[0]->run.sim) == pogo_sim_hash(games[1]->run.sim));
    }
    assert_int_equal(games[1]->presenter.ghosts.count, 3);
    assert_true(
        sim_state_of(player_sim(games[1]->presenter.ghosts.ghosts[0].player))->triggers[0].on);
    assert_false(live(games[1])->triggers[0].on);
    game_free(games[0]);
    game_free(games[1]);
}

TEST(a_restart_is_tick_zero_within_the_same_frame) {
    new_home();
    os_path level = add_level("puzzle.map", PUZZLE);
    game_state *game = start_game(level.text, NULL);
    uint64_t fresh = pogo_sim_hash(game->run.sim);
    hold(game, 'W');
    run_frames(game, 100);
    devices_report_control(&game->devices, KEY_BACKSPACE, 1);
    game_update(game, 0);
    assert_true(pogo_sim_hash(game->run.sim) == fresh);
    run_frames(game, 1);
    assert_int_equal(live(game)->tick, 2); // forward is still held, so there is no waiting
    game_free(game);
}

TEST(the_renderer_is_asked_for_a_level_again_when_it_is_loaded_again_but_not_on_a_restart) {
    new_home();
    add_level("dash.map", DASH);
    game_state *game = start_game("dash", NULL);
    unsigned serial = game->presenter.level_serial;
    tap(game, KEY_BACKSPACE);
    tap(game, KEY_F1 + 1); // the other mode
    assert_int_equal(game->presenter.level_serial, serial);
    add_level("dash.map", PUZZLE);
    run_frames(game, 30);
    assert_int_not_equal(game->presenter.level_serial, serial);
    serial = game->presenter.level_serial;
    assert_true(run_open(game, game->run.level->path, NULL, NULL));
    assert_int_not_equal(game->presenter.level_serial, serial);
    game_free(game);
}

TEST(rewinding_returns_to_the_very_state_and_the_run_is_practice_that_still_verifies) {
    os_path record = os_path_join(new_home().text, "run.pogo");
    os_path level = add_level("dash.map", DASH);
    game_state *game = start_game(level.text, "--record", record.text, NULL);
    uint64_t hashes[200] = {0};
    hold(game, 'W');
    while (live(game)->tick < 160) {
        run_frames(game, 1);
        hashes[live(game)->tick] = pogo_sim_hash(game->run.sim);
    }
    hold(game, 'Q');
    run_frames(game, 29);
    assert_int_equal(live(game)->tick, 160 - 30 * 4); // at twice the speed
    assert_true(pogo_sim_hash(game->run.sim) == hashes[40]);
    let_go(game, 'Q');
    int finish = ride_to_results(game);
    assert_null(best_of(game));
    assert_int_equal(marks_of(record.text), MARK_REWOUND);
    assert_int_equal(verified_finish(record.text), finish);
    choose(game, BY_KEYS, "Try again");
    ride_to_results(game);
    assert_non_null(best_of(game));
    game_free(game);
}

TEST(assisted_runs_are_marked_and_keep_separate_records) {
    new_home();
    os_path level = add_level("dash.map", DASH);
    game_state *game = start_game(level.text, NULL);
    game->settings.game_speed = 0.5;
    game->settings.timing_windows = 2;
    tap(game, KEY_BACKSPACE);
    assert_near(sim_tuning_of(game->run.sim)->coyote_pre, 0.2, 1e-12);
    hold(game, 'W');
    run_frames(game, 59);
    assert_int_equal(live(game)->tick, 60);
    ride_to_results(game);
    require(best_of(game), "no assisted record");
    assert_int_equal(marks_of(progress_replay_path(&game->store, best_of(game)).text),
                     MARK_ASSISTED);
    settings_reset(&game->settings);
    assert_null(best_of(game));
    game_free(game);
}

TEST(a_finished_recording_is_not_replaced_by_an_abandoned_attempt) {
    os_path record = os_path_join(new_home().text, "run.pogo");
    os_path level = add_level("dash.map", DASH);
    game_state *game = start_game(level.text, "--record", record.text, NULL);
    int finish = ride_to_results(game);
    choose(game, BY_KEYS, "Try again");
    run_frames(game, 200);
    assert_true(game_free(game));
    assert_int_equal(verified_finish(record.text), finish);
}

static game_state *watch_a_run(void) {
    new_home();
    static os_path level;
    level = add_level("dash.map", DASH);
    game_state *game = start_game(level.text, NULL);
    ride_to_results(game);
    choose(game, BY_KEYS, "Watch");
    assert_screen(game, "viewer");
    return game;
}

TEST(the_viewer_pauses_steps_changes_speed_and_scrubs) {
    game_state *game = watch_a_run();
    run_frames(game, 20);
    tap(game, KEY_SPACE);
    int tick = live(game)->tick;
    uint64_t hash = pogo_sim_hash(game->presenter.sim);
    run_frames(game, 20);
    tap(game, '.');
    assert_int_equal(live(game)->tick, tick + 1);
    tap(game, ',');
    assert_true(pogo_sim_hash(game->presenter.sim) == hash);
    choose(game, BY_KEYS, "Speed 1\u00d7");
    tap(game, KEY_SPACE);
    tick = live(game)->tick;
    run_frames(game, 10);
    assert_int_equal(live(game)->tick, tick + 40);
    menu_box line = game->menu.items[game->menu.count - 1].box;
    devices_report_pointer(&game->devices, (line.x + line.width * 0.75) / game->ui.width,
                           (line.y + 5) / game->ui.height);
    hold(game, MOUSE_LEFT);
    assert_near(live(game)->tick, 0.75 * player_last_tick(game->playback.player), 0.5);
    game_free(game);
}

TEST(the_free_camera_flies_where_it_is_steered_and_stays_there) {
    game_state *game = watch_a_run();
    choose(game, BY_KEYS, "Fly");
    v3 from = presenter_view(&game->presenter, 1).eye;
    hold(game, KEY_SPACE);
    run_frames(game, 29);
    let_go(game, KEY_SPACE);
    tap(game, KEY_ESCAPE);
    run_frames(game, 30);
    assert_v3_near(presenter_view(&game->presenter, 1).eye, v3_add(from, V3(0, 0, 5)), 1e-6);
    game_free(game);
}

TEST(taking_over_goes_on_from_the_state_shown_as_practice) {
    game_state *game = watch_a_run();
    run_frames(game, 40);
    tap(game, KEY_SPACE);
    uint64_t hash = pogo_sim_hash(game->presenter.sim);
    choose(game, BY_KEYS, "Take over");
    assert_screen(game, "play");
    assert_true(pogo_sim_hash(game->run.sim) == hash);
    int finish = ride_to_results(game);
    assert_false(game->run.result.counted);
    assert_int_equal(verified_finish(records_save_replay(game).text), finish);
    game_free(game);
}

TEST(a_replay_whose_level_has_changed_plays_from_poses_says_so_and_cannot_be_taken_over) {
    game_state *game = watch_a_run();
    os_path replay = records_save_replay(game);
    game_free(game);
    add_level("dash.map", PUZZLE);
    game = start_game(replay.text, NULL);
    assert_non_null(player_notice(game->playback.player));
    run_frames(game, 300);
    assert_true(live(game)->rider.position.x > 7);
    choose(game, BY_KEYS, "Take over");
    assert_screen(game, "viewer");
    assert_contains(game->toasts[0].text, "cannot be taken over");
    game_free(game);
}

TEST(any_listed_replay_can_be_raced_and_gives_the_splits) {
    game_state *game = watch_a_run();
    int finish = player_last_tick(game->playback.player);
    tap(game, KEY_ESCAPE);
    run_frames(game, 30);
    choose(game, BY_KEYS, "Save replay");
    choose(game, BY_KEYS, "Levels");
    tap(game, KEY_ESCAPE);
    choose(game, BY_KEYS, "Replays");
    choose(game, BY_KEYS, "Saved");
    choose(game, BY_KEYS, "Race");
    assert_screen(game, "play");
    assert_string_equal(game->run.rival_name, "dash");
    assert_int_equal(game->presenter.hud.rival.finish_tick, finish);
    game_free(game);
}

TEST(going_fullscreen_leaves_the_viewers_view_alone) {
    game_state *game = watch_a_run();
    tap(game, 'V');
    tap(game, KEY_F11);
    assert_true(game->presenter.camera.options.first_person);
    tap(game, KEY_ESCAPE);
    assert_false(game->presenter.camera.options.first_person);
    game_free(game);
}

TEST(a_levels_name_stays_text_and_finds_its_record_however_it_is_spelt) {
    new_home();
    add_level("caf\xe9 {charge}.MAP", DASH);
    game_state *game = start_game(NULL);
    choose_level(game, BY_KEYS, "Caf\u00e9 Dash");
    ride_to_results(game);
    choose(game, BY_KEYS, "Save replay");
    assert_contains(game->toasts[0].text, " {charge}.pogo");
    choose(game, BY_KEYS, "Levels");
    const catalogue_entry *entry = &game->catalogue.entries[game->catalogue.count - 1];
    assert_non_null(records_best(game, entry->version));
    game_free(game);
}

TEST(watching_a_run_saves_nothing_and_comes_back_to_the_same_results) {
    new_home();
    add_level("dash.map", DASH);
    game_state *game = start_game("dash", NULL);
    run_frames(game, 150);
    int slow = ride_to_results(game);
    choose(game, BY_KEYS, "Try again");
    int fast = ride_to_results(game);
    unsigned serial = game->presenter.level_serial;
    add_level("dash.map", PUZZLE);
    choose(game, BY_KEYS, "Watch");
    assert_null(player_notice(game->playback.player));
    run_frames(game, 300);
    assert_string_equal(game->presenter.hud.split.detail, time_difference(fast, slow).text);
    tap(game, KEY_ESCAPE);
    assert_screen(game, "results");
    assert_true(game->run.result.standing.best && game->run.result.race.finish_tick == fast);
    assert_int_equal(game->presenter.hud.rival.finish_tick, slow);
    assert_int_equal(game->presenter.level_serial, serial);
    folder_item *saved = NULL;
    assert_int_equal(folder_list(&game->store, FOLDER_REPLAYS, &saved), 0);
    free(saved);
    game_free(game);
}

TEST(the_viewers_drawing_and_graphs_leave_the_next_run_unmarked) {
    game_state *game = watch_a_run();
    tap(game, KEY_F1 + 4);
    tap(game, KEY_F1 + 5);
    assert_true(run_open(game, sim_level(game->presenter.sim)->path, NULL, NULL));
    assert_int_equal(game->run.marks, 0);
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hud_results_saved_best_ghost_and_verifier_agree_to_the_tick),
        cmocka_unit_test(only_a_faster_run_replaces_the_best_and_its_ghost),
        cmocka_unit_test(three_ghosts_one_of_them_placing_a_key_leave_the_hash_alone),
        cmocka_unit_test(a_restart_is_tick_zero_within_the_same_frame),
        cmocka_unit_test(
            the_renderer_is_asked_for_a_level_again_when_it_is_loaded_again_but_not_on_a_restart),
        cmocka_unit_test(
            rewinding_returns_to_the_very_state_and_the_run_is_practice_that_still_verifies),
        cmocka_unit_test(assisted_runs_are_marked_and_keep_separate_records),
        cmocka_unit_test(a_finished_recording_is_not_replaced_by_an_abandoned_attempt),
        cmocka_unit_test(the_viewer_pauses_steps_changes_speed_and_scrubs),
        cmocka_unit_test(the_free_camera_flies_where_it_is_steered_and_stays_there),
        cmocka_unit_test(taking_over_goes_on_from_the_state_shown_as_practice),
        cmocka_unit_test(
            a_replay_whose_level_has_changed_plays_from_poses_says_so_and_cannot_be_taken_over),
        cmocka_unit_test(any_listed_replay_can_be_raced_and_gives_the_splits),
        cmocka_unit_test(going_fullscreen_leaves_the_viewers_view_alone),
        cmocka_unit_test(a_levels_name_stays_text_and_finds_its_record_however_it_is_spelt),
        cmocka_unit_test(watching_a_run_saves_nothing_and_comes_back_to_the_same_results),
        cmocka_unit_test(the_viewers_drawing_and_graphs_leave_the_next_run_unmarked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
