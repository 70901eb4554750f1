#include "core/text.h"
#include "game/display.h"
#include "game/ui/overlays.h"
#include "game/ui/widgets.h"
#include "view/aim.h"
#include "view/input/prompts.h"
#include "view/marks.h"
#include "view/race_time.h"

static void draw_banner(const game_state *game, const char *words, double opacity) {
    prompt_text text = prompt_expand(&game->bindings, &game->devices, words);
    canvas_font font = font_bold(21, CREAM, CANVAS_CENTRE);
    // Narrowed to balance its lines, so that no word is left alone on the last.
    text_extent size = ui_measure_paragraph(game, 1000, text.text, font);
    double limit = 1000;
    if (size.height > font.size * 2) {
        double lines = round(size.height / (font.size * 1.6));
        limit =
            lesser(ui_measure_paragraph(game, INFINITY, text.text, font).width / lines + 70, limit);
        size = ui_measure_paragraph(game, limit, text.text, font);
    }
    menu_box plate = {(game->width - size.width) / 2 - 24, game->height - 44 - size.height,
                      size.width + 48, size.height + 20};
    canvas_set_opacity(game->canvas, lesser(opacity, 1));
    ui_plate(game, plate);
    ui_paragraph(game, game->width / 2, plate.y + 27, limit, text.text, font);
    canvas_set_opacity(game->canvas, 1);
}

static void draw_grab_prompt(const game_state *game) {
    double x = 0;
    double y = 0;
    const sim_state *state = sim_state_of(game->presenter.sim);
    bool placing = aim_over_place(game->presenter.sim);
    int prop = placing ? state->grabber.held : game->grabbable;
    if (prop == LEVEL_NONE || !game->settings.hints) {
        return;
    }
    v3 position = state->props[prop].body.position;
    position.z += sim_level(game->presenter.sim)->props[prop].size.z / 2;
    if (display_project(game, position, &x, &y)) {
        ui_prompt(game, x + 40, y - 24, 400, placing ? "{grab} Drop it here" : "{grab} Grab",
                  font_over(18, CREAM, CANVAS_LEFT));
    }
}

static void draw_crosshair(const game_state *game) {
    double x = game->width / 2;
    double y = game->height / 2;
    canvas_disc(game->canvas, x, y, 4, faded(DUSK, 0.7));
    canvas_disc(game->canvas, x, y, 2.5, CREAM);
    if (game->grabbable != LEVEL_NONE) {
        canvas_arc(game->canvas, x, y, 12, 5, 0, 360, faded(DUSK, 0.5));
        canvas_arc(game->canvas, x, y, 12, 2.5, 0, 360, CARROT_LIGHT);
    }
}

// A small plate to the left (-1) or right (1) of the timer.
static void draw_tag(const game_state *game, int side, const char *text, uint32_t colour) {
    canvas_font font = font_bold(16, colour, CANVAS_CENTRE);
    double width = lesser(canvas_measure(game->canvas, text, font), 260) + 28;
    double x = game->width / 2 + side * (116 + width / 2);
    if (text[0]) {
        ui_plate(game, (menu_box){x - width / 2, 26, width, 32});
        ui_text_fit(game, x, 42, 260, text, font);
    }
}

static void draw_standing(const game_state *game) {
    const game_run *run = &game->run;
    int rival = game->presenter.hud.rival.finish_tick;
    char text[160];
    if (rival) {
        text_format(text, sizeof text, "%s  %s", run->rival_name, time_from_ticks(rival).text);
        draw_tag(game, 1, text, CREAM_SOFT);
    }
    bool solver = sim_mode_of(run->sim) != MODE_CUSTOM;
    text_format(text, sizeof text, "%s%s%s", solver ? "Solver" : "",
                solver && run->marks ? ", " : "", marks_describe(run->marks).text);
    draw_tag(game, -1, text, CARROT_LIGHT);
}

void draw_coaching(game_state *game) {
    const hud_model *hud = &game->presenter.hud;
    const game_run *run = &game->run;
    if (game->options.no_hud) {
        return;
    }
    if (run->level) {
        draw_standing(game);
    }
    draw_grab_prompt(game);
    if (game->presenter.camera.options.first_person) {
        draw_crosshair(game);
    }
    if (run->rewinding) {
        draw_banner(game, "Rewinding. Let go of {rewind} to ride on", 1);
    } else if (game->lab.frozen && run->level) {
        draw_banner(game, "Time is frozen. {lab_step} steps one tick, {lab_freeze} lets it run", 1);
    } else if (run->latch.kept & POGO_CHARGE) {
        draw_banner(game, "Your charge is being held. Tap {charge} to let it go", 1);
    } else if (hud->hint != LEVEL_NONE && game->settings.hints) {
        draw_banner(game, sim_level(game->presenter.sim)->hints[hud->hint].text, hud->hint_opacity);
    }
}
