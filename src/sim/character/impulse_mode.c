// The impulse movement mode: the usual rigid-body character. ODE moves one capsule that cannot
// turn. A contact stops its fall, and one impulse, shared with the ground, launches it in the next
// step.
#include "sim/character/dynamic.h"

#define RECOIL 20.0 // m/s that a launch may add to ground that gives way

// A late release comes in mid-air, and its reaction still belongs to what the rider left.
static void remember_ground(pogo_sim *sim, capsule body) {
    spring_state *spring = &sim->state.spring;
    physics_touch ground;
    if (movement_find_ground(sim, body, sim->tuning.ground_ray, &ground)) {
        spring->ground_brush = ground.brush;
        spring->ground_prop = ground.prop;
        spring->ground_point = ground.at.point;
        spring->ground_normal = ground.at.normal;
    }
}

// ODE moves a body at its new velocity, so it needs half a step of gravity more to reach the apex.
static void give_impulse(pogo_sim *sim, dynamic_request *request) {
    spring_state *spring = &sim->state.spring;
    v3 change = v3_sub(spring->launch, spring->rider.velocity);
    change.z += sim->tuning.gravity * step_of(sim) / 2;
    request->ground = (physics_touch){.at = {0, spring->ground_point, spring->ground_normal},
                                      .velocity = sim->state.rider.carried,
                                      .brush = spring->ground_brush,
                                      .prop = spring->ground_prop};
    request->pushes[0] = dynamic_push(sim, &request->ground, change, RECOIL);
    spring->launch_due = false;
}

// The contact has no friction, so on a slope this also holds the rider against its weight.
static void hold_still(const pogo_sim *sim, dynamic_request *request) {
    v3 change =
        v3_add_scaled(dynamic_grip(sim, sim->state.rider.carried, 1),
                      downhill_gradient(&request->ground), -sim->tuning.gravity * step_of(sim));
    request->pushes[0] = dynamic_push(sim, &request->ground, change, 0);
}

static void before_step(pogo_sim *sim, movement_intent intent) {
    dynamic_request *request = dynamic_begin(sim);
    if (sim->state.rider.planted &&
        movement_find_ground(sim, physics_rider_capsule(sim->physics), sim->tuning.ground_ray,
                             &request->ground)) {
        hold_still(sim, request);
        return;
    }
    if (sim->state.spring.launch_due) {
        give_impulse(sim, request);
    }
    dynamic_fly(sim, intent.kick, sim->tuning.rider_mass);
}

static void after_step(pogo_sim *sim) {
    rider_state *rider = &sim->state.rider;
    capsule body = physics_rider_capsule(sim->physics);
    v3 arrival = rider->velocity;
    rider->position = v3_add_scaled(body.a, V3_UP, -body.radius);
    rider->velocity = sim->state.spring.rider.velocity;
    dynamic_report(sim, body, arrival);
    if (rider->grounded) {
        remember_ground(sim, body);
    }
}

static void launch(pogo_sim *sim, v3 velocity) {
    sim->state.rider.velocity = sim->state.spring.launch = velocity;
    sim->state.spring.launch_due = true;
}

const movement_mode impulse_mode = {
    .spawn = dynamic_spawn,
    .before_step = before_step,
    .after_step = after_step,
    .launch = launch,
    .stand = dynamic_stand,
};
