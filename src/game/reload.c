#include "game/reload.h"

#include "game/game.h"
#include "game/run.h"

#define CHECK_PERIOD 0.4 // seconds

static bool reload(game_state *game, pogo_error *error) {
    game_run *run = &game->run;
    // By its file, since a shipped name may stand for another version.
    pogo_level *level = pogo_level_load_under(run->level->path, run->level->edition, error);
    if (level) {
        level->shipped = run->level->shipped;
        level->superseded = run->level->superseded;
    }
    // An editor that has only begun to write leaves a file that is valid, but empty.
    if (level && level->brush_count == 0) {
        error_at(error, level->path, 0, "the level has no brushes");
        pogo_level_free(level);
        return false;
    }
    pogo_sim *sim =
        level ? sim_create(level, sim_mode_of(run->sim), sim_tuning_of(run->sim), error) : NULL;
    if (!sim) {
        pogo_level_free(level);
        return false;
    }
    sim_place_rider(sim, sim_state_of(run->sim)->rider.position, V3_ZERO);
    if (level->warning_count > 0) {
        pogo_error warning;
        error_at(&warning, level->path, level->warnings[0].line, "%s", level->warnings[0].text);
        game_report(game, warning.message);
    }
    game_prompt(game, "The level was reloaded. {restart} begins a timed run.");
    return run_swap(game, sim, level, error);
}

void reload_watch(game_state *game) {
    game_run *run = &game->run;
    if (game->ui.time < run->next_check) {
        return;
    }
    run->next_check = game->ui.time + CHECK_PERIOD;
    os_file_info file = os_inspect(run->level->path);
    if (!file.exists || file.modified == run->modified) {
        return;
    }
    run->modified = file.modified;
    pogo_error error;
    if (!reload(game, &error)) {
        game_report(game, error.message);
        game_say(game, "Still playing the level as it was");
    }
}
