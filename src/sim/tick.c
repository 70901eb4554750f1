// The order of a tick. Events published in one stage are heard before the next begins.
#include "sim/character/abilities.h"
#include "sim/character/bounce_detector.h"
#include "sim/character/charge.h"
#include "sim/character/coyote.h"
#include "sim/character/movement.h"
#include "sim/puzzle/fleeting.h"
#include "sim/puzzle/grabber.h"
#include "sim/puzzle/lost_props.h"
#include "sim/puzzle/mover.h"
#include "sim/puzzle/trigger.h"
#include "sim/puzzle/wiring.h"
#include "sim/race/race.h"
#include "sim/wind.h"

void sim_connect_parts(pogo_sim *sim) {
    movement_connect(sim);
    charge_connect(sim);
    coyote_connect(sim);
    bounce_detector_connect(sim);
    abilities_connect(sim);
    fleeting_connect(sim);
    grabber_connect(sim);
    lost_props_connect(sim);
    mover_connect(sim);
    race_connect(sim);
}

static void step_world(pogo_sim *sim) {
    const movement_mode *movement = movement_of(sim);
    sim->request = (step_request){.seed = (uint32_t)sim->state.tick, .handle.prop = PHYSICS_NONE};
    v3 from = sim->state.rider.position;
    grabber_request_handle(sim);
    wind_blow_props(sim);
    movement->before_step(sim, (movement_intent){charge_level(sim),
                                                 v3_add(sim->kick, movement_follow_ferry(sim)),
                                                 coyote_post_window_is_open(sim)});
    sim->stepped = physics_step(sim->physics, &sim->request);
    movement->after_step(sim);
    if (sim->level->joint_count > 0) {
        trigger_carry_keys(sim); // on bodies, which have only now moved
    }
    sim->rider_moved = v3_sub(sim->state.rider.position, from);
}

static void (*const stages[])(pogo_sim *sim) = {
    movement_refit,
    race_check_respawn_button,
    charge_tick,          // a release may replay the last bounce, or launch from a stand
    bounce_detector_tick, // letting go of plant hops
    grabber_tick,
    abilities_tick,
    wiring_tick,
    mover_tick,
    fleeting_tick,
    trigger_carry_keys,
    step_world, // a touchdown becomes a stand, or a verdict and then a bounce
    abilities_follow,
    coyote_tick,
    trigger_tick,
    lost_props_tick,
    race_tick,
};

static bool input_is_valid(pogo_input in) {
    int buttons = sim_buttons(EDITION_LATEST);
    return (in.buttons & ~buttons) == 0 && in.right >= -100 && in.right <= 100 &&
           in.forward >= -100 && in.forward <= 100 && in.yaw >= 0 && in.yaw < 36000 &&
           in.pitch >= -9000 && in.pitch <= 9000;
}

bool pogo_sim_step(pogo_sim *sim, pogo_input input, pogo_error *error) {
    if (!sim_may_change(sim, "step", error)) {
        return false;
    }
    sim_state *state = &sim->state;
    if (!input_is_valid(input)) {
        return error_set(error, "the input is out of range; pogo_input_make gives a valid one");
    }
    if (input.buttons & ~sim_buttons(sim->level->edition)) {
        return error_set(error, "the input has a button that edition %d of the rules lacks",
                         sim->level->edition);
    }
    if (state->tick == INT32_MAX) {
        return error_set(error, "the simulation has run out of ticks");
    }
    state->tick++;
    state->pressed = input.buttons & ~state->input.buttons;
    state->input = input;
    sim->kick = V3_ZERO;
    physics_trace_of(sim->physics)->count = 0;
    for (size_t i = 0; i < sizeof stages / sizeof *stages; i++) {
        stages[i](sim);
        if (bus_has_work(&sim->bus) && !bus_drain(&sim->bus, error)) {
            return false;
        }
    }
    if (sim->stepped == STEP_NO_MEMORY) {
        return error_set(error, "ODE ran out of memory at tick %d", state->tick);
    }
    if (sim->stepped != STEP_DONE ||
        !v3_is_finite(v3_add(state->rider.position, state->rider.velocity))) {
        return error_set(error, "the state stopped being finite at tick %d", state->tick);
    }
    sim_tell_follower(sim, SIM_STEPPED);
    return true;
}
