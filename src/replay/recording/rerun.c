#include "replay/recording/rerun.h"

bool rerun_replay(replay_rerun *rerun, const pogo_replay *replay, const pogo_level *level,
                  const sim_tuning *tuning, pogo_error *error) {
    rerun->sim = sim_create_under(level, replay_edition(replay), replay_summary_of(replay)->mode,
                                  tuning, error);
    rerun->recorder =
        rerun->sim ? recorder_create_checking(rerun->sim, rerun->fields, error) : NULL;
    return rerun->recorder &&
           recorder_follow(rerun->recorder, replay, pogo_replay_ticks(replay), error) &&
           recorder_keep_notes(rerun->recorder, replay, error);
}

void rerun_free(replay_rerun *rerun) {
    recorder_free(rerun->recorder);
    pogo_sim_free(rerun->sim);
    *rerun = (replay_rerun){0};
}
