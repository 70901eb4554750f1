// The finale, and then the player's totals and the credits over its last shot.
#include "core/angle.h"
#include "core/text.h"
#include "game/playback.h"
#include "game/records.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"
#include "view/race_time.h"
#include "view/scene/finale.h"

#define LONGEST_STEP 0.25 // seconds; loading the stage must not eat the start of the scene
#define SKIP_GUARD 1.0    // in which a press may be the rest of the one that led here
#define CREDIT_GAP 74.0
#define CREDIT_SPEED 46.0

typedef struct {
    finale story;
    bool staged; // false if the stage could not be loaded, which leaves only the totals
} ending_state;

static ending_state *state_of(const game_state *game) {
    return screen_state(game, &ending_screen);
}

// Seconds since the scene gave way to the totals; below 0 until then.
static double since_the_end(const game_state *game) {
    const ending_state *state = state_of(game);
    return state->staged ? state->story.time - state->story.length : game->screen_time;
}

static menu_box card_of(const game_state *game) {
    return (menu_box){40, (game->ui.height - 400) / 2, 400, 400};
}

static void enter(game_state *game) {
    ending_state *state = state_of(game);
    pogo_error error;
    state->staged = playback_open_level(game, os_shipped_path(FINALE_STAGE).text, &error) &&
                    finale_start(&state->story, sim_level(game->presenter.sim), &error);
    if (!state->staged) {
        game_report(game, error.message);
    }
}

static void play_on(game_state *game, double seconds) {
    static const cue_id cues[BEAT_COUNT] = {
        [BEAT_HOP] = CUE_bounce_default, [BEAT_LEAP] = CUE_bounce_power,
        [BEAT_SLAM] = CUE_slam,          [BEAT_AIR_BOUNCE] = CUE_bounce_air,
        [BEAT_GRAB] = CUE_grab,          [BEAT_THROW] = CUE_throw,
        [BEAT_SEATED] = CUE_trigger_on,  [BEAT_UPROOTED] = CUE_shatter,
        [BEAT_MOUNTED] = CUE_finish,     [BEAT_GIANT_HOP] = CUE_drum,
    };
    unsigned beats = finale_advance(&state_of(game)->story, lesser(seconds, LONGEST_STEP));
    for (int i = 0; i < BEAT_COUNT && since_the_end(game) < 0; i++) {
        if (beats >> i & 1) {
            audio_play(game->audio, cues[i]);
        }
    }
}

static void update(game_state *game, double seconds) {
    finale *story = &state_of(game)->story;
    menu_box card = card_of(game);
    if (state_of(game)->staged) {
        play_on(game, seconds);
    }
    if (since_the_end(game) < 0) {
        const menu_input *input = &game->menu.input;
        if (input->cancel || screen_pause_pressed(game) ||
            (story->time > SKIP_GUARD && (input->accept || input->click))) {
            story->time = story->length;
        }
    } else if (menu_button(&game->menu, box_in(card, 28, card.height - 76, 166, 48), "Levels") ||
               game->menu.input.cancel) {
        go_menu(game, &levels_screen);
    } else if (menu_button(&game->menu, box_in(card, 206, card.height - 76, 166, 48),
                           "Watch again")) {
        enter(game);
    }
}

static const scene_frame *compose(game_state *game, const scene_view *seen, render_camera *lens) {
    ending_state *state = state_of(game);
    if (!state->staged) {
        return NULL;
    }
    finale_shot shot = finale_camera(&state->story, seen->reduced_motion);
    v3 ahead = v3_unit_or(v3_sub(shot.target, shot.eye), V3_UP);
    *lens = (render_camera){.eye = shot.eye,
                            .yaw = atan2(ahead.y, ahead.x) / RADIANS_PER_DEGREE,
                            .pitch = asin(ahead.z) / RADIANS_PER_DEGREE,
                            .field_of_view = 58};
    scene_frame *frame = finale_compose(&state->story, seen->outfit, seen->reduced_motion);
    guides_cast_shadows(game->presenter.sim, shot.eye, frame);
    return frame;
}

