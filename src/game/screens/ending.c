#include "core/text.h"
#include "game/playback.h"
#include "game/records.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"
#include "view/race_time.h"

static menu_box card_of(const game_state *game) {
    return (menu_box){64, (game->ui.height - 520) / 2, 480, 520};
}

static void enter(game_state *game) {
    audio_play(game->audio, CUE_record);
}

static void update(game_state *game, double seconds) {
    menu_box card = card_of(game);
    playback_loop(game, seconds);
    if (menu_button(&game->menu, box_in(card, 32, card.height - 80, 202, 48), "Credits")) {
        go_menu(game, &credits_screen);
    } else if (menu_button(&game->menu, box_in(card, 246, card.height - 80, 202, 48), "Levels") ||
               game->menu.input.cancel) {
        go_menu(game, &levels_screen);
    }
}

static void draw_falling_carrots(const ui_context *ui) {
    random_source random = {.seed = 1};
    for (int i = 0; i < 36; i++) {
        double x = random_between(&random, 0, ui->width);
        double size = random_between(&random, 22, 54);
        double fallen = random_between(&random, 0, 2000) + ui->time * size * 2.2;
        canvas_draw_icon(ui->canvas, i % 3 ? ICON_CARROT : ICON_STAR, x + 24 * sin(fallen / 90),
                         fmod(fallen, ui->height + 120) - 60, size, i % 3 ? CARROT : GOLD);
    }
}

static void draw_total(const ui_context *ui, menu_box row, canvas_icon icon, uint32_t colour,
                       const char *label, const char *value) {
    ui_row(ui, row, false);
    canvas_draw_icon(ui->canvas, icon, row.x + 28, box_middle(row), 30, colour);
    canvas_text(ui->canvas, row.x + 56, box_middle(row), label,
                font_bold(19, INK_SOFT, CANVAS_LEFT));
    canvas_text(ui->canvas, row.x + row.width - 18, box_middle(row), value,
                font_bold(21, INK, CANVAS_RIGHT));
}

static void draw(game_state *game) {
    menu_box card = card_of(game);
    campaign_totals totals = records_totals(game);
    int levels = game->catalogue.campaign_count;
    char text[64];
    ui_dim_left(&game->ui, 800);
    if (!game->settings.reduced_motion) {
        draw_falling_carrots(&game->ui);
    }
    ui_card(&game->ui, card, "The End");
    ui_paragraph(&game->ui, card.x + card.width / 2, card.y + 70, card.width - 70,
                 "Over the hedges, under the stones and up among the stars, every door is open. "
                 "The rabbit has earned a rest, and the carrot has never been so tired. Thank you "
                 "for playing.",
                 font_bold(19, INK, CANVAS_CENTRE));
    text_format(text, sizeof text, "%d of %d levels", totals.finished, levels);
    draw_total(&game->ui, box_in(card, 32, 246, 416, 52), ICON_CLOCK, CARROT_DEEP,
               totals.finished == levels ? "Best times together" : text,
               time_from_ticks(totals.ticks).text);
    text_format(text, sizeof text, "%d of %d",
                totals.medals[MEDAL_GOLD] + totals.medals[MEDAL_PLATINUM], levels);
    draw_total(&game->ui, box_in(card, 32, 304, 416, 52), ICON_MEDAL, medal_colour(MEDAL_GOLD),
               "Gold medals", text);
    text_format(text, sizeof text, "%d of %d", totals.carrots_found, totals.carrots);
    draw_total(&game->ui, box_in(card, 32, 362, 416, 52), ICON_CARROT, CARROT, "Carrots", text);
    ui_menu(&game->ui, &game->menu);
    ui_footer(&game->ui, "{accept} Select");
}

const game_screen ending_screen = {
    .name = "ending", .enter = enter, .update = update, .draw = draw, .look_aside = 24};
