// Tells Wayland from X11. The GLFW that runs the game may be newer than the header that built it,
// so what came with 3.4 is looked for at run time.
#include <string.h>

#include "platform/internal.h"

#if GLFW_VERSION_MAJOR == 3 && GLFW_VERSION_MINOR < 4
enum { GLFW_WAYLAND_APP_ID = 0x00026001, GLFW_PLATFORM_WAYLAND = 0x00060003 };
int glfwGetPlatform(void) __attribute__((weak));

static bool has_glfw_3_4(void) {
    return glfwGetPlatform;
}
#else
static bool has_glfw_3_4(void) {
    return true;
}
#endif

// An older GLFW is built for one window system, which its version names.
bool wayland_in_use(void) {
    return has_glfw_3_4() ? glfwGetPlatform() == GLFW_PLATFORM_WAYLAND
                          : strstr(glfwGetVersionString(), "Wayland") != NULL;
}

void wayland_hint_app_id(const char *id) {
    if (has_glfw_3_4()) {
        glfwWindowHintString(GLFW_WAYLAND_APP_ID, id);
    }
}
