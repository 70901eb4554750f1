#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/os.h"
#include "core/text.h"

__attribute__((format(printf, 4, 0))) static void
fill(pogo_error *error, const char *file, int line, const char *format, va_list arguments) {
    if (!error) {
        return;
    }
    pogo_error filled = {.line = line};
    int used = 0;
    if (file && line > 0) {
        used = snprintf(filled.message, sizeof filled.message, "%.512s:%d: ", file, line);
    } else if (file) {
        used = snprintf(filled.message, sizeof filled.message, "%.512s: ", file);
    }
    os_format_plain(filled.message + used, sizeof filled.message - used, format, arguments);
    text_make_printable(filled.message);
    *error = filled;
}

bool error_set(pogo_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(error, NULL, 0, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(pogo_error *error, const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(error, file, line, format, arguments);
    va_end(arguments);
    return false;
}
