#include "store/folders.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"
#include "core/utf8.h"
#include "store/files.h"

static const struct {
    const char *folder, *extension, *what;
    bool newest_first;
} folders[FOLDER_COUNT] = {
    [FOLDER_REPLAYS] = {"replays", ".pogo", "The replay", true},
    [FOLDER_BEST_RUNS] = {"best", ".pogo", "The replay", true},
    [FOLDER_TUNING] = {"tuning", ".ini", "The tuning set", false},
    [FOLDER_LEVELS] = {"levels", ".map", "The level", false},
};

os_path folder_path(const player_store *store, player_folder kind) {
    return os_path_join(store->data.text, folders[kind].folder);
}

typedef struct {
    const char *extension;
    folder_item *items;
    int count;
} listing;

static bool note_item(void *context, const char *path) {
    listing *found = context;
    const char *name = os_path_name(path);
    const char *extension = strrchr(name, '.');
    os_file_info info = os_inspect(path);
    if (!info.is_file || !extension || !text_same_word(extension, found->extension)) {
        return true;
    }
    folder_item item = {.path = os_path_from(path), .modified = info.modified};
    text_format(item.name, sizeof item.name, "%.*s", (int)(extension - name), name);
    utf8_mend(item.name);
    text_make_printable(item.name);
    return ARRAY_PUSH(found->items, found->count, item);
}

static int by_age(const void *first, const void *second) {
    const folder_item *a = first;
    const folder_item *b = second;
    return a->modified != b->modified ? (a->modified < b->modified ? 1 : -1)
                                      : strcmp(b->name, a->name);
}

int folder_list(player_store *store, player_folder kind, folder_item **items) {
    os_path folder = folder_path(store, kind);
    listing found = {.extension = folders[kind].extension};
    pogo_error error = {.message = "out of memory"};
    if (os_inspect(folder.text).exists && !os_list_folder(folder.text, note_item, &found, &error)) {
        store_notice(store, "%s.", error.message);
    }
    if (found.items && folders[kind].newest_first) {
        qsort(found.items, (size_t)found.count, sizeof *found.items, by_age);
    }
    *items = found.items;
    return found.count;
}

os_path folder_add(player_store *store, player_folder kind, const char *name, const char *text) {
    os_path folder = folder_path(store, kind);
    safe_name safe = store_safe_name(name);
    char file[256];
    text_format(file, sizeof file, "%s%s", safe.text, folders[kind].extension);
    os_path path = os_path_join(folder.text, file);
    for (int number = 2; os_inspect(path.text).exists; number++) {
        text_format(file, sizeof file, "%s-%d%s", safe.text, number, folders[kind].extension);
        path = os_path_join(folder.text, file);
    }
    return store_write(store, path.text, text, folders[kind].what) ? path : os_path_from("");
}
