#include "sim/puzzle/mover.h"

#include "sim/world.h"

#define MOST_TURN 15.0 // degrees in a tick, for which an arc is nearly its chord

static void on_signal(void *context, const signal_event *signal) {
    ((pogo_sim *)context)->state.movers[signal->mover].open = signal->open;
}

void mover_connect(pogo_sim *sim) {
    puzzle_on_mover_signal(&sim->bus, on_signal, sim);
    for (int i = 0; i < sim->level->mover_count; i++) {
        prop_set_put(&sim->driven, i, sim->level->movers[i].kind == MOVER_DRIVEN);
    }
}

// A time that is a whole number of ticks must not gain one from rounding.
static double ticks_of_travel(const level_mover *design) {
    double ticks = design->time * POGO_TICKS_PER_SECOND;
    double whole = (double)(int64_t)(ticks + 0.5); // quicker than round
    return fabs(ticks - whole) < 1e-6 ? whole : ticks;
}

// A looping mover that is told to stop goes home, as any other does.
static int wanted_direction(const level_mover *design, mover_state *mover, double length) {
    if (!mover->open || !design->loop) {
        mover->rest_ticks = 0;
        return mover->open ? mover->travel < length : -(mover->travel > 0);
    }
    if (mover->rest_ticks > 0) {
        mover->rest_ticks--;
        return 0;
    }
    if (mover->direction != 0) {
        return mover->direction;
    }
    return mover->travel < length ? 1 : -1;
}

// How far along it is.
typedef struct {
    double travel, spun; // in ticks of the game, whatever the rate
} mover_phase;

static double angle_at(const level_mover *design, mover_phase phase) {
    return design->turn * phase.travel / ticks_of_travel(design) +
           design->spin * phase.spun * TICK_SECONDS;
}

static rigid_pose pose_at_phase(const level_mover *design, mover_phase phase) {
    v3 offset = v3_add_scaled(V3_ZERO, design->offset, phase.travel / ticks_of_travel(design));
    return mover_can_turn(design)
               ? pose_about(design->pivot, quat_about(design->axis, angle_at(design, phase)),
                            offset)
               : pose_at(offset);
}

// `turned` is in degrees, over the tick that takes it to `next`.
static void take_pose(const pogo_sim *sim, const level_mover *design, mover_state *mover,
                      rigid_pose pose, mover_phase next, double turned) {
    pose.velocity = v3_scale(design->offset, (next.travel - mover->travel) /
                                                 ticks_of_travel(design) * sim->tuning.tick_rate);
    if (pose.turns) { // at this rate, pose_after gives exactly one tick's turn
        double rate = 2 * sin_degrees(turned / 2) / cos_degrees(turned / 2) * sim->tuning.tick_rate;
        pose_set_motion(&pose, design->pivot, pose.velocity, v3_scale(design->axis, rate));
        mover->angle = angle_at(design, next);
    }
    mover->pose = pose;
}

// Goes as far toward `next` as it may. False when it has to wait.
static bool move_to(pogo_sim *sim, int index, mover_phase next) {
    const level_mover *design = &sim->level->movers[index];
    mover_state *mover = &sim->state.movers[index];
    mover_phase now = {mover->travel, mover->spun};
    rigid_pose pose = pose_at_phase(design, next);
    double share = rule_holds(sim, RULE_mover_slows)
                       ? physics_mover_safe_share(sim->physics, index, &pose, rider_capsule(sim))
                       : 1;
    double turned = angle_at(design, next) - angle_at(design, now);
    share = fabs(turned) > MOST_TURN ? lesser(share, MOST_TURN / fabs(turned)) : share;
    if (share < 1) {
        next =
            (mover_phase){lerp(now.travel, next.travel, share), lerp(now.spun, next.spun, share)};
        pose = pose_at_phase(design, next);
    }
    if (physics_mover_would_crush(sim->physics, index, &pose, rider_capsule(sim),
                                  sim->tuning.crush_clearance)) {
        return false;
    }
    take_pose(sim, design, mover, pose, next, share * turned);
    mover->travel = next.travel;
    mover->spun = next.spun;
    return true;
}

