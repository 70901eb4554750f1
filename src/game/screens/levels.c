// The level menu: a page for each setting, one for the trials, and one for all the rest.
#include "core/text.h"
#include "game/playback.h"
#include "game/records.h"
#include "game/rewards.h"
#include "game/screens/level_rows.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"

#define ROW_HEIGHT 46.0
#define HEADING_HEIGHT 32.0
#define PREVIEW_DELAY 0.45 // seconds on a row before its level is loaded behind the list

// The first pages are the looks.
enum { PAGE_TRIALS = LOOK_COUNT, PAGE_MORE, PAGE_COUNT };

static const char *const page_names[PAGE_COUNT] = {
    [LOOK_GARDEN] = "Garden", [LOOK_CRYPT] = "Crypt",   [LOOK_CLOCKWORKS] = "Clockworks",
    [LOOK_SKY] = "Sky",       [PAGE_TRIALS] = "Trials", [PAGE_MORE] = "More"};

typedef struct {
    int pages[PAGE_COUNT]; // those that have a level
    const char *names[PAGE_COUNT];
    int tab_count, tab;
    double rested; // seconds for which the focus has been on the chosen level
} levels_state;

static levels_state *state_of(const game_state *game) {
    return screen_state(game, &levels_screen);
}

static menu_box card_of(const game_state *game) {
    double height = lesser(game->ui.height - 68, 560);
    return (menu_box){24, (game->ui.height - height) / 2 + 12, 630, height};
}

static int page_of(game_state *game, int index) {
    level_group group = game->catalogue.entries[index].group;
    return group == GROUP_CAMPAIGN ? (int)catalogue_describe(&game->catalogue, index)->look
           : group == GROUP_TRIAL  ? PAGE_TRIALS
                                   : PAGE_MORE;
}

// NULL unless the entry is the first of its group on the last page.
static const char *heading_of(const game_state *game, int index) {
    const catalogue_entry *entry = &game->catalogue.entries[index];
    if (entry->group < GROUP_EXTRA || (index > 0 && entry->group == entry[-1].group)) {
        return NULL;
    }
    return entry->group == GROUP_EXTRA ? "Off the path" : "Your levels";
}

static void enter(game_state *game) {
    levels_state *state = state_of(game);
    catalogue_scan(&game->catalogue, &game->store);
    *state = (levels_state){0};
    int row = 0;
    for (int page = 0; page < PAGE_COUNT; page++) {
        int rows = 0;
        for (int i = 0; i < game->catalogue.count; i++) {
            if (page_of(game, i) == page && i == game->chosen_level) {
                state->tab = state->tab_count;
                row = rows;
            }
            rows += page_of(game, i) == page;
        }
        state->pages[state->tab_count] = page;
        state->names[state->tab_count] = page_names[page];
        state->tab_count += rows > 0;
    }
    game->menu.place.focus = state->tab_count + row;
}

// Returns the entry that was chosen, or -1.
static int list_page(game_state *game, menu_box list) {
    menu_state *menu = &game->menu;
    levels_state *state = state_of(game);
    int chosen = -1;
    double y = 0;
    menu_begin_list(menu, list);
    for (int i = 0; i < game->catalogue.count; i++) {
        if (page_of(game, i) != state->pages[state->tab]) {
            continue;
        }
        y += heading_of(game, i) ? HEADING_HEIGHT : 0;
        menu_item row = {.kind = ITEM_PLAIN, .box = {list.x, y, list.width, ROW_HEIGHT}, .tag = i};
        menu_result result =
            menu_add(menu, row, catalogue_describe(&game->catalogue, i)->title, NULL);
        bool on_this_page = game->chosen_level < game->catalogue.count &&
                            page_of(game, game->chosen_level) == state->pages[state->tab];
        if (game->chosen_level != i && (result.focused || !on_this_page)) {
            game->chosen_level = i;
            state->rested = 0;
        }
        chosen = result.chosen ? i : chosen;
        y += ROW_HEIGHT + 5;
    }
    menu_end_list(menu);
    return chosen;
}

