// Trials, the tower, platinum, timed runs and outfits, in a small campaign of this test's own. It
// has new levels before and between those that the first release's player finished.
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"
#include "game/climb.h"
#include "game/driver.h"
#include "game/marathon.h"
#include "game/records.h"
#include "game/rewards.h"

// A carrot at 2 m, and the finish at 8 m, which takes under 2 s.
static void ship(const char *name, const char *look, const char *keys) {
    char map[4096];
    char file[64];
    text_format(map, sizeof map,
                WORLD(KEY("title", "%s") KEY("look", "%s") KEY("gold", "3")
                          KEY("bronze", "60") "%s" BOX(-4096, -4096, -32, 4096, 4096, 0))
                    ENTITY("info_player_start", "") ENTITY("item_carrot", KEY("origin", "64 0 32"))
                        ENTITY("trigger_finish", BOX(256, -4096, 0, 320, 4096, 256)),
                name, look, keys);
    text_format(file, sizeof file, "%s.map", name);
    os_path levels = os_shipped_path("assets/levels");
    scratch_file(&levels, file, map);
}

static int ship_the_levels(void **unused) {
    (void)unused;
    static const char *const released[] = {"first_hops.map", "sun_and_moon.map", "mill_pond.map",
                                           "pergola_walk.map"};
    os_path levels = os_shipped_path("assets/levels");
    os_path kept = os_path_join(levels.text, "released/1");
    os_path ghosts = os_shipped_path("assets/ghosts/fastest");
    require(strstr(levels.text, "small_campaign") && os_make_folders(kept.text, NULL) &&
                os_make_folders(ghosts.text, NULL),
            "no place for the levels");
    for (int i = 0; i < COUNT_OF(released); i++) {
        os_copy_file(os_path_join(TEST_SOURCE_DIR "/assets/levels/released/1", released[i]).text,
                     os_path_join(kept.text, released[i]).text, NULL);
    }
    ship("fresh", "garden", KEY("platinum", "0.5"));
    ship("first_hops", "garden", "");
    ship("pergola_walk", "garden", "");
    ship("mill_pond", "garden", "");
    ship("cogs", "clockworks", "");
    ship("sun_and_moon", "crypt", "");
    ship("vault", "crypt", "");
    ship("sprint", "garden", KEY("unlock", "2"));
    ship("steeple", "sky", KEY("tower", "1"));
    scratch_file(&levels, "campaign.txt",
                 "fresh\nfirst_hops\npergola_walk\nmill_pond\nsun_and_moon\nvault\ncogs\n");
    scratch_file(&levels, "trials.txt", "# Trials\r\nsprint\r\nsteeple\r\n");
    scratch_file(&ghosts, "fresh.pogo", "pogo-replay 2\nlevel fresh\n300 move=0,1\n");
    scratch_file(&ghosts, "../sprint.pogo", "pogo-replay 2\nlevel sprint\n300 move=0,1\n");
    return 0;
}

static game_state *start_afresh(void) {
    new_home();
    return start_game(NULL);
}

static game_state *start_again(game_state *game) {
    game_free(game);
    return start_game(NULL);
}

// From the title, and back to the level menu.
static int finish(game_state *game, const char *level) {
    choose_level(game, BY_KEYS, level);
    int ticks = ride_to_results(game);
    choose(game, BY_KEYS, "Levels");
    return ticks;
}

static int best_feat(game_state *game, const char *level, feat_kind kind) {
    record_key key = records_key_now(game, entry_called(game, level, true)->version);
    const progress_feat *feat = progress_find_feat(&game->progress, kind, &key);
    return feat ? feat->best : 0;
}

TEST(carrots_open_a_trial_for_good_in_every_mode) {
    for (driver_hand hand = 0; hand < HAND_COUNT; hand++) {
        game_state *game = start_afresh();
        finish(game, "fresh");
        finish(game, "fresh"); // its carrot counts once
        choose_level(game, hand, "sprint");
        assert_screen(game, "levels");
        finish(game, "cogs");
        assert_contains(game->toasts[0].text, "opened sprint");
        game = start_again(game);
        game->mode = MODE_SOLVER;
        game->settings.game_speed = 0.5;
        choose_level(game, hand, "sprint");
        assert_screen(game, "play");
        game_free(game);
    }
}

static int authors_runs_listed(game_state *game) {
    choose(game, BY_KEYS, "Back");
    choose(game, BY_KEYS, "Replays");
    while (game->menu.items[2].fraction < 1) {
        tap(game, KEY_TAB);
    }
    int count = 0;
    for (int i = 0; i < game->menu.count; i++) {
        count += game->menu.items[i].kind == ITEM_PLAIN;
    }
    choose(game, BY_KEYS, "Back");
    return count;
}

TEST(the_authors_run_is_no_way_into_a_locked_trial) {
    game_state *game = start_afresh();
    finish(game, "fresh");
    assert_int_equal(authors_runs_listed(game), 0);
    finish(game, "cogs");
    assert_int_equal(authors_runs_listed(game), 1);
    game_free(game);
}

