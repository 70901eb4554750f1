// A page, or a program under node, has no signals, and is told where its shipped files are.
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/os/back_end.h"

os_path os_shipped_path(const char *name) {
    const char *folder = getenv("POGO_DATA");
    return os_path_join(folder ? folder : "", name);
}

// WebAssembly's memory never shrinks.
void os_return_freed_memory(void) {
}

void os_catch_quit_requests(void) {
}

bool os_quit_requested(void) {
    return false;
}

void os_on_fatal_signal(void (*handler)(const char *cause)) {
    (void)handler;
}

void os_hold_signals(bool hold) {
    (void)hold;
}

int os_last_open(const char *path) {
    (void)path;
    return -1;
}

void os_last_write(int file, const void *bytes, size_t size) {
    write(file, bytes, size);
}

void system_close(int file) {
    close(file);
}

// Emscripten declares it and lacks it. Writing goes ahead with no room reserved.
int fallocate(int file, int mode, off_t offset, off_t size) {
    (void)file;
    (void)mode;
    (void)offset;
    (void)size;
    errno = ENOSYS;
    return -1;
}
