// Preloaded into a game of SDL's, this times its buffer swaps. After PROBE_SECONDS of frames it
// prints their figures and ends the process.
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "frame_times.h"

void SDL_GL_SwapWindow(void *window);

void SDL_GL_SwapWindow(void *window) {
    static frame_times times;
    void *symbol = dlsym(RTLD_NEXT, "SDL_GL_SwapWindow");
    void (*swap)(void *) = NULL;
    memcpy(&swap, &symbol, sizeof swap);
    swap(window);
    frame_times_add(&times);
    const char *seconds = getenv("PROBE_SECONDS");
    if (times.total.wall > (seconds ? strtod(seconds, NULL) : 0)) {
        frame_times_print(&times);
        _Exit(0);
    }
}
