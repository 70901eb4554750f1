// Jointed bodies. Those that joints connect are one machine, which sleeps and wakes as a whole,
// since a bridge never quite stills and a pendulum is still for a moment at each end.
#include <stdlib.h>

#include "physics/internal.h"

#define MAX_BODY_SPEED 30.0 // m/s, less than the rider's radius in a step
#define SETTLED_WITHIN 0.01 // m
#define STIRRING_SPEED 0.1  // m/s, of a prop that wakes a machine

// The bodies last as long as the world, and come before any prop's, so ODE's order is always the
// same.
static void create_body(physics_world *world, int mover) {
    mover_slot *slot = &world->movers[mover];
    slot->body = dBodyCreate(world->ode);
    slot->centre = aabb_centre(slot->bounds);
    if (is_jointed(world, mover)) {
        dMass mass = mover_mass(world, mover, &slot->centre);
        dBodySetMass(slot->body, &mass);
        dBodySetGyroscopicMode(slot->body, 0);
    } else {
        dBodySetKinematic(slot->body);
        dBodySetGravityMode(slot->body, 0);
    }
    dBodyDisable(slot->body);
}

static void merge_machines(physics_world *world, int one, int other) {
    int kept = one < other ? one : other;
    int dropped = one + other - kept;
    for (int i = 0; i < world->mover_count; i++) {
        world->movers[i].machine =
            world->movers[i].machine == dropped ? kept : world->movers[i].machine;
    }
}

bool machines_create(physics_world *world, const physics_scene *scene) {
    world->links = calloc((size_t)scene->joint_count + 1, sizeof *world->links);
    world->made_joints = calloc((size_t)scene->joint_count + 1, sizeof(dJointID));
    if (!world->links || !world->made_joints) {
        return false;
    }
    for (int i = 0; i < world->mover_count; i++) {
        world->movers[i].machine = i;
    }
    for (; world->link_count < scene->joint_count; world->link_count++) {
        const physics_joint *joint = &scene->joints[world->link_count];
        world->links[world->link_count] = *joint;
        const int ends[] = {joint->body, joint->other};
        for (int i = 0; i < 2; i++) {
            if (ends[i] != PHYSICS_NONE && !world->movers[ends[i]].body) {
                world->movers[ends[i]].jointed = scene->bodies[ends[i]];
                create_body(world, ends[i]);
            }
        }
        if (is_jointed(world, joint->other)) {
            merge_machines(world, world->movers[joint->body].machine,
                           world->movers[joint->other].machine);
        }
    }
    return true;
}

static bool is_awake(const physics_world *world, int mover) {
    return is_jointed(world, mover) && world->movers[mover].jointed.rest->awake;
}

dBodyID machine_wake(physics_world *world, int mover) {
    const mover_slot *slot = &world->movers[mover];
    bool was_awake = slot->jointed.rest->awake;
    for (int i = slot->machine; i < world->mover_count && !was_awake; i++) {
        if (world->movers[i].machine == slot->machine) {
            world->movers[i].jointed.rest->awake = true;
            prop_set_put(&world->awake_bodies, i, true);
        }
    }
    slot->jointed.rest->settled_steps = 0;
    return slot->body;
}

void machines_wake_near(physics_world *world, aabb box) {
    if (world->link_count == 0) {
        return;
    }
    int found = obstacles_find(world, aabb_grow(box, SETTLED_WITHIN), HIT_BODIES);
    for (int i = 0; i < found; i++) {
        machine_wake(world, world->brushes[world->found[i].brush].mover);
    }
}

static void wake_stirred(physics_world *world) {
    bool any_moves = !prop_set_is_empty(&world->moving_movers);
    for (int i = 0; i < world->link_count && any_moves; i++) {
        int other = world->links[i].other;
        if (other != PHYSICS_NONE && !is_jointed(world, other) && world->movers[other].stride > 0) {
            machine_wake(world, world->links[i].body);
        }
    }
    prop_set awake = world->awake;
    for (int i = 0; prop_set_take(&awake, &i);) {
        const body_state *prop = world->props[i].state;
        double speed = v3_length(prop->velocity);
        if (!prop->fixed && speed > STIRRING_SPEED) {
            machines_wake_near(world, aabb_grow(world->grid.bounds[i], speed * world_step(world)));
        }
    }
}

