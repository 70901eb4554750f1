// pogocrypt: the window and its three loops, for play, for a screenshot and for a timedemo.
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include <glad/gl.h>

#include "core/text.h"
#include "game/display.h"
#include "game/game.h"
#include "game/launch.h"
#include "game/playback.h"
#include "game/preferences.h"
#include "game/run.h"
#include "platform/window.h"
#include "render/target.h"

enum { EXIT_BAD_INPUT = 2 };

// A signal handler can leave nothing else behind.
static volatile sig_atomic_t told_to_quit;

static void on_quit_signal(int number) {
    (void)number;
    told_to_quit = 1;
}

static window_settings window_settings_of(const game_state *game) {
    window_settings wanted = {.fullscreen = game->settings.fullscreen,
                              .vsync = game->settings.vsync,
                              .capture_mouse = game_top(game)->captures_mouse};
    const char *level = game->run.level ? game->run.level->title : "";
    text_format(wanted.title, sizeof wanted.title, "Pogo Crypt%s%s", level[0] ? ": " : "", level);
    return wanted;
}

static void remember_size(game_state *game, window_status first, window_status last) {
    if (!game->options.width && (last.windowed_width != first.windowed_width ||
                                 last.windowed_height != first.windowed_height)) {
        settings_set(&game->settings, SETTING_width, last.windowed_width);
        settings_set(&game->settings, SETTING_height, last.windowed_height);
        preferences_changed(game);
    }
}

static control_text steering_key(const game_state *game, input_action action) {
    return devices_label(&game->devices, game->bindings.controls[action][DEVICE_KEYBOARD][0]);
}

static bool play(game_state *game, game_window *window, pogo_error *error) {
    window_status first = window_poll(window, game->settings.dead_zone);
    window_status status = first;
    double last = os_seconds();
    game_log(game, "window ready, steer with %s%s%s%s", steering_key(game, INPUT_FORWARD).text,
             steering_key(game, INPUT_LEFT).text, steering_key(game, INPUT_BACK).text,
             steering_key(game, INPUT_RIGHT).text);
    for (bool is_first = true; !game->quit && !told_to_quit && !status.closing; is_first = false) {
        double now = os_seconds();
        status = window_poll(window, game->settings.dead_zone);
        if (!status.minimised) {
            game_resize(game, status.width, status.height);
        }
        game_update(game, now - last);
        last = now;
        window_settings wanted = window_settings_of(game);
        window_apply(window, &wanted);
        if (!status.minimised) {
            if (!display_draw(game, error)) {
                return false;
            }
            window_present(window);
        }
        if (is_first) {
            display_open_sound(game); // after the picture, which need not wait for it
            last = os_seconds();
        }
        display_sound(game);
        double rate = status.minimised ? 20 : game->settings.frame_limit;
        os_sleep(greater(now + 1 / rate - os_seconds(), 0));
    }
    remember_size(game, first, status);
    return true;
}

static bool take_screenshot(game_state *game, window_options size, pogo_error *error) {
    for (int tick = 0; tick < game->options.at_tick && game->presenter.sim; tick++) {
        if (game->run.level) {
            run_tick(game, false);
        } else {
            playback_step(game);
        }
    }
    game_resize(game, size.width, size.height);
    game_update(game, 0);
    game->screen_time = 10; // past any fading in
    game->presenter.clock.blend = 1;
    // A hidden window's own pixels are undefined.
    render_target target;
    if (!render_target_create(&target, size.width, size.height, 0, error)) {
        return false;
    }
    bool saved = display_draw(game, error) &&
                 render_screenshot(game->options.screenshot, size.width, size.height, error);
    render_target_free(&target);
    return saved;
}

static bool run_timedemo(game_state *game, game_window *window, pogo_error *error) {
    game->presenter.clock.blend = 1;
    double start = 0;
    int frames = -1; // the first waits for the driver to compile shaders, and is not timed
    bool more = true;
    while (more && !told_to_quit) {
        window_status status = window_poll(window, 1);
        if (status.closing || status.minimised) {
            break;
        }
        game_resize(game, status.width, status.height);
        if (frames >= 0) {
            playback_step(game);
            playback_step(game);
            more = player_tick(game->playback.player) < player_last_tick(game->playback.player);
        }
        if (!display_draw(game, error)) {
            return false;
        }
        window_present(window);
        if (++frames == 0) {
            glFinish();
            start = os_seconds();
        }
    }
    glFinish();
    double seconds = os_seconds() - start;
    printf("frames: %d\nfps: %.1f\n", frames, frames > 0 ? frames / seconds : 0);
    return true;
}

static window_options wanted_size(const game_state *game) {
    const game_options *options = &game->options;
    const player_settings *settings = &game->settings;
    return (window_options){
        .width = options->width ? options->width : settings->width,
        .height = options->height ? options->height : settings->height,
        .scale_to_display = !options->width && !options_unattended(options) &&
                            settings->width == setting_table[SETTING_width].initial,
    };
}

static bool show_game(game_state *game, game_window *window, head_start *early, pogo_error *error) {
    const game_options *options = &game->options;
    if (!options->screenshot) {
        window_show(window, &game->devices);
    }
    bool done = display_open(game, error) && display_take_head_start(game, early, error) &&
                (options->screenshot ? take_screenshot(game, wanted_size(game), error)
                 : options->timedemo ? run_timedemo(game, window, error)
                                     : play(game, window, error));
    display_close(game);
    return done;
}

// The half of starting that needs no window.
typedef struct {
    game_state *game;
    bool launched;
    head_start early;
    pogo_error error;
} start_up;

static void launch_game(void *context) {
    start_up *start = context;
    start->launched = launch(start->game, &start->error);
    if (start->launched) {
        start->early = display_head_start(start->game);
    }
}

// Loading the graphics driver takes about as long as reading and lighting a level, so the two are
// done at once. The window stays hidden until the command line's files are known to be good.
static bool start_and_show(game_state *game, pogo_error *error) {
    window_options size =
        game->options.screenshot ? (window_options){.width = 64, .height = 64} : wanted_size(game);
    size.hidden = true;
    os_skip_compose_table();
    setlocale(LC_CTYPE, ""); // as GLFW otherwise would, under the other thread's feet
    start_up start = {.game = game};
    os_thread *launcher = os_thread_start(launch_game, &start);
    if (!launcher) {
        return error_set(error, "out of memory");
    }
    game_window *window = window_open(size, NULL, error);
    os_thread_join(launcher);
    if (!start.launched) {
        *error = start.error;
    }
    bool done = start.launched && window && show_game(game, window, &start.early, error);
    prepared_level_free(start.early.prepared);
    window_close(window);
    return done;
}

static int fail(const char *prefix, pogo_error *error) {
    text_make_printable(error->message);
    fprintf(stderr, "%s%s\n", prefix, error->message);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
    game_options options;
    pogo_error error = {0};
    if (!options_read(&options, argc, argv, &error)) {
        return fail(error.line ? "" : "pogocrypt: ", &error);
    }
    if (options.help || options.version) {
        fputs(options.help ? options_help : "pogocrypt " POGO_VERSION "\n", stdout);
        return 0;
    }
    if (!options.screenshot) {
        signal(SIGINT, on_quit_signal);
        signal(SIGTERM, on_quit_signal);
    }
    os_return_freed_memory();
    game_state *game = game_create_unlaunched(&options, &error);
    bool done = game && start_and_show(game, &error);
    bool recorded = game_free(game);
    return !done ? fail("", &error) : recorded ? 0 : EXIT_BAD_INPUT;
}
