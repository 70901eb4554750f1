// What the game tells the player in a corner of the window, and its log. game.h declares these.
#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "core/utf8.h"
#include "game/game.h"
#include "view/input/prompts.h"

static void add_toast(game_state *game, const char *text, toast_kind kind) {
    static const double seconds[] = {[TOAST_NEWS] = 3.5, [TOAST_NOTICE] = 20, [TOAST_PROBLEM] = 10};
    // News replaces older news, but anything else has its full time.
    if (game->toasts[0].kind != TOAST_NEWS && strcmp(game->toasts[0].text, text) != 0) {
        memmove(&game->toasts[1], &game->toasts[0], sizeof game->toasts - sizeof *game->toasts);
    }
    game_toast *toast = &game->toasts[0];
    *toast = (game_toast){.seconds_left = seconds[kind], .kind = kind};
    text_format(toast->text, sizeof toast->text, "%s", text);
}

void game_say(game_state *game, const char *format, ...) {
    char text[sizeof game->toasts->text];
    va_list arguments;
    va_start(arguments, format);
    os_format_plain(text, sizeof text, format, arguments);
    va_end(arguments);
    text_make_printable(text);
    utf8_mend(text);
    game_log(game, "say %s", text);
    add_toast(game, text, TOAST_NEWS);
}

void game_prompt(game_state *game, const char *text) {
    game_log(game, "say %s", text);
    add_toast(game, prompt_expand(&game->bindings, &game->devices, text).text, TOAST_NEWS);
}

void game_announce(game_state *game, const char *text) {
    game_log(game, "say %s", text);
    add_toast(game, text, TOAST_NOTICE);
}

void game_report(game_state *game, const char *message) {
    char text[sizeof((pogo_error *)0)->message];
    text_format(text, sizeof text, "%s", message);
    text_make_printable(text);
    utf8_mend(text);
    fprintf(stderr, "%s\n", text);
    // On the screen a file's name is enough.
    os_path file = {""};
    text_format(file.text, sizeof file.text, "%.*s", (int)strcspn(text, ":"), text);
    const char *shown =
        text + (os_path_is_absolute(text) ? os_path_name(file.text) - file.text : 0);
    add_toast(game, shown, TOAST_PROBLEM);
}

void game_log(const game_state *game, const char *format, ...) {
    if (game->options.log) {
        char text[512];
        va_list arguments;
        va_start(arguments, format);
        os_format_plain(text, sizeof text, format, arguments);
        va_end(arguments);
        text_make_printable(text);
        puts(text);
        fflush(stdout);
    }
}

void game_age_toasts(game_state *game, double seconds) {
    for (int i = 0; i < GAME_MAX_TOASTS; i++) {
        game->toasts[i].seconds_left -= lesser(seconds, CLOCK_LONGEST_FRAME);
        if (game->toasts[i].seconds_left <= 0) {
            game->toasts[i] = (game_toast){0};
        }
    }
}
