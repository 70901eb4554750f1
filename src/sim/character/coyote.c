#include "sim/character/coyote.h"

static void on_release(void *context, const charge_event *release) {
    pogo_sim *sim = context;
    coyote_state *coyote = &sim->state.coyote;
    int tick = sim->state.tick;
    if (coyote->standing) {
        *coyote = (coyote_state){.landing_tick = tick};
        character_publish_verdict(&sim->bus, (verdict_event){OUTCOME_POWER, release->charge, 0});
    } else if (coyote->post_ticks > 0) {
        int landed = coyote->landing_tick;
        *coyote = (coyote_state){.landing_tick = landed};
        character_publish_post_coyote_release(
            &sim->bus, (verdict_event){OUTCOME_POWER, release->charge, tick - landed});
    } else {
        coyote->pre_ticks = ticks_of(sim, sim->tuning.coyote_pre);
        coyote->release_tick = tick;
        coyote->saved_charge = release->charge;
        if (coyote->pre_ticks == 0) {
            coyote->penalty_charge = release->charge;
        }
        character_publish_early_release(&sim->bus, *release);
    }
}

// Tells the player how far off a failed release was: late for the last window or early for this
// one, whichever it was nearer to.
static void report_miss(pogo_sim *sim) {
    const coyote_state *coyote = &sim->state.coyote;
    int early = sim->state.tick - ticks_of(sim, sim->tuning.coyote_pre) + 1 - coyote->release_tick;
    int late = coyote->release_tick - coyote->window_end;
    bool was_late = coyote->window_end > 0 && late < early;
    character_publish_miss(&sim->bus, (miss_event){coyote->saved_charge, was_late ? late : -early});
}

static void on_landing(void *context, const landing_event *landing) {
    (void)landing;
    pogo_sim *sim = context;
    coyote_state *coyote = &sim->state.coyote;
    int tick = sim->state.tick;
    verdict_event verdict = {OUTCOME_DEFAULT, 0,
                             coyote->release_tick ? coyote->release_tick - tick : 0};
    if (coyote->pre_ticks > 0) {
        verdict.outcome = OUTCOME_POWER;
        verdict.charge = coyote->saved_charge;
    } else if (coyote->penalty_charge > 0) {
        verdict.outcome = OUTCOME_PENALTY;
        verdict.charge = coyote->penalty_charge;
        if (coyote->release_tick) {
            report_miss(sim);
        }
    }
    *coyote = (coyote_state){.landing_tick = tick};
    if (verdict.outcome != OUTCOME_POWER) { // one tick more, as this tick's end is counted off too
        coyote->post_ticks = ticks_of(sim, sim->tuning.coyote_post) + 1;
    }
    character_publish_verdict(&sim->bus, verdict);
}

static void on_air_landing(void *context, const landing_event *landing) {
    (void)landing;
    pogo_sim *sim = context;
    coyote_state *coyote = &sim->state.coyote;
    verdict_event verdict = {OUTCOME_POWER, coyote->saved_charge, 0};
    *coyote = (coyote_state){.landing_tick = sim->state.tick};
    character_publish_verdict(&sim->bus, verdict);
}

static void on_plant(void *context, const landing_event *landing) {
    (void)landing;
    pogo_sim *sim = context;
    sim->state.coyote = (coyote_state){.standing = true, .landing_tick = sim->state.tick};
}

static void on_footing_lost(void *context, const landing_event *landing) {
    (void)landing;
    ((pogo_sim *)context)->state.coyote.standing = false;
}

// A real spring has nothing to push on in the air, so the window ends with this tick.
static void on_liftoff(void *context, const entity_event *event) {
    (void)event;
    coyote_state *coyote = &((pogo_sim *)context)->state.coyote;
    coyote->post_ticks = coyote->post_ticks > 0;
}

static void on_spent(void *context, const charge_event *spent) {
    coyote_state *coyote = &((pogo_sim *)context)->state.coyote;
    coyote->penalty_charge = spent->charge;
    coyote->missed = true;
}

static void on_respawn(void *context, const respawn_event *event) {
    (void)event;
    ((pogo_sim *)context)->state.coyote = (coyote_state){0};
}

void coyote_connect(pogo_sim *sim) {
    character_on_charge_released(&sim->bus, on_release, sim);
    character_on_landing(&sim->bus, on_landing, sim);
    character_on_air_landing(&sim->bus, on_air_landing, sim);
    character_on_plant(&sim->bus, on_plant, sim);
    character_on_footing_lost(&sim->bus, on_footing_lost, sim);
    character_on_liftoff(&sim->bus, on_liftoff, sim);
    character_on_charge_spent(&sim->bus, on_spent, sim);
    race_on_respawn(&sim->bus, on_respawn, sim);
}

void coyote_tick(pogo_sim *sim) {
    coyote_state *coyote = &sim->state.coyote;
    int tick = sim->state.tick;
    if (coyote->pre_ticks > 0 && --coyote->pre_ticks == 0) {
        coyote->penalty_charge = coyote->saved_charge;
    }
    if (coyote->missed && !button_is_held(sim, POGO_CHARGE)) {
        coyote->missed = false;
        character_publish_miss(&sim->bus, (miss_event){1, tick - coyote->window_end});
    }
    if (coyote->post_ticks > 0 && --coyote->post_ticks == 0) {
        coyote->window_end = tick;
        character_publish_post_window_closed(&sim->bus, (charge_event){0});
    }
}

bool coyote_post_window_is_open(const pogo_sim *sim) {
    return sim->state.coyote.post_ticks > 0;
}
