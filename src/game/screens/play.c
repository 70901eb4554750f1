#include "game/preferences.h"
#include "game/run.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"

#define CELEBRATION_TICKS 130 // between the finish and the results
#define DOUBLE_CLICK_SECONDS 0.35

static void enter(game_state *game) {
    latch_resume(&game->run.latch, sim_state_of(game->run.sim));
    game->run.rewinding = false;
    game->run.click_guard = control_is_click(game->devices.pressed) ? DOUBLE_CLICK_SECONDS : 0;
}

static void update(game_state *game, double seconds) {
    game_run *run = &game->run;
    // Past the finish, a reload or a change of mode would throw the results away.
    bool pausing = (!run->result.finished && screen_over_run(game)) || screen_pause_pressed(game);
    bool leg_done = run->result.finished && game->marathon.running;
    if (game_pressed(game, INPUT_RESTART) && !leg_done) {
        go_again(game);
    } else if (run->result.finished &&
               (pausing || game->lab.frozen ||
                pogo_sim_tick(run->sim) > run->result.race.finish_tick + CELEBRATION_TICKS)) {
        if (leg_done) {
            go_on_with_marathon(game);
        } else {
            game_replace(game, &results_screen);
        }
    } else if (pausing) {
        game_open(game, &pause_screen);
    } else if (game_pressed(game, INPUT_LAB)) {
        game_open(game, &lab_screen);
    } else {
        if (game_pressed(game, INPUT_VIEW)) {
            preferences_toggle(game, SETTING_first_person);
        }
        if (run->click_guard == 0 || !control_is_click(game->devices.pressed)) {
            run_listen(game);
        }
        run->click_guard = greater(run->click_guard - lesser(seconds, CLOCK_LONGEST_FRAME), 0);
        run_advance(game, seconds, true);
    }
}

static const char *banner_of(const game_state *game) {
    const game_run *run = &game->run;
    if (run->rewinding) {
        return "Rewinding. Let go of {rewind} to ride on";
    }
    if (game->lab.frozen && run->level) {
        return "Time is frozen. {lab_step} steps one tick, {lab_freeze} lets it run";
    }
    return run->latch.kept & POGO_CHARGE ? "Your charge is being held. Tap {charge} to let it go"
                                         : NULL;
}

static void draw_picture(game_state *game) {
    coaching_info coaching = {
        .hints = game->settings.hints && game->settings.hud,
        .banner = banner_of(game),
        .rival_name = game->run.level && game->settings.hud ? game->run.rival_name : NULL,
        .marks = game->run.marks};
    screen_draw_overlays(game, &coaching);
}

static void draw(game_state *game) {
    const game_run *run = &game->run;
    double x = game->ui.width / 2;
    draw_picture(game);
    if (game->options.no_hud) {
        return;
    }
    double opacity = run->ready > 0 ? 1 : 1 - pogo_sim_tick(run->sim) / 40.0;
    if (opacity > 0) {
        canvas_set_opacity(game->ui.canvas, opacity);
        ui_text_fit(&game->ui, x, 150, game->ui.width - 80, run->level->title,
                    font_over(54, CREAM, CANVAS_CENTRE));
        canvas_text(game->ui.canvas, x, 204, run->ready > 0 ? "Ready\u2026" : "Go!",
                    font_over(28, CARROT_LIGHT, CANVAS_CENTRE));
        canvas_set_opacity(game->ui.canvas, 1);
    } else if (run->result.finished) {
        canvas_text(game->ui.canvas, x, 200, run->result.standing.best ? "New best!" : "Finished!",
                    font_over(64, GOLD, CANVAS_CENTRE));
    }
}

static void stand_still(game_state *game, double seconds) {
    (void)game;
    (void)seconds;
}

const game_screen play_screen = {.name = "play",
                                 .enter = enter,
                                 .update = update,
                                 .draw = draw,
                                 .zoom = HUD_ZOOM,
                                 .captures_mouse = true,
                                 .shows_guides = true};

const game_screen picture_screen = {
    .name = "picture", .update = stand_still, .draw = draw_picture, .shows_guides = true};
