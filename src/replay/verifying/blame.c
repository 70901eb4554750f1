#include "replay/verifying/blame.h"

// The hash is a sum, so an edited value can be found if it used to be the default.
static void describe_edited_tuning(const pogo_replay *replay, pogo_error *reason) {
    error_set(reason, "its 'set' or 'mode' lines were edited after it was recorded");
    for (int i = 0; i < TUNING_COUNT; i++) {
        const tuning_info *info = &tuning_table[i];
        double value = tuning_get(&replay->tuning, i);
        double initial = tuning_default(i, replay->edition);
        if (replay->tuning_hash - replay_setting_hash(info->key, value) +
                replay_setting_hash(info->key, initial) ==
            replay->origin.tuning_hash) {
            error_set(reason, "its tuning was edited: %s was recorded as %g and is now %g",
                      info->key, initial, value);
        }
    }
}

static bool describe_retuning(const pogo_replay *replay, const sim_tuning *tuning,
                              pogo_error *reason) {
    int changed = 0;
    for (int i = 0; i < TUNING_COUNT; i++) {
        double was = tuning_get(&replay->tuning, i);
        double now = tuning_get(tuning, i);
        if (was != now) {
            error_set(reason, "%s %s was %g and is now %g,",
                      changed ? reason->message : "today's tuning differs:", tuning_table[i].key,
                      was, now);
            changed++;
        }
    }
    if (changed) {
        reason->message[strlen(reason->message) - 1] = '\0';
    } else if (replay->tuning_hash != replay->origin.tuning_hash) {
        describe_edited_tuning(replay, reason);
        changed++;
    }
    return changed > 0;
}

void blame_input(run_contrast *contrast) {
    thing_label input = roster_describe(&(replay_roster){0}, (replay_thing){PART_INPUT, 0});
    if (contrast->thing_count == 0 || strcmp(contrast->things[0].text, input.text) != 0) {
        contrast->thing_count += contrast->thing_count < CONTRAST_MAX_THINGS;
        memmove(contrast->things + 1, contrast->things, sizeof input * (CONTRAST_MAX_THINGS - 1));
        contrast->things[0] = input;
    }
}

// From the most telling to the least.
verdict_cause blame_find(const pogo_replay *replay, const pogo_level *level,
                         const sim_tuning *tuning, const replay_verdict *verdict,
                         pogo_error *reason) {
    const run_contrast *contrast = &verdict->contrast;
    if (!level_has_hash(level, replay->summary.level_hash)) {
        error_set(reason, "the level '%.200s' has changed since it was recorded", level->name);
        return CAUSE_LEVEL;
    }
    if (replay->summary.edition != replay->edition) {
        error_set(reason, "the rules have changed since it was recorded, from edition %d to %d",
                  replay->summary.edition, replay->edition);
        return CAUSE_RULES;
    }
    if (replay->foreign_tuning) {
        error_set(reason, "the rules have changed since it was recorded: it has a tuning key or "
                          "value that this release lacks");
        return CAUSE_RULES;
    }
    bool retuned = describe_retuning(replay, tuning, reason);
    bool input_differs = contrast->thing_count && strcmp(contrast->things[0].text, "input") == 0;
    if (replay_input_hash(replay) != replay->origin.input_hash && (input_differs || !retuned)) {
        error_set(reason, "its input lines were edited after it was recorded");
        return CAUSE_INPUT;
    }
    if (retuned) {
        return CAUSE_TUNING;
    }
    // ODE has not yet run at tick 0.
    if (verdict->divergent_tick != 0 && replay->origin.solver_hash != sim_solver_fingerprint()) {
        error_set(reason, "this build of ODE rounds differently from the one that recorded it");
        return CAUSE_ODE;
    }
    error_set(reason, "this is a real desync: nothing that a recording notes has changed, so the "
                      "simulation's code has, or it does not repeat");
    return CAUSE_DESYNC;
}
