// The driven rider's body, and the props that pass through either kind of rider.
#include "physics/internal.h"

// A prop this deep in the rider was put there; pushing it out could fling or trap either of them.
#define PASSING_DEPTH 0.15

#define MOST_PRESSING_RATIO 20.0 // of the rider's mass to a prop's
#define SOFT_REACH 0.15          // m

enum { MAX_TOUCHES = 16 };

static double push_speed(const driven_request *request, int brush, int prop) {
    double speed = 0;
    for (int i = 0; i < request->push_count; i++) {
        speed = request->pushes[i].brush == brush && request->pushes[i].prop == prop
                    ? greater(speed, request->pushes[i].speed)
                    : speed;
    }
    return speed;
}

static void join_prop(physics_world *world, const physics_touch *touch, double push,
                      v3 rider_velocity) {
    const prop_slot *slot = &world->props[touch->prop];
    separation at = {push > 0 ? 0 : touch->at.distance, touch->at.point,
                     v3_negate(touch->at.normal)};
    // The gap is measured from where the rider ends the step, so its velocity must not count again.
    dContact contact = contact_at(world, at, push - v3_dot(rider_velocity, at.normal));
    // The body is kinematic, and so infinitely heavy. This much give makes the contact act as an
    // inelastic collision with a finite mass.
    contact.surface.soft_cfm = world_step(world) / lesser(world->settings.rider_mass,
                                                          MAX_MASS_RATIO * slot->made_from.mass);
    contact_join(world, &contact, step_enlist(world, touch->prop), world->rider,
                 TRACE_RIDER_CONTACT);
}

// The soft contact gives way for as long as it is pressed, so behind it is one that does not. From
// the side it leaves a little room, in which the rider learns that it must move.
void rider_stop_prop(physics_world *world, const physics_touch *touch) {
    v3 normal = v3_negate(touch->at.normal);
    double room = normal.z > FLOOR_MIN_Z ? 0 : 2 * PHYSICS_SHOVING_DEPTH;
    dContact contact =
        contact_at(world, (separation){touch->at.distance + room, touch->at.point, normal}, 0);
    contact_join(world, &contact, step_enlist(world, touch->prop), NULL, TRACE_RIDER_CONTACT);
}

// Makes `body` go at `speed` along the normal as nearly as a blow from this mass would.
static void strike(physics_world *world, dBodyID body, separation at, double speed, double mass) {
    dContact contact = contact_at(world, at, speed);
    contact.surface.soft_cfm = world_step(world) / mass;
    contact_join(world, &contact, body, NULL, TRACE_RIDER_CONTACT);
}

static void join_press(physics_world *world, const press_request *press) {
    dBodyID body = wake_pushed_body(world, press->brush, press->prop,
                                    (separation){0, press->point, press->normal});
    if (!body) {
        return;
    }
    double mass = press->mass;
    if (press->prop != PHYSICS_NONE) {
        mass = lesser(mass, MOST_PRESSING_RATIO * world->props[press->prop].made_from.mass);
    }
    strike(world, body, (separation){0, press->point, v3_negate(press->normal)}, press->speed,
           mass);
}

// A blow that is more from the side than from above moves the rider along the floor.
static bool has_room_behind(physics_world *world, capsule rider, const physics_touch *touch) {
    v3 way = touch->at.normal;
    way = way.z < 0 && way.z > -FLOOR_MIN_Z ? v3_unit_or(v3_horizontal(way), way) : way;
    physics_touch behind;
    return !sweep_without(world, rider, v3_scale(way, SOFT_REACH), HIT_BRUSHES,
                          world->brushes[touch->brush].mover, &behind) ||
           v3_dot(behind.at.normal, way) > -0.3;
}

// A body moves the rider aside and pays with momentum, unless the rider has nowhere to go.
static void join_bodies(physics_world *world, const driven_request *request, capsule rider,
                        v3 velocity) {
    physics_touch touches[MAX_TOUCHES];
    int count = physics_touches(world, rider, 2 * SOFT_REACH, HIT_BODIES, touches, MAX_TOUCHES);
    for (int i = 0; i < count; i++) {
        const physics_touch *touch = &touches[i];
        int body = world->brushes[touch->brush].mover;
        separation at = {touch->at.distance - PHYSICS_SKIN, touch->at.point,
                         v3_negate(touch->at.normal)};
        double push = push_speed(request, touch->brush, PHYSICS_NONE);
        if (push == 0 && !world->movers[body].jointed.rest->awake) {
            continue;
        }
        dBodyID moving = push > 0 ? machine_wake(world, body) : world->movers[body].body;
        if (!has_room_behind(world, rider, touch)) {
            dContact contact = contact_at(world, at, 0);
            contact_join(world, &contact, moving, NULL, TRACE_RIDER_CONTACT);
        }
        if (touch->at.normal.z < FLOOR_MIN_Z) { // the press answers for what is underfoot
            at.distance = push > 0 ? 0 : greater(at.distance, 0);
            strike(world, moving, at, push > 0 ? push : v3_dot(velocity, at.normal), request->mass);
        }
    }
}

