#include "game/screens/screens.h"

#include <string.h>

#include "game/lab.h"
#include "game/marathon.h"
#include "game/playback.h"
#include "game/reload.h"
#include "game/rewards.h"
#include "game/run.h"
#include "game/ui/widgets.h"

static void arrive(game_state *game, bool opened, const game_screen *screen,
                   const pogo_error *error) {
    if (opened) {
        game_replace(game, screen);
        return;
    }
    audio_play(game->audio, CUE_menu_refuse);
    game_report(game, error->message);
    if (!game->presenter.sim) {
        go_menu(game, &levels_screen);
    }
}

void go_play(game_state *game, int entry) {
    pogo_error error;
    arrive(game, run_open(game, game->catalogue.entries[entry].source.text, NULL, &error),
           &play_screen, &error);
}

void go_race(game_state *game, const char *replay) {
    pogo_error error;
    arrive(game, run_open_against(game, replay, &error), &play_screen, &error);
}

void go_watch(game_state *game, const char *replay) {
    pogo_error error;
    arrive(game, playback_open_replay(game, replay, &error), &viewer_screen, &error);
}

void go_review(game_state *game) {
    pogo_error error;
    if (playback_review_run(game, &error)) {
        game_open(game, &viewer_screen);
    } else {
        arrive(game, false, NULL, &error);
    }
}

void go_back_from_viewer(game_state *game) {
    if (game->run.level && playback_return_to_run(game)) {
        game_back(game);
    } else {
        go_menu(game, &replays_screen);
    }
}

void go_take_over(game_state *game) {
    pogo_error error;
    arrive(game, run_take_over(game, &error), &play_screen, &error);
}

void go_again(game_state *game) {
    pogo_error error;
    arrive(game, run_restart(game, &error), &play_screen, &error);
}

static void go_to_leg(game_state *game) {
    pogo_error error;
    const catalogue_entry *entry = &game->catalogue.entries[marathon_next_entry(&game->marathon)];
    if (run_open(game, entry->source.text, NULL, &error)) {
        game_replace(game, &play_screen);
    } else {
        game_report(game, error.message);
        go_menu(game, &marathons_screen);
    }
}

void go_marathon(game_state *game, const game_marathon *plan) {
    game->marathon = *plan;
    game->marathon.running = true;
    go_to_leg(game);
}

void go_on_with_marathon(game_state *game) {
    if (game->run.result.counted) {
        rewards_announce(game, &game->run.result.won_before);
    }
    if (marathon_next_entry(&game->marathon) < 0) {
        go_menu(game, &marathons_screen);
    } else {
        go_to_leg(game);
    }
}

void go_menu(game_state *game, const game_screen *screen) {
    game->marathon.running = false;
    run_close(game);
    ghosts_clear(&game->presenter.ghosts);
    playback_open_backdrop(game, game->chosen_level);
    game_replace(game, &title_screen);
    game_open(game, screen);
}

bool screen_tabs(game_state *game, menu_box card, const char *const *names, int count, int *page) {
    menu_state *menu = &game->menu;
    int first = menu->count;
    int wanted = (*page + count + menu->input.tab) % count;
    bool on_tabs = menu->place.focus >= first && menu->place.focus < first + count;
    if (on_tabs && menu->input.right) {
        wanted = (*page + count + menu->input.right) % count;
        menu->input.right = 0;
    }
    // Each is as wide as its letters, and six more for its ends.
    double letters = 0;
    for (int i = 0; i < count; i++) {
        letters += (double)strlen(names[i]) + 6;
    }
    menu_item tab = {.kind = ITEM_TAB, .box = box_in(card, 32, 46, 0, 40)};
    for (int i = 0; i < count; i++, tab.box.x += tab.box.width + 8) {
        tab.box.width = (card.width - 64 + 8) * ((double)strlen(names[i]) + 6) / letters - 8;
        wanted = menu_add(menu, tab, names[i], NULL).chosen ? i : wanted;
    }
    menu->items[first + wanted].fraction = 1;
    if (wanted == *page) {
        return false;
    }
    *page = wanted;
    menu->place = (menu_place){.focus = first + (menu->input.tab ? count : wanted)};
    menu->feedback = MENU_MOVED;
    return true;
}

bool screen_back(game_state *game, menu_box card) {
    return menu_button(&game->menu, box_in(card, 32, card.height - 68, 130, 42), "Back") ||
           game->menu.input.cancel;
}

void screen_refuse(game_state *game) {
    game->menu.feedback = MENU_QUIET;
    audio_play(game->audio, CUE_menu_refuse);
}

void screen_draw_menu(game_state *game,
                      void (*draw_own)(game_state *, const menu_item *, bool focused)) {
    const menu_state *menu = &game->menu;
    for (const menu_item *item = NULL; (item = ui_next_item(&game->ui, menu, item));) {
        draw_own(game, item, item == &menu->items[menu->place.focus]);
    }
}

void screen_draw_overlays(const game_state *game, const coaching_info *coaching) {
    const game_lab *lab = &game->lab;
    if (!game->options.no_hud) {
        if (game->settings.hud) {
            draw_hud(&game->ui, &game->presenter);
        }
        screen_draw_readouts(game);
        if (coaching) {
            draw_coaching(&game->ui, &game->presenter, coaching);
        }
    }
    lab_readout readout = {.twin = lab->twin,
                           .twin_graphs = &lab->twin_graphs,
                           .drift = lab->twin ? lab_drift(game) : 0,
                           .graphs = lab_displays_shown(game).graphs,
                           .legend = lab_displays_shown(game).drawing};
    draw_lab(&game->ui, &game->presenter, &readout);
}

bool screen_pause_pressed(const game_state *game) {
    return game->devices.pressed == KEY_ESCAPE || game->devices.pressed == PAD_START;
}

bool screen_over_run(game_state *game) {
    reload_watch(game);
    for (input_action action = INPUT_LAB_MODE; action <= INPUT_LAB_STEP; action++) {
        // A pad has few buttons to spare, so its step button cannot begin a freeze by accident.
        bool stray = control_device(game->devices.pressed) == DEVICE_PAD &&
                     action == INPUT_LAB_STEP &&
                     (!game->lab.frozen || game_top(game) == &lab_screen);
        if (game_pressed(game, action) && !stray) {
            lab_do(game, action, 1);
        }
    }
    const input_devices *devices = &game->devices;
    bool pad_in_use = devices->active == DEVICE_PAD || devices_pad_held(devices);
    return devices->notice == NOTICE_FOCUS_LOST ||
           (devices->notice == NOTICE_PAD_LOST && pad_in_use);
}
