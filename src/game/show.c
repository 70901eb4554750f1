#include "game/show.h"

#include <string.h>

#include "core/angle.h"
#include "game/game.h"
#include "game/preferences.h"
#include "game/run.h"

#define ORBIT_SECONDS 24

static void free_show(game_show *show) {
    player_free(show->player);
    pogo_sim_free(show->idle_sim);
    pogo_level_free(show->idle_level);
    *show = (game_show){0};
}

void show_close(game_state *game) {
    if (game->show.player || game->show.idle_sim) {
        stage_close(&game->stage);
        ghosts_clear(&game->stage.ghosts);
        free_show(&game->show);
        game->drawn_level = NULL;
    }
}

static bool put_on(game_state *game, game_show show, pogo_error *error) {
    run_close(game);
    show_close(game);
    preferences_apply(game);
    game->stage.hud.rival = (rival_times){0};
    if (!stage_open(&game->stage, show.player ? player_sim(show.player) : show.idle_sim, error)) {
        free_show(&show);
        return false;
    }
    game->show = show;
    return true;
}

bool show_open_replay(game_state *game, const char *path, pogo_error *error) {
    game_show show = {.player = player_open(path, NULL, error), .source = os_path_from(path)};
    return show.player && put_on(game, show, error);
}

void show_open_backdrop(game_state *game, int entry) {
    if (entry >= game->catalogue.count) {
        return;
    }
    const catalogue_entry *level = &game->catalogue.entries[entry];
    os_path ghost =
        level->group == GROUP_PLAYER ? os_path_from("") : author_ghost_path(level->name);
    game_show show = {.source = ghost.text[0] ? ghost : level->source};
    if (strcmp(show.source.text, game->show.source.text) == 0 ||
        (ghost.text[0] && show_open_replay(game, ghost.text, NULL))) {
        game->stage.flying = game->show.first_person = false;
        preferences_apply(game);
        return;
    }
    show.idle_level = pogo_level_load_under(level->source.text, EDITION_LATEST, NULL);
    show.idle_sim = show.idle_level ? pogo_sim_create(show.idle_level, NULL, NULL) : NULL;
    if (show.idle_sim) {
        put_on(game, show, NULL);
    } else {
        free_show(&show);
    }
}

bool show_step(game_state *game) {
    game_show *show = &game->show;
    if (show->player) {
        if (!player_step(show->player)) {
            return false;
        }
    } else {
        pogo_input input = {.yaw = sim_state_of(show->idle_sim)->input.yaw};
        if (!pogo_sim_step(show->idle_sim, input, NULL)) {
            return false;
        }
    }
    stage_tick(&game->stage);
    camera_tick_recorded(&game->stage.camera, game->stage.sim);
    return true;
}

void show_seek(game_state *game, int tick) {
    int from = player_tick(game->show.player);
    player_seek(game->show.player, tick);
    stage_jump(&game->stage, player_tick(game->show.player) - from);
}

bool show_play(game_state *game, double seconds, double speed) {
    for (int due = clock_advance(&game->stage.clock, seconds, speed); due > 0; due--) {
        if (!show_step(game)) {
            game->stage.clock.blend = 1;
            return false;
        }
    }
    return true;
}

void show_loop(game_state *game, double seconds) {
    if (!game->stage.sim || game->run.level || game->settings.reduced_motion) {
        return;
    }
    // The camera swings round to the rider's face, and back.
    double phase = pogo_sim_tick(game->stage.sim) * TICK_SECONDS * 360 / ORBIT_SECONDS;
    game->stage.camera.options.orbit = 75 * (1 - cos_degrees(phase));
    if (!show_play(game, seconds, 1) && game->show.player) {
        show_seek(game, 0);
    }
}
