#include "cli/search/errands.h"

#include "cli/solve/surroundings.h"
#include "core/array.h"

enum {
    SETTLING_TICKS = 180, // for which a delivered prop is followed once it has come down
    LONGEST_DELIVERY = 480,
    STILL_TICKS = 30,
};

#define SLOW 0.15        // m/s
#define DROP_MARGIN 0.45 // m from where the run left a prop
#define THROW_MARGIN 1.5

anchor anchor_at(const sim_state *state, int mover, v3 world) {
    return (anchor){pose_to_local(mover_pose(state, mover), world), mover};
}

v3 anchor_position(const stepper *self, anchor place, double seconds) {
    if (place.rides == LEVEL_NONE) {
        return place.point;
    }
    route_step step = {.spot = place.point, .rides = place.rides};
    return route_spot(&self->run->way, &step, self->state, seconds);
}

static anchor anchor_of_prop(const stepper *self, int prop) {
    v3 centre = self->state->props[prop].body.position;
    v3 below = v3_add_scaled(centre, V3_UP, -self->level->props[prop].size.z);
    return anchor_at(self->state,
                     brush_mover(self->level, sim_cast(self->sim, centre, below, 0, false).brush),
                     centre);
}

static bool is_over_plate(const stepper *self, int trigger, v3 point, double margin) {
    const level_trigger *plate = &self->level->triggers[trigger];
    aabb box = aabb_grow(plate->volume.bounds, margin);
    box.max.z += 1;
    v3 local = pose_to_local(mover_pose(self->state, plate->parent), point);
    return plate->kind == TRIGGER_PLATE && aabb_contains(box, (aabb){local, local});
}

static bool is_at_rest(const stepper *self, int prop, int rides) {
    const body_state *body = &self->state->props[prop].body;
    v3 ground = pose_velocity_at(mover_pose(self->state, rides), body->position);
    return body->fixed || body->asleep ||
           (body->supported && v3_distance(body->velocity, ground) < SLOW);
}

static void watch_delivery(errand_log *log, const stepper *self) {
    errand *job = &log->list[log->watched - 1];
    const prop_state *prop = &self->state->props[job->item];
    job->rest = anchor_of_prop(self, job->item);
    if (!log->landed_tick) {
        job->aim = job->rest;
        log->landed_tick = prop->body.supported ? self->state->tick : 0;
    }
    job->settles = is_at_rest(self, job->item, job->rest.rides);
    job->target = prop->parent;
    for (int i = 0; i < self->level->trigger_count && job->target == LEVEL_NONE; i++) {
        job->target = is_over_plate(self, i, prop->body.position, 0.3) ? i : LEVEL_NONE;
    }
    if (prop->body.fixed || self->state->grabber.held == job->item ||
        (log->landed_tick && self->state->tick > log->landed_tick + SETTLING_TICKS)) {
        log->watched = 0;
    }
}

static bool add(errand_log *log, const stepper *self, errand_kind kind, int item, int target) {
    errand job = {kind, item, self->state->tick, target,
                  .aim = {self->state->rider.position, LEVEL_NONE}};
    return ARRAY_PUSH(log->list, log->count, job);
}

static bool note_hands(errand_log *log, const stepper *self, const sim_state *before) {
    int had = before->grabber.held;
    int has = self->state->grabber.held;
    if (has == had) {
        return true;
    }
    if (had == LEVEL_NONE) {
        return add(log, self, ERRAND_TAKE, has, before->props[has].parent);
    }
    if (!add(log, self, ERRAND_DELIVER, had, LEVEL_NONE)) {
        return false;
    }
    log->list[log->count - 1].thrown = self->state->pressed & POGO_THROW;
    log->watched = log->count;
    log->landed_tick = 0;
    watch_delivery(log, self);
    return true;
}

static int stomped_mover(const stepper *self) {
    return self->touched && self->landing.stomp_height > 0
               ? brush_mover(self->level, self->landing.brush)
               : LEVEL_NONE;
}

bool errands_note(errand_log *log, const stepper *self, const sim_state *before) {
    const sim_state *now = self->state;
    if (log->watched) {
        watch_delivery(log, self);
    }
    bool ok = note_hands(log, self, before);
    for (int i = 0; i < self->level->trigger_count && ok; i++) {
        if (now->triggers[i].mover != before->triggers[i].mover) {
            ok = add(log, self, ERRAND_SWITCH, i, now->triggers[i].mover);
        } else if (now->triggers[i].on && !before->triggers[i].on &&
                   is_over_plate(self, i, now->rider.position, 0.5)) {
            ok = add(log, self, ERRAND_TREAD, i, LEVEL_NONE);
        }
    }
    for (int i = 0; i < self->level->mover_count && ok; i++) {
        const level_mover *mover = &self->level->movers[i];
        if (mover->kind == MOVER_BREAKABLE && now->movers[i].absent && !before->movers[i].absent &&
            before->movers[i].fuse_ticks == 0) {
            ok = add(log, self, ERRAND_BREAK, i, LEVEL_NONE);
        } else if (mover->kind == MOVER_BODY && stomped_mover(self) == i) {
            ok = add(log, self, ERRAND_STOMP, i, LEVEL_NONE);
        }
    }
    return ok;
}

bool errand_is_done(const errand *job, const stepper *self) {
    const sim_state *state = self->state;
    switch (job->kind) {
    case ERRAND_TAKE:
        return state->grabber.held == job->item;
    case ERRAND_DELIVER:
        return state->grabber.held != job->item;
    case ERRAND_TREAD:
        return state->triggers[job->item].on;
    case ERRAND_SWITCH:
        return state->triggers[job->item].mover == job->target;
    case ERRAND_BREAK:
        return state->movers[job->item].absent;
    case ERRAND_STOMP:
        return stomped_mover(self) == job->item &&
               v3_distance(self->landing.position, job->aim.point) < THROW_MARGIN;
    }
    return false;
}

static bool has_arrived(const errand *job, const stepper *self) {
    const prop_state *prop = &self->state->props[job->item];
    bool rests = is_at_rest(self, job->item, job->rest.rides);
    if (job->target != LEVEL_NONE) {
        return prop->parent == job->target ||
               (rests && is_over_plate(self, job->target, prop->body.position, 0));
    }
    return (rests || !job->settles) &&
           v3_distance(prop->body.position, anchor_position(self, job->rest, 0)) <
               (job->thrown || !job->settles ? THROW_MARGIN : DROP_MARGIN);
}

bool errand_arrives(const errand *job, stepper *self) {
    pogo_input stand = {.buttons = POGO_PLANT};
    int still = 0;
    for (int i = 0; i < LONGEST_DELIVERY && still < STILL_TICKS; i++) {
        if (has_arrived(job, self)) {
            return true;
        }
        const body_state *body = &self->state->props[job->item].body;
        v3 was = body->position;
        if (!stepper_step(self, stand) || v3_distance(was, body->position) > 2 || // sent home
            (body->position.z < anchor_position(self, job->rest, 0).z - 0.5 &&
             body->velocity.z < 0 && self->level->wind_count == 0)) {
            return false;
        }
        still = is_at_rest(self, job->item, job->rest.rides) ? still + 1 : 0;
    }
    return false;
}
