#include "game/screens/level_rows.h"

#include <string.h>

#include "core/text.h"
#include "game/records.h"
#include "game/rewards.h"
#include "game/ui/widgets.h"
#include "level/medals.h"
#include "view/race_time.h"

enum { MOST_LINES = 4, LINE_HEIGHT = 24 };

static const uint32_t look_colours[LOOK_COUNT] = {[LOOK_GARDEN] = LEAF,
                                                  [LOOK_CRYPT] = 0x9A5B3CFF,
                                                  [LOOK_CLOCKWORKS] = 0xB8862EFF,
                                                  [LOOK_SKY] = 0x5A63B8FF};

// 0 when there is none.
static int best_feat(const game_state *game, const catalogue_entry *entry, feat_kind kind) {
    record_key key = records_key_now(game, entry->version);
    const progress_feat *feat = progress_find_feat(&game->progress, kind, &key);
    return feat ? feat->best : 0;
}

static void draw_badge(const game_state *game, int index, double x, double y, bool locked) {
    const catalogue_entry *entry = &game->catalogue.entries[index];
    char number[16];
    text_format(number, sizeof number, "%d", index + 1);
    canvas_disc(game->ui.canvas, x, y, 15,
                entry->broken ? BERRY
                : locked      ? UNLIT
                              : look_colours[entry->look]);
    if (entry->group == GROUP_CAMPAIGN || entry->broken) {
        canvas_text(game->ui.canvas, x, y, entry->broken ? "!" : number,
                    font_bold(16, CREAM, CANVAS_CENTRE));
    } else {
        canvas_draw_icon(game->ui.canvas,
                         locked         ? ICON_LOCK
                         : entry->tower ? ICON_FLAG
                                        : ICON_STAR,
                         x, y, 18, CREAM);
    }
}

static void draw_best(const game_state *game, const catalogue_entry *entry,
                      const level_achievement *achieved, double right, double y) {
    int height = best_feat(game, entry, FEAT_HEIGHT);
    if (achieved->best) {
        bool won = achieved->medal < MEDAL_COUNT;
        canvas_text(game->ui.canvas, right - 46, achieved->earlier ? y - 7 : y,
                    time_from_ticks(achieved->best->ticks).text,
                    font_time(17, achieved->earlier ? INK_SOFT : INK, CANVAS_RIGHT));
        canvas_text(game->ui.canvas, right - 46, y + 10, achieved->earlier ? "earlier" : "",
                    font_bold(13, INK_SOFT, CANVAS_RIGHT));
        canvas_draw_icon(game->ui.canvas, won ? ICON_MEDAL : ICON_CHECK, right - 24, y,
                         won ? 30 : 20, won ? medal_colour(achieved->medal) : LEAF);
    } else if (height) {
        char text[32];
        text_format(text, sizeof text, "%.1f m", height / 100.0);
        canvas_text(game->ui.canvas, right - 46, y, text, font_time(17, INK, CANVAS_RIGHT));
    } else {
        canvas_text(game->ui.canvas, right - 46, y, entry->broken ? "unreadable" : "\u2013",
                    font_plain(15, INK_SOFT, CANVAS_RIGHT));
    }
}

void level_draw_row(const game_state *game, int index, menu_box box, bool focused) {
    const catalogue_entry *entry = &game->catalogue.entries[index];
    bool locked = rewards_carrots_lacking(game, entry) > 0;
    double y = box_middle(box);
    double right = box.x + box.width;
    ui_row(&game->ui, box, focused);
    draw_badge(game, index, box.x + 26, y, locked);
    // A copy of a map keeps its title, so only the file tells the two apart.
    bool with_file = entry->group == GROUP_PLAYER && strcmp(entry->title, entry->version.name) != 0;
    ui_text_fit(&game->ui, box.x + 52, with_file ? y - 7 : y, box.width - 270, entry->title,
                font_bold(19, locked ? INK_SOFT : INK, CANVAS_LEFT));
    ui_text_fit(&game->ui, box.x + 52, y + 12, box.width - 270,
                with_file ? entry->version.name : "", font_bold(13, INK_SOFT, CANVAS_LEFT));
    if (locked) {
        char text[48];
        text_format(text, sizeof text, "opens at %d", entry->unlock);
        canvas_text(game->ui.canvas, right - 44, y, text, font_bold(16, INK_SOFT, CANVAS_RIGHT));
        canvas_draw_icon(game->ui.canvas, ICON_CARROT, right - 24, y, 24, CARROT);
        return;
    }
    level_achievement achieved = records_achievement(game, entry);
    int carrots = records_carrot_total(entry, &achieved);
    if (carrots > 0) {
        ui_carrots(&game->ui, right - 200, y, achieved.carrots, carrots);
    }
    draw_best(game, entry, &achieved, right, y);
}

