#include <string.h>

#include "core/angle.h"
#include "core/array.h"
#include "core/text.h"
#include "game/display.h"
#include "game/ui/overlays.h"
#include "game/ui/widgets.h"
#include "view/aim.h"
#include "view/input/prompts.h"
#include "view/race_time.h"

static uint32_t tone_colour(hud_tone tone) {
    return tone == TONE_GOOD ? GOOD : tone == TONE_BAD ? BAD : CREAM;
}

static void draw_timer(const game_state *game) {
    const hud_model *hud = &game->stage.hud;
    double x = game->width / 2;
    ui_plate(game, (menu_box){x - 108, 16, 216, 52});
    canvas_draw_icon(game->canvas, ICON_CLOCK, x - 80, 42, 26, CARROT_LIGHT);
    canvas_text(game->canvas, x + 16, 42,
                time_from_ticks(hud_race_ticks(sim_state_of(game->stage.sim))).text,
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
    int total = sim_level(game->stage.sim)->carrot_count;
    if (total == 0) {
        return;
    }
    int taken = sim_state_of(game->stage.sim)->race.carrots;
    char text[32];
    text_format(text, sizeof text, "%d / %d", taken, total);
    canvas_font font = font_time(22, taken == total ? GOOD : CREAM, CANVAS_LEFT);
    double pulse =
        game->settings.reduced_motion ? 0 : greater(1 - game->stage.hud.carrot_age / 40.0, 0);
    ui_plate(game, (menu_box){20, 20, canvas_measure(game->canvas, text, font) + 68, 44});
    canvas_draw_icon(game->canvas, ICON_CARROT, 46, 42, 32 + 22 * pulse, CARROT);
    canvas_text(game->canvas, 70, 42, text, font);
}

// How far across the window the rider is: the middle, unless the camera is over its shoulder.
static double rider_column(const game_state *game) {
    const game_stage *stage = &game->stage;
    v3 focus = v3_lerp(stage->camera.before.focus, stage->camera.now.focus, stage->clock.blend);
    double x = 0;
    double y = 0;
    bool seen = !game->view.inside_rider && display_project(game, v3_add(focus, V3_UP), &x, &y);
    return seen ? clamp(x, game->width * 0.25, game->width * 0.75) : game->width / 2;
}

// Beside the rider, where the player's eyes are, but steady while it hops.
static void draw_charge(const game_state *game) {
    const sim_state *state = sim_state_of(game->stage.sim);
    double charge = state->charge.level;
    if (charge <= 0 || game->stage.flying) {
        return;
    }
    bool close = game->stage.camera.options.first_person;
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
    const hud_message *timing = &game->stage.hud.timing;
    if (!timing->text[0] || game->stage.flying) {
        return;
    }
    double pop = game->settings.reduced_motion ? 0 : greater(1 - timing->age / 14.0, 0);
    double x = rider_column(game) - 90;
    double y = game->height / 2 + 30;
    uint32_t colour = timing->tone == TONE_GOOD ? 0xFFD84AFF : BAD;
    canvas_set_opacity(game->canvas, hud_opacity(timing));
    canvas_text(game->canvas, x, y, timing->text,
                font_over(28 + 10 * pop * pop, colour, CANVAS_RIGHT));
    canvas_text(game->canvas, x, y + 28, timing->detail, font_over(18, CREAM, CANVAS_RIGHT));
    canvas_set_opacity(game->canvas, 1);
}

static void draw_ghost_names(const game_state *game) {
    const game_stage *stage = &game->stage;
    v3 rider = scene_rider_position(stage->scene, stage->clock.blend);
    for (int i = 0; i < stage->ghosts.count; i++) {
        const race_ghost *ghost = &stage->ghosts.ghosts[i];
        v3 tip = ghost_position(ghost, stage->clock.blend);
        double x = 0;
        double y = 0;
        if (ghost_present(ghost, pogo_sim_tick(stage->sim)) &&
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
    const sim_state *state = sim_state_of(game->stage.sim);
    bool placing = aim_over_place(game->stage.sim);
    int prop = placing ? state->grabber.held : game->grabbable;
    if (prop == LEVEL_NONE || !game->settings.hints) {
        return;
    }
    v3 position = state->props[prop].body.position;
    position.z += sim_level(game->stage.sim)->props[prop].size.z / 2;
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

marks_text marks_describe(int marks) {
    static const struct {
        int mark;
        const char *word;
    } words[] = {{MARK_ASSISTED, "Assisted"},
                 {MARK_REWOUND, "Practice"},
                 {MARK_TUNED, "Lab"},
                 {MARK_AUTOPILOT, "Autopilot"},
                 {MARK_OTHER, "Marked"}};
    marks_text out = {""};
    for (int i = 0; i < COUNT_OF(words); i++) {
        size_t used = strlen(out.text);
        if (marks & words[i].mark) {
            text_format(out.text + used, sizeof out.text - used, "%s%s", used ? ", " : "",
                        words[i].word);
        }
    }
    return out;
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
    int rival = game->stage.hud.rival.finish_tick;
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
    const hud_model *hud = &game->stage.hud;
    const game_run *run = &game->run;
    if (game->options.no_hud) {
        return;
    }
    if (run->level) {
        draw_standing(game);
    }
    draw_grab_prompt(game);
    if (game->stage.camera.options.first_person) {
        draw_crosshair(game);
    }
    if (run->rewinding) {
        draw_banner(game, "Rewinding. Let go of {rewind} to ride on", 1);
    } else if (game->lab.frozen && run->level) {
        draw_banner(game, "Time is frozen. {lab_step} steps one tick, {lab_freeze} lets it run", 1);
    } else if (run->latch.kept & POGO_CHARGE) {
        draw_banner(game, "Your charge is being held. Tap {charge} to let it go", 1);
    } else if (hud->hint != LEVEL_NONE && game->settings.hints) {
        draw_banner(game, sim_level(game->stage.sim)->hints[hud->hint].text, hud->hint_opacity);
    }
}

void draw_toasts(game_state *game) {
    if (game->options.no_hud) {
        return;
    }
    double y = 20;
    if (game->settings.show_fps && game->frame_time > 0) {
        char text[32];
        text_format(text, sizeof text, "%.0f fps", 1 / game->frame_time);
        canvas_text(game->canvas, 14, game->height - 16, text, font_over(14, CREAM, CANVAS_LEFT));
    }
    for (int i = 0; i < GAME_MAX_TOASTS; i++) {
        const game_toast *toast = &game->toasts[i];
        if (toast->text[0]) {
            canvas_font font = font_bold(15, CREAM, CANVAS_LEFT);
            text_extent size = ui_measure_paragraph(game, 330, toast->text, font);
            menu_box box = {game->width - 52 - size.width, y, size.width + 32, size.height + 18};
            canvas_set_opacity(game->canvas, lesser(toast->seconds_left * 3, 1));
            ui_box(game, box,
                   (canvas_paint){.colour = toast->problem ? 0x7E2118F5 : faded(DUSK, 0.92),
                                  .radius = 14,
                                  .border = 2,
                                  .border_colour = toast->problem ? BAD : CARROT});
            ui_paragraph(game, box.x + 16, y + 21, 330, toast->text, font);
            y += box.height + 8;
        }
    }
    canvas_set_opacity(game->canvas, 1);
}
