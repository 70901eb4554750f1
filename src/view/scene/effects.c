#include "view/scene/effects.h"

#include "sim/query.h"
#include "view/surfaces.h"

#define POWER_GOLD 0xFFD34D

// clang-format off
static const particle_burst
    //           shape              count colour      life  radius        scatter out  up   drag gravity opacity
    dust       = {PARTICLE_PUFF,     6,  0xFFFFFF,   0.42, {0.07, 0.2},  0.1,    2.2, 0.9, 6,   -0.6,   0.6},
    clippings  = {PARTICLE_LEAF,     5,  0x9BDB4E,   0.6,  {0.07, 0.05}, 0.1,    1.8, 3.4, 2,   9,      1},
    shock      = {PARTICLE_RING,     1,  POWER_GOLD, 0.45, {0.3, 2.1},   0,      0,   0,   0,   0,      1},
    sparks     = {PARTICLE_SPARK,    14, POWER_GOLD, 0.7,  {0.26, 0.06}, 0.2,    6,   6,   4,   5,      1},
    flash      = {PARTICLE_GLOW,     1,  POWER_GOLD, 0.25, {0.7, 1.3},   0,      0,   0,   0,   0,      0.8},
    trail      = {PARTICLE_SPARK,    1,  POWER_GOLD, 0.55, {0.22, 0.04}, 0.1,    0.5, 0,   3,   0.5,    1},
    soot       = {PARTICLE_PUFF,     8,  0x5A4A6E,   0.7,  {0.14, 0.36}, 0.15,   2.2, 0.8, 5,   -0.8,   0.85},
    dizzy      = {PARTICLE_STAR,     5,  0xC9A6FF,   0.8,  {0.07, 0.13}, 0.25,   1.5, 1.6, 4,   0.5,    1},
    gathering  = {PARTICLE_SPARK,    1,  0xFFF0B0,   0.3,  {0.03, 0.12}, 0.75,   -2.6, 1.2, 0,  0,      0.9},
    twinkle    = {PARTICLE_STAR,     10, 0xFFFFFF,   0.7,  {0.17, 0.04}, 0.1,    4,   4,   4,   3,      1},
    poof       = {PARTICLE_PUFF,     10, 0xFFFFFF,   0.6,  {0.2, 0.45},  0.25,   2.6, 2.6, 5,   -1,     0.8},
    confetti   = {PARTICLE_CONFETTI, 60, 0,          2.8,  {0.11, 0.1},  0.3,    8,   15,  2.4, 5,      1},
    quake      = {PARTICLE_RING,     1,  0xFFFFFF,   0.4,  {0.4, 3.4},   0,      0,   0,   0,   0,      1},
    blast      = {PARTICLE_PUFF,     18, 0xFFFFFF,   0.55, {0.14, 0.4},  0.35,   15,  1,   6,   -1,     0.7},
    slipstream = {PARTICLE_STREAK,   1,  0xFFFFFF,   0.2,  {0.7, 0.3},   0.65,   0.6, 0,   0,   0,      0.8},
    starburst  = {PARTICLE_STAR,     14, 0xFFFFFF,   0.7,  {0.26, 0.08}, 0.4,    7,   -3,  4,   3,      1},
    sweat      = {PARTICLE_PUFF,     2,  0x9CDCFF,   0.45, {0.07, 0.04}, 0.3,    1.8, 2.6, 0.5, 12,     1},
    signal     = {PARTICLE_SPARK,    1,  0xFFFFFF,   0.6,  {0.4, 0.25},  0,      0,   0,   0,   0,      1};
// clang-format on

static const uint32_t dust_colours[SURFACE_COUNT] = {
    [SURFACE_STONE] = 0xD8D0CC, [SURFACE_GRASS] = 0xE4F2B8, [SURFACE_EARTH] = 0xF0D6A4,
    [SURFACE_WOOD] = 0xE8CCA0,  [SURFACE_METAL] = 0xDDE4EE,
};

// An event happens at the end of the tick that is being stepped.
static double now(const scene_effects *self) {
    return sim_state_of(self->sim)->tick * TICK_SECONDS;
}