static bool spins(const level_mover *design, const mover_state *mover) {
    return design->spin != 0 && mover->open;
}

static bool only_spins(const level_mover *design) {
    return design->spin != 0 && design->turn == 0 && v3_is_zero(design->offset);
}

static int next_direction(const level_mover *design, mover_state *mover) {
    return only_spins(design) ? spins(design, mover)
                              : wanted_direction(design, mover, ticks_of_travel(design));
}

static mover_phase next_phase(const pogo_sim *sim, const level_mover *design,
                              const mover_state *mover) {
    double stride = POGO_TICKS_PER_SECOND / sim->tuning.tick_rate;
    double travel = clamp(mover->travel + mover->direction * stride, 0, ticks_of_travel(design));
    return (mover_phase){only_spins(design) ? 0 : travel,
                         mover->spun + spins(design, mover) * stride};
}

// Stops it if it has come to an end, and returns whether it has.
static bool arrive(const pogo_sim *sim, const level_mover *design, mover_state *mover) {
    bool arrives = mover->direction != 0 && !only_spins(design) &&
                   (mover->travel == 0 || mover->travel == ticks_of_travel(design));
    if (arrives) {
        mover->direction = 0;
        mover->rest_ticks = ticks_of(sim, design->wait);
    }
    return arrives;
}

static void advance(pogo_sim *sim, int index) {
    const level_mover *design = &sim->level->movers[index];
    mover_state *mover = &sim->state.movers[index];
    int direction = next_direction(design, mover);
    if (direction != mover->direction && direction != 0) {
        puzzle_publish_mover_started(&sim->bus, mover_event(sim, index));
    } else if (direction != mover->direction) { // called back before it could leave its end
        puzzle_publish_mover_arrived(&sim->bus, mover_event(sim, index));
    }
    mover->direction = direction;
    mover->pose.velocity = mover->pose.spin = V3_ZERO;
    if ((direction != 0 || spins(design, mover)) &&
        move_to(sim, index, next_phase(sim, design, mover)) && arrive(sim, design, mover)) {
        puzzle_publish_mover_arrived(&sim->bus, mover_event(sim, index));
    }
}

// Shut or open, and staying so, as most doors are in most ticks.
static bool is_at_rest(const level_mover *design, const mover_state *mover) {
    return mover->direction == 0 && mover->rest_ticks == 0 && pose_is_still(&mover->pose) &&
           (mover->open ? !mover_runs_by_itself(design) && mover->travel == ticks_of_travel(design)
                        : mover->travel == 0);
}

bool mover_is_on_timetable(const level_mover *design, const mover_state *mover) {
    if (design->kind != MOVER_DRIVEN || is_at_rest(design, mover)) {
        return false;
    }
    rigid_pose due = pose_at_phase(design, (mover_phase){mover->travel, mover->spun});
    v3 corner = design->bounds.max;
    return v3_distance(pose_to_world(&due, corner), pose_to_world(&mover->pose, corner)) < 1e-6;
}

void mover_foresee(const pogo_sim *sim, const level_mover *design, mover_state *mover, bool posed) {
    mover->direction = next_direction(design, mover);
    mover_phase now = {mover->travel, mover->spun}, next = next_phase(sim, design, mover);
    if (posed) {
        take_pose(sim, design, mover, pose_at_phase(design, next), next,
                  angle_at(design, next) - angle_at(design, now));
    }
    mover->travel = next.travel;
    mover->spun = next.spun;
    arrive(sim, design, mover);
}

void mover_tick(pogo_sim *sim) {
    prop_set driven = sim->driven;
    for (int i = 0; prop_set_take(&driven, &i);) {
        if (!is_at_rest(&sim->level->movers[i], &sim->state.movers[i])) {
            advance(sim, i);
            world_show_mover(sim, i);
        }
    }
}
