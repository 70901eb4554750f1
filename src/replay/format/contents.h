// A replay in memory, for the parts that read, write, record and check one. It owns all its arrays
// and strings.
#ifndef REPLAY_FORMAT_CONTENTS_H
#define REPLAY_FORMAT_CONTENTS_H

#include "replay/expecting/subjects.h"
#include "replay/format/checks.h"
#include "replay/format/history.h"
#include "replay/format/poses.h"
#include "replay/replay.h"

// Stands for the yaw until a typed script gives one. Each step below it is a hundredth of a degree
// that the script has turned from there.
enum { YAW_OF_SPAWN = -1, YAW_FULL_TURN = 36000 };

// Ticks in a row with the same input.
typedef struct {
    int last_tick;
    pogo_input input;
} input_run;

typedef enum {
    NOTE_COMMENT,
    NOTE_EXPECT,
    NOTE_UNMET, // an `until` that never came
    NOTE_RETUNE,
    NOTE_REWIRE,
    NOTE_TELEPORT
} note_kind;

typedef enum {
    IS_EQUAL,
    IS_UNEQUAL,
    IS_LESS,
    IS_AT_MOST,
    IS_GREATER,
    IS_AT_LEAST
} expect_comparison;

// The tick of a comment that stands among the lines before the inputs.
enum { NOTE_IN_HEAD = -1 };

enum { NOTE_TO_END = REPLAY_MAX_TICKS + 1 };

// A line that stands between inputs. It belongs to the moment after `tick`.
typedef struct {
    note_kind kind;
    int tick, line;
    int file;         // see replay_file
    int order;        // among those of its tick; the line alone would mix the rounds of a `repeat`
    bool timed;       // by "at TICK"
    const char *text; // as typed, less its "at TICK" and its comment; "" for a comment
    const char *comment; // from the '#' on, or ""

    expect_subject subject;
    expect_comparison comparison;
    bool always;             // it holds on every tick from `from` to `to`, wherever it stands
    int from, to;            // `to` is NOTE_TO_END if the line gives none
    bool needs_format_2;     // the first release cannot read it
    double value, tolerance; // a retune has a value too
    const char *key;         // the tuning key of a retune, or the trigger of a rewire
    const char *mover;       // of a rewire; NULL for none
    bool foreign;            // a retune of another release's key or range, which is not made
    v3 position, velocity;   // of a teleport
} replay_note;

// The latest tick that it names.
static inline int note_last_tick(const replay_note *note) {
    return !note->always ? note->tick : note->to == NOTE_TO_END ? note->from : note->to;
}

// What a recording was made with, beyond its summary.
typedef struct {
    int ticks;  // as recorded; the summary counts the input lines, which may have been edited
    int facing; // the yaw at tick 0
    int marks;  // as its head has them
    uint64_t tuning_hash, input_hash, solver_hash;
    uint64_t seal; // see replay_seal; 0 when it has none
} replay_origin;

struct pogo_replay {
    const char *path;
    const char *level; // as the `level` line has it; NULL when there is none
    int level_line, level_file;
    const char **includes;
    int include_count;
    pogo_error warning; // the first; its message is "" when there is none
    replay_summary summary;
    replay_origin origin;

    int edition; // that it plays under
    sim_tuning tuning;
    bool given[TUNING_COUNT]; // by a `set` line
    bool kept[TUNING_COUNT];  // marked `keep`: --current-tuning leaves it alone
    uint64_t tuning_hash;     // of the `mode` and `set` lines as they are now
    int set_count;            // of `set` lines
    bool foreign_tuning;      // a recorded key or value is one that this release lacks

    char *unsettled; // the text, while it has `until` lines or seconds to settle; otherwise NULL
    size_t unsettled_size;
    bool waits;          // it has an `until`
    double seconds_rate; // at which its first time in seconds became ticks; 0 when it has none
    input_run *runs;
    replay_note *notes; // in order of tick
    char **strings;
    int run_count, note_count, string_count;

    replay_roster roster;
    replay_history history;
    replay_poses poses;
    replay_checks checks;
};

// An empty script with the latest rules and their default tuning. Returns NULL on failure.
pogo_replay *replay_create(const char *path, pogo_error *error);

// A copy of `text` that lasts as long as the replay; NULL when memory runs out.
const char *replay_keep(pogo_replay *replay, const char *text);

bool replay_add_input(pogo_replay *replay, pogo_input input, int ticks, pogo_error *error);

// Copies the note's strings. Call replay_sort_notes if it may be out of order.
bool replay_add_note(pogo_replay *replay, replay_note note, pogo_error *error);
void replay_sort_notes(pogo_replay *replay);

// Adds a teleport after the last input.
bool replay_add_teleport(pogo_replay *replay, v3 position, v3 velocity, pogo_error *error);

// The index of the first note at `tick` or later.
int replay_first_note(const pogo_replay *replay, int tick);

static inline bool note_changes_play(const replay_note *note) {
    return note->kind >= NOTE_RETUNE;
}

bool note_apply(const replay_note *note, pogo_sim *sim, pogo_error *error);

// Makes the retunes, rewires and teleports that stand at the simulation's tick.
bool replay_apply_changes(const pogo_replay *replay, pogo_sim *sim, pogo_error *error);

// Of the inputs, and of the notes that change play.
uint64_t replay_input_hash(const pogo_replay *replay);

// Someone has changed a recording's inputs, mode or tuning since it was written.
static inline bool replay_was_edited(const pogo_replay *replay) {
    return replay->tuning_hash != replay->origin.tuning_hash ||
           replay_input_hash(replay) != replay->origin.input_hash;
}

// The fields that a recording's own checks can judge, under the edition that it now plays under.
static inline field_set replay_checked_fields(const pogo_replay *replay) {
    return fields_shared_by(replay->summary.edition, replay->edition);
}

// Whether two replays are sure to load the same level.
bool replays_share_level(const pogo_replay *a, const pogo_replay *b);

// How many `set` lines a recording under this edition has.
int replay_set_count(int edition);

// One `mode` or `set` line's share of a tuning hash. The shares are summed, so order is free.
uint64_t replay_setting_hash(const char *key, double value);

// Today's defaults in place of a recording's values, but for those marked `keep`. A typed
// script's values were all chosen by its author, and stay.
sim_tuning replay_current_tuning(const pogo_replay *replay);

// The words of an input line: the buttons from the lowest bit up, then move, yaw and pitch.
enum { BUTTON_COUNT = 6, INPUT_WORD_COUNT = BUTTON_COUNT + 3 };
extern const char *const input_words[INPUT_WORD_COUNT];

// The word for each MARK_ flag, from the lowest bit up.
enum { MARK_COUNT = 5 };
extern const char *const replay_mark_words[MARK_COUNT];

#endif
