// Times a game's frames, so that two games are measured the same way. A zeroed one is empty.
#ifndef FRAME_PROBE_FRAME_TIMES_H
#define FRAME_PROBE_FRAME_TIMES_H

enum { MOST_TIMED_FRAMES = 1 << 16 };

// In seconds. `cpu` is that of every thread, which another program on the machine hardly changes.
typedef struct {
    double wall, cpu;
} moment;

typedef struct {
    moment first, last, total;
    int count; // of frames after the first
    float walls[MOST_TIMED_FRAMES], cpus[MOST_TIMED_FRAMES];
} frame_times;

moment moment_now(void);

// Call it as each frame ends.
void frame_times_add(frame_times *times);

// Leaves the time since then out of the next frame.
void frame_times_skip(frame_times *times);

// Prints one line of NAME=VALUE. PROBE_LAUNCHED is the time of the launch, in seconds since 1970.
void frame_times_print(frame_times *times);

#endif
