#include "game/game.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "game/lab.h"
#include "game/launch.h"
#include "game/playback.h"
#include "game/preferences.h"
#include "game/records.h"
#include "game/run.h"
#include "game/screens/screens.h"

game_state *game_create_unlaunched(const game_options *options, pogo_error *error) {
    game_state *game = calloc(1, sizeof *game);
    if (!game || !screens_create(game)) {
        free(game);
        error_set(error, "out of memory");
        return NULL;
    }
    game->options = *options;
    game->ui = (ui_context){.bindings = &game->bindings, .devices = &game->devices};
    if (!options_unattended(options)) {
        store_open(&game->store);
        progress_load(&game->store, &game->progress);
    }
    preferences_load(game);
    game->mode = options->has_mode ? options->mode : (sim_mode)game->settings.mode;
    game->tuning = options->tuning;
    game_resize(game, 1280, 720);
    catalogue_scan(&game->catalogue, &game->store);
    return game;
}

game_state *game_create(const game_options *options, pogo_error *error) {
    game_state *game = game_create_unlaunched(options, error);
    if (game && !launch(game, error)) {
        game_free(game);
        return NULL;
    }
    return game;
}

bool game_free(game_state *game) {
    if (!game) {
        return true;
    }
    run_close(game);
    bool recorded = saving_finish(game);
    playback_close(game);
    catalogue_free(&game->catalogue);
    progress_free(&game->progress);
    screens_free(game);
    free(game);
    return recorded;
}

// The lab's readouts fill the canvas's height as it is.
static void fit_canvas(game_state *game) {
    ui_context *ui = &game->ui;
    lab_displays lab = lab_displays_shown(game);
    bool crowded =
        game->depth == 0 || (game_top(game)->shows_guides && (lab.graphs || lab.drawing));
    double zoom = clamp(1 + 0.25 * game->settings.text_size, 1,
                        crowded ? 1 : greater(game_top(game)->zoom, 1));
    ui->scale = lesser(ui->pixel_width / 1280.0, ui->pixel_height / 720.0) * zoom;
    ui->width = ui->pixel_width / ui->scale;
    ui->height = ui->pixel_height / ui->scale;
}

void game_resize(game_state *game, int width, int height) {
    if (game->renderer && (width != game->ui.pixel_width || height != game->ui.pixel_height)) {
        game_log(game, "framebuffer %dx%d", width, height);
    }
    game->ui.pixel_width = width;
    game->ui.pixel_height = height;
    fit_canvas(game);
}

const game_screen *game_top(const game_state *game) {
    return game->stack[game->depth - 1].screen;
}

static void show_top(game_state *game) {
    menu_reset(&game->menu, game->stack[game->depth - 1].place);
    game->repeat = (menu_repeat){0};
    game->screen_changed = true;
    game->screen_time = 0;
    game->logged_focus[0] = 0;
    game_log(game, "screen %s", game_top(game)->name);
    if (game_top(game)->enter) {
        game_top(game)->enter(game);
    }
}

void game_open(game_state *game, const game_screen *screen) {
    if (game->depth > 0) {
        game->stack[game->depth - 1].place = game->menu.place;
    }
    game->depth += game->depth < GAME_MAX_SCREENS;
    game->stack[game->depth - 1].screen = screen;
    game->stack[game->depth - 1].place = (menu_place){0};
    show_top(game);
}

void game_replace(game_state *game, const game_screen *screen) {
    game->depth = 0;
    game_open(game, screen);
}

void game_back(game_state *game) {
    if (game->depth > 1) {
        audio_play(game->audio, CUE_menu_back);
        game->depth--;
        show_top(game);
    }
}

static void notice_devices(game_state *game) {
    input_devices *devices = &game->devices;
    if (devices->problem.message[0]) {
        game_report(game, devices->problem.message);
        devices->problem.message[0] = 0;
    }
    if (devices->notice == NOTICE_PAD_LOST) {
        game_say(game, "Gamepad disconnected");
    } else if (devices->notice == NOTICE_PAD_FOUND) {
        game_say(game, "Gamepad connected");
    }
    if (devices->pressed == KEY_F11) {
        preferences_toggle(game, SETTING_fullscreen);
    }
}

static void update_screen(game_state *game, double seconds) {
    const game_screen *screen = game_top(game);
    menu_state *menu = &game->menu;
    game->screen_changed = false;
    game->presenter.moving = false;
    notice_devices(game);
    fit_canvas(game);
    menu_begin(menu, menu_read(&game->repeat, &game->devices, seconds, game->ui.width,
                               game->ui.height, screen->beside_play));
    screen->update(game, seconds);
    if (menu->feedback == MENU_CHOSE) {
        audio_play(game->audio, CUE_menu_select);
    }
    if (game->screen_changed) {
        // Items that the old screen went on to list must not disturb the new one's place.
        menu_reset(menu, menu->place);
        return;
    }
    menu_end(menu);
    if (menu->feedback == MENU_MOVED) {
        audio_play(game->audio, CUE_menu_move);
    }
    const char *focus = menu->count ? menu->items[menu->place.focus].label : "";
    if (focus[0] && strcmp(focus, game->logged_focus) != 0) {
        text_format(game->logged_focus, sizeof game->logged_focus, "%s", focus);
        game_log(game, "focus %s", focus);
    }
}

void game_update(game_state *game, double seconds) {
    preferences_tell_of_new_controls(game);
    records_prove_ghosts(game);
    while (devices_take(&game->devices)) {
        update_screen(game, 0);
    }
    update_screen(game, seconds);
    while (game->screen_changed) {
        devices_take(&game->devices);
        update_screen(game, 0);
    }
    game->ui.time += seconds;
    game->idle_time += game->presenter.moving || !game->run.level ? 0 : seconds;
    game->screen_time += seconds;
    game->frame_time = lerp(game->frame_time, seconds, clamp(seconds * 3, 0, 1));
    game_age_toasts(game, seconds);
    saving_update(game, seconds);
}
