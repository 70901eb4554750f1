#include <string.h>

#include "core/text.h"
#include "game/playback.h"
#include "game/records.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"
#include "level/medals.h"
#include "view/race_time.h"

#define ROW_HEIGHT 46.0
#define HEADING_HEIGHT 32.0
#define PREVIEW_DELAY 0.45 // seconds on a row before its level is loaded behind the list

static const struct {
    const char *name;
    uint32_t colour;
} looks[LOOK_COUNT] = {
    [LOOK_GARDEN] = {"The Garden", LEAF},
    [LOOK_CRYPT] = {"The Crypt", 0x9A5B3CFF},
    [LOOK_CLOCKWORKS] = {"The Clockworks", 0xB8862EFF},
    [LOOK_SKY] = {"The Sky Ruins", 0x5A63B8FF},
};

typedef struct {
    double rested; // seconds for which the focus has been on the chosen level
} levels_state;

static levels_state *state_of(const game_state *game) {
    return screen_state(game, &levels_screen);
}

static menu_box card_of(const game_state *game) {
    return (menu_box){48, 56, 520, game->ui.height - 88};
}

static const char *section_of(const catalogue_entry *entry) {
    return entry->group == GROUP_CAMPAIGN ? looks[entry->look].name
           : entry->group == GROUP_EXTRA  ? "Off the path"
                                          : "Your levels";
}

// NULL unless the entry is the first of its section.
static const char *heading_of(game_state *game, int index) {
    const char *section = section_of(catalogue_describe(&game->catalogue, index));
    return index > 0 && section == section_of(&game->catalogue.entries[index - 1]) ? NULL : section;
}

static void enter(game_state *game) {
    catalogue_scan(&game->catalogue, &game->store);
    game->menu.place.focus = game->chosen_level;
    state_of(game)->rested = 0;
}

static void update(game_state *game, double seconds) {
    menu_state *menu = &game->menu;
    levels_state *state = state_of(game);
    menu_box card = card_of(game);
    menu_box list = box_in(card, 24, 40, card.width - 52, card.height - 120);
    int chosen = -1;
    double y = 0;
    menu_begin_list(menu, list);
    for (int i = 0; i < game->catalogue.count; i++) {
        y += heading_of(game, i) ? HEADING_HEIGHT : 0;
        menu_item row = {.kind = ITEM_PLAIN, .box = {list.x, y, list.width, ROW_HEIGHT}, .tag = i};
        menu_result result = menu_add(menu, row, game->catalogue.entries[i].title, NULL);
        if (result.focused && game->chosen_level != i) {
            game->chosen_level = i;
            state->rested = 0;
        }
        chosen = result.chosen ? i : chosen;
        y += ROW_HEIGHT + 5;
    }
    menu_end_list(menu);
    double before = state->rested;
    state->rested += seconds;
    if (before < PREVIEW_DELAY && state->rested >= PREVIEW_DELAY) {
        playback_open_backdrop(game, game->chosen_level);
    }
    playback_loop(game, seconds);
    if (screen_back(game, card)) {
        game_back(game);
    } else if (chosen >= 0) {
        go_play(game, chosen);
    }
}

static void draw_carrots(const ui_context *ui, double x, double y, int found, int total) {
    char text[32];
    text_format(text, sizeof text, "%d/%d", found, total);
    canvas_draw_icon(ui->canvas, ICON_CARROT, x, y, 22, found ? CARROT : 0xD9C0A0FF);
    canvas_text(ui->canvas, x + 14, y, text,
                font_bold(15, found == total ? LEAF_DEEP : INK_SOFT, CANVAS_LEFT));
}

static void draw_row(game_state *game, const menu_item *item, bool focused) {
    if (item->kind != ITEM_PLAIN) {
        return;
    }
    const catalogue_entry *entry = &game->catalogue.entries[item->tag];
    level_achievement achieved = records_achievement(game, entry);
    const progress_record *best = achieved.best;
    menu_box box = item->box;
    double y = box_middle(box);
    double right = box.x + box.width;
    const char *heading = heading_of(game, item->tag);
    if (heading) {
        canvas_text(game->ui.canvas, box.x + 6, box.y - 15, heading,
                    font_bold(16, INK_SOFT, CANVAS_LEFT));
    }
    ui_row(&game->ui, box, focused);
    char number[16];
    text_format(number, sizeof number, "%d", item->tag + 1);
    canvas_disc(game->ui.canvas, box.x + 26, y, 15,
                entry->broken ? BERRY : looks[entry->look].colour);
    if (entry->group == GROUP_CAMPAIGN || entry->broken) {
        canvas_text(game->ui.canvas, box.x + 26, y, entry->broken ? "!" : number,
                    font_bold(16, CREAM, CANVAS_CENTRE));
    } else {
        canvas_draw_icon(game->ui.canvas, ICON_STAR, box.x + 26, y, 18, CREAM);
    }
    // A copy of a map keeps its title, so only the file tells the two apart.
    bool with_file = entry->group == GROUP_PLAYER && strcmp(entry->title, entry->version.name) != 0;
    ui_text_fit(&game->ui, box.x + 52, with_file ? y - 7 : y, box.width - 250, item->label,
                font_bold(19, INK, CANVAS_LEFT));
    ui_text_fit(&game->ui, box.x + 52, y + 12, box.width - 250,
                with_file ? entry->version.name : "", font_bold(13, INK_SOFT, CANVAS_LEFT));
    int carrots = records_carrot_total(entry, &achieved);
    if (carrots > 0) {
        draw_carrots(&game->ui, right - 184, y, achieved.carrots, carrots);
    }
    if (best) {
        level_medal medal = achieved.medal;
        canvas_text(game->ui.canvas, right - 46, achieved.earlier ? y - 7 : y,
                    time_from_ticks(best->ticks).text,
                    font_time(17, achieved.earlier ? INK_SOFT : INK, CANVAS_RIGHT));
        if (achieved.earlier) {
            canvas_text(game->ui.canvas, right - 46, y + 10, "earlier",
                        font_bold(13, INK_SOFT, CANVAS_RIGHT));
        }
        canvas_draw_icon(game->ui.canvas, medal < MEDAL_COUNT ? ICON_MEDAL : ICON_CHECK, right - 24,
                         y, medal < MEDAL_COUNT ? 30 : 20,
                         medal < MEDAL_COUNT ? medal_colour(medal) : LEAF);
    } else {
        canvas_text(game->ui.canvas, right - 46, y, entry->broken ? "unreadable" : "\u2013",
                    font_plain(15, INK_SOFT, CANVAS_RIGHT));
    }
}

