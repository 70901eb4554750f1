// A browser's key, mouse and focus events and its gamepads, as reports to the devices.
#include <emscripten/html5.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"
#include "platform/web/page.h"

// Each row names keys whose numbers follow one another.
static const struct {
    int first;
    const char *codes[14];
} key_rows[] = {
    {' ', {"Space"}},
    {'\'', {"Quote"}},
    {',', {"Comma", "Minus", "Period", "Slash"}},
    {';', {"Semicolon"}},
    {'=', {"Equal"}},
    {'[', {"BracketLeft", "Backslash", "BracketRight"}},
    {'`', {"Backquote"}},
    {KEY_ESCAPE,
     {"Escape", "Enter", "Tab", "Backspace", "Insert", "Delete", "ArrowRight", "ArrowLeft",
      "ArrowDown", "ArrowUp", "PageUp", "PageDown", "Home", "End"}},
    {KEY_CAPS_LOCK, {"CapsLock", "ScrollLock", "NumLock", "PrintScreen", "Pause"}},
    {KEY_PAD_9 + 1,
     {"NumpadDecimal", "NumpadDivide", "NumpadMultiply", "NumpadSubtract", "NumpadAdd",
      "NumpadEnter", "NumpadEqual"}},
    {KEY_LEFT_SHIFT,
     {"ShiftLeft", "ControlLeft", "AltLeft", "MetaLeft", "ShiftRight", "ControlRight", "AltRight",
      "MetaRight", "ContextMenu"}},
};

// And these are a word and one character, such as "KeyW".
static const struct {
    const char *word;
    char least, most;
    int first;
} key_ranges[] = {{"Key", 'A', 'Z', 'A'},
                  {"Digit", '0', '9', '0'},
                  {"F", '1', '9', KEY_F1},
                  {"F1", '0', '9', KEY_F1 + 9},
                  {"Numpad", '0', '9', KEY_PAD_0}};

static int key_of(const char *code) {
    for (int i = 0; i < COUNT_OF(key_rows); i++) {
        for (int k = 0; k < COUNT_OF(key_rows[i].codes) && key_rows[i].codes[k]; k++) {
            if (strcmp(code, key_rows[i].codes[k]) == 0) {
                return key_rows[i].first + k;
            }
        }
    }
    for (int i = 0; i < COUNT_OF(key_ranges); i++) {
        size_t length = strlen(key_ranges[i].word);
        if (strlen(code) == length + 1 && strncmp(code, key_ranges[i].word, length) == 0 &&
            code[length] >= key_ranges[i].least && code[length] <= key_ranges[i].most) {
            return key_ranges[i].first + code[length] - key_ranges[i].least;
        }
    }
    return CONTROL_NONE;
}

// Each of these returns whether the browser should leave the event alone. It keeps its shortcuts.
static bool on_key(int type, const EmscriptenKeyboardEvent *event, void *context) {
    input_devices *devices = context;
    int key = key_of(event->code);
    bool down = type == EMSCRIPTEN_EVENT_KEYDOWN;
    if (key == CONTROL_NONE || (down && event->metaKey)) { // a Mac would not tell of its release
        return false;
    }
    // A page is told of the layout one key at a time.
    if (key > KEY_SPACE && key < KEY_ESCAPE && !event->shiftKey && !event->altKey &&
        strlen(event->key) < strlen("Dead")) {
        text_format(devices->key_caps[key], sizeof devices->key_caps[key], "%s", event->key);
    }
    if (!event->repeat) {
        devices_report_control(devices, key, down);
    }
    return !event->ctrlKey && !event->altKey;
}

static bool on_move(int type, const EmscriptenMouseEvent *event, void *devices) {
    EmscriptenPointerlockChangeEvent lock = {0};
    emscripten_get_pointerlock_status(&lock);
    double width = 1;
    double height = 1;
    emscripten_get_element_css_size("canvas", &width, &height);
    if (!lock.isActive) {
        devices_report_pointer(devices, event->targetX / width, event->targetY / height);
    } else if (type == EMSCRIPTEN_EVENT_MOUSEMOVE) {
        devices_report_motion(devices, event->movementX, event->movementY);
    }
    return false;
}

static bool on_button(int type, const EmscriptenMouseEvent *event, void *devices) {
    static const int buttons[] = {MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, MOUSE_LEFT + 3,
                                  MOUSE_LEFT + 4};
    bool down = type == EMSCRIPTEN_EVENT_MOUSEDOWN;
    if (down) {
        on_move(type, event, devices);
    }
    if (event->button < COUNT_OF(buttons)) {
        devices_report_control(devices, buttons[event->button], down);
    }
    return event->button > 0; // the side buttons would leave the page
}

static bool on_wheel(int type, const EmscriptenWheelEvent *event, void *devices) {
    (void)type;
    double per_click = event->deltaMode == DOM_DELTA_PIXEL ? 100 : 3;
    devices_report_scroll(devices, -event->deltaY / per_click);
    return true;
}

static bool on_focus(int type, const EmscriptenFocusEvent *event, void *context) {
    (void)event;
    input_devices *devices = context;
    devices->in_background = type == EMSCRIPTEN_EVENT_BLUR;
    if (devices->in_background) {
        devices_report_focus_lost(devices);
    }
    return false;
}

// NOLINTBEGIN(performance-no-int-to-ptr): Emscripten names the window by a number
void input_listen(input_devices *devices) {
    emscripten_set_keydown_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, devices, false, on_key);
    emscripten_set_keyup_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, devices, false, on_key);
    emscripten_set_mousemove_callback("canvas", devices, false, on_move);
    emscripten_set_mousedown_callback("canvas", devices, false, on_button);
    emscripten_set_mouseup_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, devices, false, on_button);
    emscripten_set_wheel_callback("canvas", devices, false, on_wheel);
    emscripten_set_focus_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, devices, false, on_focus);
    emscripten_set_blur_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, devices, false, on_focus);
}
// NOLINTEND(performance-no-int-to-ptr)

// The browser's standard layout has the triggers as buttons 6 and 7, from 0 to 1.
static pad_report report_of(const EmscriptenGamepadEvent *pad) {
    static const int places[PAD_BUTTON_COUNT] = {0,  1,  2,  3,  4,  5,  8, 9,
                                                 16, 10, 11, 12, 15, 13, 14};
    pad_report report = {.mapped = pad->connected && strcmp(pad->mapping, "standard") == 0,
                         .axes = {pad->axis[0], pad->axis[1], pad->axis[2], pad->axis[3],
                                  2 * pad->analogButton[6] - 1, 2 * pad->analogButton[7] - 1}};
    for (int i = 0; i < PAD_BUTTON_COUNT; i++) {
        report.buttons[i] = pad->digitalButton[places[i]];
    }
    return report;
}

void input_read_pads(input_devices *devices, double dead_zone) {
    pad_report pads[DEVICES_MAX_PADS] = {0};
    bool allowed = emscripten_sample_gamepad_data() == EMSCRIPTEN_RESULT_SUCCESS;
    for (int slot = 0; allowed && slot < DEVICES_MAX_PADS; slot++) {
        EmscriptenGamepadEvent pad = {0};
        if (emscripten_get_gamepad_status(slot, &pad) == EMSCRIPTEN_RESULT_SUCCESS) {
            pads[slot] = report_of(&pad);
        }
    }
    devices_report_pads(devices, pads, dead_zone);
}
