// When a prop counts as still. ODE puts it to sleep, once all that it touches is still too.
#include "physics/internal.h"

// m/s and rad/s.
#define STILL_SPEED 0.03
#define STILL_SPIN 0.06
#define TREMBLING_SPEED 0.5
#define TREMBLING_SPIN 2.0

#define SETTLED_WITHIN 0.02 // m

// The solver never quite stills a tall stack, so a prop is also judged by how far it gets.
static bool has_settled(const physics_world *world, int prop) {
    body_state *state = world->props[prop].state;
    rigid_pose pose = body_pose(state);
    v3 corner = pose_to_world(&pose, v3_scale(world->props[prop].made_from.size, 0.5));
    if (state->settled_steps == 0 || v3_distance(corner, state->settled_at) > SETTLED_WITHIN) {
        state->settled_at = corner;
        state->settled_steps = 0;
    }
    state->settled_steps += state->settled_steps < settling_steps(world);
    return state->settled_steps >= settling_steps(world);
}

// It also does to the state's count what the step will do to ODE's.
void sleep_count_step(const physics_world *world, int prop) {
    dBodyID body = world->props[prop].body;
    body_state *state = world->props[prop].state;
    bool settled = world_has(world, RULE_stacks_sleep) && has_settled(world, prop);
    double speed = settled ? TREMBLING_SPEED : STILL_SPEED;
    double spin = settled ? TREMBLING_SPIN : STILL_SPIN;
    dBodySetAutoDisableLinearThreshold(body, speed);
    dBodySetAutoDisableAngularThreshold(body, spin);
    // ODE's counter cannot be set, but enabling a body fills it from the steps setting.
    dBodySetAutoDisableFlag(body, 1);
    dBodySetAutoDisableSteps(body, PHYSICS_SLEEP_STEPS - state->idle_steps);
    dBodyEnable(body);
    dBodySetAutoDisableSteps(body, PHYSICS_SLEEP_STEPS);
    if (state->asleep) {
        dBodyDisable(body); // the step re-enables it if it is joined to one that stays awake
    }
    if (state->asleep || dBodyGetNumJoints(body) == 0) {
        return;
    }
    bool still = v3_length(state->velocity) <= speed && v3_length(state->spin) <= spin;
    state->idle_steps = still ? state->idle_steps + (state->idle_steps < PHYSICS_SLEEP_STEPS) : 0;
}
