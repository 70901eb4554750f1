#include "sim/character/charge.h"

static void set_level(pogo_sim *sim, double level) {
    if (level != sim->state.charge.level) {
        sim->state.charge.level = level;
        character_publish_charge_changed(&sim->bus, (charge_event){level});
    }
}

static void empty(pogo_sim *sim, bool spent) {
    sim->state.charge.held_ticks = 0;
    sim->state.charge.spent = spent;
    set_level(sim, 0);
}

static void on_plant(void *sim, const landing_event *event) {
    (void)event;
    empty(sim, false);
}

static void on_respawn(void *sim, const respawn_event *event) {
    (void)event;
    empty(sim, false);
}

static void on_window_closed(void *context, const charge_event *event) {
    (void)event;
    pogo_sim *sim = context;
    if (sim->state.charge.level == 1) {
        character_publish_charge_spent(&sim->bus, (charge_event){1});
        empty(sim, true);
    }
}

void charge_connect(pogo_sim *sim) {
    character_on_plant(&sim->bus, on_plant, sim);
    character_on_post_window_closed(&sim->bus, on_window_closed, sim);
    race_on_respawn(&sim->bus, on_respawn, sim);
}

double charge_level(const pogo_sim *sim) {
    return sim->state.charge.level;
}

void charge_tick(pogo_sim *sim) {
    charge_state *charge = &sim->state.charge;
    if (!button_is_held(sim, POGO_CHARGE)) {
        if (charge->level > 0) {
            character_publish_charge_released(&sim->bus, (charge_event){charge->level});
        }
        empty(sim, false);
    } else if (!charge->spent) {
        int full = ticks_of(sim, sim->tuning.charge_time);
        charge->held_ticks += charge->held_ticks < full;
        set_level(sim, lesser((double)charge->held_ticks / full, 1));
    }
}
