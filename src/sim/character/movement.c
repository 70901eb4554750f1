#include "sim/character/movement.h"

#include "sim/character/launch.h"

#define DEEPEST_CARGO 8.0 // m of props between the rider and a deck

enum { MAX_TOUCHES = 8 };

const movement_mode *const movement_modes[MODE_COUNT] = {
#define X(constant, word) &word##_mode,
    MODE_LIST(X)
#undef X
};

static void leave_ground(rider_state *rider) {
    rider->planted = false;
    rider->ground_brush = rider->ground_prop = LEVEL_NONE;
}

static void on_bounce(void *context, const bounce_event *bounce) {
    pogo_sim *sim = context;
    leave_ground(&sim->state.rider);
    sim->state.rider.carried = v3_horizontal(bounce->surface_velocity);
    if (bounce->in_air) {
        sim->kick = v3_sub(bounce->velocity, sim->state.rider.velocity);
    } else {
        movement_of(sim)->launch(sim, bounce->velocity);
    }
}

// A prop counts as part of the mover that it lies on.
static int mover_under(const pogo_sim *sim, const landing_event *landing) {
    physics_touch floor = {.brush = landing->brush};
    if (landing->prop != LEVEL_NONE &&
        !physics_ray(sim->physics, landing->position,
                     v3_add(landing->position, V3(0, 0, -DEEPEST_CARGO)), HIT_BRUSHES, &floor)) {
        return LEVEL_NONE;
    }
    return brush_mover(sim->level, floor.brush);
}

// A rider that has mass does not follow a jointed body through the air, as that would make
// momentum.
static void on_landing(void *context, const landing_event *landing) {
    pogo_sim *sim = context;
    int mover = rule_holds(sim, RULE_ferry_hop) ? mover_under(sim, landing) : LEVEL_NONE;
    bool recoils = mover != LEVEL_NONE && sim->level->movers[mover].kind == MOVER_BODY &&
                   !movement_of(sim)->swept;
    sim->state.rider.ferry = recoils ? 0 : mover + 1;
}

// Cargo slides when its ferry stops, which is no motion of the rider's own to take into the next
// hop.
void movement_touch_down(pogo_sim *sim, landing_event landing) {
    const rider_state *rider = &sim->state.rider;
    if (rider->ferry && rider->ferry == mover_under(sim, &landing) + 1) {
        landing.velocity = v3_add(landing.velocity,
                                  v3_horizontal(v3_sub(landing.surface_velocity, rider->carried)));
    }
    landing.stomp_height = rider->diving ? greater(rider->peak - landing.position.z, 0) : 0;
    if (rider->diving && mover_of_kind(sim, landing.brush, MOVER_BREAKABLE) != LEVEL_NONE) {
        character_publish_smash(&sim->bus, landing);
    } else {
        character_publish_touchdown(&sim->bus, landing);
    }
}

v3 movement_follow_ferry(pogo_sim *sim) {
    rider_state *rider = &sim->state.rider;
    if (!rider->ferry || rider->planted) {
        return V3_ZERO;
    }
    const rigid_pose *pose = mover_pose(&sim->state, rider->ferry - 1);
    aabb above = aabb_grow(pose_bounds(pose, sim->level->movers[rider->ferry - 1].bounds),
                           sim->tuning.rider_radius);
    above.max.z = INFINITY;
    if (!aabb_contains(above, (aabb){rider->position, rider->position})) {
        rider->ferry = 0;
        return V3_ZERO;
    }
    v3 change = v3_horizontal(
        v3_sub(pose_chord_velocity(pose, rider->position, step_of(sim)), rider->carried));
    rider->carried = v3_add(rider->carried, change);
    return change;
}

static void on_footing(void *context, const landing_event *ground) {
    rider_state *rider = &((pogo_sim *)context)->state.rider;
    rider->planted = true;
    rider->carried = ground->surface_velocity;
    rider->ground_brush = ground->brush;
    rider->ground_prop = ground->prop;
}

static void on_plant(void *sim, const landing_event *landing) {
    on_footing(sim, landing);
    movement_of(sim)->stand(sim);
}

