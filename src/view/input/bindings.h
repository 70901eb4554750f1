// Which controls do what. One list of actions gives the defaults, the names in the settings file
// and the rows of the controls screen. Escape and Start always pause and F11 is fullscreen, so
// they cannot be bound.
#ifndef VIEW_INPUT_BINDINGS_H
#define VIEW_INPUT_BINDINGS_H

#include "core/error.h"
#include "view/input/devices.h"

// X(ID, name, label, keyboard defaults, pad defaults)
#define ACTION_LIST(X)                                                      \
    X(FORWARD, "forward", "Forward", "w", "left_stick_up")                  \
    X(LEFT, "left", "Left", "a", "left_stick_left")                         \
    X(BACK, "back", "Backward", "s", "left_stick_down")                     \
    X(RIGHT, "right", "Right", "d", "left_stick_right")                     \
    X(CHARGE, "charge", "Charge", "space", "pad_a, right_trigger")          \
    X(PLANT, "plant", "Plant", "left_shift", "left_trigger")                \
    X(STOMP, "stomp", "Stomp", "c, mouse_right", "pad_b")                   \
    X(GRAB, "grab", "Grab and drop", "e", "pad_x")                          \
    X(THROW, "throw", "Throw", "f, mouse_left", "right_bumper")             \
    X(LOOK_UP, "look_up", "Look up", "up", "right_stick_up")                \
    X(LOOK_LEFT, "look_left", "Look left", "left", "right_stick_left")      \
    X(LOOK_DOWN, "look_down", "Look down", "down", "right_stick_down")      \
    X(LOOK_RIGHT, "look_right", "Look right", "right", "right_stick_right") \
    X(VIEW, "view", "First-person view", "v", "right_thumb")                \
    X(RESPAWN, "respawn", "Back to checkpoint", "r", "pad_y")               \
    X(RESTART, "restart", "Restart", "backspace", "pad_back")               \
    X(REWIND, "rewind", "Rewind", "q", "left_bumper")                       \
    X(LAB, "lab", "Lab: panel", "f1", "")                                   \
    X(LAB_MODE, "lab_mode", "Lab: switch mode", "f2", "")                   \
    X(LAB_TWIN, "lab_twin", "Lab: twin", "f3", "")                          \
    X(LAB_RECALL, "lab_recall", "Lab: recall the twin", "f4", "")           \
    X(LAB_DRAWING, "lab_drawing", "Lab: debug drawing", "f5", "")           \
    X(LAB_GRAPHS, "lab_graphs", "Lab: graphs", "f6", "")                    \
    X(LAB_FREEZE, "lab_freeze", "Lab: freeze time", "f7", "")               \
    X(LAB_STEP, "lab_step", "Lab: step one tick", "f8", "pad_right")

typedef enum {
#define X(id, name, label, keyboard, pad) INPUT_##id,
    ACTION_LIST(X)
#undef X
        INPUT_COUNT
} input_action;

enum { BINDING_SLOTS = 2 };

typedef struct {
    int controls[INPUT_COUNT][DEVICE_COUNT][BINDING_SLOTS];
} input_bindings;

const char *action_name(input_action action);
const char *action_label(input_action action);

input_bindings bindings_defaults(void);

// Whether a control can be bound.
bool bindings_accept(int control);

// Puts a control in one of an action's slots. A slot that had it takes this one's old control in
// exchange, so no control does two things. Returns the action that gave it up, or `action`.
input_action bindings_assign(input_bindings *bindings, input_action action, int slot, int control);

// Reads names such as "space, mouse_left" or "none", and takes those controls from other actions.
// On failure nothing changes.
bool bindings_read(input_bindings *bindings, input_action action, device_kind device,
                   const char *text, pogo_error *error);

typedef struct {
    char text[80];
} binding_text;

binding_text bindings_write(const input_bindings *bindings, input_action action,
                            device_kind device);

// How far the action's controls are pushed, from 0 to 1.
double action_amount(const input_bindings *bindings, const input_devices *devices,
                     input_action action);
bool action_down(const input_bindings *bindings, const input_devices *devices, input_action action);
bool action_pressed(const input_bindings *bindings, const input_devices *devices,
                    input_action action);

#endif
