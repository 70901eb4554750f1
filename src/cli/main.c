// pogolab: the game's simulation with no window.
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "core/array.h"
#include "replay/format/line_words.h"

static const cli_command *const commands[] = {
#define X(name) &name##_command,
    CLI_COMMANDS(X)
#undef X
};

static void print_help(FILE *stream) {
    fputs("Usage: pogolab COMMAND [ARGUMENT]...\n"
          "Runs, verifies and measures Pogo Crypt with no window.\n\nCommands:\n",
          stream);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        fprintf(stream, "  %-8s %s\n", commands[i]->name, commands[i]->summary);
    }
    fputs("\nExamples:\n", stream);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const char *examples = commands[i]->examples;
        fprintf(stream, "%.*s\n", (int)strcspn(examples, "\n"), examples);
    }
    fputs("\n'pogolab COMMAND --help' lists a command's options, and 'pogolab --version' the "
          "versions.\nExit status: 0 success, 1 a verification or expectation failed, 2 bad usage "
          "or input.\n",
          stream);
}

// NULL, after a message, when there is none.
static const cli_command *find_command(const char *word) {
    const char *names[COUNT_OF(commands) + 2];
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(word, commands[i]->name) == 0) {
            return commands[i];
        }
        names[i] = commands[i]->name;
    }
    names[COUNT_OF(commands)] = "--help";
    names[COUNT_OF(commands) + 1] = "--version";
    pogo_error error;
    words_refuse(word, "command", names, COUNT_OF(names), &error);
    cli_warn("%s", error.message);
    return NULL;
}

static cli_status dispatch(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return CLI_BAD_INPUT;
    }
    const char *word = argv[1];
    bool help = strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
    if (help && argc == 2) {
        print_help(stdout);
        return CLI_OK;
    }
    if (strcmp(word, "--version") == 0) {
        printf("pogolab %s (rules %d, replay format %d)\n", POGO_VERSION, EDITION_LATEST,
               REPLAY_FORMAT_VERSION);
        return CLI_OK;
    }
    const cli_command *command = find_command(help ? argv[2] : word);
    if (!command) {
        return CLI_BAD_INPUT;
    }
    char option[] = "--help";
    return help ? cli_run_command(command, 2, (char *[]){argv[2], option, NULL})
                : cli_run_command(command, argc - 1, argv + 1);
}

int main(int argc, char **argv) {
    os_start_program();
    cli_status status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        cli_warn("cannot write to standard output");
        status = CLI_BAD_INPUT;
    }
    return (int)status;
}
