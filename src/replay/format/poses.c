#include "replay/format/poses.h"

#include <stdlib.h>

#include "core/array.h"
#include "core/text.h"
#include "replay/format/tick_search.h"

#define LARGEST_VALUE 1e6

enum { LINE_WIDTH = 100, LONG_REST = 12 /* ticks */ };

void poses_free(replay_poses *poses) {
    for (int i = 0; i < poses->count; i++) {
        free(poses->tracks[i].keys);
    }
    free(poses->tracks);
    *poses = (replay_poses){0};
}

static pose_key round_to_key(pose_channel channel, int tick, pose_values values) {
    pose_key key = {.tick = tick};
    for (int i = 0; i < pose_channels[channel].width; i++) {
        double value = clamp(values.at[i], -LARGEST_VALUE, LARGEST_VALUE);
        key.values[i] = (int32_t)floor(value * pose_channels[channel].scale + 0.5);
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
    for (int i = 0; i < pose_channels[track->channel].width; i++) {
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

static bool extend_track(pose_track *track, const pogo_level *level, const sim_state *state) {
    pose_values values = channel_sample(track->channel, track->item, level, state);
    pose_key key = round_to_key(track->channel, state->tick, values);
    if (track->count == 0) {
        track->latest = key;
        return keep_latest(track);
    }
    if ((!line_reaches(track, &key) || ends_a_rest(track, &key)) && !keep_latest(track)) {
        return false;
    }
    const pose_key *from = &track->keys[track->count - 1];
    int scale = pose_channels[track->channel].scale;
    double slack = pose_channels[track->channel].tolerance * scale;
    for (int i = 0; i < pose_channels[track->channel].width; i++) {
        double rise = values.at[i] * scale - from->values[i];
        int run = key.tick - from->tick;
        track->least_slope[i] = greater(track->least_slope[i], (rise - slack) / run);
        track->most_slope[i] = lesser(track->most_slope[i], (rise + slack) / run);
    }
    track->latest = key;
    return true;
}

static bool add_tracks(replay_poses *poses, const pogo_level *level) {
    for (pose_channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        for (int item = 0; item < state_item_count(level, pose_channels[channel].part); item++) {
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
        ok = extend_track(&poses->tracks[i], level, state);
    }
    return ok;
}

static int keys_before(const pose_track *track, int tick) {
    return count_before(track->keys, track->count, sizeof *track->keys, offsetof(pose_key, tick),
                        tick);
}

bool poses_truncate(replay_poses *poses, const pogo_level *level, const sim_state *state) {
    for (int i = 0; i < poses->count; i++) {
        pose_track *track = &poses->tracks[i];
        track->count = keys_before(track, state->tick);
        track->latest = round_to_key(track->channel, state->tick,
                                     channel_sample(track->channel, track->item, level, state));
        if (!keep_latest(track)) {
            return false;
        }
    }
    return true;
}

static void write_track(const pose_track *track, text_sink *sink) {
    const pose_key *last = &track->keys[track->count - 1];
    int count = track->count + !same_values(last, &track->latest);
    bool optional = pose_channels[track->channel].width == 1 || track->channel >= RIDER_DIVING;
    if (count == 1 && optional && same_values(last, &(pose_key){0})) {
        return;
    }
    for (int k = 0; k < count;) {
        sink_text(sink, "pose ");
        thing_write(sink, (replay_thing){pose_channels[track->channel].part, track->item});
        sink_format(sink, " %s", pose_channels[track->channel].word);
        for (size_t start = sink->size; k < count && sink->size - start < LINE_WIDTH; k++) {
            const pose_key *key = k < track->count ? &track->keys[k] : &track->latest;
            sink_char(sink, ' ');
            sink_decimal(sink, key->tick, 1);
            for (int i = 0; i < pose_channels[track->channel].width; i++) {
                sink_char(sink, i ? ',' : ':');
                sink_decimal(sink, key->values[i], pose_channels[track->channel].scale);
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

static pose_track *find_track(const replay_poses *poses, pose_channel channel, int item) {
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
        for (int i = 0; i < pose_channels[track->channel].width; i++) {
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
    for (pose_channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (pose_channels[channel].part == thing.part &&
            text_same_word(word, pose_channels[channel].word)) {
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
        replay_thing thing = {pose_channels[track->channel].part, track->item};
        track->target = track->count ? roster_locate(roster, thing, level) : LEVEL_NONE;
    }
}

static pose_values track_at(const pose_track *track, int tick) {
    int next = keys_before(track, tick);
    const pose_key *from = &track->keys[next > 0 ? next - 1 : 0];
    // A track that is being recorded ends in a key that is not yet among the others.
    const pose_key *to = next < track->count               ? &track->keys[next]
                         : track->latest.tick > from->tick ? &track->latest
                                                           : from;
    double share =
        from == to ? 0 : lesser((double)(tick - from->tick) / (to->tick - from->tick), 1);
    pose_values values;
    for (int i = 0; i < POSE_WIDTH; i++) {
        values.at[i] =
            lerp(from->values[i], to->values[i], share) / pose_channels[track->channel].scale;
    }
    return values;
}

void poses_apply(const replay_poses *poses, int tick, sim_state *state) {
    for (int i = 0; i < poses->count; i++) {
        const pose_track *track = &poses->tracks[i];
        if (track->target != LEVEL_NONE) {
            channel_impose(track->channel, track->target, track_at(track, tick),
                           track_at(track, tick + 1), state);
        }
    }
}

const pose_track *poses_track(const replay_poses *poses, pose_channel channel, int item) {
    const pose_track *track = find_track(poses, channel, item);
    return track && track->count ? track : NULL;
}

bool track_is_near(const pose_track *track, pose_channel channel, int tick, pose_values truth,
                   bool rewound) {
    const channel_info *info = &pose_channels[channel];
    double rounding = info->scale > 1 ? 0.5 / info->scale : 0;
    double slack = (rewound ? 2 * info->tolerance + rounding : info->tolerance) * (1 + 1e-6);
    pose_values kept = track ? track_at(track, tick) : (pose_values){{0}};
    bool near = true;
    for (int i = 0; i < info->width; i++) {
        near &= fabs(kept.at[i] - clamp(truth.at[i], -LARGEST_VALUE, LARGEST_VALUE)) <= slack;
    }
    return near;
}

int track_rests_until(const pose_track *track, int tick) {
    int next = track ? keys_before(track, tick + 1) : 0;
    if (!track || next == track->count) {
        return REPLAY_MAX_TICKS;
    }
    const pose_key *key = &track->keys[next];
    return next == 0 || same_values(key - 1, key) ? key->tick : tick;
}

pose_values poses_at(const replay_poses *poses, pose_channel channel, int item, int tick) {
    const pose_track *track = poses_track(poses, channel, item);
    return track ? track_at(track, tick) : (pose_values){{0}};
}

v3 poses_rider_at(const replay_poses *poses, int tick) {
    return pose_to_vector(poses_at(poses, RIDER_POSITION, 0, tick));
}
