#include "view/input/controls.h"

#include "core/array.h"
#include "core/text.h"

typedef struct {
    int control;
    const char *name, *label;
} control_row;

// Letters, digits, function keys and further mouse buttons are spelt by rule instead. The keys that
// belong to the desktop, such as Super and Print Screen, have no name and so cannot be bound.
static const control_row rows[] = {
    {KEY_SPACE, "space", "Space"},
    {'\'', "apostrophe", "'"},
    {',', "comma", ","},
    {'-', "minus", "-"},
    {'.', "period", "."},
    {'/', "slash", "/"},
    {';', "semicolon", ";"},
    {'=', "equal", "="},
    {'[', "left_bracket", "["},
    {'\\', "backslash", "\\"},
    {']', "right_bracket", "]"},
    {'`', "grave", "`"},
    {161, "world_1", "<"},
    {162, "world_2", "World 2"},
    {KEY_ESCAPE, "escape", "Esc"},
    {KEY_ENTER, "enter", "Enter"},
    {KEY_TAB, "tab", "Tab"},
    {KEY_BACKSPACE, "backspace", "Backspace"},
    {KEY_INSERT, "insert", "Insert"},
    {KEY_DELETE, "delete", "Delete"},
    {KEY_RIGHT, "right", "Right"},
    {KEY_LEFT, "left", "Left"},
    {KEY_DOWN, "down", "Down"},
    {KEY_UP, "up", "Up"},
    {KEY_PAGE_UP, "page_up", "Page Up"},
    {KEY_PAGE_DOWN, "page_down", "Page Down"},
    {KEY_HOME, "home", "Home"},
    {KEY_END, "end", "End"},
    {KEY_CAPS_LOCK, "caps_lock", "Caps Lock"},
    {KEY_PAD_9 + 1, "keypad_decimal", "Num ."},
    {KEY_PAD_9 + 2, "keypad_divide", "Num /"},
    {KEY_PAD_9 + 3, "keypad_multiply", "Num *"},
    {KEY_PAD_9 + 4, "keypad_subtract", "Num -"},
    {KEY_PAD_9 + 5, "keypad_add", "Num +"},
    {KEY_PAD_ENTER, "keypad_enter", "Num Enter"},
    {KEY_PAD_ENTER + 1, "keypad_equal", "Num ="},
    {KEY_LEFT_SHIFT, "left_shift", "Shift"},
    {KEY_LEFT_SHIFT + 1, "left_control", "Ctrl"},
    {KEY_LEFT_SHIFT + 2, "left_alt", "Alt"},
    {KEY_RIGHT_SHIFT, "right_shift", "Right Shift"},
    {KEY_RIGHT_SHIFT + 1, "right_control", "Right Ctrl"},
    {KEY_RIGHT_SHIFT + 2, "right_alt", "Right Alt"},
    {KEY_MENU, "menu", "Menu"},
    {MOUSE_LEFT, "mouse_left", "Left click"},
    {MOUSE_RIGHT, "mouse_right", "Right click"},
    {MOUSE_MIDDLE, "mouse_middle", "Middle click"},
    {PAD_A, "pad_a", "A"},
    {PAD_B, "pad_b", "B"},
    {PAD_X, "pad_x", "X"},
    {PAD_Y, "pad_y", "Y"},
    {PAD_LEFT_BUMPER, "left_bumper", "LB"},
    {PAD_RIGHT_BUMPER, "right_bumper", "RB"},
    {PAD_BACK, "pad_back", "Back"},
    {PAD_START, "pad_start", "Start"},
    {PAD_LEFT_THUMB, "left_thumb", "L3"},
    {PAD_RIGHT_THUMB, "right_thumb", "R3"},
    {PAD_UP, "pad_up", "D-pad up"},
    {PAD_RIGHT, "pad_right", "D-pad right"},
    {PAD_DOWN, "pad_down", "D-pad down"},
    {PAD_LEFT, "pad_left", "D-pad left"},
    {PAD_LEFT_STICK_LEFT, "left_stick_left", "L stick left"},
    {PAD_LEFT_STICK_RIGHT, "left_stick_right", "L stick right"},
    {PAD_LEFT_STICK_UP, "left_stick_up", "L stick up"},
    {PAD_LEFT_STICK_DOWN, "left_stick_down", "L stick down"},
    {PAD_RIGHT_STICK_LEFT, "right_stick_left", "R stick left"},
    {PAD_RIGHT_STICK_RIGHT, "right_stick_right", "R stick right"},
    {PAD_RIGHT_STICK_UP, "right_stick_up", "R stick up"},
    {PAD_RIGHT_STICK_DOWN, "right_stick_down", "R stick down"},
    {PAD_LEFT_TRIGGER, "left_trigger", "LT"},
    {PAD_RIGHT_TRIGGER, "right_trigger", "RT"},
};

static control_text spell(int control, bool as_label) {
    control_text out = {""};
    if (control >= 'A' && control <= 'Z') {
        out.text[0] = (char)(as_label ? control : control - 'A' + 'a');
    } else if (control >= '0' && control <= '9') {
        out.text[0] = (char)control;
    } else if (control >= KEY_F1 && control <= KEY_F25) {
        text_format(out.text, sizeof out.text, "%s%d", as_label ? "F" : "f", control - KEY_F1 + 1);
    } else if (control >= KEY_PAD_0 && control <= KEY_PAD_9) {
        text_format(out.text, sizeof out.text, "%s%d", as_label ? "Num " : "keypad_",
                    control - KEY_PAD_0);
    } else if (control > MOUSE_MIDDLE && control <= MOUSE_LAST) {
        text_format(out.text, sizeof out.text, "%s%d", as_label ? "Mouse " : "mouse_",
                    control - MOUSE_LEFT + 1);
    }
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].control == control) {
            text_format(out.text, sizeof out.text, "%s", as_label ? rows[i].label : rows[i].name);
        }
    }
    return out;
}

control_text control_name(int control) {
    return spell(control, false);
}

control_text control_label(int control) {
    return spell(control, true);
}

int control_find(const char *name) {
    for (int i = 0; i < COUNT_OF(rows); i++) { // far quicker than spelling every control
        if (text_same_word(name, rows[i].name)) {
            return rows[i].control;
        }
    }
    for (int control = 1; name[0] && control < CONTROL_COUNT; control++) {
        if (text_same_word(name, control_name(control).text)) {
            return control;
        }
    }
    return CONTROL_NONE;
}
