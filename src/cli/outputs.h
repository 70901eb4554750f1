// The files that a command is told to write. They are checked before the work begins, so that a
// slip on the command line costs neither a file nor a long run.
#ifndef CLI_OUTPUTS_H
#define CLI_OUTPUTS_H

#include "cli/command.h"
#include "core/os.h"

// Fails when the file that `option` names cannot be made, or would replace a level. Only --record
// may replace a replay. `level` and `replay` are the paths of the command's inputs, or NULL.
bool output_check(const cli_arguments *arguments, const char *option, const char *level,
                  const char *replay, pogo_error *error);

// Fails when two options name one file.
bool outputs_differ(const cli_arguments *arguments, const char *first, const char *second,
                    pogo_error *error);

// Where a crash should leave its inputs: at `path`, or beside it if that would replace a file.
os_path output_crash_path(const char *path);

// Where a run that failed should be recorded: at `path`, or beside it if that holds a finished one.
// It says so then.
os_path output_failure_path(const char *path);

#endif
