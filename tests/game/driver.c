#include "game/driver.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "game/window_driver.h"

os_path new_home(void) {
    os_path home = scratch_folder();
    setenv("XDG_CONFIG_HOME", os_path_join(home.text, "config").text, 1);
    setenv("XDG_DATA_HOME", os_path_join(home.text, "data").text, 1);
    return home;
}

os_path released_home(void) {
    os_path home = new_home();
    char command[8500];
    char output[512];
    text_format(command, sizeof command,
                "cd '%s' && cp -R '" TEST_SOURCE_DIR
                "/tests/released/1/player/.' . && chmod -R u+w .",
                home.text);
    require(run_command(command, output, sizeof output) == 0, output);
    return home;
}

os_path add_level(const char *file, const char *map) {
    os_path folder = os_path_join(os_data_folder().text, "levels");
    assert_true(os_make_folders(folder.text, NULL));
    return scratch_file(&folder, file, map);
}

game_state *start_game(const char *argument, ...) {
    const char *arguments[32] = {"pogocrypt"};
    int count = 1;
    va_list rest;
    va_start(rest, argument);
    for (; argument; argument = va_arg(rest, const char *)) {
        arguments[count++] = argument;
    }
    va_end(rest);
    game_options options;
    pogo_error error;
    require(options_read(&options, count, (char **)arguments, &error), error.message);
    game_state *game = game_create(&options, &error);
    require(game, error.message);
    game_update(game, 0);
    return game;
}

void run_frames(game_state *game, int frames) {
    for (int i = 0; i < frames; i++) {
        game_update(game, 1.0 / 60);
    }
}

static void report(game_state *game, int control, double amount) {
    if (control_device(control) == DEVICE_KEYBOARD) {
        devices_report_control(&game->devices, control, amount);
        return;
    }
    double held[CONTROL_COUNT];
    memcpy(held, game->devices.latest.amount, sizeof held);
    held[control] = amount;
    pad_report pads[DEVICES_MAX_PADS] = {{.mapped = true}};
    for (int i = 0; i < PAD_BUTTON_COUNT; i++) {
        pads[0].buttons[i] = held[PAD_A + i] > 0;
    }
    for (int i = 0; i < 4; i++) {
        pads[0].axes[i] = held[PAD_LEFT_STICK_RIGHT + 2 * i] - held[PAD_LEFT_STICK_LEFT + 2 * i];
    }
    pads[0].axes[4] = held[PAD_LEFT_TRIGGER] * 2 - 1;
    pads[0].axes[5] = held[PAD_RIGHT_TRIGGER] * 2 - 1;
    devices_report_pads(&game->devices, pads, game->settings.dead_zone);
}

void hold(game_state *game, int control) {
    report(game, control, 1);
    run_frames(game, 1);
}

void let_go(game_state *game, int control) {
    report(game, control, 0);
    run_frames(game, 1);
}

void tap(game_state *game, int control) {
    report(game, control, 1);
    let_go(game, control);
}

void unplug_pad(game_state *game) {
    devices_report_pads(&game->devices, (pad_report[DEVICES_MAX_PADS]){0}, 0);
    run_frames(game, 1);
}

static int item_called(const game_state *game, const char *label) {
    for (int i = 0; i < game->menu.count; i++) {
        if (strcmp(game->menu.items[i].label, label) == 0) {
            return i;
        }
    }
    check_failed(label, __FILE__, __LINE__);
}

static void point_at(game_state *game, int index) {
    const menu_state *menu = &game->menu;
    const menu_item *item = &menu->items[index];
    for (int turns = 0; item->in_list && turns < 100; turns++) {
        double y = item->box.y + item->box.height / 2 - menu->list.y;
        devices_report_scroll(&game->devices, y < 0 ? 1 : y >= menu->list.height ? -1 : 0);
        run_frames(game, 1);
    }
    // Left of a slider's groove, and in the window's own terms.
    devices_report_pointer(&game->devices, (item->box.x + 20) / game->ui.width,
                           (item->box.y + item->box.height / 2) / game->ui.height);
    run_frames(game, 1);
}

void focus_on(game_state *game, driver_hand hand, const char *label) {
    const menu_state *menu = &game->menu;
    int index = item_called(game, label);
    if (hand == BY_MOUSE) {
        point_at(game, index);
    }
    for (int presses = 0; hand != BY_MOUSE && menu->place.focus != index && presses < 200;
         presses++) {
        const menu_item *here = &menu->items[menu->place.focus];
        bool beside =
            here->box.y == menu->items[index].box.y && here->in_list == menu->items[index].in_list;
        tap(game, hand == BY_PAD ? (beside ? PAD_RIGHT : PAD_DOWN) : beside ? KEY_RIGHT : KEY_DOWN);
    }
    require(menu->place.focus == index, label);
}

void choose(game_state *game, driver_hand hand, const char *label) {
    static const int accept[HAND_COUNT] = {KEY_ENTER, MOUSE_LEFT, PAD_A};
    focus_on(game, hand, label);
    tap(game, accept[hand]);
}

static bool lists(const game_state *game, const char *label) {
    bool found = false;
    for (int i = 0; i < game->menu.count; i++) {
        found |= game->menu.items[i].in_list && strcmp(game->menu.items[i].label, label) == 0;
    }
    return found;
}

void choose_level(game_state *game, driver_hand hand, const char *title) {
    if (strcmp(game_top(game)->name, "levels") != 0) {
        choose(game, hand, "Levels");
    }
    const menu_item *items = game->menu.items;
    for (int tab = 0; items[tab].kind == ITEM_TAB && !lists(game, title); tab++) {
        choose(game, hand, items[tab].label);
    }
    choose(game, hand, title);
}

void await_screen(game_state *game, const char *name) {
    for (int frame = 0; frame < 3600 && strcmp(game_top(game)->name, name) != 0; frame++) {
        run_frames(game, 1);
    }
    assert_screen(game, name);
}

int ride_to_results(game_state *game) {
    hold(game, 'W');
    await_screen(game, "results");
    let_go(game, 'W');
    run_frames(game, 30);
    return game->run.result.race.finish_tick;
}

void choose_row(game_state *game, int row) {
    const menu_state *menu = &game->menu;
    for (int presses = 0; presses < 2 * menu->count; presses++) {
        const menu_item *item = &menu->items[menu->place.focus];
        if (item->kind == ITEM_PLAIN && item->tag == row) {
            tap(game, KEY_ENTER);
            return;
        }
        tap(game, item->kind == ITEM_CELL ? KEY_LEFT : KEY_DOWN);
    }
    check_failed("there is no such row", __FILE__, __LINE__);
}

const catalogue_entry *entry_called(game_state *game, const char *name, bool shipped) {
    level_version version = {.shipped = shipped};
    text_format(version.name, sizeof version.name, "%s", name);
    int index = catalogue_find_version(&game->catalogue, &version);
    require(index >= 0, name);
    return catalogue_describe(&game->catalogue, index);
}

const sim_state *live(const game_state *game) {
    return sim_state_of(game->presenter.sim);
}
