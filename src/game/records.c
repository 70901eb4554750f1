#include "game/records.h"

#include <stdlib.h>

#include "game/game.h"
#include "game/rewards.h"
#include "level/medals.h"
#include "store/folders.h"

record_key records_key_now(const game_state *game, level_version level) {
    return record_key_make(level, game->mode, settings_assists(&game->settings).text);
}

record_key records_run_key(const game_state *game) {
    const game_run *run = &game->run;
    return record_key_make(level_version_of(run->level), sim_mode_of(run->sim), run->assists.text);
}

const progress_record *records_best(const game_state *game, level_version level) {
    record_key key = records_key_now(game, level);
    return progress_find(&game->progress, &key);
}

level_achievement records_achievement(const game_state *game, const catalogue_entry *entry) {
    record_key key = records_key_now(game, entry->version);
    level_achievement achieved = progress_achievement(&game->progress, &key);
    // Medal times are no part of a version, so they may have been eased since the run.
    if (achieved.best && !achieved.earlier) {
        level_medal today = medal_earned(entry->medal_times, achieved.best->ticks);
        achieved.medal = today < achieved.medal ? today : achieved.medal;
    }
    return achieved;
}

int records_carrot_total(const catalogue_entry *entry, const level_achievement *achieved) {
    return (int)greater(entry->carrots, achieved->carrots);
}

campaign_totals records_totals(game_state *game) {
    campaign_totals totals = {0};
    for (int i = 0; i < game->catalogue.campaign_count; i++) {
        const catalogue_entry *entry = catalogue_describe(&game->catalogue, i);
        level_achievement achieved = records_achievement(game, entry);
        totals.carrots += records_carrot_total(entry, &achieved);
        if (achieved.best) {
            totals.finished++;
            totals.ticks += achieved.best->ticks;
            totals.medals[achieved.medal]++;
            totals.carrots_found += achieved.carrots;
        }
    }
    return totals;
}

// The folders of replays lie side by side, so one text names its level rightly from either.
static char *recording_text(game_state *game) {
    os_path folder = folder_path(&game->store, FOLDER_REPLAYS);
    size_t size = 0;
    pogo_error error;
    os_make_private_folders(folder.text, NULL);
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
    result->counted = marks_allow_records(run->marks);
    if (result->counted) {
        record_key key = records_run_key(game);
        result->won_before = rewards_winnings(game);
        level_medal medal = medal_earned(run->level->medal_times, result->race.finish_tick);
        result->has_earlier_best = progress_achievement(&game->progress, &key).earlier;
        result->standing = progress_submit(&game->store, &game->progress, &key, &result->race,
                                           medal, result->recording);
        if (result->race.carrots > 0 && result->race.carrots == run->level->carrot_count) {
            progress_feat feat = {FEAT_ALL_CARROTS, key, .best = result->race.finish_tick};
            result->all_carrots = progress_submit_feat(&game->store, &game->progress, &feat);
        }
        run->ghosts_stale |= result->standing.best;
    }
}

os_path records_save_replay(game_state *game) {
    game_run *run = &game->run;
    if (run->result.saved.text[0]) {
        return run->result.saved;
    }
    if (!run->recorder && !run->result.recording) {
        game_prompt(game, "This attempt has no recording. {restart} starts one that has.");
    }
    char *partial = run->recorder ? recording_text(game) : NULL;
    const char *text = partial ? partial : run->result.recording;
    os_path path =
        text ? folder_add(&game->store, FOLDER_REPLAYS, run->level->name, text) : os_path_from("");
    free(partial);
    if (run->result.finished) {
        run->result.saved = path;
    }
    if (path.text[0]) {
        game_say(game, "Saved %s", path.text);
    }
    return path;
}
