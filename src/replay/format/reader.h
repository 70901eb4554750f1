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

typedef struct {
    pogo_replay *replay;
    const char *next; // the line after this one
    int version;      // of the format; 0 until its line is read
    line_words words;
    int line;
    pogo_input held; // the last input line's
    int mode_line, rules_line;
    bool identified, ended;
    reading_cost cost; // its lines and bytes
    repeat_block blocks[REPLAY_MAX_NESTING];
    int depth;
    int until_line;        // of the first, or 0
    int timed_change_line; // of the first change that has an "at TICK", or 0
    // Plays along to time the `until` lines. With no simulation, each counts as one tick.
    run_watch watch;
    int played_notes;
    bool stopped; // by an `until` that failed, so the rest is left unread

    // The first `set` or `retune` line that this release cannot honour. In a script it is a typo;
    // in a recording that nobody has edited, it is another release's key or range.
    pogo_error refused_setting;

    pogo_error error; // without the file and line
} replay_reader;

// The lines that a person types.
bool read_level(replay_reader *reader);
bool read_rules(replay_reader *reader);
bool read_mode(replay_reader *reader);
bool read_set(replay_reader *reader);
bool read_input(replay_reader *reader);
bool read_repeat(replay_reader *reader);
bool read_done(replay_reader *reader);
bool read_until(replay_reader *reader);
bool read_expect(replay_reader *reader);
bool read_retune(replay_reader *reader);
bool read_rewire(replay_reader *reader);
bool read_teleport(replay_reader *reader);

// The buttons, stick and angles that end a line, into `held`. It stops before the word `stop`, if
// there is one.
bool read_held_input(replay_reader *reader, const char *stop);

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