static void update(game_state *game, double seconds) {
    menu_state *menu = &game->menu;
    levels_state *state = state_of(game);
    menu_box card = card_of(game);
    if (menu->place.focus >= state->tab_count && menu->input.right) {
        menu->input.tab = menu->input.right;
        menu->input.right = 0;
    }
    if (state->tab_count > 0) {
        screen_tabs(game, card, state->names, state->tab_count, &state->tab);
    }
    int chosen = list_page(game, box_in(card, 32, 100, card.width - 64, card.height - 178));
    double before = state->rested;
    state->rested += seconds;
    if (before < PREVIEW_DELAY && state->rested >= PREVIEW_DELAY) {
        playback_open_backdrop(game, game->chosen_level);
    }
    playback_loop(game, seconds);
    if (screen_back(game, card)) {
        game_back(game);
    } else if (chosen >= 0 && rewards_carrots_lacking(game, &game->catalogue.entries[chosen])) {
        screen_refuse(game);
    } else if (chosen >= 0) {
        go_play(game, chosen);
    }
}

static void draw_row(game_state *game, const menu_item *item, bool focused) {
    if (item->kind != ITEM_PLAIN) {
        return;
    }
    const char *heading = heading_of(game, item->tag);
    if (heading) {
        canvas_text(game->ui.canvas, item->box.x + 6, item->box.y - 15, heading,
                    font_bold(16, INK_SOFT, CANVAS_LEFT));
    }
    level_draw_row(game, item->tag, item->box, focused);
}

// The trials' page counts what opens them, and the others the campaign as it is now played.
static void draw_totals(game_state *game, menu_box card) {
    const levels_state *state = state_of(game);
    double y = card.y + card.height - 46;
    char text[48];
    if (state->pages[state->tab] == PAGE_TRIALS) {
        text_format(text, sizeof text, "You have found %d", rewards_winnings(game).carrots);
        canvas_text(game->ui.canvas, card.x + card.width - 76, y, text,
                    font_bold(17, INK_SOFT, CANVAS_RIGHT));
        canvas_draw_icon(game->ui.canvas, ICON_CARROT, card.x + card.width - 56, y, 26, CARROT);
        return;
    }
    campaign_totals totals = records_totals(game);
    ui_carrots(&game->ui, card.x + 220, y, totals.carrots_found, totals.carrots);
    bool gold_won = totals.medals[MEDAL_GOLD] + totals.medals[MEDAL_PLATINUM] > 0;
    for (level_medal medal = gold_won ? MEDAL_PLATINUM : MEDAL_GOLD; medal < MEDAL_COUNT; medal++) {
        double x = card.x + 366 + 64 * medal;
        text_format(text, sizeof text, "%d", totals.medals[medal]);
        canvas_draw_icon(game->ui.canvas, ICON_MEDAL, x, y, 28, medal_colour(medal));
        canvas_text(game->ui.canvas, x + 17, y, text, font_bold(17, INK_SOFT, CANVAS_LEFT));
    }
}

static void draw(game_state *game) {
    menu_box card = card_of(game);
    ui_card(&game->ui, card, "Levels");
    screen_draw_menu(game, draw_row);
    draw_totals(game, card);
    if (game->chosen_level < game->catalogue.count) {
        level_draw_details(game, game->chosen_level,
                           lesser(game->ui.width - card.x - card.width - 32, 440));
    }
    ui_footer(&game->ui, "{accept} Play   {tabs} Page   {cancel} Back");
}

const game_screen levels_screen = {.name = "levels",
                                   .enter = enter,
                                   .update = update,
                                   .draw = draw,
                                   .state_size = sizeof(levels_state),
                                   .look_aside = 28,
                                   .zoom = MENU_ZOOM};
