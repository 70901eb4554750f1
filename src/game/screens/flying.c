// The replay viewer's free camera.
#include "core/text.h"
#include "game/preferences.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"

#define FLYING_SPEED 10.0 // metres a second

static void enter(game_state *game) {
    game->presenter.free_view = presenter_view(&game->presenter, game->ui.width / game->ui.height);
    game->presenter.flying = true;
}

static void update(game_state *game, double seconds) {
    if (screen_pause_pressed(game) || game->devices.notice == NOTICE_FOCUS_LOST) {
        game_back(game);
        return;
    }
    if (game_pressed(game, INPUT_GRAB)) {
        viewer_play_or_pause(game);
    }
    double time = lesser(seconds, CLOCK_LONGEST_FRAME);
    v3 look = v3_add_scaled(preferences_mouse_look(game), preferences_stick_look(game), time);
    v3 move =
        V3(game_axis(game, INPUT_RIGHT, INPUT_LEFT), game_axis(game, INPUT_FORWARD, INPUT_BACK),
           game_axis(game, INPUT_CHARGE, INPUT_PLANT));
    camera_fly(&game->presenter.free_view, v3_scale(move, FLYING_SPEED * time), look.x, look.y);
    viewer_play_on(game, seconds);
}

static void draw(game_state *game) {
    if (!game->options.no_hud) {
        screen_draw_overlays(game, NULL);
        char prompts[128];
        text_format(
            prompts, sizeof prompts,
            "{move} Fly    {look} Look    {charge} Up    {plant} Down    {grab} %s    {pause} Done",
            game->playback.paused ? "Play" : "Pause");
        ui_footer(&game->ui, prompts);
    }
}

const game_screen flying_screen = {.name = "flying",
                                   .enter = enter,
                                   .update = update,
                                   .draw = draw,
                                   .captures_mouse = true,
                                   .shows_guides = true};
