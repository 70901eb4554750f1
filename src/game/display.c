#include "game/display.h"

#include <stdio.h>

#include "core/angle.h"
#include "game/game.h"
#include "game/lab.h"
#include "game/overlays/overlays.h"
#include "game/overlays/projection.h"
#include "game/preferences.h"
#include "game/screens/screens.h"
#include "view/aim.h"
#include "view/sound/ambience.h"

static render_quality wanted_quality(const game_state *game, render_quality automatic) {
    if (game->options.has_quality) {
        return game->options.quality;
    }
    if (options_offscreen(&game->options)) {
        return RENDER_HIGH;
    }
    // The setting's first choice is "auto".
    int chosen = game->settings.quality;
    return chosen == 0 ? automatic : (render_quality)(chosen - 1);
}

bool display_open(game_state *game, pogo_error *error) {
    game->renderer = renderer_create(error);
    game->ui.canvas = game->renderer ? canvas_create(error) : NULL;
    return game->ui.canvas;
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
    canvas_free(game->ui.canvas);
    adjusted_free(&game->picture);
    renderer_free(game->renderer);
    game->audio = NULL;
    game->ui.canvas = NULL;
    game->renderer = NULL;
    game->drawn_level = 0;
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
    game->drawn_level = set ? game->presenter.level_serial : 0;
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
    if (!display_take_head_start(game, &game->run.early, error)) {
        return false;
    }
    const pogo_level *level = sim_level(game->presenter.sim);
    render_quality quality = wanted_quality(game, render_suggested_quality());
    return (game->presenter.level_serial == game->drawn_level && quality == game->drawn_quality) ||
           set_level(game, prepared_level_start(level, quality, error), quality, error);
}

static void draw_world(game_state *game, int width, int height) {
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
    presenter->view = presenter_view(presenter, game->ui.width / game->ui.height);
    presenter->view.yaw += game_top(game)->look_aside;
    presenter->grabbable = aim_find(&presenter->camera, presenter->sim).prop;
    throw_aim aim = aim_throw(&presenter->camera, presenter->sim);
    scene_view seen = {
        .fraction = presenter->clock.blend,
        .idle_time = game->idle_time,
        .eye = presenter->view.eye,
        .highlight = presenter->grabbable,
        .aim = {!presenter->flying, aim.yaw, aim.pitch, aim.trigger != LEVEL_NONE},
        .first_person = presenter->view.inside_rider,
        .chasing = presenter->view.chasing,
        .outfit = game->outfit,
        .no_guides = !game_top(game)->shows_guides,
        .reduced_motion = game->settings.reduced_motion,
        .ghosts = figures,
        .ghost_count = count,
    };
    if (lab_displays_shown(game).drawing && game_top(game)->shows_guides) {
        draw_physics(game->renderer, presenter->sim);
    }
    render_camera lens = lens_of(&presenter->view);
    const scene_frame *frame =
        game_top(game)->compose ? game_top(game)->compose(game, &seen, &lens) : NULL;
    frame = frame ? frame : scene_compose(presenter->scene, &seen);
    renderer_draw(game->renderer, frame, &lens, width, height);
    render_backdrop backdrop = renderer_backdrop(game->renderer, frame->time);
    surroundings_see(&presenter->sound.around, backdrop.sea, backdrop.sea_level, backdrop.lightning,
                     frame->time);
}

bool display_draw(game_state *game, pogo_error *error) {
    if (!options_offscreen(&game->options)) {
        canvas_make_letters(game->ui.canvas);
    }
    if (game->presenter.sim) {
        picture_adjustment adjustment = {game->settings.render_scale, game->settings.brightness};
        int width = game->ui.pixel_width;
        int height = game->ui.pixel_height;
        if (!keep_renderer_current(game, error) ||
            !adjusted_begin(&game->picture, adjustment, &width, &height, error)) {
            return false;
        }
        draw_world(game, width, height);
        adjusted_end(&game->picture, adjustment);
    }
    game->ui.reduced_motion = game->settings.reduced_motion;
    canvas_begin(game->ui.canvas, game->ui.pixel_width, game->ui.pixel_height, game->ui.scale);
    if (!game->presenter.sim) {
        canvas_rectangle(game->ui.canvas, (canvas_box){0, 0, game->ui.width, game->ui.height},
                         (canvas_paint){.colour = 0x3B2540FF});
    }
    game_top(game)->draw(game);
    if (!game->options.no_hud) {
        if (game->settings.show_fps && game->frame_time > 0) {
            draw_frame_rate(&game->ui, game->frame_time);
        }
        draw_toasts(&game->ui, game->toasts, GAME_MAX_TOASTS);
    }
    canvas_end(game->ui.canvas);
    return true;
}

void display_sound(game_state *game) {
    game_presenter *presenter = &game->presenter;
    bool in_level = presenter->sim && (game->run.level || game_top(game)->shows_guides);
    music_id in_menus = game_top(game) == &ending_screen ? MUSIC_ENDING : MUSIC_TITLE;
    audio_set_music(game->audio, in_level ? level_music(sim_level(presenter->sim)) : in_menus);
    if (!presenter->sim) {
        audio_update(game->audio, NULL);
        return;
    }
    sound_frame frame =
        soundscape_frame(&presenter->sound, presenter->view.eye,
                         direction_from_angles(presenter->view.yaw, presenter->view.pitch));
    if (!presenter->moving) {
        sound_frame_hush(&frame);
    }
    audio_update(game->audio, &frame);
}