static void draw_details(game_state *game, const catalogue_entry *entry) {
    level_achievement achieved = records_achievement(game, entry);
    const progress_record *best = achieved.best;
    double height = achieved.earlier ? 154 : 132;
    menu_box plate = {game->ui.width - 16 - 460, game->ui.height - 60 - height, 460, height};
    char text[128];
    ui_plate(&game->ui, plate);
    ui_text_fit(&game->ui, plate.x + 24, plate.y + 32, plate.width - 48, entry->title,
                font_bold(28, CREAM, CANVAS_LEFT));
    char mode[24] = "";
    if (game->mode != MODE_CUSTOM) {
        text_format(mode, sizeof mode, "  (%s)", sim_mode_name(game->mode));
    }
    bool assisted = strcmp(settings_assists(&game->settings).text, ASSISTS_NONE) != 0;
    text_format(text, sizeof text, "%s%s%s%s",
                entry->broken ? "Cannot be read; choose it to see why"
                : best        ? "Your best: "
                              : "Not finished yet",
                best ? time_from_ticks(best->ticks).text : "", mode,
                assisted ? "  (assisted)" : "");
    canvas_text(game->ui.canvas, plate.x + 24, plate.y + 66, text,
                font_bold(17, CREAM_SOFT, CANVAS_LEFT));
    if (best && achieved.earlier) {
        text_format(text, sizeof text, "Set %s",
                    marks_describe_age(catalogue_age_of(&game->catalogue, &best->key.level)).text);
        canvas_text(game->ui.canvas, plate.x + 24, plate.y + 89, entry->broken ? "" : text,
                    font_bold(16, CARROT_LIGHT, CANVAS_LEFT));
    }
    double y = plate.y + height - 30;
    for (level_medal medal = MEDAL_GOLD; medal < MEDAL_COUNT; medal++) {
        int ticks = medal_ticks(entry->medal_times, medal);
        double x = plate.x + 38 + 142 * (medal - MEDAL_GOLD);
        if (ticks > 0) {
            canvas_draw_icon(game->ui.canvas, ICON_MEDAL, x, y, 30, medal_colour(medal));
            canvas_text(game->ui.canvas, x + 22, y, time_from_ticks(ticks).text,
                        font_time(17, achieved.medal <= medal ? GOOD : CREAM, CANVAS_LEFT));
        }
    }
}

static void draw_totals(game_state *game, menu_box card) {
    campaign_totals totals = records_totals(game);
    double y = card.y + card.height - 46;
    draw_carrots(&game->ui, card.x + 212, y, totals.carrots_found, totals.carrots);
    for (level_medal medal = MEDAL_GOLD; medal < MEDAL_COUNT; medal++) {
        char text[16];
        double x = card.x + 324 + 62 * (medal - MEDAL_GOLD);
        text_format(text, sizeof text, "%d", totals.medals[medal]);
        canvas_draw_icon(game->ui.canvas, ICON_MEDAL, x, y, 28, medal_colour(medal));
        canvas_text(game->ui.canvas, x + 17, y, text, font_bold(17, INK_SOFT, CANVAS_LEFT));
    }
}

static void draw(game_state *game) {
    ui_card(&game->ui, card_of(game), "Levels");
    screen_draw_menu(game, draw_row);
    draw_totals(game, card_of(game));
    if (game->chosen_level < game->catalogue.count) {
        draw_details(game, &game->catalogue.entries[game->chosen_level]);
    }
    ui_footer(&game->ui, "{accept} Play    {cancel} Back");
}

const game_screen levels_screen = {.name = "levels",
                                   .enter = enter,
                                   .update = update,
                                   .draw = draw,
                                   .state_size = sizeof(levels_state),
                                   .look_aside = 24};
