#include "game/launch.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "game/game.h"
#include "game/playback.h"
#include "game/records.h"
#include "game/run.h"
#include "game/screens/screens.h"
#include "store/folders.h"

static bool is_replay(const char *path) {
    if (os_path_has_extension(path, ".pogo") || os_path_has_extension(path, ".map")) {
        return os_path_has_extension(path, ".pogo");
    }
    replay_summary summary;
    return replay_read_summary(path, &summary, NULL);
}

// Found out now, rather than when a run is over and about to be lost.
static bool can_write(const char *path, const char *target, pogo_error *error) {
    if (path && target && os_inspect(path).exists && os_same_file(path, target)) {
        return error_at(error, path, 0, "writing here would replace the file that is being opened");
    }
    if (path && (!path[0] || os_inspect(path).is_folder)) {
        return error_at(error, path, 0, "a file's name is needed here");
    }
    return !path || os_inspect(os_path_folder(path).text).is_folder ||
           error_at(error, path, 0, "there is no such folder to write in");
}

static bool launch_replay(game_state *game, const char *path, pogo_error *error) {
    const game_options *options = &game->options;
    if (options->has_mode || options->has_tuning) {
        return error_at(error, path, 0,
                        "a replay has its own mode and tuning; 'pogolab run --record' can make one "
                        "with others");
    }
    if (!playback_open_replay(game, path, error)) {
        return false;
    }
    int last = player_last_tick(game->playback.player);
    int wanted = options->to_tick ? options->to_tick : options->at_tick;
    if (wanted > last) {
        return error_at(error, path, 0, "there is no tick %d; the last is %d", wanted, last);
    }
    if (player_notice(game->playback.player)) {
        game_report(game, player_notice(game->playback.player));
    }
    if (!records_add_requested_ghosts(game, sim_level(game->presenter.sim), error)) {
        return false;
    }
    records_choose_rival(game, sim_level(game->presenter.sim));
    game_replace(game, options_unattended(options) ? &picture_screen : &viewer_screen);
    return true;
}

// A level's demo is its author's run.
static bool launch_timedemo(game_state *game, pogo_error *error) {
    const char *level = game->options.target;
    if (!level && game->catalogue.count > 0) {
        level = game->catalogue.entries[0].version.name;
    }
    os_path ghost = author_ghost_path(level ? level : "");
    return ghost.text[0] ? launch_replay(game, ghost.text, error)
                         : error_set(error, "--%s needs a replay, or a shipped level's name",
                                     game->options.video ? "video" : "timedemo");
}

// A bare name may be that of one of the player's own levels. Shipped levels are listed first.
static const char *level_source(const game_state *game, const char *name) {
    for (int i = 0; i < game->catalogue.count && !os_inspect(name).exists; i++) {
        if (strcmp(game->catalogue.entries[i].version.name, name) == 0) {
            return game->catalogue.entries[i].source.text;
        }
    }
    return name;
}

bool launch(game_state *game, pogo_error *error) {
    const game_options *options = &game->options;
    if (!can_write(options->record, options->target, error) ||
        !can_write(options->video, options->target, error) ||
        !can_write(options->screenshot, options->target, error)) {
        return false;
    }
    if (options->target && is_replay(options->target)) {
        return launch_replay(game, options->target, error);
    }
    if (options->timedemo || options->video) {
        return launch_timedemo(game, error);
    }
    if (!options->target && options->ghost_count == 0) {
        game_replace(game, &title_screen);
        return true;
    }
    if (!(options->target ? run_open(game, level_source(game, options->target), NULL, error)
                          : run_open_against(game, options->ghosts[0], error))) {
        return false;
    }
    game_replace(game, options->screenshot ? &picture_screen : &play_screen);
    return true;
}

// It takes the place of one with the same name, as the next version, but only if it loads.
static os_path keep_level(game_state *game, const char *path, pogo_error *error) {
    os_path folder = folder_path(&game->store, FOLDER_LEVELS);
    os_path kept = os_path_join(folder.text, os_path_name(path));
    pogo_level *level = pogo_level_load_under(path, EDITION_LATEST, error);
    size_t size = (size_t)os_inspect(path).size;
    char *text = level ? os_read_file(path, size, &size, error) : NULL;
    bool written = text && os_make_private_folders(folder.text, error) &&
                   os_write_file(kept.text, text, size, error);
    free(text);
    pogo_level_free(level);
    return written ? kept : os_path_from("");
}

void launch_dropped(game_state *game, const char *path) {
    if (!os_path_has_extension(path, ".map")) {
        go_watch(game, path);
        return;
    }
    pogo_error error;
    os_path kept = keep_level(game, path, &error);
    if (kept.text[0] && run_open(game, kept.text, NULL, &error)) {
        catalogue_scan(&game->catalogue, &game->store);
        game_replace(game, &play_screen);
    } else {
        game_report(game, error.message);
    }
}
