// The clock, the allocator and the locale.
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "core/os/windows/internal.h"

double os_seconds(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

bool os_errors_go_to_terminal(void) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

// Sleep() counts in steps of 16 ms, which is a whole frame.
void os_sleep(double seconds) {
    enum { HIGH_RESOLUTION = 2 }; // a flag that MinGW-w64 10 has no name for
    if (seconds <= 0) {
        return;
    }
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    LARGE_INTEGER from_now = {.QuadPart = -(LONGLONG)(seconds * 1e7) - 1};
    if (timer && SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    }
    close_handle(timer);
}

void *os_allocate_aligned(size_t alignment, size_t size) {
    void *memory = _aligned_malloc(size, alignment);
    return memory ? memset(memory, 0, size) : NULL;
}

void os_free_aligned(void *memory) {
    _aligned_free(memory);
}

// Windows hands large blocks back by itself, has no Xlib, and gives typed letters as Unicode.
void os_return_freed_memory(void) {
}

void os_skip_compose_table(void) {
}

void os_use_locale_characters(void) {
}

// The locale stays "C": our programs never set it, and there is no libpogo for others to load.
int os_format_plain(char *buffer, size_t size, const char *format, va_list arguments) {
    return vsnprintf(buffer, size, format, arguments);
}

double os_parse_plain(const char *text, char **end) {
    return strtod(text, end);
}
