// Filling a pogo_error. Both calls return false, so that a failure is one statement.
#ifndef CORE_ERROR_H
#define CORE_ERROR_H

#include <stdbool.h>

#include <pogo/types.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

bool error_set(pogo_error *error, const char *format, ...) PRINTF_LIKE(2);

// Prefixes "file:line: ", or "file: " when `line` is 0. An argument may be the error's own message.
// Control characters become '?', so that text from a file cannot drive a terminal.
bool error_at(pogo_error *error, const char *file, int line, const char *format, ...)
    PRINTF_LIKE(4);

// For a public call's arguments: false, with "WHAT is NULL", when there is nothing there.
static inline bool argument_given(const void *argument, const char *what, pogo_error *error) {
    if (!argument) {
        error_set(error, "%s is NULL", what);
    }
    return argument;
}

#endif
