#include "core/array.h"
#include "game/climb.h"
#include "game/records.h"
#include "game/reload.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"
#include "view/race_time.h"

static menu_box card_of(const game_state *game) {
    return box_centred(&game->ui, 760, 500);
}

static bool button(game_state *game, const char *label) {
    return menu_button(&game->menu, box_in(card_of(game), 40, 54 + 60 * game->menu.count, 290, 48),
                       label);
}

static void update(game_state *game, double seconds) {
    (void)seconds;
    reload_watch(game); // an author in the editor has taken the focus, and so paused the game
    if (button(game, "Resume") || game->menu.input.cancel || screen_pause_pressed(game)) {
        game_back(game);
    } else if (button(game, "Restart") || game_pressed(game, INPUT_RESTART)) {
        go_again(game);
    } else if (button(game, "Settings")) {
        game_open(game, &settings_screen);
    } else if (button(game, "Physics lab")) {
        game_replace(game, &play_screen);
        game_open(game, &lab_screen);
    } else if (button(game, "Save replay")) {
        records_save_replay(game);
    } else if (button(game, "Levels")) {
        go_menu(game, &levels_screen);
    } else if (button(game, "Quit")) {
        game->quit = true;
    }
}

static void draw(game_state *game) {
    static const char *const reminders[][2] = {
        {"Steer", "{move}"},
        {"Look", "{look}"},
        {"Hold to charge", "{charge}"},
        {"Plant and stand", "{plant}"},
        {"Stomp", "{stomp}"},
        {"Grab and drop", "{grab}"},
        {"Throw", "{throw}"},
        {"Back to checkpoint", "{respawn}"},
        {"Rewind (practice)", "{rewind}"},
        {"Restart", "{restart}"},
        {"First-person view", "{view}"},
    };
    menu_box card = card_of(game);
    menu_box side = box_in(card, 366, 54, 354, 412);
    const sim_state *state = sim_state_of(game->run.sim);
    ui_dim(&game->ui);
    ui_card(&game->ui, card, "Paused");
    ui_menu(&game->ui, &game->menu);
    ui_row(&game->ui, side, false);
    ui_text_fit(&game->ui, side.x + 20, side.y + 32, 210, game->run.level->title,
                font_bold(23, INK, CANVAS_LEFT));
    canvas_text(game->ui.canvas, side.x + side.width - 20, side.y + 32,
                time_from_ticks(state->tick).text, font_time(20, CARROT_DEEP, CANVAS_RIGHT));
    canvas_line(game->ui.canvas, side.x + 20, side.y + 60, side.x + side.width - 20, side.y + 60, 2,
                INK_FAINT);
    for (int i = 0; i < COUNT_OF(reminders); i++) {
        double y = side.y + 83 + 30.5 * i;
        canvas_text(game->ui.canvas, side.x + 20, y, reminders[i][0],
                    font_bold(17, INK_SOFT, CANVAS_LEFT));
        ui_prompt(&game->ui, side.x + side.width - 18, y, 400, reminders[i][1],
                  font_bold(17, INK_SOFT, CANVAS_RIGHT));
    }
    ui_footer(&game->ui, "{accept} Select    {cancel} Resume");
}

const game_screen pause_screen = {
    .name = "pause", .enter = climb_save, .update = update, .draw = draw, .zoom = MENU_ZOOM};
