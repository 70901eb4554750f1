// A rider that ODE moves: one capsule, whose bottom is a stroke above the tip, and on a sprung leg
// a second that starts at the tip. Unloaded, they fill the outline of the driven rider's one
// capsule.
#include "physics/internal.h"

// kg m2. On a leg it is far more than the real bodies', so that the solver's few iterations keep
// them from tipping. A lone capsule does not turn at all.
#define LEG_INERTIA 100.0
#define LOCKED_INERTIA 1e12

static double half_height(const physics_world *world) {
    return greater((world->settings.rider_height - world->settings.stroke) / 2,
                   world->settings.rider_radius);
}

static void set_mass(const physics_world *world, dBodyID body, double kilograms) {
    double inertia = (world->foot ? LEG_INERTIA : LOCKED_INERTIA) * world->rig_weight;
    dMass mass;
    dMassSetParameters(&mass, kilograms * world->rig_weight, 0, 0, 0, inertia, inertia, inertia, 0,
                       0, 0);
    dBodySetMass(body, &mass);
    dBodySetGyroscopicMode(body, 0);
}

static void set_weight(physics_world *world, double weight) {
    world->rig_weight = weight;
    set_mass(world, world->rider, world->settings.rider_mass);
    if (world->foot) {
        set_mass(world, world->foot, world->settings.foot_mass);
    }
}

void dynamic_rider_build(physics_world *world) {
    set_weight(world, 1);
    if (world->foot) {
        leg_build(world);
    }
}

void physics_spawn_dynamic(physics_world *world, v3 tip, v3 velocity) {
    body_state body = {.position = v3_add_scaled(tip, V3_UP, half_height(world)),
                       .orientation = QUAT_IDENTITY,
                       .velocity = velocity};
    if (world->foot) {
        *world->foot_state = body;
    }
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

static void add_force(dBodyID body, v3 force) {
    dBodyAddForce(body, force.x, force.y, force.z);
}

// `speed` is the greatest that a body of the rider can have in this step.
static void join_contacts(physics_world *world, const leg_request *leg, double speed) {
    double reach = speed * world_step(world) + 0.1;
    if (world->foot) {
        rider_join_contacts(world, world->foot, physics_foot_capsule(world), reach,
                            leg->rolls ? &leg->glide : NULL);
    }
    rider_join_contacts(world, world->rider, physics_rider_capsule(world), reach, NULL);
}

void dynamic_rider_join(physics_world *world, const dynamic_request *request) {
    const physics_settings *settings = &world->settings;
    if (request->weight != world->rig_weight) {
        set_weight(world, request->weight);
    }
    body_load(world->rider, world->rider_state);
    if (world->foot) {
        leg_join(world, &request->leg, request->weight);
    }
    add_force(world->rider, v3_scale(request->force, request->weight));
    add_force(world->rider,
              v3_scale(request->acceleration, settings->rider_mass * request->weight));
    double speed = v3_length(world->rider_state->velocity);
    if (world->foot) {
        add_force(world->foot,
                  v3_scale(request->acceleration, settings->foot_mass * request->weight));
        speed = greater(speed, v3_length(world->foot_state->velocity));
    }
    for (int i = 0; i < GROUND_PUSHES; i++) {
        ground_push push = request->pushes[i];
        speed += v3_length(push.force) / settings->rider_mass * settings->step;
        push.force = v3_scale(push.force, request->weight);
        rider_push_ground(world, &request->ground, push);
    }
    if (world_has(world, RULE_verbs)) { // a stomp has all its speed in its first step
        speed += v3_length(request->acceleration) * settings->step;
    }
    join_contacts(world, &request->leg, speed);
}

bool dynamic_rider_read(physics_world *world, int held_prop) {
    body_state *rider = world->rider_state;
    body_read(world->rider, rider);
    if (world->foot) {
        body_read(world->foot, world->foot_state);
    } else {
        rider->orientation = QUAT_IDENTITY;
        rider->spin = V3_ZERO;
    }
    capsule whole = physics_rider_capsule(world);
    whole.a = world->foot ? physics_foot_capsule(world).a : whole.a;
    rider_update_passing(world, whole, held_prop);
    return body_is_finite(rider) && (!world->foot || body_is_finite(world->foot_state));
}
