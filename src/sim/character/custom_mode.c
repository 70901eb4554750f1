#include "sim/character/custom_mode.h"

#include "sim/character/steering.h"

// Anything this near counts as touching: the skin, and a little for rounding.
#define TOUCH_REACH (PHYSICS_SKIN + 0.0005)

#define GENTLE_SPEED 5.0 // m/s
#define GENTLE_SHARE 0.2
#define FIRM_SHARE 1.3

typedef struct {
    const pogo_sim *sim;
    v3 velocity;
} approach;

static bool stops_for_landing(const void *context, const physics_touch *hit) {
    const approach *rider = context;
    return movement_is_landing(rider->sim, hit, rider->velocity);
}

static v3 slide(const pogo_sim *sim, v3 tip, v3 delta) {
    physics_slide_rule rule = {.categories = HIT_RIDER_SOLIDS};
    return v3_add(tip, physics_slide(sim->physics, rider_capsule_at(sim, tip), delta, rule).moved);
}

static bool ground_ray(const pogo_sim *sim, v3 tip) {
    physics_touch hit;
    v3 below = v3_add_scaled(tip, V3_UP, -sim->tuning.ground_ray);
    return physics_ray(sim->physics, tip, below, HIT_RIDER_SOLIDS, &hit) &&
           movement_is_ground(sim, &hit);
}

static bool gives_way(const pogo_sim *sim, const physics_touch *hit) {
    if (hit->prop == LEVEL_NONE) {
        return false;
    }
    v3 push = v3_negate(hit->at.normal);
    bool along_floor = sim->state.props[hit->prop].body.supported && push.z < 0;
    return !physics_prop_is_trapped(sim->physics, hit->prop,
                                    along_floor ? v3_unit_or(v3_horizontal(push), push) : push);
}

// A wall takes all of the velocity that goes into it. A loose prop takes its share of the momentum.
static void strip_velocity(const pogo_sim *sim, rider_state *rider, flight *flown) {
    physics_touch walls[SLIDE_MAX_HITS];
    int wall_count = 0;
    for (int i = 0; i < flown->slide.hit_count - flown->slide.stopped; i++) {
        const physics_touch *hit = &flown->slide.hits[i];
        double speed = -v3_dot(rider->velocity, hit->at.normal);
        bool swings = mover_of_kind(sim, hit->brush, MOVER_BODY) != LEVEL_NONE;
        bool yields = gives_way(sim, hit);
        if (swings || yields) {
            flown->drive.pushes[flown->drive.push_count++] =
                (driven_push){hit->brush, hit->prop, speed};
        }
        if (!yields) {
            walls[wall_count++] = *hit;
            continue;
        }
        double mass = sim->level->props[hit->prop].mass;
        double closing = clamp(speed + v3_dot(hit->velocity, hit->at.normal), 0, greater(speed, 0));
        rider->velocity = v3_add_scaled(rider->velocity, hit->at.normal,
                                        closing * mass / (mass + rider_mass(sim)));
    }
    rider->velocity = physics_clip(rider->velocity, walls, wall_count);
    rider->carried = v3_horizontal(physics_clip(rider->carried, walls, wall_count));
}

static press_request press_on(const pogo_sim *sim, const physics_touch *ground, v3 normal,
                              double speed) {
    return (press_request){
        ground->brush, ground->prop, ground->at.point,
        normal,        speed,        rule_holds(sim, RULE_rider_weight) ? rider_mass(sim) : 0};
}

// The spring takes most of a gentle landing, so a hop barely stirs a see-saw and cannot pump one.
static press_request landing_press(const pogo_sim *sim, const physics_touch *ground, v3 velocity) {
    double speed = greater(-v3_dot(velocity, ground->surface_normal), 0);
    return press_on(sim, ground, ground->surface_normal,
                    clamp(FIRM_SHARE * (speed - GENTLE_SPEED), GENTLE_SHARE * speed, speed));
}

void custom_mode_fly(const pogo_sim *sim, rider_state *rider, flight *flown) {
    const sim_tuning *tuning = &sim->tuning;
    flight_forces forces = flight_forces_on(sim, rider);
    v3 before = v3_add_any(v3_add(rider->velocity, forces.steering), forces.jolt);
    rider->velocity = v3_limit(
        v3_add_any(v3_add_scaled(before, V3_UP, -tuning->gravity * step_of(sim)), forces.air),
        tuning->max_speed);
    // Moving at the mean of the two velocities is exact under constant gravity.
    approach arrival = {sim, v3_limit(v3_lerp(before, rider->velocity, 0.5), tuning->max_speed)};
    flown->drive = (driven_request){0};
    flown->landed = false;
    flown->slide =
        physics_slide(sim->physics, rider_capsule_at(sim, rider->position),
                      v3_scale(arrival.velocity, step_of(sim)),
                      (physics_slide_rule){HIT_RIDER_SOLIDS, stops_for_landing, &arrival});
    rider->position = v3_add(rider->position, flown->slide.moved);
    strip_velocity(sim, rider, flown);

    physics_touch ground;
    if (flown->slide.stopped) {
        ground = flown->slide.hits[flown->slide.hit_count - 1];
        flown->landed = true;
        // The rest of the tick runs level, so that landing does not cost any ground covered.
        v3 rest = v3_scale(v3_horizontal(rider->velocity), step_of(sim) * flown->slide.unused);
        rider->position = slide(sim, rider->position, rest);
    } else if (movement_find_ground(sim, rider_capsule_at(sim, rider->position), TOUCH_REACH,
                                    &ground)) {
        flown->landed =
            movement_is_landing(sim, &ground, arrival.velocity); // a funnel, or a lift from below
    }
    if (flown->landed) {
        flown->landing = movement_landing(sim, &ground, rider->position, rider->velocity);
        flown->drive.press = landing_press(sim, &ground, rider->velocity);
    }
    rider->grounded = flown->landed || ground_ray(sim, rider->position);
}

