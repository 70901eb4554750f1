#include "replay/fuzz/targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"
#include "replay/playback/from_poses.h"
#include "replay/recording/rerun.h"
#include "replay/verifying/verify.h"

enum { MOST_REPLAY_TICKS = 60 };

static void insist(bool ok, const pogo_error *error) {
    if (!ok) {
        fprintf(stderr, "%s\n", error->message);
        abort();
    }
}

bool fuzz_map(const char *text, size_t size) {
    static const int buttons[] = {0, 0,          POGO_GRAB, POGO_CHARGE, POGO_CHARGE,  POGO_THROW,
                                  0, POGO_STOMP, 0,         0,           POGO_RESPAWN, POGO_PLANT};
    pogo_error error = {0};
    pogo_level *level = pogo_level_parse_under(text, size, "fuzz.map", EDITION_LATEST, &error);
    insist(level || error.message[0], &error);
    sim_tuning tuning = tuning_defaults();
    for (sim_mode mode = 0; level && mode < MODE_COUNT; mode++) {
        pogo_sim *sim = sim_create(level, mode, &tuning, &error);
        insist(sim, &error);
        for (int tick = 0; tick < COUNT_OF(buttons); tick++) {
            pogo_input input = pogo_input_make(buttons[tick], 0, 1, 0, -45);
            insist(pogo_sim_step(sim, input, &error), &error);
        }
        pogo_sim_free(sim);
    }
    bool accepted = level != NULL;
    pogo_level_free(level);
    return accepted;
}

static void show_from_poses(pogo_replay *replay, const pogo_level *level) {
    pogo_error error;
    pogo_sim *sim = pogo_replay_create_sim(replay, level, &error);
    insist(sim, &error);
    sim_state start = *sim_state_of(sim);
    poses_bind(&replay->poses, &replay->roster, level);
    bound_events events = {0};
    insist(events_bind(&events, replay, sim), &(pogo_error){.message = "out of memory"});
    for (int tick = 0; tick <= replay->origin.ticks && tick <= MOST_REPLAY_TICKS; tick++) {
        sim_state posed = start;
        from_poses_state(replay, &events, level, tick, &posed);
        sim_load_state(sim, &posed);
        from_poses_publish(replay, &events, sim, 0);
    }
    free(events.events);
    pogo_sim_free(sim);
}

// Whatever can be played can be recorded, and its recording read back and repeated.
static void record_and_repeat(const pogo_replay *replay, const pogo_level *level) {
    pogo_error error;
    replay_rerun rerun = {0};
    insist(rerun_replay(&rerun, replay, level, &replay->tuning, &error), &error);
    size_t size = 0;
    char *text = recorder_text(rerun.recorder, "again.pogo", &size, &error);
    pogo_replay *again = text ? replay_parse(text, size, "again.pogo", &error) : NULL;
    insist(again, &error);
    replay_verdict verdict = verify_replay(again, level, (verify_options){0});
    insist(verdict.cause == CAUSE_NONE || verdict.cause == CAUSE_EXPECT, &verdict.message);
    pogo_replay_free(again);
    free(text);
    rerun_free(&rerun);
}

// An `until` may wait for hours, so only those that end in "within=" and one digit are played.
static bool waits_briefly(const char *text, size_t size) {
    static const char ending[] = "within=";
    size_t length = strlen(ending);
    bool waiting = false;
    for (size_t i = 0; i < size; i++) {
        char word[sizeof "until"] = "";
        memcpy(word, text + i, size - i < sizeof word ? 0 : sizeof word - 1);
        if (text_same_word(word, "until")) {
            waiting = true;
        } else if (waiting && strchr("#\r\n", text[i])) {
            if (i <= length || memcmp(text + i - 1 - length, ending, length) != 0) {
                return false;
            }
            waiting = false;
        }
    }
    return !waiting;
}

bool fuzz_replay(const char *text, size_t size) {
    static pogo_level *level; // libFuzzer gives a target no context
    pogo_error error = {0};
    if (!level) {
        level = pogo_level_load_under(FUZZ_SEEDS "machines.map", EDITION_LATEST, &error);
        insist(level, &error);
    }
    pogo_replay *replay = replay_parse(text, size, FUZZ_SEEDS "fuzz.pogo", &error);
    insist(replay || error.line > 0, &error);
    if (!replay) {
        return false;
    }
    if (replay->summary.recorded) {
        show_from_poses(replay, level);
    }
    if (replay->summary.ticks <= MOST_REPLAY_TICKS && waits_briefly(text, size)) {
        insist(replay_settle(replay, level, &error) || error.line > 0, &error);
    }
    if (replay->summary.ticks <= MOST_REPLAY_TICKS) {
        replay_verdict verdict = verify_replay(replay, level, (verify_options){0});
        if (verdict.cause != CAUSE_UNREADABLE && !replay->foreign_tuning) {
            insist(verdict.cause != CAUSE_FAULT, &verdict.message);
            record_and_repeat(replay, level);
        }
    }
    pogo_replay_free(replay);
    return true;
}
