#include "sim/puzzle/fleeting.h"

#include "sim/world.h"

#define BREAKING_SPEED 3.0 // m/s, of a thrown prop
#define RESTING_DEPTH 0.02 // m; what is no deeper in it than this does not keep it away

static void set_absent(pogo_sim *sim, int index, bool absent, event_type type) {
    sim->state.movers[index].absent = absent;
    physics_wake_on_mover(sim->physics, index);
    world_show_mover(sim, index);
    bus_publish(&sim->bus, &(bus_event){.type = type, .as.entity = mover_event(sim, index)});
}

static void shatter(pogo_sim *sim, int index) {
    double comeback = sim->level->movers[index].comeback;
    if (!sim->state.movers[index].absent) {
        sim->state.movers[index].fuse_ticks =
            comeback > 0 ? (int)greater(ticks_of(sim, comeback), 1) : 0;
        set_absent(sim, index, true, EVENT_break_);
    }
}

static void light_fuse(pogo_sim *sim, int index, double seconds) {
    mover_state *mover = &sim->state.movers[index];
    int ticks = (int)greater(ticks_of(sim, seconds), 1);
    if (mover->fuse_ticks == 0) {
        puzzle_publish_crack(&sim->bus, mover_event(sim, index));
    }
    mover->fuse_ticks =
        mover->fuse_ticks == 0 || ticks < mover->fuse_ticks ? ticks : mover->fuse_ticks;
}

static void on_ground(void *context, const landing_event *landing) {
    pogo_sim *sim = context;
    int index = mover_of_kind(sim, landing->brush, MOVER_BREAKABLE);
    if (index != LEVEL_NONE && sim->level->movers[index].crumbles) {
        light_fuse(sim, index, sim->level->movers[index].delay);
    }
}

static void on_smash(void *sim, const landing_event *landing) {
    shatter(sim, mover_of_kind(sim, landing->brush, MOVER_BREAKABLE));
}

static void on_bounce(void *context, const bounce_event *bounce) {
    pogo_sim *sim = context;
    int index = mover_of_kind(sim, bounce->brush, MOVER_BREAKABLE);
    if (index != LEVEL_NONE && bounce->outcome == OUTCOME_POWER &&
        sim->state.rider.power == POWER_HEAVY && !sim->state.movers[index].absent) {
        light_fuse(sim, index, 0);
    }
}

static void on_respawn(void *context, const respawn_event *event) {
    (void)event;
    pogo_sim *sim = context;
    for (int i = 0; i < sim->level->mover_count; i++) {
        if (sim->level->movers[i].kind == MOVER_BREAKABLE) {
            sim->state.movers[i].fuse_ticks = sim->state.movers[i].absent;
        }
    }
}

void fleeting_connect(pogo_sim *sim) {
    character_on_touchdown(&sim->bus, on_ground, sim);
    character_on_footing(&sim->bus, on_ground, sim);
    character_on_smash(&sim->bus, on_smash, sim);
    character_on_bounce(&sim->bus, on_bounce, sim);
    character_on_post_coyote_bounce(&sim->bus, on_bounce, sim);
    race_on_respawn(&sim->bus, on_respawn, sim);
    for (int i = 0; i < sim->level->mover_count; i++) {
        level_mover_kind kind = sim->level->movers[i].kind;
        prop_set_put(&sim->fleeting, i, kind == MOVER_BREAKABLE || kind == MOVER_PHANTOM);
    }
}

static bool is_occupied(const pogo_sim *sim, int index) {
    prop_set near = physics_props_near(sim->physics, sim->level->movers[index].bounds);
    for (int i = 0; prop_set_take(&near, &i);) {
        if (physics_prop_depth_in_mover(sim->physics, i, index, V3_ZERO) > RESTING_DEPTH) {
            return true;
        }
    }
    return physics_distance_to_mover(sim->physics, rider_capsule(sim), index) < -RESTING_DEPTH;
}

static void burn_fuse(pogo_sim *sim, int index) {
    mover_state *mover = &sim->state.movers[index];
    if (mover->fuse_ticks > 1) {
        mover->fuse_ticks--;
    } else if (mover->absent && !is_occupied(sim, index)) {
        mover->fuse_ticks = 0;
        set_absent(sim, index, false, EVENT_appear);
    } else if (!mover->absent &&
               sim->state.rider.stance_ticks == 0) { // a sprung leg gets its bounce
        shatter(sim, index);
    }
}

static void shine(pogo_sim *sim, int index) {
    const pogo_level *level = sim->level;
    aabb reach = aabb_grow(level->movers[index].bounds, sim->tuning.lantern_radius);
    prop_set near = physics_props_near(sim->physics, reach);
    bool lit = false;
    for (int i = 0; !lit && prop_set_take(&near, &i);) {
        lit =
            level->props[i].power == POWER_LANTERN &&
            physics_distance_to_mover(sim->physics, sphere_at(sim->state.props[i].body.position, 0),
                                      index) <= sim->tuning.lantern_radius;
    }
    if (lit == sim->state.movers[index].absent && !(lit && is_occupied(sim, index))) {
        set_absent(sim, index, !lit, lit ? EVENT_appear : EVENT_fade);
    }
}

// It looks a step ahead, so that the prop flies on through the hole.
static bool is_about_to_be_hit(const pogo_sim *sim, int index, prop_set thrown) {
    for (int i = 0; prop_set_take(&thrown, &i);) {
        v3 step = v3_scale(sim->state.props[i].body.velocity, step_of(sim));
        for (int half = 1; half <= 3; half++) {
            if (physics_prop_depth_in_mover(sim->physics, i, index, v3_scale(step, half / 2.0)) >=
                0) {
                return true;
            }
        }
    }
    return false;
}

static prop_set find_thrown(const pogo_sim *sim) {
    prop_set thrown = {0};
    prop_set awake = physics_awake_props(sim->physics);
    for (int i = 0; prop_set_take(&awake, &i);) {
        const prop_state *prop = &sim->state.props[i];
        prop_set_put(&thrown, i,
                     prop->tags & TAG_THROWN && v3_length(prop->body.velocity) > BREAKING_SPEED);
    }
    return thrown;
}

void fleeting_tick(pogo_sim *sim) {
    prop_set fleeting = sim->fleeting;
    prop_set thrown = prop_set_is_empty(&fleeting) ? fleeting : find_thrown(sim);
    for (int i = 0; prop_set_take(&fleeting, &i);) {
        level_mover_kind kind = sim->level->movers[i].kind;
        if (kind == MOVER_PHANTOM) {
            shine(sim, i);
        } else if (kind == MOVER_BREAKABLE && !sim->state.movers[i].absent &&
                   is_about_to_be_hit(sim, i, thrown)) {
            shatter(sim, i);
        } else if (sim->state.movers[i].fuse_ticks > 0) {
            burn_fuse(sim, i);
        }
    }
}
