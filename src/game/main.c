// pogocrypt: the command line, and the exit status.
#include <stdio.h>

#include "core/os.h"
#include "core/text.h"
#include "game/app.h"
#include "platform/frames.h"

enum { EXIT_BAD_INPUT = 2 };

static int fail(const char *prefix, pogo_error *error) {
    char message[sizeof error->message + 16];
    text_format(message, sizeof message, "%s%s", prefix, error->message);
    text_make_printable(message);
    os_alert(message);
    return EXIT_BAD_INPUT;
}

static int finish(game_app *app, app_status status, pogo_error *error) {
    bool recorded = app_end(app);
    return status == APP_FAILED ? fail("", error) : recorded ? 0 : EXIT_BAD_INPUT;
}

static frame_outcome next_frame(void *app) {
    pogo_error error = {0};
    app_status status = app_frame(app, &error);
    return status == APP_RUNNING
               ? (frame_outcome){.seconds_to_next = app_seconds_to_next_frame(app)}
               : (frame_outcome){.is_last = true, .exit_status = finish(app, status, &error)};
}

int main(int argc, char **argv) {
    os_start_program();
    game_options options;
    pogo_error error = {0};
    if (!options_read(&options, argc, argv, &error)) {
        return fail(error.line ? "" : "pogocrypt: ", &error);
    }
    if (options.help || options.version) {
        fputs(options.help ? options_help : "pogocrypt " POGO_VERSION "\n", stdout);
        return 0;
    }
    game_app *app = app_start(&options, &error);
    return app ? frames_run(next_frame, app) : finish(app, APP_FAILED, &error);
}