// A `colour` of 0 keeps the burst's own.
static void emit(scene_effects *self, particle_burst burst, uint32_t colour, v3 at, v3 axis) {
    burst.colour = colour ? colour : burst.colour;
    particles_emit(&self->pool, &burst, v3_add_scaled(at, axis, 0.09), axis, V3_ZERO, now(self));
}

static void on_touchdown(void *context, const landing_event *landing) {
    scene_effects *self = context;
    level_surface surface = surface_at(sim_level(self->sim), landing->brush, landing->normal);
    double force = clamp(-v3_dot(landing->velocity, landing->normal) / 6, 0.5, 2);
    particle_burst cloud = dust;
    cloud.outward *= force;
    cloud.radius[1] *= sqrt(force);
    emit(self, cloud, dust_colours[surface], landing->position, landing->normal);
    if (surface == SURFACE_GRASS) {
        emit(self, clippings, 0, landing->position, landing->normal);
    }
}

static uint32_t combo_colour(int combo) {
    static const uint32_t colours[] = {POWER_GOLD, 0xFFA53A, 0xFF7AB0, 0x8CE6FF};
    return colours[(int)clamp(combo, 0, 3)];
}

static void on_bounce(void *context, const bounce_event *bounce) {
    scene_effects *self = context;
    self->trail_ticks = 0;
    if (bounce->in_air) {
        emit(self, starburst, emblem_colour(EMBLEM_STAR), bounce->position, V3_UP);
        emit(self, shock, emblem_colour(EMBLEM_STAR), bounce->position, V3_UP);
        emit(self, flash, emblem_colour(EMBLEM_STAR), bounce->position, V3_UP);
    } else if (bounce->outcome == OUTCOME_POWER) {
        particle_burst ring = shock, spray = sparks;
        ring.radius[1] *= lerp(0.5, 1, bounce->charge);
        spray.count = (int)(spray.count * lerp(0.4, 1, bounce->charge));
        emit(self, ring, combo_colour(bounce->combo), bounce->position, bounce->normal);
        emit(self, spray, combo_colour(bounce->combo), bounce->position, bounce->normal);
        emit(self, flash, combo_colour(bounce->combo), bounce->position, bounce->normal);
        self->trail_ticks = (int)lerp(30, 110, bounce->charge);
        self->combo = bounce->combo;
    } else if (bounce->outcome == OUTCOME_PENALTY) {
        emit(self, soot, 0, bounce->position, bounce->normal);
        emit(self, dizzy, 0, v3_add(bounce->position, V3(0, 0, 1.7)), V3_UP);
    }
}

static void on_slam(void *context, const entity_event *slam) {
    scene_effects *self = context;
    sim_hit ground = sim_cast(self->sim, v3_add(slam->position, V3(0, 0, 0.3)),
                              v3_add(slam->position, V3(0, 0, -1)), 0, true);
    v3 normal = ground.hit ? ground.normal : V3_UP;
    particle_burst echo = quake;
    echo.radius[1] *= 0.6;
    echo.life *= 1.3;
    emit(self, quake, 0, slam->position, normal);
    emit(self, echo, 0, slam->position, normal);
    emit(self, blast, dust_colours[surface_at(sim_level(self->sim), ground.brush, normal)],
         slam->position, normal);
}

// A line of sparks flies from a trigger to what it drives.
static void show_wiring(scene_effects *self, int trigger, v3 from) {
    const sim_state *state = sim_state_of(self->sim);
    int mover = state->triggers[trigger].mover;
    if (mover == LEVEL_NONE) {
        return;
    }
    v3 to = sim_entity_centre(self->sim, PART_MOVERS, mover);
    particle_burst spark = signal;
    spark.colour = emblem_colour(self->emblems.triggers[trigger]);
    for (int i = 0; i < 8; i++) {
        particles_emit(&self->pool, &spark, from, V3_UP, v3_scale(v3_sub(to, from), 1 / spark.life),
                       now(self) + 0.05 * i);
    }
}

