// Every call to the operating system, so that a port touches os.c alone.
#ifndef CORE_OS_H
#define CORE_OS_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "core/error.h"

// A path held by value. One that would not fit is empty, which no file call accepts.
typedef struct {
    char text[4096];
} os_path;

os_path os_path_from(const char *text);

// `name` inside `folder`, or `name` itself when that is absolute.
os_path os_path_join(const char *folder, const char *name);

// The folder that holds `path`: "." for a bare name.
os_path os_path_folder(const char *path);

// The part after the last separator.
const char *os_path_name(const char *path);

// The absolute path with links resolved; empty when there is no such file.
os_path os_path_resolve(const char *path);

// A file that ships with the programs, such as "assets/levels" or "shaders/sky.frag".
os_path os_shipped_path(const char *name);

// The game's own folder under XDG_CONFIG_HOME or XDG_DATA_HOME. It may not exist yet. Empty when
// the user has no home.
os_path os_config_folder(void);
os_path os_data_folder(void);

typedef struct {
    bool exists, is_folder;
    int64_t size;
    int64_t modified; // nanoseconds since 1970
} os_file_info;

os_file_info os_inspect(const char *path);

// Returns the whole file with a zero byte after it, for the caller to free, or NULL on failure.
// A file of more than `limit` bytes is refused.
char *os_read_file(const char *path, size_t limit, size_t *size, pogo_error *error);

// Replaces a file in one step: a crash or a full disk leaves the old one whole.
bool os_write_file(const char *path, const void *bytes, size_t size, pogo_error *error);

bool os_rename(const char *from, const char *to, pogo_error *error);
bool os_remove(const char *path, pogo_error *error);
bool os_make_folders(const char *path, pogo_error *error);

// Calls `visit` with the path of each entry that is not hidden, in byte order. Stops and returns
// false when `visit` does.
bool os_list_folder(const char *folder, bool (*visit)(void *context, const char *path),
                    void *context, pogo_error *error);

// Seconds from some fixed moment; it never runs backward.
double os_seconds(void);
void os_sleep(double seconds);

// vsnprintf and strtod in the "C" locale, whatever the program's.
__attribute__((format(printf, 3, 0))) int os_format_plain(char *buffer, size_t size,
                                                          const char *format, va_list arguments);
double os_parse_plain(const char *text, char **end);

#endif
