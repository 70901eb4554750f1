// Where the rider, or a thrown prop, will go. A forecast borrows the simulation: it moves the rider
// and the movers on in place, so that the rules' own code can be asked, and then puts them back.
#include "sim/character/custom_mode.h"
#include "sim/puzzle/grabber.h"
#include "sim/puzzle/mover.h"
#include "sim/query.h"
#include "sim/wind.h"
#include "sim/world.h"

#define COASTING_TIME 0.5 // seconds for which a mover with no timetable is taken to keep its speed
#define NEAR 1.5          // metres; more than anything goes in a tick

// A mover that may change during the forecast.
typedef struct {
    int index;
    mover_state was;
    bool on_timetable;
    bool blows; // a wind rides it
    aabb range; // wherever it may get to
} foreseen_mover;

typedef struct {
    pogo_sim *sim;
    rider_state rider_was;
    int ticks, count;
    foreseen_mover movers[LEVEL_MAX_MOVERS];
} lookahead;

static aabb range_of(const level_mover *design, const rigid_pose *pose, bool on_timetable) {
    if (!on_timetable) {
        return aabb_grow(pose_bounds(pose, design->bounds),
                         pose_top_speed(pose, design->bounds) * COASTING_TIME);
    }
    aabb shut = design->bounds;
    for (int i = 0; i < 8 && mover_can_turn(design); i++) {
        double reach = v3_distance(aabb_corner(design->bounds, i), design->pivot);
        shut = aabb_union(shut, aabb_grow(aabb_around(design->pivot, design->pivot), reach));
    }
    return aabb_union(shut, aabb_shift(shut, design->offset));
}

static void borrow(lookahead *ahead, const pogo_sim *sim) {
    const pogo_level *level = sim->level;
    ahead->sim = (pogo_sim *)sim;
    ahead->rider_was = sim->state.rider;
    ahead->ticks = ahead->count = 0;
    for (int i = 0; i < level->mover_count; i++) {
        const level_mover *design = &level->movers[i];
        const mover_state *mover = &sim->state.movers[i];
        bool on_timetable = mover_is_on_timetable(design, mover);
        bool moves = !pose_is_still(&mover->pose);
        if (on_timetable || moves || design->kind == MOVER_BREAKABLE ||
            design->kind == MOVER_PHANTOM) {
            foreseen_mover *foreseen = &ahead->movers[ahead->count++];
            *foreseen = (foreseen_mover){i, *mover, on_timetable, false,
                                         range_of(design, &mover->pose, on_timetable)};
            for (int k = 0; k < level->wind_count; k++) {
                foreseen->blows |= level->winds[k].parent == i;
            }
        }
    }
}

static void give_back(const lookahead *ahead) {
    pogo_sim *sim = ahead->sim;
    sim->state.rider = ahead->rider_was;
    for (int i = 0; i < ahead->count; i++) {
        sim->state.movers[ahead->movers[i].index] = ahead->movers[i].was;
        world_show_mover(sim, ahead->movers[i].index);
    }
}

// Where a body swings to is ODE's to say, so it only goes on for a while as it is going.
static void coast(const lookahead *ahead, rigid_pose *pose) {
    if (ahead->ticks * step_of(ahead->sim) <= COASTING_TIME) {
        *pose = pose_after(pose, step_of(ahead->sim));
    } else {
        pose->velocity = pose->spin = V3_ZERO;
    }
}

// Goes on by a tick, and poses the movers that matter to this shape. False if there are none.
static bool move_movers(lookahead *ahead, capsule shape) {
    pogo_sim *sim = ahead->sim;
    aabb near = aabb_grow(capsule_bounds(shape), NEAR);
    bool any = false;
    ahead->ticks++;
    for (int i = 0; i < ahead->count; i++) {
        const foreseen_mover *foreseen = &ahead->movers[i];
        const level_mover *design = &sim->level->movers[foreseen->index];
        mover_state *mover = &sim->state.movers[foreseen->index];
        bool matters = foreseen->blows || sim->state.rider.ferry == foreseen->index + 1 ||
                       aabb_overlaps(near, foreseen->range);
        if (foreseen->on_timetable) {
            mover_foresee(sim, design, mover, matters);
        } else if (design->kind == MOVER_BREAKABLE) {
            mover->absent ^= mover->fuse_ticks == ahead->ticks;
        } else if (design->kind != MOVER_PHANTOM) {
            coast(ahead, &mover->pose);
        } else if (matters && mover->absent && sim->state.rider.power == POWER_LANTERN) {
            mover->absent = physics_distance_to_mover(sim->physics, shape, foreseen->index) < 0;
        }
        if (matters) {
            world_show_mover(sim, foreseen->index);
        }
        any |= matters;
    }
    return any;
}

