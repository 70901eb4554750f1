#include "game/app.h"

#include <stdlib.h>

#include "core/text.h"
#include "game/display.h"
#include "game/game.h"
#include "game/launch.h"
#include "game/preferences.h"
#include "game/unattended.h"
#include "game/video.h"
#include "platform/window.h"

#define MINIMISED_FRAME_RATE 20

struct game_app {
    game_state *game;
    game_window *window;
    window_status first_status, last_status;
    bool has_drawn;
    double last_frame, next_frame; // by os_seconds
    timedemo demo;
};

// Xlib calls exit() when the display goes away, and an exit handler is given no context.
static game_app *playing;

static window_settings window_settings_of(const game_state *game) {
    window_settings wanted = {.fullscreen = game->settings.fullscreen,
                              .vsync = game->settings.vsync,
                              .monitor = game->settings.monitor,
                              .accelerated_mouse = !game->settings.raw_mouse,
                              .capture_mouse = game_top(game)->captures_mouse};
    const char *level = game->run.level ? game->run.level->title : "";
    text_format(wanted.title, sizeof wanted.title, "Pogo Crypt%s%s", level[0] ? ": " : "", level);
    return wanted;
}

static void remember_size(const game_app *app) {
    game_state *game = app->game;
    window_status first = app->first_status;
    window_status last = app->last_status;
    if (!game->options.width && (last.windowed_width != first.windowed_width ||
                                 last.windowed_height != first.windowed_height)) {
        settings_set(&game->settings, SETTING_width, last.windowed_width);
        settings_set(&game->settings, SETTING_height, last.windowed_height);
        preferences_save(game);
    }
}

static control_text steering_key(const game_state *game, input_action action) {
    return devices_label(&game->devices, game->bindings.controls[action][DEVICE_KEYBOARD][0]);
}

static void save_at_exit(void) {
    if (playing) {
        remember_size(playing);
        saving_finish(playing->game);
    }
}

static void begin_play(game_app *app) {
    game_state *game = app->game;
    playing = app;
    atexit(save_at_exit);
    app->first_status = app->last_status = window_poll(app->window, game->settings.dead_zone);
    app->last_frame = os_seconds();
    game_log(game, "window ready, steer with %s%s%s%s", steering_key(game, INPUT_FORWARD).text,
             steering_key(game, INPUT_LEFT).text, steering_key(game, INPUT_BACK).text,
             steering_key(game, INPUT_RIGHT).text);
}

app_status app_play(game_app *app, double seconds, pogo_error *error) {
    game_state *game = app->game;
    double now = os_seconds();
    window_status status = app->last_status = window_poll(app->window, game->settings.dead_zone);
    if (!status.minimised) {
        game_resize(game, status.width, status.height);
    }
    if (status.dropped) {
        launch_dropped(game, status.dropped);
    }
    game_update(game, seconds);
    app->last_frame = now;
    window_settings wanted = window_settings_of(game);
    window_apply(app->window, &wanted);
    if (!status.minimised) {
        if (!display_draw(game, error)) {
            return APP_FAILED;
        }
        window_present(app->window);
    }
    if (!app->has_drawn) {
        app->has_drawn = true;
        display_open_sound(game); // after the picture, which need not wait for it
        app->last_frame = os_seconds();
    }
    display_sound(game);
    app->next_frame =
        now + 1.0 / (status.minimised ? MINIMISED_FRAME_RATE : game->settings.frame_limit);
    return game->quit || status.closing || os_quit_requested() ? APP_DONE : APP_RUNNING;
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
static bool launch_and_show(game_app *app, pogo_error *error) {
    game_state *game = app->game;
    window_options size = options_offscreen(&game->options)
                              ? (window_options){.width = 64, .height = 64}
                              : wanted_size(game);
    size.hidden = true;
    window_prepare();
    os_use_locale_characters(); // as GLFW otherwise would, under the other thread's feet
    start_up start = {.game = game};
    os_thread *launcher = os_thread_start(launch_game, &start);
    if (!launcher) {
        return error_set(error, "out of memory");
    }
    app->window = window_open(size, NULL, error);
    os_thread_join(launcher);
    if (!start.launched) {
        *error = start.error;
    }
    bool ready = start.launched && app->window;
    if (ready && !options_offscreen(&game->options)) {
        window_show(app->window, &game->devices);
    }
    ready =
        ready && display_open(game, error) && display_take_head_start(game, &start.early, error);
    prepared_level_free(start.early.prepared);
    return ready;
}

game_app *app_start(const game_options *options, pogo_error *error) {
    game_app *app = calloc(1, sizeof *app);
    if (!app) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (!options->screenshot) {
        os_catch_quit_requests();
    }
    os_return_freed_memory();
    app->game = game_create_unlaunched(options, error);
    if (!app->game || !launch_and_show(app, error)) {
        app_end(app);
        return NULL;
    }
    if (!options_unattended(options)) {
        begin_play(app);
    }
    return app;
}

app_status app_frame(game_app *app, pogo_error *error) {
    game_state *game = app->game;
    if (game->options.screenshot) {
        return take_screenshot(game, wanted_size(game), error) ? APP_DONE : APP_FAILED;
    }
    if (game->options.video) {
        return write_video(game, wanted_size(game), error) ? APP_DONE : APP_FAILED;
    }
    return game->options.timedemo ? timedemo_frame(&app->demo, game, app->window, error)
                                  : app_play(app, os_seconds() - app->last_frame, error);
}

game_state *app_game(game_app *app) {
    return app->game;
}

double app_seconds_to_next_frame(const game_app *app) {
    return greater(app->next_frame - os_seconds(), 0);
}

bool app_end(game_app *app) {
    if (!app) {
        return true;
    }
    if (app->game) {
        remember_size(app);
        display_close(app->game);
    }
    playing = NULL;
    bool recorded = game_free(app->game); // first, in case the display has gone
    window_close(app->window);
    free(app);
    return recorded;
}
