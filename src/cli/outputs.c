#include "cli/outputs.h"

#include <string.h>

#include "core/text.h"
#include "replay/recording/recorder.h"

static bool is_same_file(const char *a, const char *b) {
    return a && b && os_same_file(a, b);
}

static bool is_file_of_kind(const char *path, const char *extension) {
    return os_path_has_extension(path, extension) && os_inspect(path).exists;
}

bool output_check(const cli_arguments *arguments, const char *option, const char *level,
                  const char *replay, pogo_error *error) {
    const char *path = cli_text(arguments, option);
    if (!path) {
        return true;
    }
    if (os_inspect(path).is_folder) {
        return error_at(error, path, 0, "this is a folder, and --%s needs a file's name", option);
    }
    os_path folder = os_path_folder(path);
    if (!os_inspect(folder.text).is_folder) {
        return error_at(error, path, 0, "cannot write: there is no folder '%.400s'", folder.text);
    }
    if (is_same_file(path, level) || is_file_of_kind(path, ".map")) {
        return error_at(error, path, 0, "--%s would overwrite this level", option);
    }
    if (strcmp(option, "record") != 0 &&
        (is_same_file(path, replay) || is_file_of_kind(path, ".pogo"))) {
        return error_at(error, path, 0, "--%s would overwrite this replay", option);
    }
    return true;
}

bool outputs_differ(const cli_arguments *arguments, const char *first, const char *second,
                    pogo_error *error) {
    const char *path = cli_text(arguments, first);
    return !is_same_file(path, cli_text(arguments, second)) ||
           error_at(error, path, 0, "--%s and --%s both name this file", first, second);
}

os_path output_crash_path(const char *path) {
    os_path beside = os_path_from(path);
    if (os_inspect(path).exists &&
        !text_format(beside.text, sizeof beside.text, "%s.crash.pogo", path)) {
        beside.text[0] = '\0';
    }
    return os_unused_path(beside.text);
}

os_path output_failure_path(const char *path) {
    if (!replay_file_has_finish(path, &(replay_summary){0})) {
        return os_path_from(path);
    }
    os_path beside;
    text_format(beside.text, sizeof beside.text, "%s" RECORDING_BESIDE, path);
    cli_warn("%s holds a finished run, so this one goes to %s", path, beside.text);
    return beside;
}
