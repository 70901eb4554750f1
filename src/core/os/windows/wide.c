// Between our UTF-8 and Windows's UTF-16.
#include <string.h>
#include <wchar.h>

#include "core/array.h"
#include "core/os/windows/internal.h"

static const wchar_t long_mark[] = L"\\\\?\\";
static const wchar_t long_network_mark[] = L"\\\\?\\UNC\\";

wide_text wide_from(const char *text) {
    wide_text wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, COUNT_OF(wide.text))) {
        wide.text[0] = L'\0';
    }
    return wide;
}

wide_text wide_path(const char *path) {
    wide_text plain;
    DWORD length = GetFullPathNameW(wide_from(path).text, sizeof(os_path), plain.text, NULL);
    if (length == 0 || length >= sizeof(os_path)) {
        return (wide_text){L""};
    }
    bool on_drive = plain.text[1] == L':';
    if (!on_drive && (plain.text[2] == L'.' || plain.text[2] == L'?')) {
        return plain; // a device such as NUL, or marked already
    }
    wide_text marked;
    wcscpy(marked.text, on_drive ? long_mark : long_network_mark);
    wcscat(marked.text, plain.text + (on_drive ? 0 : 2));
    return marked;
}

os_path path_from_wide(const wchar_t *text) {
    os_path path = {"//"};
    int start = 0;
    if (wcsncmp(text, long_network_mark, wcslen(long_network_mark)) == 0) {
        text += wcslen(long_network_mark);
        start = 2;
    } else if (wcsncmp(text, long_mark, wcslen(long_mark)) == 0) {
        text += wcslen(long_mark);
    }
    bool fits = WideCharToMultiByte(CP_UTF8, 0, text, -1, path.text + start,
                                    (int)sizeof path.text - start, NULL, NULL);
    return os_path_from(fits ? path.text : "");
}

bool system_error(pogo_error *error, const char *path, const char *action) {
    DWORD code = GetLastError();
    wchar_t wide[256];
    char reason[3 * COUNT_OF(wide)] = "";
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL,
                                  code, 0, wide, COUNT_OF(wide), NULL);
    while (length > 0 && wcschr(L". \r\n", wide[length - 1])) {
        length--;
    }
    if (!WideCharToMultiByte(CP_UTF8, 0, wide, (int)length, reason, sizeof reason - 1, NULL,
                             NULL)) {
        snprintf(reason, sizeof reason, "Windows error %lu", code);
    }
    return error_at(error, path, 0, "cannot %s: %s", action, reason);
}