void driven_rider_join(physics_world *world, const driven_request *request) {
    v3 velocity = v3_scale(v3_sub(request->to, request->from), 1 / world_step(world));
    dBodySetPosition(world->rider, request->from.x, request->from.y, request->from.z);
    dBodySetLinearVel(world->rider, velocity.x, velocity.y, velocity.z);

    if (request->press.mass > 0) {
        join_press(world, &request->press);
    }
    if (request->push_count == 0 && prop_set_is_empty(&world->awake) && world->link_count == 0) {
        return; // sleepers that it does not push need no joint
    }
    capsule swept =
        capsule_shift(geom_capsule(world->rider_geom), v3_sub(request->to, request->from));
    if (world->link_count > 0) {
        join_bodies(world, request, swept, velocity);
    }
    physics_touch touches[MAX_TOUCHES];
    bool solid = world_has(world, RULE_solid_rider);
    double reach = SOFT_REACH + (solid ? MAX_PROP_SPEED * world_step(world) : 0);
    int count = physics_touches(world, swept, reach, HIT_PROPS, touches, MAX_TOUCHES);
    for (int i = 0; i < count; i++) {
        const body_state *prop = world->props[touches[i].prop].state;
        double push = push_speed(request, PHYSICS_NONE, touches[i].prop);
        if (push > 0) {
            physics_wake_prop(world, touches[i].prop);
        }
        bool underfoot = prop->supported && touches[i].surface_normal.z > FLOOR_MIN_Z;
        if (prop->fixed || prop->asleep) {
            continue;
        }
        if (touches[i].at.distance <= SOFT_REACH && (push > 0 || !underfoot)) {
            join_prop(world, &touches[i], push, velocity);
        }
        if (solid && !underfoot) {
            rider_stop_prop(world, &touches[i]);
        }
    }
}

// Whether ODE rounds a velocity's product before it adds it. With fused multiply-add it does not,
// and the product's rounding error is left here.
bool driven_rider_steps_plainly(physics_world *world) {
    const double speed = 0.1;
    const double step = 1.0 / 120;
    dBodySetPosition(world->rider, -(speed * step), 0, 0);
    dBodySetLinearVel(world->rider, speed, 0, 0);
    bool plain = dWorldQuickStep(world->ode, step) && physics_driven_tip(world).x == 0;
    dBodySetPosition(world->rider, 0, 0, 0);
    dBodySetLinearVel(world->rider, 0, 0, 0);
    return plain;
}

// ODE spends a quarter of a tick on setting up a step, and walks every sleeping body.
bool driven_rider_step_alone(physics_world *world) {
    if (!world->plain_steps || world->stepping_count > 0 || world->machines_awake) {
        return false;
    }
    // Adding the zero force's share, as ODE does, settles the sign of a zero.
    v3 velocity = v3_add(v3_from_ode(dBodyGetLinearVel(world->rider)), V3_ZERO);
    v3 tip = v3_add_scaled(physics_driven_tip(world), velocity, world_step(world));
    dBodySetPosition(world->rider, tip.x, tip.y, tip.z);
    return true;
}

v3 physics_driven_tip(const physics_world *world) {
    return v3_from_ode(dBodyGetPosition(world->rider));
}

void rider_update_passing(physics_world *world, capsule rider, int held_prop) {
    prop_set concerned = physics_props_near(world, capsule_bounds(rider));
    prop_set_merge(&concerned, &world->passing);
    for (int i = 0; prop_set_take(&concerned, &i);) {
        body_state *prop = world->props[i].state;
        double limit = prop->passes_rider ? 0.01 : -PASSING_DEPTH;
        prop->passes_rider =
            i == held_prop ||
            obstacle_separation(world, (obstacle){PHYSICS_NONE, i}, rider).distance < limit;
        prop_set_put(&world->passing, i, prop->passes_rider);
    }
}
