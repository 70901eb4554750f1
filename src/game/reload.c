#include "game/reload.h"

#include <stdlib.h>
#include <string.h>

#include "game/game.h"
#include "game/run.h"
#include "level/map_file.h"

#define CHECK_PERIOD 0.4 // seconds

// The level becomes the run's, or is freed.
static bool play_on_in(game_state *game, pogo_level *level, pogo_error *error) {
    game_run *run = &game->run;
    bool begun = pogo_sim_tick(run->sim) > 0;
    replay_recorder *recorder = NULL;
    // An attempt that has not begun loses nothing, whatever the change.
    pogo_sim *sim = level->hash == run->level->hash || (!begun && run->recorder)
                        ? run_repeat_in(game, level, &recorder)
                        : NULL;
    if (sim) {
        game_say(game, "The level was reloaded.%s",
                 begun ? " It plays the same, so the run goes on." : "");
        return run_carry_on(game, sim, recorder, level, error);
    }
    sim = sim_create(level, sim_mode_of(run->sim), sim_tuning_of(run->sim), error);
    if (!sim) {
        pogo_level_free(level);
        return false;
    }
    sim_place_rider(sim, sim_state_of(run->sim)->rider.position, V3_ZERO);
    game_prompt(game, "The level was reloaded. {restart} begins a timed run.");
    return run_swap(game, sim, level, error);
}

static bool reload(game_state *game, pogo_error *error) {
    const pogo_level *old = game->run.level;
    // By its file, since a shipped name may stand for another version.
    size_t size = 0;
    char *text = os_read_file(old->path, MAP_MAX_BYTES, &size, error);
    bool same = text && size == old->source_size && memcmp(text, old->source, size) == 0;
    pogo_level *level =
        text && !same ? pogo_level_parse_under(text, size, old->path, old->edition, error) : NULL;
    free(text);
    if (!level) {
        return same;
    }
    // An editor that has only begun to write leaves a file that is valid, but empty.
    if (level->brush_count == 0) {
        error_at(error, level->path, 0, "the level has no brushes");
        pogo_level_free(level);
        return false;
    }
    level->shipped = old->shipped;
    level->superseded = old->superseded;
    if (level->warning_count > 0) {
        pogo_error warning;
        error_at(&warning, level->path, level->warnings[0].line, "%s", level->warnings[0].text);
        game_report(game, warning.message);
    }
    return play_on_in(game, level, error);
}

void reload_watch(game_state *game) {
    game_run *run = &game->run;
    if (game->ui.time < run->next_check) {
        return;
    }
    run->next_check = game->ui.time + CHECK_PERIOD;
    os_file_info file = os_inspect(run->level->path);
    if (!file.is_file || file.modified == run->modified) {
        return;
    }
    run->modified = file.modified;
    pogo_error error;
    if (!reload(game, &error)) {
        game_report(game, error.message);
        game_say(game, "Still playing the level as it was");
    }
}