// False unless the brush is a breakable's.
static bool break_through(pogo_sim *sim, int brush) {
    int index = mover_of_kind(sim, brush, MOVER_BREAKABLE);
    if (index != LEVEL_NONE) {
        sim->state.movers[index].absent = true;
        sim->state.movers[index].fuse_ticks = 0;
        world_show_mover(sim, index);
    }
    return index != LEVEL_NONE;
}

static landing_forecast landing_on(const pogo_sim *sim, int brush, v3 normal, int ticks) {
    int mover = brush_mover(sim->level, brush);
    const rigid_pose *pose = mover_pose(&sim->state, mover);
    v3 tip = sim->state.rider.position;
    return (landing_forecast){.lands = true,
                              .ticks = ticks,
                              .position = tip,
                              .normal = normal,
                              .mover = mover,
                              .spot = pose_to_local(pose, tip),
                              .spot_normal = pose_direction_to_local(pose, normal)};
}

static landing_forecast fly_to_landing(lookahead *ahead, int max_ticks) {
    pogo_sim *sim = ahead->sim;
    rider_state *rider = &sim->state.rider;
    // ODE moves a body at its new velocity, which is as if it had fallen for half a tick more.
    rider->velocity.z -= movement_of(sim)->swept ? 0 : sim->tuning.gravity * step_of(sim) / 2;
    while (ahead->ticks < max_ticks && rider->position.z > deadly_height(sim)) {
        bool among_movers = move_movers(ahead, rider_capsule(sim));
        rider->velocity = v3_add_any(rider->velocity, movement_follow_ferry(sim));
        if (among_movers) {
            rider->position = movement_push_clear(sim, rider->position);
        }
        flight flown;
        custom_mode_fly(sim, rider, &flown);
        if (flown.landed && !(rider->diving && break_through(sim, flown.landing.brush))) {
            return landing_on(sim, flown.landing.brush, flown.landing.normal, ahead->ticks);
        }
    }
    return (landing_forecast){
        .ticks = max_ticks, .position = rider->position, .normal = V3_UP, .mover = LEVEL_NONE};
}

landing_forecast sim_forecast_landing(const pogo_sim *sim, int max_ticks) {
    const rider_state *rider = &sim->state.rider;
    if (rider->planted || rider->stance_ticks > 0) {
        const landing_event *last = &sim->state.detector.landing;
        return landing_on(sim, rider->planted ? rider->ground_brush : last->brush, last->normal, 0);
    }
    lookahead ahead;
    borrow(&ahead, sim);
    landing_forecast landing = fly_to_landing(&ahead, max_ticks);
    give_back(&ahead);
    return landing;
}

void sim_forecast_throw(const pogo_sim *sim, double yaw, double pitch, throw_forecast *path) {
    int held = sim->state.grabber.held;
    path->count = 0;
    path->hits = false;
    if (held == LEVEL_NONE) {
        return;
    }
    v3 centre = sim->state.props[held].body.position;
    v3 velocity = grabber_throw_velocity(sim, yaw, pitch);
    double radius = physics_prop_inner_radius(sim->physics, held);
    lookahead ahead;
    borrow(&ahead, sim);
    path->points[path->count++] = centre;
    while (!path->hits && path->count < THROW_FORECAST_POINTS && centre.z > deadly_height(sim)) {
        capsule shape = sphere_at(centre, radius);
        move_movers(&ahead, shape);
        v3 pull = v3_add_scaled(wind_on_shape(sim, shape), V3_UP, -sim->tuning.gravity);
        velocity = v3_add_scaled(velocity, pull, step_of(sim));
        v3 step = v3_scale(velocity, step_of(sim));
        physics_touch touch;
        path->hits = physics_sweep(sim->physics, shape, step, HIT_RIDER_SOLIDS, &touch) &&
                     !break_through(ahead.sim, touch.brush);
        centre = v3_add_scaled(centre, step, path->hits ? touch.fraction : 1);
        path->points[path->count++] = centre;
        if (path->hits) {
            path->spot = touch.at.point;
            path->normal = touch.surface_normal;
        }
    }
    give_back(&ahead);
}
