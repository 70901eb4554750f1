// A Wayland compositor for tests. It is a window that fills the screen of open_desktop's X server,
// so xdotool's keys and pointer reach its clients. With no input devices GLFW 3.4 would crash.
#ifndef TESTS_PLATFORM_WESTON_H
#define TESTS_PLATFORM_WESTON_H

enum { WESTON_WIDTH = 640, WESTON_HEIGHT = 360, WESTON_REFRESH_RATE = 60 };

// Points GLFW at it, in this process and its children. It takes the X server's keyboard layout.
void weston_start(void);
void weston_stop(void);

#endif
