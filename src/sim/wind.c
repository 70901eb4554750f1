#include "sim/wind.h"

#include "sim/volume.h"

v3 wind_on_shape(const pogo_sim *sim, capsule shape) {
    v3 push = V3_ZERO;
    for (int i = 0; i < sim->level->wind_count; i++) {
        const level_wind *wind = &sim->level->winds[i];
        const rigid_pose *pose = mover_pose(&sim->state, wind->parent);
        if (volume_meets_capsule(&wind->volume, pose, shape)) {
            push = v3_add(push, pose_direction_to_world(pose, wind->push));
        }
    }
    return push;
}

v3 wind_on_rider(const pogo_sim *sim, const rider_state *rider) {
    if (sim->level->wind_count == 0 || rider->power == POWER_HEAVY) {
        return V3_ZERO;
    }
    v3 push = wind_on_shape(sim, rider_capsule_at(sim, rider->position));
    return rider->power == POWER_FLOAT ? v3_scale(push, sim->tuning.float_wind) : push;
}

void wind_blow_props(pogo_sim *sim) {
    for (int i = 0; i < sim->level->wind_count; i++) {
        const level_wind *wind = &sim->level->winds[i];
        const rigid_pose *pose = mover_pose(&sim->state, wind->parent);
        bool moving = !pose_is_still(pose);
        prop_set near = physics_props_near(sim->physics, pose_bounds(pose, wind->volume.bounds));
        for (int k = 0; prop_set_take(&near, &k);) {
            const prop_state *prop = &sim->state.props[k];
            if (prop->body.fixed || prop->tags & TAG_GRABBED || (prop->body.asleep && !moving) ||
                !volume_meets_prop(sim, &wind->volume, pose, k)) {
                continue;
            }
            if (prop->body.asleep) {
                physics_wake_prop(sim->physics, k);
            }
            physics_blow_prop(sim->physics, k, pose_direction_to_world(pose, wind->push));
        }
    }
}
