#include "view/scene/machines.h"

#include "core/random.h"

enum { LONGEST_RUN = 32, MOST_SHARDS_EACH = 36 };

#define LONG_AGO (-1e9)
#define FADE_SECONDS 0.25
#define SHIVER 0.035 // metres, just before it goes
#define SHARD_SECONDS 1.3
#define SHARD_GRAVITY 16.0
#define SQUASH_SECONDS 0.6

// clang-format off
static const particle_burst
    //        shape           count colour    life  radius        scatter out  up   drag gravity opacity
    rubble = {PARTICLE_PUFF,  3,    0xC8BEB4, 0.6,  {0.2, 0.5},   0.3,    2,   1.2, 4,   -0.4,   0.4},
    grit   = {PARTICLE_PUFF,  1,    0xC8BCA8, 0.55, {0.08, 0.2},  0.1,    0.3, 0,   1,   7,      0.8},
    glint  = {PARTICLE_SPARK, 2,    0xFFD0E4, 0.5,  {0.25, 0.05}, 0.2,    0.8, 1.5, 3,   0,      1};
// clang-format on

static double now(const scene_machines *self) {
    return sim_state_of(self->sim)->tick * TICK_SECONDS;
}

static void on_bounce(void *context, const bounce_sound_event *bounce) {
    scene_machines *self = context;
    if (bounce->brush != LEVEL_NONE && sim_level(self->sim)->brushes[bounce->brush].bounce > 1) {
        self->dent.brush = bounce->brush;
        self->dent.depth = clamp(0.15 + 0.02 * bounce->impact_speed, 0.2, 0.45);
        self->dent.since = now(self);
    }
}

void machines_start(scene_machines *self, pogo_sim *sim, particle_pool *pool) {
    self->sim = sim;
    self->pool = pool;
    character_on_bounce_sound(sim_bus(sim), on_bounce, self);
}

void machines_stop(scene_machines *self) {
    bus_forget(sim_bus(self->sim), self);
}

void machines_reset(scene_machines *self) {
    for (int i = 0; i < sim_level(self->sim)->mover_count; i++) {
        self->movers[i].absent = sim_state_of(self->sim)->movers[i].absent;
        self->movers[i].since = LONG_AGO;
    }
    self->dent.since = LONG_AGO;
}

// A mover's solid brushes are consecutive.
static brush_run brushes_of(const pogo_level *level, int mover) {
    brush_run run = {.bounds = level->movers[mover].bounds};
    while (level->brushes[run.first].mover != mover) {
        run.first++;
    }
    run.last = run.first;
    while (run.last + 1 < level->brush_count && level->brushes[run.last + 1].mover == mover) {
        run.last++;
    }
    return run;
}

static v3 point_in(const pogo_level *level, brush_run run, random_source *random) {
    const hull *solid =
        &level->brushes[run.first + random_below(random, run.last - run.first + 1)].hull;
    v3 point = solid->vertices[random_below(random, solid->vertex_count)];
    for (int i = 1; i <= 2; i++) {
        point = v3_lerp(point, solid->vertices[random_below(random, solid->vertex_count)],
                        random_between(random, 0, 1.0 / i));
    }
    return point;
}

static void scatter(scene_machines *self, int mover, const particle_burst *burst, int count) {
    const pogo_level *level = sim_level(self->sim);
    brush_run run = brushes_of(level, mover);
    random_source random = {.seed = self->pool->born};
    for (int i = 0; i < count; i++) {
        particles_emit(self->pool, burst, point_in(level, run, &random), V3_UP, V3_ZERO, now(self));
    }
}

void machines_tick(scene_machines *self) {
    const pogo_level *level = sim_level(self->sim);
    const sim_state *state = sim_state_of(self->sim);
    for (int i = 0; i < level->mover_count; i++) {
        const mover_state *mover = &state->movers[i];
        if (mover->absent != self->movers[i].absent) {
            self->movers[i].absent = mover->absent;
            self->movers[i].since = now(self);
            if (!mover->absent) {
                scatter(self, i, &glint, 4);
            } else if (level->movers[i].kind == MOVER_BREAKABLE) {
                scatter(self, i, &rubble, 6);
            }
        } else if (!mover->absent && mover->fuse_ticks > 0 && state->tick % 6 == 0) {
            scatter(self, i, &grit, 1);
        }
    }
}

static v3 random_vector(random_source *random) {
    v3 made;
    made.x = random_between(random, -1, 1);
    made.y = random_between(random, -1, 1);
    made.z = random_between(random, -1, 1);
    return made;
}

