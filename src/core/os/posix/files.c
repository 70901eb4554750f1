// Opening, inspecting and listing files and folders.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/os/back_end.h"

bool system_error(pogo_error *error, const char *path, const char *action) {
    return error_at(error, path, 0, "cannot %s: %s", action, strerror(errno));
}

FILE *system_open(const char *path, bool for_writing) {
    return fopen(path, for_writing ? "wb" : "rb");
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

bool system_identify(const char *path, file_identity *identity) {
    struct stat status = {0};
    bool exists = stat(path, &status) == 0;
    *identity = (file_identity){status.st_dev, status.st_ino};
    return exists;
}

bool system_name_is_taken(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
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

bool system_make_folder(const char *path, bool is_private) {
    return os_inspect(path).is_folder || mkdir(path, is_private ? 0700 : 0777) == 0 ||
           (errno == EEXIST && os_inspect(path).is_folder);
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

bool system_list_names(const char *folder, bool (*add)(void *context, const char *name),
                       void *context) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, NULL);
    bool going = count >= 0;
    for (int i = 0; i < count; i++) {
        going = going && add(context, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return going;
}