TEST(left_and_right_turn_the_pages_and_the_menu_reopens_at_the_last_level) {
    game_state *game = start_afresh();
    choose(game, BY_PAD, "Levels");
    tap(game, PAD_RIGHT);
    tap(game, PAD_DOWN);
    tap(game, PAD_A);
    assert_string_equal(game->run.level->name, "vault");
    tap(game, PAD_START);
    choose(game, BY_PAD, "Levels");
    assert_string_equal(game->menu.items[game->menu.place.focus].label, "vault");
    game_free(game);
}

static void power_bounce(game_state *game, int charging_frames) {
    hold(game, KEY_LEFT_SHIFT);
    run_frames(game, 60);
    hold(game, KEY_SPACE);
    run_frames(game, charging_frames);
    let_go(game, KEY_SPACE);
    run_frames(game, 120);
    let_go(game, KEY_LEFT_SHIFT);
}

TEST(the_best_height_outlasts_a_fall_a_lower_climb_and_quitting_mid_climb) {
    game_state *game = start_afresh();
    choose_level(game, BY_KEYS, "steeple");
    power_bounce(game, 15);
    game = start_again(game);
    int low = best_feat(game, "steeple", FEAT_HEIGHT);
    assert_between(low, 90, 400);

    choose_level(game, BY_KEYS, "steeple");
    tap(game, 'W');
    run_frames(game, 30);
    hold(game, 'Q'); // which makes it practice
    run_frames(game, 5);
    let_go(game, 'Q');
    power_bounce(game, 70);
    tap(game, KEY_BACKSPACE);
    assert_int_equal(best_feat(game, "steeple", FEAT_HEIGHT), low);

    power_bounce(game, 70);
    assert_between(climb_best(game), 4.95, 5.05); // power_height
    tap(game, KEY_BACKSPACE);
    power_bounce(game, 15);
    game = start_again(game);
    assert_between(best_feat(game, "steeple", FEAT_HEIGHT), 495, 505);
    assert_int_equal(game->progress.record_count, 0);
    game_free(game);
}

static bool races(const game_state *game, const char *name) {
    bool found = false;
    for (int i = 0; i < game->presenter.ghosts.count; i++) {
        found |= strcmp(game->presenter.ghosts.ghosts[i].name, name) == 0;
    }
    return found;
}

TEST(the_platinum_ghost_comes_with_gold) {
    game_state *game = start_afresh();
    choose(game, BY_KEYS, "Play");
    run_frames(game, 400);
    ride_to_results(game);
    choose(game, BY_KEYS, "Try again");
    assert_false(races(game, "Platinum"));
    ride_to_results(game);
    choose(game, BY_KEYS, "Try again");
    assert_true(races(game, "Platinum"));
    game_free(game);
}

TEST(a_run_with_every_carrot_has_a_record_of_its_own) {
    game_state *game = start_afresh();
    choose(game, BY_KEYS, "Play");
    run_frames(game, 400);
    int slow = ride_to_results(game);
    choose(game, BY_KEYS, "Try again");
    hold(game, 'A'); // round the carrot
    run_frames(game, 30);
    let_go(game, 'A');
    int quick = ride_to_results(game);
    assert_true(quick < slow && game->run.result.race.carrots == 0);
    game = start_again(game);
    assert_int_equal(best_feat(game, "fresh", FEAT_ALL_CARROTS), slow);
    assert_int_equal(records_best(game, entry_called(game, "fresh", true)->version)->ticks, quick);
    game_free(game);
}

// Returns the level's own time.
static int ride_a_leg(game_state *game) {
    hold(game, 'W');
    for (int frame = 0; frame < 600 && !game->run.result.finished; frame++) {
        run_frames(game, 1);
    }
    int ticks = game->run.result.race.finish_tick;
    let_go(game, 'W');
    tap(game, KEY_ESCAPE); // cuts the celebration short
    return ticks;
}

// Returns the ticks that were thrown away.
static int dawdle_and_restart(game_state *game) {
    run_frames(game, 200);
    int ticks = live(game)->tick;
    tap(game, KEY_BACKSPACE);
    return ticks;
}

TEST(a_timed_run_adds_up_its_levels_and_its_restarts) {
    for (driver_hand hand = 0; hand < HAND_COUNT; hand++) {
        game_state *game = start_afresh();
        choose(game, hand, "Timed runs");
        choose(game, hand, "The Crypt");
        dawdle_and_restart(game); // free, in the first level
        int first = ride_a_leg(game);
        assert_string_equal(game->run.level->name, "vault");
        int lost = dawdle_and_restart(game);
        int second = ride_a_leg(game);
        assert_screen(game, "marathons");
        game = start_again(game);
        progress_feat best = marathon_plan(game, LOOK_CRYPT).rival;
        assert_true(lost > 0);
        assert_int_equal(best.splits[0], first);
        assert_int_equal(best.best, first + lost + second);
        assert_int_equal(marathon_plan(game, COURSE_CAMPAIGN).count, 7);
        assert_int_equal(marathon_plan(game, COURSE_CAMPAIGN).rival.best, 0);
        game_free(game);
    }
}

