// Contact joints between props, and between props and brushes.
#include "physics/internal.h"

#define ROLLING_RESISTANCE 0.15 // of the radius; without it a ball never comes to rest
#define RESTING_DEPTH 0.001     // left unresolved, so that a resting contact is found again
#define PUSH_OUT_LIMIT 1.0      // m/s
#define SEAM_DEPTH 0.02         // a deeper contact is real, whatever hides it

enum {
    MAX_MANIFOLDS = 32, // brushes that one prop can touch
    // Four faces in full contact for each of the most props. Those past it, in a jam, pass
    // through each other for the step.
    MAX_PROP_CONTACTS = 16384,
    // Props that start in one place all meet each other. Each is pushed out of this many at a time.
    MAX_BURIED = 2,
};

static manifold collide(dGeomID geom, dGeomID other, rigid_pose motion) {
    dContactGeom points[MAX_CONTACTS];
    int count = dCollide(geom, other, MAX_CONTACTS, points, sizeof *points);
    manifold found = {.obstacle = motion};
    for (int i = 0; i < count; i++) {
        separation at = {-points[i].depth, v3_from_ode(points[i].pos),
                         v3_from_ode(points[i].normal)};
        if (v3_length(at.normal) > 0.5 && v3_is_finite(at.point)) { // ODE aborts on a zero normal
            found.points[found.count++] = at;
        }
    }
    return found;
}

manifold contacts_with_brush(const physics_world *world, int prop, int brush,
                             const rigid_pose *pose) {
    brush_geom_set(world->brush_geom, world->brushes[brush].hull, pose);
    return collide(world->props[prop].geom, world->brush_geom, *pose);
}

manifold contacts_with_prop(const physics_world *world, int prop, int other) {
    const body_state *state = world->props[other].state;
    return collide(world->props[prop].geom, world->props[other].geom,
                   state->fixed ? body_surface(state) : POSE_FIXED);
}

double manifold_depth(const manifold *found) {
    double depth = 0;
    for (int i = 0; i < found->count; i++) {
        depth = greater(depth, -found->points[i].distance);
    }
    return depth;
}

// Where flush brushes meet, the far one's edge lies in the near one's surface, and cannot be felt.
bool contact_is_hidden(const separation *points, int count, separation by) {
    for (int i = 0; i < count; i++) {
        if (points[i].distance < -SEAM_DEPTH || v3_dot(points[i].normal, by.normal) > 1 - 1e-12 ||
            v3_dot(v3_sub(points[i].point, by.point), by.normal) > 1e-7) {
            return false;
        }
    }
    return true;
}

// A frictionless contact. Across a gap it lets the body close that gap in this step and no more; in
// an overlap it eases the body out. `surface_speed` is the obstacle's own, along the normal.
dContact contact_at(const physics_world *world, separation at, double surface_speed) {
    double recovery = lesser(world->settings.recovery, 1 / world_step(world));
    double speed = at.distance > 0
                       ? -at.distance / world_step(world)
                       : clamp((-at.distance - RESTING_DEPTH) * recovery, 0, PUSH_OUT_LIMIT);
    return (dContact){.surface = {.mode = dContactMotionN | dContactSoftCFM,
                                  .soft_cfm = world->settings.softness,
                                  .motionN = surface_speed + speed},
                      .geom = {.pos = {at.point.x, at.point.y, at.point.z},
                               .normal = {at.normal.x, at.normal.y, at.normal.z}}};
}

void contact_join(physics_world *world, const dContact *contact, dBodyID body, dBodyID other,
                  trace_kind kind) {
    dJointAttach(dJointCreateContact(world->ode, world->joints, contact), body, other);
    world->has_contacts = true;
    trace_add(&world->trace, kind, v3_from_ode(contact->geom.pos),
              v3_from_ode(contact->geom.normal));
}

static void join_manifold(physics_world *world, int prop, const manifold *found, dBodyID other) {
    const prop_slot *slot = &world->props[prop];
    for (int i = 0; i < found->count; i++) {
        v3 normal = found->points[i].normal;
        v3 velocity = pose_velocity_at(&found->obstacle, found->points[i].point);
        v3 along = v3_perpendicular(normal);
        dContact contact = contact_at(world, found->points[i], v3_dot(velocity, normal));
        contact.surface.mode |= dContactApprox1 | dContactFDir1 | dContactMotion1 | dContactMotion2;
        contact.surface.mu = world->settings.friction;
        contact.surface.motion1 = v3_dot(velocity, along);
        contact.surface.motion2 = v3_dot(velocity, v3_cross(normal, along));
        contact.fdir1[0] = along.x;
        contact.fdir1[1] = along.y;
        contact.fdir1[2] = along.z;
        if (slot->made_from.shape != PHYSICS_BOX) {
            contact.surface.mode |= dContactRolling;
            contact.surface.rho = ROLLING_RESISTANCE * physics_prop_inner_radius(world, prop);
        }
        contact_join(world, &contact, slot->body, other, TRACE_CONTACT);
    }
}

// `sign` is 1 to ask about the manifold's own body, and -1 about the other.
static bool holds_up(const manifold *found, double sign) {
    return found->count > 0 && sign * found->points[0].normal.z > 0.2;
}

