// <pogo/sim.h>, apart from stepping, freeing and what api_changes.c has.
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "sim/context.h"
#include "sim/fields.h"
#include "sim/puzzle/wiring.h"

struct pogo_snapshot {
    uint64_t level_hash;
    int edition;
    sim_mode mode;
    sim_tuning tuning;
    _Alignas(sim_state) unsigned char state[];
};

static int32_t hundredths(double value, double limit) {
    return isfinite(value) ? (int32_t)round(clamp(value, -limit, limit) * 100) : 0;
}

pogo_input pogo_input_make(int buttons, double right, double forward, double yaw, double pitch) {
    return (pogo_input){buttons, hundredths(right, 1), hundredths(forward, 1),
                        (hundredths(wrap_degrees(yaw), 180) + 36000) % 36000,
                        hundredths(pitch, 90)};
}

const char *pogo_mode_name(int index) {
    return index >= 0 && index < MODE_COUNT ? sim_mode_name((sim_mode)index) : NULL;
}

static bool picks_edition(const pogo_setting *setting) {
    return text_same_word(setting->key, "rules");
}

static bool read_edition(const pogo_sim_options *options, int *edition, pogo_error *error) {
    if (options->setting_count > 0 &&
        !argument_given(options->settings, "the list of settings", error)) {
        return false;
    }
    for (int i = 0; i < options->setting_count; i++) {
        const pogo_setting *setting = &options->settings[i];
        if (!argument_given(setting->key, "a setting's key", error) ||
            (picks_edition(setting) && !edition_check(setting->value, error))) {
            return false;
        }
        *edition = picks_edition(setting) ? (int)setting->value : *edition;
    }
    return true;
}

pogo_sim *pogo_sim_create(const pogo_level *level, const pogo_sim_options *options,
                          pogo_error *error) {
    const pogo_sim_options given = options ? *options : (pogo_sim_options){0};
    if (!level) {
        error_set(error, "a simulation needs a level");
        return NULL;
    }
    sim_mode mode = MODE_CUSTOM;
    int edition = level->edition;
    if (!read_edition(&given, &edition, error) ||
        (given.mode && !sim_mode_find(given.mode, &mode, error))) {
        return NULL;
    }
    sim_tuning tuning = tuning_defaults_under(edition);
    for (int i = 0; i < given.setting_count; i++) {
        const pogo_setting *setting = &given.settings[i];
        if (!picks_edition(setting) && !tuning_set(&tuning, setting->key, setting->value, error)) {
            return NULL;
        }
    }
    return sim_create_under(level, edition, mode, &tuning, error);
}

static void tell_listeners(void *context, const bus_event *event) {
    const pogo_sim *sim = context;
    pogo_event described;
    if (!sim_describe_event(sim, event, &described)) {
        return;
    }
    for (int i = 0; i < SIM_MAX_LISTENERS; i++) {
        if (sim->listeners[i].handler) {
            sim->listeners[i].handler(sim->listeners[i].user, &described);
        }
    }
}

bool pogo_sim_subscribe(pogo_sim *sim, pogo_event_handler *handler, void *user, pogo_error *error) {
    if (!argument_given(sim, "the simulation", error)) {
        return false;
    }
    if (!handler) {
        return error_set(error, "the handler is NULL");
    }
    for (int i = 0; i < SIM_MAX_LISTENERS; i++) {
        if (sim->listeners[i].handler) {
            continue;
        }
        sim->listeners[i].handler = handler;
        sim->listeners[i].user = user;
        if (!sim->has_listeners) {
            sim->has_listeners = true;
            bus_observe(&sim->bus, tell_listeners, sim);
        }
        return true;
    }
    return error_set(error, "a simulation takes at most %d event handlers", SIM_MAX_LISTENERS);
}

void pogo_sim_unsubscribe(pogo_sim *sim, pogo_event_handler *handler, void *user) {
    for (int i = 0; sim && i < SIM_MAX_LISTENERS; i++) {
        if (sim->listeners[i].handler == handler && sim->listeners[i].user == user) {
            sim->listeners[i].handler = NULL;
        }
    }
}

