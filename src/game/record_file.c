// The --record file, and the script that a crash leaves. records.h declares these.
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "game/game.h"
#include "game/records.h"

static bool is_a_ghost(const game_options *options, const char *path) {
    for (int i = 0; i < options->ghost_count; i++) {
        if (os_same_file(options->ghosts[i], path)) {
            return true;
        }
    }
    return false;
}

static bool waits_for(const game_saving *saving, const char *path) {
    return saving->recording && strcmp(saving->recording_path.text, path) == 0;
}

// A finished run gives way to another finish. One that is being raced gives way only when beaten.
static bool holds_a_better_run(const game_state *game, const char *path,
                               const replay_summary *run) {
    replay_summary held = game->saving.recording_summary;
    if (!(waits_for(&game->saving, path) ? held.finish_tick > 0
                                         : replay_file_has_finish(path, &held))) {
        return false;
    }
    bool beaten = run->finish_tick < held.finish_tick && !(run->marks & ~held.marks) &&
                  strcmp(run->level_name, held.level_name) == 0;
    return !run->finish_tick || (is_a_ghost(&game->options, path) && !beaten);
}

void records_write_requested(game_state *game) {
    game_saving *saving = &game->saving;
    pogo_error error;
    if (!saving->recording) {
        return;
    }
    if (!os_write_file(saving->recording_path.text, saving->recording, strlen(saving->recording),
                       &error)) {
        if (!game->store.retrying) {
            game_report(game, error.message);
        }
        return;
    }
    free(saving->recording);
    saving->recording = NULL;
    if (strcmp(saving->recording_path.text, game->options.record) != 0) {
        error_set(&error, "%.200s holds a better run, so this one is in %.200s",
                  os_path_name(game->options.record), os_path_name(saving->recording_path.text));
        game_report(game, error.message);
    }
}

void records_save_requested(game_state *game) {
    game_run *run = &game->run;
    game_saving *saving = &game->saving;
    const char *asked = game->options.record;
    if (!asked || !run->recorder ||
        (!run->result.finished && (saving->finish_recorded || pogo_sim_tick(run->sim) == 0))) {
        return;
    }
    records_write_requested(game);
    const replay_summary *summary = replay_summary_of(recorder_replay(run->recorder));
    bool beside = holds_a_better_run(game, asked, summary);
    if (beside && waits_for(saving, asked)) {
        return; // only one can wait for room
    }
    os_path path;
    text_format(path.text, sizeof path.text, "%s%s", asked, beside ? RECORDING_BESIDE : "");
    size_t size = 0;
    pogo_error error;
    char *text = recorder_text(run->recorder, path.text, &size, &error);
    saving->recording_lost = !text;
    if (!text) {
        game_report(game, error.message);
        return;
    }
    free(saving->recording);
    saving->recording = text;
    saving->recording_path = path;
    saving->recording_summary = *summary;
    saving->finish_recorded = run->result.finished;
    records_write_requested(game);
}

void records_guard(game_state *game) {
    const char *asked = game->options.record;
    os_path folder = folder_path(&game->store, FOLDER_REPLAYS);
    bool is_free = asked && !game->saving.finish_recorded && !os_inspect(asked).exists;
    if (!is_free && folder.text[0] && os_make_private_folders(folder.text, NULL)) {
        recorder_guard(game->run.recorder, os_path_join(folder.text, "crash.pogo").text);
    } else if (asked) {
        recorder_guard(game->run.recorder, asked);
    }
}
