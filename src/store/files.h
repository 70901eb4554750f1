// How the parts of the store treat files: notices, setting aside, writing and safe names.
#ifndef STORE_FILES_H
#define STORE_FILES_H

#include "store/store.h"

// What reading one of the store's own files found.
typedef enum {
    FILE_SOUND,   // all understood, or not there
    FILE_FLAWED,  // usable, but writing it again would lose something
    FILE_DAMAGED, // unusable
    FILE_NEWER,   // from a later release
} file_condition;

// The same words twice in a row count once. When there is no room, the oldest goes.
void store_notice(player_store *store, const char *format, ...) PRINTF_LIKE(2);

// False, with the reason, for a pipe or a device, which could keep a reader waiting for ever.
bool store_may_open(const char *path, pogo_error *why);

// Makes the folder and replaces the file in one step. `what` is for the notice: "The settings".
// NULL for the text means that memory ran out.
bool store_write(player_store *store, const char *path, const char *text, const char *what);

// The same over one of the store's own files. One that is not sound is first kept under a name that
// nothing else has, and the player is told `why`. On failure it is as it was.
bool store_replace(player_store *store, const char *path, const char *text, const char *what,
                   file_condition condition, const pogo_error *why);

typedef struct {
    char text[121];
} safe_name;

// A file name that stays in its folder, is not hidden, is not empty and is valid on other systems.
safe_name store_safe_name(const char *name);

#endif
