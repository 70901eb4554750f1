#include "level/shipped.h"

#include <string.h>

#include "core/text.h"

#define FOLDER "assets/levels"

bool level_name_is_bare(const char *name) {
    return !os_path_has_folder(name) && !strchr(name, '.');
}

bool shipped_version(const char *name, int release, shipped_file *file) {
    char inside[LEVEL_MAX_NAME + 64];
    file->superseded = release <= LAST_RELEASE;
    bool fits = file->superseded ? text_format(inside, sizeof inside, FOLDER "/released/%d/%s.map",
                                               release, name)
                                 : text_format(inside, sizeof inside, FOLDER "/%s.map", name);
    if (!fits || !level_name_is_bare(name)) {
        return false;
    }
    file->path = os_shipped_path(inside);
    return os_inspect(file->path.text).exists;
}

bool shipped_find(const char *name, int edition, shipped_file *file) {
    int release = edition_last_release(edition);
    for (release = release ? release : LAST_RELEASE + 1; release <= LAST_RELEASE + 1; release++) {
        if (shipped_version(name, release, file)) {
            return true;
        }
    }
    return false;
}

typedef struct {
    const char *wanted;
    nearest_word nearest;
    os_path best; // holds the nearest word
} name_search;

static bool offer_level(void *context, const char *path) {
    name_search *search = context;
    os_path name = os_path_from(os_path_name(path));
    char *dot = strrchr(name.text, '.');
    if (dot && strcmp(dot, ".map") == 0) {
        *dot = '\0';
        text_offer_word(&search->nearest, search->wanted, name.text);
        if (search->nearest.word == name.text) {
            search->best = name;
            search->nearest.word = search->best.text;
        }
    }
    return true;
}

void shipped_refuse(const char *name, pogo_error *error) {
    name_search search = {.wanted = name};
    os_list_folder(os_shipped_path(FOLDER).text, offer_level, &search, NULL);
    error_at(error, name, 0, "there is no such file or shipped level%s",
             text_advice(&search.nearest).text);
}