static void celebrate(scene_effects *self, uint32_t colour, v3 at) {
    emit(self, twinkle, colour, at, V3_UP);
    emit(self, flash, colour, at, V3_UP);
}

static void on_event(void *context, const bus_event *event) {
    scene_effects *self = context;
    v3 rider = sim_state_of(self->sim)->rider.position, chest = v3_add(rider, V3_UP);
    switch (event->type) {
    case EVENT_carrot:
        celebrate(self, 0xFF9A2E, event->as.carrot.position);
        emit(self, clippings, 0, event->as.carrot.position, V3_UP);
        break;
    case EVENT_checkpoint:
    case EVENT_respawn_moved:
        celebrate(self, 0x8CF0C0, chest);
        emit(self, shock, 0x8CF0C0, rider, V3_UP);
        break;
    case EVENT_finish:
        emit(self, confetti, 0, rider, V3_UP);
        emit(self, confetti, 0, chest, V3_UP);
        celebrate(self, POWER_GOLD, chest);
        break;
    case EVENT_respawn:
        self->trail_ticks = 0;
        emit(self, poof, 0, v3_add(event->as.respawn.position, V3(0, 0, 0.5)), V3_UP);
        break;
    case EVENT_prop_returned:
        emit(self, poof, 0, event->as.prop_returned.position, V3_UP);
        break;
    case EVENT_grab:
        emit(self, twinkle, emblem_colour(self->emblems.props[event->as.grab.index]),
             event->as.grab.position, V3_UP);
        break;
    case EVENT_stomp:
        self->trail_ticks = 0;
        emit(self, dust, 0, chest, V3_UP);
        break;
    case EVENT_throw:
        self->thrown = event->as.throw.index;
        self->wake_ticks = POGO_TICKS_PER_SECOND / 2;
        break;
    case EVENT_trigger_on:
        celebrate(self, emblem_colour(self->emblems.triggers[event->as.trigger_on.index]),
                  event->as.trigger_on.position);
        show_wiring(self, event->as.trigger_on.index, event->as.trigger_on.position);
        break;
    case EVENT_rewired:
        show_wiring(self, event->as.rewired.index, chest);
        break;
    default:
        break;
    }
}

void effects_start(scene_effects *self, pogo_sim *sim) {
    self->sim = sim;
    emblems_assign(sim_level(sim), &self->emblems);
    effects_reset(self);
    character_on_touchdown(sim_bus(sim), on_touchdown, self);
    character_on_bounce(sim_bus(sim), on_bounce, self);
    character_on_post_coyote_bounce(sim_bus(sim), on_bounce, self);
    character_on_slam(sim_bus(sim), on_slam, self);
    bus_observe(sim_bus(sim), on_event, self);
}

void effects_stop(scene_effects *self) {
    bus_forget(sim_bus(self->sim), self);
}

void effects_reset(scene_effects *self) {
    self->pool = (particle_pool){0};
    self->trail_ticks = self->wake_ticks = 0;
}

void effects_tick(scene_effects *self) {
    const sim_state *state = sim_state_of(self->sim);
    if (self->trail_ticks > 0 && self->trail_ticks-- % 3 == 0) {
        emit(self, trail, combo_colour(self->combo), state->rider.position, V3_UP);
    }
    if (self->wake_ticks > 0 && self->wake_ticks-- % 3 == 0) {
        emit(self, trail, emblem_colour(self->emblems.props[self->thrown]),
             state->props[self->thrown].body.position, V3_UP);
    }
    v3 head = v3_add(state->rider.position, V3(0, 0, 1.4));
    if (state->rider.diving) {
        emit(self, slipstream, 0, state->rider.position, V3_UP);
    } else if (state->rider.power == POWER_HEAVY && state->tick % 45 == 0) {
        particles_emit(&self->pool, &sweat, head, V3_UP, state->rider.velocity, now(self));
    }
    if (state->charge.level > 0.15 && state->tick % 5 == 0) {
        particles_emit(&self->pool, &gathering, v3_add(state->rider.position, V3(0, 0, 0.35)),
                       V3_UP, v3_horizontal(state->rider.velocity), now(self));
    }
}
