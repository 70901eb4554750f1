// Whose splits are shown, when the level has changed or a ghost's file has gone.
#include <string.h>

#include "core/array.h"
#include "core/random.h"
#include "game/driver.h"
#include "game/run.h"
#include "game/screens/screens.h"

// clang-format off
#define GATE(from, to) ENTITY("trigger_checkpoint", BOX(from, -256, 0, to, 256, 256))
#define NEAR GATE(64, 80)
#define MIDDLE GATE(128, 144)
#define FAR GATE(192, 208)
#define COURSE(gates) COURSE_START gates ENTITY("trigger_finish", BOX(256, -256, 0, 320, 256, 256))
#define OMITTED_LAYER \
    ENTITY("func_group", KEY("_tb_type", "_tb_layer") KEY("_tb_id", "1") \
           KEY("_tb_layer_omit_from_export", "1"))
#define OMITTED_NEAR ENTITY("trigger_checkpoint", KEY("_tb_layer", "1") BOX(64, -256, 0, 80, 256, 256))
// clang-format on

#define STRAIGHT_ON "level course.map\n300 move=0,1\n"

// Records STRAIGHT_ON in `map`, beside the player's levels. Returns the race as it ended.
static race_state record_ghost(const char *map, int edition, os_path *ghost) {
    new_home();
    os_path file = add_level("course.map", map);
    *ghost = os_path_join(os_path_folder(file.text).text, "ghost.pogo");
    pogo_level *level = pogo_level_load_under(file.text, edition, NULL);
    pogo_sim *sim = pogo_sim_create(level, NULL, NULL);
    replay_recorder *recorder = recorder_create(sim, NULL);
    for (int tick = 0; tick < 300; tick++) {
        assert_true(recorder_step(recorder, pogo_input_make(0, 0, 1, 0, 0), NULL));
    }
    assert_true(recorder_save(recorder, ghost->text, NULL));
    race_state race = sim_state_of(sim)->race;
    recorder_free(recorder);
    pogo_sim_free(sim);
    pogo_level_free(level);
    return race;
}

static rival_times rival_in(const char *map, const os_path *ghost) {
    add_level("course.map", map);
    game_state *game = start_game("course", "--ghost", ghost->text, NULL);
    rival_times rival = game->presenter.hud.rival;
    game_free(game);
    return rival;
}

TEST(a_split_is_compared_only_with_the_rivals_at_the_same_checkpoint) {
    static const struct {
        const char *map;
        int was[3]; // each checkpoint's number in the ghost's level, from 1; 0 for none
    } edits[] = {
        {COURSE(MIDDLE FAR), {1, 2}},
        {COURSE(NEAR MIDDLE FAR), {0, 1, 2}},
        {COURSE(FAR), {2}},
        {COURSE(FAR MIDDLE), {2, 1}},
        {COURSE(GATE(140, 156) FAR), {0, 2}}, // moved on
        {COURSE(GATE(116, 132) FAR), {0, 2}}, // moved back, so that the ghost is in it at its split
        {COURSE(GATE(128, 180) FAR), {1, 2}}, // deeper, with the same way in
        {COURSE(GATE(32, 240) FAR MIDDLE), {0, 2, 1}},
    };
    for (int edition = EDITION_FIRST; edition <= EDITION_LATEST; edition++) {
        os_path ghost;
        race_state race = record_ghost(COURSE(MIDDLE FAR), edition, &ghost);
        assert_between(race.splits[0], 1, race.splits[1] - 1);
        for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
            rival_times rival = rival_in(edits[i].map, &ghost);
            assert_int_equal(rival.finish_tick, race.finish_tick);
            for (int k = 0; k < 3; k++) {
                int was = edits[i].was[k];
                assert_int_equal(rival.splits[k], was ? race.splits[was - 1] : 0);
            }
        }
    }
}

TEST(a_checkpoint_that_only_the_ghosts_edition_reads_shifts_no_split) {
    static const char map[] = COURSE(OMITTED_LAYER OMITTED_NEAR FAR);
    os_path ghost;
    race_state race = record_ghost(map, EDITION_FIRST, &ghost);
    assert_true(race.splits[1] > 0);
    assert_int_equal(rival_in(map, &ghost).splits[0], race.splits[1]);
}

TEST(a_script_gives_the_splits_that_it_rides) {
    os_path ghost;
    race_state race = record_ghost(COURSE(MIDDLE), EDITION_LATEST, &ghost);
    os_path script = add_level("script.pogo", "pogo-replay 2\n" STRAIGHT_ON);
    rival_times rival = rival_in(COURSE(MIDDLE), &script);
    assert_int_equal(rival.splits[0], race.splits[0]);
    assert_int_equal(rival.finish_tick, race.finish_tick);
}

static void assert_races_only(game_state *game, const char *name, int finish) {
    assert_int_not_equal(game->toasts[0].kind, TOAST_PROBLEM);
    assert_int_equal(game->presenter.ghosts.count, 1);
    assert_string_equal(game->run.rival_name, name);
    assert_int_equal(game->presenter.hud.rival.finish_tick, finish);
}

