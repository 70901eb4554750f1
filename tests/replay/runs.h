// Scripts and recordings for the replay and pogolab tests, on the golden replays' small maps.
#ifndef TESTS_REPLAY_RUNS_H
#define TESTS_REPLAY_RUNS_H

#include "replay/recording/rerun.h"
#include "replay/verifying/verify.h"
#include "support/check.h"

#define GOLDEN_DIR TEST_SOURCE_DIR "/tests/golden"
#define FIXTURES TEST_SOURCE_DIR "/tests/replay/fixtures"
#define MAP(name) GOLDEN_DIR "/maps/" name ".map"
#define ON_MAP(name) "pogo-replay 2\nlevel \"" MAP(name) "\"\n"

#define ON_MACHINES "pogo-replay 2\nlevel \"" FIXTURES "/machines.map\"\n"

// In vault.map: takes the key at tick 11, lets go of it over its pedestal at tick 102, takes it
// back at tick 193 while the door is rising, and hops away with it. The other props sleep.
#define KEY_RUN                                                                   \
    "10 plant pitch=-30\n1 grab plant\n30 plant\n60 plant yaw=90\n1 grab plant\n" \
    "90 plant\n1 grab plant\n20 plant pitch=0\n60 charge move=1,0\n127 move=0,-1\n"
enum { KEY_RUN_TICKS = 400 };

// A script that has been loaded, with its level and a simulation at tick 0.
typedef struct {
    pogo_replay *replay;
    pogo_level *level;
    pogo_sim *sim;
} test_run;

test_run run_open(const char *text);
void run_to(const test_run *run, int tick);
void run_close(test_run *run);

// The hash after the last input.
uint64_t final_hash(const char *text);

// Why the text cannot be read; fails the test if it can. It is called t.pogo in the message.
pogo_error refusal_of(const char *text);

replay_verdict verdict_on(const char *text, verify_options options);

// Each of these returns text for the caller to free.
char *recording_of(const char *script);
char *text_of_file(const char *path);
char *with_replaced(const char *text, const char *old, const char *replacement);

#endif
