#include "view/scene/rider_animation.h"

#include "sim/query.h"

#define RESTING_EAR 14.0
#define GLANCE_AFTER 2.0 // seconds of hopping in place before it looks round at the player
#define GLANCE_DEGREES 118.0
#define DANGLING_DROP 1.3 // metres above the ground; an ordinary hop is too short for it
#define OFFERING_RANGE \
    3.5 // metres from a trigger, where the player needs to see the idol's real place

// Seconds into a throw. The prop leaves at once, so the wind-up is only a flick.
#define WOUND_UP 0.05
#define FOLLOWED_THROUGH 0.15
#define RECOVERED 0.55

#define TELEPORT_DISTANCE 3.0 // further than any tick of travel

static void ease(double *value, double target, double per_second) {
    *value += (target - *value) * per_second * TICK_SECONDS;
}

// `pitch` is in radians a second, and a `damping` of 1 just avoids overshooting.
static double swing(wobble *w, double target, double pitch, double damping) {
    w->rate += (pitch * pitch * (target - w->value) - 2 * damping * pitch * w->rate) * TICK_SECONDS;
    w->value += w->rate * TICK_SECONDS;
    return w->value;
}

static void absorb(rider_animation *self, double strength) {
    self->spring = (wobble){lesser(0.4 + 0.3 * strength, 1), 9 * strength};
    self->squash = (wobble){-0.07 * strength, -2.4 * strength};
    self->ear_spread.rate += 520 * strength;
    self->ears[0].rate += 560 * strength;
    self->ears[1].rate += 440 * strength;
}

static void on_bounce(void *context, const bounce_event *bounce) {
    rider_animation *self = context;
    absorb(self, self->slammed ? 2.4 : bounce->outcome == OUTCOME_DEFAULT ? 1 : 1 + bounce->charge);
    if (bounce->outcome == OUTCOME_POWER) {
        self->current.joy = 1;
        self->current.daze = 0;
        bool showy = bounce->in_air || (bounce->combo > 0 && bounce->charge > 0.9);
        if (showy && self->twirl_left < 30) {
            self->twirl_left += 360;
        }
    } else if (bounce->outcome == OUTCOME_PENALTY) {
        self->current.daze = 1;
        self->current.joy = 0;
    }
}

static void on_plant(void *context, const landing_event *landing) {
    absorb(context, clamp(-v3_dot(landing->velocity, landing->normal) / 8, 0.4, 1.6));
}

static void on_stomp(void *context, const entity_event *stomp) {
    (void)stomp;
    rider_animation *self = context;
    self->twirl_left += self->twirl_left < 30 ? 360 : 0;
}

static void on_slam(void *context, const entity_event *slam) {
    (void)slam;
    ((rider_animation *)context)->slammed = true;
}

static void on_throw(void *context, const entity_event *thrown) {
    (void)thrown;
    rider_animation *self = context;
    self->since_throw = 0;
    self->ears[0].rate -= 700;
    self->ears[1].rate -= 800;
}

static void on_respawn(void *context, const respawn_event *respawn) {
    (void)respawn;
    ((rider_animation *)context)->respawned = true;
}

static void on_finish(void *context, const entity_event *finish) {
    (void)finish;
    ((rider_animation *)context)->twirl_left += 720;
}

void rider_animation_start(rider_animation *self, pogo_sim *sim) {
    self->sim = sim;
    rider_animation_reset(self);
    character_on_bounce(sim_bus(sim), on_bounce, self);
    character_on_post_coyote_bounce(sim_bus(sim), on_bounce, self);
    character_on_plant(sim_bus(sim), on_plant, self);
    character_on_stomp(sim_bus(sim), on_stomp, self);
    character_on_slam(sim_bus(sim), on_slam, self);
    puzzle_on_throw(sim_bus(sim), on_throw, self);
    race_on_respawn(sim_bus(sim), on_respawn, self);
    race_on_finish(sim_bus(sim), on_finish, self);
}

void rider_animation_stop(rider_animation *self) {
    bus_forget(sim_bus(self->sim), self);
}

// It faces where it is going, unless it is aiming or has nowhere to go.
static double wanted_yaw(const sim_state *state, double yaw_now) {
    v3 travel = v3_horizontal(v3_sub(state->rider.velocity, state->rider.carried));
    if (state->tick == 0) {
        return state->race.spawn_yaw;
    }
    if (state->rider.planted || state->grabber.held != LEVEL_NONE) {
        return state->input.yaw / 100.0;
    }
    return v3_length(travel) > 1 ? atan2(travel.y, travel.x) / RADIANS_PER_DEGREE : yaw_now;
}

