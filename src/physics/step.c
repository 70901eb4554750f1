#include "physics/internal.h"

// A sleeping body ignores a surface that moves against it or from under it.
static void wake_for_moving_surfaces(physics_world *world) {
    prop_set moving = world->moving_movers;
    for (int i = 0; prop_set_take(&moving, &i);) {
        const mover_slot *mover = &world->movers[i];
        wake_props_near(world, pose_bounds(&mover->pose, mover->bounds), mover->stride);
    }
    prop_set awake = world->awake;
    for (int i = 0; prop_set_take(&awake, &i);) {
        const body_state *prop = world->props[i].state;
        if (prop->fixed && !v3_is_zero(prop->velocity)) {
            wake_props_near(world, world->grid.bounds[i],
                            v3_length(prop->velocity) * world_step(world));
        }
    }
}

// Destroys the last step's bodies from this place in its list on.
static void drop_bodies(physics_world *world, int place) {
    while (world->body_count > place) {
        prop_slot *slot = &world->props[world->stepping[--world->body_count]];
        dBodyDestroy(slot->body);
        slot->body = NULL;
    }
}

// ODE walks every body in a step, asleep or not, so a prop has one only while it takes part. The
// order in which bodies were made affects the result, so the last step's serve again only for as
// long as they are asked for in the same order.
dBodyID step_enlist(physics_world *world, int prop) {
    prop_slot *slot = &world->props[prop];
    if (slot->enlisted) {
        return slot->body;
    }
    int place = world->stepping_count++;
    if (place == world->body_count || world->stepping[place] != prop) {
        drop_bodies(world, place);
        world->stepping[world->body_count++] = prop;
        slot->body = dBodyCreate(world->ode);
        dBodySetMass(slot->body, &slot->mass);
        dBodySetGyroscopicMode(slot->body, 0);
    } else if (slot->lightened) {
        dBodySetMass(slot->body, &slot->mass);
    }
    slot->lightened = false;
    body_load(slot->body, slot->state);
    dBodySetForce(slot->body, 0, 0, 0); // ODE leaves it on a body that fell asleep
    dBodySetTorque(slot->body, 0, 0, 0);
    slot->state->supported = false;
    if (!v3_is_zero(slot->wind)) {
        v3 force = v3_scale(slot->wind, slot->made_from.mass);
        dBodyAddForce(slot->body, force.x, force.y, force.z);
        slot->wind = V3_ZERO;
    }
    slot->pusher = PHYSICS_NONE;
    slot->enlisted = true;
    return slot->body;
}

// Contact joints alone let a fast prop skip a thin wall. A sphere just inside it is swept along the
// step, and the prop goes no farther than that sphere can. A mover that pushes it is already
// where the step ends, which may be ahead of where the prop began.
static void keep_out_of_brushes(physics_world *world, int prop, v3 from) {
    body_state *state = world->props[prop].state;
    double radius = physics_prop_inner_radius(world, prop);
    capsule core = sphere_at(from, radius - lesser(0.012, radius / 4));
    physics_slide_result slide =
        slide_without(world, core, v3_sub(state->position, from),
                      (physics_slide_rule){.categories = HIT_BRUSHES}, world->props[prop].pusher);
    if (slide.hit_count > 0) {
        v3 surface = slide.hits[0].velocity;
        state->position = v3_add(from, slide.moved);
        state->velocity = v3_add(
            surface, physics_clip(v3_sub(state->velocity, surface), slide.hits, slide.hit_count));
    }
}

// False when the step left it with a value that is not finite.
static bool read_prop(physics_world *world, int prop) {
    prop_slot *slot = &world->props[prop];
    body_state *state = slot->state;
    slot->enlisted = slot->joined = false;
    state->asleep = !dBodyIsEnabled(slot->body);
    v3 from = state->position;
    if (state->asleep) { // it did not move, and its quaternion must not be renormalised again
        state->velocity = state->spin = V3_ZERO;
    } else {
        body_read(slot->body, state);
        state->velocity = v3_limit(state->velocity, MAX_PROP_SPEED);
        keep_out_of_brushes(world, prop, from);
    }
    if (!body_is_finite(state)) {
        return false;
    }
    physics_reload_prop(world, prop);
    slot->came_from = from;
    return true;
}

// With no contacts and no foot there is only the handle, whose rows hardly affect each other, and
// over-relaxing would delay them.
static void set_solver_effort(physics_world *world) {
    bool handle_alone = !world->has_contacts && !world->machines_awake && !world->foot;
    int iterations = world_has(world, RULE_same_world) ? world->settings.iterations
                     : world->foot                     ? 60
                                                       : 20;
    dWorldSetQuickStepNumIterations(world->ode, handle_alone ? 4 : iterations);
    dWorldSetQuickStepW(world->ode, handle_alone ? 1 : 1.3);
}

// False when memory runs out.
static bool solve(physics_world *world, uint32_t seed) {
    set_solver_effort(world);
    dRandSetSeed(seed); // one generator serves the whole process
    bool stepped = dWorldQuickStep(world->ode, world_step(world));
    dJointGroupEmpty(world->joints);
    return stepped;
}

step_result physics_step(physics_world *world, const step_request *request) {
    if (!ode_start()) {
        return STEP_NO_MEMORY;
    }
    world->stepping_count = 0;
    world->has_contacts = false;
    wake_for_moving_surfaces(world);
    if (world->rider_state) {
        dynamic_rider_join(world, &request->dynamic);
    } else {
        driven_rider_join(world, &request->driven);
    }
    machines_join(world);
    int held = request->handle.prop;
    if (held != PHYSICS_NONE) {
        handle_join(world, &request->handle);
    }
    prop_set awake = world->awake;
    for (int i = 0; prop_set_take(&awake, &i);) {
        if (!world->props[i].state->fixed) {
            step_enlist(world, i);
        }
    }
    contacts_make(world, held);
    drop_bodies(world, world->stepping_count);
    for (int i = 0; i < world->stepping_count; i++) {
        sleep_count_step(world, world->stepping[i]);
    }

    bool stepped = driven_rider_step_alone(world) || solve(world, request->seed);

    bool finite = machines_read(world);
    for (int i = 0; i < world->stepping_count; i++) {
        finite &= read_prop(world, world->stepping[i]);
    }
    if (world->rider_state) {
        finite &= dynamic_rider_read(world, held);
    } else {
        rider_update_passing(world, geom_capsule(world->rider_geom), held);
    }
    if (!stepped) {
        return STEP_NO_MEMORY;
    }
    return finite ? STEP_DONE : STEP_NOT_FINITE;
}
