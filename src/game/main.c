// pogocrypt: the command line, and the loop that asks for frames.
#include <stdio.h>

#include "core/os.h"
#include "core/text.h"
#include "game/app.h"

enum { EXIT_BAD_INPUT = 2 };

static int fail(const char *prefix, pogo_error *error) {
    char message[sizeof error->message + 16];
    text_format(message, sizeof message, "%s%s", prefix, error->message);
    text_make_printable(message);
    os_alert(message);
    return EXIT_BAD_INPUT;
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
    app_status status = APP_FAILED;
    while (app && (status = app_frame(app, &error)) == APP_RUNNING) {
        os_sleep(app_seconds_to_next_frame(app));
    }
    bool recorded = app_end(app);
    return status == APP_FAILED ? fail("", &error) : recorded ? 0 : EXIT_BAD_INPUT;
}
