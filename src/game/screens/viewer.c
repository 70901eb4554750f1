#include "core/array.h"
#include "core/text.h"
#include "game/playback.h"
#include "game/playback_reload.h"
#include "game/preferences.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"
#include "view/marks.h"
#include "view/race_time.h"

// A zeroed playback plays at the first.
static const double speeds[] = {1, 2, 4, 0.1, 0.25, 0.5};

enum { TO_START, STEP_BACK, PLAY, STEP_ON, SPEED, CAMERA, FLY, TAKE_OVER, LEAVE, BUTTON_COUNT };

static menu_box bar_of(const game_state *game) {
    return (menu_box){(game->ui.width - 1000) / 2, game->ui.height - 168, 1000, 112};
}

static void enter(game_state *game) {
    game->menu.place.focus = game->presenter.flying ? FLY : PLAY;
}

void viewer_play_on(game_state *game, double seconds) {
    game_playback *playback = &game->playback;
    playback_watch(game);
    playback->paused = playback->paused || !playback_play(game, seconds, speeds[playback->speed]);
    game->presenter.moving = !playback->paused;
    if (playback->paused) {
        game->presenter.clock.blend = 1;
    }
    playback->displays.drawing ^= game_pressed(game, INPUT_LAB_DRAWING);
    playback->displays.graphs ^= game_pressed(game, INPUT_LAB_GRAPHS);
}

void viewer_play_or_pause(game_state *game) {
    game_playback *playback = &game->playback;
    if (player_tick(playback->player) == player_last_tick(playback->player)) {
        playback_seek(game, 0);
    }
    playback->paused = !playback->paused;
}

static void press(game_state *game, int button) {
    game_playback *playback = &game->playback;
    game_presenter *presenter = &game->presenter;
    playback->paused |= button == STEP_BACK || button == STEP_ON;
    if (button == TO_START) {
        playback_seek(game, 0);
    } else if (button == PLAY) {
        viewer_play_or_pause(game);
    } else if (button == STEP_BACK) {
        playback_seek(game, player_tick(playback->player) - 1);
    } else if (button == STEP_ON) {
        playback_step(game);
    } else if (button == SPEED) {
        playback->speed = (playback->speed + 1) % COUNT_OF(speeds);
    } else if (button == CAMERA) {
        playback->first_person = !presenter->flying && !playback->first_person;
        presenter->flying = false;
        preferences_apply(game);
    } else if (button == FLY) {
        game_open(game, &flying_screen);
    } else if (button == TAKE_OVER) {
        go_take_over(game);
    } else if (button == LEAVE) {
        go_back_from_viewer(game);
    }
}

static int shortcut(const game_state *game) {
    int key = game->devices.pressed;
    return key == KEY_SPACE || key == PAD_START    ? PLAY
           : key == ',' || key == PAD_LEFT_BUMPER  ? STEP_BACK
           : key == '.' || key == PAD_RIGHT_BUMPER ? STEP_ON
           : key == KEY_HOME                       ? TO_START
           : game_pressed(game, INPUT_VIEW)        ? CAMERA
           : game->menu.input.cancel               ? LEAVE
                                                   : BUTTON_COUNT;
}

static void update(game_state *game, double seconds) {
    static const double widths[BUTTON_COUNT] = {80, 90, 100, 90, 112, 150, 90, 126, 72};
    menu_state *menu = &game->menu;
    game_playback *playback = &game->playback;
    menu_box bar = bar_of(game);
    char speed[24];
    text_format(speed, sizeof speed, "Speed %g\u00d7", speeds[playback->speed]);
    const char *camera = game->presenter.flying   ? "View: free"
                         : playback->first_person ? "View: eyes"
                                                  : "View: behind";
    const char *labels[BUTTON_COUNT] = {
        "Start",   "\u22121 tick", playback->paused ? "Play" : "Pause",
        "+1 tick", speed,          camera,
        "Fly",     "Take over",    "Back"};
    int pressed = shortcut(game);
    menu->input.accept &= pressed == BUTTON_COUNT;
    double x = 21;
    for (int i = 0; i < BUTTON_COUNT; x += widths[i++] + 6) {
        pressed = menu_button(menu, box_in(bar, x, 58, widths[i], 36), labels[i]) ? i : pressed;
    }
    int tick = player_tick(playback->player);
    int last = player_last_tick(playback->player);
    menu_item line = {.kind = ITEM_SCRUB,
                      .box = box_in(bar, 124, 12, bar.width - 248, 36),
                      .fraction = last ? (double)tick / last : 0};
    menu_result scrub = menu_add(menu, line, "Timeline", NULL);
    if (scrub.dragged || scrub.step) {
        playback_seek(game,
                      scrub.dragged ? (int)round(scrub.fraction * last) : tick + scrub.step * 60);
    }
    viewer_play_on(game, menu->dragging ? 0 : seconds);
    press(game, scrub.chosen ? PLAY : pressed);
}

