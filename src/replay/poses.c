#include "replay/poses.h"

#include <stdlib.h>

#include "core/array.h"
#include "core/text.h"
#include "replay/ticks.h"

enum {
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
    CHANNEL_COUNT
};

// The words are part of the format.
static const struct {
    state_part part;
    const char *word;
    int width, scale;
    double tolerance;
} channels[CHANNEL_COUNT] = {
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

#define LARGEST_VALUE 1e6
#define TELEPORT_SPEED 250.0 // m/s; nothing travels this fast

enum { LINE_WIDTH = 100, LONG_REST = 12 /* ticks */ };

typedef struct {
    double at[POSE_WIDTH];
} pose_values;

static pose_values from_vector(v3 v) {
    return (pose_values){{v.x, v.y, v.z}};
}

static v3 to_vector(pose_values values) {
    return V3(values.at[0], values.at[1], values.at[2]);
}

static pose_values sample(const pose_track *track, const sim_state *state) {
    const prop_state *prop = &state->props[track->item];
    quat turn =
        channels[track->channel].part == PART_PROPS ? prop->body.orientation : QUAT_IDENTITY;
    switch (track->channel) {
    case RIDER_POSITION:
        return from_vector(state->rider.position);
    case RIDER_CHARGE:
        return (pose_values){{state->charge.level}};
    case RIDER_SPRING:
        return (pose_values){{state->rider.compression}};
    case RIDER_PLANTED:
        return (pose_values){{state->rider.planted}};
    case MOVER_OFFSET:
        return from_vector(state->movers[track->item].offset);
    case TRIGGER_ON:
        return (pose_values){{state->triggers[track->item].on}};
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

static void impose(const pose_track *track, pose_values values, v3 velocity, sim_state *state) {
    prop_state *prop = &state->props[track->target];
    quat turn = {values.at[0], values.at[1], values.at[2], values.at[3]};
    bool on = values.at[0] > 0.5;
    switch (track->channel) {
    case RIDER_POSITION:
        state->rider.position = to_vector(values);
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
        state->movers[track->target].offset = to_vector(values);
        state->movers[track->target].velocity = velocity;
        break;
    case TRIGGER_ON:
        state->triggers[track->target].on = on;
        break;
    case PROP_POSITION:
        prop->body.position = to_vector(values);
        prop->body.velocity = velocity;
        break;
    case PROP_TURN:
        if (fabs(turn.w) + fabs(turn.x) + fabs(turn.y) + fabs(turn.z) > 0.01) {
            prop->body.orientation = quat_blend(turn, turn, 0); // normalises it
        }
        break;
    case PROP_GRABBED:
        prop->tags = on ? TAG_GRABBED : 0;
        state->grabber.held = on ? track->target : state->grabber.held;
        break;
    default:
        prop->body.fixed = on;
    }
}

void poses_free(replay_poses *poses) {
    for (int i = 0; i < poses->count; i++) {
        free(poses->tracks[i].keys);
    }
    free(poses->tracks);
    *poses = (replay_poses){0};
}

static pose_key round_to_key(int channel, int tick, pose_values values) {
    pose_key key = {.tick = tick};
    for (int i = 0; i < channels[channel].width; i++) {
        double value = clamp(values.at[i], -LARGEST_VALUE, LARGEST_VALUE);
        key.values[i] = (int32_t)floor(value * channels[channel].scale + 0.5);
    }
    return key;
}

static bool keep_latest(pose_track *track) {
    for (int i = 0; i < POSE_WIDTH; i++) {
        track->least_slope[i] = -INFINITY;
        track->most_slope[i] = INFINITY;
    }
    pose_key key = track->latest;
    return ARRAY_PUSH(track->keys, track->count, key);
}

static bool line_reaches(const pose_track *track, const pose_key *key) {
    const pose_key *from = &track->keys[track->count - 1];
    for (int i = 0; i < channels[track->channel].width; i++) {
        double slope = ((double)key->values[i] - from->values[i]) / (key->tick - from->tick);
        if (slope < track->least_slope[i] || slope > track->most_slope[i]) {
            return false;
        }
    }
    return true;
}

static bool same_values(const pose_key *a, const pose_key *b) {
    return memcmp(a->values, b->values, sizeof a->values) == 0;
}

// Without a key there, a thing would creep all through its rest toward where it goes next.
static bool ends_a_rest(const pose_track *track, const pose_key *key) {
    const pose_key *from = &track->keys[track->count - 1];
    return track->latest.tick - from->tick >= LONG_REST && same_values(from, &track->latest) &&
           !same_values(from, key);
}

static bool extend_track(pose_track *track, const sim_state *state) {
    pose_values values = sample(track, state);
    pose_key key = round_to_key(track->channel, state->tick, values);
    if (track->count == 0) {
        track->latest = key;
        return keep_latest(track);
    }
    if ((!line_reaches(track, &key) || ends_a_rest(track, &key)) && !keep_latest(track)) {
        return false;
    }
    const pose_key *from = &track->keys[track->count - 1];
    int scale = channels[track->channel].scale;
    double slack = channels[track->channel].tolerance * scale;
    for (int i = 0; i < channels[track->channel].width; i++) {
        double rise = values.at[i] * scale - from->values[i];
        int run = key.tick - from->tick;
        track->least_slope[i] = greater(track->least_slope[i], (rise - slack) / run);
        track->most_slope[i] = lesser(track->most_slope[i], (rise + slack) / run);
    }
    track->latest = key;
    return true;
}

static bool add_tracks(replay_poses *poses, const pogo_level *level) {
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        for (int item = 0; item < state_item_count(level, channels[channel].part); item++) {
            pose_track track = {.channel = channel, .item = item};
            if (!ARRAY_PUSH(poses->tracks, poses->count, track)) {
                return false;
            }
        }
    }
    return true;
}

bool poses_add(replay_poses *poses, const pogo_level *level, const sim_state *state) {
    bool ok = poses->count > 0 || add_tracks(poses, level);
    for (int i = 0; ok && i < poses->count; i++) {
        ok = extend_track(&poses->tracks[i], state);
    }
    return ok;
}

static int keys_before(const pose_track *track, int tick) {
    return count_before(track->keys, track->count, sizeof *track->keys, offsetof(pose_key, tick),
                        tick);
}

bool poses_truncate(replay_poses *poses, const sim_state *state) {
    for (int i = 0; i < poses->count; i++) {
        pose_track *track = &poses->tracks[i];
        track->count = keys_before(track, state->tick);
        track->latest = round_to_key(track->channel, state->tick, sample(track, state));
        if (!keep_latest(track)) {
            return false;
        }
    }
    return true;
}

static void write_track(const pose_track *track, text_sink *sink) {
    const pose_key *last = &track->keys[track->count - 1];
    int count = track->count + !same_values(last, &track->latest);
    if (count == 1 && channels[track->channel].width == 1 && last->values[0] == 0) {
        return; // a missing track of one value reads as 0
    }
    for (int k = 0; k < count;) {
        sink_text(sink, "pose ");
        thing_write(sink, (replay_thing){channels[track->channel].part, track->item});
        sink_format(sink, " %s", channels[track->channel].word);
        for (size_t start = sink->size; k < count && sink->size - start < LINE_WIDTH; k++) {
            const pose_key *key = k < track->count ? &track->keys[k] : &track->latest;
            sink_char(sink, ' ');
            sink_decimal(sink, key->tick, 1);
            for (int i = 0; i < channels[track->channel].width; i++) {
                sink_char(sink, i ? ',' : ':');
                sink_decimal(sink, key->values[i], channels[track->channel].scale);
            }
        }
        sink_char(sink, '\n');
    }
}

void poses_write(const replay_poses *poses, text_sink *sink) {
    for (int i = 0; i < poses->count; i++) {
        write_track(&poses->tracks[i], sink);
    }
}

static pose_track *find_track(const replay_poses *poses, int channel, int item) {
    for (int i = poses->count - 1; i >= 0; i--) {
        if (poses->tracks[i].channel == channel && poses->tracks[i].item == item) {
            return &poses->tracks[i];
        }
    }
    return NULL;
}

static bool read_keys(pose_track *track, line_words *words, pogo_error *error) {
    while (!words_ended(words)) {
        int tick = 0;
        int earliest = track->count ? track->keys[track->count - 1].tick + 1 : 0;
        if (!words_integer(words, "a pose's tick", earliest, REPLAY_MAX_TICKS, &tick, error)) {
            return false;
        }
        pose_values values = {{0}};
        for (int i = 0; i < channels[track->channel].width; i++) {
            if (!words_skip_sign(words, i ? "," : ":")) {
                return error_set(error, "the pose at tick %d lacks a value", tick);
            }
            if (!words_number(words, "a pose", -LARGEST_VALUE, LARGEST_VALUE, &values.at[i],
                              error)) {
                return false;
            }
        }
        if (!ARRAY_PUSH(track->keys, track->count, round_to_key(track->channel, tick, values))) {
            return error_set(error, "out of memory");
        }
    }
    return true;
}

bool poses_read(replay_poses *poses, line_words *words, pogo_error *error) {
    replay_thing thing;
    if (!thing_read(words, &thing, error)) {
        return false;
    }
    const char *word = words_take(words, "");
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (channels[channel].part == thing.part && text_same_word(word, channels[channel].word)) {
            pose_track *track = find_track(poses, channel, thing.item);
            pose_track fresh = {.channel = channel, .item = thing.item};
            if (!track && !ARRAY_PUSH(poses->tracks, poses->count, fresh)) {
                return error_set(error, "out of memory");
            }
            return read_keys(track ? track : &poses->tracks[poses->count - 1], words, error);
        }
    }
    return true; // a track that only a later release knows
}

void poses_bind(replay_poses *poses, const replay_roster *roster, const pogo_level *level) {
    for (int i = 0; i < poses->count; i++) {
        pose_track *track = &poses->tracks[i];
        replay_thing thing = {channels[track->channel].part, track->item};
        track->target = track->count ? roster_locate(roster, thing, level) : LEVEL_NONE;
    }
}

static pose_values track_at(const pose_track *track, int tick) {
    int next = keys_before(track, tick);
    const pose_key *from = &track->keys[next > 0 ? next - 1 : 0];
    const pose_key *to = &track->keys[next < track->count ? next : next - 1];
    double share = from == to ? 0 : (double)(tick - from->tick) / (to->tick - from->tick);
    pose_values values;
    for (int i = 0; i < POSE_WIDTH; i++) {
        values.at[i] = lerp(from->values[i], to->values[i], share) / channels[track->channel].scale;
    }
    return values;
}

void poses_apply(const replay_poses *poses, int tick, sim_state *state) {
    for (int i = 0; i < poses->count; i++) {
        const pose_track *track = &poses->tracks[i];
        if (track->target != LEVEL_NONE) {
            pose_values values = track_at(track, tick);
            v3 step = v3_sub(to_vector(track_at(track, tick + 1)), to_vector(values));
            v3 velocity = v3_scale(step, POGO_TICKS_PER_SECOND);
            impose(track, values, v3_length(velocity) < TELEPORT_SPEED ? velocity : V3_ZERO, state);
        }
    }
}

v3 poses_rider_at(const replay_poses *poses, int tick) {
    const pose_track *track = find_track(poses, RIDER_POSITION, 0);
    return track && track->count ? to_vector(track_at(track, tick)) : V3_ZERO;
}
