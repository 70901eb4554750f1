#include "core/angle.h"
#include "core/text.h"
#include "game/overlays/overlays.h"
#include "game/overlays/projection.h"
#include "game/ui/widgets.h"
#include "view/meter.h"
#include "view/race_time.h"

uint32_t tone_colour(hud_tone tone) {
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

static meter_screen screen_of(const ui_context *ui, const game_presenter *presenter) {
    return (meter_screen){presenter->view, presenter->clock.blend, ui->width, ui->height};
}

static void draw_charge(const ui_context *ui, const game_presenter *presenter) {
    const sim_state *state = sim_state_of(presenter->sim);
    double charge = state->charge.level;
    if (charge <= 0 || presenter->flying) {
        return;
    }
    meter_screen screen = screen_of(ui, presenter);
    meter_arc arc = meter_place(&presenter->camera, &screen);
    canvas_set_opacity(ui->canvas,
                       lesser(charge * 12, meter_opacity(&arc, presenter->sim, &screen)));
    if (charge == 1) {
        canvas_arc(ui->canvas, arc.x, arc.y, arc.radius, 2 * METER_HALF_WIDTH, arc.foot, arc.sweep,
                   0xFFE27A66);
    }
    canvas_arc(ui->canvas, arc.x, arc.y, arc.radius, 17, arc.foot, arc.sweep, faded(DUSK, 0.75));
    canvas_arc(ui->canvas, arc.x, arc.y, arc.radius, 11, arc.foot, arc.sweep * charge,
               charge == 1 ? 0xFFF3A8FF : CARROT);
    if (charge == 1) {
        double top = arc.foot + arc.sweep + 6;
        canvas_draw_icon(ui->canvas, ICON_STAR, arc.x + arc.radius * sin_degrees(top),
                         arc.y - arc.radius * cos_degrees(top), 30, 0xFFD23CFF);
    }
    canvas_set_opacity(ui->canvas, 1);
}

static void draw_timing(const ui_context *ui, const game_presenter *presenter) {
    const hud_message *timing = &presenter->hud.timing;
    if (!timing->text[0] || presenter->flying) {
        return;
    }
    double pop = ui->reduced_motion ? 0 : greater(1 - timing->age / 14.0, 0);
    meter_screen screen = screen_of(ui, presenter);
    // Above the meter, which is filling for the next bounce.
    double x = meter_place(&presenter->camera, &screen).x - 80;
    double y = ui->height / 2 - 62;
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
