// The sprung leg: a slider joint between a dynamic rider and its foot, and the motors on the two.
#include "physics/internal.h"

#define UPRIGHT_RATE 30.0 // 1/s

static void place_upright(dBodyID body, double z) {
    body_load(body, &(body_state){.position = V3(0, 0, z), .orientation = QUAT_IDENTITY});
}

// The slider remembers the pose that it was made in, so it is always made in the same one.
void leg_build(physics_world *world) {
    place_upright(world->foot, 0);
    place_upright(world->rider, world->settings.stroke);
    if (!world->slider) {
        world->slider = dJointCreateSlider(world->ode, NULL);
        dJointAttach(world->slider, world->rider, world->foot);
    }
    dJointSetSliderAxis(world->slider, 0, 0, 1);
}

double physics_compression(const physics_world *world) {
    v3 leg = v3_sub(world->rider_state->position, world->foot_state->position);
    return world->settings.stroke -
           v3_dot(leg, quat_rotate(world->rider_state->orientation, V3_UP));
}

// Two stops at one place, made soft, are ODE's implicit spring.
static void set_spring(physics_world *world, const leg_request *request) {
    double low = -request->rest;
    double high = -request->rest;
    double give = world_step(world) * request->stiffness + request->damping;
    double erp = give > 0 ? world_step(world) * request->stiffness / give : 0;
    double cfm = give > 0 ? 1 / give : 0;
    double compression = physics_compression(world);
    if (give == 0 || compression < -0.001 ||
        compression > world->settings.stroke) { // hard end stops
        low = -world->settings.stroke;
        high = 0;
        erp = 0.5;
        cfm = 1e-8;
        // The stops can be only one thing at a time, so a closed spring pushes as a plain force.
        double closed = greater(compression - request->rest, 0);
        dJointAddSliderForce(world->slider, request->stiffness * closed);
    }
    dJointSetSliderParam(world->slider, dParamLoStop, -dInfinity); // ODE ignores stops that cross
    dJointSetSliderParam(world->slider, dParamHiStop, high);
    dJointSetSliderParam(world->slider, dParamLoStop, low);
    dJointSetSliderParam(world->slider, dParamStopERP, erp);
    dJointSetSliderParam(world->slider, dParamStopCFM, cfm);
}

// Before RULE_honest_grip, the grip was a motor that pushed against the world.
static void join_grip(physics_world *world, dBodyID body, v3 velocity, double force) {
    if (force > 0) {
        dJointID motor = dJointCreateLMotor(world->ode, world->joints);
        dJointAttach(motor, body, NULL);
        linear_motor_drive(motor, 2, velocity, force);
    }
}

static void join_motors(physics_world *world, const leg_request *request) {
    dJointID upright = dJointCreateAMotor(world->ode, world->joints);
    dJointAttach(upright, world->rider, NULL);
    v3 error = quat_turn_between(world->rider_state->orientation, QUAT_IDENTITY);
    angular_motor_drive(upright, v3_scale(error, UPRIGHT_RATE), request->upright_torque);
    join_grip(world, world->rider, request->glide, request->rider_grip);
    join_grip(world, world->foot, request->glide, request->foot_grip);
}

void leg_join(physics_world *world, const leg_request *asked, double weight) {
    leg_request leg = *asked;
    double *const forces[] = {&leg.stiffness,  &leg.damping,   &leg.thrust,
                              &leg.rider_grip, &leg.foot_grip, &leg.upright_torque};
    for (size_t i = 0; i < sizeof forces / sizeof *forces; i++) {
        *forces[i] *= weight;
    }
    body_load(world->foot, world->foot_state);
    set_spring(world, &leg);
    dJointAddSliderForce(world->slider, leg.thrust);
    join_motors(world, &leg);
    trace_add(&world->trace, TRACE_JOINT, world->foot_state->position,
              world->rider_state->position);
}
