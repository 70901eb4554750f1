#include "game/preferences.h"

#include <string.h>

#include "game/game.h"

#define MOUSE_DEGREES 0.11 // for each count
#define STICK_YAW_RATE 160.0
#define STICK_PITCH_RATE 90.0

_Static_assert((int)DEVICE_KEYBOARD == BINDINGS_KEYBOARD && (int)DEVICE_PAD == BINDINGS_PAD,
               "the store numbers devices the same way");

static void read_bindings(game_state *game) {
    game->bindings = bindings_defaults();
    for (int device = 0; device < DEVICE_COUNT; device++) {
        for (input_action action = 0; action < INPUT_COUNT; action++) {
            const char *text = settings_binding(&game->settings, device, action_name(action));
            pogo_error error;
            if (text && !bindings_read(&game->bindings, action, device, text, &error)) {
                error_at(&error, os_path_join(game->store.config.text, "settings.ini").text, 0,
                         "%s; '%s' keeps its usual control", error.message, action_name(action));
                game_report(game, error.message);
            }
        }
    }
}

// A line that could not be read stays as the player typed it, until they bind that action.
static void write_bindings(game_state *game) {
    input_bindings usual = bindings_defaults();
    for (int device = 0; device < DEVICE_COUNT; device++) {
        for (input_action action = 0; action < INPUT_COUNT; action++) {
            const char *stored = settings_binding(&game->settings, device, action_name(action));
            char text[80];
            char usual_text[80];
            bindings_write(&game->bindings, action, device, text, sizeof text);
            bindings_write(&usual, action, device, usual_text, sizeof usual_text);
            input_bindings scratch = usual;
            if (!stored || bindings_read(&scratch, action, device, stored, NULL) ||
                strcmp(text, usual_text) != 0) {
                settings_bind(&game->settings, device, action_name(action), text);
            }
        }
    }
}

void preferences_load(game_state *game) {
    settings_reset(&game->settings);
    if (!options_unattended(&game->options)) {
        settings_load(&game->store, &game->settings);
    }
    read_bindings(game);
    preferences_apply(game);
}

void preferences_apply(game_state *game) {
    const player_settings *settings = &game->settings;
    game->stage.camera.options = (camera_options){
        .first_person = settings->first_person && game->run.level,
        .auto_turn = settings->auto_turn,
        .reduced_motion = settings->reduced_motion,
        .field_of_view = settings->field_of_view,
    };
    audio_set_volumes(game->audio, settings->master_volume, settings->effects_volume,
                      settings->music_volume);
}

void preferences_changed(game_state *game) {
    preferences_apply(game);
    write_bindings(game);
    settings_save(&game->store, &game->settings);
}

void preferences_step(game_state *game, setting_id id, int direction) {
    settings_step(&game->settings, id, direction);
    // The player's word replaces the command line's.
    game->options.has_quality &= id != SETTING_quality;
    game->mode = id == SETTING_mode ? (sim_mode)game->settings.mode : game->mode;
    game->run.ghosts_stale = true;
    preferences_changed(game);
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
