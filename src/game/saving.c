#include "game/saving.h"

#include <stdlib.h>

#include "game/climb.h"
#include "game/game.h"
#include "game/preferences.h"
#include "game/records.h"

#define RETRY_SECONDS 5

static bool is_behind(const game_state *game) {
    return game->saving.settings_unsaved || game->saving.recording ||
           progress_unsaved(&game->progress);
}

static void retry(game_state *game) {
    progress_retry(&game->store, &game->progress);
    if (game->saving.settings_unsaved) {
        preferences_save(game);
    }
    records_write_requested(game);
}

static void report_notices(game_state *game) {
    for (pogo_error notice; store_take_notice(&game->store, &notice);) {
        game_report(game, notice.message);
    }
}

void saving_update(game_state *game, double seconds) {
    game->saving.waited = is_behind(game) ? game->saving.waited + seconds : 0;
    // A slow disk must not make a race stutter.
    if (game->saving.waited >= RETRY_SECONDS && !game_top(game)->captures_mouse) {
        game->saving.waited = 0;
        game->store.retrying = true;
        retry(game);
        game->store.retrying = false;
        if (!is_behind(game)) {
            game_say(game, "Everything is saved now");
        }
    }
    report_notices(game);
}

bool saving_finish(game_state *game) {
    climb_save(game);
    records_save_requested(game);
    retry(game);
    report_notices(game);
    bool recorded = !game->saving.recording && !game->saving.recording_lost;
    free(game->saving.recording);
    game->saving.recording = NULL;
    return recorded;
}
