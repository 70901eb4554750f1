#include "sim/puzzle/mover.h"

static void on_signal(void *context, const signal_event *signal) {
    ((pogo_sim *)context)->state.movers[signal->mover].open = signal->open;
}

void mover_connect(pogo_sim *sim) {
    puzzle_on_mover_signal(&sim->bus, on_signal, sim);
}

// A time that is a whole number of ticks must not gain one from rounding.
static double ticks_of_travel(const level_mover *design) {
    double ticks = design->time * POGO_TICKS_PER_SECOND;
    return fabs(ticks - round(ticks)) < 1e-6 ? round(ticks) : ticks;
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

static void advance(pogo_sim *sim, int index) {
    const level_mover *design = &sim->level->movers[index];
    mover_state *mover = &sim->state.movers[index];
    double length = ticks_of_travel(design);
    int direction = wanted_direction(design, mover, length);
    entity_event here = {index, sim_entity_centre(sim, PART_MOVERS, index)};
    if (direction != mover->direction && direction != 0) {
        puzzle_publish_mover_started(&sim->bus, here);
    } else if (direction != mover->direction) { // called back before it could leave its end
        puzzle_publish_mover_arrived(&sim->bus, here);
    }
    mover->direction = direction;
    mover->pose.velocity = V3_ZERO;
    double travel = clamp(mover->travel + direction, 0, length);
    if (rule_holds(sim, RULE_mover_slows)) {
        v3 step = v3_scale(design->offset, (travel - mover->travel) / length);
        double share = physics_mover_safe_share(sim->physics, index, step, rider_capsule(sim));
        travel = share < 1 ? lerp(mover->travel, travel, share) : travel;
    }
    v3 offset = v3_add_scaled(V3_ZERO, design->offset, travel / length);
    if (direction == 0 ||
        physics_mover_would_crush(sim->physics, index, v3_sub(offset, mover->pose.position),
                                  rider_capsule(sim), sim->tuning.crush_clearance)) {
        return;
    }
    mover->pose.velocity =
        v3_scale(design->offset, (travel - mover->travel) / length * POGO_TICKS_PER_SECOND);
    mover->travel = travel;
    mover->pose.position = offset;
    if (travel == 0 || travel == length) {
        mover->direction = 0;
        mover->rest_ticks = ticks_from_seconds(design->wait);
        puzzle_publish_mover_arrived(
            &sim->bus, (entity_event){index, sim_entity_centre(sim, PART_MOVERS, index)});
    }
}

// Shut or open, and staying so, as most doors are in most ticks.
static bool is_at_rest(const level_mover *design, const mover_state *mover) {
    return mover->direction == 0 && mover->rest_ticks == 0 && v3_is_zero(mover->pose.velocity) &&
           (mover->open ? !design->loop && mover->travel == ticks_of_travel(design)
                        : mover->travel == 0);
}

void mover_tick(pogo_sim *sim) {
    for (int i = 0; i < sim->level->mover_count; i++) {
        if (is_at_rest(&sim->level->movers[i], &sim->state.movers[i])) {
            continue;
        }
        advance(sim, i);
        physics_place_mover(sim->physics, i, &sim->state.movers[i].pose);
    }
}
