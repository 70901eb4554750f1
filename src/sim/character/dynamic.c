#include "sim/character/dynamic.h"

#include "sim/character/steering.h"

// A stance that has not ended by now is pinned, under a roof say, and counts as a new landing.
#define LONGEST_STANCE 0.5 // s

void dynamic_spawn(pogo_sim *sim) {
    sim->state.spring = (spring_state){0};
    physics_spawn_dynamic(sim->physics, sim->state.rider.position, sim->state.rider.velocity);
}

dynamic_request *dynamic_begin(pogo_sim *sim) {
    sim->request.dynamic = (dynamic_request){.weight = rider_weight(sim)};
    return &sim->request.dynamic;
}

void dynamic_fly(pogo_sim *sim, v3 kick, double mass) {
    rider_state *rider = &sim->state.rider;
    dynamic_request *request = &sim->request.dynamic;
    rider->velocity = v3_add_any(rider->velocity, kick); // as the forces will make it
    flight_forces forces = flight_forces_on(sim, rider);
    rider->velocity = v3_add_any(rider->velocity, forces.jolt);
    request->force = v3_scale(forces.steering, mass / step_of(sim));
    request->acceleration =
        v3_scale(v3_add(kick, v3_add(forces.jolt, forces.air)), 1 / step_of(sim));
}

ground_push dynamic_push(const pogo_sim *sim, const physics_touch *ground, v3 change,
                         double recoil) {
    v3 falling =
        v3_add_scaled(sim->state.spring.rider.velocity, V3_UP, -sim->tuning.gravity * step_of(sim));
    v3 parting = v3_sub(v3_add(falling, change), ground->velocity);
    return (ground_push){v3_scale(change, sim->tuning.rider_mass / step_of(sim)),
                         v3_dot(parting, v3_unit_or(change, V3_ZERO)) + recoil};
}

v3 dynamic_grip(const pogo_sim *sim, v3 wanted, double share) {
    return v3_limit(v3_sub(v3_horizontal(wanted), v3_horizontal(sim->state.rider.velocity)),
                    sim->tuning.grip * step_of(sim) / share);
}

v3 downhill_gradient(const physics_touch *ground) {
    return v3_scale(v3_horizontal(ground->at.normal), 1 / greater(ground->at.normal.z, 0.2));
}

double glide_rise(const physics_touch *ground, v3 velocity) {
    return ground->velocity.z -
           v3_dot(v3_sub(velocity, ground->velocity), downhill_gradient(ground));
}

// A foot that glided down a steep slope would fall away as fast as its rider, and the leg would
// never close. So until the rebound it holds back the downhill part of the launch.
v3 dynamic_heading(const pogo_sim *sim, const physics_touch *ground) {
    v3 launch = sim->state.spring.launch;
    v3 gradient = downhill_gradient(ground);
    double allowed = 6 * ground->at.normal.z * ground->at.normal.z; // m/s
    double excess = ground->velocity.z - glide_rise(ground, launch) - allowed;
    return excess > 0 && !sim->state.spring.rebounding
               ? v3_add_scaled(launch, gradient, -excess / v3_dot(gradient, gradient))
               : launch;
}

// ODE moves a body at its new velocity, so that is the mean over the step.
double dynamic_rebound(const pogo_sim *sim, double compression, double speed, double leaving) {
    double gravity = sim->tuning.gravity;
    double coasting = sqrt(greater(leaving * leaving + 2 * gravity * compression, 0)) -
                      gravity * step_of(sim) / 2;
    double from = greater(speed, 0);
    double steps = floor(2 * compression / (greater(from + coasting, 1e-3) * step_of(sim)));
    return from + (coasting - from) / greater(steps, 1);
}

void dynamic_begin_stance(pogo_sim *sim, v3 launch) {
    spring_state *spring = &sim->state.spring;
    spring->launch = launch;
    if (sim->state.rider.stance_ticks == 0) {
        sim->state.rider.stance_ticks = 1;
        spring->rebounding = false;
    }
}

void dynamic_stand(pogo_sim *sim) {
    sim->state.rider.stance_ticks = 0;
}

void dynamic_report(pogo_sim *sim, capsule foot, v3 arrival) {
    rider_state *rider = &sim->state.rider;
    physics_touch ground;
    rider->grounded = movement_find_ground(sim, foot, sim->tuning.ground_ray, &ground);
    if (rider->planted) {
        movement_report_footing(sim, rider->grounded ? &ground : NULL);
    } else if (rider->stance_ticks > 0) {
        bool extended = sim->state.spring.rebounding && rider->compression <= 0;
        if (extended || !rider->grounded || ++rider->stance_ticks > ticks_of(sim, LONGEST_STANCE)) {
            rider->stance_ticks = 0;
            character_publish_liftoff(&sim->bus, (entity_event){LEVEL_NONE, rider->position});
        }
    } else if (rider->grounded && movement_find_ground(sim, foot, DYNAMIC_TOUCH_REACH, &ground)) {
        // Gravity counts as an approach, so that a rider at rest on the ground hops.
        v3 pressing = v3_add_scaled(arrival, V3_UP, -sim->tuning.gravity * step_of(sim));
        if (movement_is_landing(sim, &ground, pressing)) {
            movement_touch_down(sim, movement_landing(sim, &ground, rider->position, arrival));
        }
    }
}
