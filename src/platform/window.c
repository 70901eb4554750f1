#include "platform/window.h"

#include <stdlib.h>
#include <string.h>

#include <glad/gl.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "core/os.h"
#include "core/text.h"

_Static_assert(KEY_COUNT == GLFW_KEY_LAST + 1 && KEY_ESCAPE == GLFW_KEY_ESCAPE &&
                   KEY_END == GLFW_KEY_END && KEY_F1 == GLFW_KEY_F1 &&
                   KEY_PAD_ENTER == GLFW_KEY_KP_ENTER && KEY_LEFT_SHIFT == GLFW_KEY_LEFT_SHIFT,
               "keys carry GLFW's numbers");
_Static_assert(PAD_LEFT - PAD_A == GLFW_GAMEPAD_BUTTON_DPAD_LEFT &&
                   PAD_AXIS_COUNT == GLFW_GAMEPAD_AXIS_LAST + 1 &&
                   DEVICES_MAX_PADS == GLFW_JOYSTICK_LAST + 1,
               "pads are in GLFW's order");

struct game_window {
    GLFWwindow *handle;
    input_devices *devices;
    window_wish granted;
    bool hidden;
    int x, y, width, height; // when not fullscreen
    double cursor_x, cursor_y;
    bool cursor_jumped;
    bool focus_left; // during this poll, and it has not come back
    double layout_read_at;
};

#ifdef POGO_SANITIZE
// Keeps the graphics driver loaded. Once it is unloaded, LeakSanitizer cannot see its globals, and
// reports all that they point to.
int dlclose(void *library);
int dlclose(void *library) {
    (void)library;
    return 0;
}
#endif

static game_window *window_of(GLFWwindow *handle) {
    return glfwGetWindowUserPointer(handle);
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    (void)modifiers;
    if (action != GLFW_REPEAT) {
        devices_report_control(window_of(handle)->devices, key, action == GLFW_PRESS);
    }
}

static void on_button(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)modifiers;
    devices_report_control(window_of(handle)->devices, MOUSE_LEFT + button, action == GLFW_PRESS);
}

static void on_cursor(GLFWwindow *handle, double x, double y) {
    game_window *window = window_of(handle);
    int width = 0;
    int height = 0;
    glfwGetWindowSize(handle, &width, &height);
    if (window->granted.capture_mouse) {
        if (!window->cursor_jumped) {
            devices_report_motion(window->devices, x - window->cursor_x, y - window->cursor_y);
        }
    } else if (width > 0 && height > 0) {
        // The cursor is in window coordinates, which need not be the framebuffer's pixels.
        devices_report_pointer(window->devices, x / width, y / height);
    }
    window->cursor_x = x;
    window->cursor_y = y;
    window->cursor_jumped = false;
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
    window->focus_left = !focused;
    for (int control = 1; window->focus_left && control < PAD_A; control++) {
        if (window->devices->latest.amount[control] > 0) {
            devices_report_focus_lost(window->devices);
            window->focus_left = false;
        }
    }
}

// No event tells of a change of layout, so it is read again now and then.
static void read_layout(game_window *window) {
    for (int key = KEY_SPACE + 1; key <= GLFW_KEY_WORLD_2; key++) {
        const char *name = control_name(key).text[0] ? glfwGetKeyName(key, 0) : NULL;
        text_format(window->devices->key_caps[key], sizeof window->devices->key_caps[key], "%s",
                    name ? name : "");
    }
    window->layout_read_at = glfwGetTime();
}

static void read_pads(game_window *window, double dead_zone) {
    pad_report pads[DEVICES_MAX_PADS] = {0};
    for (int slot = 0; slot < DEVICES_MAX_PADS; slot++) {
        GLFWgamepadstate state;
        pads[slot].mapped = glfwGetGamepadState(slot, &state);
        for (int i = 0; pads[slot].mapped && i < PAD_BUTTON_COUNT; i++) {
            pads[slot].buttons[i] = state.buttons[i] == GLFW_PRESS;
        }
        for (int i = 0; pads[slot].mapped && i < PAD_AXIS_COUNT; i++) {
            pads[slot].axes[i] = state.axes[i];
        }
    }
    devices_report_pads(window->devices, pads, dead_zone);
}

// GLFW's own list of pads is as old as its release.
static void add_pad_layouts(void) {
    size_t size = 0;
    char *layouts = os_read_file(os_path_join(os_config_folder().text, "gamecontrollerdb.txt").text,
                                 4 << 20, &size, NULL);
    if (layouts) {
        glfwUpdateGamepadMappings(layouts);
    }
    free(layouts);
}

static game_window *give_up(game_window *window, const char *sentence, pogo_error *error) {
    const char *detail = NULL;
    glfwGetError(&detail);
    error_set(error, "%s (%s)", sentence, detail ? detail : "no reason given");
    window_close(window);
    return NULL;
}

