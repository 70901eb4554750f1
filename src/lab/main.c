// pogolab: the game's simulation with no window.
#include <stdio.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"
#include "lab/commands.h"
#include "replay/replay.h"

static const lab_command *const commands[] = {
#define X(name) &name##_command,
    LAB_COMMANDS(X)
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

static lab_status dispatch(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return LAB_BAD_INPUT;
    }
    const char *word = argv[1];
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        print_help(stdout);
        return LAB_OK;
    }
    if (strcmp(word, "--version") == 0) {
        printf("pogolab %s (rules %d, replay format %d)\n", POGO_VERSION, SIM_RULES_VERSION,
               REPLAY_FORMAT_VERSION);
        return LAB_OK;
    }
    nearest_word nearest = {0};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(word, commands[i]->name) == 0) {
            return lab_run_command(commands[i], argc - 1, argv + 1);
        }
        text_offer_word(&nearest, word, commands[i]->name);
    }
    text_offer_word(&nearest, word, "--help");
    text_offer_word(&nearest, word, "--version");
    lab_warn("unknown command '%.64s'; did you mean '%s'?", word, nearest.word);
    return LAB_BAD_INPUT;
}

int main(int argc, char **argv) {
    lab_status status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        lab_warn("cannot write to standard output");
        status = LAB_BAD_INPUT;
    }
    return (int)status;
}
