// Vertical sync. On Wayland a swap that waits for the display never returns while the window is
// minimised or covered, and GLFW cannot tell when that is. No frame tears there, so the swap does
// not wait, and the clock holds frames to the display's rate.
#include "core/os.h"
#include "core/vec.h"
#include "platform/internal.h"

enum { USUAL_REFRESH_RATE = 60 };

// Wayland does not say which monitor a window is on, and too many frames are better than too few.
static double fastest_refresh_rate(void) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    double rate = 0;
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        rate = greater(rate, mode ? mode->refreshRate : 0);
    }
    return rate > 0 ? rate : USUAL_REFRESH_RATE;
}

void vsync_switch(const game_window *window) {
    glfwSwapInterval(window->granted.vsync && !window->on_wayland);
}

// Counting from when the last frame was due keeps oversleeping from adding up.
void vsync_after_swap(game_window *window) {
    if (window->granted.vsync && window->on_wayland) {
        double now = os_seconds();
        window->frame_due_at = greater(window->frame_due_at + 1 / fastest_refresh_rate(), now);
        os_sleep(window->frame_due_at - now);
    }
}
