#include "cli/soak/trial.h"

pogo_replay *trial_script(const trial_terms *terms, pogo_error *error) {
    pogo_replay *script = replay_create("the soak", error);
    if (script) {
        script->summary.mode = terms->rules->summary.mode;
        script->edition = terms->rules->edition;
        script->tuning = terms->rules->tuning;
        script->origin.facing = YAW_OF_SPAWN; // so that the first line gives its yaw
    }
    return script;
}

bool trial_start(soak_trial *trial, const trial_terms *terms, const pogo_replay *script,
                 pogo_error *error) {
    *trial = (soak_trial){.terms = terms, .script = script};
    trial->sim = pogo_replay_create_sim(script, terms->level, error);
    if (!trial->sim || !judge_start(&trial->judge, script, trial->sim, error)) {
        return false;
    }
    trial->judge.watch.checks_invariants = true;
    for (int i = 0; i < terms->rules->note_count; i++) {
        if (!subject_exists(&terms->rules->notes[i].subject, trial->sim, error)) {
            return false;
        }
    }
    return true;
}

void trial_end(soak_trial *trial) {
    pogo_sim_free(trial->sim);
    trial->sim = NULL;
}

bool trial_step(soak_trial *trial) {
    trial_failure *failure = &trial->failure;
    int tick = pogo_sim_tick(trial->sim) + 1;
    pogo_error why;
    if (!pogo_replay_step(trial->script, trial->sim, &why)) {
        failure->tick = tick;
        return error_set(&failure->detail, "the step fails: %s", why.message);
    }
    judge_tick(&trial->judge);
    const pogo_replay *rules = trial->terms->rules;
    for (const replay_note *rule = rules->notes; rule < rules->notes + rules->note_count; rule++) {
        // A value that does not exist yet, such as the finish time, breaks no rule.
        double value = subject_value(&rule->subject, &trial->judge.watch);
        if (rule->kind == NOTE_EXPECT && !isnan(value) && !expect_holds(rule, value)) {
            *failure = (trial_failure){tick, rule, trial->judge.watch.broken_rule};
            return !subject_is_always_true(&rule->subject) &&
                   error_set(&failure->detail, "%s: it is %g", rule->text, value);
        }
    }
    return true;
}

bool failures_alike(const trial_failure *a, const trial_failure *b) {
    size_t length = strcspn(a->detail.message, ":") + 1;
    return a->tick && b->tick && a->rule == b->rule &&
           strncmp(a->detail.message, b->detail.message, length) == 0;
}
