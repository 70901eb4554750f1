#include "cli/command.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/json.h"
#include "core/array.h"
#include "core/bad_option.h"
#include "core/os.h"
#include "core/text.h"
#include "core/utf8.h"
#include "replay/format/contents.h"
#include "store/tuning_file.h"

static int count_options(const cli_command *command) {
    int count = 0;
    while (count < CLI_MAX_OPTIONS && command->options[count].name) {
        count++;
    }
    return count;
}

static void print_help(const cli_command *command) {
    printf("Usage: pogolab %s %s%s[OPTION]...\n%s.\n\nOptions:\n", command->name, command->operands,
           command->operands[0] ? " " : "", command->summary);
    for (int i = 0; i < count_options(command); i++) {
        const cli_option *option = &command->options[i];
        char spelling[64];
        text_format(spelling, sizeof spelling, "--%s %s", option->name,
                    option->value ? option->value : "");
        printf("  %-20s %s\n", spelling, option->help);
    }
    printf("\nExamples:\n%s", command->examples);
}

// Goes on past a bad option, so that a later --json still shapes the answer.
static bool parse(const cli_command *command, int argc, char **argv, cli_arguments *arguments,
                  pogo_error *error) {
    struct option table[CLI_MAX_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; i < count_options(command); i++) {
        const cli_option *option = &command->options[i];
        table[i + 1] =
            (struct option){option->name, option->value ? required_argument : no_argument, NULL,
                            FIRST_LONG_OPTION + i};
    }
    char called[64];
    text_format(called, sizeof called, "pogolab %s", command->name);
    bool ok = true;
    opterr = 0;
    optind = 0; // makes getopt start afresh
    for (int found; (found = getopt_long(argc, argv, "h", table, NULL)) != -1;) {
        if (found == '?') {
            ok = ok && bad_option_explain(table, argv, called, error);
            continue;
        }
        // getopt would take the next option for a value that was left out, as in `--record --json`.
        bool swallowed = optarg && optarg == argv[optind - 1] && strncmp(optarg, "--", 2) == 0;
        if (swallowed || (optarg && optarg[0] == '\0')) {
            optind -= swallowed;
            ok = ok && error_set(error, "--%s needs a value",
                                 command->options[found - FIRST_LONG_OPTION].name);
            continue;
        }
        cli_given_option given = {found == 'h' ? "help"
                                               : command->options[found - FIRST_LONG_OPTION].name,
                                  optarg ? optarg : ""};
        if (!ARRAY_PUSH(arguments->options, arguments->option_count, given)) {
            return error_set(error, "out of memory");
        }
    }
    arguments->operands = argv + optind;
    arguments->operand_count = argc - optind;
    return ok;
}

static bool check_operands(const cli_command *command, const cli_arguments *arguments,
                           pogo_error *error) {
    if (arguments->operand_count < command->least_operands) {
        return error_set(error, "%s needs %s; see 'pogolab %s --help'", command->name,
                         command->operands, command->name);
    }
    if (arguments->operand_count > command->most_operands) {
        return error_set(error, "unexpected argument '%.200s'; see 'pogolab %s --help'",
                         arguments->operands[command->most_operands], command->name);
    }
    return true;
}

cli_status cli_run_command(const cli_command *command, int argc, char **argv) {
    cli_arguments arguments = {0};
    pogo_error error = {0};
    cli_status status = CLI_BAD_INPUT;
    bool parsed = parse(command, argc, argv, &arguments, &error);
    if (parsed && cli_flag(&arguments, "help")) {
        print_help(command);
        status = CLI_OK;
    } else if (parsed && check_operands(command, &arguments, &error)) {
        status = command->run(&arguments, &error);
    }
    if (status != CLI_OK && error.message[0]) {
        cli_warn("%s", error.message);
        if (cli_flag(&arguments, "json")) {
            cJSON *answer = cJSON_CreateObject();
            cJSON_AddFalseToObject(answer, "ok");
            cJSON_AddStringToObject(answer, "error", error.message);
            json_print(answer);
        }
    }
    free(arguments.options);
    return status;
}

