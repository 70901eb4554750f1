// The grab handle: two force-limited motors between the prop and the world. A joint to a kinematic
// body has no force limit, and would drag the prop through walls.
#include "physics/internal.h"

void handle_join(physics_world *world, const handle_request *request) {
    prop_slot *slot = &world->props[request->prop];
    double force = request->mass * request->acceleration_limit;
    double torque = force * physics_prop_outer_radius(world, request->prop) / 2;
    dJointID linear = dJointCreateLMotor(world->ode, world->joints);
    dJointID angular = dJointCreateAMotor(world->ode, world->joints);
    dJointAttach(linear, step_enlist(world, request->prop), NULL);
    slot->lightened = request->mass < slot->made_from.mass;
    if (slot->lightened) {
        dMass lighter = slot->mass;
        dMassAdjust(&lighter, request->mass);
        dBodySetMass(slot->body, &lighter);
    }
    dJointAttach(angular, slot->body, NULL);
    linear_motor_drive(linear, 3, request->velocity, force);
    angular_motor_drive(angular, request->spin, torque);
    trace_add(&world->trace, TRACE_JOINT, slot->state->position, request->target);
}

void linear_motor_drive(dJointID motor, int axes, v3 velocity, double force) {
    const double along[] = {velocity.x, velocity.y, velocity.z};
    dJointSetLMotorNumAxes(motor, axes);
    for (int axis = 0; axis < axes && axis < 3; axis++) {
        dJointSetLMotorAxis(motor, axis, 0, axis == 0, axis == 1, axis == 2);
        dJointSetLMotorParam(motor, dParamVel + dParamGroup * axis, along[axis]);
        dJointSetLMotorParam(motor, dParamFMax + dParamGroup * axis, force);
    }
}

void angular_motor_drive(dJointID motor, v3 spin, double torque) {
    const double about[] = {spin.x, spin.y, spin.z};
    dJointSetAMotorNumAxes(motor, 3);
    for (int axis = 0; axis < 3; axis++) {
        dJointSetAMotorAxis(motor, axis, 0, axis == 0, axis == 1, axis == 2);
        dJointSetAMotorParam(motor, dParamVel + dParamGroup * axis, about[axis]);
        dJointSetAMotorParam(motor, dParamFMax + dParamGroup * axis, torque);
    }
}
