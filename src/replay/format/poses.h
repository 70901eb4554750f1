// Where everything was, so that a recording can be shown when it no longer repeats. Each value is a
// track of keys with straight lines between them. A key is made only when the line would stray: no
// coordinate of any tick is more than POSE_TOLERANCE out, and what is still or steady costs
// nothing.
#ifndef REPLAY_FORMAT_POSES_H
#define REPLAY_FORMAT_POSES_H

#include "replay/format/pose_channels.h"
#include "replay/format/roster.h"

typedef struct {
    int tick;
    int32_t values[POSE_WIDTH]; // times the channel's scale
} pose_key;

typedef struct {
    pose_channel channel;
    int item;
    int target; // the item in the level that it is played in; see poses_bind
    pose_key *keys;
    int count;

    // While recording: the last tick, and the slopes from the last key that pass all ticks since.
    pose_key latest;
    double least_slope[POSE_WIDTH], most_slope[POSE_WIDTH];
} pose_track;

typedef struct {
    pose_track *tracks;
    int count;
} replay_poses;

void poses_free(replay_poses *poses);

// Adds the state of the next tick, starting with tick 0. False when memory runs out.
bool poses_add(replay_poses *poses, const pogo_level *level, const sim_state *state);

// Forgets all that came after `state`. The few ticks before it may then be out by twice as much.
bool poses_truncate(replay_poses *poses, const pogo_level *level, const sim_state *state);

void poses_write(const replay_poses *poses, text_sink *sink);

// Reads what follows the word `pose`.
bool poses_read(replay_poses *poses, line_words *words, pogo_error *error);

// Finds each track's thing in a level, for poses_apply.
void poses_bind(replay_poses *poses, const replay_roster *roster, const pogo_level *level);

// Writes a tick's poses, and the velocities between them, over a state of the bound level.
void poses_apply(const replay_poses *poses, int tick, sim_state *state);

// The keys of a thing's value, or NULL when it has none.
const pose_track *poses_track(const replay_poses *poses, pose_channel channel, int item);

// Whether a track, or zeros for NULL, is as near to the true values as a recorder leaves it.
bool track_is_near(const pose_track *track, pose_channel channel, int tick, pose_values truth,
                   bool rewound);

// The last tick through which a track, or NULL, keeps the values that it has at `tick`.
int track_rests_until(const pose_track *track, int tick);

// A recorded thing's values, or zeros if it has no such track, and the rider's tip. They need no
// level.
pose_values poses_at(const replay_poses *poses, pose_channel channel, int item, int tick);
v3 poses_rider_at(const replay_poses *poses, int tick);

#endif
