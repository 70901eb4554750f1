#include "game/stored_bindings.h"

#include <string.h>

#include "core/text.h"
#include "game/game.h"
#include "view/input/new_actions.h"

_Static_assert((int)DEVICE_KEYBOARD == BINDINGS_KEYBOARD && (int)DEVICE_PAD == BINDINGS_PAD,
               "the store numbers devices the same way");

static void report(game_state *game, pogo_error *error) {
    error_at(error, settings_path(&game->store).text, 0, "%s", error->message);
    game_report(game, error->message);
}

static void report_unknown_actions(game_state *game, int device) {
    for (int i = 0; i < game->settings.binding_count[device]; i++) {
        const char *name = game->settings.bindings[device][i].action;
        nearest_word nearest = {0};
        for (input_action action = 0; action < INPUT_COUNT; action++) {
            text_offer_word(&nearest, name, action_name(action));
        }
        // What is typed at the end of the file lands among the bindings.
        for (setting_id id = 0; id < SETTING_COUNT; id++) {
            text_offer_word(&nearest, name, setting_table[id].key);
        }
        pogo_error error;
        if (nearest.distance > 0) {
            error_set(&error, "unknown action or setting '%s'%s", name, text_advice(&nearest).text);
            report(game, &error);
        }
    }
}

// Whether an action has other controls than `line` gives it. False for a line that is unreadable.
static bool differs(const input_bindings *bindings, input_action action, int device,
                    const char *line) {
    input_bindings read = *bindings;
    return bindings_read(&read, action, device, line, NULL) &&
           memcmp(&read, bindings, sizeof read) != 0;
}

// The file that the game writes has a line for every action. Those that give the usual controls are
// passed over, so that a line which the player has edited wins any control that it shares.
static void read_lines(game_state *game, int device, const input_bindings *usual) {
    for (input_action action = 0; action < INPUT_COUNT; action++) {
        const char *line = settings_binding(&game->settings, device, action_name(action));
        input_bindings alone = *usual;
        pogo_error error;
        if (line && !bindings_read(&alone, action, device, line, &error)) {
            pogo_error why = error;
            error_set(&error, "%s; '%s' keeps its usual control", why.message, action_name(action));
            report(game, &error);
        } else if (line && differs(usual, action, device, line)) {
            bindings_read(&game->bindings, action, device, line, NULL);
        }
    }
}

static void report_shared_controls(game_state *game, int device) {
    for (input_action action = 0; action < INPUT_COUNT; action++) {
        const char *line = settings_binding(&game->settings, device, action_name(action));
        if (line && differs(&game->bindings, action, device, line)) {
            pogo_error error;
            error_set(&error, "'%s = %s' shares a control with another action, and is left with %s",
                      action_name(action), line,
                      bindings_write(&game->bindings, action, device).text);
            report(game, &error);
        }
    }
}

// Done at once, so that a usual control is never taken for a change that this copy of the game
// made.
static void add_missing_lines(game_state *game, int device, const input_bindings *usual) {
    for (input_action action = 0; action < INPUT_COUNT; action++) {
        if (!settings_binding(&game->settings, device, action_name(action))) {
            settings_bind(&game->settings, device, action_name(action),
                          bindings_write(usual, action, device).text);
        }
    }
}

static void copy_device(input_bindings *to, const input_bindings *from, int device) {
    for (input_action action = 0; action < INPUT_COUNT; action++) {
        memcpy(to->controls[action][device], from->controls[action][device],
               sizeof to->controls[action][device]);
    }
}

// Lines that lack a new action were written over the first release's defaults. Returns whether
// these do.
static bool read_device(game_state *game, int device, input_bindings *before) {
    bool wanting[INPUT_COUNT];
    bool earlier = false;
    for (input_action action = 0; action < INPUT_COUNT; action++) {
        wanting[action] = action_is_new(action) &&
                          !settings_binding(&game->settings, device, action_name(action));
        earlier |= wanting[action];
    }
    input_bindings usual = earlier ? bindings_first_release() : bindings_defaults();
    copy_device(&game->bindings, &usual, device);
    report_unknown_actions(game, device);
    read_lines(game, device, &usual);
    report_shared_controls(game, device);
    copy_device(before, &game->bindings, device);
    new_actions_bind(&game->bindings, device, wanting);
    return earlier;
}

bool stored_bindings_read(game_state *game, input_bindings *before) {
    input_bindings usual = game->bindings = bindings_defaults();
    bool earlier = false;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        earlier |= read_device(game, device, before);
        add_missing_lines(game, device, &usual);
    }
    return earlier;
}

void stored_bindings_write(game_state *game) {
    input_bindings usual = bindings_defaults();
    for (int device = 0; device < DEVICE_COUNT; device++) {
        for (input_action action = 0; action < INPUT_COUNT; action++) {
            const char *line = settings_binding(&game->settings, device, action_name(action));
            binding_text now = bindings_write(&game->bindings, action, device);
            input_bindings scratch = usual;
            bool readable = line && bindings_read(&scratch, action, device, line, NULL);
            if (strcmp(now.text,
                       bindings_write(readable ? &scratch : &usual, action, device).text) != 0) {
                settings_bind(&game->settings, device, action_name(action), now.text);
            }
        }
    }
}
