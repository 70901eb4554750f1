// Fullscreen fills one monitor in the video mode that it already has.
#include <stddef.h>

#include "core/vec.h"
#include "platform/internal.h"

// Empty when the monitor is NULL or has no mode.
static screen_box box_of(GLFWmonitor *monitor) {
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    screen_box box = {0};
    if (mode) {
        box = (screen_box){.width = mode->width, .height = mode->height};
        glfwGetMonitorPos(monitor, &box.x, &box.y);
    }
    return box;
}

// The monitor under the middle of a window, or NULL. It lasts only until the next poll of events.
static GLFWmonitor *monitor_under(screen_box window) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        screen_box box = box_of(monitors[i]);
        int x = window.x + window.width / 2 - box.x;
        int y = window.y + window.height / 2 - box.y;
        if (x >= 0 && x < box.width && y >= 0 && y < box.height) {
            return monitors[i];
        }
    }
    return NULL;
}

// Some drivers forget the swap interval on the way.
static void move_to(game_window *window, GLFWmonitor *monitor, screen_box box, int refresh_rate) {
    glfwSetWindowMonitor(window->handle, monitor, box.x, box.y, box.width, box.height,
                         refresh_rate > 0 ? refresh_rate : GLFW_DONT_CARE);
    vsync_switch(window);
    window->pointer_stale = true;
}

void fullscreen_fill_monitor(game_window *window) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    int wanted = window->granted.monitor;
    GLFWmonitor *monitor =
        wanted > 0 && wanted <= count ? monitors[wanted - 1] : monitor_under(window->windowed);
    monitor = monitor ? monitor : glfwGetPrimaryMonitor();
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode) {
        int refresh_rate = mode->refreshRate;
        move_to(window, monitor, box_of(monitor), refresh_rate);
    }
}

// GLFW takes a window out of fullscreen when its monitor is unplugged.
void fullscreen_keep(game_window *window) {
    if (window->granted.fullscreen && !glfwGetWindowMonitor(window->handle)) {
        fullscreen_fill_monitor(window);
    }
}

// GLFW resizes the window at once, with no call back, while the compositor still takes it to be
// fullscreen. That ends the connection if the window and its frame are larger than the monitor.
static void leave_on_wayland(game_window *window) {
    int full_width = window->width;
    int full_height = window->height;
    screen_box box = {.width = (int)lesser(window->windowed.width, full_width),
                      .height = (int)lesser(window->windowed.height, full_height)};
    move_to(window, NULL, box, 0);

    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    glfwGetWindowFrameSize(window->handle, &left, &top, &right, &bottom);
    window->width = (int)lesser(box.width, full_width - left - right);
    window->height = (int)lesser(box.height, full_height - top - bottom);
    glfwSetWindowSize(window->handle, window->width, window->height);
}

void fullscreen_switch(game_window *window) {
    screen_box *box = &window->windowed;
    if (window->granted.fullscreen) {
        if (!window->on_wayland) { // which keeps a window's position to itself
            glfwGetWindowPos(window->handle, &box->x, &box->y);
        }
        fullscreen_keep(window);
        return;
    }
    if (window->on_wayland) {
        leave_on_wayland(window);
        return;
    }
    if (!monitor_under(*box)) { // the one that it came from has gone
        screen_box primary = box_of(glfwGetPrimaryMonitor());
        box->x = primary.x + (primary.width > box->width ? (primary.width - box->width) / 2 : 0);
        box->y =
            primary.y + (primary.height > box->height ? (primary.height - box->height) / 2 : 0);
    }
    move_to(window, NULL, *box, 0);
}
