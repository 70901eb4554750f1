// The solver movement mode. ODE moves a rider and a foot on a sprung slider joint; this mode only
// chooses forces, motor targets and the spring. Spawning is the one place that writes a velocity.
#include "sim/character/movement.h"
#include "sim/character/steering.h"

#define TOUCH_REACH 0.005 // m; a foot this near has landed

// A stance that has not ended by now is pinned, under a roof say, and counts as a new landing.
#define LONGEST_STANCE 0.5 // s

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

static void spawn(pogo_sim *sim) {
    sim->state.spring = (spring_state){0};
    physics_spawn_sprung(sim->physics, sim->state.rider.position, sim->state.rider.velocity);
}

static bool find_footing(const pogo_sim *sim, double reach, physics_touch *ground) {
    return movement_find_ground(sim, physics_foot_capsule(sim->physics), reach, ground);
}

// Points downhill, and is as long as the slope is steep.
static v3 downhill_gradient(const physics_touch *ground) {
    return v3_scale(v3_horizontal(ground->at.normal), 1 / greater(ground->at.normal.z, 0.2));
}

// In the air the damper stills the foot, and steering is a force.
static void fly(pogo_sim *sim, v3 kick, sprung_request *request) {
    const sim_tuning *tuning = &sim->tuning;
    rider_state *rider = &sim->state.rider;
    rider->velocity = v3_add_any(rider->velocity, kick); // as the forces will make it
    flight_forces forces = flight_forces_on(sim, rider);
    rider->velocity = v3_add_any(rider->velocity, forces.jolt);
    request->force = v3_scale(forces.steering, total_mass(tuning) / step_of(sim));
    request->acceleration =
        v3_scale(v3_add(kick, v3_add(forces.jolt, forces.air)), 1 / step_of(sim));
    request->damping = sqrt(tuning->spring_stiffness * tuning->foot_mass);
}

// Keeping pace with light ground is shared between the two, or they would chase each other.
static double share_of_change(const pogo_sim *sim, const physics_touch *ground) {
    int body = mover_of_kind(sim, ground->brush, MOVER_BODY);
    bool loose = ground->prop != LEVEL_NONE && !sim->state.props[ground->prop].body.asleep;
    if (body == LEVEL_NONE && !loose) {
        return 1;
    }
    double mass = loose ? sim->level->props[ground->prop].mass : sim->level->movers[body].mass;
    return mass / (mass + total_mass(&sim->tuning) * rider_weight(sim));
}

// Sets the motors that steer on the ground, and returns the horizontal velocity that they will
// reach in this step. On a slope the leg's load would skid the foot downhill, so that has its own.
static v3 grip(const pogo_sim *sim, const physics_touch *ground, v3 wanted,
               sprung_request *request) {
    const sim_tuning *tuning = &sim->tuning;
    v3 velocity = v3_horizontal(sim->state.rider.velocity);
    v3 change = v3_limit(v3_sub(v3_horizontal(wanted), velocity), tuning->grip * step_of(sim));
    double greatest_load = tuning->thrust_limit + tuning->spring_stiffness * tuning->spring_stroke;
    if (rule_holds(sim, RULE_rider_weight)) {
        change = v3_scale(change, sim->state.rider.planted ? share_of_change(sim, ground) : 1);
        request->ground = *ground;
        request->recoil = v3_scale(change, -total_mass(tuning) / step_of(sim));
    }
    request->grip_velocity = v3_add(velocity, change);
    request->rider_grip = tuning->grip * total_mass(tuning);
    request->foot_grip = greatest_load * v3_length(downhill_gradient(ground));
    return request->grip_velocity;
}

// A stiff damper absorbs the landing, and charging crouches the spring.
static void hold_still(pogo_sim *sim, const physics_touch *ground, double charge,
                       sprung_request *request) {
    const sim_tuning *tuning = &sim->tuning;
    request->damping = 2 * sqrt(tuning->spring_stiffness * tuning->rider_mass);
    request->rest = charge * tuning->spring_stroke * 0.7;
    grip(sim, ground, sim->state.rider.carried, request);
}

// How fast a gliding foot rises at this horizontal velocity.
static double foot_speed(const physics_touch *ground, v3 velocity) {
    return ground->velocity.z -
           v3_dot(v3_sub(velocity, ground->velocity), downhill_gradient(ground));
}

// A foot that glided down a steep slope would fall away as fast as its rider, and the leg would
// never close. So until the rebound it holds back the downhill part of the launch.
static v3 velocity_while_closing(const physics_touch *ground, v3 launch) {
    v3 gradient = downhill_gradient(ground);
    double allowed = 6 * ground->at.normal.z * ground->at.normal.z; // m/s
    double excess = ground->velocity.z - foot_speed(ground, launch) - allowed;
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
    double foot = foot_speed(ground, glide);
    return (leg){sim->state.rider.compression, spring->rider.velocity.z - foot,
                 greater(spring->launch.z - foot, 0.5), foot_speed(ground, spring->launch) - foot};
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
                     sprung_request *request) {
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
    sprung_request *request = &sim->request.sprung;
    *request = (sprung_request){.stiffness = tuning->spring_stiffness,
                                .upright_torque = tuning->upright_torque,
                                .weight = rider_weight(sim)};
    physics_touch ground;
    bool on_ground = sim->state.rider.planted || sim->state.rider.stance_ticks > 0;
    if (!on_ground || !find_footing(sim, tuning->ground_ray + 0.1, &ground)) {
        fly(sim, intent.kick, request);
        return;
    }
    if (sim->state.rider.planted) {
        hold_still(sim, &ground, intent.charge, request);
    } else {
        push_off(sim, &ground, intent, request);
    }
}

static void after_step(pogo_sim *sim) {
    spring_state *spring = &sim->state.spring;
    rider_state *rider = &sim->state.rider;
    v3 arrival = rider->velocity;
    read_bodies(sim);
    physics_touch ground;
    rider->grounded = find_footing(sim, sim->tuning.ground_ray, &ground);
    if (rider->planted) {
        movement_report_footing(sim, rider->grounded ? &ground : NULL);
    } else if (sim->state.rider.stance_ticks > 0) {
        bool extended = spring->rebounding && rider->compression <= 0;
        if (extended || !rider->grounded ||
            ++sim->state.rider.stance_ticks > ticks_of(sim, LONGEST_STANCE)) {
            sim->state.rider.stance_ticks = 0;
            character_publish_liftoff(&sim->bus, (entity_event){LEVEL_NONE, rider->position});
        }
    } else if (rider->grounded && find_footing(sim, TOUCH_REACH, &ground)) {
        // Gravity counts as an approach, so that a rider at rest on the ground hops.
        v3 pressing = v3_add_scaled(arrival, V3_UP, -sim->tuning.gravity * step_of(sim));
        if (movement_is_landing(sim, &ground, pressing)) {
            movement_touch_down(sim, movement_landing(sim, &ground, rider->position, arrival));
        }
    }
}

static void launch(pogo_sim *sim, v3 velocity) {
    spring_state *spring = &sim->state.spring;
    spring->launch = velocity;
    if (sim->state.rider.stance_ticks == 0) {
        sim->state.rider.stance_ticks = 1;
        spring->rebounding = false;
    }
}

static void stand(pogo_sim *sim) {
    sim->state.rider.stance_ticks = 0;
}

const movement_mode solver_mode = {
    .sprung = true,
    .spawn = spawn,
    .before_step = before_step,
    .after_step = after_step,
    .launch = launch,
    .stand = stand,
};