static bool is_near_a_trigger(const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const pogo_level *level = sim_level(sim);
    aabb near =
        aabb_grow(aabb_around(state->rider.position, state->rider.position), OFFERING_RANGE);
    for (int i = 0; i < level->trigger_count; i++) {
        const level_trigger *trigger = &level->triggers[i];
        if (aabb_overlaps(
                near, pose_bounds(mover_pose(state, trigger->parent), trigger->volume.bounds))) {
            return true;
        }
    }
    return false;
}

static bool solid_within(const pogo_sim *sim, double from, double to) {
    v3 tip = sim_state_of(sim)->rider.position;
    return sim_cast(sim, v3_add_scaled(tip, V3_UP, from), v3_add_scaled(tip, V3_UP, to), 0, true)
        .hit;
}

// Once it hangs, it stays so until it is nearly down.
static bool dangles(const rider_animation *self, const rider_state *rider) {
    bool hanging = self->current.dangle > 0.5;
    return rider->power == POWER_FLOAT && !rider->diving && !rider->planted &&
           (hanging || rider->velocity.z < 1) &&
           !solid_within(self->sim, 0.1, hanging ? -0.4 : -DANGLING_DROP);
}

// Moves the pose `share` of the way to what the stomp and the held idol ask of it.
static void take_up_abilities(rider_animation *self, const rider_state *rider, double share) {
    rider_pose *pose = &self->current;
    bool heavy = rider->power == POWER_HEAVY, hangs = dangles(self, rider);
    bool hoists = (hangs || (heavy && !rider->planted && !is_near_a_trigger(self->sim))) &&
                  !solid_within(self->sim, 1, 2.6);
    pose->tuck = lerp(pose->tuck, rider->diving, lesser(share * (rider->diving ? 4 : 1.5), 1));
    pose->strain = lerp(pose->strain, heavy, share);
    pose->dangle = lerp(pose->dangle, hangs, share);
    pose->hoist =
        lerp(pose->hoist, hoists, lesser(share * (rider->power == POWER_NONE ? 2 : 1), 1));
    pose->spare =
        lerp(pose->spare, rider->power == POWER_AIR && !rider->air_spent, lesser(2 * share, 1));
}

static double hurl_at(double seconds) {
    if (seconds < WOUND_UP) {
        return -seconds / WOUND_UP;
    }
    double whip = lesser((seconds - WOUND_UP) / (FOLLOWED_THROUGH - WOUND_UP), 1);
    double back = clamp((seconds - FOLLOWED_THROUGH) / (RECOVERED - FOLLOWED_THROUGH), 0, 1);
    return -cos_degrees(180 * whip) * (1 - back * back * (3 - 2 * back));
}

static void start_over(rider_animation *self, double yaw) {
    const sim_state *state = sim_state_of(self->sim);
    *self = (rider_animation){
        .sim = self->sim,
        .tick = state->tick,
        .ears = {{RESTING_EAR, 0}, {RESTING_EAR, 0}},
        .velocity = state->rider.velocity,
        .idle_time = state->tick == 0 ? GLANCE_AFTER : 0,
        .since_throw = RECOVERED,
        .current = {.position = state->rider.position,
                    .yaw = wanted_yaw(state, yaw),
                    .stretch = 1,
                    .crouch = state->charge.level,
                    .left_ear = RESTING_EAR,
                    .right_ear = RESTING_EAR,
                    .head_turn = state->tick == 0 ? GLANCE_DEGREES : 0,
                    .carry = state->grabber.held != LEVEL_NONE,
                    .charge = state->charge.level},
    };
    take_up_abilities(self, &state->rider, 1);
    self->previous = self->current;
}

void rider_animation_reset(rider_animation *self) {
    start_over(self, sim_state_of(self->sim)->input.yaw / 100.0);
}

