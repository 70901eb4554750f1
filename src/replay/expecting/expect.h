// `expect` lines: reading them, and holding a run to them.
#ifndef REPLAY_EXPECTING_EXPECT_H
#define REPLAY_EXPECTING_EXPECT_H

#include "replay/format/contents.h"

// Reads what follows the word `expect`, up to any "at TICK". `name` must outlast the note.
bool expect_read(line_words *words, replay_note *note, char name[REPLAY_MAX_NAME],
                 pogo_error *error);

// NaN stands for a value that does not exist yet, and meets no expectation.
bool expect_holds(const replay_note *note, double value);

enum { EXPECT_MAX_FAILURES = 16 };

typedef struct {
    int line, tick;
    char included[256]; // the file that has the line, or "" for the replay's own
    char expected[200]; // as typed, such as "player.z > 0.5"
    char actual[300];   // a number, "true", "false" or "none"
    double value;       // the same as a number; NaN for none
} expect_failure;

typedef struct {
    int checked, failed;
    expect_failure failures[EXPECT_MAX_FAILURES]; // the first ones
} expect_tally;

// Follows a simulation from tick 0. Stop it before the simulation is freed.
typedef struct {
    const pogo_replay *replay;
    run_watch watch;
    int next_note;
    const replay_note *standing[REPLAY_MAX_ALWAYS]; // the `always` lines that have held so far
    int standing_count;
    expect_tally tally;
} expect_judge;

// Fails, and need not be stopped, when a line names something that the level lacks. Otherwise it
// judges the lines at tick 0.
bool judge_start(expect_judge *judge, const pogo_replay *replay, pogo_sim *sim, pogo_error *error);
void judge_stop(expect_judge *judge);

// Call it after every tick.
void judge_tick(expect_judge *judge);

// "file:line: expected player.z > 0.5 at tick 157, but it is 0.31"
pogo_error expect_describe(const char *path, const expect_failure *failure);

#endif
