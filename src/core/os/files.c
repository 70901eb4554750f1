// Reading, naming and listing files and folders, on top of the back end.
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/os/back_end.h"
#include "core/text.h"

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
    os_file_info info = os_inspect(path);
    if (info.is_folder) { // Windows would say that access is denied
        error_at(error, path, 0, "cannot read: Is a directory");
        return NULL;
    }
    FILE *file = system_open(path, false);
    if (!file) {
        system_error(error, path, "open");
        return NULL;
    }
    *size = (size_t)info.size;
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
    FILE *file = system_open(path, false);
    if (!file) {
        return 0;
    }
    size = offset == 0 || fseek(file, offset, SEEK_SET) == 0 ? fread(bytes, 1, size, file) : 0;
    fclose(file);
    return size;
}

FILE *os_open_stream(const char *path, pogo_error *error) {
    FILE *stream = system_open(path, true);
    if (!stream) {
        system_error(error, path, "write");
    }
    return stream;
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
    for (int number = 2; system_name_is_taken(unused.text); number++) {
        char suffix[DIGITS + 1];
        size_t start = sizeof suffix;
        for (int rest = number; rest > 0; rest /= 10) { // a handler may not call snprintf
            suffix[--start] = (char)('0' + rest % 10);
        }
        suffix[--start] = '-';
        memcpy(unused.text + stem, suffix + start, sizeof suffix - start);
        memcpy(unused.text + stem + sizeof suffix - start, path + stem, length - stem + 1);
    }
    return unused;
}

static bool make_folders(const char *path, bool is_private, pogo_error *error) {
    os_path partial = os_path_from(path);
    for (char *c = partial.text; *c; c++) {
        if (*c == '/' && c != partial.text) {
            *c = '\0';
            system_make_folder(partial.text,
                               is_private); // a real failure shows again on the whole path
            *c = '/';
        }
    }
    return system_make_folder(path, is_private) || system_error(error, path, "make the folder");
}

bool os_make_folders(const char *path, pogo_error *error) {
    return make_folders(path, false, error);
}

bool os_make_private_folders(const char *path, pogo_error *error) {
    return make_folders(path, true, error);
}

typedef struct {
    char **names;
    int count;
} name_list;

static bool add_name(void *context, const char *name) {
    name_list *list = context;
    if (name[0] == '.') {
        return true;
    }
    size_t size = strlen(name) + 1;
    char *copy = malloc(size);
    if (!copy || !ARRAY_PUSH(list->names, list->count, copy)) {
        free(copy);
        return false;
    }
    memcpy(copy, name, size);
    return true;
}

static int in_byte_order(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool os_list_folder(const char *folder, bool (*visit)(void *context, const char *path),
                    void *context, pogo_error *error) {
    name_list list = {0};
    bool going = system_list_names(folder, add_name, &list) || system_error(error, folder, "list");
    if (list.count > 0) {
        qsort(list.names, (size_t)list.count, sizeof *list.names, in_byte_order);
    }
    for (int i = 0; i < list.count; i++) {
        going = going && visit(context, os_path_join(folder, list.names[i]).text);
        free(list.names[i]);
    }
    free(list.names);
    return going;
}

static bool is_one_file(const char *a, const char *b) {
    file_identity first;
    file_identity second;
    return system_identify(a, &first) && system_identify(b, &second) &&
           first.volume == second.volume && first.number == second.number;
}

bool os_same_file(const char *a, const char *b) {
    return is_one_file(a, b) || (is_one_file(os_path_folder(a).text, os_path_folder(b).text) &&
                                 system_same_name(os_path_name(a), os_path_name(b)));
}

void os_last_close(int file, const char *path) {
    char message[64 + sizeof(os_path)] = "the inputs up to this point are in ";
    system_close(file);
    strncat(message, path, sizeof(os_path) - 1);
    text_make_printable(message);
    os_alert(message);
}
