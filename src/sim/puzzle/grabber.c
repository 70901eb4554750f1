#include "sim/puzzle/grabber.h"

#define PULL_RATE 20.0 // 1/s, at which the handle closes a small gap
#define TURN_RATE 12.0 // 1/s

// A crouching spring, or a tall eye_height, could otherwise put the eye inside a low roof.
static v3 eye_of(const pogo_sim *sim) {
    v3 eye = v3_add_scaled(sim->state.rider.position, V3_UP, sim->tuning.eye_height);
    v3 low = rider_capsule(sim).a;
    physics_touch roof;
    return physics_ray(sim->physics, low, eye, HIT_BRUSHES, &roof)
               ? v3_lerp(low, eye, roof.fraction * 0.9)
               : eye;
}

static bool in_sight(const pogo_sim *sim, v3 eye, v3 point) {
    physics_touch wall;
    return !physics_ray(sim->physics, eye, point, HIT_BRUSHES, &wall);
}

bool grabber_sees(const pogo_sim *sim, int prop) {
    v3 eye = eye_of(sim);
    return in_sight(sim, eye, sim->state.props[prop].body.position) ||
           in_sight(sim, eye, physics_prop_separation(sim->physics, prop, sphere_at(eye, 0)).point);
}

int grabber_find(const pogo_sim *sim, double yaw, double pitch) {
    v3 eye = eye_of(sim);
    v3 aim = direction_from_angles(yaw, pitch);
    capsule sphere = sphere_at(eye, sim->tuning.grab_radius);
    int nearest = LEVEL_NONE;
    double fraction = INFINITY;
    for (int i = 0; i < sim->level->prop_count; i++) {
        physics_touch hit;
        v3 centre = sim->state.props[i].body.position;
        if (physics_sweep_grabbable(sim->physics, sphere, v3_scale(aim, sim->tuning.grab_distance),
                                    i, &hit) &&
            hit.fraction < fraction && v3_dot(v3_sub(centre, eye), aim) > 0 &&
            (in_sight(sim, eye, hit.at.point) || in_sight(sim, eye, centre))) {
            nearest = i;
            fraction = hit.fraction;
        }
    }
    return nearest;
}

// From the tip to the hold point, which stops short of a wall or floor in the way.
static v3 hold_reach(const pogo_sim *sim, int prop) {
    const pogo_input *input = &sim->state.input;
    v3 eye = eye_of(sim);
    v3 ahead = v3_scale(direction_from_angles(input_yaw(input), input_pitch(input)),
                        sim->tuning.hold_distance);
    capsule core = sphere_at(
        eye, lesser(physics_prop_inner_radius(sim->physics, prop), sim->tuning.rider_radius));
    v3 moved =
        physics_slide(sim->physics, core, ahead, (physics_slide_rule){.categories = HIT_BRUSHES})
            .moved;
    return v3_sub(v3_add(eye, moved), sim->state.rider.position);
}

// The prop's yaw alone, so that it is carried upright and without a sudden turn.
static quat upright(quat orientation) {
    double length = sqrt(orientation.w * orientation.w + orientation.z * orientation.z);
    return length > 1e-6 ? (quat){orientation.w / length, 0, 0, orientation.z / length}
                         : QUAT_IDENTITY;
}

static void take(pogo_sim *sim, int index) {
    prop_state *prop = &sim->state.props[index];
    prop->body.fixed = false;
    prop->body.passes_rider = true;
    prop->body.carrier = prop->parent = LEVEL_NONE;
    prop->tags = TAG_GRABBED;
    physics_reload_prop(sim->physics, index);
    physics_wake_neighbours(sim->physics, index);
    quat facing = quat_from_yaw(input_yaw(&sim->state.input));
    sim->state.grabber = (grabber_state){
        .held = index,
        .grip = quat_multiply(quat_inverse(facing), upright(prop->body.orientation)),
        .reach = hold_reach(sim, index),
        .rider_velocity = sim->state.rider.velocity};
    puzzle_publish_grab(&sim->bus, (entity_event){index, prop->body.position});
}

// Returns what it held.
static entity_event open_hand(pogo_sim *sim, v3 velocity, int tags) {
    int index = sim->state.grabber.held;
    prop_state *prop = &sim->state.props[index];
    prop->tags = tags;
    prop->body.velocity = velocity;
    physics_wake_prop(sim->physics, index);
    sim->state.grabber = (grabber_state){.held = LEVEL_NONE};
    return (entity_event){index, prop->body.position};
}

