#include "core/array.h"
#include "core/text.h"
#include "game/playback.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"

#define LEFT 96.0

// The first level of the campaign that has not been finished, or else the first of all.
static int next_level(const game_state *game) {
    for (int i = 0; i < game->catalogue.campaign_count; i++) {
        if (!progress_level_finished(&game->progress, &game->catalogue.entries[i].version)) {
            return i;
        }
    }
    return 0;
}

static double top_of(const game_state *game) {
    return (game->ui.height - 576) / 2;
}

static void enter(game_state *game) {
    if (!game->presenter.sim) {
        game->chosen_level = next_level(game);
        playback_open_backdrop(game, game->chosen_level);
    }
}

static void update(game_state *game, double seconds) {
    static const struct {
        const char *label;
        const game_screen *screen;
    } rows[] = {{"Levels", &levels_screen},
                {"Timed runs", &marathons_screen},
                {"Replays", &replays_screen},
                {"Wardrobe", &wardrobe_screen},
                {"Settings", &settings_screen},
                {"Credits", &credits_screen},
                {"Quit", NULL}};
    playback_loop(game, seconds);
    menu_box box = {LEFT, top_of(game) + 276, 412, 58};
    int next = next_level(game);
    if (game->catalogue.count > 0 && menu_button(&game->menu, box, next ? "Continue" : "Play")) {
        go_play(game, next);
        return;
    }
    for (int i = 0; i < COUNT_OF(rows); i++) {
        int row = i / 2;
        bool is_alone = i % 2 == 0 && i == COUNT_OF(rows) - 1;
        double width = is_alone ? box.width : 200;
        if (menu_button(&game->menu, box_in(box, 212 * (i % 2), 72 + 54 * row, width, 44),
                        rows[i].label)) {
            game->quit = !rows[i].screen;
            if (rows[i].screen) {
                game_open(game, rows[i].screen);
            }
            return;
        }
    }
    if (game->menu.input.cancel) {
        game->menu.place.focus = game->menu.count - 1;
    }
}

static void draw(game_state *game) {
    ui_dim_left(&game->ui, 720);
    ui_logo(&game->ui, LEFT - 6, top_of(game) + 76, 116);
    ui_menu(&game->ui, &game->menu);
    int next = next_level(game);
    if (next > 0) {
        char text[300];
        text_format(text, sizeof text, "%d. %s", next + 1,
                    catalogue_describe(&game->catalogue, next)->title);
        canvas_text(game->ui.canvas, LEFT + 430, top_of(game) + 306, text,
                    font_over(20, CREAM, CANVAS_LEFT));
    }
    ui_footer(&game->ui, "{accept} Select");
}

const game_screen title_screen = {.name = "title",
                                  .enter = enter,
                                  .update = update,
                                  .draw = draw,
                                  .look_aside = 16,
                                  .zoom = MENU_ZOOM};
