// The finale's timing. finale_poses.c turns it into a picture.
#include "view/scene/finale.h"

#include <string.h>

#include "core/array.h"
#include "core/random.h"
#include "view/scene/emblems.h"

#define TUG 0.9        // metres that each idol draws the carrot up
#define FULL_LIFT 11.4 // which stands it on its spring
#define RISE_SECONDS 2.4
#define GIANT_HOP 3.2
#define CHEER_SECONDS 6.0

// clang-format off
static const particle_burst
    //          shape              count colour    life  radius       scatter out  up  drag gravity opacity
    dust     = {PARTICLE_PUFF,     7,    0xE8DCC8, 0.45, {0.15, 0.4}, 0.2,    3,   0.6, 5,  0,      0.6},
    sparks   = {PARTICLE_STAR,     16,   1,        0.9,  {0.3, 0.08}, 0.3,    6,   4,  3,   4,      1},
    ring     = {PARTICLE_RING,     1,    1,        0.6,  {0.3, 3},    0,      0,   0,  0,   0,      0.9},
    earth    = {PARTICLE_PUFF,     22,   0xB08860, 1.4,  {0.5, 1.3},  2.6,    7,   6,  2.5, 3,      0.8},
    confetti = {PARTICLE_CONFETTI, 70,   0,        4,    {0.2, 0.2},  1.5,    12,  14, 1.8, 4,      1},
    ray      = {PARTICLE_SPARK,    1,    1,        1,    {0.4, 0.2},  0.1,    0.3, 0,  0,   0,      1},
    firework = {PARTICLE_SPARK,    20,   1,        1.7,  {1, 0.3},    0.2,    13,  0,  2.4, 2,      1};
// clang-format on

static int mover_named(const pogo_level *stage, const char *name) {
    for (int i = 0; i < stage->mover_count; i++) {
        if (strcmp(stage->movers[i].name, name) == 0) {
            return i;
        }
    }
    return LEVEL_NONE;
}

static void add_beat(finale *self, finale_beat kind, double time, v3 place, uint32_t colour) {
    if (self->beat_count < FINALE_MAX_BEATS) {
        self->beats[self->beat_count].kind = kind;
        self->beats[self->beat_count].time = time;
        self->beats[self->beat_count].place = place;
        self->beats[self->beat_count++].colour = colour;
    }
}

static finale_leg plan_leg(const level_waypoint *to, v3 from, double start, level_power power) {
    finale_leg leg = {from,
                      to->action == ACTION_THROW ? from : to->position,
                      start,
                      0.6 + 0.9 * to->charge,
                      0.9 + 3.6 * to->charge,
                      to->action,
                      power};
    if (to->charge > 0 && (power == POWER_FLOAT || power == POWER_AIR)) {
        leg.seconds *= power == POWER_FLOAT ? 2.4 : 1.7;
    }
    leg.seconds = to->action == ACTION_THROW ? 0.85 : leg.seconds;
    return leg;
}

// Takes in what happens on a leg. Returns the idol that is held after it.
static int plan_beats(finale *self, const finale_leg *leg, const level_waypoint *to, int held) {
    double end = leg->start + leg->seconds;
    if (leg->power != POWER_FLOAT || to->charge == 0) {
        add_beat(self, to->charge > 0 ? BEAT_LEAP : BEAT_HOP, leg->start, leg->from, 0xFFE070);
    }
    if (leg->power == POWER_AIR && to->charge > 0) {
        double middle = leg->start + leg->seconds / 2;
        add_beat(self, BEAT_AIR_BOUNCE, middle, finale_rider_place(self, middle),
                 emblem_colour(EMBLEM_STAR));
    }
    if (to->action == ACTION_STOMP && held != LEVEL_NONE && held + 1 < FINALE_IDOLS) {
        self->slammed = self->idols[held + 1].flung = end;
        add_beat(self, BEAT_SLAM, end, leg->to, 0xFFFFFF);
    } else if (to->action == ACTION_GRAB && to->prop != LEVEL_NONE) {
        self->idols[to->prop].taken = end;
        add_beat(self, BEAT_GRAB, end, v3_add(leg->to, V3_UP), emblem_colour((emblem)to->prop));
        return to->prop;
    } else if (to->action == ACTION_THROW && held != LEVEL_NONE) {
        finale_idol *idol = &self->idols[held];
        idol->thrown = leg->start + leg->seconds / 2;
        idol->seat = v3_add(to->position, V3(0, 0, self->stage->props[held].size.z / 2));
        self->uprooted = idol->thrown + FINALE_THROW_SECONDS + 0.9;
        add_beat(self, BEAT_THROW, idol->thrown, leg->from, 0);
        add_beat(self, BEAT_SEATED, idol->thrown + FINALE_THROW_SECONDS, idol->seat,
                 emblem_colour((emblem)held));
        return LEVEL_NONE;
    }
    return held;
}

