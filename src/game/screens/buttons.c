#include "game/screens/buttons.h"

#include "core/text.h"
#include "game/preferences.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"

#define CELL_WIDTH 146.0
#define LISTEN_SECONDS 6.0 // so that someone with only a pad can get out of a keyboard cell

enum { CELLS_IN_ROW = DEVICE_COUNT * BINDING_SLOTS };

// Cells are numbered along each action's row: the keyboard's slots, then the pad's.
static input_action action_of(int cell) {
    return cell / CELLS_IN_ROW;
}

static device_kind device_of(int cell) {
    return cell % CELLS_IN_ROW / BINDING_SLOTS;
}

static int *control_of(game_state *game, int cell) {
    return &game->bindings.controls[action_of(cell)][device_of(cell)][cell % BINDING_SLOTS];
}

static double cell_x(menu_box list, int column) {
    return list.x + list.width - (CELLS_IN_ROW - column) * (CELL_WIDTH + 6) + 6 -
           (column < BINDING_SLOTS ? 12 : 0);
}

static void bind_cell(game_state *game, int cell, int control) {
    input_action action = action_of(cell);
    input_action giver = bindings_assign(&game->bindings, action, cell % BINDING_SLOTS, control);
    if (giver != action) {
        char text[160];
        text_format(text, sizeof text, "%s was taken from '%s', which is now {%s}",
                    devices_label(&game->devices, control).text, action_label(giver),
                    action_name(giver));
        game_prompt(game, text);
    }
    audio_play(game->audio, CUE_menu_select);
    preferences_changed(game);
    game_log(game, "bound %s to %s", action_name(action), control_name(control).text);
}

bool buttons_listen(game_state *game, buttons_page *page, double seconds) {
    if (!page->listening) {
        return false;
    }
    int cell = page->listening - 1;
    int pressed = game->devices.pressed;
    page->seconds_left -= lesser(seconds, CLOCK_LONGEST_FRAME);
    if (pressed && control_device(pressed) == device_of(cell) && bindings_accept(pressed)) {
        bind_cell(game, cell, pressed);
        page->listening = 0;
    } else if (game->menu.input.cancel || screen_pause_pressed(game) || page->seconds_left <= 0) {
        page->listening = 0;
    }
    game->repeat = (menu_repeat){0};
    return true;
}

void buttons_update(game_state *game, buttons_page *page, menu_box card, menu_box list) {
    menu_state *menu = &game->menu;
    menu_begin_list(menu, list);
    for (int cell = 0; cell < INPUT_COUNT * CELLS_IN_ROW; cell++) {
        bool listening = page->listening == cell + 1;
        int *control = control_of(game, cell);
        menu_item item = {
            .kind = ITEM_CELL,
            .box = {cell_x(list, cell % CELLS_IN_ROW), action_of(cell) * 42.0, CELL_WIDTH, 37},
            .fraction = listening,
            .tag = cell};
        menu_result result =
            menu_add(menu, item, action_label(action_of(cell)),
                     listening ? "Press\u2026" : devices_label(&game->devices, *control).text);
        if (result.chosen) {
            page->listening = cell + 1;
            page->seconds_left = LISTEN_SECONDS;
        } else if (result.focused && menu->input.clear) {
            *control = CONTROL_NONE;
            preferences_changed(game);
        }
    }
    menu_end_list(menu);
    if (menu_button(menu, box_in(card, card.width - 232, card.height - 68, 200, 42), "Reset all")) {
        game->bindings = bindings_defaults();
        preferences_changed(game);
        game_say(game, "Every button is back to its default");
    }
}

static void draw_label(game_state *game, const menu_item *item, bool focused) {
    (void)focused;
    if (item->kind == ITEM_CELL && item->tag % CELLS_IN_ROW == 0) {
        canvas_text(game->ui.canvas, game->menu.list.x + 8, box_middle(item->box), item->label,
                    font_bold(18, INK, CANVAS_LEFT));
    }
}

void buttons_draw(game_state *game, const buttons_page *page, menu_box list) {
    static const char *const headings[DEVICE_COUNT] = {"Keyboard and mouse", "Gamepad"};
    screen_draw_menu(game, draw_label);
    for (int device = 0; device < DEVICE_COUNT; device++) {
        canvas_text(game->ui.canvas, cell_x(list, device * BINDING_SLOTS) + CELL_WIDTH + 3,
                    list.y - 17, headings[device], font_bold(16, INK_SOFT, CANVAS_CENTRE));
    }
    if (!page->listening) {
        ui_footer(&game->ui,
                  "{accept} Change    {clear} Clear    {tabs} Next page    {cancel} Back");
        return;
    }
    int cell = page->listening - 1;
    char text[160];
    text_format(text, sizeof text, "Press a %s for '%s' (%.0f)    {pause} Cancel",
                device_of(cell) == DEVICE_PAD ? "gamepad control" : "key or mouse button",
                action_label(action_of(cell)), ceil(page->seconds_left));
    ui_footer(&game->ui, text);
}
