// Reading, naming and listing files and folders.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/os.h"
#include "core/os/system_error.h"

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

os_path os_unused_path(const char *path) {
    enum { DIGITS = 10 };
    os_path unused = {""};
    size_t length = strlen(path);
    if (length + DIGITS + 2 > sizeof unused.text) {
        return unused;
    }
    const char *dot = strrchr(os_path_name(path), '.');
    size_t stem = dot ? (size_t)(dot - path) : length;
    memcpy(unused.text, path, length + 1);
    struct stat status;
    for (int number = 2; lstat(unused.text, &status) == 0; number++) {
        char suffix[DIGITS + 1];
        size_t start = sizeof suffix;
        for (int rest = number; rest > 0; rest /= 10) { // a handler may not call snprintf
            suffix[--start] = (char)('0' + rest % 10);
        }
        suffix[--start] = '-';
        char *end = mempcpy(unused.text + stem, suffix + start, sizeof suffix - start);
        memcpy(end, path + stem, length - stem + 1);
    }
    return unused;
}

bool os_rename(const char *from, const char *to, pogo_error *error) {
    return rename(from, to) == 0 || system_error(error, from, "rename");
}

bool os_remove(const char *path, pogo_error *error) {
    return remove(path) == 0 || system_error(error, path, "remove");
}

static bool make_folders(const char *path, mode_t mode, pogo_error *error) {
    os_path partial = os_path_from(path);
    for (char *c = partial.text; *c; c++) {
        if (*c == '/' && c != partial.text) {
            *c = '\0';
            mkdir(partial.text, mode); // a real failure shows again on the whole path
            *c = '/';
        }
    }
    return os_inspect(path).is_folder || mkdir(path, mode) == 0 ||
           (errno == EEXIST && os_inspect(path).is_folder) ||
           system_error(error, path, "make the folder");
}

bool os_make_folders(const char *path, pogo_error *error) {
    return make_folders(path, 0777, error);
}

bool os_make_private_folders(const char *path, pogo_error *error) {
    return make_folders(path, 0700, error);
}

int os_claim_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    double deadline = os_seconds() + 10;
    while (folder >= 0 && flock(folder, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK || os_seconds() > deadline) {
            close(folder);
            return -1;
        }
        os_sleep(0.001);
    }
    return folder;
}

void os_release_folder(int claim) {
    if (claim >= 0) {
        close(claim);
    }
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
