// The solver movement mode. ODE moves a rider and a foot on a sprung slider joint; this mode only
// chooses forces, motor targets and the spring.
#include "sim/character/dynamic.h"
#include "sim/character/leg_plan.h"

#define WHEELSPIN 20.0 // m/s by which the foot may outrun a launch, on ground that gives way

enum { FRICTION_ROUNDS = 10 }; // of bisection

static void read_bodies(pogo_sim *sim) {
    const spring_state *spring = &sim->state.spring;
    rider_state *rider = &sim->state.rider;
    capsule foot = physics_foot_capsule(sim->physics);
    rider->position = v3_add_scaled(foot.a, V3_UP, -foot.radius);
    rider->velocity = v3_lerp(spring->rider.velocity, spring->foot.velocity,
                              sim->tuning.foot_mass / total_mass(&sim->tuning));
    rider->compression = physics_compression(sim->physics);
}

// Of a change in the speed between the two, the part that is the rider's if the ground is free.
static double riders_share(const pogo_sim *sim, const physics_touch *ground) {
    int body = mover_of_kind(sim, ground->brush, MOVER_BODY);
    if (body == LEVEL_NONE &&
        (ground->prop == LEVEL_NONE || sim->state.props[ground->prop].body.asleep)) {
        return 1;
    }
    double mass =
        body == LEVEL_NONE ? sim->level->props[ground->prop].mass : sim->level->movers[body].mass;
    return mass / (mass + total_mass(&sim->tuning) * rider_weight(sim));
}

// Drives the foot toward a horizontal velocity, and returns the one that it should reach in this
// step.
static v3 grip(const pogo_sim *sim, const physics_touch *ground, v3 wanted, leg_request *request) {
    const sim_tuning *tuning = &sim->tuning;
    const rider_state *rider = &sim->state.rider;
    bool honest = rule_holds(sim, RULE_honest_grip);
    v3 change = dynamic_grip(sim, wanted, honest ? riders_share(sim, ground) : 1);
    request->glide = v3_add(v3_horizontal(rider->velocity), change);
    if (!honest) {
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

// Friction can turn the ground's push only so far from its normal, so on a slope a leg that lifts
// by `lift` m/s changes the speed downhill by at least and at most so much, whatever the foot asks.
static v3 within_friction(const pogo_sim *sim, const physics_touch *ground, v3 glide, double lift) {
    v3 gradient = downhill_gradient(ground);
    v3 downhill = v3_unit_or(gradient, V3_ZERO);
    double slope = v3_length(gradient);
    double friction = sim->tuning.friction;
    double asked = v3_dot(v3_sub(glide, sim->state.rider.velocity), downhill);
    double least = lift * (slope - friction) / (1 + slope * friction);
    double most = lift * (slope + friction) / greater(1 - slope * friction, 1e-3);
    return v3_add_scaled(glide, downhill, clamp(asked, least, most) - asked);
}

// How fast the foot slides depends on the leg's force, and that force on how fast the foot slides.
static leg_plan plan_with_friction(const pogo_sim *sim, const physics_touch *ground, v3 glide,
                                   bool waits) {
    const sim_tuning *tuning = &sim->tuning;
    double low = 0;
    double high = 4 * tuning->thrust_limit + tuning->spring_stiffness * tuning->spring_stroke;
    leg_plan plan = {0};
    for (int i = 0; i < FRICTION_ROUNDS; i++) {
        double force = (low + high) / 2;
        double lift = force * step_of(sim) / total_mass(tuning);
        plan = leg_plan_step(sim, ground, within_friction(sim, ground, glide, lift), waits);
        *(plan.force > force ? &low : &high) = force;
    }
    return plan;
}

static void push_off(pogo_sim *sim, const physics_touch *ground, movement_intent intent,
                     leg_request *request) {
    spring_state *spring = &sim->state.spring;
    spring->launch = v3_add_any(spring->launch, intent.kick);
    v3 glide = grip(sim, ground, dynamic_heading(sim, ground), request);
    bool waits = intent.release_counts && intent.charge > 0;
    leg_plan plan = request->rolls && !v3_is_zero(downhill_gradient(ground))
                        ? plan_with_friction(sim, ground, glide, waits)
                        : leg_plan_step(sim, ground, glide, waits);
    request->stiffness = plan.slack ? 0 : request->stiffness;
    request->thrust = plan.thrust;
    spring->rebounding = plan.rebounding;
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
