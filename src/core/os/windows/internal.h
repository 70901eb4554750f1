// What the parts of the Windows back end share.
#ifndef CORE_OS_WINDOWS_INTERNAL_H
#define CORE_OS_WINDOWS_INTERNAL_H

#include <windows.h>

#include "core/os/back_end.h"

// UTF-16, with room for any os_path. It is empty if the text was too long.
typedef struct {
    wchar_t text[sizeof(os_path) + 64];
} wide_text;

wide_text wide_from(const char *text);

// A path as the file calls want it: whole, and marked so that it may pass 260 letters.
wide_text wide_path(const char *path);

// Without that mark.
os_path path_from_wide(const wchar_t *text);

// Opens a file that others may still read, write, replace or remove, as they could on Linux. With
// no access asked for, it opens a folder too.
HANDLE open_shared(const char *path, DWORD access, DWORD disposition);

// Closes a handle that may have failed to open, and keeps the reason for an earlier failure.
void close_handle(HANDLE handle);

// Moves a file onto another in one step.
bool move_over(const char *from, const char *to);

// What an exception's code, or the exit status of a process that it ended, means.
const char *fault_name(DWORD code);

// Never returns if this process was started as a worker.
void serve_if_worker(void);

#endif
