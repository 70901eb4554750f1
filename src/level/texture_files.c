// Finds the file that a texture's name stands for, and sees that it can be drawn.
#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "core/os.h"
#include "core/text.h"
#include "level/loader.h"
#include "level/png.h"

// Of a level's textures together. Past it only headers are checked, so that loading stays quick.
enum { MOST_BYTES_CHECKED = 32 << 20 };

enum { BESIDE_MAP, SHIPPED, ROOT_COUNT };

static os_path root_folder(const level_loader *loader, int root) {
    os_path map_folder = os_path_folder(loader->level->path);
    return root == SHIPPED ? os_shipped_path("assets/textures")
                           : os_path_join(map_folder.text, "textures");
}

typedef struct {
    level_loader *loader;
    uint64_t folder;
} listing;

static bool note_entry(void *context, const char *path) {
    listing *list = context;
    folder_entry entry = {.folder = list->folder};
    text_format(entry.name, sizeof entry.name, "%s", os_path_name(path));
    return LOADER_PUSH(list->loader, list->loader->entries, list->loader->entry_count, entry);
}

static const folder_entry *noted_entry(const listing *list, const char *name) {
    for (int i = 0; i < list->loader->entry_count; i++) {
        const folder_entry *entry = &list->loader->entries[i];
        if (entry->folder == list->folder && text_same_word(entry->name, name)) {
            return entry;
        }
    }
    return NULL;
}

// The entry that is spelled so, or else the first in another letter case. Empty when there is none.
static os_path entry_in(level_loader *loader, const os_path *folder, const char *name) {
    os_path exact = os_path_join(folder->text, name);
    if (os_inspect(exact.text).exists) {
        return exact;
    }
    // A folder is listed once, which an entry with no name records.
    listing list = {loader, hash_bytes(0, folder->text, strlen(folder->text))};
    if (!noted_entry(&list, "") && note_entry(&list, "")) {
        os_list_folder(folder->text, note_entry, &list, NULL);
    }
    const folder_entry *entry = noted_entry(&list, name);
    return entry ? os_path_join(folder->text, entry->name) : os_path_from("");
}

// Goes down one part of the name at a time, and never up, so that no name reaches outside `folder`.
static os_path file_below(level_loader *loader, os_path folder, const char *name) {
    char part[256];
    while (folder.text[0]) {
        int length = (int)strcspn(name, "/\\");
        bool is_last = name[length] == '\0';
        if (!text_format(part, sizeof part, "%.*s%s", length, name, is_last ? ".png" : "") ||
            !part[strspn(part, ".")]) {
            break;
        }
        folder = entry_in(loader, &folder, part);
        if (is_last) {
            return os_may_be_read(&folder) ? folder : os_path_from("");
        }
        name += length + 1;
    }
    return os_path_from("");
}

bool texture_has_plain_file(const level_loader *loader, const char *plain_name) {
    char name[256];
    text_format(name, sizeof name, "%s.png", plain_name);
    bool found = false;
    for (int root = 0; root < ROOT_COUNT && !found; root++) {
        os_path folder = root_folder(loader, root);
        os_path path = os_path_join(folder.text, name);
        found = os_may_be_read(&path);
    }
    return found;
}

os_path texture_find_file(level_loader *loader, const char *name, const char *plain_name) {
    os_path path = {""};
    for (int root = 0; root < ROOT_COUNT && !path.text[0]; root++) {
        os_path folder = root_folder(loader, root);
        path = file_below(loader, folder, name);
        if (!path.text[0] && os_path_has_folder(name)) {
            path = file_below(loader, folder, plain_name);
        }
    }
    return path;
}

bool texture_check_file(level_loader *loader, const char *path, pogo_error *reason) {
    os_path folder = os_path_folder(path);
    os_path shipped = root_folder(loader, SHIPPED);
    if (strcmp(folder.text, shipped.text) == 0) {
        return true; // the game's own, which every level would pay to check
    }
    int64_t size = os_inspect(path).size;
    // A pipe has no size either, and opening it would wait for ever.
    if (size == 0) {
        return error_set(reason, "is empty");
    }
    if (size > PNG_MAX_BYTES) {
        return error_set(reason, "is larger than the limit of %d bytes", PNG_MAX_BYTES);
    }
    bool whole = loader->texture_bytes_checked + size <= MOST_BYTES_CHECKED;
    size_t wanted = whole ? (size_t)size : PNG_HEADER_BYTES;
    uint8_t *file = malloc(wanted);
    if (!file) {
        loader->out_of_memory = true;
        return true;
    }
    loader->texture_bytes_checked += (int64_t)wanted;
    size_t read = os_read_part(path, 0, file, wanted);
    bool sound = read == 0 ? error_set(reason, "cannot be read")
                           : (whole ? png_check_whole : png_check_header)(file, read, reason);
    free(file);
    return sound;
}
