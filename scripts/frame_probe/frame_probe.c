// Preloaded into a game, this times its buffer swaps, so that two games are measured the same way.
// After PROBE_SECONDS of frames it prints one line and ends the process:
//   probe: FRAMES_A_SECOND CPU_MS_A_FRAME FIRST_FRAME_SECONDS CPU_SECONDS_TO_IT PEAK_MEGABYTES
// PROBE_LAUNCHED is the time of the launch, in seconds since 1970.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

void glfwSwapBuffers(void *window);
void SDL_GL_SwapWindow(void *window);

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double setting(const char *name) {
    const char *text = getenv(name);
    return text ? strtod(text, NULL) : 0;
}

static void swap_and_count(const char *name, void *window) {
    static int frames;
    static double first_wall, first_cpu;
    void *symbol = dlsym(RTLD_NEXT, name);
    void (*swap)(void *) = NULL;
    memcpy(&swap, &symbol, sizeof swap);
    swap(window);

    double wall = seconds_on(CLOCK_REALTIME), cpu = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    if (frames++ == 0) {
        first_wall = wall;
        first_cpu = cpu;
    } else if (wall - first_wall >= setting("PROBE_SECONDS")) {
        struct rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        printf("probe: %.1f %.1f %.2f %.2f %ld\n", (frames - 1) / (wall - first_wall),
               1000 * (cpu - first_cpu) / (frames - 1), first_wall - setting("PROBE_LAUNCHED"),
               first_cpu, usage.ru_maxrss / 1024);
        fflush(stdout);
        _Exit(0);
    }
}

void glfwSwapBuffers(void *window) {
    swap_and_count("glfwSwapBuffers", window);
}

void SDL_GL_SwapWindow(void *window) {
    swap_and_count("SDL_GL_SwapWindow", window);
}
