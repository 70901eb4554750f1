// Where the rider, the idols, the machines and the camera are at a moment of the finale.
#include "core/angle.h"
#include "view/scene/finale.h"

#define REACH_SECONDS 0.3
#define FLING_HEIGHT 5.5
#define LANTERN_RADIUS 4.6

static double ease(double share) {
    share = clamp(share, 0, 1);
    return share * share * (3 - 2 * share);
}

static double bearing_of(v3 v) {
    return atan2(v.y, v.x) / RADIANS_PER_DEGREE;
}

static v3 around(double bearing, double radius, double z) {
    return v3_add(v3_scale(direction_from_angles(bearing, 0), radius), V3(0, 0, z));
}

// Where the rider is, on the whole, within `window` seconds of now.
static v3 mean_place(const finale *self, double time, double window) {
    enum { SAMPLES = 41 };
    v3 sum = V3_ZERO;
    double weights = 0;
    for (int i = 0; i < SAMPLES; i++) {
        double share = (i + 0.5) / SAMPLES, weight = share * (1 - share);
        sum = v3_add_scaled(sum, finale_rider_place(self, time + window * (2 * share - 1)), weight);
        weights += weight;
    }
    return v3_scale(sum, 1 / weights);
}

// Eases to 1 as an idol is taken, and back as it is thrown.
static double holding(const finale *self, int idol) {
    return ease((self->time - self->idols[idol].taken) / REACH_SECONDS + 1) *
           ease((self->idols[idol].thrown - self->time) / REACH_SECONDS + 0.5);
}

// It goes anticlockwise, turns inward to throw or to watch, and at last faces the camera.
static double rider_yaw(const finale *self, v3 place) {
    double inward = ease(2 * (self->time - self->idols[FINALE_IDOLS - 1].thrown));
    for (int i = 0; i < FINALE_IDOLS; i++) {
        inward = greater(inward, ease(2.5 - 3.5 * fabs(self->time - self->idols[i].thrown)));
    }
    const finale_leg *last = &self->legs[self->leg_count - 1];
    double yaw = bearing_of(self->time < last->start ? place : last->from) + 90 + 80 * inward;
    double to_camera = remainder(bearing_of(finale_camera(self, self->frame.calm).eye) - yaw, 360);
    return yaw + to_camera * ease((self->time - last->start) / last->seconds);
}

static rider_pose pose_rider(const finale *self) {
    double time = self->time;
    const finale_leg *leg = finale_leg_at(self, time);
    bool mounted = time >= self->mounted, calm = self->frame.calm;
    double hops = (time - self->mounted) / FINALE_GIANT_HOP_SECONDS;
    double share = mounted ? fmod(hops, 1) : (time - leg->start) / leg->seconds;
    v3 place = finale_rider_place(self, time);
    v3 velocity = v3_scale(
        v3_sub(finale_rider_place(self, time + 0.02), finale_rider_place(self, time - 0.1)),
        1 / 0.12);
    double floating = holding(self, 1);
    double landed = (1 - floating) * ease(1 - lesser(share, 1 - share) * leg->seconds / 0.09);
    rider_pose pose = {
        .position = place,
        .lean = v3_scale(v3_horizontal(velocity), 0.022),
        .yaw = rider_yaw(self, place),
        .stretch = calm ? 1 : 1 + 0.008 * lesser(fabs(velocity.z), 14) - 0.24 * landed,
        .compression = landed,
        .crouch = landed,
        .left_ear = clamp(5 * velocity.z, -30, 55),
        .right_ear = clamp(4 * velocity.z + 6, -25, 50),
        .ear_spread = clamp(2.5 * velocity.z, 0, 25) + 25 * landed,
        .blink = fmod(time, 2.9) < 0.12,
        .joy = mounted || (leg->height > 1 && leg->power == POWER_NONE),
        .carry = holding(self, 2) + holding(self, 3),
        .breeze = lesser(v3_length(velocity) / 9, 1),
        .strain = holding(self, 0),
        .dangle = floating,
        .hoist = holding(self, 0) + floating,
        .spare = holding(self, 2) * (leg->height < 1 || share < 0.5),
    };
    if (leg->action == ACTION_STOMP) {
        pose.tuck = ease(6 * (share - 0.6));
    } else if (leg->action == ACTION_THROW) {
        pose.hurl = -sin_degrees(360 * share);
    }
    if (!calm && (mounted ? fmod(hops, 2) >= 1 : leg->height > 3 && leg->power == POWER_NONE)) {
        pose.twirl = 360 * ease((share - 0.25) / 0.6);
    }
    return pose;
}

static v3 in_paw(const rider_pose *pose) {
    v3 offset = v3_lerp(V3(0.75, -0.25, 1.3), v3_add(rider_hoist_point(pose), V3(0, 0, 0.3)),
                        lesser(2 * pose->hoist, 1));
    return v3_add(v3_add_scaled(pose->position, pose->lean, offset.z),
                  quat_rotate(quat_from_yaw(pose->yaw), offset));
}

