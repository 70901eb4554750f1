// The folders of named files that a player collects: saved replays, tuning sets and their own
// levels. Any name is safe to pass: it becomes a plain file name inside its folder.
#ifndef STORE_FOLDERS_H
#define STORE_FOLDERS_H

#include "store/store.h"

typedef enum {
    FOLDER_REPLAYS,
    FOLDER_BEST_RUNS,
    FOLDER_TUNING,
    FOLDER_LEVELS,
    FOLDER_COUNT
} player_folder;

// It may not exist yet.
os_path folder_path(const player_store *store, player_folder kind);

typedef struct {
    char name[256]; // without its extension, and made printable as a level's name is
    os_path path;
    int64_t modified; // nanoseconds since 1970
} folder_item;

// Replays come newest first, the rest by name. Returns the count; the caller frees `*items`.
int folder_list(player_store *store, player_folder kind, folder_item **items);

typedef struct {
    int most;
    // Of more replays than that, those whose file names it accepts come first. May be NULL.
    bool (*favours)(void *context, const char *file);
    void *context;
} folder_choice;

// The start of that list.
int folder_list_some(player_store *store, player_folder kind, folder_choice choice,
                     folder_item **items);

// Saves `text` as a new file, called NAME, or NAME-2 and so on: it never replaces one. Returns the
// path, which is empty on failure.
os_path folder_add(player_store *store, player_folder kind, const char *name, const char *text);

#endif
