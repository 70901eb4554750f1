#include "replay/format/pose_channels.h"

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
};

static pose_values from_vector(v3 v) {
    return (pose_values){{v.x, v.y, v.z}};
}

pose_values channel_sample(pose_channel channel, int item, const sim_state *state) {
    const prop_state *prop = &state->props[item];
    quat turn = pose_channels[channel].part == PART_PROPS ? prop->body.orientation : QUAT_IDENTITY;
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
        return from_vector(state->movers[item].pose.position);
    case TRIGGER_ON:
        return (pose_values){{state->triggers[item].on}};
    case PROP_POSITION:
        return from_vector(prop->body.position);
    case PROP_TURN:
        return (pose_values){{turn.w, turn.x, turn.y, turn.z}};
    case PROP_GRABBED:
        return (pose_values){{(prop->tags & TAG_GRABBED) != 0}};
    default:
        return (pose_values){{prop->body.fixed}};
    }
}

void channel_impose(pose_channel channel, int item, pose_values values, v3 velocity,
                    sim_state *state) {
    prop_state *prop = &state->props[item];
    quat turn = {values.at[0], values.at[1], values.at[2], values.at[3]};
    bool on = values.at[0] > 0.5;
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
        if (fabs(turn.w) + fabs(turn.x) + fabs(turn.y) + fabs(turn.z) > 0.01) {
            prop->body.orientation = quat_blend(turn, turn, 0); // normalises it
        }
        break;
    case PROP_GRABBED:
        prop->tags = on ? TAG_GRABBED : 0;
        state->grabber.held = on ? item : state->grabber.held;
        break;
    default:
        prop->body.fixed = on;
    }
}
