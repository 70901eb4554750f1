// Where a dynamic rider meets the world: its contacts, and the pushes that it gives its ground.
#include "physics/internal.h"

#define PINCHED_DEPTH 0.02 // m
#define PINCHED_SIZE 1.5   // m, from corner to corner
#define PINCHING_SPEED 8.0 // m/s

#define GRIPPING_MIN_Z 0.2 // of a normal; anything steeper is a wall, and has no friction
#define NEVER_BEARS 100.0  // m of gap

enum { MAX_TOUCHES = 16 };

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
static bool is_pinched(physics_world *world, const physics_touch *touch, bool hard) {
    const prop_slot *slot = &world->props[touch->prop];
    return touch->at.distance < -PINCHED_DEPTH ||
           (hard && touch->at.normal.z > 0 && v3_length(slot->made_from.size) < PINCHED_SIZE &&
            is_near_ground(world, slot));
}

// A far heavier prop from above would drive the rider into the floor. For that, and in a pinch,
// each meets a wall instead.
static bool is_crushing(physics_world *world, const physics_touch *touch) {
    double mass = world->props[touch->prop].made_from.mass;
    bool hard = world->rider_state->velocity.z < -PINCHING_SPEED ||
                (world->foot && physics_compression(world) > world->settings.stroke / 2);
    return world_has(world, RULE_solid_rider) &&
           (is_pinched(world, touch, hard) || (touch->at.normal.z < -FLOOR_MIN_Z &&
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

// ODE's friction makes the two surfaces slip at `slip`, as far as its limit allows.
static void set_friction(dContact *contact, v3 along, v3 slip) {
    contact->surface.mode |= dContactFDir1 | dContactMotion1 | dContactMotion2;
    contact->surface.motion1 = v3_dot(slip, along);
    contact->surface.motion2 = v3_dot(slip, v3_cross(v3_from_ode(contact->geom.normal), along));
    contact->fdir1[0] = along.x;
    contact->fdir1[1] = along.y;
    contact->fdir1[2] = along.z;
}

// The foot is a driven wheel. ODE limits friction along two axes apart, so the first is turned to
// where most is needed.
static void drive_wheel(const physics_world *world, dContact *contact, v3 glide, v3 ground) {
    v3 normal = v3_from_ode(contact->geom.normal);
    v3 needed =
        v3_reject(v3_sub(v3_add_scaled(glide, V3_UP, world->settings.gravity * world_step(world)),
                         world->foot_state->velocity),
                  normal);
    set_friction(contact,
                 v3_length(needed) > 1e-6 ? v3_unit_or(needed, V3_UP) : v3_perpendicular(normal),
                 v3_sub(glide, ground));
    contact->surface.mode |= dContactApprox1;
    contact->surface.mu = world->settings.friction;
}

// Contacts are made across gaps that this step could close, which keeps a fast rider out of thin
// walls.
void rider_join_contacts(physics_world *world, dBodyID body, capsule shape, double reach,
                         const v3 *glide) {
    physics_touch touches[MAX_TOUCHES];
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
        if (glide && at.normal.z > GRIPPING_MIN_Z) {
            drive_wheel(world, &contact, *glide, other ? touches[i].velocity : V3_ZERO);
        }
        contact_join(world, &contact, body, other, TRACE_RIDER_CONTACT);
    }
}

// On ground that can move, it is a motor at the point. ODE has none such, but a contact is one if
// its normal never bears, and its friction has a fixed limit.
void rider_push_ground(physics_world *world, const physics_touch *ground, ground_push push) {
    double force = v3_length(push.force);
    if (force < 1e-6) {
        return;
    }
    dBodyID other = wake_pushed_body(world, ground->brush, ground->prop, ground->at);
    if (!other || (ground->prop != PHYSICS_NONE && is_pinched(world, ground, true))) {
        dBodyAddForce(world->rider, push.force.x, push.force.y, push.force.z);
        return;
    }
    v3 along = v3_scale(push.force, 1 / force);
    dContact motor =
        contact_at(world, (separation){NEVER_BEARS, ground->at.point, v3_perpendicular(along)}, 0);
    set_friction(&motor, along, v3_scale(along, push.parting_speed));
    motor.surface.mode |= dContactMu2;
    motor.surface.mu = force;
    contact_join(world, &motor, world->rider, other, TRACE_RIDER_CONTACT);
}
