#include "sim/query.h"

#include "sim/puzzle/grabber.h"
#include "sim/wind.h"

sim_hit sim_cast(const pogo_sim *sim, v3 from, v3 to, double radius, bool props) {
    int categories = props ? HIT_RIDER_SOLIDS : HIT_BRUSHES;
    physics_touch touch;
    bool hit = radius > 0 ? physics_sweep(sim->physics, sphere_at(from, radius), v3_sub(to, from),
                                          categories, &touch)
                          : physics_ray(sim->physics, from, to, categories, &touch);
    return hit ? (sim_hit){true,        touch.fraction, touch.at.point, touch.at.normal,
                           touch.brush, touch.prop}
               : (sim_hit){.fraction = 1, .point = to, .brush = LEVEL_NONE, .prop = LEVEL_NONE};
}

static double clearance(const pogo_sim *sim, capsule shape, double reach) {
    physics_touch nearest;
    return physics_touches(sim->physics, shape, reach, HIT_BRUSHES, &nearest, 1)
               ? nearest.at.distance
               : reach;
}

double sim_clearance(const pogo_sim *sim, v3 point, double reach) {
    return clearance(sim, sphere_at(point, 0), reach);
}

double sim_distance_to_mover(const pogo_sim *sim, v3 point, int mover) {
    return physics_distance_to_mover(sim->physics, sphere_at(point, 0), mover);
}

void sim_overlook_mover(const pogo_sim *sim, int mover, bool overlooked) {
    const mover_state *state = &sim->state.movers[mover];
    physics_place_mover(sim->physics, mover, &state->pose, state->absent || overlooked);
}

v3 sim_slide(const pogo_sim *sim, v3 from, v3 to, double radius) {
    v3 start = from;
    physics_touch touch;
    for (int tries = 0; tries < 3 && physics_touches(sim->physics, sphere_at(start, radius), 0,
                                                     HIT_BRUSHES, &touch, 1);
         tries++) {
        start = v3_add_scaled(start, touch.at.normal, PHYSICS_SKIN - touch.at.distance);
    }
    physics_slide_result slid =
        physics_slide(sim->physics, sphere_at(start, radius), v3_sub(to, from),
                      (physics_slide_rule){.categories = HIT_BRUSHES});
    return v3_add(start, slid.moved);
}

int sim_grab_candidate(const pogo_sim *sim, double yaw, double pitch) {
    return sim->state.grabber.held == LEVEL_NONE ? grabber_find(sim, yaw, pitch) : LEVEL_NONE;
}

v3 sim_throw_velocity(const pogo_sim *sim, double yaw, double pitch) {
    return grabber_throw_velocity(sim, yaw, pitch);
}

v3 sim_wind_on_rider(const pogo_sim *sim) {
    return wind_on_rider(sim, &sim->state.rider);
}

v3 sim_wind_at(const pogo_sim *sim, v3 point) {
    return wind_on_shape(sim, sphere_at(point, 0));
}

double sim_rider_penetration(const pogo_sim *sim) {
    return 0 - clearance(sim, rider_capsule(sim), 0);
}

double sim_prop_penetration(const pogo_sim *sim, int prop) {
    return physics_prop_penetration(sim->physics, prop);
}
