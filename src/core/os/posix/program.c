// Starting a program, and telling its user why it stops.
#include <string.h>
#include <unistd.h>

#include "core/os.h"

void os_start_program(void) {
}

void os_alert(const char *message) {
    os_last_write(STDERR_FILENO, message, strlen(message));
    os_last_write(STDERR_FILENO, "\n", 1);
}
