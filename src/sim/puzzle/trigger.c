#include "sim/puzzle/trigger.h"

#include <string.h>

#include "sim/volume.h"

static prop_set props_near(const pogo_sim *sim, const level_trigger *trigger) {
    return physics_props_near(sim->physics, pose_bounds(mover_pose(&sim->state, trigger->parent),
                                                        trigger->volume.bounds));
}

static bool is_inside(const pogo_sim *sim, const level_trigger *trigger, int prop) {
    return !(sim->state.props[prop].tags & TAG_GRABBED) &&
           volume_meets_prop(sim, &trigger->volume, mover_pose(&sim->state, trigger->parent), prop);
}

static bool is_loose_key(const pogo_sim *sim, const level_trigger *trigger, int prop) {
    const prop_state *key = &sim->state.props[prop];
    return !key->body.fixed && !(key->tags & TAG_GRABBED) &&
           (!trigger->tag[0] || strcmp(trigger->tag, sim->level->props[prop].tag) == 0);
}

static bool is_resting_key(const pogo_sim *sim, const level_trigger *trigger, int prop) {
    const body_state *body = &sim->state.props[prop].body;
    if (!is_loose_key(sim, trigger, prop) || !is_inside(sim, trigger, prop)) {
        return false;
    }
    double drift = v3_distance(
        body->velocity, pose_velocity_at(mover_pose(&sim->state, trigger->parent), body->position));
    double swirl = v3_length(body->spin) * physics_prop_inner_radius(sim->physics, prop);
    return greater(drift, swirl) < sim->tuning.rest_speed;
}

static bool has_pinned_key(const pogo_sim *sim, int trigger) {
    int prop = sim->state.triggers[trigger].prop;
    return prop != LEVEL_NONE && sim->state.props[prop].parent == trigger;
}

static void pin(pogo_sim *sim, int index) {
    trigger_state *trigger = &sim->state.triggers[index];
    prop_state *key = &sim->state.props[trigger->prop];
    int mover = sim->level->triggers[index].parent;
    key->parent = index;
    key->body.fixed = true;
    key->body.asleep = false;
    key->body.carrier = mover;
    key->body.velocity = pose_velocity_at(mover_pose(&sim->state, mover), key->body.position);
    key->body.spin = V3_ZERO;
    trigger->pin = pose_to_local(mover_pose(&sim->state, mover), key->body.position);
    const rigid_pose *pose = mover_pose(&sim->state, mover);
    if (pose->turns) {
        trigger->pin_turn = quat_multiply(quat_inverse(pose->orientation), key->body.orientation);
    }
    physics_reload_prop(sim->physics, trigger->prop);
}

// Stands a key on whatever is under the middle of the volume, if it fits there.
static void seat(pogo_sim *sim, const level_trigger *design, int prop) {
    const rigid_pose *pose = mover_pose(&sim->state, design->parent);
    aabb box = design->volume.bounds;
    v3 middle = aabb_centre(box);
    v3 seat = pose_to_world(pose, V3(middle.x, middle.y, box.min.z));
    physics_touch top;
    if (physics_ray(sim->physics, pose_to_world(pose, middle), seat, HIT_BRUSHES, &top)) {
        seat = top.at.point;
    }
    seat = v3_add_scaled(seat, pose_direction_to_world(pose, V3_UP),
                         sim->level->props[prop].size.z / 2 + PHYSICS_SKIN);
    quat upright =
        quat_multiply(pose_orientation(pose), quat_from_yaw(sim->level->props[prop].yaw));
    if (physics_prop_fits(sim->physics, prop, seat, upright)) {
        physics_wake_neighbours(sim->physics, prop);
        sim->state.props[prop].body.position = seat;
        sim->state.props[prop].body.orientation = upright;
    }
}

static bool catch_key(pogo_sim *sim, int index) {
    const level_trigger *design = &sim->level->triggers[index];
    const rigid_pose *pose = mover_pose(&sim->state, design->parent);
    prop_set near =
        physics_props_near(sim->physics, aabb_grow(pose_bounds(pose, design->volume.bounds), 1));
    for (int i = 0; prop_set_take(&near, &i);) {
        capsule path = {physics_prop_came_from(sim->physics, i), sim->state.props[i].body.position,
                        0};
        if (is_loose_key(sim, design, i) &&
            (is_inside(sim, design, i) || volume_meets_capsule(&design->volume, pose, path))) {
            sim->state.triggers[index].prop = i;
            seat(sim, design, i);
            pin(sim, index);
            return true;
        }
    }
    return false;
}

