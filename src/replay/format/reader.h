// What the files that parse a replay share. Each read_ call handles the rest of one kind of line.
#ifndef REPLAY_FORMAT_READER_H
#define REPLAY_FORMAT_READER_H

#include "replay/format/contents.h"

// How much has been read, with each round of a `repeat` counted.
typedef struct {
    int64_t lines, bytes, ticks, notes;
} reading_cost;

// An open `repeat`.
typedef struct {
    const char *body; // the line after it
    int line;
    int rounds_left; // after the one being read
    bool again;      // this is not its first round
    bool seen; // its lines have been read before, in its own or an outer block's earlier round
    reading_cost before;
} repeat_block;

// The file whose lines are being read.
typedef struct reading_place {
    const struct reading_place *outer; // at the `include` line that led here, or NULL
    int file;                          // see replay_file
    size_t size;
    const char *next; // the line after this one
    int line;
    int version;     // of the format; 0 until its line is read
    bool begun;      // it has had a line that is not a comment
    int first_block; // the `repeat` blocks before this one belong to outer files
    int first_tick;  // at which it is included
    bool recorded, ended;
} reading_place;

typedef struct {
    char *text;
    size_t size;
} included_text;

typedef struct {
    pogo_replay *replay;
    reading_place at;
    line_words words;
    pogo_input held; // the last input line's
    int mode_line, rules_line;
    bool own_setting[TUNING_COUNT]; // given by the outermost file
    bool identified;
    double tick_rate; // for times in seconds; 0 for that of the `set` lines so far
    included_text texts[REPLAY_MAX_INCLUDES];
    int inclusions, always_count;
    reading_cost cost; // its lines and bytes
    repeat_block blocks[REPLAY_MAX_NESTING];
    int depth;
    // Plays along to time the `until` lines. With no simulation, each counts as one tick.
    run_watch watch;
    const pogo_replay *plan; // an earlier reading, which knows of changes that come with an "at"
    int played_notes;
    bool stopped; // by an `until` that failed, so the rest is left unread

    // The first `set` or `retune` line that this release cannot honour. In a script it is a typo;
    // in a recording that nobody has edited, it is another release's key or range.
    pogo_error refused_setting;

    pogo_error error;
    bool located; // the error has its file and line already
} replay_reader;

// Reads a file's lines from `at` on. It leaves an error located.
bool reader_read_text(replay_reader *reader, const char *text, size_t size, bool head_only);

// Gives the error the present file and a line. Always false.
bool reader_locate(replay_reader *reader, int line);

// Fails in a file of format 1, which lacks `what`.
bool reader_allows(replay_reader *reader, const char *what);

// A count of ticks, or of seconds such as "1.5s".
bool read_ticks(replay_reader *reader, const char *what, int lowest, int *ticks);

// The same for a moment of the run.
bool read_moment(replay_reader *reader, const char *what, int *tick);

double reader_tick_rate(const replay_reader *reader);

// What a `rules` line does, and the first line of an included file of format 1.
bool reader_take_edition(replay_reader *reader, int edition);

// Refuses a tuning value that this release lacks, unless a recording has it.
bool reader_try_setting(replay_reader *reader, sim_tuning *tuning, const char *key, double value);

// "KEY VALUE" or "KEY=VALUE". A key that is known gets its own spelling.
enum { LONGEST_KEY = 64 };
bool read_assignment(replay_reader *reader, char key[LONGEST_KEY], double *value);

// The lines that a person types.
bool read_level(replay_reader *reader);
bool read_rules(replay_reader *reader);
bool read_mode(replay_reader *reader);
bool read_set(replay_reader *reader);
bool read_input(replay_reader *reader);
bool read_include(replay_reader *reader);
bool read_repeat(replay_reader *reader);
bool read_done(replay_reader *reader);
bool read_until(replay_reader *reader);
bool read_expect(replay_reader *reader);
bool read_retune(replay_reader *reader);
bool read_rewire(replay_reader *reader);
bool read_teleport(replay_reader *reader);

// The buttons, stick and angles that end a line, into `held`. With `patience`, "within=TICKS" may
// stand among them.
bool read_held_input(replay_reader *reader, int *patience);

// Adds a note of this line, after those read so far.
bool reader_add_note(replay_reader *reader, replay_note note);

// Keeps the line's comment as a note of its own.
bool read_comment(replay_reader *reader, int tick);

// The lines that only a recording has.
bool read_recording(replay_reader *reader);
bool read_identity(replay_reader *reader);
bool read_entity(replay_reader *reader);
bool read_event(replay_reader *reader);
bool read_pose(replay_reader *reader);
bool read_check(replay_reader *reader);
bool read_end(replay_reader *reader);

#endif