// A turning surface takes the prop's centre along the chord of its arc, or the prop would creep
// outward. A belt only adds its own speed.
static void follow_surface(const physics_world *world, int prop, int brush, manifold *found) {
    rigid_pose *surface = &found->obstacle;
    v3 centre = world->props[prop].state->position;
    if (surface->turns) {
        surface->velocity = pose_chord_velocity(surface, centre, world_step(world));
        surface->position = centre;
    }
    if (!v3_is_zero(world->brushes[brush].belt)) {
        surface->velocity = v3_add(surface->velocity,
                                   belt_velocity(&world->brushes[brush], found->points[0].normal));
    }
}

static void join_brushes(physics_world *world, int prop) {
    prop_slot *slot = &world->props[prop];
    manifold found[MAX_MANIFOLDS];
    dBodyID bodies[MAX_MANIFOLDS];
    int count = 0;
    int near = obstacles_find(world, world->grid.bounds[prop], HIT_BRUSHES);
    for (int i = 0; i < near && count < MAX_MANIFOLDS; i++) {
        int brush = world->found[i].brush;
        int mover = world->brushes[brush].mover;
        rigid_pose before = brush_pose_before(world, brush);
        manifold *met = &found[count];
        *met = contacts_with_brush(world, prop, brush, &before);
        if (met->count == 0) {
            continue;
        }
        bool swings = is_jointed(world, mover) && world->movers[mover].jointed.rest->awake;
        bodies[count++] = swings ? world->movers[mover].body : NULL;
        if (swings || (mover != PHYSICS_NONE && world_has(world, RULE_mover_slows) &&
                       manifold_is_pushed(met, pose_velocity_at(&before, met->points[0].point)))) {
            slot->pusher = mover;
        }
        met->obstacle = swings ? POSE_FIXED : met->obstacle;
        follow_surface(world, prop, brush, met);
    }
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            bool move_together =
                bodies[i] == bodies[j] &&
                v3_is_zero(v3_sub(found[i].obstacle.velocity, found[j].obstacle.velocity));
            if (i != j && found[j].count > 0 && move_together &&
                contact_is_hidden(found[i].points, found[i].count, found[j].points[0])) {
                found[i].count = 0;
            }
        }
        join_manifold(world, prop, &found[i], bodies[i]);
        slot->state->supported |= holds_up(&found[i], 1);
    }
}

// An overlap deeper than this is no collision: one prop was put inside the other.
static double burial_depth(const physics_world *world, int prop, int other) {
    return lesser(physics_prop_inner_radius(world, prop), physics_prop_inner_radius(world, other)) /
           2;
}

// Whether the sphere inside a prop is buried in that of any other.
static bool is_jammed(physics_world *world, int prop) {
    if (!prop_set_has(&world->tested_for_jam, prop)) {
        prop_set near = physics_props_near(world, world->grid.bounds[prop]);
        bool jammed = false;
        for (int other = 0; !jammed && prop_set_take(&near, &other);) {
            double overlap = physics_prop_inner_radius(world, prop) +
                             physics_prop_inner_radius(world, other) -
                             v3_distance(world->props[prop].state->position,
                                         world->props[other].state->position);
            jammed = other != prop && overlap > burial_depth(world, prop, other);
        }
        prop_set_put(&world->tested_for_jam, prop, true);
        prop_set_put(&world->jammed, prop, jammed);
    }
    return prop_set_has(&world->jammed, prop);
}

// `buried` counts the props that this one has been found inside. The first pushes with its whole
// manifold, the next with one point, and the rest of the jam waits for a later step.
static manifold meet_prop(physics_world *world, int prop, int other, int *buried) {
    if (*buried >= MAX_BURIED && is_jammed(world, other)) {
        return (manifold){.count = 0};
    }
    manifold found = contacts_with_prop(world, prop, other);
    if (found.count > 0 && -found.points[0].distance > burial_depth(world, prop, other) &&
        ++*buried > 1) {
        found.count = *buried <= MAX_BURIED;
    }
    return found;
}

// A sleeper that is touched joins the step with its own contacts, or it would sink for a step once
// ODE re-enabled it. It keeps its count of still steps unless the toucher is on the move, so that a
// pile can fall asleep as one.
static void join_props(physics_world *world, int prop, int held_prop) {
    prop_slot *slot = &world->props[prop];
    bool moving = !slot->state->asleep && slot->state->idle_steps == 0;
    prop_set near = physics_props_near(world, world->grid.bounds[prop]);
    int buried = 0;
    for (int other = 0;
         world->prop_contact_count < MAX_PROP_CONTACTS && prop_set_take(&near, &other);) {
        if (world->props[other].joined) {
            continue;
        }
        body_state *state = world->props[other].state;
        manifold found = meet_prop(world, prop, other, &buried);
        if (found.count == 0) {
            continue;
        }

        world->prop_contact_count += found.count;
        if (moving && state->asleep && !state->fixed) {
            physics_wake_prop(world, other);
        }

        join_manifold(world, prop, &found, state->fixed ? NULL : step_enlist(world, other));
        slot->state->supported |= holds_up(&found, 1) && other != held_prop;
        state->supported |= holds_up(&found, -1) && prop != held_prop;
    }
}

void contacts_make(physics_world *world, int held_prop) {
    world->prop_contact_count = 0;
    world->tested_for_jam = (prop_set){0};
    for (int i = 0; i < world->stepping_count; i++) { // the list grows as sleepers are touched
        int prop = world->stepping[i];
        world->props[prop].joined = true;
        join_brushes(world, prop);
        join_props(world, prop, held_prop);
    }
}
