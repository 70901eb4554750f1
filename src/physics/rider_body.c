// The driven rider's body, and the props that pass through either kind of rider.
#include "physics/internal.h"

// A prop this deep in the rider was put there; pushing it out could fling or trap either of them.
#define PASSING_DEPTH 0.15

#define SOFT_REACH 0.15 // m

enum { MAX_TOUCHES = 16 };

static double push_speed(const driven_request *request, int prop) {
    double speed = 0;
    for (int i = 0; i < request->push_count; i++) {
        speed = request->pushes[i].prop == prop ? greater(speed, request->pushes[i].speed) : speed;
    }
    return speed;
}

static void join_prop(physics_world *world, const physics_touch *touch, double push,
                      v3 rider_velocity) {
    const prop_slot *slot = &world->props[touch->prop];
    separation at = {push > 0 ? 0 : touch->at.distance, touch->at.point,
                     v3_negate(touch->at.normal)};
    // The gap is measured from where the rider ends the step, so its velocity must not count again.
    dContact contact = contact_at(at, push - v3_dot(rider_velocity, at.normal));
    // The body is kinematic, and so infinitely heavy. This much give makes the contact act as an
    // inelastic collision with a finite mass.
    contact.surface.mode |= dContactSoftCFM;
    contact.surface.soft_cfm =
        PHYSICS_STEP / lesser(world->settings.rider_mass, MAX_MASS_RATIO * slot->made_from.mass);
    contact_join(world, &contact, step_enlist(world, touch->prop), world->rider,
                 TRACE_RIDER_CONTACT);
}

// The soft contact gives way for as long as it is pressed, so behind it is one that does not. From
// the side it leaves a little room, in which the rider learns that it must move.
void rider_stop_prop(physics_world *world, const physics_touch *touch) {
    v3 normal = v3_negate(touch->at.normal);
    double room = normal.z > FLOOR_MIN_Z ? 0 : 2 * PHYSICS_SHOVING_DEPTH;
    dContact contact =
        contact_at((separation){touch->at.distance + room, touch->at.point, normal}, 0);
    contact_join(world, &contact, step_enlist(world, touch->prop), NULL, TRACE_RIDER_CONTACT);
}

void driven_rider_join(physics_world *world, const driven_request *request) {
    v3 velocity = v3_scale(v3_sub(request->to, request->from), 1 / PHYSICS_STEP);
    dBodySetPosition(world->rider, request->from.x, request->from.y, request->from.z);
    dBodySetLinearVel(world->rider, velocity.x, velocity.y, velocity.z);

    if (request->push_count == 0 && prop_set_is_empty(&world->awake)) {
        return; // sleepers that it does not push need no joint
    }
    capsule swept =
        capsule_shift(geom_capsule(world->rider_geom), v3_sub(request->to, request->from));
    physics_touch touches[MAX_TOUCHES];
    bool solid = world_has(world, RULE_solid_rider);
    double reach = SOFT_REACH + (solid ? MAX_PROP_SPEED * PHYSICS_STEP : 0);
    int count = physics_touches(world, swept, reach, HIT_PROPS, touches, MAX_TOUCHES);
    for (int i = 0; i < count; i++) {
        const body_state *prop = world->props[touches[i].prop].state;
        double push = push_speed(request, touches[i].prop);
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