static void on_footing_lost(void *context, const landing_event *landing) {
    (void)landing;
    rider_state *rider = &((pogo_sim *)context)->state.rider;
    leave_ground(rider);
    rider->ferry = 0;
}

static void on_respawn(void *sim, const respawn_event *respawn) {
    movement_spawn(sim, respawn->position, V3_ZERO);
}

void movement_connect(pogo_sim *sim) {
    character_on_bounce(&sim->bus, on_bounce, sim);
    character_on_post_coyote_bounce(&sim->bus, on_bounce, sim);
    character_on_landing(&sim->bus, on_landing, sim);
    character_on_plant(&sim->bus, on_plant, sim);
    character_on_footing(&sim->bus, on_footing, sim);
    character_on_footing_lost(&sim->bus, on_footing_lost, sim);
    race_on_respawn(&sim->bus, on_respawn, sim);
}

static bool is_loose(const pogo_sim *sim, const physics_touch *touch) {
    return touch->prop != LEVEL_NONE && !sim->state.props[touch->prop].body.fixed;
}

// A loose prop in the air is not firm, or a rider could climb by dropping one and landing on it.
static bool is_firm(const pogo_sim *sim, const physics_touch *touch) {
    return !is_loose(sim, touch) || sim->state.props[touch->prop].body.supported;
}

static bool is_gentle(const pogo_sim *sim, v3 normal) {
    return normal.z >= cos_degrees(sim->tuning.bounce_max_slope) - 1e-9;
}

// Only the top of a loose prop counts: its side gives way, however it leans.
bool movement_is_ground(const pogo_sim *sim, const physics_touch *touch) {
    return is_gentle(sim, touch->surface_normal) && is_firm(sim, touch) &&
           (!is_loose(sim, touch) || touch->surface_normal.z > FLOOR_MIN_Z);
}

// A rider that is still rising faster than a Default hop would lose height by bouncing, so it
// slides.
bool movement_is_landing(const pogo_sim *sim, const physics_touch *touch, v3 velocity) {
    v3 relative = v3_sub(velocity, touch->velocity);
    return movement_is_ground(sim, touch) && v3_dot(relative, touch->surface_normal) < 0 &&
           relative.z <= speed_for_height(&sim->tuning, sim->tuning.bounce_height);
}

bool movement_find_ground(const pogo_sim *sim, capsule shape, double reach, physics_touch *ground) {
    physics_touch touches[MAX_TOUCHES];
    int count = physics_touches(sim->physics, shape, reach, HIT_RIDER_SOLIDS, touches, MAX_TOUCHES);
    // Several surfaces hold a shape as one would that had the slope of their crease, which is what
    // they leave of a fall. In a steep funnel that is the only ground there is.
    v3 crease =
        count < 2 ? V3_ZERO
                  : v3_unit_or(v3_add(V3_UP, physics_clip(V3(0, 0, -1), touches, count)), V3_ZERO);
    for (int i = 0; i < count; i++) {
        if (movement_is_ground(sim, &touches[i])) {
            *ground = touches[i];
            ground->surface_normal =
                crease.z > ground->surface_normal.z + 1e-6 ? crease : ground->surface_normal;
            return true;
        }
    }
    for (int i = 0; i < count && is_gentle(sim, crease); i++) {
        if (is_firm(sim, &touches[i])) {
            *ground = touches[i];
            ground->surface_normal = ground->at.normal = crease;
            return true;
        }
    }
    return false;
}

// A body that dips under the landing would take the launch down with it, and a sprung one pump it
// up.
landing_event movement_landing(const pogo_sim *sim, const physics_touch *ground, v3 tip,
                               v3 velocity) {
    bool swings = mover_of_kind(sim, ground->brush, MOVER_BODY) != LEVEL_NONE;
    return (landing_event){.position = tip,
                           .normal = ground->surface_normal,
                           .velocity = velocity,
                           .surface_velocity =
                               swings ? v3_horizontal(ground->velocity) : ground->velocity,
                           .brush = ground->brush,
                           .prop = ground->prop};
}

