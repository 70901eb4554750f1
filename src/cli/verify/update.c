// `verify --update`.
#include <stdlib.h>

#include "cli/verify/corpus.h"
#include "replay/recording/rerun.h"

// As a later `verify` will read it, with the level found again from its `level` line.
static bool text_verifies(const char *text, size_t size, const char *path, pogo_error *error) {
    pogo_replay *replay = replay_parse(text, size, path, error);
    pogo_level *level = replay ? pogo_replay_load_level(replay, error) : NULL;
    bool verifies = level && pogo_replay_verify(replay, level, error);
    pogo_level_free(level);
    pogo_replay_free(replay);
    return verifies;
}

void update_file(const pogo_replay *replay, const pogo_level *level, verify_options options,
                 bool forced, file_result *result) {
    replay_verdict *verdict = &result->verdict;
    if (!cause_is_settled_by_recording(verdict->cause) &&
        !(verdict->cause == CAUSE_NONE && verdict->outdated)) {
        return;
    }
    if (verdict->expectations.failed > 0) { // the file is the record of the run that met them
        error_set(&result->spared, "an expectation would fail");
        return;
    }
    if (verdict->change.shift == LOST_OUTCOME && !forced) {
        error_set(&result->spared, "%s; add --force to accept that", verdict->change.text);
        return;
    }
    sim_tuning tuning = options.current_tuning ? replay_current_tuning(replay) : replay->tuning;
    replay_rerun rerun = {0};
    size_t size = 0;
    char *text = rerun_replay(&rerun, replay, level, &tuning, &verdict->message)
                     ? recorder_text(rerun.recorder, replay->path, &size, &verdict->message)
                     : NULL;
    rerun_free(&rerun);
    pogo_error why;
    if (text && !text_verifies(text, size, replay->path, &why)) {
        verdict->cause = CAUSE_FAULT;
        error_set(&result->spared, "the new recording does not verify: %s", why.message);
    } else if (text && os_write_file(replay->path, text, size, &verdict->message)) {
        result->updated = true;
    } else {
        verdict->cause = CAUSE_UNREADABLE;
    }
    free(text);
}
