// The solver movement mode. ODE moves a rider and a foot on a sprung slider joint; this mode only
// chooses forces, motor targets and the spring.
#include "sim/character/dynamic.h"

#define WHEELSPIN 10.0 // m/s by which the foot may outrun a launch, on ground that gives way

static double total_mass(const sim_tuning *tuning) {
    return tuning->rider_mass + tuning->foot_mass;
}

static void read_bodies(pogo_sim *sim) {
    const spring_state *spring = &sim->state.spring;
    rider_state *rider = &sim->state.rider;
    capsule foot = physics_foot_capsule(sim->physics);
    rider->position = v3_add_scaled(foot.a, V3_UP, -foot.radius);
    rider->velocity = v3_lerp(spring->rider.velocity, spring->foot.velocity,
                              sim->tuning.foot_mass / total_mass(&sim->tuning));
    rider->compression = physics_compression(sim->physics);
}

// Drives the foot toward a horizontal velocity, and returns the one that it should reach in this
// step.
static v3 grip(const pogo_sim *sim, const physics_touch *ground, v3 wanted, leg_request *request) {
    const sim_tuning *tuning = &sim->tuning;
    const rider_state *rider = &sim->state.rider;
    request->glide = v3_add(v3_horizontal(rider->velocity), dynamic_grip(sim, wanted));
    if (!rule_holds(sim, RULE_honest_grip)) {
        // On a slope the leg's load would skid the foot downhill, so that has a motor of its own.
        double load = tuning->thrust_limit + tuning->spring_stiffness * tuning->spring_stroke;
        request->rider_grip = tuning->grip * total_mass(tuning);
        request->foot_grip = load * v3_length(downhill_gradient(ground));
        return request->glide;
    }
    v3 surface = v3_horizontal(ground->velocity);
    double fastest = v3_length(v3_horizontal(v3_sub(wanted, rider->carried))) + WHEELSPIN;
    v3 glide = v3_add(surface, v3_limit(v3_sub(request->glide, surface), fastest));
    request->rolls = true;
    request->glide = V3(glide.x, glide.y, glide_rise(ground, glide));
    return glide;
}

// A stiff damper absorbs the landing, and charging crouches the spring.
static void hold_still(pogo_sim *sim, const physics_touch *ground, double charge,
                       leg_request *request) {
    const sim_tuning *tuning = &sim->tuning;
    request->damping = 2 * sqrt(tuning->spring_stiffness * tuning->rider_mass);
    request->rest = charge * tuning->spring_stroke * 0.7;
    grip(sim, ground, sim->state.rider.carried, request);
}

// A foot that glided down a steep slope would fall away as fast as its rider, and the leg would
// never close. So until the rebound it holds back the downhill part of the launch.
static v3 velocity_while_closing(const physics_touch *ground, v3 launch) {
    v3 gradient = downhill_gradient(ground);
    double allowed = 6 * ground->at.normal.z * ground->at.normal.z; // m/s
    double excess = ground->velocity.z - glide_rise(ground, launch) - allowed;
    return excess > 0 ? v3_add_scaled(launch, gradient, -excess / v3_dot(gradient, gradient))
                      : launch;
}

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

// The speed to reach in this step: the energy that is lacking, spread over the stroke that is left.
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

static void push_off(pogo_sim *sim, const physics_touch *ground, movement_intent intent,
                     leg_request *request) {
    spring_state *spring = &sim->state.spring;
    const sim_tuning stronger = tuning_for_launch(sim, spring->launch);
    const sim_tuning *tuning = &stronger;
    spring->launch = v3_add_any(spring->launch, intent.kick);
    v3 heading =
        spring->rebounding ? spring->launch : velocity_while_closing(ground, spring->launch);
    leg now = measure_leg(sim, ground, grip(sim, ground, heading, request));

    // A gentle landing closes the leg too little to launch from, so it goes slack and sinks first.
    double full = leaving_speed(tuning, &now, 0);
    double stroke_needed = lesser(tuning->rider_mass * full * full / (2 * tuning->thrust_limit),
                                  tuning->spring_stroke / 2);
    double stroke_coming =
        greater(-now.speed, 0) * sqrt(tuning->rider_mass / tuning->spring_stiffness) / 2;
    if (!spring->rebounding && now.compression + stroke_coming < stroke_needed) {
        request->stiffness = 0;
        return;
    }
    double braking =
        tuning->spring_stiffness * now.compression / tuning->rider_mass - tuning->gravity;
    if (!spring->rebounding && now.speed + greater(braking, 0) * step_of(sim) < -0.2) {
        return; // the spring alone is still taking the landing
    }
    // Once airborne a spring has nothing to push on, so it waits at the bottom for a late release.
    if (!spring->rebounding && intent.release_counts && intent.charge > 0) {
        request->thrust = thrust_for(tuning, &now, 0);
        return;
    }
    spring->rebounding = true;
    request->thrust = thrust_for(tuning, &now, rebound_speed(tuning, &now));
}

static void before_step(pogo_sim *sim, movement_intent intent) {
    const sim_tuning *tuning = &sim->tuning;
    const rider_state *rider = &sim->state.rider;
    leg_request *request = &dynamic_begin(sim)->leg;
    *request = (leg_request){.stiffness = tuning->spring_stiffness,
                             .upright_torque = tuning->upright_torque};
    physics_touch ground;
    if ((!rider->planted && rider->stance_ticks == 0) ||
        !movement_find_ground(sim, physics_foot_capsule(sim->physics), tuning->ground_ray + 0.1,
                              &ground)) {
        dynamic_fly(sim, intent.kick, total_mass(tuning));
        request->damping = sqrt(tuning->spring_stiffness * tuning->foot_mass); // stills the foot
    } else if (rider->planted) {
        hold_still(sim, &ground, intent.charge, request);
    } else {
        push_off(sim, &ground, intent, request);
    }
}

static void after_step(pogo_sim *sim) {
    v3 arrival = sim->state.rider.velocity;
    read_bodies(sim);
    dynamic_report(sim, physics_foot_capsule(sim->physics), arrival);
}

const movement_mode solver_mode = {
    .raised = true,
    .has_foot = true,
    .spawn = dynamic_spawn,
    .before_step = before_step,
    .after_step = after_step,
    .launch = dynamic_begin_stance,
    .stand = dynamic_stand,
};