TEST(beating_the_best_run_that_is_being_raced_makes_the_new_best_the_rival) {
    for (int best_ghost = 0; best_ghost <= 1; best_ghost++) {
        new_home();
        add_level("dash.map", DASH);
        game_state *game = start_game("dash", NULL);
        game->settings.best_ghost = best_ghost;
        run_frames(game, 150);
        int slow = ride_to_results(game);
        choose(game, BY_KEYS, "Levels");
        tap(game, KEY_ESCAPE);
        choose(game, BY_KEYS, "Replays");
        choose(game, BY_KEYS, "Race");
        assert_races_only(game, "Best", slow);
        int fast = ride_to_results(game);
        choose(game, BY_KEYS, "Try again");
        assert_true(fast < slow);
        assert_races_only(game, "Best", fast);
        game_free(game);
    }
}

TEST(a_ghost_whose_file_goes_stays_in_the_race) {
    for (int named_alone = 0; named_alone <= 1; named_alone++) {
        os_path ghost;
        race_state race = record_ghost(COURSE(MIDDLE), EDITION_LATEST, &ghost);
        game_state *game = start_game("--ghost", ghost.text, named_alone ? NULL : "course", NULL);
        game->settings.best_ghost = false;
        assert_true(os_remove(ghost.text, NULL));
        ride_to_results(game);
        choose(game, BY_KEYS, "Try again");
        assert_races_only(game, "ghost", race.finish_tick);
        game_free(game);
    }
}

TEST(a_replay_whose_files_go_while_it_is_watched_can_still_be_taken_over) {
    os_path ghost;
    race_state race = record_ghost(COURSE(MIDDLE), EDITION_LATEST, &ghost);
    game_state *game = start_game(ghost.text, NULL);
    assert_true(os_remove(ghost.text, NULL));
    assert_true(os_remove(sim_level(game->presenter.sim)->path, NULL));
    choose(game, BY_KEYS, "Take over");
    assert_screen(game, "play");
    assert_races_only(game, "ghost", race.finish_tick);
    game_free(game);
}

TEST(the_run_chosen_last_is_the_rival_whatever_the_command_line_named) {
    os_path ghost;
    record_ghost(COURSE(MIDDLE), EDITION_LATEST, &ghost);
    os_path late = add_level("late.pogo", "pogo-replay 2\nlevel course.map\n60\n300 move=0,1\n");
    game_state *game = start_game("course", "--ghost", ghost.text, NULL);
    assert_true(run_open_against(game, late.text, NULL));
    assert_int_equal(game->presenter.ghosts.count, 2);
    assert_string_equal(game->run.rival_name, "late");
    game_free(game);
}

static void act_at_random(game_state *game, int choice) {
    static const char *const maps[] = {COURSE(MIDDLE), "// Edited\n" COURSE(MIDDLE),
                                       COURSE(FAR NEAR), "{"};
    static const int keys[] = {KEY_ESCAPE, KEY_BACKSPACE, KEY_F1, KEY_F1 + 1, KEY_F1 + 2, 'V', 'Q'};
    static const char *const buttons[] = {"Watch", "Watch",       "Take over",
                                          "Fly",   "Save replay", "Resume"};
    if (choice < COUNT_OF(maps)) {
        add_level("course.map", maps[choice]);
    } else if ((choice -= COUNT_OF(maps)) < COUNT_OF(keys)) {
        tap(game, keys[choice]);
    } else if ((choice -= COUNT_OF(keys)) < COUNT_OF(buttons)) {
        for (int i = 0; i < game->menu.count; i++) {
            if (strcmp(game->menu.items[i].label, buttons[choice]) == 0) {
                game->menu.place.focus = i;
                tap(game, KEY_ENTER);
                break;
            }
        }
    } else if (game_top(game) == &play_screen) {
        hold(game, 'W');
        run_frames(game, 200);
        let_go(game, 'W');
    }
}

TEST(the_screen_and_the_world_behind_it_agree_whatever_the_order_of_play) {
    os_path ghost;
    record_ghost(COURSE(MIDDLE), EDITION_FIRST, &ghost);
    game_state *game = start_game("course", "--ghost", ghost.text, NULL);
    random_source random = {.seed = 1};
    int reviews = 0;
    for (int turn = 0; turn < 600; turn++) {
        act_at_random(game, random_below(&random, 22));
        run_frames(game, 26);
        bool watching = game_top(game) == &viewer_screen || game_top(game) == &flying_screen;
        if (watching) {
            assert_ptr_equal(game->presenter.sim, player_sim(game->playback.player));
            reviews += game->run.result.finished;
        } else if (game->run.level) {
            assert_ptr_equal(game->presenter.sim, game->run.sim);
            assert_null(game->playback.player);
        } else {
            add_level("course.map", COURSE(MIDDLE));
            go_race(game, ghost.text);
            assert_screen(game, "play");
        }
    }
    assert_true(reviews > 10);
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_split_is_compared_only_with_the_rivals_at_the_same_checkpoint),
        cmocka_unit_test(a_checkpoint_that_only_the_ghosts_edition_reads_shifts_no_split),
        cmocka_unit_test(a_script_gives_the_splits_that_it_rides),
        cmocka_unit_test(beating_the_best_run_that_is_being_raced_makes_the_new_best_the_rival),
        cmocka_unit_test(a_ghost_whose_file_goes_stays_in_the_race),
        cmocka_unit_test(a_replay_whose_files_go_while_it_is_watched_can_still_be_taken_over),
        cmocka_unit_test(the_run_chosen_last_is_the_rival_whatever_the_command_line_named),
        cmocka_unit_test(the_screen_and_the_world_behind_it_agree_whatever_the_order_of_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
