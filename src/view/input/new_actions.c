#include "view/input/new_actions.h"

#include <string.h>

#include "core/array.h"
#include "core/text.h"

static const struct {
    input_action action;
    int control;
} first_release_seconds[] = {
    {INPUT_PLANT, MOUSE_RIGHT},        {INPUT_GRAB, MOUSE_LEFT},       {INPUT_PLANT, PAD_B},
    {INPUT_CHARGE, PAD_RIGHT_TRIGGER}, {INPUT_GRAB, PAD_RIGHT_BUMPER},
};

// In reach of a hand that also steers. Any other control comes after these.
// clang-format off
static const int handy[] = {
    'X', 'G', 'Z', 'T', 'B', 'E', 'Q', 'R', 'V', 'H',
    PAD_B, PAD_RIGHT_BUMPER, PAD_X, PAD_Y, PAD_LEFT_BUMPER, PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER,
    PAD_A, PAD_LEFT_THUMB, PAD_RIGHT_THUMB, PAD_DOWN, PAD_UP,
};
// clang-format on

bool action_is_new(input_action action) {
    return action == INPUT_STOMP || action == INPUT_THROW;
}

input_bindings bindings_first_release(void) {
    input_bindings bindings = bindings_defaults();
    for (input_action action = 0; action < INPUT_COUNT; action++) {
        if (action_is_new(action)) {
            memset(bindings.controls[action], 0, sizeof bindings.controls[action]);
        }
    }
    for (int i = 0; i < COUNT_OF(first_release_seconds); i++) {
        bindings_assign(&bindings, first_release_seconds[i].action, 1,
                        first_release_seconds[i].control);
    }
    return bindings;
}

static bool has_control(const input_bindings *bindings, input_action action, int control) {
    const int *controls = bindings->controls[action][control_device(control)];
    return controls[0] == control || controls[1] == control;
}

static bool is_free(const input_bindings *bindings, int control) {
    bool unused = bindings_accept(control);
    for (input_action action = 0; action < INPUT_COUNT; action++) {
        unused &= !has_control(bindings, action, control);
    }
    return unused;
}

// It is a second binding that the player never moved, of an action that has a first.
static bool is_spare(const input_bindings *bindings, int control) {
    for (int i = 0; i < COUNT_OF(first_release_seconds); i++) {
        const int *controls =
            bindings->controls[first_release_seconds[i].action][control_device(control)];
        if (first_release_seconds[i].control == control && controls[0] && controls[1] == control) {
            return true;
        }
    }
    return false;
}

static int find_substitute(const input_bindings *bindings, device_kind device) {
    for (int i = 0; i < COUNT_OF(handy) + CONTROL_COUNT; i++) {
        int control = i < COUNT_OF(handy) ? handy[i] : i - COUNT_OF(handy);
        if (control_device(control) == device && is_free(bindings, control)) {
            return control;
        }
    }
    for (int i = 0; i < COUNT_OF(first_release_seconds); i++) {
        int control = first_release_seconds[i].control;
        if (control_device(control) == device && is_spare(bindings, control)) {
            return control;
        }
    }
    return CONTROL_NONE;
}

void new_actions_bind(input_bindings *bindings, device_kind device,
                      const bool wanting[INPUT_COUNT]) {
    input_bindings usual = bindings_defaults();
    for (input_action action = 0; action < INPUT_COUNT; action++) {
        for (int slot = 0; wanting[action] && slot < BINDING_SLOTS; slot++) {
            int control = usual.controls[action][device][slot];
            if (is_free(bindings, control) || is_spare(bindings, control)) {
                bindings_assign(bindings, action, slot, control);
            }
        }
    }
    // Only now, so that one action's substitute is never another's usual control.
    for (input_action action = 0; action < INPUT_COUNT; action++) {
        bool lacks = wanting[action] && !bindings->controls[action][device][0];
        int control = lacks ? find_substitute(bindings, device) : CONTROL_NONE;
        if (control != CONTROL_NONE) {
            bindings_assign(bindings, action, 0, control);
        }
    }
}

static void append(prompt_text *out, const char *first, const char *second) {
    size_t used = strlen(out->text);
    text_format(out->text + used, sizeof out->text - used, "%s%s", first, second);
}

// Lists the action's controls that it does not have in `except`. Returns how many.
static int list_controls(prompt_text *out, const input_bindings *bindings,
                         const input_bindings *except, input_action action,
                         const input_devices *devices) {
    int count = 0;
    for (int i = 0; i < DEVICE_COUNT * BINDING_SLOTS; i++) {
        int control = bindings->controls[action][i / BINDING_SLOTS][i % BINDING_SLOTS];
        if (control != CONTROL_NONE && !has_control(except, action, control)) {
            append(out, count++ ? ", " : "", control_device(control) == DEVICE_PAD ? "pad " : "");
            append(out, devices_label(devices, control).text, "");
        }
    }
    return count;
}

prompt_text new_actions_notice(const input_bindings *before, const input_bindings *after,
                               const input_devices *devices) {
    static const input_bindings nothing;
    prompt_text out = {"There are new moves."};
    for (input_action action = 0; action < INPUT_COUNT; action++) {
        if (action_is_new(action)) {
            append(&out, " ", action_label(action));
            append(&out, ": ", "");
            list_controls(&out, after, &nothing, action, devices);
            bool on_pad = after->controls[action][DEVICE_PAD][0] != CONTROL_NONE;
            append(&out, on_pad ? "" : ", but nothing on a pad", ".");
        }
    }
    for (input_action action = 0; action < INPUT_COUNT; action++) {
        prompt_text lost = {""};
        if (list_controls(&lost, before, after, action, devices) > 0) {
            append(&out, " Taken from '", action_label(action));
            append(&out, "': ", lost.text);
            append(&out, ".", "");
        }
    }
    append(&out, " Settings > Buttons changes them.", "");
    return out;
}
