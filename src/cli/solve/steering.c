#include "cli/solve/steering.h"

#include "cli/solve/ballistics.h"
#include "core/angle.h"
#include "sim/character/launch.h"
#include "sim/query.h"

// The stick aims to remove an error of velocity in this many seconds.
#define RESPONSE_TIME 0.07

v3 stick_for_velocity(const pogo_sim *sim, v3 wanted) {
    const rider_state *rider = &sim_state_of(sim)->rider;
    const sim_tuning *tuning = sim_tuning_of(sim);
    double acceleration = greater(tuning->steer_acceleration * tuning->air_control, 1);
    v3 own = v3_horizontal(v3_sub(rider->velocity, rider->carried));
    v3 heading = v3_unit_or(own, V3_ZERO);
    v3 stick = v3_scale(v3_horizontal(v3_sub(wanted, rider->velocity)),
                        1 / (acceleration * RESPONSE_TIME));
    // Steering cannot add speed to a fast rider, so most of the stick is kept for turning.
    double ahead = v3_dot(stick, heading);
    if (ahead > 0.7 && v3_length(own) > tuning->bounce_speed - 0.1) {
        stick = v3_add_scaled(stick, heading, 0.7 - ahead);
    }
    stick = v3_add_scaled(stick, v3_horizontal(sim_wind_on_rider(sim)), -1 / acceleration);
    // A centred stick lets drag in, which a rider who means to coast does not want.
    if (v3_length(stick) < 0.06 && v3_length(own) > 0.5) {
        stick = v3_scale(heading, 0.06);
    }
    return v3_limit(stick, 1);
}

v3 stick_for_hop(const rider_state *rider, const sim_tuning *tuning, v3 wanted) {
    v3 change = v3_horizontal(v3_sub(wanted, rider->velocity));
    return v3_limit(v3_scale(change, 1 / greater(tuning->bounce_speed, 0.1)), 1);
}

// Roughly how many metres a launch leaves for steering to make good.
static double launch_fault(const pogo_sim *sim, v3 velocity, v3 offset) {
    const sim_tuning *tuning = sim_tuning_of(sim);
    double apex = velocity.z * fabs(velocity.z) / (2 * tuning->gravity);
    double seconds = greater(fall_seconds(sim, velocity.z, offset.z), velocity.z / tuning->gravity);
    // It aims long, since too fast can be braked in the air but too slow cannot be made good.
    v3 miss = v3_horizontal(v3_sub(v3_scale(velocity, seconds), v3_scale(offset, 1.1)));
    return v3_length(miss) + 4 * greater(offset.z + 1.5 - apex, 0);
}

v3 stick_for_launch(const pogo_sim *sim, const landing_event *landing, double charge, v3 offset) {
    const sim_tuning *tuning = sim_tuning_of(sim);
    int combo =
        charge > 0 ? (int)lesser(sim_state_of(sim)->detector.streak, tuning->combo_limit) : 0;
    launch_terms terms = launch_terms_at(sim, landing->brush, combo);
    verdict_event verdict = {.outcome = charge > 0 ? OUTCOME_POWER : OUTCOME_DEFAULT,
                             .charge = charge};
    v3 best = V3_ZERO;
    double least = INFINITY;
    // Tries the eight sticks around the best so far, and then again closer in.
    for (int round = 0; round < 8; round++) {
        v3 centre = best;
        double step = 1.0 / (1 + round * round);
        for (int i = 0; i < 8; i++) {
            v3 stick = v3_limit(v3_add_scaled(centre, direction_from_angles(45.0 * i, 0), step), 1);
            v3 velocity = launch_velocity(tuning, landing, &verdict, terms, stick);
            double fault = launch_fault(sim, velocity, offset);
            if (fault < least) {
                least = fault;
                best = stick;
            }
        }
    }
    return best;
}

double yaw_toward(v3 offset) {
    return atan2(offset.y, offset.x) / RADIANS_PER_DEGREE;
}

double pitch_toward(v3 offset) {
    return atan2(offset.z, v3_length(v3_horizontal(offset))) / RADIANS_PER_DEGREE;
}
