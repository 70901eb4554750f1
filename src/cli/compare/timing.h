// A script as one mode plays it under one tuning. Its `until` lines wait for that mode's own
// events, and its ticks are stretched to last as long at another tick rate.
#ifndef CLI_COMPARE_TIMING_H
#define CLI_COMPARE_TIMING_H

#include "replay/replay.h"

// `script` is as it was read, with its `until` lines still untimed. Returns NULL on failure.
pogo_replay *script_timed_for(const pogo_replay *script, const pogo_level *level, sim_mode mode,
                              const sim_tuning *tuning, pogo_error *error);

#endif