bool finale_start(finale *self, const pogo_level *stage, pogo_error *error) {
    memset(self, 0, sizeof *self);
    self->stage = stage;
    self->see_saw = mover_named(stage, "see_saw");
    self->carrot = mover_named(stage, "carrot");
    if (self->see_saw == LEVEL_NONE || self->carrot == LEVEL_NONE ||
        stage->prop_count != FINALE_IDOLS || stage->trigger_count != FINALE_IDOLS ||
        stage->waypoint_count == 0 || stage->waypoint_count > FINALE_MAX_LEGS) {
        return error_at(error, stage->path, 0, "this is not the stage of the ending");
    }
    v3 place = stage->start;
    double time = 0;
    self->mounted = INFINITY;
    for (int i = 0, held = LEVEL_NONE; i < stage->waypoint_count; i++) {
        const level_waypoint *to = &stage->waypoints[i];
        finale_leg *leg = &self->legs[self->leg_count++];
        *leg =
            plan_leg(to, place, time, held == LEVEL_NONE ? POWER_NONE : stage->props[held].power);
        leg->to.z += to->parent == self->carrot ? FULL_LIFT : 0;
        held = plan_beats(self, leg, to, held);
        place = leg->to;
        time += leg->seconds;
    }
    self->mounted = time;
    self->length = time + CHEER_SECONDS;
    add_beat(self, BEAT_UPROOTED, self->uprooted, V3_ZERO, 0);
    add_beat(self, BEAT_MOUNTED, time, place, 0);
    return true;
}

static double arc(double share) {
    return 4 * share * (1 - share);
}

// From 0 to 1 in `seconds`, with a little overshoot.
static double jerk(double age, double seconds) {
    double left = 1 - clamp(age / seconds, 0, 1);
    return 1 - left * left * (2.7 * left - 1.7);
}

double finale_carrot_lift(const finale *self, double time) {
    if (time >= self->mounted) {
        // It sinks on its spring for the first part of each hop.
        double share = fmod((time - self->mounted) / FINALE_GIANT_HOP_SECONDS, 1);
        return FULL_LIFT +
               (share < 0.25 ? -1.1 * arc(4 * share) : GIANT_HOP * arc((share - 0.25) / 0.75));
    }
    double lift = 0;
    for (int i = 0; i < FINALE_IDOLS; i++) {
        lift += TUG * jerk(time - self->idols[i].thrown - FINALE_THROW_SECONDS, 0.7);
    }
    return lerp(lift, FULL_LIFT, jerk(time - self->uprooted, RISE_SECONDS));
}

const finale_leg *finale_leg_at(const finale *self, double time) {
    int i = 0;
    while (i + 1 < self->leg_count && self->legs[i + 1].start <= time) {
        i++;
    }
    return &self->legs[i];
}

v3 finale_rider_place(const finale *self, double time) {
    const finale_leg *leg = finale_leg_at(self, time);
    double share = clamp((time - leg->start) / leg->seconds, 0, 1);
    if (time >= self->mounted) {
        double hop = fmod((time - self->mounted) / FINALE_GIANT_HOP_SECONDS, 1);
        return v3_add(leg->to, V3(0, 0,
                                  finale_carrot_lift(self, time) - FULL_LIFT +
                                      1.5 * arc(greater(hop - 0.25, 0) / 0.75)));
    }
    double along = share, up = arc(share);
    if (leg->action == ACTION_STOMP) { // up, a pause, and straight down
        along = lesser(share / 0.65, 1);
        up = share < 0.88 ? arc(along / 2) : (1 - share) / 0.12;
    } else if (leg->power == POWER_AIR && leg->height > 1) {
        up = 0.55 * arc(fmod(2 * share, 1));
    }
    return v3_add(v3_lerp(leg->from, leg->to, along), V3(0, 0, leg->height * up));
}

