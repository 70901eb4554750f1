// The window, its OpenGL 3.3 context and its devices, through GLFW or a browser. A process has one
// at a time, and only its main thread may make these calls.
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "core/error.h"
#include "view/input/devices.h"

typedef struct game_window game_window;

typedef struct {
    int width, height;
    bool scale_to_display; // the size is for an ordinary display, and grows on a dense one
    bool hidden;           // until window_show; it can be drawn into and read back
} window_options;

// What the game wants of the window. Only what differs from the last call is acted on.
typedef struct {
    char title[160];
    bool fullscreen, vsync;
    int monitor; // for fullscreen, counted from 1; 0 for the one that the window is on
    bool capture_mouse;
    bool accelerated_mouse; // as the desktop moves its pointer, and not raw
} window_settings;

typedef struct {
    int width, height;                   // of the framebuffer, in pixels
    int windowed_width, windowed_height; // the window's size when it is not fullscreen
    const char *dropped;                 // a file dropped on a browser's page, until the next poll
    bool closing;
    bool minimised; // never on Wayland, which does not tell
} window_status;

// Shortens window_open. It changes the environment, so call it before any thread starts.
void window_prepare(void);

// Makes the context current and loads OpenGL. Returns NULL, with a sentence for the player, when
// there is no display or no OpenGL 3.3. `devices` must outlive the window, and may be NULL for a
// hidden one.
game_window *window_open(window_options options, input_devices *devices, pogo_error *error);

// Gives a hidden window its devices, and shows it. It keeps the size that it was opened at, since
// Mesa's software driver learns of a new one only after drawing a frame at the old.
void window_show(game_window *window, input_devices *devices);

// Accepts NULL.
void window_close(game_window *window);

// Reports to the devices all that has happened since the last call.
window_status window_poll(game_window *window, double dead_zone);

void window_apply(game_window *window, const window_settings *wanted);

// Shows what has been drawn. It returns even if the window cannot be seen.
void window_present(game_window *window);

#endif