static v3 lobbed(v3 from, v3 to, double share, double height) {
    share = clamp(share, 0, 1);
    return v3_add(v3_lerp(from, to, share), V3(0, 0, 4 * height * share * (1 - share)));
}

static v3 place_idol(const finale *self, int index) {
    const finale_idol *idol = &self->idols[index];
    v3 paw = in_paw(&self->frame.rider.pose), home = self->stage->props[index].position;
    if (self->time >= idol->thrown) {
        return lobbed(paw, idol->seat, (self->time - idol->thrown) / FINALE_THROW_SECONDS, 1.2);
    }
    if (idol->flung > 0) {
        v3 met = v3_add(finale_rider_place(self, idol->taken), V3(0, 0, 2));
        home = lobbed(home, met, (self->time - idol->flung) / (idol->taken - idol->flung),
                      FLING_HEIGHT);
    }
    return v3_lerp(home, paw, ease((self->time - idol->taken) / REACH_SECONDS + 1));
}

static rigid_pose turned_by(const level_mover *mover, double degrees) {
    quat turn = quat_about(mover->axis, fmod(degrees, 360));
    return (rigid_pose){.position = v3_sub(mover->pivot, quat_rotate(turn, mover->pivot)),
                        .orientation = turn,
                        .turns = true};
}

static void place_machines(finale *self) {
    const pogo_level *stage = self->stage;
    scene_frame *frame = &self->frame;
    for (int i = 0; i < stage->mover_count; i++) {
        const level_mover *mover = &stage->movers[i];
        frame->movers[i] =
            mover->spin != 0 ? turned_by(mover, mover->spin * self->time) : POSE_FIXED;
        if (mover->kind == MOVER_PHANTOM) {
            double gap = v3_distance(aabb_centre(mover->bounds), frame->props[3].position);
            frame->fleeting[i].absence =
                self->time > self->idols[3].thrown ? 0 : ease(gap - LANTERN_RADIUS);
        }
    }
    for (int i = 0; i < FINALE_IDOLS; i++) {
        double age = greater(self->time - self->idols[i].thrown - FINALE_THROW_SECONDS, 0);
        int wheel = stage->triggers[i].target;
        frame->triggers[i] = (trigger_view){.on = ease(4 * age), .mover = LEVEL_NONE};
        if (wheel != LEVEL_NONE) {
            frame->movers[wheel] =
                turned_by(&stage->movers[wheel], stage->movers[wheel].spin * age);
        }
    }
    const level_mover *plank = &stage->movers[self->see_saw];
    frame->movers[self->see_saw] =
        turned_by(plank, plank->turn * ease(12 * (self->time - self->slammed)));
    frame->movers[self->carrot] = pose_at(V3(0, 0, finale_carrot_lift(self, self->time)));
}

scene_frame *finale_compose(finale *self, outfit_id outfit, bool calm) {
    scene_frame *frame = &self->frame;
    frame->time = self->time;
    frame->calm = calm;
    frame->highlight = frame->held = LEVEL_NONE;
    frame->lantern_radius = LANTERN_RADIUS;
    frame->rider = (rider_view){.pose = pose_rider(self), .outfit = outfit, .opacity = 1};
    for (int i = 0; i < FINALE_IDOLS; i++) {
        frame->props[i] =
            (prop_view){place_idol(self, i), QUAT_IDENTITY, self->time > self->idols[i].taken};
    }
    place_machines(self);
    frame->particle_count = particles_at(&self->pool, self->time, calm, frame->particles);
    return frame;
}

static finale_shot blend(finale_shot from, finale_shot to, double share) {
    return (finale_shot){v3_lerp(from.eye, to.eye, ease(share)),
                         v3_lerp(from.target, to.target, ease(share))};
}

// It circles outside the rider, draws back as the carrot rises, closes on the rider at the top, and
// draws back again.
finale_shot finale_camera(const finale *self, bool calm) {
    if (calm) {
        return (finale_shot){around(-20, 32, 11), V3(0, 0, 7)};
    }
    double time = self->time, watching = self->uprooted - 0.6;
    v3 rider = mean_place(self, lesser(time, watching), 1.1);
    double bearing = bearing_of(rider) + 9 + 6 * greater(time - watching, 0);
    finale_shot chase = {around(bearing, 19.5, rider.z + 2.4), v3_add(rider, V3(0, 0, 1.1))};
    finale_shot wide = {around(bearing, 28, 7.5), V3(0, 0, 6.5)};
    v3 top = v3_add(mean_place(self, time, 0.6), V3_UP);
    finale_shot close = {around(bearing, 7.5, top.z + 1.6), top};
    finale_shot shot = blend(blend(wide, chase, time / 2.2), wide, (time - watching) / 1.6);
    shot = blend(shot, close, (time - self->mounted + 1.3) / 1.6);
    return blend(shot, (finale_shot){around(bearing, 20, 14), V3(0, 0, 10)},
                 (time - self->length + 3) / 3);
}