static void draw_timeline(game_state *game, const menu_item *item, bool focused) {
    if (item->kind != ITEM_SCRUB) {
        return;
    }
    const replay_player *player = game->playback.player;
    int last = player_last_tick(player);
    menu_box box = item->box;
    double y = box_middle(box);
    double knob = box.x + box.width * item->fraction;
    canvas_line(game->ui.canvas, box.x, y, box.x + box.width, y, 8, faded(CREAM, 0.25));
    canvas_line(game->ui.canvas, box.x, y, knob, y, 8, CARROT);
    const pogo_level *level = sim_level(game->presenter.sim);
    for (int i = 0; i <= level->checkpoint_count; i++) {
        bool finish = i == level->checkpoint_count;
        int tick =
            finish ? player_finish_tick(player) : player_split(player, &level->checkpoints[i]);
        if (tick > 0 && tick <= last) {
            double x = box.x + box.width * tick / last;
            canvas_line(game->ui.canvas, x, y - 8, x, y + 8, 3, finish ? GOLD : GOOD);
        }
    }
    canvas_disc(game->ui.canvas, knob, y, focused ? 14 : 9, focused ? CARROT : CREAM);
    canvas_disc(game->ui.canvas, knob, y, 8, CREAM);
    char text[32];
    text_format(text, sizeof text, "tick %d", player_tick(player));
    canvas_text(game->ui.canvas, box.x - 18, y, text, font_time(16, CREAM, CANVAS_RIGHT));
    canvas_text(game->ui.canvas, box.x + box.width + 18, y, time_from_ticks(last).text,
                font_time(16, CREAM_SOFT, CANVAS_LEFT));
}

static void draw_inputs(const game_state *game) {
    static const struct {
        int button;
        const char *label;
    } lamps[] = {{POGO_CHARGE, "Charge"}, {POGO_PLANT, "Plant"}, {POGO_STOMP, "Stomp"},
                 {POGO_GRAB, "Grab"},     {POGO_THROW, "Throw"}, {POGO_RESPAWN, "Respawn"}};
    const replay_player *player = game->playback.player;
    pogo_input input = player_input(player, player_tick(player));
    menu_box plate = {game->ui.width - 230, game->ui.height - 368, 210, 188};
    double x = plate.x + 56;
    double y = plate.y + 82;
    ui_plate(&game->ui, plate);
    canvas_arc(game->ui.canvas, x, y, 38, 2, 0, 360, faded(CREAM, 0.5));
    canvas_line(game->ui.canvas, x, y, x + input.right * 0.3, y - input.forward * 0.3, 4,
                faded(CREAM, 0.5));
    canvas_disc(game->ui.canvas, x + input.right * 0.3, y - input.forward * 0.3, 11,
                input.right || input.forward ? CARROT : CREAM_SOFT);
    for (int i = 0; i < COUNT_OF(lamps); i++) {
        menu_box lamp = box_in(plate, 110, 12 + 24 * i, 86, 21);
        bool lit = input.buttons & lamps[i].button;
        ui_fill(&game->ui, lamp, 10, lit ? CARROT_DEEP : faded(CREAM, 0.14));
        canvas_text(game->ui.canvas, lamp.x + 43, box_middle(lamp), lamps[i].label,
                    font_bold(13, faded(CREAM, lit ? 1 : 0.65), CANVAS_CENTRE));
    }
    char text[64];
    text_format(text, sizeof text, "yaw %.1f\u00b0   pitch %.1f\u00b0", input.yaw / 100.0,
                input.pitch / 100.0);
    canvas_text(game->ui.canvas, plate.x + plate.width / 2, plate.y + 170, text,
                font_time(13, CREAM_SOFT, CANVAS_CENTRE));
}

static void draw(game_state *game) {
    const replay_player *player = game->playback.player;
    const replay_summary *summary = replay_summary_of(player_replay(player));
    menu_box bar = bar_of(game);
    if (game->options.no_hud) {
        return;
    }
    screen_draw_overlays(game, NULL);
    draw_inputs(game);
    ui_plate(&game->ui, bar);
    screen_draw_menu(game, draw_timeline);
    char text[400];
    char result[64] = "";
    if (player_finish_tick(player)) {
        text_format(result, sizeof result, MARKS_SEPARATOR "%s, %s",
                    time_from_ticks(player_finish_tick(player)).text,
                    player_proof_of(player) == PROOF_MADE ? "proved" : "unproved");
    }
    text_format(text, sizeof text, "%s%s" MARKS_SEPARATOR "%s",
                sim_level(game->presenter.sim)->title, result, marks_with_mode(summary).text);
    ui_text_fit(&game->ui, bar.x + 12, game->ui.height - 30, 680, text,
                font_over(17, CREAM, CANVAS_LEFT));
    const char *notice = player_notice(player);
    marks_text age =
        marks_describe_age((run_age){summary->edition, sim_level(game->presenter.sim)->superseded});
    if (!notice && age.text[0]) {
        text_format(text, sizeof text, "This run was made %s.", age.text);
        notice = text;
    }
    if (notice) {
        canvas_font font = font_over(16, CARROT_LIGHT, CANVAS_LEFT);
        double height = ui_measure_paragraph(&game->ui, 860, notice, font).height;
        ui_paragraph(&game->ui, bar.x + 12, bar.y - height + 6, 860, notice, font);
    }
    ui_footer(&game->ui, "{accept} Select    {cancel} Back");
}

const game_screen viewer_screen = {
    .name = "viewer", .enter = enter, .update = update, .draw = draw, .shows_guides = true};
