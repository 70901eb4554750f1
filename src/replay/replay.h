// Scripts and recordings as the rest of the project sees them, beyond <pogo/replay.h>. To show one,
// see player.h; to make one, see recorder.h.
#ifndef REPLAY_REPLAY_H
#define REPLAY_REPLAY_H

#include <pogo/replay.h>

#include "core/os.h"
#include "sim/sim.h"

enum {
    REPLAY_FORMAT_VERSION = 2,
    REPLAY_MAX_TICKS = 12 * 60 * 60 * POGO_TICKS_PER_SECOND,
    REPLAY_MAX_LINE = 8192, // bytes
    REPLAY_MAX_LINES = 8000000,
    REPLAY_MAX_NOTES = 200000, // comments, expectations and changes
    REPLAY_MAX_BYTES = 128 << 20,
    REPLAY_MAX_NESTING = 16, // of `repeat` lines
    REPLAY_MAX_INCLUDE_DEPTH = 16,
    REPLAY_MAX_INCLUDES = 256, // different files
    REPLAY_MAX_ALWAYS = 256,   // `expect always` lines
    REPLAY_UNTIL_SECONDS = 60, // that an `until` waits, unless it says otherwise
    REPLAY_MAX_NAME = 256,     // bytes in the name of a level or an entity, with the closing zero
};

// Why a run does not count as an ordinary one.
enum {
    MARK_ASSISTED = 1,  // an assist was on
    MARK_REWOUND = 2,   // it was rewound, or taken over from a replay
    MARK_TUNED = 4,     // tuning, wiring or the rider's place was changed by hand
    MARK_AUTOPILOT = 8, // no person played it
    MARK_OTHER = 16,    // a mark that only a later release knows
};

// What a file says about itself. A typed script has only a level, rules, a mode and ticks.
typedef struct {
    bool recorded;
    char level_name[REPLAY_MAX_NAME]; // as pogo_level.name
    bool shipped;                     // its `level` line names a shipped level, and not a file
    uint64_t level_hash;
    int edition; // that it was recorded or written under, which may be one of a later release
    sim_mode mode;
    int ticks;
    int finish_tick; // 0 when the run did not finish
    int carrots;
    int marks; // those that it admits to, and MARK_TUNED if its lines call for that
    double tick_rate;
} replay_summary;

// For menus: it reads only the head of a recording, so one that is cut off still has a summary.
bool replay_read_summary(const char *path, replay_summary *summary, pogo_error *error);

// Reads a file, and leaves any `until` lines to replay_settle. Returns NULL on failure.
pogo_replay *replay_read(const char *path, pogo_error *error);

// The same from memory. `path` stands for the file in messages, and the level is looked for
// beside it. Returns NULL on failure.
pogo_replay *replay_parse(const char *text, size_t size, const char *path, pogo_error *error);

// Has it play under another edition, whose defaults the keys with no `set` line take.
void replay_use_edition(pogo_replay *replay, int edition);

// Turns `until` lines into ticks, by playing the script in a level with its present edition, mode
// and tuning. Until then each counts as one tick. One that never comes ends the inputs, and fails
// as an `expect` line does. Times in seconds follow the present tick rate.
bool replay_settle(pogo_replay *replay, const pogo_level *level, pogo_error *error);

// The edition that it plays under.
int replay_edition(const pogo_replay *replay);

// The level that it names, read under any edition: for a shipped one, the version that it was
// recorded in. Returns NULL on failure.
pogo_level *replay_load_level_under(const pogo_replay *replay, int edition, pogo_error *error);

const replay_summary *replay_summary_of(const pogo_replay *replay);

// The file that it was read from, or the path that stands for one.
const char *replay_path_of(const pogo_replay *replay);

// The files that it was read from: its own is number 0, and then come those that it includes. NULL
// past the last.
const char *replay_file(const pogo_replay *replay, int number);

// A line that is valid but probably not what was meant, as "file:line: warning: ..."; or NULL.
const char *replay_warning(const pogo_replay *replay);

// The tuning at tick 0: the file's values, and the defaults for keys that it lacks.
const sim_tuning *replay_tuning(const pogo_replay *replay);

// The input that leads to `tick`, from 1 to the last. Outside that range nothing is held, and the
// angles are the nearest tick's. The level gives a typed script its first yaw.
pogo_input replay_input(const pogo_replay *replay, const pogo_level *level, int tick);

// A `teleport` line stands between this tick and the next.
bool replay_teleports_at(const pogo_replay *replay, int tick);

// The tick at which a recording first reached a checkpoint, by its number in the level as it was
// then; 0 when it never did. For another version of the level, see player_split.
int replay_split(const pogo_replay *replay, int checkpoint);

#endif
