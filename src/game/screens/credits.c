#include "game/playback.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"

const char *const credits[CREDIT_COUNT][2] = {
    {"Rigid bodies", "Open Dynamics Engine"},
    {"Window and input", "GLFW"},
    {"Graphics", "OpenGL, with glad and cglm"},
    {"Sound", "OpenAL Soft"},
    {"Images, type and sounds", "stb"},
    {"Files", "cJSON, inih and xxHash"},
    {"Typeface", "Quicksand, under the Open Font License"},
};

static menu_box card_of(const game_state *game) {
    return box_centred(&game->ui, 760, 540);
}

static void update(game_state *game, double seconds) {
    playback_loop(game, seconds);
    if (screen_back(game, card_of(game))) {
        game_back(game);
    }
}

static void draw(game_state *game) {
    menu_box card = card_of(game);
    double x = card.x + card.width / 2;
    ui_dim(&game->ui);
    ui_card(&game->ui, card, "Credits");
    canvas_text(game->ui.canvas, x, card.y + 76, "Pogo Crypt", font_bold(36, INK, CANVAS_CENTRE));
    ui_paragraph(&game->ui, x, card.y + 126, 690,
                 "The rabbit, the levels, the textures, the sounds and the music were all made for "
                 "this game. It stands on free software, with thanks to those who wrote it.",
                 font_bold(17, INK_SOFT, CANVAS_CENTRE));
    ui_row(&game->ui, box_in(card, 32, 190, card.width - 64, 262), false);
    for (int i = 0; i < CREDIT_COUNT; i++) {
        double y = card.y + 219 + 34 * i;
        canvas_text(game->ui.canvas, x - 90, y, credits[i][0],
                    font_bold(18, INK_SOFT, CANVAS_RIGHT));
        canvas_text(game->ui.canvas, x - 60, y, credits[i][1], font_bold(18, INK, CANVAS_LEFT));
    }
    canvas_text(game->ui.canvas, card.x + card.width - 36, card.y + card.height - 46,
                "Version " POGO_VERSION, font_bold(16, INK_SOFT, CANVAS_RIGHT));
    ui_menu(&game->ui, &game->menu);
    ui_footer(&game->ui, "{cancel} Back");
}

const game_screen credits_screen = {
    .name = "credits", .update = update, .draw = draw, .zoom = 1.15};
