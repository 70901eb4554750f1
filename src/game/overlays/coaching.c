#include "core/text.h"
#include "game/overlays/overlays.h"
#include "game/overlays/projection.h"
#include "game/ui/widgets.h"
#include "view/aim.h"
#include "view/input/prompts.h"
#include "view/marks.h"
#include "view/race_time.h"

static void draw_banner(const ui_context *ui, const char *words, double opacity) {
    prompt_text text = prompt_expand(ui->bindings, ui->devices, words);
    canvas_font font = font_bold(21, CREAM, CANVAS_CENTRE);
    // Narrowed to balance its lines, so that no word is left alone on the last.
    double limit = lesser(ui->width - 100, 1000);
    text_extent size = ui_measure_paragraph(ui, limit, text.text, font);
    if (size.height > font.size * 2) {
        double lines = round(size.height / (font.size * 1.6));
        limit =
            lesser(ui_measure_paragraph(ui, INFINITY, text.text, font).width / lines + 70, limit);
        size = ui_measure_paragraph(ui, limit, text.text, font);
    }
    menu_box plate = {(ui->width - size.width) / 2 - 24, ui->height - 44 - size.height,
                      size.width + 48, size.height + 20};
    canvas_set_opacity(ui->canvas, lesser(opacity, 1));
    ui_plate(ui, plate);
    ui_paragraph(ui, ui->width / 2, plate.y + 27, limit, text.text, font);
    canvas_set_opacity(ui->canvas, 1);
}

static void draw_grab_prompt(const ui_context *ui, const game_presenter *presenter) {
    double x = 0;
    double y = 0;
    const sim_state *state = sim_state_of(presenter->sim);
    bool placing = aim_over_place(presenter->sim);
    int prop = placing ? state->grabber.held : presenter->grabbable;
    if (prop == LEVEL_NONE) {
        return;
    }
    v3 position = state->props[prop].body.position;
    position.z += sim_level(presenter->sim)->props[prop].size.z / 2;
    if (project_point(ui, &presenter->view, position, &x, &y)) {
        ui_prompt(ui, x + 40, y - 24, 400, placing ? "{grab} Drop it here" : "{grab} Grab",
                  font_over(18, CREAM, CANVAS_LEFT));
    }
}

static void draw_carrying_prompt(const ui_context *ui, const game_presenter *presenter) {
    const pogo_sim *sim = presenter->sim;
    if (sim_state_of(sim)->grabber.held == LEVEL_NONE || aim_over_place(sim)) {
        return;
    }
    bool throws = sim_buttons(sim_level(sim)->edition) & POGO_THROW;
    ui_prompt(ui, ui->width - 24, ui->height - 150, 400,
              throws ? "{throw} Throw    {grab} Drop" : "{grab} Drop",
              font_over(18, CREAM, CANVAS_RIGHT));
    double x = 0;
    double y = 0;
    // A pedestal that does not catch would only be struck.
    int pedestal = throws ? aim_throw(&presenter->camera, sim).trigger : LEVEL_NONE;
    if (pedestal != LEVEL_NONE && sim_level(sim)->triggers[pedestal].catches &&
        project_point(ui, &presenter->view, sim_entity_centre(sim, PART_TRIGGERS, pedestal), &x,
                      &y)) {
        ui_prompt(ui, x + 40, y - 24, 400, "{throw} Throw it here",
                  font_over(18, CREAM, CANVAS_LEFT));
    }
}

static void draw_crosshair(const ui_context *ui, const game_presenter *presenter) {
    double x = ui->width / 2;
    double y = ui->height / 2;
    canvas_disc(ui->canvas, x, y, 4, faded(DUSK, 0.7));
    canvas_disc(ui->canvas, x, y, 2.5, CREAM);
    if (presenter->grabbable != LEVEL_NONE) {
        canvas_arc(ui->canvas, x, y, 12, 5, 0, 360, faded(DUSK, 0.5));
        canvas_arc(ui->canvas, x, y, 12, 2.5, 0, 360, CARROT_LIGHT);
    }
}

// A small plate to the left (-1) or right (1) of the timer.
static void draw_tag(const ui_context *ui, int side, const char *text, uint32_t colour) {
    canvas_font font = font_bold(16, colour, CANVAS_CENTRE);
    double room =
        lesser(ui->width / 2 - (side < 0 ? 290 : 164), 260); // the carrots are on the left
    double width = lesser(canvas_measure(ui->canvas, text, font), room) + 28;
    double x = ui->width / 2 + side * (116 + width / 2);
    if (text[0]) {
        ui_plate(ui, (menu_box){x - width / 2, 26, width, 32});
        ui_text_fit(ui, x, 42, room, text, font);
    }
}

static void draw_standing(const ui_context *ui, const game_presenter *presenter,
                          const coaching_info *coaching) {
    int rival = presenter->hud.rival.finish_tick;
    char text[160];
    if (rival) {
        text_format(text, sizeof text, "%s  %s", coaching->rival_name, time_from_ticks(rival).text);
        draw_tag(ui, 1, text, CREAM_SOFT);
    }
    sim_mode mode = sim_mode_of(presenter->sim);
    bool usual = mode == MODE_CUSTOM;
    text_format(text, sizeof text, "%s%s%s%s", usual ? "" : sim_mode_name(mode),
                usual ? "" : " mode", !usual && coaching->marks ? ", " : "",
                marks_describe(coaching->marks).text);
    draw_tag(ui, -1, text, CARROT_LIGHT);
}

void draw_coaching(const ui_context *ui, const game_presenter *presenter,
                   const coaching_info *coaching) {
    const hint_coach *coach = &presenter->hints;
    if (coaching->rival_name) {
        draw_standing(ui, presenter, coaching);
    }
    if (coaching->hints) {
        draw_grab_prompt(ui, presenter);
        draw_carrying_prompt(ui, presenter);
    }
    if (presenter->camera.options.first_person) {
        draw_crosshair(ui, presenter);
    }
    if (coaching->banner) {
        draw_banner(ui, coaching->banner, 1);
    } else if (coach->shown != LEVEL_NONE && coaching->hints) {
        draw_banner(ui, sim_level(presenter->sim)->hints[coach->shown].text, coach->opacity);
    }
}
