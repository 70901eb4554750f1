// The ghosts of a run, and whose times its splits are measured against. records.h declares these.
#include <string.h>

#include "core/text.h"
#include "core/utf8.h"
#include "game/game.h"
#include "game/records.h"
#include "store/folders.h"
#include "view/race_time.h"

// Ticks in a frame. Among many machines sixty take longer than the picture does.
enum { PROVED_WHILE_STILL = 60, PROVED_WHILE_RIDING = 24 };

// Empty when the level has no best run, or its file is gone.
static os_path best_path(const game_state *game, const pogo_level *level) {
    const progress_record *best = records_best(game, level_version_of(level));
    return best ? progress_replay_path(&game->store, best) : os_path_from("");
}

// For the runs whose files' names would mean nothing to the player; otherwise NULL.
static const char *title_of(const game_state *game, const chosen_ghost *ghost,
                            const pogo_level *level) {
    const char *path = ghost->file.path.text;
    if (strcmp(os_path_folder(path).text, folder_path(&game->store, FOLDER_BEST_RUNS).text) == 0) {
        return ghost->is_best || !best_path(game, level).text[0] ? "Best" : "Other best";
    }
    return ghost->file.unsaved                                      ? "Last run"
           : strcmp(path, author_ghost_path(level->name).text) == 0 ? "Author"
                                                                    : NULL;
}

// A best run's file goes when it is beaten, and then the new best is the one to race.
static pogo_replay *open_chosen(const game_state *game, chosen_ghost *ghost,
                                const pogo_level *level, pogo_error *error) {
    os_path best = best_path(game, level);
    ghost->is_best |= strcmp(ghost->file.path.text, best.text) == 0;
    if (ghost->is_best && best.text[0]) {
        ghost->file.path = best;
    }
    return kept_replay_open(&ghost->file, false, error);
}

// Takes the replay, which is NULL if it could not be opened.
static bool add_chosen(game_state *game, const chosen_ghost *ghost, pogo_replay *replay,
                       const pogo_level *level, pogo_error *error) {
    const char *file = os_path_name(ghost->file.path.text);
    const char *extension = strrchr(file, '.');
    size_t length = extension ? (size_t)(extension - file) : strlen(file);
    char name[32];
    text_format(name, sizeof name, "%.*s",
                (int)(length < sizeof name ? length : utf8_start(file, sizeof name - 1)), file);
    const char *title = title_of(game, ghost, level);
    return ghosts_add(&game->presenter.ghosts, replay, level, title ? title : name, error);
}

// Whether one is shipped and the other a player's, with no more in common than their name.
static bool is_of_a_namesake(const replay_summary *summary, const pogo_level *level) {
    return summary->shipped != level->shipped && !level_has_hash(level, summary->level_hash);
}

// Whether one of the first `count` ghosts is of this file.
static bool is_riding(const game_state *game, const char *path, int count) {
    for (int i = 0; i < count; i++) {
        if (strcmp(replay_path_of(player_replay(game->presenter.ghosts.ghosts[i].player)), path) ==
            0) {
            return true;
        }
    }
    return false;
}

bool records_add_requested_ghosts(game_state *game, const pogo_level *level, pogo_error *error) {
    // An author may well ask for a shipped level's ghost in their own copy of it.
    bool asked_for = game->depth == 0 || game->run.from_command_line;
    int earlier = game->presenter.ghosts.count;
    bool all = true;
    for (int i = 0; i < game->options.ghost_count; i++) {
        chosen_ghost *ghost = &game->run.requested[i];
        pogo_error *first_error = all ? error : NULL;
        ghost->file.path =
            ghost->is_best ? ghost->file.path : os_path_from(game->options.ghosts[i]);
        pogo_replay *replay = open_chosen(game, ghost, level, first_error);
        if (replay && (is_riding(game, ghost->file.path.text, earlier) ||
                       (!asked_for && is_of_a_namesake(replay_summary_of(replay), level)))) {
            pogo_replay_free(replay);
        } else {
            all &= add_chosen(game, ghost, replay, level, first_error);
        }
    }
    return all;
}

