// What the machine around the game can do to its files.
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/text.h"
#include "replay/recording/recorder.h"
#include "store/fixture.h"
#include "store/full_disk.h"

TEST(when_the_disk_fills_the_old_settings_survive_and_the_player_is_told) {
    player_store store = scratch_store();
    player_settings settings;
    settings_reset(&settings);
    assert_true(save_settings(&store, &settings));
    file_contents before = stored_text(&store, "settings.ini");

    settings.fullscreen = true;
    leave_room_for(100);
    bool saved = save_settings(&store, &settings);
    leave_room_for(RLIM_INFINITY);
    assert_false(saved);
    assert_notice(&store, "Your settings could not be saved");
    assert_string_equal(stored_text(&store, "settings.ini").text, before.text);
    assert_int_equal(count_entries(store.config.text), 1);
}

TEST(when_the_disk_fills_the_old_best_run_survives_and_the_player_is_told) {
    const rlim_t rooms[] = {2 /* not even for the replay */, 50 /* for the replay alone */};
    for (int i = 0; i < 2; i++) {
        player_store store = scratch_store();
        player_progress progress = {0};
        finish_garden(&store, &progress, 2000, 0, "old run");
        leave_room_for(rooms[i]);
        run_standing standing = finish_garden(&store, &progress, 1000, 0, "new run");
        leave_room_for(RLIM_INFINITY);
        assert_true(standing.best && !standing.saved);
        assert_notice(&store, "could not be saved");

        player_progress stored;
        progress_load(&store, &stored);
        require(stored.record_count == 1, "the old record");
        assert_int_equal(stored.records[0].ticks, 2000);
        assert_string_equal(contents_of(progress_replay_path(&store, stored.records).text).text,
                            "old run");
        progress_free(&stored);

        assert_true(finish_garden(&store, &progress, 3000, 0, "once there is room").saved);
        assert_contains(stored_text(&store, "progress.json").text, "\"ticks\":\t1000");
        assert_string_equal(contents_of(progress_replay_path(&store, progress.records).text).text,
                            "new run");
        assert_int_equal(count_entries(folder_path(&store, FOLDER_BEST_RUNS).text), 1);
        progress_free(&progress);
    }
}

TEST(with_no_home_the_game_runs_and_says_that_nothing_is_saved) {
    player_store store = {0};
    player_progress progress;
    progress_load(&store, &progress);
    assert_int_equal(store.notice_count, 0);
    assert_false(finish_garden(&store, &progress, 100, 0, "run").saved);
    assert_notice(&store, "no home folder");
    assert_int_equal(finish_garden(&store, &progress, 200, 0, "run").previous_ticks, 100);
    progress_free(&progress);
}

TEST(a_pipe_in_place_of_a_file_holds_nothing_up_and_is_left_as_it_is) {
    player_store store = scratch_store();
    os_path pipes[] = {settings_path(&store), os_path_join(store.data.text, "progress.json")};
    assert_int_equal(mkfifo(pipes[0].text, 0600) + mkfifo(pipes[1].text, 0600), 0);
    alarm(60);
    player_settings settings;
    settings_load(&store, &settings);
    assert_notice(&store, "settings.ini: it is not an ordinary file");
    assert_true(settings.vsync);
    player_progress progress;
    progress_load(&store, &progress);
    assert_notice(&store, "progress.json: it is not an ordinary file");
    settings.vsync = false;
    assert_false(save_settings(&store, &settings));
    assert_false(finish_garden(&store, &progress, 100, 0, "run").saved);
    alarm(0);
    for (int i = 0; i < 2; i++) {
        assert_true(os_inspect(pipes[i].text).exists && !os_inspect(pipes[i].text).is_file);
        assert_true(os_remove(pipes[i].text, NULL));
    }
    assert_true(progress_retry(&store, &progress));
    progress_free(&progress);
}

static _Noreturn void improve_for_ever(player_store *store) {
    player_progress progress;
    progress_load(store, &progress);
    for (int ticks = progress.records[0].ticks - 1; ticks > 0; ticks--) {
        finish_garden(store, &progress, ticks, 0, text_from_number(ticks).text);
    }
    _exit(0);
}

TEST(a_kill_at_any_moment_leaves_a_record_and_the_replay_that_set_it) {
    player_store store = scratch_store();
    player_progress progress = {0};
    finish_garden(&store, &progress, 100000, 0, "100000");
    for (int round = 0; round < 40; round++) {
        pid_t child = fork();
        require(child >= 0, "fork");
        if (child == 0) {
            improve_for_ever(&store);
        }
        os_sleep(0.002 + 0.0003 * round);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);

        int before = progress.records[0].ticks;
        progress_free(&progress);
        progress_load(&store, &progress);
        require(progress.record_count == 1 && store.notice_count == 0, "a sound file");
        assert_true(progress.records[0].ticks <= before);
        assert_string_equal(contents_of(progress_replay_path(&store, progress.records).text).text,
                            text_from_number(progress.records[0].ticks).text);
    }
    progress_free(&progress);
}

// The text of a short run with fractions in its level, its tuning and its inputs, checks and all.
static void save_a_recording(player_store *store, const sim_tuning *tuning) {
    pogo_error error;
    pogo_level *level = pogo_level_load_under("proving_ground", EDITION_LATEST, &error);
    pogo_sim *sim = level ? sim_create(level, MODE_CUSTOM, tuning, &error) : NULL;
    replay_recorder *recorder = sim ? recorder_create(sim, &error) : NULL;
    require(recorder, error.message);
    for (int tick = 0; tick < 60; tick++) {
        assert_true(recorder_step(recorder, pogo_input_make(0, 0.25, 0.5, 12.34, 0), NULL));
    }
    size_t size = 0;
    char *text = recorder_text(recorder, "run.pogo", &size, NULL);
    pogo_replay *replay =
        pogo_replay_load(folder_add(store, FOLDER_REPLAYS, "run", text).text, &error);
    require(replay && pogo_replay_verify(replay, level, &error), error.message);
    pogo_replay_free(replay);
    free(text);
    recorder_free(recorder);
    pogo_sim_free(sim);
    pogo_level_free(level);
}

