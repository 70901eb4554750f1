#include "core/angle.h"
#include "core/text.h"
#include "game/overlays/overlays.h"
#include "game/overlays/projection.h"
#include "game/ui/widgets.h"
#include "view/race_time.h"

static uint32_t tone_colour(hud_tone tone) {
    return tone == TONE_GOOD ? GOOD : tone == TONE_BAD ? BAD : CREAM;
}

static void draw_timer(const ui_context *ui, const game_presenter *presenter) {
    const hud_model *hud = &presenter->hud;
    double x = ui->width / 2;
    ui_plate(ui, (menu_box){x - 108, 16, 216, 52});
    canvas_draw_icon(ui->canvas, ICON_CLOCK, x - 80, 42, 26, CARROT_LIGHT);
    canvas_text(ui->canvas, x + 16, 42,
                time_from_ticks(hud_race_ticks(sim_state_of(presenter->sim))).text,
                font_time(32, CREAM, CANVAS_CENTRE));
    if (hud->split.text[0]) {
        canvas_set_opacity(ui->canvas, hud_opacity(&hud->split));
        canvas_text(ui->canvas, x, 90, hud->split.text, font_over(20, CREAM, CANVAS_CENTRE));
        canvas_text(ui->canvas, x, 122, hud->split.detail,
                    font_over(32, tone_colour(hud->split.tone), CANVAS_CENTRE));
    }
    if (hud->news.text[0]) {
        canvas_set_opacity(ui->canvas, hud_opacity(&hud->news));
        canvas_text(ui->canvas, x, 162, hud->news.text, font_over(22, CREAM, CANVAS_CENTRE));
    }
    canvas_set_opacity(ui->canvas, 1);
}

static void draw_carrots(const ui_context *ui, const game_presenter *presenter) {
    int total = sim_level(presenter->sim)->carrot_count;
    if (total == 0) {
        return;
    }
    int taken = sim_state_of(presenter->sim)->race.carrots;
    char text[32];
    text_format(text, sizeof text, "%d / %d", taken, total);
    canvas_font font = font_time(22, taken == total ? GOOD : CREAM, CANVAS_LEFT);
    double pulse = ui->reduced_motion ? 0 : greater(1 - presenter->hud.carrot_age / 40.0, 0);
    ui_plate(ui, (menu_box){20, 20, canvas_measure(ui->canvas, text, font) + 68, 44});
    canvas_draw_icon(ui->canvas, ICON_CARROT, 46, 42, 32 + 22 * pulse, CARROT);
    canvas_text(ui->canvas, 70, 42, text, font);
}

// How far across the window the rider is: the middle, unless the camera is over its shoulder.
static double rider_column(const ui_context *ui, const game_presenter *presenter) {
    v3 focus = v3_lerp(presenter->camera.before.focus, presenter->camera.now.focus,
                       presenter->clock.blend);
    double x = 0;
    double y = 0;
    bool seen = !presenter->view.inside_rider &&
                project_point(ui, &presenter->view, v3_add(focus, V3_UP), &x, &y);
    return seen ? clamp(x, ui->width * 0.25, ui->width * 0.75) : ui->width / 2;
}

// Beside the rider, where the player's eyes are, but steady while it hops.
static void draw_charge(const ui_context *ui, const game_presenter *presenter) {
    const sim_state *state = sim_state_of(presenter->sim);
    double charge = state->charge.level;
    if (charge <= 0 || presenter->flying) {
        return;
    }
    bool close = presenter->camera.options.first_person;
    double x = rider_column(ui, presenter);
    double y = ui->height / 2 + (close ? 0 : 60);
    double radius = close ? 44 : 96;
    double sweep = close ? 120 : 76;
    double foot = 90 + sweep / 2;
    canvas_set_opacity(ui->canvas, lesser(charge * 12, 1));
    if (charge == 1) {
        canvas_arc(ui->canvas, x, y, radius, 27, foot - sweep, sweep, 0xFFE27A66);
    }
    canvas_arc(ui->canvas, x, y, radius, 17, foot - sweep, sweep, faded(DUSK, 0.75));
    canvas_arc(ui->canvas, x, y, radius, 11, foot - sweep * charge, sweep * charge,
               charge == 1 ? 0xFFF3A8FF : CARROT);
    if (charge == 1) {
        double top = foot - sweep - 6;
        canvas_draw_icon(ui->canvas, ICON_STAR, x + radius * sin_degrees(top),
                         y - radius * cos_degrees(top), 30, 0xFFD23CFF);
    }
    canvas_set_opacity(ui->canvas, 1);
}

static void draw_timing(const ui_context *ui, const game_presenter *presenter) {
    const hud_message *timing = &presenter->hud.timing;
    if (!timing->text[0] || presenter->flying) {
        return;
    }
    double pop = ui->reduced_motion ? 0 : greater(1 - timing->age / 14.0, 0);
    double x = rider_column(ui, presenter) - 90;
    double y = ui->height / 2 + 30;
    uint32_t colour = timing->tone == TONE_GOOD ? GOLD : BAD;
    canvas_set_opacity(ui->canvas, hud_opacity(timing));
    canvas_text(ui->canvas, x, y, timing->text,
                font_over(28 + 10 * pop * pop, colour, CANVAS_RIGHT));
    canvas_text(ui->canvas, x, y + 28, timing->detail, font_over(18, CREAM, CANVAS_RIGHT));
    canvas_set_opacity(ui->canvas, 1);
}

static void draw_ghost_names(const ui_context *ui, const game_presenter *presenter) {
    v3 rider = scene_rider_position(presenter->scene, presenter->clock.blend);
    for (int i = 0; i < presenter->ghosts.count; i++) {
        const race_ghost *ghost = &presenter->ghosts.ghosts[i];
        v3 tip = ghost_position(ghost, presenter->clock.blend);
        double x = 0;
        double y = 0;
        if (ghost_present(ghost, pogo_sim_tick(presenter->sim)) &&
            project_point(ui, &presenter->view, v3_add(tip, V3(0, 0, 2.4)), &x, &y)) {
            canvas_set_opacity(ui->canvas, clamp(v3_distance(tip, rider) - 1, 0, 0.9));
            canvas_text(ui->canvas, x, y, ghost->name, font_over(15, CREAM, CANVAS_CENTRE));
        }
    }
    canvas_set_opacity(ui->canvas, 1);
}

void draw_hud(const ui_context *ui, const game_presenter *presenter) {

    draw_ghost_names(ui, presenter);
    draw_timer(ui, presenter);
    draw_carrots(ui, presenter);
    draw_charge(ui, presenter);
    draw_timing(ui, presenter);
}