static bool holds_key(pogo_sim *sim, int index) {
    if (has_pinned_key(sim, index)) {
        return true;
    }
    const level_trigger *design = &sim->level->triggers[index];
    trigger_state *trigger = &sim->state.triggers[index];
    if (design->catches) {
        trigger->prop = LEVEL_NONE;
        return catch_key(sim, index);
    }
    if (trigger->prop == LEVEL_NONE || !is_resting_key(sim, design, trigger->prop)) {
        trigger->prop = LEVEL_NONE;
        trigger->rest_ticks = 0;
        prop_set near = props_near(sim, design);
        for (int i = 0; trigger->prop == LEVEL_NONE && prop_set_take(&near, &i);) {
            trigger->prop = is_resting_key(sim, design, i) ? i : LEVEL_NONE;
        }
    }
    // A key at the top of a throw is slow too, but not for long.
    if (trigger->prop == LEVEL_NONE ||
        ++trigger->rest_ticks < ticks_of(sim, sim->tuning.rest_time)) {
        return false;
    }
    pin(sim, index);
    return true;
}

static bool is_enough(const level_trigger *plate, double mass) {
    return mass > 0 && mass >= plate->mass - 1e-9; // ten weights of 0.1 kg make 1 kg
}

// Adds all that is stacked on the props of `load`, and returns its mass, or enough of it.
static double add_stacked(const pogo_sim *sim, const level_trigger *plate, prop_set *load,
                          double mass) {
    prop_set unsearched = *load;
    for (int under = 0; !is_enough(plate, mass) && prop_set_take(&unsearched, &under);) {
        prop_set resting = physics_props_resting_on(sim->physics, under);
        for (int i = 0; prop_set_take(&resting, &i);) {
            const prop_state *prop = &sim->state.props[i];
            if (!prop_set_has(load, i) && !(prop->tags & TAG_GRABBED) && !prop->body.fixed) {
                prop_set_put(load, i, true);
                prop_set_put(&unsearched, i, true);
                mass += sim->level->props[i].mass;
            }
        }
    }
    return mass;
}

static bool is_pressed(const pogo_sim *sim, const level_trigger *plate) {
    const rider_state *rider = &sim->state.rider;
    bool has_rider = volume_meets_capsule(&plate->volume, mover_pose(&sim->state, plate->parent),
                                          rider_capsule(sim));
    double mass = has_rider ? rider_mass(sim) : 0;
    prop_set near = props_near(sim, plate);
    prop_set load = {0};
    for (int i = 0; prop_set_take(&near, &i);) {
        prop_set_put(&load, i, is_inside(sim, plate, i));
        mass += prop_set_has(&load, i) ? sim->level->props[i].mass : 0;
    }
    if (rule_holds(sim, RULE_plate_weighs_stack)) {
        mass = add_stacked(sim, plate, &load, mass);
        bool on_top = rider->planted && rider->ground_prop != LEVEL_NONE &&
                      prop_set_has(&load, rider->ground_prop);
        mass += on_top && !has_rider ? rider_mass(sim) : 0;
    }
    return is_enough(plate, mass);
}

static bool is_plate_on(pogo_sim *sim, int index) {
    const level_trigger *plate = &sim->level->triggers[index];
    trigger_state *trigger = &sim->state.triggers[index];
    if (is_pressed(sim, plate)) {
        trigger->hold_ticks = 0;
        return true;
    }
    if (trigger->hold_ticks > 0) {
        trigger->hold_ticks--;
    } else if (trigger->on) {
        trigger->hold_ticks = ticks_of(sim, plate->hold);
    }
    return trigger->hold_ticks > 0;
}

void trigger_carry_keys(pogo_sim *sim) {
    for (int i = 0; i < sim->level->trigger_count; i++) {
        const trigger_state *trigger = &sim->state.triggers[i];
        int mover = sim->level->triggers[i].parent;
        if (mover != LEVEL_NONE && has_pinned_key(sim, i)) {
            body_state *key = &sim->state.props[trigger->prop].body;
            key->position = pose_to_world(mover_pose(&sim->state, mover), trigger->pin);
            key->velocity = pose_velocity_at(mover_pose(&sim->state, mover), key->position);
            const rigid_pose *pose = mover_pose(&sim->state, mover);
            if (pose->turns) {
                key->orientation = quat_multiply(pose->orientation, trigger->pin_turn);
                key->spin = pose->spin;
            }
            physics_reload_prop(sim->physics, trigger->prop);
        }
    }
}

void trigger_tick(pogo_sim *sim) {
    for (int i = 0; i < sim->level->trigger_count; i++) {
        const level_trigger *design = &sim->level->triggers[i];
        bool on = design->kind == TRIGGER_KEY ? holds_key(sim, i) : is_plate_on(sim, i);
        if (on == sim->state.triggers[i].on) {
            continue;
        }
        sim->state.triggers[i].on = on;
        entity_event event = {i, sim_entity_centre(sim, PART_TRIGGERS, i)};
        if (on) {
            puzzle_publish_trigger_on(&sim->bus, event);
        } else {
            puzzle_publish_trigger_off(&sim->bus, event);
        }
    }
}
