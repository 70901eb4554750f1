// The ghosts of a run, and whose times its splits are measured against. records.h declares these.
#include <string.h>

#include "core/text.h"
#include "core/utf8.h"
#include "game/game.h"
#include "game/records.h"
#include "game/replay_level.h"
#include "store/folders.h"
#include "view/race_time.h"

static bool add_named_ghost(game_state *game, const char *path, const pogo_level *level,
                            pogo_error *error) {
    const char *file = os_path_name(path);
    const char *extension = strrchr(file, '.');
    size_t length = extension ? (size_t)(extension - file) : strlen(file);
    char name[32];
    text_format(name, sizeof name, "%.*s",
                (int)(length < sizeof name ? length : utf8_start(file, sizeof name - 1)), file);
    // The names of these two files would mean nothing to the player.
    bool authors = strcmp(path, author_ghost_path(level->name).text) == 0;
    bool best =
        strcmp(os_path_folder(path).text, folder_path(&game->store, FOLDER_BEST_RUNS).text) == 0;
    const char *shown = authors ? "Author" : best ? "Best" : name;
    return ghosts_add(&game->presenter.ghosts, path, level, shown, error);
}

// Whether one is shipped and the other a player's, with no more in common than their name.
static bool is_of_a_namesake(const char *path, const pogo_level *level) {
    replay_summary summary;
    return replay_read_summary(path, &summary, NULL) &&
           replay_level_version(path, &summary).shipped != level->shipped &&
           !level_has_hash(level, summary.level_hash);
}

bool records_add_requested_ghosts(game_state *game, const pogo_level *level, pogo_error *error) {
    // An author may well ask for a shipped level's ghost in their own copy of it.
    bool asked_for = game->depth == 0 || game->run.from_command_line;
    for (int i = 0; i < game->options.ghost_count; i++) {
        const char *path = game->options.ghosts[i];
        if ((asked_for || !is_of_a_namesake(path, level)) &&
            !add_named_ghost(game, path, level, error)) {
            return false;
        }
    }
    return true;
}

static void add_usual_ghost(game_state *game, const os_path *path, const char *name) {
    pogo_error error;
    if (path->text[0] && strcmp(path->text, game->run.rival.text) != 0 &&
        game->presenter.ghosts.count < GHOSTS_MAX &&
        !ghosts_add(&game->presenter.ghosts, path->text, game->run.level, name, &error)) {
        game_report(game, error.message);
    }
}

bool records_load_ghosts(game_state *game, pogo_error *error) {
    game_run *run = &game->run;
    ghost_set *ghosts = &game->presenter.ghosts;
    ghosts_clear(ghosts);
    // The command line's ghosts must fit the level that it opens, but not those chosen later.
    if (!records_add_requested_ghosts(game, run->level, error) && game->depth == 0) {
        return false;
    }
    pogo_error problem;
    bool requested = ghosts->count > 0 && strcmp(run->rival.text, game->options.ghosts[0]) == 0;
    if (run->rival.text[0] && !requested &&
        !add_named_ghost(game, run->rival.text, run->level, &problem)) {
        game_report(game, problem.message);
    }
    rival_times *rival = &game->presenter.hud.rival;
    const char *rival_name = "";
    *rival = (rival_times){0};
    const progress_record *best = records_best(game, level_version_of(run->level));
    if (!ghosts_rival(ghosts, rival, &rival_name) && best) {
        rival->finish_tick = best->ticks;
        memcpy(rival->splits, best->splits, sizeof rival->splits);
        rival_name = "Best";
    }
    if (best && game->settings.best_ghost) {
        os_path path = progress_replay_path(&game->store, best);
        add_usual_ghost(game, &path, "Best");
    }
    if (run->level->shipped && !run->level->superseded && game->settings.author_ghost) {
        os_path path = author_ghost_path(run->level->name);
        add_usual_ghost(game, &path, "Author");
    }
    if (!rival->finish_tick) {
        ghosts_rival(ghosts, rival, &rival_name);
    }
    text_format(run->rival_name, sizeof run->rival_name, "%s", rival_name);
    for (int i = 0; i < ghosts->count; i++) {
        game_log(game, "ghost %s of %d ticks", ghosts->ghosts[i].name,
                 player_last_tick(ghosts->ghosts[i].player));
    }
    if (rival->finish_tick) {
        game_log(game, "rival %s %s", rival_name, time_from_ticks(rival->finish_tick).text);
    }
    run->ghosts_stale = false;
    return true;
}
