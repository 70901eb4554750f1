#include "game/playback.h"

#include <string.h>

#include "core/angle.h"
#include "game/game.h"
#include "game/lab.h"
#include "game/playback_reload.h"
#include "game/preferences.h"
#include "game/run.h"
#include "store/folders.h"

#define ORBIT_SECONDS 24

static void free_playback(game_playback *playback) {
    player_free(playback->player);
    pogo_sim_free(playback->idle_sim);
    pogo_level_free(playback->level);
    kept_replay_free(&playback->source);
    *playback = (game_playback){0};
}

void playback_close(game_state *game) {
    if (game->playback.player || game->playback.idle_sim) {
        presenter_close(&game->presenter);
        ghosts_clear(&game->presenter.ghosts);
        free_playback(&game->playback);
    }
}

static bool begin_playback(game_state *game, game_playback playback, pogo_error *error) {
    run_close(game);
    playback_close(game);
    preferences_apply(game);
    game->presenter.hud.rival = (rival_times){0};
    if (!presenter_open(&game->presenter,
                        playback.player ? player_sim(playback.player) : playback.idle_sim, error)) {
        free_playback(&playback);
        return false;
    }
    game->playback = playback;
    return true;
}

bool playback_open_replay(game_state *game, const char *path, pogo_error *error) {
    game_playback playback = {.source.path = os_path_from(path), .displays = game->lab.displays};
    bool from_command_line = game->depth == 0;
    playback.player =
        player_create(kept_replay_open(&playback.source, from_command_line, error), NULL, error);
    if (!playback.player) {
        free_playback(&playback);
        return false;
    }
    if (replay_warning(player_replay(playback.player))) {
        game_report(game, replay_warning(player_replay(playback.player)));
    }
    playback_stamp(&playback);
    return begin_playback(game, playback, error);
}

bool playback_review_run(game_state *game, pogo_error *error) {
    os_path folder = folder_path(&game->store, FOLDER_REPLAYS);
    game_playback playback = {
        .source = {.path = os_path_join(folder.text, "last run"), .unsaved = true},
        .displays = game->lab.displays};
    if (kept_replay_fill(&playback.source, game->run.result.recording, error)) {
        playback.player =
            player_create(kept_replay_open(&playback.source, false, error), game->run.level, error);
    }
    if (!playback.player || !presenter_open(&game->presenter, player_sim(playback.player), error)) {
        free_playback(&playback);
        return false;
    }
    lab_drop_twin(game);
    game->playback = playback;
    preferences_apply(game);
    return true;
}

bool playback_return_to_run(game_state *game) {
    if (!presenter_open(&game->presenter, game->run.sim, NULL)) {
        return false;
    }
    free_playback(&game->playback);
    preferences_apply(game);
    return true;
}

bool playback_open_level(game_state *game, const char *source, pogo_error *error) {
    game_playback playback = {.source.path = os_path_from(source)};
    playback.level = pogo_level_load_under(source, EDITION_LATEST, error);
    playback.idle_sim = playback.level ? pogo_sim_create(playback.level, NULL, error) : NULL;
    if (!playback.idle_sim) {
        free_playback(&playback);
        return false;
    }
    return begin_playback(game, playback, error);
}

void playback_open_backdrop(game_state *game, int entry) {
    if (entry >= game->catalogue.count) {
        return;
    }
    const catalogue_entry *level = &game->catalogue.entries[entry];
    os_path ghost =
        level->group == GROUP_PLAYER ? os_path_from("") : author_ghost_path(level->version.name);
    if (strcmp(ghost.text[0] ? ghost.text : level->source.text, game->playback.source.path.text) ==
            0 ||
        (ghost.text[0] && playback_open_replay(game, ghost.text, NULL))) {
        game->presenter.flying = game->playback.first_person = false;
        preferences_apply(game);
        return;
    }
    playback_open_level(game, level->source.text, NULL);
}

bool playback_step(game_state *game) {
    game_playback *playback = &game->playback;
    if (playback->player) {
        if (!player_step(playback->player)) {
            return false;
        }
    } else {
        pogo_input input = {.yaw = sim_state_of(playback->idle_sim)->input.yaw};
        if (!pogo_sim_step(playback->idle_sim, input, NULL)) {
            return false;
        }
    }
    presenter_tick(&game->presenter);
    camera_tick_recorded(&game->presenter.camera, game->presenter.sim);
    return true;
}

void playback_seek(game_state *game, int tick) {
    int from = player_tick(game->playback.player);
    player_seek(game->playback.player, tick);
    presenter_jump(&game->presenter, player_tick(game->playback.player) - from);
}

bool playback_play(game_state *game, double seconds, double speed) {
    for (int due = clock_advance(&game->presenter.clock, seconds, speed); due > 0; due--) {
        if (!playback_step(game)) {
            game->presenter.clock.blend = 1;
            return false;
        }
    }
    return true;
}

void playback_loop(game_state *game, double seconds) {
    if (!game->presenter.sim || game->run.level || game->settings.reduced_motion) {
        return;
    }
    // The camera swings round to the rider's face, and back.
    double phase = pogo_sim_tick(game->presenter.sim) * TICK_SECONDS * 360 / ORBIT_SECONDS;
    game->presenter.camera.options.orbit = 75 * (1 - cos_degrees(phase));
    if (!playback_play(game, seconds, 1) && game->playback.player) {
        playback_seek(game, 0);
    }
}
