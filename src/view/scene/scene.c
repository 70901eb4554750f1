#include "view/scene/scene.h"

#include <stdlib.h>
#include <string.h>

#include "view/scene/effects.h"
#include "view/scene/machines.h"
#include "view/scene/rider_animation.h"

#define PROP_TELEPORT_DISTANCE 2.0
#define GHOST_OPACITY 0.68
#define LEAST_CHASED_OPACITY 0.6
#define RIDER_DRAWN_HEIGHT 2.2 // to the tips of its ears
#define HEADROOM 0.5

// The parts of a tick that are blended with the next.
typedef struct {
    prop_view props[LEVEL_MAX_PROPS];
    rigid_pose movers[LEVEL_MAX_MOVERS];
} tick_poses;

struct scene {
    pogo_sim *sim;
    rider_animation rider;
    scene_effects effects;
    scene_machines machines;
    tick_poses poses[2];
    int newest;    // of the poses
    int last_held; // the prop that is or was in hand, or LEVEL_NONE
    scene_frame frame;
};

struct scene_ghost {
    rider_animation rider;
    v3 colour;
};

scene *scene_create(pogo_sim *sim, pogo_error *error) {
    scene *self = calloc(1, sizeof *self);
    if (!self) {
        error_set(error, "out of memory");
        return NULL;
    }
    self->sim = sim;
    rider_animation_start(&self->rider, sim);
    effects_start(&self->effects, sim);
    machines_start(&self->machines, sim, &self->effects.pool);
    scene_reset(self);
    return self;
}

void scene_free(scene *self) {
    if (self) {
        rider_animation_stop(&self->rider);
        effects_stop(&self->effects);
        machines_stop(&self->machines);
        free(self);
    }
}

// Moves each flag and lamp `share` of the way to what the state says.
static void take_in_state(scene *self, double share) {
    const pogo_level *level = sim_level(self->sim);
    const sim_state *state = sim_state_of(self->sim);
    const tick_poses *before = &self->poses[self->newest];
    self->newest = !self->newest;
    tick_poses *poses = &self->poses[self->newest];
    scene_frame *frame = &self->frame;
    for (int i = 0; i < level->prop_count; i++) {
        const prop_state *prop = &state->props[i];
        bool lit = state->grabber.held == i || prop->parent != LEVEL_NONE;
        poses->props[i] = (prop_view){prop->body.position, prop->body.orientation,
                                      lerp(before->props[i].glow, lit, share)};
    }
    for (int i = 0; i < level->mover_count; i++) {
        poses->movers[i] = state->movers[i].pose;
    }
    for (int i = 0; i < level->trigger_count; i++) {
        frame->triggers[i].on = lerp(frame->triggers[i].on, state->triggers[i].on, share);
        frame->triggers[i].mover = state->triggers[i].mover;
    }
    for (int i = 0; i < level->switch_count; i++) {
        const level_switch *wiring = &level->switches[i];
        bool thrown = wiring->trigger != LEVEL_NONE &&
                      state->triggers[wiring->trigger].mover == wiring->target;
        frame->switches[i] = lerp(frame->switches[i], thrown, share);
    }
    for (int i = 0; i < level->checkpoint_count; i++) {
        frame->flags[i] = lerp(frame->flags[i], state->race.splits[i] > 0, share);
    }
    memcpy(frame->carrot_taken, state->race.carrot_taken, sizeof frame->carrot_taken);
    frame->held = state->grabber.held;
    frame->spent = lerp(frame->spent, state->rider.power == POWER_AIR && state->rider.air_spent,
                        lesser(2 * share, 1));
    self->last_held = frame->held == LEVEL_NONE && share < 1 ? self->last_held : frame->held;
}

void scene_reset(scene *self) {
    rider_animation_reset(&self->rider);
    effects_reset(&self->effects);
    machines_reset(&self->machines);
    take_in_state(self, 1);
    take_in_state(self, 1);
}

void scene_tick(scene *self) {
    if (rider_animation_tick(&self->rider)) {
        effects_tick(&self->effects);
        machines_tick(&self->machines);
        take_in_state(self, 7 * TICK_SECONDS);
    } else {
        scene_reset(self);
    }
}

v3 scene_rider_position(const scene *self, double fraction) {
    return v3_lerp(self->rider.previous.position, self->rider.current.position, fraction);
}

// Falls to 0 as the eye comes into the body.
static double clear_of_eye(const rider_pose *pose, v3 eye) {
    v3 nearest = pose->position;
    nearest.z = clamp(eye.z, nearest.z + 0.5, nearest.z + 1.7);
    return clamp((v3_distance(eye, nearest) - 0.55) / 0.75, 0, 1);
}

// Under a roof the eye may have no room but where the head is. From above, a rider that shrinks
// toward its tip only seems to keep its distance.
static double shrink_from_eye(const rider_pose *pose, v3 eye) {
    v3 offset = v3_sub(eye, pose->position);
    double over = clamp((1.3 - v3_length(v3_horizontal(offset))) / 0.8, 0, 1);
    return over * clamp(1 - (offset.z - HEADROOM) / RIDER_DRAWN_HEIGHT, 0, 0.6) *
           clamp(offset.z, 0, 1);
}

