// A rival's time is proved by simulating it, and the viewer follows a script as it is saved.
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "game/driver.h"
#include "game/playback.h"

enum { WAIT = 1500, RIDE = 300 }; // ticks; more than is proved while a level loads

// Waits at the start and then rides to the finish. A cheat moves the rider behind the recorder's
// back.
static int record_rival(const os_path *level_file, const char *path, bool cheat, double drag) {
    pogo_level *level = pogo_level_load_under(level_file->text, EDITION_LATEST, NULL);
    sim_tuning tuning = tuning_defaults();
    tuning.drag += drag;
    pogo_sim *sim = sim_create(level, MODE_CUSTOM, &tuning, NULL);
    replay_recorder *recorder = recorder_create(sim, NULL);
    for (int tick = 0; tick < WAIT + RIDE; tick++) {
        if (cheat && tick == WAIT) {
            sim_place_rider(sim, V3(7, 0, 1), V3_ZERO);
        }
        assert_true(recorder_step(recorder, pogo_input_make(0, 0, tick >= WAIT, 0, 0), NULL));
    }
    assert_true(recorder_save(recorder, path, NULL));
    int finish = pogo_sim_player(sim).finish_tick;
    recorder_free(recorder);
    pogo_sim_free(sim);
    pogo_level_free(level);
    return finish;
}

static void claim_finish(const char *path, const char *claim) {
    size_t size = 0;
    char *text = os_read_file(path, REPLAY_MAX_BYTES, &size, NULL);
    char *finish = text ? strstr(text, " finish=") : NULL;
    require(finish, "no recording");
    memcpy(finish + strlen(" finish="), claim, 4);
    assert_true(os_write_file(path, text, size, NULL));
    free(text);
}

TEST(a_rivals_time_is_only_a_claim_until_it_has_been_simulated_a_little_in_each_frame) {
    os_path ghost = os_path_join(new_home().text, "friend.pogo");
    os_path level = add_level("dash.map", DASH);
    int finish = record_rival(&level, ghost.text, false, 0);
    claim_finish(ghost.text, "1000");
    game_state *game = start_game("dash", "--ghost", ghost.text, NULL);
    run_frames(game, 2);
    assert_string_equal(game->run.rival_name, "friend (checking)");
    assert_int_equal(game->presenter.hud.rival.finish_tick, 1000);
    run_frames(game, 30);
    assert_string_equal(game->run.rival_name, "friend");
    assert_int_equal(game->presenter.hud.rival.finish_tick, finish);
    game_free(game);
}

TEST(a_rival_that_its_inputs_do_not_give_or_that_was_tuned_is_labelled_so) {
    for (int cheat = 0; cheat < 2; cheat++) {
        os_path ghost = os_path_join(new_home().text, "friend.pogo");
        os_path level = add_level("dash.map", DASH);
        int finish = record_rival(&level, ghost.text, cheat, !cheat);
        game_state *game = start_game("dash", "--ghost", ghost.text, NULL);
        hold(game, 'W');
        run_frames(game, 70);
        assert_string_equal(game->run.rival_name, cheat ? "friend (unproved)" : "friend (Lab)");
        assert_int_equal(game->presenter.hud.rival.finish_tick, finish);
        assert_int_equal(player_tick(game->presenter.ghosts.ghosts[0].player), live(game)->tick);
        game_free(game);
    }
}

static double x_after_a_save(game_state *game, const os_path *home, const char *name,
                             const char *text) {
    scratch_file(home, name, text);
    run_frames(game, 30);
    assert_int_equal(player_tick(game->playback.player), 100);
    assert_true(game->playback.paused);
    return sim_state_of(game->presenter.sim)->rider.position.x;
}

TEST(the_viewer_follows_a_script_its_includes_and_its_level_and_keeps_its_place) {
    os_path home = new_home();
    scratch_file(&home, "dash.map", DASH);
    scratch_file(&home, "leg.inc", "200\n");
    os_path script =
        scratch_file(&home, "a.pogo", "pogo-replay 2\nlevel dash.map\ninclude leg.inc\n");
    game_state *game = start_game(script.text, "--ghost", script.text, NULL);
    tap(game, KEY_SPACE);
    playback_seek(game, 100);
    unsigned level = game->presenter.level_serial;
    double ahead = x_after_a_save(game, &home, "leg.inc", "200 move=0,1\n");
    assert_true(ahead > 2);
    assert_int_equal(game->presenter.level_serial, level);

    const char *longer = "pogo-replay 2\nlevel dash.map\ninclude new.inc\ninclude leg.inc\n";
    assert_near(x_after_a_save(game, &home, "a.pogo", longer), ahead, 0);
    assert_contains(game->playback.complaint.message, "a.pogo:3: cannot include");
    assert_near(x_after_a_save(game, &home, "new.inc", "100 move=0,-1\n"), -ahead, 1e-9);

    x_after_a_save(game, &home, "dash.map", PUZZLE);
    assert_int_equal(sim_level(game->presenter.sim)->prop_count, 1);
    assert_int_equal(game->presenter.ghosts.count, 1);

    scratch_file(&home, "a.pogo", "pogo-replay 2\nlevel dash.map\n40\n");
    run_frames(game, 30);
    assert_int_equal(player_tick(game->playback.player), 40);
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_rivals_time_is_only_a_claim_until_it_has_been_simulated_a_little_in_each_frame),
        cmocka_unit_test(a_rival_that_its_inputs_do_not_give_or_that_was_tuned_is_labelled_so),
        cmocka_unit_test(
            the_viewer_follows_a_script_its_includes_and_its_level_and_keeps_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
