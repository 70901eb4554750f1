// Opening, inspecting and listing files and folders.
#include <fcntl.h>
#include <inttypes.h>
#include <io.h>
#include <string.h>

#include "core/array.h"
#include "core/hash.h"
#include "core/os/windows/internal.h"

HANDLE open_shared(const char *path, DWORD access, DWORD disposition) {
    return CreateFileW(wide_path(path).text, access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, disposition,
                       access ? FILE_ATTRIBUTE_NORMAL : FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

void close_handle(HANDLE handle) {
    DWORD earlier = GetLastError();
    if (handle && handle != INVALID_HANDLE_VALUE) {
        CloseHandle(handle);
    }
    SetLastError(earlier);
}

FILE *system_open(const char *path, bool for_writing) {
    HANDLE file = for_writing ? open_shared(path, GENERIC_WRITE, CREATE_ALWAYS)
                              : open_shared(path, GENERIC_READ, OPEN_EXISTING);
    int descriptor = file == INVALID_HANDLE_VALUE ? -1 : _open_osfhandle((intptr_t)file, _O_BINARY);
    if (descriptor < 0) {
        close_handle(file);
        return NULL;
    }
    FILE *stream = _fdopen(descriptor, for_writing ? "wb" : "rb");
    if (!stream) {
        _close(descriptor);
    }
    return stream;
}

static uint64_t from_halves(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

// Returns one of FILE_TYPE_*: unknown when there is no such file. Only a disk's files have facts.
static DWORD examine(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
    *facts = (BY_HANDLE_FILE_INFORMATION){0};
    HANDLE file = open_shared(path, 0, OPEN_EXISTING);
    DWORD type = file == INVALID_HANDLE_VALUE ? FILE_TYPE_UNKNOWN : GetFileType(file);
    if (type == FILE_TYPE_DISK) {
        GetFileInformationByHandle(file, facts);
    }
    close_handle(file);
    return type;
}

os_file_info os_inspect(const char *path) {
    static const uint64_t start_of_1970 = 116444736000000000; // Windows counts 100 ns from 1601
    BY_HANDLE_FILE_INFORMATION facts;
    DWORD type = examine(path, &facts);
    if (type != FILE_TYPE_DISK) {
        return (os_file_info){.exists = type != FILE_TYPE_UNKNOWN};
    }
    bool is_folder = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    FILETIME time = facts.ftLastWriteTime;
    uint64_t modified = from_halves(time.dwHighDateTime, time.dwLowDateTime) - start_of_1970;
    return (os_file_info){.exists = true,
                          .is_folder = is_folder,
                          .is_file = !is_folder,
                          .size = (int64_t)from_halves(facts.nFileSizeHigh, facts.nFileSizeLow),
                          .modified = (int64_t)(modified * 100)};
}

// Some network drives give every file the number 0, and then only its name tells it apart.
bool system_identify(const char *path, file_identity *identity) {
    BY_HANDLE_FILE_INFORMATION facts;
    bool on_disk = examine(path, &facts) == FILE_TYPE_DISK;
    *identity = (file_identity){facts.dwVolumeSerialNumber,
                                from_halves(facts.nFileIndexHigh, facts.nFileIndexLow)};
    if (on_disk && identity->number == 0) {
        os_path whole = os_path_resolve(path);
        identity->number = hash_bytes(0, whole.text, strlen(whole.text));
    }
    return on_disk;
}

bool system_name_is_taken(const char *path) {
    wide_text wide = wide_path(path);
    bool is_device = wide.text[0] && wide.text[2] == L'.'; // every numbered name would be one too
    return !is_device && GetFileAttributesW(wide.text) != INVALID_FILE_ATTRIBUTES;
}

os_path os_temporary_file(pogo_error *error) {
    wchar_t folder[MAX_PATH + 1] = L"";
    wchar_t name[MAX_PATH + 1];
    if (GetTempPathW(COUNT_OF(folder), folder) && GetTempFileNameW(folder, L"pog", 0, name)) {
        return path_from_wide(name);
    }
    system_error(error, path_from_wide(folder).text, "make a temporary file");
    return os_path_from("");
}

bool os_rename(const char *from, const char *to, pogo_error *error) {
    return move_over(from, to) || system_error(error, from, "rename");
}

bool os_remove(const char *path, pogo_error *error) {
    wide_text wide = wide_path(path);
    return (os_inspect(path).is_folder ? RemoveDirectoryW(wide.text) : DeleteFileW(wide.text)) ||
           system_error(error, path, "remove");
}

// A folder takes its rights from the one above, and the user's own are private already.
bool system_make_folder(const char *path, bool is_private) {
    (void)is_private;
    return os_inspect(path).is_folder || CreateDirectoryW(wide_path(path).text, NULL) ||
           (GetLastError() == ERROR_ALREADY_EXISTS && os_inspect(path).is_folder);
}

// A mutex named after the folder, which Windows frees if its holder dies. A handle fits an int.
int os_claim_folder(const char *path) {
    file_identity folder;
    if (!os_inspect(path).is_folder || !system_identify(path, &folder)) {
        return -1;
    }
    char name[64];
    snprintf(name, sizeof name, "pogocrypt-%" PRIx64 "-%" PRIx64, folder.volume, folder.number);
    HANDLE mutex = CreateMutexA(NULL, FALSE, name);
    DWORD outcome = mutex ? WaitForSingleObject(mutex, 10000) : WAIT_FAILED;
    if (outcome != WAIT_OBJECT_0 && outcome != WAIT_ABANDONED) {
        close_handle(mutex);
        return -1;
    }
    return HandleToLong(mutex);
}

void os_release_folder(int claim) {
    if (claim >= 0) {
        ReleaseMutex(LongToHandle(claim));
        CloseHandle(LongToHandle(claim));
    }
}

bool system_list_names(const char *folder, bool (*add)(void *context, const char *name),
                       void *context) {
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_path(os_path_join(folder, "*").text).text, &entry);
    if (search == INVALID_HANDLE_VALUE) { // the root of an empty drive has not even "."
        return GetLastError() == ERROR_FILE_NOT_FOUND && os_inspect(folder).is_folder;
    }
    bool going = true;
    do {
        going = (entry.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) ||
                add(context, path_from_wide(entry.cFileName).text);
    } while (going && FindNextFileW(search, &entry));
    DWORD reason = going ? GetLastError() : ERROR_NOT_ENOUGH_MEMORY;
    FindClose(search);
    SetLastError(reason);
    return reason == ERROR_NO_MORE_FILES;
}