// Each piece flies along a closed-form path, which is the same whenever it is asked for.
static void add_shards(const pogo_level *level, int mover, double age, scene_frame *frame) {
    brush_run run = brushes_of(level, mover);
    v3 size = v3_sub(run.bounds.max, run.bounds.min);
    double area = greater(size.x * size.y, size.z * greater(size.x, size.y));
    int count = (int)clamp(3 * area, 8, MOST_SHARDS_EACH);
    double radius =
        lesser(0.55 * sqrt(area / count), 0.7) * lesser(3 * (1 - age / SHARD_SECONDS), 1);
    random_source random = {.seed = (uint64_t)mover};
    for (int i = 0; i < count / (frame->calm ? 3 : 1) && frame->shard_count < SCENE_MAX_SHARDS;
         i++) {
        v3 from = point_in(level, run, &random), luck = random_vector(&random);
        v3 outward = v3_unit_or(v3_sub(from, aabb_centre(run.bounds)), V3_UP);
        v3 velocity = v3_add_scaled(v3_scale(outward, 1.6), luck, 2);
        velocity.z += 1.5 - 0.5 * SHARD_GRAVITY * age;
        v3 axis = v3_unit_or(random_vector(&random), V3_UP);
        frame->shards[frame->shard_count++] =
            (shard_view){v3_add_scaled(from, velocity, age), quat_about(axis, 40 * i + 330 * age),
                         radius * random_between(&random, 0.45, 1), mover};
    }
}

static void compose_fleeting(const scene_machines *self, int index, double time,
                             scene_frame *frame) {
    const pogo_level *level = sim_level(self->sim);
    const level_mover *design = &level->movers[index];
    const mover_state *mover = &sim_state_of(self->sim)->movers[index];
    fleeting_view *view = &frame->fleeting[index];
    double age = greater(time - self->movers[index].since, 0);
    double faded = lesser(age / FADE_SECONDS, 1);
    if (!mover->absent) {
        view->absence = 1 - faded;
    } else {
        view->absence = design->kind == MOVER_BREAKABLE ? 1 : faded;
    }
    if (mover->absent && design->kind == MOVER_BREAKABLE && age < SHARD_SECONDS) {
        add_shards(level, index, age, frame);
    }
    if (mover->absent && design->comeback > 0) {
        view->mended = clamp(1 - mover->fuse_ticks * TICK_SECONDS / design->comeback, 0.01, 1);
    }
    if (!mover->absent && mover->fuse_ticks > 0) {
        double left = mover->fuse_ticks * TICK_SECONDS / greater(design->delay, TICK_SECONDS);
        view->strain = lerp(1, 0.3, lesser(left, 1));
        v3 shake = V3(sin(time * 71 + index), sin(time * 89), 0.4 * sin(time * 59));
        frame->movers[index].position = v3_scale(shake, frame->calm ? 0 : SHIVER * view->strain);
    }
}

static bool joins(const pogo_level *level, int brush, double bounce, aabb bounds) {
    return brush >= 0 && brush < level->brush_count && level->brushes[brush].bounce == bounce &&
           aabb_overlaps(level->brushes[brush].hull.bounds, aabb_grow(bounds, 0.01));
}

brush_run machines_bouncy_run(const pogo_level *level, int brush) {
    double bounce = level->brushes[brush].bounce;
    brush_run run = {brush, brush, level->brushes[brush].hull.bounds};
    while (run.last - run.first < LONGEST_RUN) {
        int next = joins(level, run.first - 1, bounce, run.bounds)  ? --run.first
                   : joins(level, run.last + 1, bounce, run.bounds) ? ++run.last
                                                                    : LEVEL_NONE;
        if (next == LEVEL_NONE) {
            break;
        }
        run.bounds = aabb_union(run.bounds, level->brushes[next].hull.bounds);
    }
    return run;
}

void machines_compose(const scene_machines *self, double time, scene_frame *frame) {
    const pogo_level *level = sim_level(self->sim);
    const sim_state *state = sim_state_of(self->sim);
    frame->shard_count = 0;
    for (int i = 0; i < level->mover_count; i++) {
        frame->fleeting[i] = (fleeting_view){0};
        if (!mover_can_move(&level->movers[i])) {
            compose_fleeting(self, i, time, frame);
        }
    }
    for (int i = 0; i < level->trigger_count; i++) {
        double whole = greater(ticks_from_seconds(level->triggers[i].hold), 1);
        frame->triggers[i].time_left = lesser(state->triggers[i].hold_ticks / whole, 1);
    }
    frame->lantern_radius = sim_tuning_of(self->sim)->lantern_radius;
    frame->squash = 0;
    double spent = greater(time - self->dent.since, 0) / SQUASH_SECONDS;
    if (spent < 1 && !frame->calm) {
        frame->squashed = machines_bouncy_run(level, self->dent.brush);
        frame->squash =
            self->dent.depth * (1 - spent) * (1 - spent) * fabs(sin_degrees(540 * spent + 30));
    }
}
