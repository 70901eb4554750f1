// A later release, in which first_hops has been rebuilt: it is shorter, and has one carrot and
// medal times that the old best does not meet.
#include <stdlib.h>
#include <string.h>

#include "game/driver.h"
#include "game/records.h"

#define OLD_TICKS 3759

static int ship_the_levels(void **unused) {
    (void)unused;
    os_path levels = os_shipped_path("assets/levels");
    os_path kept = os_path_join(levels.text, "released/1");
    const char *source = TEST_SOURCE_DIR "/assets/levels/released/1/first_hops.map";
    size_t size = 0;
    char *map = os_read_file(source, 1 << 24, &size, NULL);
    require(map && strstr(levels.text, "later_release") && os_make_folders(kept.text, NULL),
            "no place for the levels");
    scratch_file(&kept, "first_hops.map", map);
    scratch_file(&levels, "first_hops.map", DASH);
    scratch_file(&levels, "campaign.txt", "first_hops\n");
    free(map);
    return 0;
}

// The released player, who in this story also found three carrots there, and has the speed back up.
static game_state *start_as_released_player(void) {
    released_home();
    os_path data = os_data_folder();
    size_t size = 0;
    char *text = os_read_file(os_path_join(data.text, "progress.json").text, 1 << 16, &size, NULL);
    char *carrots = text ? strstr(text, "\"carrots\"") : NULL;
    require(carrots, "no records");
    carrots[strcspn(carrots, "0")] = '3';
    scratch_file(&data, "progress.json", text);
    free(text);
    game_state *game = start_game(NULL);
    game->settings.game_speed = 1;
    return game;
}

static void assert_nothing_is_taken_away(game_state *game, int best_ticks) {
    campaign_totals totals = records_totals(game);
    assert_int_equal(totals.finished, 1);
    assert_int_equal(totals.ticks, best_ticks);
    assert_int_equal(totals.medals[MEDAL_GOLD], 1);
    assert_int_equal(totals.carrots_found, 3);
    assert_int_equal(totals.carrots, 3);
}

TEST(the_old_best_says_what_it_was_set_on_and_its_medal_and_carrots_outlast_a_new_one) {
    game_state *game = start_as_released_player();
    assert_nothing_is_taken_away(game, OLD_TICKS);
    const progress_record *best =
        records_achievement(game, entry_called(game, "first_hops", true)).best;
    require(best, "the old best is hidden");
    assert_string_equal(
        marks_describe_age(catalogue_age_of(&game->catalogue, &best->key.level)).text,
        "on an earlier version, under earlier rules");
    choose(game, BY_KEYS, "Play");
    run_frames(game, 400);
    int finish = ride_to_results(game);
    assert_true(finish > 3 * POGO_TICKS_PER_SECOND); // too slow for gold
    assert_nothing_is_taken_away(game, finish);
    game_free(game);
}

static game_state *list_the_old_run(void) {
    game_state *game = start_as_released_player();
    choose(game, BY_KEYS, "Replays");
    tap(game, KEY_TAB);
    return game;
}

TEST(an_old_run_is_watched_and_taken_over_in_its_own_version) {
    game_state *game = list_the_old_run();
    choose_row(game, 0);
    assert_null(player_notice(game->playback.player));
    choose(game, BY_KEYS, "Take over");
    tap(game, KEY_BACKSPACE);
    assert_true(game->run.level->superseded);
    assert_int_equal(game->run.level->edition, EDITION_FIRST);
    assert_int_equal(game->run.marks, MARK_REWOUND);
    game_free(game);
}

TEST(racing_an_old_run_plays_todays_level_under_the_latest_rules) {
    game_state *game = list_the_old_run();
    choose(game, BY_KEYS, "Race");
    assert_true(game->run.level->shipped && !game->run.level->superseded);
    assert_int_equal(game->run.level->edition, EDITION_LATEST);
    assert_int_equal(game->presenter.hud.rival.finish_tick, OLD_TICKS);
    ride_to_results(game);
    assert_true(game->run.result.counted && game->run.result.standing.best);
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_old_best_says_what_it_was_set_on_and_its_medal_and_carrots_outlast_a_new_one),
        cmocka_unit_test(an_old_run_is_watched_and_taken_over_in_its_own_version),
        cmocka_unit_test(racing_an_old_run_plays_todays_level_under_the_latest_rules),
    };
    return cmocka_run_group_tests(tests, ship_the_levels, NULL);
}