static player_store save_everything(void) {
    player_store store = scratch_store();
    scratch_file(&store.config, "settings.ini", "music_volume = 0.35\n");
    player_settings settings;
    settings_load(&store, &settings);
    assert_near(settings.music_volume, 0.35, 0);
    settings.dead_zone = 0.15;
    assert_true(save_settings(&store, &settings));

    sim_tuning tuning = tuning_defaults();
    tuning.gravity = 9.81;
    assert_true(tuning_file_read(tuning_file_add(&store, "earth", &tuning).text, &tuning, NULL));
    assert_near(tuning.gravity, 9.81, 0);
    save_a_recording(&store, &tuning);

    player_progress progress = {0};
    assert_true(finish_garden(&store, &progress, 1234567, 1, "run").saved);
    progress_free(&progress);
    return store;
}

TEST(a_decimal_comma_locale_gives_the_same_bytes_and_hashes) {
    player_store plain = save_everything();
    setenv("LOCPATH", TEST_BIN_DIR "/../tests/locale", 1);
    require(setlocale(LC_ALL, "de_DE"), "the locale that the build makes");
    char half[8];
    snprintf(half, sizeof half, "%g", 0.5);
    player_store comma = save_everything();
    setlocale(LC_ALL, "C");
    assert_string_equal(half, "0,5");

    const char *const names[] = {"settings.ini", "tuning/earth.ini", "progress.json",
                                 "replays/run.pogo"};
    for (int i = 0; i < 4; i++) {
        assert_string_equal(stored_text(&comma, names[i]).text, stored_text(&plain, names[i]).text);
    }
}

TEST(a_time_is_saved_without_room_for_its_replay_and_the_old_replay_waits_for_the_new) {
    player_store store = scratch_store();
    player_progress progress = {0};
    char long_run[2000];
    text_format(long_run, sizeof long_run, "%01500d", 1);
    os_path best = folder_path(&store, FOLDER_BEST_RUNS);
    finish_garden(&store, &progress, 2000, 0, "old run");
    leave_room_for(1000);
    finish_garden(&store, &progress, 1500, 0, long_run);
    finish_garden(&store, &progress, 1000, 0, long_run);
    leave_room_for(RLIM_INFINITY);
    assert_contains(stored_text(&store, "progress.json").text, "\"ticks\":\t1000");
    assert_true(progress_unsaved(&progress));
    assert_int_equal(count_entries(best.text), 1);

    assert_true(progress_retry(&store, &progress));
    assert_string_equal(contents_of(progress_replay_path(&store, progress.records).text).text,
                        long_run);
    assert_int_equal(count_entries(best.text), 1);
    progress_free(&progress);
}

TEST(a_damaged_file_on_a_full_disk_stays_where_the_next_start_finds_it) {
    player_store store = scratch_store();
    player_progress progress = {0};
    finish_garden(&store, &progress, 2000, 0, NULL);
    progress_free(&progress);
    os_path path = os_path_join(store.data.text, "progress.json");
    int64_t size = os_inspect(path.text).size - 3;
    assert_int_equal(truncate(path.text, size), 0);
    const rlim_t rooms[] = {2, (rlim_t)size /* for the copy alone */};
    for (int i = 0; i < 2; i++) {
        leave_room_for(rooms[i]);
        progress_load(&store, &progress);
        leave_room_for(RLIM_INFINITY);
        assert_true(progress.record_count == 1 && progress_unsaved(&progress));
        assert_int_equal(count_entries(store.data.text), 1);
        progress_free(&progress);
    }
}

TEST(copies_that_save_at_the_same_moment_lose_no_finish) {
    enum { COPIES = 3, FINISHES = 10 };
    player_store store = scratch_store();
    player_progress progress = {0};
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            for (int i = 0; i < FINISHES; i++) {
                finish_garden(&store, &progress, 1000 - i * COPIES - copy, 0, "run");
            }
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    progress_load(&store, &progress);
    require(progress.record_count == 1, "one record");
    assert_int_equal(progress.records[0].finishes, COPIES * FINISHES);
    assert_int_equal(progress.records[0].ticks, 1001 - COPIES * FINISHES);
    assert_int_equal(count_entries(folder_path(&store, FOLDER_BEST_RUNS).text), 1);
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(when_the_disk_fills_the_old_settings_survive_and_the_player_is_told),
        cmocka_unit_test(when_the_disk_fills_the_old_best_run_survives_and_the_player_is_told),
        cmocka_unit_test(with_no_home_the_game_runs_and_says_that_nothing_is_saved),
        cmocka_unit_test(a_kill_at_any_moment_leaves_a_record_and_the_replay_that_set_it),
        cmocka_unit_test(a_decimal_comma_locale_gives_the_same_bytes_and_hashes),
        cmocka_unit_test(
            a_time_is_saved_without_room_for_its_replay_and_the_old_replay_waits_for_the_new),
        cmocka_unit_test(a_damaged_file_on_a_full_disk_stays_where_the_next_start_finds_it),
        cmocka_unit_test(copies_that_save_at_the_same_moment_lose_no_finish),
        cmocka_unit_test(a_pipe_in_place_of_a_file_holds_nothing_up_and_is_left_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