game_window *window_open(window_options options, input_devices *devices, pogo_error *error) {
    static const char no_opengl[] = "Pogo Crypt needs OpenGL 3.3, which this display does not "
                                    "offer. Installing or updating the graphics driver may help.";
    game_window *window = calloc(1, sizeof *window);
    if (!window) {
        error_set(error, "out of memory");
        return NULL;
    }
    *window = (game_window){.devices = devices, .hidden = options.hidden};
    if (!glfwInit()) {
        return give_up(window,
                       "Pogo Crypt needs a display, and none could be opened. Start it from a "
                       "desktop, or under xvfb-run.",
                       error);
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE); // fullscreen keeps the desktop's video mode
    glfwWindowHint(GLFW_VISIBLE, !options.hidden);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, options.scale_to_display);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "pogocrypt");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "pogocrypt");
    window->handle = glfwCreateWindow(options.width, options.height, "Pogo Crypt", NULL, NULL);
    if (!window->handle) {
        return give_up(window, no_opengl, error);
    }
    glfwMakeContextCurrent(window->handle);
    if (!gladLoadGL(glfwGetProcAddress)) {
        return give_up(window, no_opengl, error);
    }
    glfwSwapInterval(0);
    glfwSetWindowUserPointer(window->handle, window);
    if (!options.hidden) {
        glfwSetWindowSizeLimits(window->handle, 320, 180, GLFW_DONT_CARE, GLFW_DONT_CARE);
        glfwSetKeyCallback(window->handle, on_key);
        glfwSetMouseButtonCallback(window->handle, on_button);
        glfwSetCursorPosCallback(window->handle, on_cursor);
        glfwSetCursorEnterCallback(window->handle, on_enter);
        glfwSetScrollCallback(window->handle, on_scroll);
        glfwSetWindowFocusCallback(window->handle, on_focus);
        if (glfwRawMouseMotionSupported()) {
            glfwSetInputMode(window->handle, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
        }
        read_layout(window);
        add_pad_layouts();
    }
    return window;
}

void window_close(game_window *window) {
    if (window) {
        glfwTerminate();
        free(window);
    }
}

window_status window_poll(game_window *window, double dead_zone) {
    glfwPollEvents();
    if (window->focus_left) {
        devices_report_focus_lost(window->devices);
        window->focus_left = false;
    }
    if (!window->hidden) {
        read_pads(window, dead_zone);
        if (glfwGetTime() > window->layout_read_at + 1) {
            read_layout(window);
        }
    }
    if (!window->granted.fullscreen) {
        glfwGetWindowSize(window->handle, &window->width, &window->height);
    }
    window_status status = {
        .windowed_width = window->width,
        .windowed_height = window->height,
        .closing = glfwWindowShouldClose(window->handle),
        .minimised = glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED),
    };
    glfwGetFramebufferSize(window->handle, &status.width, &status.height);
    status.minimised |= status.width <= 0 || status.height <= 0;
    return status;
}

// The monitor under the middle of the window.
static GLFWmonitor *nearest_monitor(const game_window *window) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        int x = 0;
        int y = 0;
        glfwGetMonitorPos(monitors[i], &x, &y);
        x = window->x + window->width / 2 - x;
        y = window->y + window->height / 2 - y;
        if (mode && x >= 0 && x < mode->width && y >= 0 && y < mode->height) {
            return monitors[i];
        }
    }
    return glfwGetPrimaryMonitor();
}

static void set_fullscreen(game_window *window, bool fullscreen) {
    if (!fullscreen) {
        glfwSetWindowMonitor(window->handle, NULL, window->x, window->y, window->width,
                             window->height, GLFW_DONT_CARE);
        return;
    }
    glfwGetWindowPos(window->handle, &window->x, &window->y);
    glfwGetWindowSize(window->handle, &window->width, &window->height);
    GLFWmonitor *monitor = nearest_monitor(window);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode) {
        glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height,
                             mode->refreshRate > 0 ? mode->refreshRate : GLFW_DONT_CARE);
    }
}

void window_grant(game_window *window, const window_wish *wish) {
    window_wish had = window->granted;
    window->granted = *wish;
    if (wish->fullscreen != had.fullscreen) {
        set_fullscreen(window, wish->fullscreen);
    }
    if (wish->vsync != had.vsync || wish->fullscreen != had.fullscreen) {
        glfwSwapInterval(wish->vsync);
    }
    if (wish->capture_mouse != had.capture_mouse) {
        glfwSetInputMode(window->handle, GLFW_CURSOR,
                         wish->capture_mouse ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
        glfwGetCursorPos(window->handle, &window->cursor_x, &window->cursor_y);
    }
    if (strcmp(wish->title, had.title) != 0) {
        glfwSetWindowTitle(window->handle, wish->title);
    }
}

void window_present(game_window *window) {
    glfwSwapBuffers(window->handle);
}