static void move_body(rider_animation *self, const sim_state *state, v3 travel) {
    rider_pose *pose = &self->current;
    bool throwing = self->since_throw < RECOVERED;
    double turn = throwing ? 0 : wrap_degrees(wanted_yaw(state, pose->yaw) - pose->yaw);
    ease(&pose->yaw, pose->yaw + turn, 13);

    // It leans into its speed and, more, into a change of speed.
    v3 push =
        v3_scale(v3_horizontal(v3_sub(state->rider.velocity, self->velocity)), 1 / TICK_SECONDS);
    v3 lean = v3_add(v3_limit(v3_scale(v3_horizontal(travel), 0.034), 0.3),
                     v3_limit(v3_scale(push, 0.012), 0.22));
    lean.x += 0.2 * pose->daze * sin_degrees(state->tick * 9.0);
    lean.y += 0.2 * pose->daze * cos_degrees(state->tick * 9.0);
    // It totters under a load, and swings from what it hangs on.
    double sway = 0.09 * pose->strain * pose->hoist * sin_degrees(state->tick * 3.7) +
                  0.2 * pose->dangle * sin_degrees(state->tick * 2.1);
    lean = v3_add_scaled(lean, direction_from_angles(pose->yaw + 90, 0), sway);
    lean = v3_scale(lean, 1 - pose->tuck);
    pose->lean = v3_lerp(pose->lean, state->rider.planted ? V3_ZERO : lean, 9 * TICK_SECONDS);

    double wound_up = state->rider.planted ? 0.2 + 0.7 * state->charge.level : 0;
    double pressed = greater(greater(wound_up, 0.3 * pose->strain), state->rider.compression / 0.3);
    pose->compression = clamp(swing(&self->spring, pressed, 24, 0.38), -0.3, 1);
    double rushing = clamp(fabs(travel.z) * 0.013, 0, 0.17);
    pose->stretch = 1 + clamp(swing(&self->squash, rushing, 22, 0.45), -0.3, 0.3);
    ease(&pose->crouch, state->charge.level, 16);

    double turned = self->twirl_left * 6 * TICK_SECONDS;
    pose->twirl += turned;
    self->twirl_left -= turned;
}

static void move_head(rider_animation *self, const sim_state *state, v3 travel) {
    rider_pose *pose = &self->current;
    double speed = v3_length(v3_horizontal(travel));
    // Ears trail the motion: swept back on the way up, and lifted by the fall.
    double trail = RESTING_EAR + clamp(2.4 * speed + 3.6 * travel.z, -26, 42) + 28 * pose->crouch;
    trail = lerp(lerp(trail, 60, pose->dangle), -22, pose->tuck);
    pose->left_ear = clamp(swing(&self->ears[0], trail, 15, 0.3), -50, 85);
    pose->right_ear = clamp(swing(&self->ears[1], trail, 12.5, 0.27), -50, 85);
    pose->ear_spread =
        clamp(swing(&self->ear_spread,
                    greater(95 * pose->daze, 85 * pose->strain) * (1 - pose->tuck), 14, 0.34),
              -14, 120);

    bool busy = speed > 0.5 || state->charge.level > 0 || state->grabber.held != LEVEL_NONE;
    self->idle_time = busy ? 0 : self->idle_time + TICK_SECONDS;
    bool glancing = self->idle_time >= GLANCE_AFTER && fmod(self->idle_time - GLANCE_AFTER, 7) < 4;
    double to_player = wrap_degrees(state->input.yaw / 100.0 + 179 - pose->yaw);
    ease(&pose->head_turn, glancing ? clamp(to_player, -GLANCE_DEGREES, GLANCE_DEGREES) : 0, 9);

    int since_blink = (state->tick + 200) % 400;
    pose->blink = since_blink < 18 ? sin_degrees(since_blink * 10.0) : 0;
    ease(&pose->joy, state->race.finish_tick > 0, 1.4);
    ease(&pose->daze, 0, 1.8);
    ease(&pose->carry, state->grabber.held != LEVEL_NONE, 14);
    ease(&pose->breeze, clamp(speed / 7 - travel.z / 16, 0, 1), 7);
}

bool rider_animation_tick(rider_animation *self) {
    const sim_state *state = sim_state_of(self->sim);
    if (state->tick != self->tick + 1) {
        rider_animation_reset(self);
        return false;
    }
    if (self->respawned ||
        v3_distance(state->rider.position, self->current.position) > TELEPORT_DISTANCE) {
        start_over(self, state->race.spawn_yaw);
        self->squash.value = -0.3;
        return true;
    }
    self->tick = state->tick;
    self->previous = self->current;
    self->current.position = state->rider.position;
    self->current.charge = state->charge.level;
    v3 travel = v3_sub(state->rider.velocity, state->rider.carried);
    take_up_abilities(self, &state->rider, 11 * TICK_SECONDS);
    self->since_throw = lesser(self->since_throw + TICK_SECONDS, RECOVERED);
    self->current.hurl = hurl_at(self->since_throw);
    self->slammed = false;
    move_body(self, state, travel);
    move_head(self, state, travel);
    self->velocity = state->rider.velocity;
    return true;
}

rider_pose rider_animation_pose(const rider_animation *self, double fraction, bool calm) {
    const rider_pose *from = &self->previous, *to = &self->current;
    rider_pose pose = {.position = v3_lerp(from->position, to->position, fraction),
                       .lean = v3_lerp(from->lean, to->lean, fraction)};
#define X(channel) pose.channel = lerp(from->channel, to->channel, fraction);
    POSE_CHANNELS(X)
#undef X
    if (calm) {
        pose.stretch = 1;
        pose.twirl = 0;
        pose.lean = v3_scale(pose.lean, 0.4);
    }
    return pose;
}
