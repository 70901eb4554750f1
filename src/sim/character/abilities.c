#include "sim/character/abilities.h"

#include "sim/query.h"

static bool is_airborne(const rider_state *rider) {
    return !rider->planted && rider->stance_ticks == 0;
}

// The rise that is left goes by the square of the speed.
static void on_grab(void *context, const entity_event *event) {
    pogo_sim *sim = context;
    rider_state *rider = &sim->state.rider;
    rider->power = sim->level->props[event->index].power;
    double rising = rider->velocity.z + sim->kick.z;
    if (rider->power == POWER_HEAVY && is_airborne(rider) && rising > 0) {
        sim->kick.z += rising * (sqrt(sim->tuning.heavy_height) - 1);
    }
}

static void on_let_go(void *context, const entity_event *event) {
    (void)event;
    ((pogo_sim *)context)->state.rider.power = POWER_NONE;
}

static void on_touchdown(void *context, const landing_event *landing) {
    pogo_sim *sim = context;
    rider_state *rider = &sim->state.rider;
    if (rider->diving) {
        character_publish_slam(&sim->bus, (entity_event){LEVEL_NONE, landing->position});
    }
    rider->diving = rider->air_spent = false;
    rider->peak = rule_holds(sim, RULE_verbs) ? landing->position.z : 0;
}

// A release that a landing is about to answer is that landing's.
static void on_early_release(void *context, const charge_event *release) {
    (void)release;
    pogo_sim *sim = context;
    rider_state *rider = &sim->state.rider;
    if (rider->power != POWER_AIR || rider->air_spent || !is_airborne(rider) ||
        sim_forecast_landing(sim, ticks_of(sim, sim->tuning.coyote_pre)).lands) {
        return;
    }
    rider->air_spent = true;
    rider->diving = false;
    rider->peak = rider->position.z;
    character_publish_air_landing(&sim->bus, (landing_event){.position = rider->position,
                                                             .normal = V3_UP,
                                                             .velocity = rider->velocity,
                                                             .surface_velocity = rider->carried,
                                                             .brush = LEVEL_NONE,
                                                             .prop = LEVEL_NONE,
                                                             .in_air = true});
}

void abilities_connect(pogo_sim *sim) {
    puzzle_on_grab(&sim->bus, on_grab, sim);
    puzzle_on_release(&sim->bus, on_let_go, sim);
    puzzle_on_throw(&sim->bus, on_let_go, sim);
    character_on_touchdown(&sim->bus, on_touchdown, sim);
    character_on_early_release(&sim->bus, on_early_release, sim);
}

void abilities_tick(pogo_sim *sim) {
    rider_state *rider = &sim->state.rider;
    if (button_was_pressed(sim, POGO_STOMP) && is_airborne(rider) && !rider->diving) {
        rider->diving = true;
        character_publish_stomp(&sim->bus, (entity_event){LEVEL_NONE, rider->position});
    }
}

void abilities_follow(pogo_sim *sim) {
    rider_state *rider = &sim->state.rider;
    if (rule_holds(sim, RULE_verbs) && (sim->rider_moved.z > 0 || !is_airborne(rider))) {
        rider->peak = rider->position.z;
    }
    // On something that is no ground and does not give way, the rider needs its steering back.
    bool blocked = sim->rider_moved.z > -0.05 * sim->tuning.stomp_speed * step_of(sim);
    rider->blocked_ticks = rider->diving && blocked ? rider->blocked_ticks + 1 : 0;
    rider->diving &= rider->blocked_ticks < ticks_of(sim, 0.1);
}
