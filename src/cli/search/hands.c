#include "cli/search/hands.h"

#include "cli/solve/surroundings.h"
#include "core/angle.h"

enum { THROW_EVERY = 4, ARC_STEPS = 60, ARC_PIECES = 5 };

#define ARC_STEP 0.035 // s
#define SKID_TIME 0.06 // s for which a dropped prop slides on, in effect

static int take(stepper *self, const errand *job, v3 *look) {
    const sim_tuning *tuning = sim_tuning_of(self->sim);
    const prop_state *prop = &self->state->props[job->item];
    v3 offset = v3_sub(prop->body.position, rider_eye(self->sim));
    double gap = v3_length(offset) - v3_length(self->level->props[job->item].size) / 2;
    if (gap > tuning->grab_distance + tuning->grab_radius || prop->parent != job->target) {
        return 0;
    }
    if (self->state->grabber.held != LEVEL_NONE) {
        return POGO_GRAB;
    }
    *look = offset;
    double pitch = atan2_degrees(offset.z, v3_length(v3_horizontal(offset)));
    return sim_grab_candidate(self->sim, atan2_degrees(offset.y, offset.x), pitch) == job->item
               ? POGO_GRAB
               : 0;
}

// Holds the prop over its place while the rider goes by, and lets go when it would fall there.
static int drop(stepper *self, const errand *job, const leap_plan *plan, v3 *look) {
    const sim_tuning *tuning = sim_tuning_of(self->sim);
    const body_state *body = &self->state->props[job->item].body;
    v3 goal = v3_add(anchor_position(self, job->aim, 0), plan->hand_error);
    v3 offset = v3_sub(v3_add_scaled(goal, V3_UP, 0.15), rider_eye(self->sim));
    double across = v3_length(v3_horizontal(offset));
    if (across > 3 * tuning->hold_distance) {
        return 0;
    }
    double spare = tuning->hold_distance * tuning->hold_distance - across * across;
    *look = V3(offset.x, offset.y, spare > 0 ? greater(offset.z, -sqrt(spare)) : offset.z);

    v3 carried = self->state->rider.carried;
    v3 own = v3_limit(v3_sub(body->velocity, carried), tuning->release_speed);
    double height = body->position.z - goal.z;
    if (height < -0.05) {
        return 0;
    }
    double seconds =
        (own.z + sqrt(own.z * own.z + 2 * tuning->gravity * greater(height, 0))) / tuning->gravity;
    v3 lands =
        v3_add_scaled(v3_add_scaled(body->position, carried, seconds), own, seconds + SKID_TIME);
    goal = v3_add(anchor_position(self, job->aim, seconds), plan->hand_error);
    return v3_length(v3_horizontal(v3_sub(lands, goal))) < plan->drop_within ? POGO_GRAB : 0;
}

typedef struct {
    v3 from, pull;
    v3 velocity; // that gets there in `seconds`
    double seconds;
} throw_arc;

static bool arc_is_clear(stepper *self, const throw_arc *arc) {
    v3 last = arc->from;
    self->work += ARC_PIECES;
    for (int i = 1; i <= ARC_PIECES; i++) {
        double t = arc->seconds * 0.95 * i / ARC_PIECES;
        v3 next = v3_add_scaled(arc->from, v3_add_scaled(arc->velocity, arc->pull, t / 2), t);
        sim_hit hit = sim_cast(self->sim, last, next, 0, false);
        int mover = brush_mover(self->level, hit.brush);
        if (hit.hit && (mover == LEVEL_NONE || self->level->movers[mover].kind == MOVER_DRIVEN)) {
            return false;
        }
        last = next;
    }
    return true;
}

static int throw_on_the_move(stepper *self, const errand *job, const leap_plan *plan, v3 *look) {
    v3 rider = v3_horizontal(self->state->rider.velocity);
    double speed = sim_throw_velocity(self->sim, 0, 90).z;
    throw_arc arc = {.from = self->state->props[job->item].body.position};
    v3 middle = v3_lerp(arc.from, anchor_position(self, job->aim, 0), 0.5);
    arc.pull =
        v3_add_scaled(sim_wind_at(self->sim, middle), V3_UP, -sim_tuning_of(self->sim)->gravity);
    // The times of flight that the throw is fast enough for lie between the low arc and the high.
    double step = plan->hand == HAND_LOBS ? -ARC_STEP : ARC_STEP;
    double slower = plan->hand == HAND_LOBS ? ARC_STEPS * ARC_STEP : ARC_STEP;
    arc.seconds = slower;
    bool reaches = false;
    for (int i = 0, halvings = 0; i < ARC_STEPS - 1 + halvings && halvings < 8; i++) {
        v3 goal = v3_add(anchor_position(self, job->aim, arc.seconds), plan->hand_error);
        arc.velocity = v3_add_scaled(v3_scale(v3_sub(goal, arc.from), 1 / arc.seconds), arc.pull,
                                     -(arc.seconds + TICK_SECONDS) / 2);
        bool is_enough = v3_distance(arc.velocity, rider) <= speed;
        reaches |= is_enough;
        slower = is_enough ? slower : arc.seconds;
        halvings += reaches;
        step /= reaches ? 2 : 1;
        arc.seconds = slower + step;
    }
    if (!reaches || !arc_is_clear(self, &arc)) {
        return 0;
    }
    *look = v3_sub(arc.velocity, rider);
    return POGO_THROW;
}

int hands_work(stepper *self, const errand *job, const leap_plan *plan, v3 *look) {
    int button = 0;
    if (job->kind == ERRAND_TAKE) {
        button = take(self, job, look);
    } else if (job->kind == ERRAND_DELIVER && plan->hand == HAND_DROPS) {
        button = drop(self, job, plan, look);
    } else if (job->kind == ERRAND_DELIVER && self->state->tick % THROW_EVERY == 0) {
        button = throw_on_the_move(self, job, plan, look);
    }
    return button & ~self->state->input.buttons; // or it would be no press
}