static v3 ground_velocity(const pogo_sim *sim) {
    const rider_state *rider = &sim->state.rider;
    if (rider->ground_prop != LEVEL_NONE) {
        return sim->state.props[rider->ground_prop].body.velocity;
    }
    const level_brush *brush = &sim->level->brushes[rider->ground_brush];
    if (!v3_is_zero(brush->belt)) {
        return rider->carried;
    }
    // The mover has made this tick's move already, so this is the way that it came.
    const rigid_pose *pose = mover_pose(&sim->state, brush->mover);
    rigid_pose before = pose_after(pose, -step_of(sim));
    return pose_chord_velocity(&before, rider->position, step_of(sim));
}

// A prop's touch has the velocity of its centre, which a tipping plank's end does not.
static double rise_of(const pogo_sim *sim, const physics_touch *ground) {
    if (ground->prop == LEVEL_NONE) {
        return ground->velocity.z;
    }
    rigid_pose pose = body_pose(&sim->state.props[ground->prop].body);
    return pose_velocity_at(&pose, ground->at.point).z;
}

// Goes along with the ground, and settles onto it if it has sunk by no more than the ray's reach.
static void ride(pogo_sim *sim, v3 from) {
    rider_state *rider = &sim->state.rider;
    rider->velocity = ground_velocity(sim);
    v3 along = rule_holds(sim, RULE_sloped_lift) ? rider->velocity : v3_horizontal(rider->velocity);
    v3 tip = movement_push_clear(sim, slide(sim, from, v3_scale(along, step_of(sim))));
    double drop = sim->tuning.ground_ray + greater(-rider->velocity.z, 0) * step_of(sim);
    physics_touch ground;
    if (physics_sweep(sim->physics, rider_capsule_at(sim, tip), V3(0, 0, -drop), HIT_RIDER_SOLIDS,
                      &ground)) {
        tip.z -= drop * ground.fraction;
    }
    rider->position = tip;
    rider->grounded = movement_find_ground(sim, rider_capsule(sim), TOUCH_REACH, &ground);
    movement_report_footing(sim, rider->grounded ? &ground : NULL);
    if (rider->grounded) { // as it would fall with the ground in this step
        sim->request.driven.press = press_on(
            sim, &ground, V3_UP, sim->tuning.gravity * step_of(sim) - rise_of(sim, &ground));
    }
}

// A body that has swung into its side sends it off as fast as it goes itself.
static void take_blows(const pogo_sim *sim, rider_state *rider) {
    physics_touch blow;
    if (sim->level->joint_count > 0 &&
        physics_touches(sim->physics, rider_capsule(sim), 0, HIT_BODIES, &blow, 1) &&
        blow.at.normal.z < FLOOR_MIN_Z) {
        double closing = v3_dot(v3_sub(blow.velocity, rider->velocity), blow.at.normal);
        rider->velocity = v3_add_scaled(rider->velocity, blow.at.normal, greater(closing, 0));
    }
}

static void fly(pogo_sim *sim, v3 from) {
    rider_state *rider = &sim->state.rider;
    take_blows(sim, rider);
    rider->position = movement_push_clear(sim, from);
    flight flown;
    custom_mode_fly(sim, rider, &flown);
    sim->request.driven = flown.drive;
    if (flown.landed) {
        movement_touch_down(sim, flown.landing);
    }
    physics_trace *trace = physics_trace_of(sim->physics);
    trace_add(trace, TRACE_SWEEP, from, rider->position);
    trace_add(trace, TRACE_SWEEP, rider->position,
              v3_add_scaled(rider->position, V3_UP, -sim->tuning.ground_ray));
    for (int i = 0; i < flown.slide.hit_count; i++) {
        trace_add(trace, TRACE_SWEEP_HIT, flown.slide.hits[i].at.point,
                  flown.slide.hits[i].surface_normal);
    }
}

static void before_step(pogo_sim *sim, movement_intent intent) {
    sim->state.rider.velocity = v3_add_any(sim->state.rider.velocity, intent.kick);
    v3 from = sim->state.rider.position;
    if (sim->state.rider.planted) {
        ride(sim, from);
    } else {
        fly(sim, from);
    }
    sim->request.driven.mass = rider_mass(sim);
    sim->request.driven.from = from;
    sim->request.driven.to = sim->state.rider.position;
}

static void after_step(pogo_sim *sim) {
    sim->state.rider.position = physics_driven_tip(sim->physics);
}

static void launch(pogo_sim *sim, v3 velocity) {
    sim->state.rider.velocity = velocity;
}

static void stand(pogo_sim *sim) {
    sim->state.rider.velocity = sim->state.rider.carried;
}

const movement_mode custom_mode = {
    .swept = true,
    .before_step = before_step,
    .after_step = after_step,
    .launch = launch,
    .stand = stand,
};
