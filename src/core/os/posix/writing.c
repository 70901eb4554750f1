// Writing whole files, so that a failure costs nothing that was there.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/os/back_end.h"

enum { MAX_LINKS = 40 }; // in a chain, as Linux has it

static bool write_all(int file, const char *bytes, size_t size) {
    for (ssize_t done = 0; size > 0; bytes += done, size -= (size_t)done) {
        done = write(file, bytes, size);
        if (done <= 0) {
            return false;
        }
    }
    return true;
}

// Accepts a file that failed to open.
static bool close_after(int file, bool written) {
    return file >= 0 && close(file) == 0 && written;
}

// With the owner and the mode of `model`, if there is one.
static int create_like(const char *path, const struct stat *model) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, model ? 0600 : 0666);
    if (file >= 0 && model) {
        // Only root may give a file away, and some file systems have no modes.
        (void)!fchown(file, model->st_uid, model->st_gid);
        fchmod(file, model->st_mode & 0777);
    }
    return file;
}

// Unlike realpath, it follows a link to a file that is not there yet. Empty for a loop.
static os_path end_of_links(const char *path) {
    os_path end = os_path_from(path);
    for (int i = 0; i < MAX_LINKS; i++) {
        os_path next = {""};
        if (readlink(end.text, next.text, sizeof next.text - 1) < 0) {
            return end;
        }
        end = os_path_join(os_path_folder(end.text).text, next.text);
    }
    return os_path_from("");
}

// The room is reserved first, so that a full disk stops it before the first byte.
static bool write_in_place(const char *path, const void *bytes, size_t size) {
    int file = open(path, O_WRONLY | O_CLOEXEC);
    bool has_room = file >= 0 && (fallocate(file, FALLOC_FL_KEEP_SIZE, 0, (off_t)size) == 0 ||
                                  (errno != ENOSPC && errno != EDQUOT));
    return close_after(file, has_room && write_all(file, bytes, size) &&
                                 ftruncate(file, (off_t)size) == 0 && fsync(file) == 0);
}

bool os_write_file(const char *path, const void *bytes, size_t size, pogo_error *error) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) { // a pipe or device must stay one
        int file = open(path, O_WRONLY | O_CLOEXEC);
        return close_after(file, file >= 0 && write_all(file, bytes, size)) ||
               system_error(error, path, "write");
    }
    os_path target = end_of_links(path);
    if (!target.text[0]) {
        return system_error(error, path, "write");
    }
    char part[sizeof target.text + 32];
    snprintf(part, sizeof part, "%s.%ld.part", target.text, (long)getpid());
    unlink(part); // a process that was killed may have had the same number
    int file = create_like(part, exists ? &status : NULL);
    bool written =
        close_after(file, file >= 0 && write_all(file, bytes, size) && fsync(file) == 0) &&
        (exists && status.st_nlink > 1 ? write_in_place(target.text, bytes, size)
                                       : rename(part, target.text) == 0);
    if (!written) {
        system_error(error, path, "write");
    }
    unlink(part);
    return written;
}

static bool copy_bytes(int from, int to) {
    char block[1 << 14];
    ssize_t size = 0;
    do {
        size = read(from, block, sizeof block);
    } while (size > 0 && write_all(to, block, (size_t)size));
    return size == 0 && fsync(to) == 0;
}

bool os_copy_file(const char *from, const char *to, pogo_error *error) {
    struct stat status;
    int source = open(from, O_RDONLY | O_CLOEXEC);
    if (source < 0) {
        return system_error(error, from, "open");
    }
    int copy = fstat(source, &status) == 0 ? create_like(to, &status) : -1;
    bool copied = close_after(copy, copy >= 0 && copy_bytes(source, copy)) ||
                  system_error(error, to, "write");
    if (!copied && copy >= 0) {
        unlink(to);
    }
    close(source);
    return copied;
}