void movement_report_footing(pogo_sim *sim, const physics_touch *ground) {
    v3 tip = sim->state.rider.position;
    if (ground) {
        character_publish_footing(&sim->bus, movement_landing(sim, ground, tip, ground->velocity));
    } else {
        character_publish_footing_lost(&sim->bus, (landing_event){.position = tip});
    }
}

static bool pushes_rider(const pogo_sim *sim, const physics_touch *touch) {
    bool shoves = rule_holds(sim, RULE_solid_rider) &&
                  touch->at.distance < -PHYSICS_SHOVING_DEPTH &&
                  fabs(touch->at.normal.z) < FLOOR_MIN_Z;
    return !is_loose(sim, touch) || movement_is_ground(sim, touch) || shoves;
}

v3 movement_push_clear(const pogo_sim *sim, v3 tip) {
    for (int round = 0; round < 12; round++) {
        physics_touch touches[MAX_TOUCHES];
        capsule shape = rider_capsule_at(sim, tip);
        int count = physics_touches(sim->physics, shape, PHYSICS_SKIN - 1e-9, HIT_RIDER_SOLIDS,
                                    touches, MAX_TOUCHES);
        int deepest = 0;
        while (deepest < count && !pushes_rider(sim, &touches[deepest])) {
            deepest++;
        }
        if (deepest == count) {
            break;
        }
        // The other surfaces may turn the push aside, and then it must be longer to do as much.
        separation at = touches[deepest].at;
        v3 way = physics_clip(at.normal, &touches[deepest], count - deepest);
        v3 push =
            v3_scale(way, (PHYSICS_SKIN - at.distance) / greater(v3_dot(way, at.normal), 0.02));
        v3 moved = physics_slide(sim->physics, shape, push,
                                 (physics_slide_rule){.categories = HIT_BRUSHES})
                       .moved;
        if (v3_is_zero(moved)) {
            break;
        }
        tip = v3_add(tip, moved);
    }
    return tip;
}

static bool is_clear(const pogo_sim *sim, v3 tip) {
    physics_touch touch;
    return physics_touches(sim->physics, rider_capsule_at(sim, tip), 0, HIT_BRUSHES, &touch, 1) ==
           0;
}

// Tries ever farther upward and to each side. Straight above the whole level is always clear.
static v3 nearest_clear_place(const pogo_sim *sim, v3 tip) {
    static const v3 ways[] = {{0, 0, 1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    for (int ring = 0; ring < 40; ring++) {
        for (int way = 0; way < (ring ? 5 : 1); way++) {
            v3 place = movement_push_clear(sim, v3_add_scaled(tip, ways[way], ring * 0.25));
            if (is_clear(sim, place)) {
                return place;
            }
        }
    }
    tip.z = sim->level->play_bounds.max.z + PHYSICS_SKIN;
    while (!is_clear(sim, tip)) {
        tip.z += 1; // a mover may have risen above the level's bounds
    }
    return tip;
}

static v3 size_to_fit(const pogo_sim *sim) {
    const sim_tuning *tuning = &sim->tuning;
    return rule_holds(sim, RULE_refit_rider)
               ? V3(tuning->rider_radius, tuning->rider_height, movement_stroke(sim))
               : V3_ZERO;
}

void movement_spawn(pogo_sim *sim, v3 tip, v3 velocity) {
    rider_state *rider = &sim->state.rider;
    *rider = (rider_state){.velocity = velocity, .power = rider->power};
    leave_ground(rider);
    sim->state.fitted_size = size_to_fit(sim);
    rider->position = nearest_clear_place(sim, tip);
    rider->peak = rule_holds(sim, RULE_verbs) ? rider->position.z : 0;
    if (movement_of(sim)->spawn) {
        movement_of(sim)->spawn(sim);
    }
}

void movement_refit(pogo_sim *sim) {
    if (!v3_is_zero(v3_sub(size_to_fit(sim), sim->state.fitted_size))) {
        movement_report_footing(sim, NULL);
        movement_spawn(sim, sim->state.rider.position, sim->state.rider.velocity);
    }
}
