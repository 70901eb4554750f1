// Every pogolab command, in the order that --help lists them. X(name) refers to the constant
// `name_command`, which the command's own file defines.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/command.h"

// clang-format off
#define CLI_COMMANDS(X) \
    X(run) \
    X(verify) \
    X(diff) \
    X(soak) \
    X(check) \
    X(solve) \
    X(search) \
    X(compare) \
    X(bench) \
    X(classes) \
    X(tuning) \
    X(rules) \
    /* end of the list */
// clang-format on

#define X(name) extern const cli_command name##_command;
CLI_COMMANDS(X)
#undef X

#endif