v3 grabber_throw_velocity(const pogo_sim *sim, double yaw, double pitch) {
    const rider_state *rider = &sim->state.rider;
    double speed =
        sim->tuning.throw_speed * (rider->power == POWER_HEAVY ? sim->tuning.heavy_throw : 1);
    return v3_add_scaled(v3_horizontal(rider->velocity), direction_from_angles(yaw, pitch), speed);
}

static void let_go(pogo_sim *sim) {
    v3 carried = sim->state.rider.carried;
    v3 own = v3_sub(sim->state.props[sim->state.grabber.held].body.velocity, carried);
    puzzle_publish_release(
        &sim->bus, open_hand(sim, v3_add(carried, v3_limit(own, sim->tuning.release_speed)), 0));
}

static void on_prop_returned(void *context, const entity_event *event) {
    pogo_sim *sim = context;
    if (event->index == sim->state.grabber.held) {
        let_go(sim);
    }
}

void grabber_connect(pogo_sim *sim) {
    puzzle_on_prop_returned(&sim->bus, on_prop_returned, sim);
}

static bool has_snagged(const pogo_sim *sim, int prop) {
    const sim_tuning *tuning = &sim->tuning;
    double reach = greater(tuning->grab_distance + tuning->grab_radius, tuning->hold_distance) +
                   physics_prop_outer_radius(sim->physics, prop);
    return v3_distance(eye_of(sim), sim->state.props[prop].body.position) >
           reach + tuning->hold_slack;
}

// A post or a door frame may come between for a moment.
static bool has_stayed_hidden(pogo_sim *sim, int prop) {
    if (!rule_holds(sim, RULE_hidden_drop)) {
        return false;
    }
    int32_t *ticks = &sim->state.grabber.hidden_ticks;
    *ticks = grabber_sees(sim, prop) ? 0 : *ticks + 1;
    return *ticks > ticks_of(sim, sim->tuning.hold_hidden);
}

void grabber_tick(pogo_sim *sim) {
    int held = sim->state.grabber.held;
    bool pressed = button_was_pressed(sim, POGO_GRAB);
    const pogo_input *input = &sim->state.input;
    if (held != LEVEL_NONE && button_was_pressed(sim, POGO_THROW)) {
        v3 velocity = grabber_throw_velocity(sim, input_yaw(input), input_pitch(input));
        puzzle_publish_throw(&sim->bus, open_hand(sim, velocity, TAG_THROWN));
    } else if (held != LEVEL_NONE &&
               (pressed || has_snagged(sim, held) || has_stayed_hidden(sim, held))) {
        let_go(sim);
    } else if (pressed) {
        int found = grabber_find(sim, input_yaw(input), input_pitch(input));
        if (found != LEVEL_NONE) {
            take(sim, found);
        }
    }
}

// The motors must be strong enough to swing the prop, so the way to weaken them is to lighten it.
static double held_mass(const pogo_sim *sim, int prop) {
    double mass = sim->level->props[prop].mass;
    return rule_holds(sim, RULE_limited_hold)
               ? lesser(mass, sim->tuning.hold_push / sim->tuning.hold_force)
               : mass;
}

void grabber_request_handle(pogo_sim *sim) {
    grabber_state *grabber = &sim->state.grabber;
    if (grabber->held == LEVEL_NONE) {
        return;
    }
    const rider_state *rider = &sim->state.rider;
    body_state *body = &sim->state.props[grabber->held].body;
    // A bounce is too sudden for the motors, so the prop shares the rider's change of velocity.
    body->velocity = v3_add(body->velocity, v3_sub(rider->velocity, grabber->rider_velocity));
    // Held still, the body would fall asleep and stop answering the motors.
    physics_wake_prop(sim->physics, grabber->held);

    v3 reach = hold_reach(sim, grabber->held);
    v3 swing =
        v3_limit(v3_scale(v3_sub(reach, grabber->reach), 1 / step_of(sim)), sim->tuning.max_speed);
    v3 gap = v3_sub(v3_add(rider->position, grabber->reach), body->position);
    double stoppable = sqrt(sim->tuning.hold_force * v3_length(gap)); // at half the motors' force
    v3 pull = v3_limit(v3_scale(gap, PULL_RATE), stoppable);
    quat wanted = quat_multiply(quat_from_yaw(input_yaw(&sim->state.input)), grabber->grip);
    sim->request.handle =
        (handle_request){.prop = grabber->held,
                         .velocity = v3_add(v3_add(rider->velocity, swing), pull),
                         .spin = v3_scale(quat_turn_between(body->orientation, wanted), TURN_RATE),
                         .acceleration_limit = sim->tuning.hold_force,
                         .mass = held_mass(sim, grabber->held),
                         .target = v3_add(rider->position, reach)};
    grabber->reach = reach;
    grabber->rider_velocity = rider->velocity;
}
