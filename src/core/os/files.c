// Reading, writing and listing files.
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/os.h"

static bool system_error(pogo_error *error, const char *path, const char *action) {
    return error_at(error, path, 0, "cannot %s: %s", action, strerror(errno));
}

os_file_info os_inspect(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (os_file_info){0};
    }
    return (os_file_info){.exists = true,
                          .is_folder = S_ISDIR(status.st_mode),
                          .is_file = S_ISREG(status.st_mode),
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

size_t os_read_part(const char *path, long offset, void *bytes, size_t size) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return 0;
    }
    size = offset == 0 || fseek(file, offset, SEEK_SET) == 0 ? fread(bytes, 1, size, file) : 0;
    fclose(file);
    return size;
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
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) { // a pipe or device must stay one
        return write_stream(path, bytes, size, false) || system_error(error, path, "write");
    }
    os_path linked = os_path_resolve(path);
    const char *target = linked.text[0] ? linked.text : path;
    char part[sizeof linked.text + 32];
    snprintf(part, sizeof part, "%s.%ld.part", target, (long)getpid());
    if (write_stream(part, bytes, size, true)) {
        if (exists) {
            chmod(part, status.st_mode & 0777); // some file systems have no modes, and refuse
        }
        if (rename(part, target) == 0) {
            return true;
        }
    }
    system_error(error, path, "write");
    unlink(part);
    return false;
}

FILE *os_open_stream(const char *path, pogo_error *error) {
    FILE *stream = fopen(path, "wb");
    if (!stream) {
        error_at(error, path, 0, "cannot write: %s", strerror(errno));
    }
    return stream;
}

os_path os_temporary_file(pogo_error *error) {
    const char *folder = getenv("TMPDIR");
    os_path path = os_path_join(folder && folder[0] ? folder : "/tmp", "pogocrypt-XXXXXX");
    int file = mkstemp(path.text);
    if (file < 0) {
        system_error(error, path.text, "make a temporary file");
        return os_path_from("");
    }
    close(file);
    return path;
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
