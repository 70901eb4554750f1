// The values of which a recording keeps poses, and where each is in the state.
#ifndef REPLAY_FORMAT_POSE_CHANNELS_H
#define REPLAY_FORMAT_POSE_CHANNELS_H

#include "sim/fields.h"

#define POSE_TOLERANCE 0.02 // metres

enum { POSE_WIDTH = 4 };

typedef enum {
    RIDER_POSITION,
    RIDER_CHARGE,
    RIDER_SPRING,
    RIDER_PLANTED,
    MOVER_OFFSET,
    TRIGGER_ON,
    PROP_POSITION,
    PROP_TURN,
    PROP_GRABBED,
    PROP_PINNED,
    RIDER_DIVING, // from here on, a track that is always zero is left out whatever its width
    RIDER_AIR_SPENT,
    MOVER_TURN,
    MOVER_ABSENT,
    MOVER_FUSE,
    TRIGGER_HOLD,
    MOVER_ANGLE,
    CHANNEL_COUNT
} pose_channel;

typedef struct {
    state_part part;
    const char *word; // part of the format
    int width;        // how many numbers it has
    int scale;        // they are kept as whole multiples of 1 / scale
    double tolerance;
} channel_info;

extern const channel_info pose_channels[CHANNEL_COUNT];

typedef struct {
    double at[POSE_WIDTH];
} pose_values;

static inline v3 pose_to_vector(pose_values values) {
    return V3(values.at[0], values.at[1], values.at[2]);
}

pose_values channel_sample(pose_channel channel, int item, const pogo_level *level,
                           const sim_state *state);

// `next` is the following tick's, from which come velocity and spin.
void channel_impose(pose_channel channel, int item, pose_values values, pose_values next,
                    sim_state *state);

#endif
