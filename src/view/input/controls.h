// Everything that can be pressed, as one range of numbers: keys, mouse buttons, pad buttons, and
// each direction of each stick. A key is a place on the keyboard, named after the US layout.
#ifndef VIEW_INPUT_CONTROLS_H
#define VIEW_INPUT_CONTROLS_H

#include <stdbool.h>

// Keys carry GLFW's numbers, which are ASCII for those that print. Pad buttons are in its order.
enum {
    CONTROL_NONE = 0,
    KEY_SPACE = ' ',
    KEY_ESCAPE = 256,
    KEY_ENTER,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_INSERT,
    KEY_DELETE,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_CAPS_LOCK = 280,
    KEY_F1 = 290,
    KEY_F11 = 300,
    KEY_F25 = 314,
    KEY_PAD_0 = 320,
    KEY_PAD_9 = 329,
    KEY_PAD_ENTER = 335,
    KEY_LEFT_SHIFT = 340,
    KEY_RIGHT_SHIFT = 344,
    KEY_MENU = 348,
    KEY_COUNT,

    MOUSE_LEFT = KEY_COUNT,
    MOUSE_RIGHT,
    MOUSE_MIDDLE,
    MOUSE_LAST = MOUSE_LEFT + 7,

    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_BACK,
    PAD_START,
    PAD_GUIDE,
    PAD_LEFT_THUMB,
    PAD_RIGHT_THUMB,
    PAD_UP,
    PAD_RIGHT,
    PAD_DOWN,
    PAD_LEFT,
    PAD_LEFT_STICK_LEFT,
    PAD_LEFT_STICK_RIGHT,
    PAD_LEFT_STICK_UP,
    PAD_LEFT_STICK_DOWN,
    PAD_RIGHT_STICK_LEFT,
    PAD_RIGHT_STICK_RIGHT,
    PAD_RIGHT_STICK_UP,
    PAD_RIGHT_STICK_DOWN,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    CONTROL_COUNT
};

// The mouse counts as part of the keyboard.
typedef enum { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } device_kind;

static inline device_kind control_device(int control) {
    return control >= PAD_A ? DEVICE_PAD : DEVICE_KEYBOARD;
}

static inline bool control_is_click(int control) {
    return control >= MOUSE_LEFT && control <= MOUSE_LAST;
}

typedef struct {
    char text[32];
} control_text;

// The word that the settings file uses, such as "left_shift". Empty for a number that is no
// control.
control_text control_name(int control);

// What a player reads, such as "Page Up", on a US keyboard.
control_text control_label(int control);

// The control with this name in any letter case, or CONTROL_NONE.
int control_find(const char *name);

#endif
