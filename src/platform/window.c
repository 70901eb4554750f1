#include "platform/window.h"

#include <stdlib.h>
#include <string.h>

#include <glad/gl.h>
#include <stb_image.h>

#include "core/os.h"
#include "core/utf8.h"
#include "core/vec.h"
#include "platform/internal.h"

enum { LEAST_WIDTH = 320, LEAST_HEIGHT = 180 };

// The desktop finds the game's name and icon by this: it is the name of the desktop entry's file,
// and its StartupWMClass.
static const char app_id[] = "pogocrypt";

#ifdef POGO_SANITIZE
// Keeps the graphics driver loaded. Once it is unloaded, LeakSanitizer cannot see its globals, and
// reports all that they point to.
int dlclose(void *library);
int dlclose(void *library) {
    (void)library;
    return 0;
}
#endif

// X resizes a window some time after it is asked to, so to ask for the size just after leaving
// fullscreen would give the monitor's.
static void on_size(GLFWwindow *handle, int width, int height) {
    game_window *window = window_of(handle);
    if (width <= 0 || height <= 0) { // minimised
        return;
    }
    window->width = width;
    window->height = height;
    window->pointer_stale = true;
    if (!window->granted.fullscreen) {
        window->windowed.width = width;
        window->windowed.height = height;
    }
}

// The desktop entry's pogocrypt.svg, drawn by `rsvg-convert --width 128`. Wayland has no use for
// it, and shows the desktop entry's.
static void set_icon(GLFWwindow *handle) {
    GLFWimage icon = {0};
    size_t size = 0;
    void *file = os_read_file(os_shipped_path("assets/icon.png").text, 1 << 20, &size, NULL);
    icon.pixels =
        file ? stbi_load_from_memory(file, (int)size, &icon.width, &icon.height, NULL, 4) : NULL;
    free(file);
    if (icon.pixels) {
        glfwSetWindowIcon(handle, 1, &icon);
    }
    stbi_image_free(icon.pixels);
}

static game_window *give_up(game_window *window, const char *sentence, pogo_error *error) {
    const char *detail = NULL;
    glfwGetError(&detail);
    error_set(error, "%s (%s)", sentence, detail ? detail : "no reason given");
    window_close(window);
    return NULL;
}

// On Wayland the table's reader is libxkbcommon, which prints an error for an empty one.
void window_prepare(void) {
    if (!getenv("WAYLAND_DISPLAY")) {
        os_skip_compose_table();
    }
}

game_window *window_open(window_options options, input_devices *devices, pogo_error *error) {
    static const char no_opengl[] = "Pogo Crypt needs OpenGL 3.3, which this display does not "
                                    "offer. Installing or updating the graphics driver may help.";
    game_window *window = calloc(1, sizeof *window);
    if (!window) {
        error_set(error, "out of memory");
        return NULL;
    }
    *window = (game_window){.hidden = true};
    if (!glfwInit()) {
        return give_up(window,
                       "Pogo Crypt needs a display, and none could be opened. Start it from a "
                       "desktop, or under xvfb-run.",
                       error);
    }
    window->on_wayland = wayland_in_use();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE); // fullscreen keeps the desktop's video mode
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, options.scale_to_display);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, app_id);
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, app_id);
    wayland_hint_app_id(app_id);
    window->handle = glfwCreateWindow(options.width, options.height, "Pogo Crypt", NULL, NULL);
    if (!window->handle) {
        return give_up(window, no_opengl, error);
    }
    glfwMakeContextCurrent(window->handle);
    if (!gladLoadGL(glfwGetProcAddress)) {
        return give_up(window, no_opengl, error);
    }
    vsync_switch(window);
    glfwSetWindowUserPointer(window->handle, window);
    glfwSetWindowSizeCallback(window->handle, on_size);
    glfwGetWindowSize(window->handle, &options.width, &options.height);
    on_size(window->handle, options.width, options.height);
    if (!options.hidden) {
        window_show(window, devices);
    }
    return window;
}

void window_show(game_window *window, input_devices *devices) {
    int width = 0;
    int height = 0;
    glfwGetWindowSize(window->handle, &width, &height);
    window->devices = devices;
    window->hidden = false;
    // A limit above the size that was asked for would resize the window.
    glfwSetWindowSizeLimits(window->handle, (int)lesser(width, LEAST_WIDTH),
                            (int)lesser(height, LEAST_HEIGHT), GLFW_DONT_CARE, GLFW_DONT_CARE);
    if (!window->on_wayland) {
        set_icon(window->handle);
    }
    keyboard_mouse_listen(window);
    pads_add_layouts(&devices->problem);
    glfwShowWindow(window->handle);
}

void window_close(game_window *window) {
    // On Wayland glfwTerminate unloads its libraries before it disconnects, and then crashes if an
    // event for one of them is still queued. The connection ends with the process anyway.
    if (window && window->on_wayland) {
        glfwDestroyWindow(window->handle);
        glfwPollEvents();
    } else if (window) {
        glfwTerminate();
    }
    free(window);
}

window_status window_poll(game_window *window, double dead_zone) {
    glfwPollEvents();
    if (!window->hidden) {
        keyboard_mouse_after_poll(window);
        pads_read(window->devices, dead_zone);
        fullscreen_keep(window);
    }
    window_status status = {
        .windowed_width = window->windowed.width,
        .windowed_height = window->windowed.height,
        .closing = glfwWindowShouldClose(window->handle),
        .minimised = glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED),
    };
    glfwGetFramebufferSize(window->handle, &status.width, &status.height);
    status.minimised |= status.width <= 0 || status.height <= 0;
    return status;
}

// GLFW needs UTF-8, and a level's title may have been cut short within a character.
static void set_title(GLFWwindow *handle, window_settings wanted) {
    utf8_mend(wanted.title);
    glfwSetWindowTitle(handle, wanted.title);
}

void window_apply(game_window *window, const window_settings *wanted) {
    window_settings had = window->granted;
    window->granted = *wanted;
    if (wanted->fullscreen != had.fullscreen) {
        fullscreen_switch(window);
    }
    if (wanted->fullscreen && had.fullscreen && wanted->monitor != had.monitor) {
        fullscreen_fill_monitor(window);
    }
    if (wanted->accelerated_mouse != had.accelerated_mouse) {
        mouse_switch_raw(window);
    }
    if (wanted->vsync != had.vsync) {
        vsync_switch(window);
    }
    if (wanted->capture_mouse != had.capture_mouse) {
        mouse_switch_capture(window);
    }
    if (strcmp(wanted->title, had.title) != 0) {
        set_title(window->handle, *wanted);
    }
}

void window_present(game_window *window) {
    glfwSwapBuffers(window->handle);
    vsync_after_swap(window);
}
