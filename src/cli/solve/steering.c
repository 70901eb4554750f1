#include "cli/solve/steering.h"

#include "core/angle.h"
#include "sim/character/launch.h"

// The stick aims to remove an error of velocity in this many seconds.
#define RESPONSE_TIME 0.07

double fall_seconds(double climb, double rise, double gravity) {
    double discriminant = climb * climb - 2 * gravity * rise;
    return discriminant < 0 ? -1 : (climb + sqrt(discriminant)) / gravity;
}

double flight_seconds(const sim_tuning *tuning, double charge, double rise) {
    double climb = lerp(speed_for_height(tuning, tuning->bounce_height),
                        speed_for_height(tuning, tuning->power_height), charge);
    return greater(fall_seconds(climb, rise, tuning->gravity), climb / tuning->gravity);
}

v3 stick_for_velocity(const rider_state *rider, const sim_tuning *tuning, v3 wanted) {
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
static double launch_fault(const sim_tuning *tuning, v3 velocity, v3 offset) {
    double apex = velocity.z * fabs(velocity.z) / (2 * tuning->gravity);
    double seconds =
        greater(fall_seconds(velocity.z, offset.z, tuning->gravity), velocity.z / tuning->gravity);
    // It aims long, since too fast can be braked in the air but too slow cannot be made good.
    v3 miss = v3_horizontal(v3_sub(v3_scale(velocity, seconds), v3_scale(offset, 1.1)));
    return v3_length(miss) + 4 * greater(offset.z + 1.5 - apex, 0);
}

v3 stick_for_launch(const sim_tuning *tuning, const landing_event *landing, double charge,
                    launch_terms terms, v3 offset) {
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
            double fault = launch_fault(tuning, velocity, offset);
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
