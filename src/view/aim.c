#include "view/aim.h"

#include <string.h>

#include "core/angle.h"
#include "sim/query.h"
#include "view/ballistics.h"

#define HELP_ASIDE 15.0 // degrees from the look, within which a pedestal draws a throw
#define HELP_ABOVE 45.0 // the same, up or down

// How badly a prop fits where the player looks; above 1 it is not what they mean.
static double misfit(const chase_camera *camera, v3 rider, v3 prop, double eye_height) {
    const camera_pose *pose = &camera->now;
    if (camera->options.first_person) {
        v3 sight = v3_sub(prop, v3_add_scaled(pose->focus, V3_UP, eye_height));
        double along =
            v3_dot(v3_unit_or(sight, V3_UP), direction_from_angles(pose->yaw, pose->pitch));
        return acos(clamp(along, -1, 1)) / RADIANS_PER_DEGREE / 25;
    }
    // Distance from a point just ahead, so a prop underfoot counts and one well behind does not.
    v3 offset = v3_horizontal(v3_sub(prop, rider));
    v3 facing = direction_from_angles(pose->yaw, 0);
    double ahead = v3_dot(offset, facing);
    double aside = v3_length(v3_reject(offset, facing));
    return hypot(aside / 2, (ahead - 1.2) / (ahead > 1.2 ? 3.5 : 2));
}

grab_aim aim_find(const chase_camera *camera, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const pogo_level *level = sim_level(sim);
    grab_aim aim = {LEVEL_NONE, camera->now.yaw, camera->now.pitch};
    if (state->grabber.held != LEVEL_NONE) {
        return aim;
    }
    double eye_height = sim_tuning_of(sim)->eye_height;
    v3 eye = v3_add_scaled(state->rider.position, V3_UP, eye_height);
    double best = 1;
    for (int i = 0; i < level->prop_count; i++) {
        v3 position = state->props[i].body.position;
        double score = misfit(camera, state->rider.position, position, eye_height);
        if (!level->props[i].grabbable || score >= best) {
            continue;
        }
        v3 sight = v3_sub(position, eye);
        double yaw = atan2(sight.y, sight.x) / RADIANS_PER_DEGREE;
        double pitch = atan2(sight.z, v3_length(v3_horizontal(sight))) / RADIANS_PER_DEGREE;
        if (sim_grab_candidate(sim, yaw, pitch) == i) {
            best = score;
            aim = (grab_aim){i, yaw, pitch};
        }
    }
    if (aim.prop == LEVEL_NONE) {
        aim.prop = sim_grab_candidate(sim, aim.yaw, aim.pitch);
    }
    return aim;
}

static bool wants_held_prop(const pogo_sim *sim, int index) {
    const sim_state *state = sim_state_of(sim);
    const pogo_level *level = sim_level(sim);
    const level_trigger *trigger = &level->triggers[index];
    return state->grabber.held != LEVEL_NONE && !state->triggers[index].on &&
           (trigger->kind == TRIGGER_PLATE || !trigger->tag[0] ||
            strcmp(trigger->tag, level->props[state->grabber.held].tag) == 0);
}

// How badly a pedestal fits where the player looks; above 1 it is not what they mean.
static double pedestal_misfit(const camera_pose *pose, v3 pedestal) {
    v3 sight = v3_sub(pedestal, pose->focus);
    double aside = wrap_degrees(atan2_degrees(sight.y, sight.x) - pose->yaw);
    double above = atan2_degrees(sight.z, v3_length(v3_horizontal(sight))) - pose->pitch;
    return fabs(above) > HELP_ABOVE ? INFINITY : fabs(aside) / HELP_ASIDE;
}

throw_aim aim_throw(const chase_camera *camera, const pogo_sim *sim) {
    const camera_pose *look = &camera->now;
    if (camera->options.first_person) {
        return (throw_aim){LEVEL_NONE, look->yaw, look->pitch};
    }
    const pogo_level *level = sim_level(sim);
    throw_aim aim = {LEVEL_NONE, look->yaw, look->pitch + AIM_THROW_LIFT};
    double best = 1;
    for (int i = 0; i < level->trigger_count; i++) {
        const level_trigger *trigger = &level->triggers[i];
        if (trigger->kind != TRIGGER_KEY || !wants_held_prop(sim, i)) {
            continue;
        }
        v3 centre = sim_entity_centre(sim, PART_TRIGGERS, i);
        v3 velocity = pose_velocity_at(mover_pose(sim_state_of(sim), trigger->parent), centre);
        double score = pedestal_misfit(look, centre);
        if (score < best && ballistics_solve(sim, centre, velocity, &aim.yaw, &aim.pitch)) {
            best = score;
            aim.trigger = i;
        }
    }
    return aim;
}

bool aim_over_place(const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const pogo_level *level = sim_level(sim);
    int held = state->grabber.held;
    for (int i = 0; held != LEVEL_NONE && i < level->trigger_count; i++) {
        const level_trigger *trigger = &level->triggers[i];
        aabb above = pose_bounds(mover_pose(state, trigger->parent), trigger->volume.bounds);
        above.max.z += 2.5;
        v3 position = state->props[held].body.position;
        if (wants_held_prop(sim, i) && aabb_contains(above, aabb_around(position, position))) {
            return true;
        }
    }
    return false;
}

pogo_input aim_input(const chase_camera *camera, const pogo_sim *sim, int buttons, double right,
                     double forward) {
    const sim_state *state = sim_state_of(sim);
    buttons &= sim_buttons(sim_level(sim)->edition);
    int pressed = buttons & ~state->input.buttons;
    double yaw = camera->now.yaw;
    double pitch = camera->now.pitch;
    if ((pressed & POGO_THROW) && state->grabber.held != LEVEL_NONE) {
        throw_aim aim = aim_throw(camera, sim);
        yaw = aim.yaw;
        pitch = aim.pitch;
    } else if (pressed & POGO_GRAB) {
        grab_aim aim = aim_find(camera, sim);
        yaw = aim.yaw;
        pitch = aim.pitch;
    }
    // The stick is turned back by as much as the aim turns, so the steering does not twitch.
    double sine = sin_degrees(yaw - camera->now.yaw);
    double cosine = cos_degrees(yaw - camera->now.yaw);
    v3 stick = v3_limit(V3(right, forward, 0), 1);
    return pogo_input_make(buttons, stick.x * cosine + stick.y * sine,
                           stick.y * cosine - stick.x * sine, yaw, pitch);
}
