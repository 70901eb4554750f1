// The sprung rider: two overlapping capsules on a slider joint. Unloaded, they fill the same
// outline as the driven rider's one capsule. The foot's starts at the tip, and the rider's one
// stroke higher.
#include "physics/internal.h"

// Far more than the real bodies', so that the solver's few iterations keep them from tipping.
#define INERTIA 100.0 // kg m2

#define UPRIGHT_RATE 30.0 // 1/s

#define PINCHED_DEPTH 0.02 // m
#define PINCHED_SIZE 1.5   // m, from corner to corner
#define PINCHING_SPEED 8.0 // m/s

// The whole of the grip's force would shoot a key out from under the foot and through the rider.
#define GREATEST_RECOIL 2.0 // m/s in a step

enum { MAX_TOUCHES = 16 };

static double half_height(const physics_world *world) {
    return greater((world->settings.rider_height - world->settings.stroke) / 2,
                   world->settings.rider_radius);
}

static void set_weight(physics_world *world, double weight) {
    const double kilograms[] = {world->settings.foot_mass, world->settings.rider_mass};
    for (int i = 0; i < 2; i++) {
        dMass mass;
        double inertia = INERTIA * weight;
        dMassSetParameters(&mass, kilograms[i] * weight, 0, 0, 0, inertia, inertia, inertia, 0, 0,
                           0);
        dBodySetMass(i ? world->rider : world->foot, &mass);
    }
    world->rig_weight = weight;
}

static void shape_body(const physics_world *world, dBodyID body, dGeomID geom, double z) {
    dBodySetGyroscopicMode(body, 0);
    dGeomCapsuleSetParams(geom, world->settings.rider_radius,
                          2 * (half_height(world) - world->settings.rider_radius));
    body_load(body, &(body_state){.position = V3(0, 0, z), .orientation = QUAT_IDENTITY});
}

// The slider remembers the pose that it was made in, so it is always made in the same one.
void rig_build(physics_world *world) {
    set_weight(world, 1);
    shape_body(world, world->foot, world->foot_geom, 0);
    shape_body(world, world->rider, world->rider_geom, world->settings.stroke);
    if (!world->slider) {
        world->slider = dJointCreateSlider(world->ode, NULL);
        dJointAttach(world->slider, world->rider, world->foot);
    }
    dJointSetSliderAxis(world->slider, 0, 0, 1);
}

void physics_spawn_sprung(physics_world *world, v3 tip, v3 velocity) {
    body_state body = {.position = v3_add_scaled(tip, V3_UP, half_height(world)),
                       .orientation = QUAT_IDENTITY,
                       .velocity = velocity};
    *world->foot_state = body;
    body.position.z += world->settings.stroke;
    *world->rider_state = body;
}

static capsule body_capsule(const physics_world *world, const body_state *body) {
    v3 half =
        quat_rotate(body->orientation, V3(0, 0, half_height(world) - world->settings.rider_radius));
    return (capsule){v3_sub(body->position, half), v3_add(body->position, half),
                     world->settings.rider_radius};
}

capsule physics_foot_capsule(const physics_world *world) {
    return body_capsule(world, world->foot_state);
}

capsule physics_rider_capsule(const physics_world *world) {
    return body_capsule(world, world->rider_state);
}

double physics_compression(const physics_world *world) {
    v3 leg = v3_sub(world->rider_state->position, world->foot_state->position);
    return world->settings.stroke -
           v3_dot(leg, quat_rotate(world->rider_state->orientation, V3_UP));
}

