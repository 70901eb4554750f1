// The C library's clock, allocator, environment and locale.
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/os.h"

double os_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void *os_allocate_aligned(size_t alignment, size_t size) {
    void *memory = aligned_alloc(alignment, size);
    return memory ? memset(memory, 0, size) : NULL;
}

void os_free_aligned(void *memory) {
    free(memory);
}

void os_skip_compose_table(void) {
    setenv("XCOMPOSEFILE", "/dev/null", 0);
}

void os_use_locale_characters(void) {
    setlocale(LC_CTYPE, "");
}

bool os_errors_go_to_terminal(void) {
    return isatty(STDERR_FILENO);
}

void os_sleep(double seconds) {
    if (seconds > 0) {
        time_t whole = (time_t)seconds;
        nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
    }
}

// Asking for the "C" locale returns a built-in object, so these two allocate nothing.
int os_format_plain(char *buffer, size_t size, const char *format, va_list arguments) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t previous = uselocale(plain);
    int length = vsnprintf(buffer, size, format, arguments);
    uselocale(previous);
    freelocale(plain);
    return length;
}

double os_parse_plain(const char *text, char **end) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    double value = strtod_l(text, end, plain);
    freelocale(plain);
    return value;
}
