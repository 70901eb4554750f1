#include "replay/format/pose_channels.h"

#include "sim/entities.h"

#define TELEPORT_SPEED 250.0 // m/s; nothing travels this fast

const channel_info pose_channels[CHANNEL_COUNT] = {
    [RIDER_POSITION] = {PART_RIDER, "position", 3, 100, POSE_TOLERANCE},
    [RIDER_CHARGE] = {PART_RIDER, "meter", 1, 100, 0.02},
    [RIDER_SPRING] = {PART_RIDER, "spring", 1, 100, 0.03},
    [RIDER_PLANTED] = {PART_RIDER, "standing", 1, 1, 0.25},
    [MOVER_OFFSET] = {PART_MOVERS, "offset", 3, 100, POSE_TOLERANCE},
    [TRIGGER_ON] = {PART_TRIGGERS, "on", 1, 1, 0.25},
    [PROP_POSITION] = {PART_PROPS, "position", 3, 100, POSE_TOLERANCE},
    [PROP_TURN] = {PART_PROPS, "turn", 4, 1000, 0.02},
    [PROP_GRABBED] = {PART_PROPS, "held", 1, 1, 0.25},
    [PROP_PINNED] = {PART_PROPS, "pinned", 1, 1, 0.25},
    [RIDER_DIVING] = {PART_RIDER, "stomping", 1, 1, 0.25},
    [RIDER_AIR_SPENT] = {PART_RIDER, "spent", 1, 1, 0.25},
    [MOVER_TURN] = {PART_MOVERS, "turn", 4, 10000, 0.001},
    [MOVER_ABSENT] = {PART_MOVERS, "absent", 1, 1, 0.25},
    [MOVER_FUSE] = {PART_MOVERS, "fuse", 1, 1, 0.25},
    [TRIGGER_HOLD] = {PART_TRIGGERS, "hold", 1, 1, 0.25},
    [MOVER_ANGLE] = {PART_MOVERS, "angle", 1, 10, 0.5},
};

static pose_values from_vector(v3 v) {
    return (pose_values){{v.x, v.y, v.z}};
}

static pose_values from_turn(quat turn) {
    return (pose_values){{turn.w, turn.x, turn.y, turn.z}};
}

pose_values channel_sample(pose_channel channel, int item, const pogo_level *level,
                           const sim_state *state) {
    const prop_state *prop = &state->props[item];
    switch (channel) {
    case RIDER_POSITION:
        return from_vector(state->rider.position);
    case RIDER_CHARGE:
        return (pose_values){{state->charge.level}};
    case RIDER_SPRING:
        return (pose_values){{state->rider.compression}};
    case RIDER_PLANTED:
        return (pose_values){{state->rider.planted}};
    case MOVER_OFFSET:
        return from_vector(mover_offset(&state->movers[item]));
    case MOVER_TURN:
        return from_turn(state->movers[item].pose.orientation);
    case MOVER_ANGLE:
        return (pose_values){{mover_angle(&level->movers[item], &state->movers[item])}};
    case MOVER_ABSENT:
        return (pose_values){{state->movers[item].absent}};
    case MOVER_FUSE:
        return (pose_values){{state->movers[item].fuse_ticks}};
    case TRIGGER_HOLD:
        return (pose_values){{state->triggers[item].hold_ticks}};
    case RIDER_DIVING:
        return (pose_values){{state->rider.diving}};
    case RIDER_AIR_SPENT:
        return (pose_values){{state->rider.air_spent}};
    case TRIGGER_ON:
        return (pose_values){{state->triggers[item].on}};
    case PROP_POSITION:
        return from_vector(prop->body.position);
    case PROP_TURN:
        return from_turn(prop->body.orientation);
    case PROP_GRABBED:
        return (pose_values){{(prop->tags & TAG_GRABBED) != 0}};
    default:
        return (pose_values){{prop->body.fixed}};
    }
}

static quat unit_turn_or(pose_values values, quat fallback) {
    quat turn = {values.at[0], values.at[1], values.at[2], values.at[3]};
    bool is_turn = fabs(turn.w) + fabs(turn.x) + fabs(turn.y) + fabs(turn.z) > 0.01;
    return is_turn ? quat_blend(turn, turn, 0) : fallback; // normalises it
}

// Its offset has been imposed already, and its pivot stays there.
static void impose_turn(mover_state *mover, pose_values values, pose_values next) {
    if (mover->pose.turns) {
        quat turn = unit_turn_or(values, QUAT_IDENTITY);
        v3 velocity = mover->pose.velocity;
        v3 step = quat_turn_between(turn, unit_turn_or(next, turn));
        mover->pose = pose_about(mover->pivot, turn, mover->pose.position);
        pose_set_motion(&mover->pose, mover->pivot, velocity,
                        v3_scale(step, POGO_TICKS_PER_SECOND));
    }
}

void channel_impose(pose_channel channel, int item, pose_values values, pose_values next,
                    sim_state *state) {
    prop_state *prop = &state->props[item];
    v3 velocity =
        v3_scale(v3_sub(pose_to_vector(next), pose_to_vector(values)), POGO_TICKS_PER_SECOND);
    velocity = v3_length(velocity) < TELEPORT_SPEED ? velocity : V3_ZERO;
    bool on = values.at[0] > 0.5;
    int32_t ticks = (int32_t)greater(round(values.at[0]), 0);
    switch (channel) {
    case RIDER_POSITION:
        state->rider.position = pose_to_vector(values);
        state->rider.velocity = velocity;
        break;
    case RIDER_CHARGE:
        state->charge.level = clamp(values.at[0], 0, 1);
        break;
    case RIDER_SPRING:
        state->rider.compression = clamp(values.at[0], 0, 1);
        break;
    case RIDER_PLANTED:
        state->rider.planted = on;
        break;
    case MOVER_OFFSET:
        state->movers[item].pose.position = pose_to_vector(values);
        state->movers[item].pose.velocity = velocity;
        break;
    case TRIGGER_ON:
        state->triggers[item].on = on;
        break;
    case PROP_POSITION:
        prop->body.position = pose_to_vector(values);
        prop->body.velocity = velocity;
        break;
    case PROP_TURN:
        prop->body.orientation = unit_turn_or(values, prop->body.orientation);
        break;
    case MOVER_TURN:
        impose_turn(&state->movers[item], values, next);
        break;
    case MOVER_ANGLE:
        state->movers[item].angle = values.at[0];
        break;
    case MOVER_ABSENT:
        state->movers[item].absent = on;
        break;
    case MOVER_FUSE:
        state->movers[item].fuse_ticks = ticks;
        break;
    case TRIGGER_HOLD:
        state->triggers[item].hold_ticks = ticks;
        break;
    case RIDER_DIVING:
        state->rider.diving = on;
        break;
    case RIDER_AIR_SPENT:
        state->rider.air_spent = on;
        break;
    case PROP_GRABBED:
        prop->tags = on ? TAG_GRABBED : 0;
        state->grabber.held = on ? item : state->grabber.held;
        break;
    default:
        prop->body.fixed = on;
    }
}
