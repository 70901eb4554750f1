// A joint's ODE joint, spring and limits for one step. ODE's own stops for a hinge call atan2,
// whose last bit differs between systems, so every limit is a contact instead.
#include "physics/internal.h"

static dBodyID body_of(const physics_world *world, int mover) {
    return mover == PHYSICS_NONE ? NULL : world->movers[mover].body;
}

// At the start of the step.
static rigid_pose pose_of(const physics_world *world, int mover) {
    if (mover == PHYSICS_NONE) {
        return pose_about(V3_ZERO, QUAT_IDENTITY, V3_ZERO);
    }
    rigid_pose pose = brush_pose_before(world, world->movers[mover].first_brush);
    pose.orientation = pose_orientation(&pose);
    return pose;
}

dJointID joint_make(physics_world *world, const physics_joint *joint) {
    if (joint->kind == PHYSICS_ROPE) {
        return NULL;
    }
    dJointID made = joint->kind == PHYSICS_HINGE    ? dJointCreateHinge(world->ode, world->joints)
                    : joint->kind == PHYSICS_SLIDER ? dJointCreateSlider(world->ode, world->joints)
                                                    : dJointCreateBall(world->ode, world->joints);
    dJointAttach(made, body_of(world, joint->body), body_of(world, joint->other));
    v3 at = joint->origin;
    v3 axis = joint->axis;
    if (joint->kind == PHYSICS_HINGE) {
        dJointSetHingeAnchor(made, at.x, at.y, at.z);
        dJointSetHingeAxis(made, axis.x, axis.y, axis.z);
    } else if (joint->kind == PHYSICS_SLIDER) {
        dJointSetSliderAxis(made, axis.x, axis.y, axis.z);
    } else {
        dJointSetBallAnchor(made, at.x, at.y, at.z);
    }
    return made;
}

// A motor of unlimited force with this much give is a spring and a damper, integrated implicitly.
static double give_of(const physics_world *world, const physics_joint *joint) {
    return joint->spring * world_step(world) + joint->damping;
}

static void set_spring(const physics_world *world, const physics_joint *joint, dJointID made,
                       void (*set)(dJointID, int, dReal), int axis, double stretch) {
    if (give_of(world, joint) > 0) {
        set(made, dParamVel + dParamGroup * axis, -joint->spring * stretch / give_of(world, joint));
        set(made, dParamFMax + dParamGroup * axis, dInfinity);
        set(made, dParamCFM + dParamGroup * axis, 1 / give_of(world, joint));
    }
}

// Lets the body close `at.distance` against `at.normal`, and no more.
static void add_stop(physics_world *world, const physics_joint *joint, separation at,
                     double closing) {
    if (at.distance < 2 * greater(closing, 0) * world_step(world) + 0.25) {
        dContact contact = contact_at(world, at, 0);
        contact_join(world, &contact, body_of(world, joint->body), body_of(world, joint->other),
                     TRACE_CONTACT);
    }
}

// `way` is that in which `point` of the body goes as `value` rises, a metre for each one.
static void add_limits(physics_world *world, const physics_joint *joint, v3 point, v3 way,
                       double value, double rate) {
    if (joint->limited) {
        add_stop(world, joint, (separation){value - joint->low, point, way}, -rate);
        add_stop(world, joint, (separation){joint->high - value, point, v3_negate(way)}, rate);
    }
}

static void restrain_ball(physics_world *world, const physics_joint *joint, v3 turned) {
    if (give_of(world, joint) == 0) {
        return;
    }
    dJointID motor = dJointCreateAMotor(world->ode, world->joints);
    dJointAttach(motor, body_of(world, joint->body), body_of(world, joint->other));
    angular_motor_drive(motor, V3_ZERO, 0);
    const double about[] = {turned.x, turned.y, turned.z};
    for (int axis = 0; axis < 3; axis++) {
        set_spring(world, joint, motor, dJointSetAMotorParam, axis, about[axis]);
    }
}

// With a spring it stretches; otherwise it is a stop.
static void restrain_rope(physics_world *world, const physics_joint *joint, v3 from, v3 end,
                          v3 velocity) {
    separation at = {joint->high - v3_distance(from, end), end,
                     v3_unit_or(v3_sub(from, end), V3_UP)};
    if (joint->spring == 0) {
        v3 swing = v3_reject(velocity, at.normal);
        at.distance -= v3_dot(swing, swing) * world_step(world) * world_step(world) /
                       greater(2 * joint->high, 0.1); // a straight step leaves its circle
        add_stop(world, joint, at, -v3_dot(velocity, at.normal));
    } else if (at.distance < 0) {
        dContact contact = contact_at(world, (separation){0, end, at.normal},
                                      -at.distance * joint->spring / give_of(world, joint));
        contact.surface.soft_cfm = 1 / give_of(world, joint);
        contact_join(world, &contact, body_of(world, joint->body), body_of(world, joint->other),
                     TRACE_CONTACT);
    }
    if (joint->spring == 0 && joint->damping > 0) { // the air's drag on its swing
        dJointID motor = dJointCreateLMotor(world->ode, world->joints);
        dJointAttach(motor, body_of(world, joint->body), NULL);
        linear_motor_drive(motor, 3, V3_ZERO, 0);
        for (int axis = 0; axis < 3; axis++) {
            set_spring(world, joint, motor, dJointSetLMotorParam, axis, 0);
        }
    }
}

void joint_restrain(physics_world *world, const physics_joint *joint, dJointID made) {
    rigid_pose body = pose_of(world, joint->body);
    rigid_pose other = pose_of(world, joint->other);
    v3 origin = pose_to_world(&other, joint->origin);
    v3 axis = pose_direction_to_world(&other, joint->axis);
    v3 end = pose_to_world(&body, joint->end);
    v3 velocity = v3_sub(pose_velocity_at(&body, end), pose_velocity_at(&other, end));
    trace_add(&world->trace, TRACE_JOINT, origin, end);
    if (joint->kind == PHYSICS_HINGE) {
        quat turn = quat_multiply(quat_inverse(other.orientation), body.orientation);
        double angle = quat_angle_about(turn, joint->axis) * RADIANS_PER_DEGREE;
        v3 arm = v3_perpendicular(axis);
        set_spring(world, joint, made, dJointSetHingeParam, 0, angle);
        add_limits(world, joint, v3_add(origin, arm), v3_cross(axis, arm), angle,
                   v3_dot(v3_sub(body.spin, other.spin), axis));
    } else if (joint->kind == PHYSICS_SLIDER) {
        double travel = v3_dot(v3_sub(end, pose_to_world(&other, joint->end)), axis);
        set_spring(world, joint, made, dJointSetSliderParam, 0, travel);
        add_limits(world, joint, end, axis, travel, v3_dot(velocity, axis));
    } else if (joint->kind == PHYSICS_BALL) {
        restrain_ball(world, joint, quat_turn_between(other.orientation, body.orientation));
    } else {
        restrain_rope(world, joint, origin, end, velocity);
    }
}
