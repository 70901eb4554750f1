#include "game/display.h"

#include <stdio.h>

#include "core/angle.h"
#include "game/game.h"
#include "game/preferences.h"
#include "game/ui/overlays.h"
#include "view/aim.h"

static render_quality wanted_quality(const game_state *game, render_quality automatic) {
    if (game->options.has_quality) {
        return game->options.quality;
    }
    if (game->options.screenshot) {
        return RENDER_HIGH;
    }
    // The setting's first choice is "auto".
    int chosen = game->settings.quality;
    return chosen == 0 ? automatic : (render_quality)(chosen - 1);
}

bool display_open(game_state *game, pogo_error *error) {
    game->renderer = renderer_create(error);
    game->canvas = game->renderer ? canvas_create(error) : NULL;
    return game->canvas;
}

void display_open_sound(game_state *game) {
    if (!options_unattended(&game->options)) {
        pogo_error reason;
        game->audio = audio_open(&reason);
        if (!game->audio) {
            fprintf(stderr, "pogocrypt: playing without sound: %s\n", reason.message);
        }
        preferences_apply(game);
    }
}

void display_close(game_state *game) {
    audio_close(game->audio);
    canvas_free(game->canvas);
    renderer_free(game->renderer);
    game->audio = NULL;
    game->canvas = NULL;
    game->renderer = NULL;
}

static render_camera lens_of(camera_view view) {
    return (render_camera){
        .eye = view.eye, .yaw = view.yaw, .pitch = view.pitch, .field_of_view = view.field_of_view};
}

bool display_project(const game_state *game, v3 point, double *x, double *y) {
    render_camera lens = lens_of(game->view);
    bool ahead = render_project(&lens, game->pixel_width, game->pixel_height, point, x, y);
    *x /= game->scale;
    *y /= game->scale;
    return ahead;
}

// Until there is a driver to ask, guess the slow kind, which has the more need of a head start.
head_start display_head_start(const game_state *game) {
    head_start early = {.quality = wanted_quality(game, RENDER_LOW)};
    if (game->presenter.sim) {
        early.prepared = prepared_level_start(sim_level(game->presenter.sim), early.quality, NULL);
    }
    return early;
}

static bool set_level(game_state *game, prepared_level *prepared, render_quality quality,
                      pogo_error *error) {
    bool set = renderer_set_level(game->renderer, prepared, error);
    game->drawn_level = set ? sim_level(game->presenter.sim) : NULL;
    game->drawn_quality = quality;
    return set;
}

bool display_take_head_start(game_state *game, head_start *early, pogo_error *error) {
    prepared_level *prepared = early->prepared;
    early->prepared = NULL;
    if (prepared && early->quality == wanted_quality(game, render_suggested_quality())) {
        return set_level(game, prepared, early->quality, error);
    }
    prepared_level_free(prepared);
    return true;
}

static bool keep_renderer_current(game_state *game, pogo_error *error) {
    const pogo_level *level = sim_level(game->presenter.sim);
    render_quality quality = wanted_quality(game, render_suggested_quality());
    return (level == game->drawn_level && quality == game->drawn_quality) ||
           set_level(game, prepared_level_start(level, quality, error), quality, error);
}

static void draw_world(game_state *game) {
    game_presenter *presenter = &game->presenter;
    const sim_state *state = sim_state_of(presenter->sim);
    scene_ghost *figures[SCENE_MAX_GHOSTS];
    int count = 0;
    for (int i = 0; i < presenter->ghosts.count; i++) {
        if (ghost_present(&presenter->ghosts.ghosts[i], state->tick)) {
            figures[count++] = presenter->ghosts.ghosts[i].figure;
        }
    }
    if (game->lab.twin) {
        figures[count++] = game->lab.twin_figure;
    }
    game->view = presenter_view(presenter, game->width / game->height);
    game->view.yaw += game_top(game)->look_aside;
    game->grabbable = aim_find(&presenter->camera, presenter->sim).prop;
    scene_view seen = {
        .fraction = presenter->clock.blend,
        .idle_time = game->idle_time,
        .eye = game->view.eye,
        .highlight = game->grabbable,
        .first_person = game->view.inside_rider,
        .no_guides = !game_top(game)->shows_guides,
        .reduced_motion = game->settings.reduced_motion,
        .ghosts = figures,
        .ghost_count = count,
    };
    if (game->lab.drawing && game_top(game)->shows_guides) {
        draw_physics(game);
    }
    render_camera lens = lens_of(game->view);
    renderer_draw(game->renderer, scene_compose(presenter->scene, &seen), &lens, game->pixel_width,
                  game->pixel_height);
}

bool display_draw(game_state *game, pogo_error *error) {
    if (game->presenter.sim) {
        if (!keep_renderer_current(game, error)) {
            return false;
        }
        draw_world(game);
    }
    canvas_begin(game->canvas, game->pixel_width, game->pixel_height, game->scale);
    if (!game->presenter.sim) {
        canvas_rectangle(game->canvas, (canvas_box){0, 0, game->width, game->height},
                         (canvas_paint){.colour = 0x3B2540FF});
    }
    game_top(game)->draw(game);
    draw_toasts(game);
    canvas_end(game->canvas);
    return true;
}

void display_sound(game_state *game) {
    game_presenter *presenter = &game->presenter;
    bool in_level = presenter->sim && (game->run.level || game_top(game)->shows_guides);
    audio_set_music(game->audio,
                    in_level ? (music_id)sim_level(presenter->sim)->look : MUSIC_TITLE);
    if (!presenter->sim) {
        audio_update(game->audio, NULL);
        return;
    }
    sound_frame frame = soundscape_frame(&presenter->sound, game->view.eye,
                                         direction_from_angles(game->view.yaw, game->view.pitch));
    audio_update(game->audio, presenter->moving ? &frame : NULL);
}
