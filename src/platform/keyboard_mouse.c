// GLFW's key, mouse and focus events, as reports to the devices.
#include "core/os.h"
#include "core/text.h"
#include "platform/internal.h"

_Static_assert(KEY_COUNT == GLFW_KEY_LAST + 1 && KEY_ESCAPE == GLFW_KEY_ESCAPE &&
                   KEY_END == GLFW_KEY_END && KEY_F1 == GLFW_KEY_F1 &&
                   KEY_PAD_ENTER == GLFW_KEY_KP_ENTER && KEY_LEFT_SHIFT == GLFW_KEY_LEFT_SHIFT &&
                   KEY_RIGHT_SHIFT == GLFW_KEY_RIGHT_SHIFT && KEY_MENU == GLFW_KEY_MENU,
               "keys carry GLFW's numbers");
_Static_assert(MOUSE_LAST - MOUSE_LEFT == GLFW_MOUSE_BUTTON_LAST, "so do mouse buttons");

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    (void)modifiers;
    if (key != GLFW_KEY_UNKNOWN && action != GLFW_REPEAT) {
        devices_report_control(window_of(handle)->devices, key, action == GLFW_PRESS);
    }
}

static void on_cursor(GLFWwindow *handle, double x, double y) {
    game_window *window = window_of(handle);
    if (!window->granted.capture_mouse) {
        devices_report_pointer(window->devices, x / window->width, y / window->height);
        window->pointer_stale = false;
    } else if (!window->cursor_jumped) {
        devices_report_motion(window->devices, x - window->cursor_x, y - window->cursor_y);
    }
    window->cursor_x = x;
    window->cursor_y = y;
    window->cursor_jumped = false;
}

// A pointer at rest is asked for its place only at a click, so that it does not take a menu's focus
// from the keys.
static void on_button(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)modifiers;
    game_window *window = window_of(handle);
    if (window->pointer_stale && action == GLFW_PRESS && !window->granted.capture_mouse) {
        double x = 0;
        double y = 0;
        glfwGetCursorPos(handle, &x, &y);
        on_cursor(handle, x, y);
    }
    devices_report_control(window->devices, MOUSE_LEFT + button, action == GLFW_PRESS);
}

// Capturing pulls the pointer into the window, and the position that follows is not a movement.
static void on_enter(GLFWwindow *handle, int entered) {
    window_of(handle)->cursor_jumped = entered;
}

static void on_scroll(GLFWwindow *handle, double x, double y) {
    (void)x;
    devices_report_scroll(window_of(handle)->devices, y);
}

// X takes the focus away and gives it straight back when a window opens under the pointer. That
// counts as a loss only if a key is down, since GLFW is about to make up a release for it.
static void on_focus(GLFWwindow *handle, int focused) {
    game_window *window = window_of(handle);
    window->devices->in_background = window->focus_left = !focused;
    for (int control = 1; window->focus_left && control < PAD_A; control++) {
        if (window->devices->latest.amount[control] > 0) {
            devices_report_focus_lost(window->devices);
            window->focus_left = false;
        }
    }
}

// No event tells of a change of layout, so it is read again now and then. On Wayland GLFW crashes
// if it is asked for a name before the keymap has arrived, and only the focus proves that it has.
static void read_layout(game_window *window) {
    if (window->on_wayland && !glfwGetWindowAttrib(window->handle, GLFW_FOCUSED)) {
        return;
    }
    for (int key = KEY_SPACE + 1; key <= GLFW_KEY_WORLD_2; key++) {
        bool exists = control_name(key).text[0] && glfwGetKeyScancode(key) >= 0;
        const char *name = exists ? glfwGetKeyName(key, 0) : NULL;
        text_format(window->devices->key_caps[key], sizeof window->devices->key_caps[key], "%s",
                    name ? name : "");
    }
    window->layout_due_at = os_seconds() + 1;
}

void keyboard_mouse_listen(game_window *window) {
    glfwSetKeyCallback(window->handle, on_key);
    glfwSetMouseButtonCallback(window->handle, on_button);
    glfwSetCursorPosCallback(window->handle, on_cursor);
    glfwSetCursorEnterCallback(window->handle, on_enter);
    glfwSetScrollCallback(window->handle, on_scroll);
    glfwSetWindowFocusCallback(window->handle, on_focus);
    mouse_switch_raw(window);
    window->pointer_stale = true;
    read_layout(window);
}

void keyboard_mouse_after_poll(game_window *window) {
    if (window->focus_left) {
        devices_report_focus_lost(window->devices);
        window->focus_left = false;
    }
    if (os_seconds() > window->layout_due_at) {
        read_layout(window);
    }
}

void mouse_switch_raw(game_window *window) {
    if (glfwRawMouseMotionSupported()) {
        glfwSetInputMode(window->handle, GLFW_RAW_MOUSE_MOTION, !window->granted.accelerated_mouse);
    }
}

void mouse_switch_capture(game_window *window) {
    glfwSetInputMode(window->handle, GLFW_CURSOR,
                     window->granted.capture_mouse ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    glfwGetCursorPos(window->handle, &window->cursor_x, &window->cursor_y);
    window->pointer_stale = true;
}
