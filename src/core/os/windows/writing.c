// Writing whole files, so that a failure costs nothing that was there.
#include "core/os/windows/internal.h"

enum { TRIES = 50, TRY_MILLISECONDS = 20, BLOCK = 1 << 30 };

// Virus scanners and indexers open each new file for a moment, and it cannot be moved meanwhile.
bool move_over(const char *from, const char *to) {
    wide_text source = wide_path(from);
    wide_text target = wide_path(to);
    DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int tries = 1; !MoveFileExW(source.text, target.text, flags); tries++) {
        DWORD reason = GetLastError();
        if (tries == TRIES ||
            (reason != ERROR_SHARING_VIOLATION && reason != ERROR_ACCESS_DENIED)) {
            return false;
        }
        Sleep(TRY_MILLISECONDS);
    }
    return true;
}

static bool write_all(HANDLE file, const char *bytes, size_t size) {
    for (DWORD done = 0; size > 0; bytes += done, size -= done) {
        if (!WriteFile(file, bytes, (DWORD)(size < BLOCK ? size : BLOCK), &done, NULL) || !done) {
            return false;
        }
    }
    return true;
}

static bool write_to(const char *path, DWORD disposition, const void *bytes, size_t size) {
    HANDLE file = open_shared(path, GENERIC_WRITE, disposition);
    bool written =
        file != INVALID_HANDLE_VALUE && write_all(file, bytes, size) &&
        (GetFileType(file) != FILE_TYPE_DISK || (SetEndOfFile(file) && FlushFileBuffers(file)));
    close_handle(file);
    return written;
}

static bool has_hard_links(const char *path) {
    BY_HANDLE_FILE_INFORMATION facts;
    HANDLE file = open_shared(path, 0, OPEN_EXISTING);
    bool has_links = GetFileInformationByHandle(file, &facts) && facts.nNumberOfLinks > 1;
    close_handle(file);
    return has_links;
}

bool os_write_file(const char *path, const void *bytes, size_t size, pogo_error *error) {
    os_file_info old = os_inspect(path);
    if (old.exists && !old.is_file) { // a pipe or device must stay one
        return write_to(path, OPEN_EXISTING, bytes, size) || system_error(error, path, "write");
    }
    os_path target = old.exists ? os_path_resolve(path) : os_path_from(path);
    if (!target.text[0]) {
        SetLastError(ERROR_INVALID_NAME);
        return system_error(error, path, "write");
    }
    char part[sizeof target.text + 32];
    snprintf(part, sizeof part, "%s.%lu.part", target.text, GetCurrentProcessId());
    bool written = write_to(part, CREATE_ALWAYS, bytes, size) &&
                   (has_hard_links(target.text) ? write_to(target.text, OPEN_EXISTING, bytes, size)
                                                : move_over(part, target.text));
    if (!written) {
        system_error(error, path, "write");
    }
    DeleteFileW(wide_path(part).text);
    return written;
}

bool os_copy_file(const char *from, const char *to, pogo_error *error) {
    HANDLE source = open_shared(from, GENERIC_READ, OPEN_EXISTING);
    if (source == INVALID_HANDLE_VALUE) {
        return system_error(error, from, "open");
    }
    CloseHandle(source);
    return CopyFileW(wide_path(from).text, wide_path(to).text, TRUE) ||
           system_error(error, to, "write");
}

// A handle fits an int, and one that failed to open is -1.
int os_last_open(const char *path) {
    return HandleToLong(open_shared(path, GENERIC_WRITE, CREATE_NEW));
}

void os_last_write(int file, const void *bytes, size_t size) {
    write_all(LongToHandle(file), bytes, size);
}

void system_close(int file) {
    CloseHandle(LongToHandle(file));
}
