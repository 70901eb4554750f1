#include "game/records.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "game/game.h"
#include "view/race_time.h"

const progress_record *records_best(const game_state *game, const char *level, uint64_t hash) {
    record_key key = record_key_make(level, hash, game->mode, settings_rules(&game->settings).text);
    return progress_find(&game->progress, &key);
}

campaign_totals records_totals(game_state *game) {
    campaign_totals totals = {0};
    for (int i = 0; i < game->catalogue.campaign_count; i++) {
        const catalogue_entry *entry = catalogue_describe(&game->catalogue, i);
        const progress_record *best = records_best(game, entry->name, entry->hash);
        totals.carrots += entry->carrots;
        if (best) {
            totals.finished++;
            totals.ticks += best->ticks;
            totals.medals[medal_earned(entry->medal_times, best->ticks)]++;
            totals.carrots_found += best->carrots;
        }
    }
    return totals;
}

static bool add_named_ghost(game_state *game, const char *path, const pogo_level *level,
                            pogo_error *error) {
    const char *file = os_path_name(path);
    const char *extension = strrchr(file, '.');
    char name[32];
    text_format(name, sizeof name, "%.*s", extension ? (int)(extension - file) : 32, file);
    // The names of these two files would mean nothing to the player.
    bool authors = strcmp(path, author_ghost_path(level->name).text) == 0;
    bool best =
        strcmp(os_path_folder(path).text, shelf_folder(&game->store, SHELF_BEST_RUNS).text) == 0;
    return ghosts_add(&game->stage.ghosts, path, level,
                      authors ? "Author"
                      : best  ? "Best"
                              : name,
                      error);
}

bool records_add_requested_ghosts(game_state *game, const pogo_level *level, pogo_error *error) {
    for (int i = 0; i < game->options.ghost_count; i++) {
        if (!add_named_ghost(game, game->options.ghosts[i], level, error)) {
            return false;
        }
    }
    return true;
}

static void add_usual_ghost(game_state *game, const os_path *path, const char *name) {
    pogo_error error;
    if (path->text[0] && strcmp(path->text, game->run.rival.text) != 0 &&
        game->stage.ghosts.count < GHOSTS_MAX &&
        !ghosts_add(&game->stage.ghosts, path->text, game->run.level, name, &error)) {
        game_report(game, error.message);
    }
}

bool records_load_ghosts(game_state *game, pogo_error *error) {
    game_run *run = &game->run;
    ghost_set *ghosts = &game->stage.ghosts;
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
    rival_times *rival = &game->stage.hud.rival;
    const char *rival_name = "";
    *rival = (rival_times){0};
    const progress_record *best = records_best(game, run->level->name, run->level->hash);
    if (!ghosts_rival(ghosts, rival, &rival_name) && best) {
        rival->finish_tick = best->ticks;
        memcpy(rival->splits, best->splits, sizeof rival->splits);
        rival_name = "Best";
    }
    if (best && game->settings.best_ghost) {
        os_path path = progress_replay_path(&game->store, best);
        add_usual_ghost(game, &path, "Best");
    }
    if (run->level->shipped && game->settings.author_ghost) {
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

// The shelves of replays lie side by side, so one text names its level rightly from either.
static char *recording_text(game_state *game) {
    os_path folder = shelf_folder(&game->store, SHELF_REPLAYS);
    size_t size = 0;
    pogo_error error;
    os_make_folders(folder.text, NULL);
    char *text = recorder_text(game->run.recorder, os_path_join(folder.text, "run.pogo").text,
                               &size, &error);
    if (!text) {
        game_report(game, error.message);
    }
    return text;
}

void records_finish(game_state *game) {
    game_run *run = &game->run;
    run_result *result = &run->result;
    result->finished = true;
    result->race = sim_state_of(run->sim)->race;
    result->marks = run->marks;
    if (!run->recorder || options_unattended(&game->options)) {
        return;
    }
    result->recording = recording_text(game);
    result->counted = !(run->marks & ~MARK_ASSISTED);
    if (result->counted) {
        record_key key = record_key_make(run->level->name, run->level->hash, sim_mode_of(run->sim),
                                         run->rules.text);
        result->standing =
            progress_submit(&game->store, &game->progress, &key, &result->race, result->recording);
        run->ghosts_stale |= result->standing.best;
    }
}

os_path records_save_replay(game_state *game) {
    game_run *run = &game->run;
    if (run->result.saved.text[0]) {
        return run->result.saved;
    }
    if (!run->recorder && !run->result.recording) {
        game_say(game, "This attempt has no recording. {restart} starts one that has.");
    }
    char *partial = run->recorder ? recording_text(game) : NULL;
    const char *text = partial ? partial : run->result.recording;
    os_path path =
        text ? shelf_add(&game->store, SHELF_REPLAYS, run->level->name, text) : os_path_from("");
    free(partial);
    if (run->result.finished) {
        run->result.saved = path;
    }
    if (path.text[0]) {
        game_say(game, "Saved %s", path.text);
    }
    return path;
}

void records_save_requested(game_state *game) {
    game_run *run = &game->run;
    if (!game->options.record || !run->recorder) {
        return;
    }
    int ticks = pogo_sim_tick(run->sim);
    if (!run->result.finished && (game->finish_recorded || ticks == 0)) {
        return;
    }
    pogo_error error;
    game->record_failed = !recorder_save(run->recorder, game->options.record, &error);
    if (game->record_failed) {
        game_report(game, error.message);
    }
    game->finish_recorded = run->result.finished;
}

void records_guard(game_state *game) {
    os_path folder = shelf_folder(&game->store, SHELF_REPLAYS);
    if (game->options.record && !game->finish_recorded) {
        recorder_guard(game->run.recorder, game->options.record);
    } else if (game->store.data.text[0] && os_make_folders(folder.text, NULL)) {
        recorder_guard(game->run.recorder, os_path_join(folder.text, "crash.pogo").text);
    }
}

void records_keep_fault(game_state *game) {
    if (!options_unattended(&game->options)) {
        records_save_replay(game);
    }
}