static void place_riders(scene *self, const scene_view *view, double fraction) {
    scene_frame *frame = &self->frame;
    frame->rider.pose = rider_animation_pose(&self->rider, fraction, view->reduced_motion);
    frame->rider.outfit = view->outfit;
    frame->rider.shrink = view->chasing ? shrink_from_eye(&frame->rider.pose, view->eye) : 0;
    double least = view->chasing ? LEAST_CHASED_OPACITY : 0;
    frame->rider.opacity =
        view->first_person ? 0 : lerp(least, 1, clear_of_eye(&frame->rider.pose, view->eye));
    frame->ghost_count = (int)lesser(view->ghost_count, SCENE_MAX_GHOSTS);
    for (int i = 0; i < frame->ghost_count; i++) {
        rider_pose pose =
            rider_animation_pose(&view->ghosts[i]->rider, fraction, view->reduced_motion);
        // A ghost that runs level with the rider must not hide it.
        double apart = clamp(v3_distance(pose.position, frame->rider.pose.position) / 1.5, 0.2, 1);
        frame->ghosts[i] =
            (rider_view){.pose = pose,
                         .opacity = GHOST_OPACITY * apart * clear_of_eye(&pose, view->eye),
                         .colour = view->ghosts[i]->colour};
    }
}

static void place_parts(scene *self, double fraction) {
    const pogo_level *level = sim_level(self->sim);
    const tick_poses *from = &self->poses[!self->newest], *to = &self->poses[self->newest];
    for (int i = 0; i < level->prop_count; i++) {
        const prop_view *a = &from->props[i], *b = &to->props[i];
        double t = v3_distance(a->position, b->position) > PROP_TELEPORT_DISTANCE ? 1 : fraction;
        self->frame.props[i] = (prop_view){v3_lerp(a->position, b->position, t),
                                           quat_blend(a->orientation, b->orientation, t), b->glow};
    }
    for (int i = 0; i < level->mover_count; i++) {
        self->frame.movers[i] = pose_blend(&from->movers[i], &to->movers[i],
                                           aabb_centre(level->movers[i].bounds), fraction);
    }
}

static void place_arc(scene *self, const scene_view *view) {
    scene_frame *frame = &self->frame;
    if (frame->held == LEVEL_NONE || view->no_guides) {
        frame->arc = (throw_arc){0};
        return;
    }
    v3 prop = self->poses[self->newest].props[frame->held].position;
    guides_arc(self->sim, view->aim, v3_sub(frame->props[frame->held].position, prop), &frame->arc);
    frame->arc.colour = emblem_colour(self->effects.emblems.props[frame->held]);
}

// The rules hold every prop out in front. Only its picture goes overhead.
static void hoist_idol(scene *self) {
    const rider_pose *pose = &self->frame.rider.pose;
    v3 point = rider_hoist_point(pose), up = v3_unit_or(v3_add(V3_UP, pose->lean), V3_UP);
    double lift = sim_level(self->sim)->props[self->last_held].size.z / 2;
    v3 across = quat_rotate(quat_from_yaw(pose->yaw + pose->twirl), v3_horizontal(point));
    v3 overhead = v3_add_scaled(v3_add(pose->position, v3_reject(across, up)), up,
                                point.z * pose->stretch * (1 - self->frame.rider.shrink) + lift);
    prop_view *idol = &self->frame.props[self->last_held];
    idol->position = v3_lerp(idol->position, overhead, pose->hoist);
}

const scene_frame *scene_compose(scene *self, const scene_view *view) {
    scene_frame *frame = &self->frame;
    double fraction = clamp(view->fraction, 0, 1);
    double time = greater(self->rider.tick - 1 + fraction, 0) * TICK_SECONDS;
    frame->time = time + view->idle_time;
    frame->calm = view->reduced_motion;
    frame->chased = view->chasing;
    place_riders(self, view, fraction);
    place_parts(self, fraction);
    machines_compose(&self->machines, time, frame);
    frame->particle_count = particles_at(&self->effects.pool, time, frame->calm, frame->particles);
    frame->marker = view->no_guides ? (landing_marker){0} : guides_marker(self->sim, fraction);
    frame->highlight = view->no_guides ? LEVEL_NONE : view->highlight;
    place_arc(self, view);
    if (self->last_held != LEVEL_NONE && !view->first_person) {
        hoist_idol(self);
    }
    guides_cast_shadows(self->sim, view->eye, frame);
    return frame;
}

scene_ghost *scene_ghost_create(pogo_sim *sim, v3 colour, pogo_error *error) {
    scene_ghost *ghost = calloc(1, sizeof *ghost);
    if (!ghost) {
        error_set(error, "out of memory");
        return NULL;
    }
    ghost->colour = colour;
    rider_animation_start(&ghost->rider, sim);
    return ghost;
}

void scene_ghost_free(scene_ghost *ghost) {
    if (ghost) {
        rider_animation_stop(&ghost->rider);
        free(ghost);
    }
}

void scene_ghost_tick(scene_ghost *ghost) {
    rider_animation_tick(&ghost->rider);
}

void scene_ghost_reset(scene_ghost *ghost) {
    rider_animation_reset(&ghost->rider);
}
