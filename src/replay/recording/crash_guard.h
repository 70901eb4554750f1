// Leaves a run's inputs in a file when the process dies. There is one guard in a process, as there
// is one handler for a signal.
#ifndef REPLAY_RECORDING_CRASH_GUARD_H
#define REPLAY_RECORDING_CRASH_GUARD_H

#include "replay/format/contents.h"

// `level` is how the file at `path` should name the level. The replay may go on growing. A file
// that is there by then stays, and the script is numbered as os_unused_path does it.
void guard_start(const pogo_replay *replay, const char *level, const char *path);

// Does nothing unless `replay` is the one guarded.
void guard_stop(const pogo_replay *replay);

#endif
