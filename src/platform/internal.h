// What the parts of the platform share. GLFW is called from the main thread alone, and calls back
// on it. Positions and sizes here are in its screen coordinates, which need not be pixels.
#ifndef PLATFORM_INTERNAL_H
#define PLATFORM_INTERNAL_H

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "platform/window.h"

typedef struct {
    int x, y, width, height;
} screen_box;

struct game_window {
    GLFWwindow *handle;
    input_devices *devices;
    window_settings granted;
    bool hidden, on_wayland;
    int width, height;
    screen_box windowed; // where it goes when it leaves fullscreen

    double cursor_x, cursor_y;
    bool cursor_jumped; // its next position is not a movement
    bool pointer_stale; // the window has changed under the pointer since that last moved
    bool focus_left;    // during this poll, and it has not come back
    double layout_due_at, frame_due_at; // by os_seconds
};

static inline game_window *window_of(GLFWwindow *handle) {
    return glfwGetWindowUserPointer(handle);
}

// Call this one when `granted.fullscreen` has changed, and the next after each poll of events.
void fullscreen_switch(game_window *window);
void fullscreen_keep(game_window *window);

// Call it when `granted.monitor` has changed in fullscreen.
void fullscreen_fill_monitor(game_window *window);

// Call this one when `granted.vsync` has changed, and the next after each swap.
void vsync_switch(const game_window *window);
void vsync_after_swap(game_window *window);

// Both need glfwInit. The app id is for the next window, and GLFW 3.3 cannot set one.
bool wayland_in_use(void);
void wayland_hint_app_id(const char *id);

void keyboard_mouse_listen(game_window *window);
void keyboard_mouse_after_poll(game_window *window);

// Call these when `granted.capture_mouse`, and `granted.accelerated_mouse`, has changed.
void mouse_switch_capture(game_window *window);
void mouse_switch_raw(game_window *window);

// Adds the player's gamecontrollerdb.txt, if there is one. `error` gets its first bad line.
void pads_add_layouts(pogo_error *error);
void pads_read(input_devices *devices, double dead_zone);

#endif
