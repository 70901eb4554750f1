#include "sim/character/steering.h"

#include "sim/wind.h"

v3 stick_direction(const pogo_input *input) {
    if (input->right == 0 && input->forward == 0) {
        return V3_ZERO;
    }
    double c = cos_degrees(input_yaw(input));
    double s = sin_degrees(input_yaw(input));
    double right = input->right / 100.0;
    double forward = input->forward / 100.0;
    return v3_limit(V3(c * forward + s * right, s * forward - c * right, 0), 1);
}

// In a wind, stopping a slow rider would undo each tick's push.
static v3 dragged(const sim_tuning *tuning, v3 velocity, bool in_wind) {
    v3 slower = v3_scale(velocity, 1 - tuning->drag * tuning_step(tuning));
    return v3_length(slower) < tuning->stop_speed && !in_wind ? V3_ZERO : slower;
}

static v3 steered(const sim_tuning *tuning, v3 velocity, v3 stick, bool grounded) {
    v3 push = v3_scale(stick, tuning->steer_acceleration * (grounded ? 1 : tuning->air_control) *
                                  tuning_step(tuning));
    v3 heading = v3_unit_or(velocity, V3_ZERO);
    double against = lesser(v3_dot(push, heading), 0);
    push = v3_add_scaled(push, heading, against * (tuning->brake_multiplier - 1));
    return v3_limit(v3_add(velocity, push), greater(v3_length(velocity), tuning->bounce_speed));
}

static v3 steering_change(const sim_tuning *tuning, const rider_state *rider,
                          const pogo_input *input, bool in_wind) {
    v3 velocity = v3_horizontal(v3_sub(rider->velocity, rider->carried));
    v3 stick = stick_direction(input);
    return v3_sub(v3_is_zero(stick) ? dragged(tuning, velocity, in_wind)
                                    : steered(tuning, velocity, stick, rider->grounded),
                  velocity);
}

flight_forces flight_forces_on(const pogo_sim *sim, const rider_state *rider) {
    const sim_tuning *tuning = &sim->tuning;
    v3 fall = V3(0, 0, -tuning->gravity * step_of(sim));
    if (rider->diving) {
        v3 dive = V3(rider->carried.x, rider->carried.y, -tuning->stomp_speed);
        return (flight_forces){.jolt = v3_sub(dive, rider->velocity), .air = v3_negate(fall)};
    }
    v3 wind = wind_on_rider(sim, rider);
    flight_forces forces = {.steering = steering_change(tuning, rider, &sim->state.input,
                                                        !v3_is_zero(v3_horizontal(wind))),
                            .air = v3_scale(wind, step_of(sim))};
    if (rider->power == POWER_FLOAT) {
        forces.jolt.z = greater(-tuning->float_fall - rider->velocity.z, 0);
        forces.air.z = greater(forces.air.z,
                               -tuning->float_fall - (rider->velocity.z + forces.jolt.z + fall.z));
    }
    return forces;
}
