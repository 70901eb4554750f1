#include "store/folders.h"

#include <limits.h>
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

// A folder_item is too large to hold and sort for each of many thousands of files.
typedef struct {
    char file[256];
    int64_t modified;
    bool favoured;
} found_file;

typedef struct {
    const char *extension;
    found_file *files;
    int count;
} listing;

static bool note_file(void *context, const char *path) {
    listing *found = context;
    os_file_info info = os_inspect(path);
    if (!info.is_file || !os_path_has_extension(path, found->extension)) {
        return true;
    }
    found_file file = {.modified = info.modified};
    return !text_format(file.file, sizeof file.file, "%s", os_path_name(path)) ||
           ARRAY_PUSH(found->files, found->count, file);
}

static folder_item item_of(const os_path *folder, const found_file *file) {
    folder_item item = {.path = os_path_join(folder->text, file->file), .modified = file->modified};
    text_format(item.name, sizeof item.name, "%.*s", (int)(strrchr(file->file, '.') - file->file),
                file->file);
    utf8_mend(item.name);
    text_make_printable(item.name);
    return item;
}

static int by_favour_and_age(const void *first, const void *second) {
    const found_file *a = first;
    const found_file *b = second;
    if (a->favoured != b->favoured) {
        return a->favoured ? -1 : 1;
    }
    if (a->modified != b->modified) {
        return a->modified < b->modified ? 1 : -1;
    }
    // NAME-2 came after NAME.
    size_t a_length = strlen(a->file);
    size_t b_length = strlen(b->file);
    return a_length != b_length ? (a_length < b_length ? 1 : -1) : strcmp(b->file, a->file);
}

int folder_list_some(player_store *store, player_folder kind, folder_choice choice,
                     folder_item **items) {
    os_path folder = folder_path(store, kind);
    listing found = {.extension = folders[kind].extension};
    pogo_error error = {.message = "out of memory"};
    if (os_inspect(folder.text).exists && !os_list_folder(folder.text, note_file, &found, &error)) {
        store_notice(store, "%s.", error.message);
    }
    for (int i = 0; choice.favours && found.count > choice.most && i < found.count; i++) {
        found.files[i].favoured = choice.favours(choice.context, found.files[i].file);
    }
    if (found.files && folders[kind].newest_first) {
        qsort(found.files, (size_t)found.count, sizeof *found.files, by_favour_and_age);
    }
    int count = 0;
    *items = NULL;
    for (int i = 0; found.files && i < found.count && i < choice.most; i++) {
        (void)ARRAY_PUSH(*items, count, item_of(&folder, &found.files[i]));
    }
    free(found.files);
    return count;
}

int folder_list(player_store *store, player_folder kind, folder_item **items) {
    return folder_list_some(store, kind, (folder_choice){.most = INT_MAX}, items);
}

os_path folder_add(player_store *store, player_folder kind, const char *name, const char *text) {
    char file[256];
    text_format(file, sizeof file, "%s%s", store_safe_name(name).text, folders[kind].extension);
    int claim = os_claim_folder(store->data.text);
    os_path path = os_unused_path(os_path_join(folder_path(store, kind).text, file).text);
    bool saved = store_write(store, path.text, text, folders[kind].what);
    os_release_folder(claim);
    return saved ? path : os_path_from("");
}
