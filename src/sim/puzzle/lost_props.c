#include "sim/puzzle/lost_props.h"

#include "sim/homes.h"
#include "sim/volume.h"

static void send_home(pogo_sim *sim, int index) {
    prop_state *prop = &sim->state.props[index];
    physics_wake_neighbours(sim->physics, index);
    prop->tags &= ~TAG_THROWN;
    prop->body = (body_state){.position = prop->home,
                              .orientation = quat_from_yaw(sim->level->props[index].yaw),
                              .carrier = LEVEL_NONE,
                              .passes_rider = true};
    physics_reload_prop(sim->physics, index);
    puzzle_publish_prop_returned(&sim->bus, (entity_event){index, prop->home});
}

// A prop that has only settled from where the map put it is still at home.
static bool is_away(const pogo_sim *sim, int index) {
    const prop_state *prop = &sim->state.props[index];
    v3 moved = v3_sub(prop->body.position, prop->home);
    return v3_length(v3_horizontal(moved)) > 0.05 || fabs(moved.z) > 0.5;
}

static void on_respawn(void *context, const respawn_event *respawn) {
    pogo_sim *sim = context;
    for (int i = 0; i < sim->level->prop_count; i++) {
        const prop_state *prop = &sim->state.props[i];
        if (prop->tags & TAG_GRABBED ||
            (respawn->by_choice && !prop->body.fixed && is_away(sim, i))) {
            send_home(sim, i);
        }
    }
}

// The event's position is where the rider will respawn.
static void on_checkpoint(void *context, const entity_event *checkpoint) {
    pogo_sim *sim = context;
    for (int i = 0; i < sim->level->prop_count; i++) {
        prop_state *prop = &sim->state.props[i];
        if (prop->tags & TAG_GRABBED && rule_holds(sim, RULE_firm_home)) {
            homes_find(sim, i, checkpoint->position, &prop->home);
        } else if (prop->tags & TAG_GRABBED) {
            double height = physics_prop_outer_radius(sim->physics, i) + 0.05;
            prop->home = v3_add_scaled(checkpoint->position, V3_UP, height);
        }
    }
}

void lost_props_connect(pogo_sim *sim) {
    race_on_respawn(&sim->bus, on_respawn, sim);
    race_on_checkpoint_entered(&sim->bus, on_checkpoint, sim);
}

static bool is_lost(const pogo_sim *sim, int index) {
    const prop_state *prop = &sim->state.props[index];
    if (prop->body.fixed) {
        return false;
    }
    if (prop->body.position.z < deadly_height(sim)) {
        return true;
    }
    capsule path = {physics_prop_came_from(sim->physics, index), prop->body.position, 0};
    for (int i = 0; i < sim->level->killbox_count && !(prop->tags & TAG_GRABBED); i++) {
        const level_volume *killbox = &sim->level->killboxes[i].volume;
        const rigid_pose *pose = mover_pose(&sim->state, sim->level->killboxes[i].parent);
        if (volume_meets_prop(sim, killbox, pose, index) ||
            (rule_holds(sim, RULE_swept_volumes) && volume_meets_capsule(killbox, pose, path))) {
            return is_away(sim, index); // one whose home is in a killbox must not return for ever
        }
    }
    return false;
}

void lost_props_tick(pogo_sim *sim) {
    prop_set awake = physics_awake_props(sim->physics);
    for (int i = 0; i < sim->level->killbox_count; i++) { // lava may rise to a sleeper
        const level_zone *killbox = &sim->level->killboxes[i];
        if (killbox->parent != LEVEL_NONE) {
            prop_set near = physics_props_near(
                sim->physics,
                pose_bounds(mover_pose(&sim->state, killbox->parent), killbox->volume.bounds));
            prop_set_merge(&awake, &near);
        }
    }
    for (int i = 0; prop_set_take(&awake, &i);) {
        prop_state *prop = &sim->state.props[i];
        prop->tags &= prop->body.supported || prop->body.fixed ? ~TAG_THROWN : ~0;
        if (is_lost(sim, i)) {
            send_home(sim, i);
        }
    }
}
