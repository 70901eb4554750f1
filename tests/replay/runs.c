#include "replay/runs.h"

#include <stdlib.h>

#include "core/text_builder.h"

test_run run_open(const char *text) {
    pogo_error error;
    test_run run = {replay_parse(text, strlen(text), "t.pogo", &error), NULL, NULL};
    require(run.replay, error.message);
    run.level = pogo_replay_load_level(run.replay, &error);
    require(run.level, error.message);
    require(replay_settle(run.replay, run.level, &error), error.message);
    run.sim = pogo_replay_create_sim(run.replay, run.level, &error);
    require(run.sim, error.message);
    return run;
}

void run_to(const test_run *run, int tick) {
    pogo_error error;
    while (pogo_sim_tick(run->sim) < tick) {
        require(pogo_replay_step(run->replay, run->sim, &error), error.message);
    }
}

void run_close(test_run *run) {
    pogo_sim_free(run->sim);
    pogo_level_free(run->level);
    pogo_replay_free(run->replay);
}

uint64_t final_hash(const char *text) {
    test_run run = run_open(text);
    run_to(&run, pogo_replay_ticks(run.replay));
    uint64_t hash = pogo_sim_hash(run.sim);
    run_close(&run);
    return hash;
}

pogo_error refusal_of(const char *text) {
    pogo_error error = {0};
    require(!replay_parse(text, strlen(text), "t.pogo", &error), text);
    return error;
}

replay_verdict verdict_on(const char *text, verify_options options) {
    test_run run = run_open(text);
    replay_verdict verdict = verify_replay(run.replay, run.level, options);
    run_close(&run);
    return verdict;
}

char *recording_of(const char *script) {
    test_run run = run_open(script);
    replay_rerun rerun = {0};
    pogo_error error;
    require(rerun_replay(&rerun, run.replay, run.level, replay_tuning(run.replay), &error),
            error.message);
    size_t size = 0;
    char *text =
        recorder_text(rerun.recorder, "/t.pogo", &size, &error); // so the level's path is whole
    require(text, error.message);
    rerun_free(&rerun);
    run_close(&run);
    return text;
}

char *text_of_file(const char *path) {
    pogo_error error;
    size_t size = 0;
    char *text = os_read_file(path, REPLAY_MAX_BYTES, &size, &error);
    require(text, error.message);
    return text;
}

char *with_replaced(const char *text, const char *old, const char *replacement) {
    const char *found = strstr(text, old);
    require(found, old);
    text_builder builder = {0};
    text_add(&builder, "%.*s%s%s", (int)(found - text), text, replacement, found + strlen(old));
    char *changed = text_finish(&builder);
    require(changed, "out of memory");
    return changed;
}
