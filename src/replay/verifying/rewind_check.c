#include "replay/verifying/rewind_check.h"

#include "replay/format/roster.h"

void rewind_free(rewind_check *check) {
    pogo_sim_free(check->twin);
    check->twin = NULL;
}

bool rewind_prepare(rewind_check *check, const pogo_sim *sim, pogo_error *error) {
    rewind_free(check);
    sim_tuning defaults = tuning_defaults(); // the snapshot must bring its own
    check->twin = sim_create(sim_level(sim), sim_mode_of(sim), &defaults, error);
    pogo_snapshot *snapshot = check->twin ? pogo_sim_snapshot(sim, error) : NULL;
    bool restored = snapshot && pogo_sim_restore(check->twin, snapshot, error);
    pogo_snapshot_free(snapshot);
    return restored;
}

bool rewind_repeat(rewind_check *check, const pogo_replay *replay, const pogo_sim *sim,
                   pogo_error *error) {
    const pogo_level *level = sim_level(sim);
    int tick = pogo_sim_tick(sim);
    pogo_error why;
    if (!pogo_replay_step(replay, check->twin, &why)) {
        return error_set(error, "tick %d fails after a rewind: %s", tick, why.message);
    }
    state_difference first;
    if (pogo_sim_hash(sim) == pogo_sim_hash(check->twin) ||
        state_compare(level, sim_state_of(sim), level, sim_state_of(check->twin), &first, 1) == 0) {
        return true;
    }
    thing_label thing = thing_describe_in(level, (replay_thing){first.part, first.item});
    return error_set(error,
                     "tick %d does not repeat after a rewind: %s has %s %.17g in straight play and "
                     "%.17g after a restore",
                     tick, thing.text, first.field, first.a, first.b);
}
