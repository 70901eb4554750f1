#include "game/playback_reload.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "game/game.h"
#include "game/playback.h"
#include "game/records.h"
#include "replay/format/contents.h"

#define CHECK_PERIOD 0.4 // seconds

static uint64_t stamp_file(uint64_t stamp, const char *path) {
    os_file_info file = os_inspect(path);
    return hash_bytes(stamp, (int64_t[]){file.modified, file.size}, 2 * sizeof(int64_t));
}

static uint64_t stamp_files(const pogo_replay *replay) {
    uint64_t stamp = 0;
    for (int i = 0; replay_file(replay, i); i++) {
        stamp = stamp_file(stamp, replay_file(replay, i));
    }
    return stamp;
}

static uint64_t stamp_level(const game_playback *playback) {
    return stamp_file(0, sim_level(player_sim(playback->player))->path);
}

void playback_stamp(game_playback *playback) {
    playback->files_stamp = stamp_files(player_replay(playback->player));
    playback->level_stamp = stamp_level(playback);
}

// The new player takes over, and with `same_level` the old one's level, ghosts and lighting stay.
static bool swap_in(game_state *game, replay_player *player, bool same_level, pogo_error *error) {
    game_playback *playback = &game->playback;
    game_presenter *presenter = &game->presenter;
    int tick = player_tick(playback->player);
    bool flying = presenter->flying;
    if (!presenter_open(presenter, player_sim(player), error)) {
        player_free(player);
        return false;
    }
    presenter->flying = flying;
    if (same_level && !playback->level) {
        playback->level = player_give_up_level(playback->player);
    } else if (!same_level) {
        ghosts_clear(&presenter->ghosts);
    }
    player_free(playback->player);
    playback->player = player;
    if (!same_level) {
        pogo_level_free(playback->level);
        playback->level = NULL;
        records_add_requested_ghosts(game, sim_level(presenter->sim), NULL);
        records_choose_rival(game, sim_level(presenter->sim));
    }
    playback_seek(game, tick);
    return true;
}

static bool reload(game_state *game, pogo_error *error) {
    game_playback *playback = &game->playback;
    kept_replay source = {.path = playback->source.path};
    pogo_replay *replay = kept_replay_open(&source, false, error);
    bool same_level = replay && !player_notice(playback->player) &&
                      playback->level_stamp == stamp_level(playback) &&
                      replays_share_level(replay, player_replay(playback->player));
    replay_player *player =
        player_create(replay, same_level ? sim_level(game->presenter.sim) : NULL, error);
    if (!player || !swap_in(game, player, same_level, error)) {
        kept_replay_free(&source);
        return false;
    }
    kept_replay_free(&playback->source);
    playback->source = source;
    playback_stamp(playback);
    return true;
}

// A fault may lie in a file that the old version does not include, so a faulty one is tried again
// until it is mended.
void playback_watch(game_state *game) {
    game_playback *playback = &game->playback;
    if (playback->source.unsaved || game->ui.time < playback->next_check) {
        return;
    }
    playback->next_check = game->ui.time + CHECK_PERIOD;
    if (!os_inspect(playback->source.path.text).is_file ||
        (playback->files_stamp == stamp_files(player_replay(playback->player)) &&
         playback->level_stamp == stamp_level(playback))) {
        return;
    }
    pogo_error error = {0};
    if (reload(game, &error)) {
        const char *warning = replay_warning(player_replay(playback->player));
        game_log(game, "reloaded at tick %d", player_tick(playback->player));
        game_say(game, "Reloaded %s", os_path_name(playback->source.path.text));
        if (warning) {
            game_report(game, warning);
        }
        playback->complaint = (pogo_error){0};
    } else if (strcmp(error.message, playback->complaint.message) != 0) {
        playback->complaint = error;
        game_report(game, error.message);
        game_say(game, "Still playing the replay as it was");
    }
}
