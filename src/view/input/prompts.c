#include "view/input/prompts.h"

#include <string.h>

#include "core/array.h"
#include "core/text.h"

static const struct {
    const char *name;
    int controls[DEVICE_COUNT];
} fixed_controls[] = {
    {"accept", {KEY_ENTER, PAD_A}},     {"cancel", {KEY_ESCAPE, PAD_B}},
    {"pause", {KEY_ESCAPE, PAD_START}}, {"tabs", {KEY_TAB, PAD_RIGHT_BUMPER}},
    {"clear", {KEY_DELETE, PAD_X}},
};

// Four directions that have a name of their own, in the order up, left, down, right.
static const struct {
    int up, left, down, right;
    const char *label;
} clusters[] = {
    {KEY_UP, KEY_LEFT, KEY_DOWN, KEY_RIGHT, "Arrows"},
    {PAD_UP, PAD_LEFT, PAD_DOWN, PAD_RIGHT, "D-pad"},
    {PAD_LEFT_STICK_UP, PAD_LEFT_STICK_LEFT, PAD_LEFT_STICK_DOWN, PAD_LEFT_STICK_RIGHT,
     "Left stick"},
    {PAD_RIGHT_STICK_UP, PAD_RIGHT_STICK_LEFT, PAD_RIGHT_STICK_DOWN, PAD_RIGHT_STICK_RIGHT,
     "Right stick"},
};

static void append(prompt_text *out, const char *text) {
    size_t used = strlen(out->text);
    text_format(out->text + used, sizeof out->text - used, "%s", text);
}

static void append_cap(prompt_text *out, const char *label) {
    append(out, CAP_OPEN);
    append(out, label[0] ? label : "unbound");
    append(out, CAP_CLOSE);
}

// The action's first control on the device in use, or failing that on the other one.
static int first_control(const input_bindings *bindings, device_kind device, input_action action) {
    for (int i = 0; i < DEVICE_COUNT * BINDING_SLOTS; i++) {
        int control =
            bindings
                ->controls[action][(device + i / BINDING_SLOTS) % DEVICE_COUNT][i % BINDING_SLOTS];
        if (control != CONTROL_NONE) {
            return control;
        }
    }
    return CONTROL_NONE;
}

static void append_directions(prompt_text *out, const input_bindings *bindings,
                              const input_devices *devices, input_action first) {
    int controls[4];
    bool letters = true;
    for (int i = 0; i < 4; i++) {
        controls[i] = first_control(bindings, devices->active, first + i);
        letters &= controls[i] > KEY_SPACE && controls[i] < KEY_ESCAPE;
    }
    for (int i = 0; i < COUNT_OF(clusters); i++) {
        if (controls[0] == clusters[i].up && controls[1] == clusters[i].left &&
            controls[2] == clusters[i].down && controls[3] == clusters[i].right) {
            append_cap(out, clusters[i].label);
            return;
        }
    }
    prompt_text joined = {""};
    for (int i = 0; i < 4; i++) {
        append(&joined, i == 0 || letters ? "" : " / ");
        append(&joined, devices_label(devices, controls[i]).text);
    }
    append_cap(out, joined.text);
}

// After "half a", a name is the deed and not its control, unless "key" or the like follows.
static bool is_noun(const char *before, const char *after) {
    static const char *const determiners[] = {"a", "an", "half", "full", "another", "each"};
    static const char *const things[] = {" key", " button", " press", " tap"};
    for (int i = 0; i < COUNT_OF(things); i++) {
        if (strncmp(after, things[i], strlen(things[i])) == 0) {
            return false;
        }
    }
    for (int i = 0; i < COUNT_OF(determiners); i++) {
        char ending[16];
        text_format(ending, sizeof ending, " %s ", determiners[i]);
        size_t length = strlen(before);
        if (length < strlen(ending) ? text_same_word(before, ending + 1)
                                    : text_same_word(before + length - strlen(ending), ending)) {
            return true;
        }
    }
    return false;
}

static bool append_named(prompt_text *out, const input_bindings *bindings,
                         const input_devices *devices, const char *name) {
    if (text_same_word(name, "move")) {
        append_directions(out, bindings, devices, INPUT_FORWARD);
        return true;
    }
    if (text_same_word(name, "look")) {
        if (devices->active == DEVICE_KEYBOARD) {
            append_cap(out, "Mouse");
            append(out, " or ");
        }
        append_directions(out, bindings, devices, INPUT_LOOK_UP);
        return true;
    }
    for (input_action action = 0; action < INPUT_COUNT; action++) {
        if (text_same_word(name, action_name(action))) {
            int control = first_control(bindings, devices->active, action);
            append_cap(out, devices_label(devices, control).text);
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(fixed_controls); i++) {
        if (text_same_word(name, fixed_controls[i].name)) {
            append_cap(out, control_label(fixed_controls[i].controls[devices->active]).text);
            return true;
        }
    }
    return false;
}

prompt_text prompt_expand(const input_bindings *bindings, const input_devices *devices,
                          const char *text) {
    prompt_text out = {""};
    while (*text && strlen(out.text) + 1 < sizeof out.text) {
        const char *close = *text == '{' ? strchr(text, '}') : NULL;
        char name[32];
        prompt_text cap = {""};
        if (close && text_format(name, sizeof name, "%.*s", (int)(close - text - 1), text + 1) &&
            append_named(&cap, bindings, devices, name)) {
            bool noun = is_noun(out.text, close + 1);
            size_t used = strlen(out.text);
            text_format(out.text + used, sizeof out.text - used, "%s%s%s%s", noun ? name : "",
                        noun ? " (" : "", cap.text, noun ? ")" : "");
            text = close + 1;
        } else {
            char letter[2] = {(unsigned char)*text < ' ' ? ' ' : *text, 0};
            append(&out, letter);
            text++;
        }
    }
    return out;
}
