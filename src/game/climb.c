#include "game/climb.h"

#include "game/records.h"

double climb_height(const pogo_sim *sim) {
    return greater(sim_state_of(sim)->rider.position.z - sim_level(sim)->start.z, 0);
}

static const progress_feat *saved_climb(const game_state *game) {
    record_key key = records_run_key(game);
    return progress_find_feat(&game->progress, FEAT_HEIGHT, &key);
}

double climb_best(const game_state *game) {
    const progress_feat *saved = saved_climb(game);
    return greater(game->run.climbed, saved ? saved->best : 0) / 100;
}

void climb_tick(game_state *game) {
    game_run *run = &game->run;
    if (run->level->tower && marks_allow_records(run->marks) && !run->result.finished) {
        run->climbed = (int)greater(run->climbed, round(climb_height(run->sim) * 100));
    }
}

void climb_save(game_state *game) {
    if (game->run.climbed > 0 && !options_unattended(&game->options)) {
        progress_feat climb = {FEAT_HEIGHT, records_run_key(game), .best = game->run.climbed};
        progress_submit_feat(&game->store, &game->progress, &climb);
    }
    game->run.climbed = 0;
}