static void draw_letterbox(const game_state *game) {
    static const char *const captions[] = {
        "Behind the last gate, something has been growing.",
        "The sun gave it a tug.",
        "The moon gave it another.",
        "Then the star pulled too...",
        "...and the heart pulled hardest of all.",
        "Well, what else would a rabbit do with it?",
    };
    const ui_context *ui = &game->ui;
    const finale *story = &state_of(game)->story;
    double bar = 64 * clamp(-2 * since_the_end(game), 0, 1);
    ui_fill(ui, (menu_box){0, 0, ui->width, bar}, 0, DUSK);
    ui_fill(ui, (menu_box){0, ui->height - bar, ui->width, bar}, 0, DUSK);
    canvas_text(ui->canvas, ui->width / 2, ui->height - bar + 32,
                captions[finale_idols_seated(story) + (story->time > story->mounted)],
                font_bold(24, CREAM, CANVAS_CENTRE));
    ui_footer(ui, "{cancel} Skip");
}

static void draw_total(const ui_context *ui, menu_box row, canvas_icon icon, uint32_t colour,
                       const char *label, const char *value) {
    ui_row(ui, row, false);
    canvas_draw_icon(ui->canvas, icon, row.x + 28, box_middle(row), 30, colour);
    canvas_text(ui->canvas, row.x + 54, box_middle(row), label,
                font_bold(18, INK_SOFT, CANVAS_LEFT));
    canvas_text(ui->canvas, row.x + row.width - 16, box_middle(row), value,
                font_bold(20, INK, CANVAS_RIGHT));
}

static void draw_totals(game_state *game) {
    menu_box card = card_of(game), row = box_in(card, 28, 120, card.width - 56, 52);
    campaign_totals totals = records_totals(game);
    int levels = game->catalogue.campaign_count;
    char text[64];
    ui_card(&game->ui, card, "The End");
    canvas_text(game->ui.canvas, card.x + card.width / 2, card.y + 78, "Thank you for playing.",
                font_bold(22, INK, CANVAS_CENTRE));
    text_format(text, sizeof text, "%d of %d levels", totals.finished, levels);
    draw_total(&game->ui, row, ICON_CLOCK, CARROT_DEEP,
               totals.finished == levels ? "Best times" : text, time_from_ticks(totals.ticks).text);
    text_format(text, sizeof text, "%d of %d",
                totals.medals[MEDAL_GOLD] + totals.medals[MEDAL_PLATINUM], levels);
    draw_total(&game->ui, box_lowered(row, 58), ICON_MEDAL, medal_colour(MEDAL_GOLD), "Gold medals",
               text);
    text_format(text, sizeof text, "%d of %d", totals.carrots_found, totals.carrots);
    draw_total(&game->ui, box_lowered(row, 116), ICON_CARROT, CARROT, "Carrots", text);
}

// They roll upward for ever, or with reduced motion stand still.
static void draw_credits(const game_state *game) {
    const ui_context *ui = &game->ui;
    double x = ui->width - 230, loop = greater(CREDIT_GAP * (CREDIT_COUNT + 2), ui->height);
    ui_box(ui, (menu_box){ui->width - 560, 0, 560, ui->height},
           (canvas_paint){.colour = faded(DUSK, 0), .fade_to = faded(DUSK, 0.8), .sideways = true});
    for (int i = 0; i < CREDIT_COUNT; i++) {
        double risen = CREDIT_SPEED * since_the_end(game) + 0.75 * ui->height - CREDIT_GAP * i;
        double y = ui->reduced_motion ? ui->height / 2 + 66 * (i - CREDIT_COUNT / 2.0)
                                      : ui->height - fmod(risen, loop);
        canvas_set_opacity(ui->canvas, clamp(lesser(y, ui->height - 70 - y) / 50, 0, 1));
        canvas_text(ui->canvas, x, y, credits[i][0], font_over(16, CARROT_LIGHT, CANVAS_CENTRE));
        canvas_text(ui->canvas, x, y + 24, credits[i][1], font_over(20, CREAM, CANVAS_CENTRE));
    }
    canvas_set_opacity(ui->canvas, 1);
}

static void draw(game_state *game) {
    if (since_the_end(game) < 0) {
        draw_letterbox(game);
        return;
    }
    draw_credits(game);
    draw_totals(game);
    ui_menu(&game->ui, &game->menu);
    ui_footer(&game->ui, "{accept} Select");
}

const game_screen ending_screen = {.name = "ending",
                                   .enter = enter,
                                   .update = update,
                                   .draw = draw,
                                   .compose = compose,
                                   .state_size = sizeof(ending_state)};
