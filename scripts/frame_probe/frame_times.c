#include "frame_times.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

moment moment_now(void) {
    return (moment){seconds_on(CLOCK_REALTIME), seconds_on(CLOCK_PROCESS_CPUTIME_ID)};
}

void frame_times_add(frame_times *times) {
    moment now = moment_now();
    if (times->first.wall == 0) {
        times->first = now;
    } else if (times->count < MOST_TIMED_FRAMES) {
        times->total.wall += now.wall - times->last.wall;
        times->total.cpu += now.cpu - times->last.cpu;
        times->walls[times->count] = (float)(now.wall - times->last.wall);
        times->cpus[times->count++] = (float)(now.cpu - times->last.cpu);
    }
    times->last = now;
}

void frame_times_skip(frame_times *times) {
    times->last = moment_now();
}

static int by_length(const void *left, const void *right) {
    float a = *(const float *)left, b = *(const float *)right;
    return (a > b) - (a < b);
}

static void print_spread(const char *clock, float *frames, int count) {
    int worst = 0;
    for (int i = 0; i < count; i++) {
        worst = frames[i] > frames[worst] ? i : worst;
    }
    qsort(frames, (size_t)count, sizeof *frames, by_length);
    printf(" %s_median_ms=%.1f %s_worst=%.2f %s_worst_at=%d", clock, 1000 * frames[count / 2],
           clock, frames[count - 1] / frames[count / 2], clock, worst + 1);
}

void frame_times_print(frame_times *times) {
    if (times->count == 0) {
        return;
    }
    const char *launched = getenv("PROBE_LAUNCHED");
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("probe: frames=%d fps=%.2f cpu_ms=%.1f start_s=%.2f peak_mb=%.1f", times->count,
           times->count / times->total.wall, 1000 * times->total.cpu / times->count,
           launched ? times->first.wall - strtod(launched, NULL) : 0,
           (double)usage.ru_maxrss / 1024);
    print_spread("wall", times->walls, times->count);
    print_spread("cpu", times->cpus, times->count);
    printf("\n");
    fflush(stdout);
}
