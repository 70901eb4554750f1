#include <string.h>

#include "core/array.h"
#include "game/playback.h"
#include "game/preferences.h"
#include "game/screens/buttons.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"

static const char *const pages[] = {"Video", "Sound", "Controls", "Buttons", "Play", "Assists"};
static const char *const sections[] = {"video", "sound", "controls", NULL, "play", "assists"};

typedef struct {
    int page;
    buttons_page buttons;
} settings_state;

static settings_state *state_of(const game_state *game) {
    return screen_state(game, &settings_screen);
}

static menu_box card_of(const game_state *game) {
    return box_centred(&game->ui, 900, 570);
}

static menu_box list_of(const game_state *game) {
    menu_box card = card_of(game);
    double heading = sections[state_of(game)->page] ? 0 : 28;
    return box_in(card, 32, 104 + heading, card.width - 64, card.height - 186 - heading);
}

static void enter(game_state *game) {
    game->menu.place.focus = COUNT_OF(pages);
    state_of(game)->buttons = (buttons_page){0};
}

static void add_row(game_state *game, setting_id id, menu_box box) {
    const setting_info *info = &setting_table[id];
    double span = info->highest - info->lowest;
    menu_item row = {.kind = info->kind == SETTING_TOGGLE   ? ITEM_TOGGLE
                             : info->kind == SETTING_CHOICE ? ITEM_CHOICE
                                                            : ITEM_SLIDER,
                     .box = box,
                     .fraction = (settings_get(&game->settings, id) - info->lowest) / span,
                     .tag = (int)id + 1};
    menu_result result =
        menu_add(&game->menu, row, info->label, settings_show(&game->settings, id).text);
    double before = settings_get(&game->settings, id);
    if (result.dragged) {
        settings_set(&game->settings, id,
                     info->lowest + round(result.fraction * span / info->step) * info->step);
    } else if (result.step) {
        settings_step(&game->settings, id, result.step);
    }
    if (settings_get(&game->settings, id) != before) {
        preferences_chosen(game, id);
        if (game->run.level && preferences_wait_for_restart(id)) {
            game_say(game, "This begins with the next restart");
        }
    }
}

static void update(game_state *game, double seconds) {
    menu_state *menu = &game->menu;
    menu_box card = card_of(game);
    playback_loop(game, seconds);
    if (buttons_listen(game, &state_of(game)->buttons, seconds)) {
        menu->input = (menu_input){0};
    }
    screen_tabs(game, card, pages, COUNT_OF(pages), &state_of(game)->page);
    const char *section = sections[state_of(game)->page];
    menu_box list = list_of(game);
    if (section) {
        menu_box row = {list.x, 0, list.width, 52};
        menu_begin_list(menu, list);
        for (setting_id id = 0; id < SETTING_COUNT; id++) {
            if (strcmp(setting_table[id].section, section) == 0 && setting_table[id].step > 0) {
                add_row(game, id, row);
                row.y += row.height + 8;
            }
        }
        menu_end_list(menu);
    } else {
        buttons_update(game, &state_of(game)->buttons, card, list);
    }
    if (screen_back(game, card)) {
        game_back(game);
    }
}

static void draw(game_state *game) {
    const menu_state *menu = &game->menu;
    menu_box card = card_of(game);
    ui_dim(&game->ui);
    ui_card(&game->ui, card, "Settings");
    if (!sections[state_of(game)->page]) {
        buttons_draw(game, &state_of(game)->buttons, list_of(game));
        return;
    }
    ui_menu(&game->ui, &game->menu);
    int tag = menu->count ? menu->items[menu->place.focus].tag : 0;
    if (tag) {
        ui_text_shrunk(&game->ui, card.x + card.width - 36, card.y + card.height - 46,
                       card.width - 220, setting_table[tag - 1].help,
                       font_bold(17, INK_SOFT, CANVAS_RIGHT));
    }
    ui_footer(&game->ui, "{tabs} Next page    {cancel} Back");
}

const game_screen settings_screen = {.name = "settings",
                                     .enter = enter,
                                     .update = update,
                                     .draw = draw,
                                     .state_size = sizeof(settings_state),
                                     .zoom = MENU_ZOOM};
