#include "game/preferences.h"

#include "game/game.h"
#include "game/stored_bindings.h"
#include "view/input/new_actions.h"

#define MOUSE_DEGREES 0.11 // for each count
#define STICK_YAW_RATE 160.0
#define STICK_PITCH_RATE 90.0

// Someone who never changed a setting has no file, but is used to the old controls all the same.
static bool has_played_before(const game_state *game) {
    bool played = game->settings.binding_count[BINDINGS_KEYBOARD] > 0 ||
                  game->settings.binding_count[BINDINGS_PAD] > 0;
    for (int i = 0; i < game->progress.record_count; i++) {
        played |= game->progress.records[i].key.level.edition == EDITION_FIRST;
    }
    return played;
}

void preferences_load(game_state *game) {
    settings_reset(&game->settings);
    if (!options_unattended(&game->options)) {
        settings_load(&game->store, &game->settings);
    }
    bool returning = has_played_before(game);
    game->new_controls.untold = stored_bindings_read(game, &game->new_controls.before) && returning;
    game->saving.settings = game->settings;
    preferences_apply(game);
}

void preferences_tell_of_new_controls(game_state *game) {
    if (game->new_controls.untold) {
        game->new_controls.untold = false;
        game_announce(
            game,
            new_actions_notice(&game->new_controls.before, &game->bindings, &game->devices).text);
        settings_keep_copy(&game->store);
        preferences_changed(game);
    }
}

void preferences_apply(game_state *game) {
    const player_settings *settings = &game->settings;
    game->presenter.camera.options = (camera_options){
        .first_person = game->run.level && !game->playback.player ? settings->first_person
                                                                  : game->playback.first_person,
        .auto_turn = settings->auto_turn,
        .reduced_motion = settings->reduced_motion,
        .field_of_view = settings->field_of_view,
        .farther = settings->camera_distance - 1,
    };
    game->outfit = (outfit_id)settings->outfit;
    audio_set_volumes(game->audio, settings->master_volume, settings->effects_volume,
                      settings->music_volume);
    audio_set_shares(game->audio, settings->ambience_volume, settings->voice_volume);
}

void preferences_changed(game_state *game) {
    preferences_apply(game);
    stored_bindings_write(game);
    preferences_save(game);
}

void preferences_save(game_state *game) {
    game->saving.settings_unsaved =
        !settings_save(&game->store, &game->settings, &game->saving.settings);
}

bool preferences_wait_for_restart(setting_id id) {
    return id == SETTING_mode || id == SETTING_game_speed || id == SETTING_timing_windows ||
           id == SETTING_best_ghost || id == SETTING_author_ghost || id == SETTING_platinum_ghost;
}

void preferences_chosen(game_state *game, setting_id id) {
    // The player's word replaces the command line's.
    game->options.has_quality &= id != SETTING_quality;
    game->mode = id == SETTING_mode ? (sim_mode)game->settings.mode : game->mode;
    game->run.ghosts_stale |= preferences_wait_for_restart(id);
    preferences_changed(game);
}

void preferences_toggle(game_state *game, setting_id id) {
    settings_step(&game->settings, id, 1);
    preferences_chosen(game, id);
}

v3 preferences_mouse_look(const game_state *game) {
    double scale = MOUSE_DEGREES * game->settings.mouse_sensitivity;
    double sign = game->settings.invert_look ? 1 : -1;
    return V3(-game->devices.motion_x * scale, game->devices.motion_y * scale * sign, 0);
}

v3 preferences_stick_look(const game_state *game) {
    v3 stick = V3(game_axis(game, INPUT_LOOK_LEFT, INPUT_LOOK_RIGHT),
                  game_axis(game, INPUT_LOOK_UP, INPUT_LOOK_DOWN), 0);
    // Squared, so that a slight push is fine enough to aim with.
    stick = v3_scale(stick, lesser(v3_length(stick), 1) * game->settings.stick_sensitivity);
    return V3(stick.x * STICK_YAW_RATE,
              stick.y * STICK_PITCH_RATE * (game->settings.invert_look ? -1 : 1), 0);
}
