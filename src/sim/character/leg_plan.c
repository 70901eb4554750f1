#include "sim/character/leg_plan.h"

#include "sim/character/dynamic.h"

// The leg as a problem in one dimension. Speeds are upward, and relative to the foot in this step.
typedef struct {
    double compression;
    double speed;      // the rider's
    double wanted;     // for rider and foot together, at full extension
    double foot_later; // the foot's own, by then
} leg;

static leg measure_leg(const pogo_sim *sim, const physics_touch *ground, v3 glide) {
    const spring_state *spring = &sim->state.spring;
    double foot = glide_rise(ground, glide);
    return (leg){sim->state.rider.compression, spring->rider.velocity.z - foot,
                 greater(spring->launch.z - foot, 0.5), glide_rise(ground, spring->launch) - foot};
}

// How fast the rider must leave from this compression. It has yet to pick up the foot, and ODE's
// integrator loses half a step of gravity over the flight.
static double leaving_speed(const sim_tuning *tuning, const leg *now, double compression) {
    double share = tuning->rider_mass / total_mass(tuning);
    double climb =
        greater(now->wanted * now->wanted + 2 * tuning->gravity * compression * share, 0);
    return (sqrt(climb) + tuning->gravity * tuning_step(tuning) / 2) / share;
}

// Before RULE_full_rebound: the energy that is lacking, spread over the stroke that is left.
static double rebound_speed(const sim_tuning *tuning, const leg *now) {
    double speed = greater(now->speed, 0);
    double full = leaving_speed(tuning, now, 0);
    double mean = greater((speed + full - now->foot_later) / 2, 0.1);
    double next =
        speed + (full - speed) * mean * tuning_step(tuning) / greater(now->compression, 1e-3);
    double coasting = leaving_speed(tuning, now, now->compression - full * tuning_step(tuning));
    bool last_step = now->compression <= greater(next, speed) * tuning_step(tuning);
    return last_step || speed > coasting ? coasting : lesser(next, coasting);
}

// The thrust that, with gravity and the spring, brings the rider to `speed` in this step.
static double thrust_for(const sim_tuning *tuning, const leg *now, double speed) {
    double needed =
        tuning->rider_mass * ((speed - now->speed) / tuning_step(tuning) + tuning->gravity);
    double spring = tuning->spring_stiffness * (now->compression - speed * tuning_step(tuning));
    return clamp(greater(needed, 0) - spring, -tuning->thrust_limit, tuning->thrust_limit);
}

// A stomp or a toadstool asks for more than a Power bounce, and gets the thrust for it.
static sim_tuning tuning_for_launch(const pogo_sim *sim, v3 launch) {
    sim_tuning tuning = sim->tuning;
    if (rule_holds(sim, RULE_verbs)) {
        double height = launch.z * launch.z / (2 * tuning.gravity);
        tuning.thrust_limit *= greater(height / (1.5 * tuning.power_height), 1);
    }
    return tuning;
}

static leg_plan pushing(const sim_tuning *tuning, const leg *now, double speed, bool rebounding) {
    double thrust = thrust_for(tuning, now, speed);
    double spring = tuning->spring_stiffness * (now->compression - speed * tuning_step(tuning));
    return (leg_plan){false, rebounding, thrust, thrust + spring};
}

static leg_plan rebound(const pogo_sim *sim, const sim_tuning *tuning, const leg *now) {
    if (!rule_holds(sim, RULE_full_rebound)) {
        return pushing(tuning, now, rebound_speed(tuning, now), true);
    }
    double alone =
        now->wanted * total_mass(tuning) / tuning->rider_mass; // before it picks up the foot
    return pushing(tuning, now, dynamic_rebound(sim, now->compression, now->speed, alone), true);
}

leg_plan leg_plan_step(const pogo_sim *sim, const physics_touch *ground, v3 glide, bool waits) {
    const sim_tuning stronger = tuning_for_launch(sim, sim->state.spring.launch);
    const sim_tuning *tuning = &stronger;
    leg now = measure_leg(sim, ground, glide);
    if (sim->state.spring.rebounding) {
        return rebound(sim, tuning, &now);
    }
    // A gentle landing closes the leg too little to launch from, so it goes slack and sinks first.
    double full = leaving_speed(tuning, &now, 0);
    double last_step = rule_holds(sim, RULE_full_rebound) ? full * step_of(sim) : 0;
    double stroke_needed =
        lesser(tuning->rider_mass * full * full / (2 * tuning->thrust_limit) + last_step,
               tuning->spring_stroke / 2);
    double stroke_coming =
        greater(-now.speed, 0) * sqrt(tuning->rider_mass / tuning->spring_stiffness) / 2;
    if (now.compression + stroke_coming < stroke_needed) {
        return (leg_plan){.slack = true};
    }
    double spring = tuning->spring_stiffness * now.compression;
    double braking = spring / tuning->rider_mass - tuning->gravity;
    if (now.speed + greater(braking, 0) * step_of(sim) <
        -0.2) { // the spring is still taking the landing
        return (leg_plan){.force = spring - tuning->spring_stiffness * now.speed * step_of(sim)};
    }
    return waits ? pushing(tuning, &now, 0, false) : rebound(sim, tuning, &now);
}
