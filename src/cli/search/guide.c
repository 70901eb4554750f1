#include "cli/search/guide.h"

#include <stdlib.h>
#include <string.h>

#include "cli/solve/surroundings.h"
#include "core/array.h"

#define SPACING 2.5      // m between points
#define CLIMB_RATE 4.5   // m/s that a chain of bounces can gain
#define OFF_GUIDE 1.05   // times as long as the same length of the guide
#define LONGEST_RUN 50.0 // m
#define PROBE_GAP 5.0

enum { FAR_POINTS = 5 }; // one in so many

bool ground_below(stepper *self, v3 above, double depth, anchor *ground) {
    sim_hit hit = sim_cast(self->sim, above, v3_add_scaled(above, V3_UP, -depth), 0, true);
    self->work++;
    if (!hit.hit || hit.fraction == 0 || hit.normal.z < 0.25) {
        return false;
    }
    aabb column = aabb_around(hit.point, above);
    for (int i = 0; i < self->level->killbox_count; i++) {
        const level_zone *killbox = &self->level->killboxes[i];
        for (int k = 0; k < killbox->volume.hull_count && killbox->parent == LEVEL_NONE; k++) {
            if (aabb_overlaps(column, aabb_grow(killbox->volume.hulls[k].bounds, -0.01))) {
                return false;
            }
        }
    }
    *ground = anchor_at(self->state, brush_mover(self->level, hit.brush), hit.point);
    return true;
}

bool way_is_open(stepper *self, v3 from, v3 to) {
    self->work += 2;
    from.z += 1;
    to.z += 1;
    return !sim_cast(self->sim, from, to, 0, false).hit &&
           !sim_cast(self->sim, from, to, 0.3, false).hit;
}

static double travel_seconds(const run_guide *guide, v3 from, v3 to) {
    v3 offset = v3_sub(to, from);
    double across = v3_length(v3_horizontal(offset)) / guide->top_speed;
    double up = offset.z > 0 ? offset.z / CLIMB_RATE : offset.z / (3 * CLIMB_RATE);
    return sqrt(across * across + up * up);
}

static bool is_within_a_jump(const run_guide *guide, const sim_tuning *tuning, v3 from, v3 to) {
    v3 offset = v3_sub(to, from);
    double spare = tuning->power_height - offset.z;
    return spare > 0 && v3_length(v3_horizontal(offset)) <
                            guide->top_speed * (sqrt(2 * tuning->power_height / tuning->gravity) +
                                                sqrt(2 * lesser(spare, 3 * tuning->power_height) /
                                                     tuning->gravity));
}

// Straight, or up and over.
static bool can_jump(stepper *self, v3 from, v3 to) {
    const sim_tuning *tuning = sim_tuning_of(self->sim);
    v3 apex = v3_lerp(from, to, 0.5);
    apex.z = from.z + tuning->power_height - 1;
    return way_is_open(self, from, to) ||
           (way_is_open(self, from, apex) && way_is_open(self, apex, to));
}

// Beyond one jump, a straight run will do if it has ground under it all the way.
static bool can_run(stepper *self, v3 from, v3 to) {
    double distance = v3_distance(from, to);
    if (distance > LONGEST_RUN || fabs(to.z - from.z) > distance / 5 ||
        !way_is_open(self, from, to)) {
        return false;
    }
    int probes = (int)(distance / PROBE_GAP);
    anchor ground;
    for (int i = 1; i <= probes; i++) {
        v3 above = v3_add(v3_lerp(from, to, i / (probes + 1.0)), V3_UP);
        if (!ground_below(self, above, 3, &ground)) {
            return false;
        }
    }
    return true;
}

// Only some points are tried from afar, to save work.
static bool can_reach(const run_guide *guide, stepper *self, v3 from, int point) {
    v3 to = guide->points[point].position;
    return is_within_a_jump(guide, sim_tuning_of(self->sim), from, to)
               ? can_jump(self, from, to)
               : (guide->point_count - 1 - point) % FAR_POINTS == 0 && can_run(self, from, to);
}

static bool add_point(run_guide *guide, const stepper *self, anchor place, int step, int stage) {
    guide_point point = {pose_to_world(mover_pose(self->state, place.rides), place.point), place,
                         .tick = self->state->tick, .step = step, .stage = stage};
    return ARRAY_PUSH(guide->points, guide->point_count, point);
}

// What was flown over counts as ground only if it is no pit.
static void drop_pits(run_guide *guide, int landed, double height) {
    double lowest = lesser(guide->points[landed].position.z, height) - 0.3;
    int kept = landed + 1;
    for (int i = kept; i < guide->point_count; i++) {
        if (guide->points[i].position.z >= lowest) {
            guide->points[kept++] = guide->points[i];
        }
    }
    guide->point_count = kept;
}