typedef struct {
    char text[MOST_LINES][128];
    int count;
} detail_lines;

#define ADD_LINE(lines, ...) \
    text_format((lines).text[(lines).count++], sizeof *(lines).text, __VA_ARGS__)

static detail_lines lines_of(game_state *game, const catalogue_entry *entry,
                             const level_achievement *achieved) {
    detail_lines lines = {0};
    int lacking = rewards_carrots_lacking(game, entry);
    if (entry->broken) {
        ADD_LINE(lines, "Cannot be read; choose it to see why");
        return lines;
    }
    if (lacking > 0) {
        ADD_LINE(lines, "Find %d more carrot%s to open it", lacking, lacking == 1 ? "" : "s");
        return lines;
    }
    char mode[24] = "";
    if (game->mode != MODE_CUSTOM) {
        text_format(mode, sizeof mode, " (%s)", sim_mode_name(game->mode));
    }
    const progress_record *best = achieved->best;
    bool assisted = strcmp(settings_assists(&game->settings).text, ASSISTS_NONE) != 0;
    ADD_LINE(lines, "%s%s%s%s", best ? "Your best: " : "Not finished yet",
             best ? time_from_ticks(best->ticks).text : "", mode, assisted ? " (assisted)" : "");
    if (best && achieved->earlier) {
        ADD_LINE(lines, "Set %s",
                 marks_describe_age(catalogue_age_of(&game->catalogue, &best->key.level)).text);
    }
    int all_carrots = best_feat(game, entry, FEAT_ALL_CARROTS);
    if (all_carrots) {
        ADD_LINE(lines, "With every carrot: %s", time_from_ticks(all_carrots).text);
    }
    int height = best_feat(game, entry, FEAT_HEIGHT);
    if (height) {
        ADD_LINE(lines, "Best height: %.1f m", height / 100.0);
    }
    return lines;
}

void level_draw_details(game_state *game, int index, double width) {
    const catalogue_entry *entry = &game->catalogue.entries[index];
    const ui_context *ui = &game->ui;
    level_achievement achieved = records_achievement(game, entry);
    detail_lines lines = lines_of(game, entry, &achieved);
    level_medal offered[MEDAL_COUNT];
    int count = 0;
    for (level_medal medal = achieved.medal <= MEDAL_GOLD ? MEDAL_PLATINUM : MEDAL_GOLD;
         medal < MEDAL_COUNT; medal++) {
        offered[count] = medal;
        count += medal_ticks(entry->medal_times, medal) > 0;
    }
    int medal_rows = (count + 1) / 2;
    double height = 68 + LINE_HEIGHT * lines.count + 36 * medal_rows;
    menu_box plate = {ui->width - 16 - width, ui->height - 60 - height, width, height};
    ui_plate(ui, plate);
    ui_text_fit(ui, plate.x + 20, plate.y + 30, width - 40, entry->title,
                font_bold(26, CREAM, CANVAS_LEFT));
    double y = plate.y + 64;
    for (int i = 0; i < lines.count; i++, y += LINE_HEIGHT) {
        canvas_font font = font_bold(17, i == 0 ? CREAM_SOFT : CARROT_LIGHT, CANVAS_LEFT);
        ui_text_shrunk(ui, plate.x + 20, y, width - 40, lines.text[i], font);
    }
    for (int i = 0; i < count; i++) {
        int row = i / 2;
        double x = plate.x + 34 + 150 * (i % 2);
        double middle = y + 8 + 36 * row;
        canvas_draw_icon(ui->canvas, ICON_MEDAL, x, middle, 30, medal_colour(offered[i]));
        canvas_text(ui->canvas, x + 22, middle,
                    time_from_ticks(medal_ticks(entry->medal_times, offered[i])).text,
                    font_time(17, achieved.medal <= offered[i] ? GOOD : CREAM, CANVAS_LEFT));
    }
}
