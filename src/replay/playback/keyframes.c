#include "replay/playback/keyframes.h"

enum { FIRST_INTERVAL = POGO_TICKS_PER_SECOND / 2 };

static int interval(const run_keyframes *keyframes) {
    return FIRST_INTERVAL << keyframes->halvings;
}

void keyframes_truncate(run_keyframes *keyframes, int tick) {
    while (keyframes->count > 0 && (keyframes->count - 1) * interval(keyframes) > tick) {
        pogo_snapshot_free(keyframes->snapshots[--keyframes->count]);
    }
    if (tick <= 0) {
        keyframes->halvings = 0;
    }
}

void keyframes_free(run_keyframes *keyframes) {
    keyframes_truncate(keyframes, -1);
    pogo_sim_free(keyframes->scratch);
    keyframes->scratch = NULL;
}

static void halve(run_keyframes *keyframes) {
    for (int i = 0; i < keyframes->count; i += 2) {
        pogo_snapshot_free(keyframes->snapshots[i + 1]);
        keyframes->snapshots[i / 2] = keyframes->snapshots[i];
    }
    keyframes->count /= 2;
    keyframes->halvings++;
}

bool keyframes_offer(run_keyframes *keyframes, const pogo_sim *sim, pogo_error *error) {
    if (pogo_sim_tick(sim) != keyframes->count * interval(keyframes)) {
        return true;
    }
    if (keyframes->count == KEYFRAME_LIMIT) {
        halve(keyframes);
    }
    pogo_snapshot *snapshot = pogo_sim_snapshot(sim, error);
    if (snapshot) {
        keyframes->snapshots[keyframes->count++] = snapshot;
    }
    return snapshot != NULL;
}

bool keyframes_seek(run_keyframes *keyframes, const pogo_replay *replay, pogo_sim *sim, int tick,
                    pogo_error *error) {
    const pogo_snapshot *nearest = keyframes->snapshots[tick / interval(keyframes)];
    if (tick % interval(keyframes) == 0) {
        return pogo_sim_restore(sim, nearest, error);
    }
    if (!keyframes->scratch) {
        keyframes->scratch = pogo_replay_create_sim(replay, sim_level(sim), error);
    }
    pogo_sim *scratch = keyframes->scratch;
    bool ok = scratch && pogo_sim_restore(scratch, nearest, error);
    while (ok && pogo_sim_tick(scratch) < tick) {
        ok = pogo_replay_step(replay, scratch, error);
    }
    pogo_snapshot *arrival = ok ? pogo_sim_snapshot(scratch, error) : NULL;
    ok = arrival && pogo_sim_restore(sim, arrival, error);
    pogo_snapshot_free(arrival);
    return ok;
}
