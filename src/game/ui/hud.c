#include "core/angle.h"
#include "core/text.h"
#include "game/display.h"
#include "game/ui/overlays.h"
#include "game/ui/widgets.h"
#include "view/race_time.h"

static uint32_t tone_colour(hud_tone tone) {
    return tone == TONE_GOOD ? GOOD : tone == TONE_BAD ? BAD : CREAM;
}

static void draw_timer(const game_state *game) {
    const hud_model *hud = &game->presenter.hud;
    double x = game->width / 2;
    ui_plate(game, (menu_box){x - 108, 16, 216, 52});
    canvas_draw_icon(game->canvas, ICON_CLOCK, x - 80, 42, 26, CARROT_LIGHT);
    canvas_text(game->canvas, x + 16, 42,
                time_from_ticks(hud_race_ticks(sim_state_of(game->presenter.sim))).text,
                font_time(32, CREAM, CANVAS_CENTRE));
    if (hud->split.text[0]) {
        canvas_set_opacity(game->canvas, hud_opacity(&hud->split));
        canvas_text(game->canvas, x, 90, hud->split.text, font_over(20, CREAM, CANVAS_CENTRE));
        canvas_text(game->canvas, x, 122, hud->split.detail,
                    font_over(32, tone_colour(hud->split.tone), CANVAS_CENTRE));
    }
    if (hud->news.text[0]) {
        canvas_set_opacity(game->canvas, hud_opacity(&hud->news));
        canvas_text(game->canvas, x, 162, hud->news.text, font_over(22, CREAM, CANVAS_CENTRE));
    }
    canvas_set_opacity(game->canvas, 1);
}

static void draw_carrots(const game_state *game) {
    int total = sim_level(game->presenter.sim)->carrot_count;
    if (total == 0) {
        return;
    }
    int taken = sim_state_of(game->presenter.sim)->race.carrots;
    char text[32];
    text_format(text, sizeof text, "%d / %d", taken, total);
    canvas_font font = font_time(22, taken == total ? GOOD : CREAM, CANVAS_LEFT);
    double pulse =
        game->settings.reduced_motion ? 0 : greater(1 - game->presenter.hud.carrot_age / 40.0, 0);
    ui_plate(game, (menu_box){20, 20, canvas_measure(game->canvas, text, font) + 68, 44});
    canvas_draw_icon(game->canvas, ICON_CARROT, 46, 42, 32 + 22 * pulse, CARROT);
    canvas_text(game->canvas, 70, 42, text, font);
}

// How far across the window the rider is: the middle, unless the camera is over its shoulder.
static double rider_column(const game_state *game) {
    const game_presenter *presenter = &game->presenter;
    v3 focus = v3_lerp(presenter->camera.before.focus, presenter->camera.now.focus,
                       presenter->clock.blend);
    double x = 0;
    double y = 0;
    bool seen = !game->view.inside_rider && display_project(game, v3_add(focus, V3_UP), &x, &y);
    return seen ? clamp(x, game->width * 0.25, game->width * 0.75) : game->width / 2;
}

// Beside the rider, where the player's eyes are, but steady while it hops.
static void draw_charge(const game_state *game) {
    const sim_state *state = sim_state_of(game->presenter.sim);
    double charge = state->charge.level;
    if (charge <= 0 || game->presenter.flying) {
        return;
    }
    bool close = game->presenter.camera.options.first_person;
    double x = rider_column(game);
    double y = game->height / 2 + (close ? 0 : 60);
    double radius = close ? 44 : 96;
    double sweep = close ? 120 : 76;
    double foot = 90 + sweep / 2;
    canvas_set_opacity(game->canvas, lesser(charge * 12, 1));
    if (charge == 1) {
        canvas_arc(game->canvas, x, y, radius, 27, foot - sweep, sweep, 0xFFE27A66);
    }
    canvas_arc(game->canvas, x, y, radius, 17, foot - sweep, sweep, faded(DUSK, 0.75));
    canvas_arc(game->canvas, x, y, radius, 11, foot - sweep * charge, sweep * charge,
               charge == 1 ? 0xFFF3A8FF : CARROT);
    if (charge == 1) {
        double top = foot - sweep - 6;
        canvas_draw_icon(game->canvas, ICON_STAR, x + radius * sin_degrees(top),
                         y - radius * cos_degrees(top), 30, 0xFFD23CFF);
    }
    canvas_set_opacity(game->canvas, 1);
}

static void draw_timing(const game_state *game) {
    const hud_message *timing = &game->presenter.hud.timing;
    if (!timing->text[0] || game->presenter.flying) {
        return;
    }
    double pop = game->settings.reduced_motion ? 0 : greater(1 - timing->age / 14.0, 0);
    double x = rider_column(game) - 90;
    double y = game->height / 2 + 30;
    uint32_t colour = timing->tone == TONE_GOOD ? GOLD : BAD;
    canvas_set_opacity(game->canvas, hud_opacity(timing));
    canvas_text(game->canvas, x, y, timing->text,
                font_over(28 + 10 * pop * pop, colour, CANVAS_RIGHT));
    canvas_text(game->canvas, x, y + 28, timing->detail, font_over(18, CREAM, CANVAS_RIGHT));
    canvas_set_opacity(game->canvas, 1);
}

static void draw_ghost_names(const game_state *game) {
    const game_presenter *presenter = &game->presenter;
    v3 rider = scene_rider_position(presenter->scene, presenter->clock.blend);
    for (int i = 0; i < presenter->ghosts.count; i++) {
        const race_ghost *ghost = &presenter->ghosts.ghosts[i];
        v3 tip = ghost_position(ghost, presenter->clock.blend);
        double x = 0;
        double y = 0;
        if (ghost_present(ghost, pogo_sim_tick(presenter->sim)) &&
            display_project(game, v3_add(tip, V3(0, 0, 2.4)), &x, &y)) {
            canvas_set_opacity(game->canvas, clamp(v3_distance(tip, rider) - 1, 0, 0.9));
            canvas_text(game->canvas, x, y, ghost->name, font_over(15, CREAM, CANVAS_CENTRE));
        }
    }
    canvas_set_opacity(game->canvas, 1);
}

void draw_hud(game_state *game) {
    if (!game->options.no_hud) {
        draw_ghost_names(game);
        draw_timer(game);
        draw_carrots(game);
        draw_charge(game);
        draw_timing(game);
    }
}
