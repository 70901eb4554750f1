#include "game/unattended.h"

#include <stdio.h>

#include <glad/gl.h>

#include "game/display.h"
#include "game/game.h"
#include "game/playback.h"
#include "game/run.h"
#include "render/target.h"

bool take_screenshot(game_state *game, window_options size, pogo_error *error) {
    for (int tick = 0; tick < game->options.at_tick && game->presenter.sim; tick++) {
        if (game->run.level) {
            run_tick(game, false);
        } else {
            playback_step(game);
        }
    }
    game_resize(game, size.width, size.height);
    game_update(game, 0);
    game->screen_time = 10; // past any fading in
    game->presenter.clock.blend = 1;
    // A hidden window's own pixels are undefined.
    render_target target;
    if (!render_target_create(&target, size.width, size.height, 0, error)) {
        return false;
    }
    bool saved = display_draw(game, error) &&
                 render_screenshot(game->options.screenshot, size.width, size.height, error);
    render_target_free(&target);
    return saved;
}

static app_status report_timedemo(const timedemo *demo) {
    glFinish();
    int timed = demo->frames - 1;
    printf("frames: %d\nfps: %.1f\n", timed, timed > 0 ? timed / (os_seconds() - demo->start) : 0);
    return APP_DONE;
}

app_status timedemo_frame(timedemo *demo, game_state *game, game_window *window,
                          pogo_error *error) {
    const replay_player *player = game->playback.player;
    window_status status = window_poll(window, 1);
    if (status.closing || status.minimised || os_quit_requested()) {
        return report_timedemo(demo);
    }
    game_resize(game, status.width, status.height);
    game->presenter.clock.blend = 1;
    if (demo->frames > 0) {
        playback_step(game);
        playback_step(game);
    }
    if (!display_draw(game, error)) {
        return APP_FAILED;
    }
    window_present(window);
    if (++demo->frames == 1) {
        glFinish();
        demo->start = os_seconds();
        return APP_RUNNING;
    }
    return player_tick(player) < player_last_tick(player) ? APP_RUNNING : report_timedemo(demo);
}