int finale_idols_seated(const finale *self) {
    int count = 0;
    for (int i = 0; i < FINALE_IDOLS; i++) {
        count += self->time >= self->idols[i].thrown + FINALE_THROW_SECONDS;
    }
    return count;
}

// A burst whose colour is 1 takes the one given.
static void emit(finale *self, particle_burst burst, uint32_t colour, v3 place, v3 axis, v3 drift) {
    burst.colour = burst.colour == 1 ? colour : burst.colour;
    particles_emit(&self->pool, &burst, place, axis, drift, self->time);
}

static void show_beat(finale *self, finale_beat kind, v3 place, uint32_t colour) {
    static const particle_burst *const bursts[BEAT_COUNT][2] = {
        [BEAT_HOP] = {&dust},
        [BEAT_LEAP] = {&dust, &ring},
        [BEAT_SLAM] = {&sparks, &ring},
        [BEAT_AIR_BOUNCE] = {&sparks, &ring},
        [BEAT_GRAB] = {&sparks},
        [BEAT_SEATED] = {&sparks, &ring},
        [BEAT_UPROOTED] = {&earth, &confetti},
        [BEAT_MOUNTED] = {&confetti},
        [BEAT_GIANT_HOP] = {&earth},
    };
    for (int i = 0; i < 2 && bursts[kind][i]; i++) {
        emit(self, *bursts[kind][i], colour, place, V3_UP, V3_ZERO);
    }
}

// Whether a whole number of periods since `from` has just gone by.
static bool ticks_over(const finale *self, double before, double from, double period) {
    return self->time >= from &&
           floor((self->time - from) / period) > floor((before - from) / period);
}

static void set_off_firework(finale *self) {
    random_source random = {.seed = self->pool.born};
    finale_shot shot = finale_camera(self, false);
    v3 away = v3_unit_or(v3_horizontal(v3_sub(shot.target, shot.eye)), V3_UP);
    v3 place =
        v3_add_scaled(v3_scale(away, 14), v3_cross(away, V3_UP), random_between(&random, -20, 20));
    place.z = random_between(&random, 8, 19);
    uint32_t colour = emblem_colour((emblem)random_below(&random, FINALE_IDOLS));
    emit(self, firework, colour, place, away, V3_ZERO);
    emit(self, firework, 0xFFFFFF, place, v3_unit_or(v3_add_scaled(V3_UP, away, 0.5), V3_UP),
         V3_ZERO);
}

unsigned finale_advance(finale *self, double seconds) {
    double before = self->time;
    self->time += seconds;
    unsigned passed = 0;
    for (int i = 0; i < self->beat_count; i++) {
        if (self->beats[i].time >= before && self->beats[i].time < self->time) {
            passed |= 1U << self->beats[i].kind;
            show_beat(self, self->beats[i].kind, self->beats[i].place, self->beats[i].colour);
        }
    }
    if (ticks_over(self, before, self->mounted + FINALE_GIANT_HOP_SECONDS,
                   FINALE_GIANT_HOP_SECONDS)) {
        passed |= 1U << BEAT_GIANT_HOP;
        show_beat(self, BEAT_GIANT_HOP, V3_ZERO, 0);
    }
    for (int i = 0; i < FINALE_IDOLS && self->time < self->mounted; i++) {
        const finale_idol *idol = &self->idols[i];
        if (ticks_over(self, before, idol->thrown + FINALE_THROW_SECONDS, 0.07)) {
            v3 top = V3(0, 0, finale_carrot_lift(self, self->time) + 0.5);
            emit(self, ray, emblem_colour((emblem)i), idol->seat, V3_UP, v3_sub(top, idol->seat));
        }
    }
    if (ticks_over(self, before, self->uprooted + 1, 0.45)) {
        set_off_firework(self);
    }
    return passed;
}