// `landed` is the last point that is sure to stay.
static bool note_ground(run_guide *guide, stepper *self, int step, int stage, int *landed) {
    v3 tip = self->state->rider.position;
    const guide_point *last = &guide->points[guide->point_count - 1];
    bool has_moved = v3_length(v3_horizontal(v3_sub(tip, last->position))) > SPACING;
    anchor ground = {tip, LEVEL_NONE};
    if (self->touched || (self->state->rider.planted && has_moved)) {
        int mover = brush_mover(self->level, self->state->detector.landing.brush);
        drop_pits(guide, *landed, tip.z);
        *landed = guide->point_count;
        return add_point(guide, self, anchor_at(self->state, mover, tip), step, stage);
    }
    return !has_moved || self->state->tick % 4 != 0 || !ground_below(self, tip, 7, &ground) ||
           add_point(guide, self, ground, step, stage);
}

// Each errand, and the finish, is the last point of its stage.
static bool end_stage(run_guide *guide, stepper *self, int step, int stage, int *landed) {
    v3 tip = self->state->rider.position;
    anchor ground = {tip, LEVEL_NONE};
    ground_below(self, v3_add_scaled(tip, V3_UP, 0.1), 5, &ground);
    drop_pits(guide, *landed, tip.z);
    *landed = guide->point_count;
    return add_point(guide, self, ground, step, stage);
}

static bool follow_tape(run_guide *guide, stepper *self, errand_log *log) {
    const input_tape *tape = &guide->tape;
    sim_state *before = &self->moment.state;
    int landed = 0;
    int step = 0;
    bool ok = add_point(guide, self, (anchor){self->level->start, LEVEL_NONE}, 0, 0);
    for (int i = 0; i < tape->count && ok; i++) {
        int stage = log->count;
        step = tape->ticks[i].step;
        memcpy(before, self->state, sim_state_size(self->level));
        ok = stepper_step(self, tape->ticks[i].input) && errands_note(log, self, before) &&
             note_ground(guide, self, step, stage, &landed);
        for (; stage < log->count && ok; stage++) {
            ok = end_stage(guide, self, step, stage, &landed);
        }
    }
    ok = ok && end_stage(guide, self, step, log->count, &landed);
    const route *way = &self->run->way;
    for (; step < way->count && ok && !tape->finishes; step++) {
        anchor place = {way->steps[step].spot, way->steps[step].rides};
        ok = add_point(guide, self, place, step, log->count);
    }
    return ok;
}

static void measure(run_guide *guide, stepper *self) {
    guide_point *points = guide->points;
    int last = guide->point_count - 1;
    points[last].next = last;
    for (int i = last - 1; i >= 0; i--) {
        guide_point *point = &points[i];
        point->left = INFINITY;
        // From an errand, the way goes on into the next stage.
        for (int k = i + 1; k <= last && points[k].stage == points[i + 1].stage; k++) {
            double left =
                points[k].left + travel_seconds(guide, point->position, points[k].position);
            if (left < point->left - 0.005 &&
                (k == i + 1 || can_reach(guide, self, point->position, k))) {
                point->left = left;
                point->next = k;
            }
        }
    }
}

bool guide_build(run_guide *guide, stepper *self, const input_tape *tape) {
    stepper_restart(self, tape->route);
    const sim_tuning *tuning = sim_tuning_of(self->sim);
    *guide = (run_guide){.top_speed =
                             tuning->power_speed * (1 + tuning->combo_bonus * tuning->combo_limit)};
    errand_log log = {0};
    bool ok = tape_copy(&guide->tape, tape, tape->count) && follow_tape(guide, self, &log);
    guide->errands = log.list;
    guide->errand_count = log.count;
    if (ok) {
        stepper_restart(self, tape->route);
        measure(guide, self);
    }
    return ok;
}

void guide_free(run_guide *guide) {
    free(guide->tape.ticks);
    free(guide->points);
    free(guide->errands);
    *guide = (run_guide){0};
}

void guide_locate(const run_guide *guide, stepper *self, v3 position, int stage,
                  guide_match *within, guide_match *beyond) {
    *within = *beyond = (guide_match){LEVEL_NONE, INFINITY};
    self->work += guide->point_count / 100;
    for (int i = guide->point_count - 1; i >= 0; i--) {
        const guide_point *point = &guide->points[i];
        guide_match *match = point->stage > stage ? beyond : within;
        if (point->left >= match->left) {
            continue;
        }
        double left = point->left + OFF_GUIDE * travel_seconds(guide, position, point->position);
        if (left < match->left && can_reach(guide, self, position, i)) {
            *match = (guide_match){i, left};
        }
    }
    beyond->point = beyond->left < within->left ? beyond->point : LEVEL_NONE;
}

int guide_nearest(const run_guide *guide, v3 position, int stage) {
    int nearest = 0;
    double least = INFINITY;
    for (int i = 0; i < guide->point_count; i++) {
        v3 offset = v3_sub(guide->points[i].position, position);
        offset.z *= 2;
        if (guide->points[i].stage == stage && v3_length(offset) < least) {
            least = v3_length(offset);
            nearest = i;
        }
    }
    return nearest;
}

int guide_ahead(const run_guide *guide, int point, v3 position, double distance, int stage) {
    for (;;) {
        const guide_point *at = &guide->points[point];
        distance -= v3_distance(position, at->position);
        if (distance <= 0 || at->next == point || guide->points[at->next].stage > stage) {
            return point;
        }
        position = at->position;
        point = at->next;
    }
}
