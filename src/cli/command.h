// What a pogolab command is, and what all of them share. A command is one constant that describes
// its options and help; main.c lists them. Arguments last until the command returns.
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "replay/replay.h"

typedef enum {
    CLI_OK,        // warnings included
    CLI_FAILED,    // a verification or an expectation failed
    CLI_BAD_INPUT, // bad usage or input
} cli_status;

enum { CLI_MAX_OPTIONS = 16, CLI_ANY_NUMBER = 1 << 30 };

typedef struct {
    const char *name;  // without the dashes
    const char *value; // what the help calls its value; NULL for a flag
    const char *help;
} cli_option;

#define CLI_OPTION_JSON \
    { "json", NULL, "print one JSON value and nothing else" }
#define CLI_OPTION_LEVEL \
    { "level", "LEVEL", "play in this level, a shipped name or a path" }
#define CLI_OPTION_MODE \
    { "mode", "MODE", "one of:" MODE_WORDS }
#define CLI_OPTION_RULES \
    { "rules", "N", "use this edition of the rules; 'pogolab rules' lists them" }
#define CLI_OPTION_SET \
    { "set", "KEY=VALUE", "change a tuning value; may be repeated" }

#define CLI_OPTION_TUNING \
    { "tuning", "FILE.ini", "take the values of a tuning set, before any --set" }

typedef struct {
    const char *name, *value;
} cli_given_option;

typedef struct {
    char **operands;
    int operand_count;
    cli_given_option *options; // in the order typed
    int option_count;
} cli_arguments;

typedef struct {
    const char *name;
    const char *operands; // as the help shows them, such as "FILE|DIR..."
    int least_operands, most_operands;
    const char *summary; // one line
    cli_option options[CLI_MAX_OPTIONS];
    const char *examples; // whole lines, indented by two spaces

    // A message left in `error` goes to standard error. With --json it also becomes the one JSON
    // value, so a command either prints its JSON or leaves a message.
    cli_status (*run)(const cli_arguments *arguments, pogo_error *error);
} cli_command;

// Runs a command on its own arguments: argv[0] is the command's name.
cli_status cli_run_command(const cli_command *command, int argc, char **argv);

bool cli_flag(const cli_arguments *arguments, const char *name);

// The last value given for an option, or NULL.
const char *cli_text(const cli_arguments *arguments, const char *name);

// These five leave their result alone when the option was not given.
bool cli_number(const cli_arguments *arguments, const char *name, double lowest, double highest,
                double *value, pogo_error *error);
bool cli_integer(const cli_arguments *arguments, const char *name, int lowest, int highest,
                 int *value, pogo_error *error);
bool cli_tuning(const cli_arguments *arguments, sim_tuning *tuning, pogo_error *error);
bool cli_edition(const cli_arguments *arguments, int *edition, pogo_error *error);
bool cli_mode(const cli_arguments *arguments, sim_mode *mode, pogo_error *error);

// Loads a level under the edition that --rules names, or else the latest. Returns NULL on failure.
pogo_level *cli_level(const cli_arguments *arguments, const char *name, pogo_error *error);

// Gives a replay fresh from replay_read whatever --rules, --mode, --tuning and --set ask for, and
// settles it in the level that --level names, or else its own. Returns that level, or NULL on
// failure.
pogo_level *cli_prepare_replay(const cli_arguments *arguments, pogo_replay *replay,
                               pogo_error *error);

// Print one line, to standard output or standard error. Control characters become '?', so that a
// name from a file cannot drive the terminal.
void cli_print(const char *format, ...) PRINTF_LIKE(1);
void cli_warn(const char *format, ...) PRINTF_LIKE(1);

#endif
