// The hover movement mode. ODE moves one capsule that cannot turn, and that floats a stroke above
// the tip on a ray. The ray is as thick as the rider, and is a spring with no mass: whatever force
// it gives the capsule, the ground takes.
#include "sim/character/dynamic.h"

#define RAY_MARGIN 0.02 // m by which the ray is thinner, so that a wall beside it is no hit
#define RECOIL 2.0      // m/s that a step's push may add to ground that gives way
#define SMALL_PROP 0.5  // m, from its centre to a corner
#define SQUARELY 0.9    // the least z of a normal that is not an edge's
#define DEEPEST 0.9     // share of the stroke that a landing may use

// The side of a loose prop bears nothing, and the edge of a small one would only flick it away.
static bool passes_by(const pogo_sim *sim, const physics_touch *hit) {
    return hit->prop != LEVEL_NONE && !sim->state.props[hit->prop].body.fixed &&
           (!movement_is_ground(sim, hit) ||
            (hit->at.normal.z < SQUARELY &&
             physics_prop_outer_radius(sim->physics, hit->prop) < SMALL_PROP));
}

// Moves the tip to where the ray ends, and returns the sphere there.
static capsule cast_ray(pogo_sim *sim) {
    rider_state *rider = &sim->state.rider;
    double stroke = sim->tuning.spring_stroke;
    capsule body = physics_rider_capsule(sim->physics);
    double radius = body.radius - RAY_MARGIN;
    double length = stroke + RAY_MARGIN;
    capsule start = sphere_at(body.a, radius);
    physics_touch hit;
    bool meets = physics_sweep(sim->physics, start, V3(0, 0, -length), HIT_RIDER_SOLIDS, &hit);
    if (meets && passes_by(sim, &hit)) {
        meets = physics_sweep(sim->physics, start, V3(0, 0, -length), HIT_BRUSHES, &hit);
    }
    length *= meets ? hit.fraction : 1;
    rider->compression = stroke + RAY_MARGIN - length;
    rider->position = v3_add_scaled(body.a, V3_UP, -length - radius);
    return sphere_at(v3_add_scaled(body.a, V3_UP, -length), radius);
}

// The leg as a problem in one dimension. Speeds are upward, and relative to the tip in this step.
typedef struct {
    double compression;
    double speed;   // the rider's
    double wanted;  // at full extension
    double sinking; // of ground that gives way, which is no place to push off from yet
} leg;

// The speed after a step on a spring and a damper, integrated implicitly so that any is stable.
static double sprung_speed(const pogo_sim *sim, leg now, double rest, double damping) {
    const sim_tuning *tuning = &sim->tuning;
    double step = step_of(sim);
    double push =
        tuning->spring_stiffness * (now.compression - rest) / tuning->rider_mass - tuning->gravity;
    return (now.speed + push * step) /
           (1 + (damping + tuning->spring_stiffness * step) * step / tuning->rider_mass);
}

// The speed that the rider should have after this step of a stance.
static double stance_speed(pogo_sim *sim, leg now, movement_intent intent) {
    const sim_tuning *tuning = &sim->tuning;
    spring_state *spring = &sim->state.spring;
    double step = step_of(sim);
    if (!spring->rebounding) {
        double room = DEEPEST * tuning->spring_stroke - now.compression;
        double closing = greater(sprung_speed(sim, now, 0, 0), -greater(room, 0) / step);
        double needed = tuning->rider_mass * now.wanted * now.wanted / (2 * tuning->thrust_limit);
        if (closing - now.sinking < -0.2) {
            return closing;
        }
        if (now.compression < lesser(needed, tuning->spring_stroke / 2)) {
            return now.speed - tuning->gravity * step; // too straight to launch from, so it sinks
        }
        if (intent.release_counts && intent.charge > 0) {
            return 0; // in the air it would have nothing to push on for a late release
        }
    }
    spring->rebounding = true;
    return dynamic_rebound(sim, now.compression, now.speed, now.wanted);
}

static void bear_on(pogo_sim *sim, dynamic_request *request, movement_intent intent) {
    const sim_tuning *tuning = &sim->tuning;
    const rider_state *rider = &sim->state.rider;
    spring_state *spring = &sim->state.spring;
    const physics_touch *ground = &request->ground;
    spring->launch = v3_add_any(spring->launch, intent.kick);
    v3 steering =
        dynamic_grip(sim, rider->planted ? rider->carried : dynamic_heading(sim, ground), 1);
    double rise = glide_rise(ground, v3_add(v3_horizontal(rider->velocity), steering));
    bool gives = mover_of_kind(sim, ground->brush, MOVER_BODY) != LEVEL_NONE;
    leg now = {rider->compression, rider->velocity.z - rise, greater(spring->launch.z - rise, 0.5),
               gives ? greater(-ground->velocity.z, 0) : 0};
    double speed = rider->planted
                       ? sprung_speed(sim, now, intent.charge * tuning->spring_stroke * 0.7,
                                      2 * sqrt(tuning->spring_stiffness * tuning->rider_mass))
                       : stance_speed(sim, now, intent);
    double lift = greater(speed - now.speed + tuning->gravity * step_of(sim), 0); // it cannot pull
    double recoil = rider->planted ? 0 : RECOIL;
    request->pushes[0] = dynamic_push(sim, ground, steering, recoil);
    request->pushes[1] = dynamic_push(sim, ground, V3(0, 0, lift), recoil);
}

static void before_step(pogo_sim *sim, movement_intent intent) {
    const rider_state *rider = &sim->state.rider;
    dynamic_request *request = dynamic_begin(sim);
    if ((rider->planted || rider->stance_ticks > 0) &&
        movement_find_ground(sim, cast_ray(sim), sim->tuning.ground_ray, &request->ground)) {
        bear_on(sim, request, intent);
    } else {
        dynamic_fly(sim, intent.kick, sim->tuning.rider_mass);
    }
}

static void after_step(pogo_sim *sim) {
    v3 arrival = sim->state.rider.velocity;
    sim->state.rider.velocity = sim->state.spring.rider.velocity;
    dynamic_report(sim, cast_ray(sim), arrival);
}

const movement_mode hover_mode = {
    .raised = true,
    .spawn = dynamic_spawn,
    .before_step = before_step,
    .after_step = after_step,
    .launch = dynamic_begin_stance,
    .stand = dynamic_stand,
};
