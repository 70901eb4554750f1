#include "core/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static bool system_error(pogo_error *error, const char *path, const char *action) {
    return error_at(error, path, 0, "cannot %s: %s", action, strerror(errno));
}

static os_path concatenate(const char *first, const char *second, const char *third) {
    os_path path;
    if (snprintf(path.text, sizeof path.text, "%s%s%s", first, second, third) >=
        (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

os_path os_path_from(const char *text) {
    return concatenate(text, "", "");
}

os_path os_path_join(const char *folder, const char *name) {
    if (name[0] == '/') {
        return os_path_from(name);
    }
    if (folder[0] == '\0') {
        return os_path_from("");
    }
    return concatenate(folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
}

os_path os_path_folder(const char *path) {
    os_path folder = os_path_from(path);
    char *last = strrchr(folder.text, '/');
    if (!last) {
        return os_path_from(".");
    }
    last[last == folder.text] = '\0';
    return folder;
}

const char *os_path_name(const char *path) {
    const char *last = strrchr(path, '/');
    return last ? last + 1 : path;
}

os_path os_path_resolve(const char *path) {
    os_path resolved;
    return realpath(path, resolved.text) ? resolved : os_path_from("");
}

os_path os_shipped_path(const char *name) {
    os_path program = os_path_resolve("/proc/self/exe");
    os_path bin = os_path_folder(program.text);
    os_path prefix = os_path_folder(bin.text);
    return concatenate(prefix.text, "/share/pogocrypt/", name);
}

static os_path user_folder(const char *variable, const char *under_home) {
    const char *base = getenv(variable);
    if (base && base[0] == '/') { // the XDG specification says to ignore a relative path
        return os_path_join(base, "pogocrypt");
    }
    const char *home = getenv("HOME");
    return home && home[0] ? concatenate(home, under_home, "/pogocrypt") : os_path_from("");
}

os_path os_config_folder(void) {
    return user_folder("XDG_CONFIG_HOME", "/.config");
}

os_path os_data_folder(void) {
    return user_folder("XDG_DATA_HOME", "/.local/share");
}

os_file_info os_inspect(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (os_file_info){0};
    }
    return (os_file_info){.exists = true,
                          .is_folder = S_ISDIR(status.st_mode),
                          .size = status.st_size,
                          .modified =
                              status.st_mtim.tv_sec * INT64_C(1000000000) + status.st_mtim.tv_nsec};
}

// Reads to the end, or to just past `limit`. Pipes have no size to ask for, so the buffer grows.
static char *read_stream(FILE *file, size_t limit, size_t *size) {
    char *bytes = NULL;
    *size = 0;
    for (size_t capacity = 1 << 16;; capacity *= 2) {
        char *grown = realloc(bytes, capacity + 1);
        if (!grown) {
            break;
        }
        bytes = grown;
        *size += fread(bytes + *size, 1, capacity - *size, file);
        if (ferror(file)) {
            break;
        }
        if (*size < capacity || *size > limit) {
            bytes[*size] = '\0';
            return bytes;
        }
    }
    free(bytes);
    return NULL;
}

char *os_read_file(const char *path, size_t limit, size_t *size, pogo_error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        system_error(error, path, "open");
        return NULL;
    }
    *size = (size_t)os_inspect(path).size;
    char *bytes = *size > limit ? NULL : read_stream(file, limit, size);
    if (*size > limit) {
        error_at(error, path, 0, "the file is larger than the limit of %zu bytes", limit);
        free(bytes);
        bytes = NULL;
    } else if (!bytes) {
        system_error(error, path, "read");
    }
    fclose(file);
    return bytes;
}

static bool write_stream(const char *path, const void *bytes, size_t size, bool sync) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                   (!sync || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && written;
}

bool os_write_file(const char *path, const void *bytes, size_t size, pogo_error *error) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) { // a pipe or device must stay one
        return write_stream(path, bytes, size, false) || system_error(error, path, "write");
    }
    os_path linked = os_path_resolve(path);
    const char *target = linked.text[0] ? linked.text : path;
    char suffix[32];
    snprintf(suffix, sizeof suffix, ".%ld.part", (long)getpid());
    os_path part = concatenate(target, suffix, "");
    if (write_stream(part.text, bytes, size, true) && rename(part.text, target) == 0) {
        return true;
    }
    system_error(error, path, "write");
    unlink(part.text);
    return false;
}

bool os_rename(const char *from, const char *to, pogo_error *error) {
    return rename(from, to) == 0 || system_error(error, from, "rename");
}

bool os_remove(const char *path, pogo_error *error) {
    return remove(path) == 0 || system_error(error, path, "remove");
}

bool os_make_folders(const char *path, pogo_error *error) {
    os_path partial = os_path_from(path);
    for (char *c = partial.text; *c; c++) {
        if (*c == '/' && c != partial.text) {
            *c = '\0';
            mkdir(partial.text, 0777); // a real failure shows again on the whole path
            *c = '/';
        }
    }
    return os_inspect(path).is_folder || mkdir(path, 0777) == 0 ||
           (errno == EEXIST && os_inspect(path).is_folder) ||
           system_error(error, path, "make the folder");
}

static int in_byte_order(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool os_list_folder(const char *folder, bool (*visit)(void *context, const char *path),
                    void *context, pogo_error *error) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, in_byte_order);
    if (count < 0) {
        return system_error(error, folder, "list");
    }
    bool going = true;
    for (int i = 0; i < count; i++) {
        if (going && entries[i]->d_name[0] != '.') {
            os_path path = os_path_join(folder, entries[i]->d_name);
            going = visit(context, path.text);
        }
        free(entries[i]);
    }
    free(entries);
    return going;
}

double os_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void os_sleep(double seconds) {
    if (seconds > 0) {
        time_t whole = (time_t)seconds;
        nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
    }
}

// Asking for the "C" locale returns a built-in object, so these two allocate nothing.
int os_format_plain(char *buffer, size_t size, const char *format, va_list arguments) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t previous = uselocale(plain);
    int length = vsnprintf(buffer, size, format, arguments);
    uselocale(previous);
    freelocale(plain);
    return length;
}

double os_parse_plain(const char *text, char **end) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    double value = strtod_l(text, end, plain);
    freelocale(plain);
    return value;
}