static void add_usual_ghost(game_state *game, const os_path *path, const char *name) {
    ghost_set *ghosts = &game->presenter.ghosts;
    int before = ghosts->count;
    pogo_error error;
    if (path->text[0] && !is_riding(game, path->text, ghosts->count) &&
        ghosts->count < GHOSTS_MAX &&
        !ghosts_add(ghosts, replay_read(path->text, &error), game->run.level, name, &error)) {
        game_report(game, error.message);
    }
    for (int i = before; i < ghosts->count; i++) {
        ghosts->ghosts[i].unasked = true;
    }
}

// A ghost that was asked for comes before the best run, and that before any other.
void records_choose_rival(game_state *game, const pogo_level *level) {
    game_run *run = &game->run;
    rival_times *rival = &game->presenter.hud.rival;
    const race_ghost *ghost = ghosts_rival(&game->presenter.ghosts);
    const progress_record *best = run->level ? records_best(game, level_version_of(level)) : NULL;
    *rival = (rival_times){0};
    run->rival_name[0] = '\0';
    if (best && (!ghost || ghost->unasked)) {
        rival->finish_tick = best->ticks;
        memcpy(rival->splits, best->splits, sizeof rival->splits);
        text_format(run->rival_name, sizeof run->rival_name, "Best");
    } else if (ghost) {
        *rival = ghost_times(ghost, level);
        ghost_describe(ghost, game->mode, run->rival_name, sizeof run->rival_name);
    }
}

static void log_rival(const game_state *game) {
    int finish = game->presenter.hud.rival.finish_tick;
    if (finish) {
        game_log(game, "rival %s %s", game->run.rival_name, time_from_ticks(finish).text);
    }
}

void records_prove_ghosts(game_state *game) {
    game_run *run = &game->run;
    bool at_once = options_unattended(&game->options); // a picture must not depend on its frame
    int ticks = game->presenter.moving ? PROVED_WHILE_RIDING : PROVED_WHILE_STILL;
    bool worked = false;
    while ((at_once || !worked) && ghosts_prove(&game->presenter.ghosts, ticks)) {
        worked = true;
    }
    if (worked && game->presenter.sim && !run->result.finished) {
        char before[sizeof run->rival_name];
        memcpy(before, run->rival_name, sizeof before);
        records_choose_rival(game, sim_level(game->presenter.sim));
        if (strcmp(before, run->rival_name) != 0) {
            log_rival(game);
        }
    }
}

bool records_load_ghosts(game_state *game, pogo_error *error) {
    game_run *run = &game->run;
    ghost_set *ghosts = &game->presenter.ghosts;
    ghosts_clear(ghosts);
    pogo_error problem;
    if (run->rival.file.path.text[0] &&
        !add_chosen(game, &run->rival, open_chosen(game, &run->rival, run->level, &problem),
                    run->level, &problem) &&
        game->depth > 0) {
        game_report(game, problem.message);
    }
    // The command line's ghosts must fit the level that it opens, but not those chosen later.
    if (!records_add_requested_ghosts(game, run->level, error) && game->depth == 0) {
        return false;
    }
    const progress_record *best = records_best(game, level_version_of(run->level));
    if (best && game->settings.best_ghost) {
        os_path path = best_path(game, run->level);
        add_usual_ghost(game, &path, "Best");
    }
    if (run->level->shipped && !run->level->superseded && game->settings.author_ghost) {
        os_path path = author_ghost_path(run->level->name);
        add_usual_ghost(game, &path, "Author");
    }
    level_version version = level_version_of(run->level);
    if (run->level->shipped && !run->level->superseded && game->settings.platinum_ghost &&
        progress_overall(&game->progress, &version).medal <= MEDAL_GOLD) {
        os_path path = platinum_ghost_path(run->level->name);
        add_usual_ghost(game, &path, "Platinum");
    }
    records_choose_rival(game, run->level);
    for (int i = 0; i < ghosts->count; i++) {
        game_log(game, "ghost %s of %d ticks", ghosts->ghosts[i].name,
                 player_last_tick(ghosts->ghosts[i].player));
    }
    log_rival(game);
    run->ghosts_stale = false;
    return true;
}
