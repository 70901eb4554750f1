// What libFuzzer drives, and what a seeded test drives in every run. Each reads untrusted bytes
// through to a few simulated ticks, and aborts if a promise breaks. They return whether the bytes
// were accepted.
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include <stdbool.h>
#include <stddef.h>

#define FUZZ_SEEDS TEST_SOURCE_DIR "/tests/replay/fuzz/"

// It is played in every movement mode.
bool fuzz_map(const char *text, size_t size);

// The level is always machines.map of the seeds, whatever the text names.
bool fuzz_replay(const char *text, size_t size);

#endif