static void load(const mover_slot *slot, const rigid_pose *pose) {
    v3 centre = pose_to_world(pose, slot->centre);
    body_load(slot->body, &(body_state){.position = centre,
                                        .orientation = pose_orientation(pose),
                                        .velocity = pose_velocity_at(pose, centre),
                                        .spin = pose->spin});
}

// A joint remembers the poses that it was made in, so each step makes it at the spawn poses.
void machines_join(physics_world *world) {
    world->machines_awake = false;
    if (world->link_count == 0) {
        return;
    }
    wake_stirred(world);
    world->machines_awake = !prop_set_is_empty(&world->awake_bodies);
    for (int i = 0; i < world->mover_count && world->machines_awake; i++) {
        if (world->movers[i].body) {
            load(&world->movers[i], &POSE_FIXED);
        }
    }
    for (int i = 0; i < world->link_count && world->machines_awake; i++) {
        world->made_joints[i] =
            is_awake(world, world->links[i].body) ? joint_make(world, &world->links[i]) : NULL;
    }
    for (int i = 0; i < world->mover_count && world->machines_awake; i++) {
        const mover_slot *slot = &world->movers[i];
        if (is_awake(world, i)) {
            load(slot, &slot->pose);
            dBodyEnable(slot->body);
            wake_props_near(world, slot->swept, 0); // whose weight it bears
        } else if (slot->body && !is_jointed(world, i)) {
            rigid_pose before = pose_after(&slot->pose, -world_step(world));
            load(slot, &before); // the step enables it if it is joined to one that is awake
        }
    }
    for (int i = 0; i < world->link_count && world->machines_awake; i++) {
        if (is_awake(world, world->links[i].body)) {
            joint_restrain(world, &world->links[i], world->made_joints[i]);
        }
    }
}

static bool has_settled(const physics_world *world, const mover_slot *slot) {
    rest_state *rest = slot->jointed.rest;
    v3 low = pose_to_world(slot->jointed.pose, slot->bounds.min);
    v3 high = pose_to_world(slot->jointed.pose, slot->bounds.max);
    if (rest->settled_steps == 0 ||
        greater(v3_distance(low, rest->low_corner), v3_distance(high, rest->high_corner)) >
            SETTLED_WITHIN) {
        *rest = (rest_state){low, high, 0, true};
    }
    rest->settled_steps += rest->settled_steps < settling_steps(world);
    return rest->settled_steps >= settling_steps(world);
}

bool machines_read(physics_world *world) {
    if (!world->machines_awake) {
        return true;
    }
    prop_set restless = {0}; // of machines
    bool finite = true;
    for (int i = 0; i < world->mover_count; i++) {
        const mover_slot *slot = &world->movers[i];
        if (is_awake(world, i)) {
            body_state body;
            body_read(slot->body, &body);
            finite &= body_is_finite(&body);
            rigid_pose *pose = slot->jointed.pose;
            *pose = pose_about(slot->centre, body.orientation, v3_sub(body.position, slot->centre));
            pose_set_motion(pose, slot->centre, v3_limit(body.velocity, MAX_BODY_SPEED), body.spin);
            if (!has_settled(world, slot)) {
                prop_set_put(&restless, slot->machine, true);
            }
        }
        if (slot->body) {
            dBodyDisable(slot->body);
        }
    }
    for (int i = 0; i < world->mover_count && finite; i++) {
        const mover_slot *slot = &world->movers[i];
        if (!is_awake(world, i)) {
            continue;
        }
        if (!prop_set_has(&restless, slot->machine)) {
            *slot->jointed.rest = (rest_state){.awake = false};
            slot->jointed.pose->velocity = slot->jointed.pose->spin = V3_ZERO;
        }
        physics_place_mover(world, i, slot->jointed.pose, false);
    }
    return finite;
}
