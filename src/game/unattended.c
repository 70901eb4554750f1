#include "game/unattended.h"

#include <stdio.h>
#include <string.h>

#include <glad/gl.h>

#include "core/angle.h"
#include "core/text.h"
#include "game/display.h"
#include "game/game.h"
#include "game/playback.h"
#include "game/run.h"
#include "render/target.h"

static void play_ticks(game_state *game, int count) {
    for (int tick = 0; tick < count && game->presenter.sim; tick++) {
        if (game->run.level) {
            run_tick(game, false);
        } else {
            playback_step(game);
        }
    }
}

static bool save_picture(game_state *game, const char *path, window_options size,
                         pogo_error *error) {
    game_resize(game, size.width, size.height);
    game_update(game, 0);
    game->screen_time = 10; // past any fading in
    game->presenter.clock.blend = 1;
    // A hidden window's own pixels are undefined.
    render_target target;
    if (!render_target_create(&target, size.width, size.height, 0, error)) {
        return false;
    }
    bool saved =
        display_draw(game, error) && render_screenshot(path, size.width, size.height, error);
    render_target_free(&target);
    return saved;
}

static camera_view view_of(const picture_shot *shot) {
    v3 way = v3_sub(shot->target, shot->eye);
    return (camera_view){.eye = shot->eye,
                         .yaw = atan2(way.y, way.x) / RADIANS_PER_DEGREE,
                         .pitch = atan2(way.z, v3_length(v3_horizontal(way))) / RADIANS_PER_DEGREE,
                         .field_of_view = 60};
}

bool take_screenshot(game_state *game, window_options size, pogo_error *error) {
    const game_options *options = &game->options;
    if (options->shot_count == 0) {
        play_ticks(game, options->at_tick);
        return save_picture(game, options->screenshot, size, error);
    }
    const char *extension = strrchr(os_path_name(options->screenshot), '.');
    int stem = (int)(strlen(options->screenshot) - (extension ? strlen(extension) : 0));
    bool saved = true;
    for (int i = 0; i < options->shot_count && saved; i++) {
        const picture_shot *shot = &options->shots[i];
        play_ticks(game, shot->tick - (i > 0 ? shot[-1].tick : 0));
        game->presenter.flying = shot->has_view;
        game->presenter.free_view = view_of(shot);
        os_path path;
        text_format(path.text, sizeof path.text, "%.*s-%03d.png", stem, options->screenshot, i + 1);
        saved = save_picture(game, path.text, size, error);
    }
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