// Two stops at one place, made soft, are ODE's implicit spring.
static void set_spring(physics_world *world, const sprung_request *request) {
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

static bool is_hidden(const physics_touch *touches, int index) {
    for (int i = 0; i < index; i++) {
        if (touches[i].brush != PHYSICS_NONE && touches[index].brush != PHYSICS_NONE &&
            v3_is_zero(v3_sub(touches[i].velocity, touches[index].velocity)) &&
            contact_is_hidden(&touches[index].at, 1, touches[i].at)) {
            return true;
        }
    }
    return false;
}

static bool is_near_ground(physics_world *world, const prop_slot *slot) {
    v3 centre = slot->state->position;
    physics_touch unused;
    return slot->state->supported ||
           physics_ray(world, centre, v3_add_scaled(centre, V3_UP, -PINCHED_SIZE / 2), HIT_BRUSHES,
                       &unused);
}

// A small prop between the rider and the ground would spin into the rider instead of giving way.
static bool is_pinched(physics_world *world, const physics_touch *touch) {
    const prop_slot *slot = &world->props[touch->prop];
    bool hard = world->rider_state->velocity.z < -PINCHING_SPEED ||
                physics_compression(world) > world->settings.stroke / 2;
    return touch->at.distance < -PINCHED_DEPTH ||
           (hard && touch->at.normal.z > 0 && v3_length(slot->made_from.size) < PINCHED_SIZE &&
            is_near_ground(world, slot));
}

// A far heavier prop from above would drive the rider into the floor. For that, and in a pinch,
// each meets a wall instead.
static bool is_crushing(physics_world *world, const physics_touch *touch) {
    double mass = world->props[touch->prop].made_from.mass;
    return world_has(world, RULE_solid_rider) &&
           (is_pinched(world, touch) || (touch->at.normal.z < -FLOOR_MIN_Z &&
                                         mass > MAX_MASS_RATIO * world->settings.rider_mass));
}

// Adds those beyond `reach` that are fast enough to arrive in this step. Returns the new count.
static int add_flying_props(physics_world *world, capsule shape, double reach,
                            physics_touch *touches, int count) {
    physics_touch far[MAX_TOUCHES];
    int found = physics_touches(world, shape, reach + MAX_PROP_SPEED * world_step(world), HIT_PROPS,
                                far, MAX_TOUCHES);
    for (int i = 0; i < found && count < MAX_TOUCHES; i++) {
        double beyond = far[i].at.distance - reach;
        if (beyond > 0 && v3_dot(far[i].velocity, far[i].at.normal) * world_step(world) > beyond) {
            touches[count++] = far[i];
        }
    }
    return count;
}

// Contacts are made across gaps that this step could close, which keeps a fast rider out of thin
// walls. They have no friction: the foot glides like a wheel, and the grip motor does the rest.
static void join_contacts(physics_world *world, dBodyID body, const body_state *state,
                          double reach) {
    physics_touch touches[MAX_TOUCHES];
    capsule shape = body_capsule(world, state);
    int count = physics_touches(world, shape, reach, HIT_RIDER_SOLIDS, touches, MAX_TOUCHES);
    if (world_has(world, RULE_solid_rider) && !prop_set_is_empty(&world->awake)) {
        count = add_flying_props(world, shape, reach, touches, count);
    }
    for (int i = 0; i < count; i++) {
        if (is_hidden(touches, i)) {
            continue;
        }
        separation at = touches[i].at;
        double surface_speed = v3_dot(touches[i].velocity, at.normal);
        dBodyID other = NULL;
        v3 backing = V3_ZERO;
        bool loose = touches[i].prop != PHYSICS_NONE && !world->props[touches[i].prop].state->fixed;
        if (loose && world_has(world, RULE_load_passes_through) &&
            prop_is_backed(world, touches[i].prop, at, &backing)) {
            surface_speed = v3_dot(backing, at.normal);
            at.distance -= surface_speed * world_step(world); // the prop has yet to move with it
        } else if (loose && is_crushing(world, &touches[i])) {
            rider_stop_prop(world, &touches[i]);
            surface_speed = 0;
        } else if (body_of_brush(world, touches[i].brush) != PHYSICS_NONE) {
            other = machine_wake(world, world->brushes[touches[i].brush].mover);
            surface_speed = 0;
        } else if (loose) {
            physics_wake_prop(world, touches[i].prop);
            other = step_enlist(world, touches[i].prop);
            surface_speed = 0;
        }
        at.distance += surface_speed * world_step(world); // a mover is already where this step ends
        dContact contact = contact_at(world, at, surface_speed);
        contact_join(world, &contact, body, other, TRACE_RIDER_CONTACT);
    }
}

static void join_grip(physics_world *world, dBodyID body, v3 velocity, double force) {
    if (force > 0) {
        dJointID motor = dJointCreateLMotor(world->ode, world->joints);
        dJointAttach(motor, body, NULL);
        linear_motor_drive(motor, 2, velocity, force);
    }
}

static void join_motors(physics_world *world, const sprung_request *request) {
    dJointID upright = dJointCreateAMotor(world->ode, world->joints);
    dJointAttach(upright, world->rider, NULL);
    v3 error = quat_turn_between(world->rider_state->orientation, QUAT_IDENTITY);
    angular_motor_drive(upright, v3_scale(error, UPRIGHT_RATE), request->upright_torque);
    join_grip(world, world->rider, request->grip_velocity, request->rider_grip);
    join_grip(world, world->foot, request->grip_velocity, request->foot_grip);
}

static sprung_request weighted(sprung_request request) {
    double *const forces[] = {&request.stiffness,  &request.damping,   &request.thrust,
                              &request.rider_grip, &request.foot_grip, &request.upright_torque};
    for (size_t i = 0; i < sizeof forces / sizeof *forces; i++) {
        *forces[i] *= request.weight;
    }
    request.force = v3_scale(request.force, request.weight);
    request.recoil = v3_scale(request.recoil, request.weight);
    return request;
}

static void accelerate(const physics_world *world, v3 acceleration) {
    v3 on_rider = v3_scale(acceleration, world->settings.rider_mass * world->rig_weight);
    v3 on_foot = v3_scale(acceleration, world->settings.foot_mass * world->rig_weight);
    dBodyAddForce(world->rider, on_rider.x, on_rider.y, on_rider.z);
    dBodyAddForce(world->foot, on_foot.x, on_foot.y, on_foot.z);
}

// A prop that the leg presses onto brushes is held by them, and passes the force on.
static void push_back(physics_world *world, const physics_touch *ground, v3 force) {
    dBodyID body = wake_pushed_body(world, ground->brush, ground->prop, ground->at);
    if (body) {
        dMass mass;
        dBodyGetMass(body, &mass);
        world->recoil =
            (pending_force){body, ground->at.point,
                            v3_limit(force, mass.mass * GREATEST_RECOIL / world_step(world))};
    }
}

void rig_join(physics_world *world, const sprung_request *asked) {
    const sprung_request heavier = weighted(*asked);
    const sprung_request *request = &heavier;
    if (request->weight != world->rig_weight) {
        set_weight(world, request->weight);
    }
    body_load(world->rider, world->rider_state);
    body_load(world->foot, world->foot_state);
    set_spring(world, request);
    dJointAddSliderForce(world->slider, request->thrust);
    dBodyAddForce(world->rider, request->force.x, request->force.y, request->force.z);
    accelerate(world, request->acceleration);
    join_motors(world, request);
    if (!v3_is_zero(request->recoil)) {
        push_back(world, &request->ground, request->recoil);
    }
    double speed =
        greater(v3_length(world->rider_state->velocity), v3_length(world->foot_state->velocity));
    double reach = speed * world_step(world) + 0.1;
    join_contacts(world, world->foot, world->foot_state, reach);
    join_contacts(world, world->rider, world->rider_state, reach);
    trace_add(&world->trace, TRACE_JOINT, world->foot_state->position,
              world->rider_state->position);
}
