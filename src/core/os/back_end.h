// What a system's back end gives files.c and paths.c, beside the calls of core/os.h that it has in
// its own folder.
#ifndef CORE_OS_BACK_END_H
#define CORE_OS_BACK_END_H

#include "core/os.h"

// What may stand between a path's parts as well as '/'.
extern const char system_separator;

// How many bytes of the path name its root, such as "/" or "C:\". 0 for a relative path.
size_t system_root_length(const char *path);

// Whether one folder could not hold both names.
bool system_same_name(const char *a, const char *b);

// Fills in the error of a call that has just failed, and returns false.
bool system_error(pogo_error *error, const char *path, const char *action);

// As bytes, with no change to the ends of lines. NULL on failure.
FILE *system_open(const char *path, bool for_writing);

// A signal handler may call these two. A link to nothing takes a name too.
bool system_name_is_taken(const char *path);
void system_close(int file);

typedef struct {
    uint64_t volume, number;
} file_identity;

// False when there is no such file or folder.
bool system_identify(const char *path, file_identity *identity);

// Succeeds too if the folder is there already.
bool system_make_folder(const char *path, bool is_private);

// In any order. Fails when `add` does.
bool system_list_names(const char *folder, bool (*add)(void *context, const char *name),
                       void *context);

#endif
