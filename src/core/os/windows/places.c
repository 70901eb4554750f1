// How paths are spelt and resolved, and where the shipped files and the user's are.
#include <string.h>
#include <wchar.h>

#include "core/array.h"
#include "core/os/windows/internal.h"

const char system_separator = '\\';

// "C:\", "C:", "\" or "\\server\share\".
size_t system_root_length(const char *path) {
    static const char separators[] = "/\\";
    size_t leading = strspn(path, separators);
    if (leading == 2) {
        const char *end = path + leading;
        for (int part = 0; part < 2 && (end = strpbrk(end, separators)); part++) {
            end++;
        }
        return end ? (size_t)(end - path) : leading;
    }
    char letter = (char)(path[0] | ('a' - 'A'));
    if (letter >= 'a' && letter <= 'z' && path[1] == ':') {
        return 2 + (strspn(path + 2, separators) > 0);
    }
    return leading > 0;
}

// Making the paths whole drops the dots and spaces at the end of a name, as opening it would.
bool system_same_name(const char *a, const char *b) {
    return CompareStringOrdinal(wide_path(a).text, -1, wide_path(b).text, -1, TRUE) == CSTR_EQUAL;
}

// Some drives, such as RAM disks, cannot give a final name.
os_path os_path_resolve(const char *path) {
    HANDLE file = open_shared(path, 0, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return os_path_from("");
    }
    wide_text final;
    DWORD length = GetFinalPathNameByHandleW(file, final.text, COUNT_OF(final.text), 0);
    CloseHandle(file);
    if (length == 0 || length >= COUNT_OF(final.text)) {
        final = wide_path(path);
    }
    return path_from_wide(final.text);
}

os_path os_shipped_path(const char *name) {
    wide_text program = {L""};
    GetModuleFileNameW(NULL, program.text, COUNT_OF(program.text));
    os_path folder = os_path_folder(os_path_resolve(path_from_wide(program.text).text).text);
    return os_path_join(os_path_join(folder.text, "data").text, name);
}

os_path os_config_folder(void) {
    wide_text base = {L""};
    GetEnvironmentVariableW(L"APPDATA", base.text, COUNT_OF(base.text));
    return os_path_join(path_from_wide(base.text).text, "pogocrypt");
}

os_path os_data_folder(void) {
    return os_config_folder();
}
