#include "view/sound/liquids.h"

#include <ctype.h>
#include <string.h>

#include "core/text.h"

#define SKIN 0.05       // metres above a surface that count as in it, for one that is solid
#define BELOW_SHEET 0.8 // and under a thin brush, which a fall crosses within a frame
#define KILLBOX_REACH 2.5

// Quake marks a liquid with a star.
liquid_kind liquid_named(const char *texture) {
    char lower[LEVEL_MAX_NAME + 1];
    text_format(lower, sizeof lower, "%s", texture);
    for (char *c = lower; *c; c++) {
        *c = (char)tolower((unsigned char)*c);
    }
    return strstr(lower, "lava")                          ? LIQUID_LAVA
           : strstr(lower, "water") || strchr(lower, '*') ? LIQUID_WATER
                                                          : LIQUID_NONE;
}

static liquid_kind liquid_of(const pogo_level *level, const level_brush *brush) {
    for (int i = 0; i < brush->hull.face_count; i++) {
        if (brush->hull.faces[i].plane.normal.z > 0.9) {
            return liquid_named(level->textures[brush->faces[i].texture].name);
        }
    }
    return LIQUID_NONE;
}

static liquid_kind liquid_at(const liquid_watch *watch, const pogo_sim *sim, v3 point,
                             double reach) {
    for (int i = 0; i < watch->pool_count; i++) {
        const level_brush *brush = &sim_level(sim)->brushes[watch->pools[i].brush];
        aabb box = brush->hull.bounds;
        v3 at = pose_to_local(mover_pose(sim_state_of(sim), brush->mover), point);
        bool within = at.z < box.max.z + reach && at.z > box.min.z - BELOW_SHEET;
        at.z = box.max.z - 1e-3;
        for (int j = 0; within && j < brush->hull.face_count; j++) {
            within = plane_height(brush->hull.faces[j].plane, at) <= 0;
        }
        if (within) {
            return watch->pools[i].kind;
        }
    }
    return point.z < watch->sea_level + reach ? watch->sea : LIQUID_NONE;
}

static v3 position_of(const pogo_sim *sim, int body) {
    const sim_state *state = sim_state_of(sim);
    return body == LIQUID_RIDER ? state->rider.position : state->props[body].body.position;
}

void liquids_start(liquid_watch *watch, const pogo_sim *sim) {
    const pogo_level *level = sim_level(sim);
    for (int i = 0; i < level->brush_count && watch->pool_count < LIQUID_MAX_POOLS; i++) {
        watch->pools[watch->pool_count].brush = i;
        watch->pools[watch->pool_count].kind = liquid_of(level, &level->brushes[i]);
        watch->pool_count += watch->pools[watch->pool_count].kind != LIQUID_NONE;
    }
    for (int i = 0; i <= level->prop_count; i++) {
        int body = i < level->prop_count ? i : LIQUID_RIDER;
        watch->bodies[body].position = position_of(sim, body);
        watch->bodies[body].wet = liquid_at(watch, sim, position_of(sim, body), SKIN);
    }
}

// A light prop plops, and the lighter it is the higher.
static sound_cue splash_of(const pogo_sim *sim, int body, liquid_kind kind, v3 at, double speed) {
    double mass = body == LIQUID_RIDER ? 40 : sim_level(sim)->props[body].mass;
    return (sound_cue){kind == LIQUID_LAVA ? CUE_sizzle
                       : mass < 15         ? CUE_plop
                                           : CUE_splash,
                       kind == LIQUID_NONE ? 0 : clamp(0.2 + speed / 16, 0, 1),
                       clamp(pow((mass < 15 ? 5 : 40) / mass, 0.1), 0.7, 1.4), body != LIQUID_RIDER,
                       at};
}

sound_cue liquids_follow(liquid_watch *watch, const pogo_sim *sim, int body) {
    const sim_state *state = sim_state_of(sim);
    v3 at = position_of(sim, body);
    if (v3_is_zero(v3_sub(at, watch->bodies[body].position))) {
        return (sound_cue){0};
    }
    liquid_kind kind = liquid_at(watch, sim, at, SKIN);
    bool was_wet = watch->bodies[body].wet;
    watch->bodies[body].position = at;
    watch->bodies[body].wet = kind;
    v3 velocity = body == LIQUID_RIDER ? state->rider.velocity : state->props[body].body.velocity;
    double speed = greater(fabs(velocity.z), watch->bodies[body].sinking); // it may have bounced
    watch->bodies[body].sinking = -velocity.z;
    return splash_of(sim, body, was_wet ? LIQUID_NONE : kind, at, speed);
}

sound_cue liquids_lose(liquid_watch *watch, const pogo_sim *sim, int body) {
    v3 at = watch->bodies[body].position;
    double sinking = watch->bodies[body].sinking;
    // A prop also goes home from the rider's hands, or from a bank.
    bool plunges = !watch->bodies[body].wet && (body == LIQUID_RIDER || sinking > 1);
    return splash_of(sim, body, plunges ? liquid_at(watch, sim, at, KILLBOX_REACH) : LIQUID_NONE,
                     at, greater(sinking, 8));
}