const char *cli_text(const cli_arguments *arguments, const char *name) {
    for (int i = arguments->option_count - 1; i >= 0; i--) {
        if (strcmp(arguments->options[i].name, name) == 0) {
            return arguments->options[i].value;
        }
    }
    return NULL;
}

bool cli_flag(const cli_arguments *arguments, const char *name) {
    return cli_text(arguments, name) != NULL;
}

bool cli_number(const cli_arguments *arguments, const char *name, double lowest, double highest,
                double *value, pogo_error *error) {
    const char *text = cli_text(arguments, name);
    if (text && !(text_to_number(text, value) && *value >= lowest && *value <= highest)) {
        return error_set(error, "--%s needs a number from %.10g to %.10g, not '%.64s'", name,
                         lowest, highest, text);
    }
    return true;
}

bool cli_integer(const cli_arguments *arguments, const char *name, int lowest, int highest,
                 int *value, pogo_error *error) {
    double number = *value;
    if (!cli_number(arguments, name, lowest, highest, &number, NULL) || number != floor(number)) {
        return error_set(error, "--%s needs a whole number from %d to %d, not '%.64s'", name,
                         lowest, highest, cli_text(arguments, name));
    }
    *value = (int)number;
    return true;
}

bool cli_mode(const cli_arguments *arguments, sim_mode *mode, pogo_error *error) {
    const char *name = cli_text(arguments, "mode");
    return !name || sim_mode_find(name, mode, error);
}

bool cli_tuning(const cli_arguments *arguments, sim_tuning *tuning, pogo_error *error) {
    const char *file = cli_text(arguments, "tuning");
    if (file && !tuning_file_apply(file, tuning, error)) {
        return false;
    }
    for (int i = 0; i < arguments->option_count; i++) {
        const cli_given_option *option = &arguments->options[i];
        if (strcmp(option->name, "set") == 0 && !tuning_assign(tuning, option->value, error)) {
            return false;
        }
    }
    return true;
}

bool cli_edition(const cli_arguments *arguments, int *edition, pogo_error *error) {
    return cli_integer(arguments, "rules", EDITION_FIRST, EDITION_LATEST, edition, error);
}

pogo_level *cli_level(const cli_arguments *arguments, const char *name, pogo_error *error) {
    int edition = EDITION_LATEST;
    return cli_edition(arguments, &edition, error) ? pogo_level_load_under(name, edition, error)
                                                   : NULL;
}

pogo_level *cli_prepare_replay(const cli_arguments *arguments, pogo_replay *replay,
                               pogo_error *error) {
    int edition = replay->edition;
    if (replay_warning(replay)) {
        cli_warn("%s", replay_warning(replay));
    }
    if (!cli_edition(arguments, &edition, error)) {
        return NULL;
    }
    replay_use_edition(replay, edition);
    if (!cli_mode(arguments, &replay->summary.mode, error) ||
        !cli_tuning(arguments, &replay->tuning, error)) {
        return NULL;
    }
    const char *name = cli_text(arguments, "level");
    pogo_level *level =
        name ? pogo_level_load_under(name, edition, error) : pogo_replay_load_level(replay, error);
    if (level && !replay_settle(replay, level, error)) {
        pogo_level_free(level);
        return NULL;
    }
    return level;
}

__attribute__((format(printf, 2, 0))) static void print_line(FILE *stream, const char *format,
                                                             va_list arguments) {
    char line[8192];
    os_format_plain(line, sizeof line, format, arguments);
    text_make_printable(line);
    utf8_mend(line);
    fprintf(stream, "%s\n", line);
}

void cli_print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(stdout, format, arguments);
    va_end(arguments);
}

void cli_warn(const char *format, ...) {
    fflush(stdout); // keeps the order when both streams go to one log
    va_list arguments;
    va_start(arguments, format);
    print_line(stderr, format, arguments);
    va_end(arguments);
}
