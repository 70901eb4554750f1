#include "cli/solve/ballistics.h"

#include "sim/character/launch.h"
#include "sim/wind.h"

#define STEP (1.0 / 60) // s

enum { MOST_STEPS = 300 }; // an updraught can hold the rider up for good

static double fastest_fall(const pogo_sim *sim) {
    return sim_state_of(sim)->rider.power == POWER_FLOAT ? sim_tuning_of(sim)->float_fall
                                                         : INFINITY;
}

double fall_seconds(const pogo_sim *sim, double climb, double rise) {
    double gravity = sim_tuning_of(sim)->gravity;
    double fastest = fastest_fall(sim);
    climb = greater(climb, -fastest);
    double last_squared = climb * climb - 2 * gravity * rise;
    if (last_squared > fastest * fastest) {
        double steady_drop = (last_squared - fastest * fastest) / (2 * gravity);
        return (climb + fastest) / gravity + steady_drop / fastest;
    }
    return last_squared < 0 ? -1 : (climb + sqrt(last_squared)) / gravity;
}

// Follows the rider, at the speed over the ground that it has now. False if no wind lifts it.
static bool fall_in_wind(const pogo_sim *sim, double rise, double *seconds) {
    rider_state rider = sim_state_of(sim)->rider;
    double height = rider.position.z + rise;
    bool lifted = false;
    bool above = rise <= 0;
    int steps = 0;
    for (; steps < MOST_STEPS; steps++) {
        double lift = wind_on_rider(sim, &rider).z - sim_tuning_of(sim)->gravity;
        lifted |= lift != -sim_tuning_of(sim)->gravity;
        above |= rider.position.z >= height;
        if (rider.position.z < height && rider.velocity.z < 0 && (above || lift < 0)) {
            *seconds = above ? steps * STEP - (rider.position.z - height) / rider.velocity.z : -1;
            return lifted;
        }
        v3 before = rider.velocity;
        rider.velocity.z = greater(before.z + lift * STEP, -fastest_fall(sim));
        rider.position = v3_add_scaled(rider.position, v3_lerp(before, rider.velocity, 0.5), STEP);
    }
    *seconds = steps * STEP;
    return lifted;
}

double rider_fall_seconds(const pogo_sim *sim, double rise) {
    const rider_state *rider = &sim_state_of(sim)->rider;
    if (rider->diving) {
        return -rise / sim_tuning_of(sim)->stomp_speed;
    }
    double seconds = 0;
    return sim_level(sim)->wind_count > 0 && fall_in_wind(sim, rise, &seconds)
               ? seconds
               : fall_seconds(sim, rider->velocity.z, rise);
}

double bounce_climb(const pogo_sim *sim, const landing_event *landing, double charge) {
    landing_event level = {.normal = V3_UP, .stomp_height = landing->stomp_height};
    verdict_event verdict = {.outcome = charge > 0 ? OUTCOME_POWER : OUTCOME_DEFAULT,
                             .charge = charge};
    launch_terms terms = launch_terms_at(sim, landing->brush, 0);
    return launch_velocity(sim_tuning_of(sim), &level, &verdict, terms, V3_ZERO).z;
}

double flight_seconds_from(const pogo_sim *sim, const landing_event *landing, double charge,
                           double rise) {
    double climb = bounce_climb(sim, landing, charge);
    return greater(fall_seconds(sim, climb, rise), climb / sim_tuning_of(sim)->gravity);
}
