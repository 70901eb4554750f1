#include "physics/internal.h"

#define MAX_PROP_SPEED 60.0 // m/s

// A sleeping body ignores a surface that moves against it or from under it.
static void wake_for_moving_surfaces(physics_world *world) {
    for (int i = 0; i < world->mover_count; i++) {
        const mover_slot *mover = &world->movers[i];
        if (!v3_is_zero(mover->velocity)) {
            wake_props_near(world, aabb_shift(mover->bounds, mover->offset),
                            v3_length(mover->velocity) * PHYSICS_STEP);
        }
    }
    for (int i = 0; i < world->prop_count; i++) {
        const body_state *prop = world->props[i].state;
        if (prop->fixed && !v3_is_zero(prop->velocity)) {
            wake_props_near(world, world->prop_bounds[i], v3_length(prop->velocity) * PHYSICS_STEP);
        }
    }
}

// Does to the state's counter what the step is about to do to ODE's.
static void count_idle_step(const prop_slot *slot) {
    body_state *state = slot->state;
    if (state->asleep || dBodyGetNumJoints(slot->body) == 0) {
        return;
    }
    bool still = v3_length(state->velocity) <= SLEEP_SPEED && v3_length(state->spin) <= SLEEP_SPIN;
    state->idle_steps = still ? state->idle_steps + (state->idle_steps < PHYSICS_SLEEP_STEPS) : 0;
}

// Contact joints alone let a fast prop skip a thin wall. A sphere just inside it is swept along the
// step, and the prop goes no farther than that sphere can.
static void keep_out_of_brushes(physics_world *world, int prop, v3 from) {
    body_state *state = world->props[prop].state;
    double radius = physics_prop_inner_radius(world, prop);
    capsule core = sphere_at(from, radius - lesser(0.012, radius / 4));
    physics_slide_result slide = physics_slide(world, core, v3_sub(state->position, from),
                                               (physics_slide_rule){.categories = HIT_BRUSHES});
    if (slide.hit_count > 0) {
        v3 surface = slide.hits[0].velocity;
        state->position = v3_add(from, slide.moved);
        state->velocity = v3_add(
            surface, physics_clip(v3_sub(state->velocity, surface), slide.hits, slide.hit_count));
    }
}

static void read_prop(physics_world *world, int prop) {
    prop_slot *slot = &world->props[prop];
    body_state *state = slot->state;
    slot->in_step = slot->joined = false;
    state->asleep = !dBodyIsEnabled(slot->body);
    if (state->asleep) { // it did not move, and its quaternion must not be renormalised again
        state->velocity = state->spin = V3_ZERO;
    } else {
        v3 from = state->position;
        body_read(slot->body, state);
        state->velocity = v3_limit(state->velocity, MAX_PROP_SPEED);
        keep_out_of_brushes(world, prop, from);
    }
    if (v3_is_finite(state->position) && isfinite(state->orientation.w)) {
        physics_reload_prop(world, prop);
    }
}

void physics_step(physics_world *world, const step_request *request) {
    wake_for_moving_surfaces(world);
    if (world->foot) {
        rig_join(world, &request->sprung);
    } else {
        driven_rider_join(world, &request->driven);
    }
    int held = request->handle.prop;
    if (held != PHYSICS_NONE) {
        handle_join(world, &request->handle);
    }
    world->stepping_count = 0;
    for (int i = 0; i < world->prop_count; i++) {
        if (!world->props[i].state->asleep) {
            contacts_enlist(world, i);
        }
    }
    contacts_make(world, held);
    for (int i = 0; i < world->stepping_count; i++) {
        count_idle_step(&world->props[world->stepping[i]]);
    }

    dRandSetSeed(request->seed); // one generator serves the whole process
    dWorldQuickStep(world->ode, PHYSICS_STEP);
    dJointGroupEmpty(world->joints);

    for (int i = 0; i < world->stepping_count; i++) {
        read_prop(world, world->stepping[i]);
    }
    if (world->foot) {
        body_read(world->rider, world->rider_state);
        body_read(world->foot, world->foot_state);
        capsule whole = {physics_foot_capsule(world).a, physics_rider_capsule(world).b,
                         world->settings.rider_radius};
        rider_update_passing(world, whole, held);
    } else {
        rider_update_passing(world, geom_capsule(world->rider_geom), held);
    }
}
