// The loop that asks for frames, which in a browser is the browser's.
#ifndef PLATFORM_FRAMES_H
#define PLATFORM_FRAMES_H

#include <stdbool.h>

typedef struct {
    double seconds_to_next;
    bool is_last;
    int exit_status; // of the last
} frame_outcome;

// Calls `frame` until the last, and returns the exit status. In a browser it never returns, and the
// page is given the status.
int frames_run(frame_outcome (*frame)(void *context), void *context);

#endif