TEST(a_timed_run_that_is_left_rewound_or_eased_sets_no_record) {
    for (int way = 0; way < 3; way++) {
        game_state *game = start_afresh();
        choose(game, BY_KEYS, "Timed runs");
        choose(game, BY_KEYS, "The Crypt");
        ride_a_leg(game);
        run_frames(game, 120);
        if (way == 0) {
            tap(game, KEY_ESCAPE);
            choose_level(game, BY_KEYS, "vault");
        } else if (way == 1) {
            hold(game, 'Q');
            run_frames(game, 5);
            let_go(game, 'Q');
        } else {
            game->settings.timing_windows = 2;
        }
        tap(game, KEY_BACKSPACE);
        assert_true(ride_a_leg(game) > 0);
        game->settings.timing_windows = 1;
        assert_int_equal(marathon_plan(game, LOOK_CRYPT).rival.best, 0);
        game_free(game);
    }
}

TEST(an_outfit_can_be_tried_on_at_once_and_worn_when_it_is_won) {
    for (driver_hand hand = 0; hand < HAND_COUNT; hand++) {
        game_state *game = start_afresh();
        finish(game, "fresh");
        finish(game, "cogs");
        choose(game, hand, "Back");
        choose(game, hand, "Wardrobe");
        choose(game, hand, "Gardener");
        assert_int_equal(game->outfit, OUTFIT_GARDENER);
        choose(game, hand, "Back");
        assert_int_equal(game->outfit, OUTFIT_DUNGAREES);
        finish(game, "vault"); // gold counts as bronze
        choose(game, hand, "Back");
        choose(game, hand, "Wardrobe");
        choose(game, hand, "Gardener");
        game = start_again(game);
        assert_int_equal(game->outfit, OUTFIT_GARDENER);
        game_free(game);
    }
}

TEST(the_settings_spell_each_outfit_as_the_scene_does) {
    player_settings settings;
    assert_int_equal(setting_table[SETTING_outfit].highest, OUTFIT_COUNT - 1);
    for (outfit_id outfit = 0; outfit < OUTFIT_COUNT; outfit++) {
        settings_set(&settings, SETTING_outfit, outfit);
        assert_string_equal(settings_spell(&settings, SETTING_outfit).text, outfit_names[outfit]);
    }
}

TEST(a_save_of_the_first_release_loses_nothing_and_no_level_of_the_campaign_is_locked) {
    released_home();
    game_state *game = start_again(start_game(NULL));
    winnings won = rewards_winnings(game);
    assert_int_equal(won.medals[MEDAL_GOLD], 3); // one of them assisted
    assert_int_equal(won.medals[MEDAL_SILVER], 4);
    assert_true(rewards_has_outfit(&won, OUTFIT_GARDENER));
    game->settings.game_speed = 1;
    const progress_record *best =
        records_achievement(game, entry_called(game, "sun_and_moon", true)).best;
    require(best, "the old best is hidden");
    assert_int_equal(best->ticks, 5388);
    replay_player *player = player_open(progress_replay_path(&game->store, best).text, NULL, NULL);
    assert_true(player && !player_notice(player));
    player_free(player);
    for (int i = game->catalogue.campaign_count - 1; i >= 0; i--) {
        catalogue_entry entry = *catalogue_describe(&game->catalogue, i);
        choose_level(game, BY_KEYS, entry.title);
        assert_screen(game, "play");
        assert_string_equal(game->run.level->name, entry.version.name);
        tap(game, KEY_ESCAPE);
    }
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(carrots_open_a_trial_for_good_in_every_mode),
        cmocka_unit_test(the_authors_run_is_no_way_into_a_locked_trial),
        cmocka_unit_test(left_and_right_turn_the_pages_and_the_menu_reopens_at_the_last_level),
        cmocka_unit_test(the_best_height_outlasts_a_fall_a_lower_climb_and_quitting_mid_climb),
        cmocka_unit_test(the_platinum_ghost_comes_with_gold),
        cmocka_unit_test(a_run_with_every_carrot_has_a_record_of_its_own),
        cmocka_unit_test(a_timed_run_adds_up_its_levels_and_its_restarts),
        cmocka_unit_test(a_timed_run_that_is_left_rewound_or_eased_sets_no_record),
        cmocka_unit_test(an_outfit_can_be_tried_on_at_once_and_worn_when_it_is_won),
        cmocka_unit_test(the_settings_spell_each_outfit_as_the_scene_does),
        cmocka_unit_test(
            a_save_of_the_first_release_loses_nothing_and_no_level_of_the_campaign_is_locked),
    };
    return cmocka_run_group_tests(tests, ship_the_levels, NULL);
}
