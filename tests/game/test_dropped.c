// Levels and replays that are dropped on the running game.
#include <stdlib.h>
#include <string.h>

#include "game/driver.h"
#include "game/launch.h"
#include "store/folders.h"

static void drop(game_state *game, const os_path *home, const char *name, const char *text) {
    os_path path = os_path_join(home->text, name);
    assert_true(os_write_file(path.text, text, strlen(text), NULL));
    launch_dropped(game, path.text);
    run_frames(game, 1);
}

TEST(a_dropped_level_is_played_and_kept_and_its_run_can_be_dropped_too) {
    os_path home = new_home();
    game_state *game = start_game(NULL);
    drop(game, &home, "dash.MAP", DASH);
    assert_screen(game, "play");
    assert_false(entry_called(game, "dash", false)->broken);
    assert_true(ride_to_results(game) > 0);

    folder_item *runs = NULL;
    assert_int_equal(folder_list(&game->store, FOLDER_BEST_RUNS, &runs), 1);
    launch_dropped(game, runs[0].path.text);
    assert_screen(game, "viewer");
    free(runs);
    game_free(game);
}

TEST(a_broken_file_ends_no_run_and_replaces_no_level) {
    os_path home = new_home();
    os_path kept = add_level("dash.map", DASH);
    game_state *game = start_game("dash", NULL);
    run_frames(game, 10);
    int tick = live(game)->tick;
    drop(game, &home, "dash.map", "{ \"classname\"");
    drop(game, &home, "run.pogo", "not a replay");
    assert_screen(game, "play");
    assert_true(live(game)->tick >= tick);
    assert_int_equal(os_inspect(kept.text).size, strlen(DASH));
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_level_is_played_and_kept_and_its_run_can_be_dropped_too),
        cmocka_unit_test(a_broken_file_ends_no_run_and_replaces_no_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
