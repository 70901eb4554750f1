// The order of the steps that load a level, and freeing it.
#include <stdlib.h>
#include <string.h>

#include "core/os.h"
#include "core/text.h"
#include "level/loader.h"

static const char *name_of_file(level_loader *loader, const char *path) {
    os_path name = os_path_from(os_path_name(path));
    char *dot = strrchr(name.text, '.');
    if (dot && text_same_word(dot, ".map")) {
        *dot = '\0';
    }
    return loader_keep(loader, name.text);
}

static void publish_warnings(level_loader *loader) {
    warnings_sort(&loader->log);
    for (int i = 0; i < loader->log.count; i++) {
        const warning_entry *entry = &loader->log.entries[i];
        char text[800];
        warning_describe(entry, text, sizeof text);
        level_warning warning = {entry->line, loader_keep(loader, text),
                                 warning_kind_name(entry->kind)};
        (void)LOADER_PUSH(loader, loader->level->warnings, loader->level->warning_count, warning);
    }
}

static bool fill_level(level_loader *loader, const char *path) {
    pogo_level *level = loader->level;
    level->path = loader_keep_bytes(loader, path);
    level->name = level->title = name_of_file(loader, path);
    level->bounds = level->play_bounds = AABB_EMPTY;
    level->file_brush_count = loader->map->brush_count;
    bool read = read_entities(loader);
    if (read) {
        resolve_links(loader);
        read_conditions(loader);
        complete_joints(loader);
        settle_start(loader);
        find_mistakes(loader);
        publish_warnings(loader);
        level->hash = level_fingerprint(level);
    }
    return loader->out_of_memory ? error_at(loader->error, path, 0, "out of memory") : read;
}

static bool read_source(pogo_level *level, const char *path, pogo_error *error) {
    map_file map = {0};
    level_loader *loader = calloc(1, sizeof *loader);
    char *text = malloc(level->source_size + 1); // parsing changes it
    bool loaded = false;
    if (!text || !loader) {
        error_at(error, path, 0, "out of memory");
    } else if (map_parse(&map, memcpy(text, level->source, level->source_size), level->source_size,
                         path, level->edition, error)) {
        loader->level = level;
        loader->map = &map;
        loader->error = error;
        loader->out_of_memory =
            edition_has(level->edition, RULE_omitted_layers) && !omit_layers(&map);
        loaded = fill_level(loader, path);
    }
    map_free(&map);
    free(loader ? loader->links : NULL);
    free(loader ? loader->entries : NULL);
    free(loader);
    free(text);
    return loaded;
}

pogo_level *level_from_source(char *source, size_t size, const char *path, int edition,
                              pogo_error *error) {
    pogo_level *level = source ? calloc(1, sizeof *level) : NULL;
    if (!level) {
        free(source);
        error_at(error, path, 0, "out of memory");
        return NULL;
    }
    *level = (pogo_level){.edition = edition, .source = source, .source_size = size};
    if (!read_source(level, path, error)) {
        pogo_level_free(level);
        return NULL;
    }
    return level;
}

void pogo_level_free(pogo_level *level) {
    if (!level) {
        return;
    }
    for (int i = 0; i < level->brush_count; i++) {
        hull_free(&level->brushes[i].hull);
        free(level->brushes[i].faces);
    }
    for (int i = 0; i < level->volume_count; i++) {
        free_volume(&level->volumes[i]);
    }
    for (int i = 0; i < level->string_count; i++) {
        free(level->strings[i]);
    }
#define X(type, many, count) free(level->many);
    LEVEL_LISTS(X)
#undef X
#define X(constant, one, many, most, classes) free(level->many);
    ENTITY_KINDS(X)
#undef X
    free(level->source);
    free(level);
}