int pogo_sim_tick(const pogo_sim *sim) {
    return sim ? sim->state.tick : 0;
}

int pogo_sim_rules(const pogo_sim *sim) {
    return sim ? sim->level->edition : 0;
}

uint64_t pogo_sim_hash(const pogo_sim *sim) {
    return sim ? state_hash(sim->level, &sim->state, ALL_FIELDS) : 0;
}

pogo_player pogo_sim_player(const pogo_sim *sim) {
    if (!sim) {
        return (pogo_player){0};
    }
    const sim_state *state = &sim->state;
    return (pogo_player){.position = state->rider.position,
                         .velocity = state->rider.velocity,
                         .yaw = input_yaw(&state->input),
                         .charge = state->charge.level,
                         .planted = state->rider.planted,
                         .finish_tick = state->race.finish_tick};
}

static bool no_such(const char *kind, const char *name, nearest_word nearest, pogo_error *error) {
    return error_set(error, "no %s is named '%.64s'%s", kind, name, text_advice(&nearest).text);
}

bool pogo_sim_entity(const pogo_sim *sim, const char *name, pogo_entity *entity,
                     pogo_error *error) {
    if (!argument_given(sim, "the simulation", error) || !argument_given(name, "the name", error) ||
        !argument_given(entity, "the place for the entity", error)) {
        return false;
    }
    state_part part = PART_COUNT;
    int item = entity_find_any(sim->level, name, &part, NULL);
    if (item != LEVEL_NONE) {
        *entity = sim_entity(sim, part, item);
        return true;
    }
    nearest_word nearest = {0};
    entity_find_any(sim->level, name, &part, &nearest);
    return no_such("prop, mover or trigger", name, nearest, error);
}

bool pogo_sim_rewire(pogo_sim *sim, const char *trigger, const char *mover, pogo_error *error) {
    if (!sim_may_change(sim, "rewire", error) ||
        !argument_given(trigger, "the trigger's name", error)) {
        return false;
    }
    nearest_word nearest_trigger = {0};
    nearest_word nearest_mover = {0};
    int from = entity_find(sim->level, PART_TRIGGERS, trigger, &nearest_trigger);
    int to = mover ? entity_find(sim->level, PART_MOVERS, mover, &nearest_mover) : LEVEL_NONE;
    if (from == LEVEL_NONE) {
        return no_such("trigger", trigger, nearest_trigger, error);
    }
    if (mover && to == LEVEL_NONE) {
        return no_such("mover", mover, nearest_mover, error);
    }
    wiring_point(sim, from, to);
    return bus_drain(&sim->bus, error);
}

pogo_snapshot *pogo_sim_snapshot(const pogo_sim *sim, pogo_error *error) {
    if (!sim_may_change(sim, "take a snapshot of", error)) {
        return NULL;
    }
    pogo_snapshot *snapshot = malloc(sizeof *snapshot + sim_state_size(sim->level));
    if (!snapshot) {
        error_set(error, "out of memory");
        return NULL;
    }
    *snapshot = (pogo_snapshot){sim->level->hash, sim->level->edition, sim->mode, sim->tuning};
    memcpy(snapshot->state, &sim->state, sim_state_size(sim->level));
    return snapshot;
}

bool pogo_sim_restore(pogo_sim *sim, const pogo_snapshot *snapshot, pogo_error *error) {
    if (!sim_may_change(sim, "restore", error) ||
        !argument_given(snapshot, "the snapshot", error)) {
        return false;
    }
    if (snapshot->edition != sim->level->edition) {
        return error_set(error, "the snapshot is of edition %d of the rules", snapshot->edition);
    }
    if (snapshot->level_hash != sim->level->hash) {
        return error_set(error, "the snapshot is of another level");
    }
    if (snapshot->mode != sim->mode) {
        return error_set(error, "the snapshot is of the %s mode", sim_mode_name(snapshot->mode));
    }
    sim_retune(sim, &snapshot->tuning);
    sim_load_state(sim, (const void *)snapshot->state);
    sim_tell_follower(sim, SIM_RESTORED);
    return true;
}

void pogo_snapshot_free(pogo_snapshot *snapshot) {
    free(snapshot);
}
