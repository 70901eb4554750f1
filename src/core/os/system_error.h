// The error of a file call that has just failed.
#ifndef CORE_OS_SYSTEM_ERROR_H
#define CORE_OS_SYSTEM_ERROR_H

#include <errno.h>
#include <string.h>

#include "core/error.h"

static inline bool system_error(pogo_error *error, const char *path, const char *action) {
    return error_at(error, path, 0, "cannot %s: %s", action, strerror(errno));
}

#endif
