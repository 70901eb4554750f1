// Plays a little of the game as a player would, for scripts/keep-release. What is saved goes to
// the XDG folders. The argument is a solver-mode recording of mill_pond.
#include <stdlib.h>

#include "game/driver.h"
#include "game/preferences.h"

static void ride_as(game_state *game, const char *recording) {
    pogo_error error;
    pogo_replay *replay = pogo_replay_load(recording, &error);
    require(replay, error.message);
    for (int tick = 1; !live(game)->race.finish_tick; tick++) {
        require(tick <= pogo_replay_ticks(replay), "the recording does not finish");
        pogo_input input = replay_input(replay, game->run.level, tick);
        require(recorder_step(game->run.recorder, input, &error), error.message);
    }
    pogo_replay_free(replay);
    await_screen(game, "results");
    run_frames(game, 30);
}

static void finish_shipped_levels(const char *solver_run) {
    game_state *game = start_game("first_hops", NULL);
    ride_as(game, author_ghost_path("first_hops").text);
    choose(game, BY_KEYS, "Save replay");
    game_free(game);

    game = start_game("sun_and_moon", NULL);
    ride_as(game, author_ghost_path("sun_and_moon").text);
    game_free(game);

    game = start_game("mill_pond", "--mode", "solver", NULL);
    ride_as(game, solver_run);
    game_free(game);
}

// The second is named like a shipped level, which this player never finishes.
static void finish_own_levels(void) {
    const os_path maps[] = {add_level("dash.map", DASH), add_level("bank_shot.map", DASH)};
    for (int i = 0; i < 2; i++) {
        game_state *game = start_game(maps[i].text, NULL);
        ride_to_results(game);
        game_free(game);
    }
}

static void save_a_tuning_set(void) {
    game_state *game = start_game("proving_ground", "--set", "gravity=9.81", NULL);
    tap(game, KEY_F1);
    choose(game, BY_KEYS, "Save this tuning set");
    game_free(game);
}

static void change_settings_and_ride_assisted(void) {
    game_state *game = start_game(NULL);
    choose(game, BY_KEYS, "Settings");
    choose(game, BY_KEYS, "Buttons");
    choose(game, BY_KEYS, "Rewind");
    tap(game, 'C');
    choose(game, BY_KEYS, "Charge");
    tap(game, 'J');
    game->settings.music_volume = 0.35;
    game->settings.invert_look = true;
    game->settings.game_speed = 0.8;
    preferences_changed(game);
    game_free(game);

    game = start_game("pergola_walk", NULL);
    ride_as(game, author_ghost_path("pergola_walk").text);
    game_free(game);
}

int main(int argc, char **argv) {
    require(argc == 2, "usage: make_player SOLVER_RUN.pogo");
    finish_shipped_levels(argv[1]);
    finish_own_levels();
    save_a_tuning_set();
    change_settings_and_ride_assisted();
    return EXIT_SUCCESS;
}
