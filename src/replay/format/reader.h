// What the files that parse a replay share. Each read_ call handles the rest of one kind of line.
#ifndef REPLAY_FORMAT_READER_H
#define REPLAY_FORMAT_READER_H

#include "replay/format/contents.h"

typedef struct {
    pogo_replay *replay;
    line_words words;
    int line;
    pogo_input held; // the last input line's
    int mode_line;
    bool begun, identified, ended;

    // The first `set` or `retune` line that this release cannot honour. In a script it is a typo;
    // in a recording that nobody has edited, it is another release's key or range.
    pogo_error refused_setting;

    pogo_error error; // without the file and line
} replay_reader;

// The lines that a person types.
bool read_level(replay_reader *reader);
bool read_mode(replay_reader *reader);
bool read_set(replay_reader *reader);
bool read_input(replay_reader *reader);
bool read_expect(replay_reader *reader);
bool read_retune(replay_reader *reader);
bool read_rewire(replay_reader *reader);
bool read_teleport(replay_reader *reader);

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
