// The window as a canvas that fills a page. The page decides its size, and it always has vsync.
#include "platform/window.h"

#include <emscripten/html5.h>
#include <stdlib.h>

#include "platform/web/page.h"

struct game_window {
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context;
    input_devices *devices;
    char *dropped;
};

void window_prepare(void) {
}

game_window *window_open(window_options options, input_devices *devices, pogo_error *error) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = false;
    attributes.antialias = false; // the renderer has its own
    attributes.powerPreference = EM_WEBGL_POWER_PREFERENCE_HIGH_PERFORMANCE;
    game_window *window = calloc(1, sizeof *window);
    if (!window || !(window->context = emscripten_webgl_create_context("canvas", &attributes))) {
        error_set(error, window ? "Pogo Crypt needs WebGL 2." : "out of memory");
        free(window);
        return NULL;
    }
    emscripten_webgl_make_context_current(window->context);
    if (!options.hidden) {
        window_show(window, devices);
    }
    return window;
}

void window_show(game_window *window, input_devices *devices) {
    window->devices = devices;
    input_listen(devices);
}

void window_close(game_window *window) {
    if (window) {
        emscripten_html5_remove_all_event_listeners();
        emscripten_webgl_destroy_context(window->context);
        free(window->dropped);
        free(window);
    }
}

window_status window_poll(game_window *window, double dead_zone) {
    if (window->devices) {
        input_read_pads(window->devices, dead_zone);
        if (page_took_pointer()) {
            devices_report_focus_lost(window->devices);
        }
        if (page_left_fullscreen()) { // the game's own key puts its setting right
            devices_report_control(window->devices, KEY_F11, 1);
            devices_report_control(window->devices, KEY_F11, 0);
        }
    }
    free(window->dropped);
    window->dropped = page_take_dropped();
    window_status status = {.dropped = window->dropped};
    page_fit_canvas(&status.width, &status.height);
    status.minimised = status.width <= 0 || status.height <= 0;
    return status;
}

void window_apply(game_window *window, const window_settings *wanted) {
    (void)window;
    page_wish(wanted->title, wanted->capture_mouse, !wanted->accelerated_mouse, wanted->fullscreen);
}

void window_present(game_window *window) {
    (void)window;
    page_frame_shown();
}
