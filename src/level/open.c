// The ways to open a level: from text, by path or shipped name, and again under another edition.
#include <stdlib.h>
#include <string.h>

#include "level/loader.h"
#include "level/shipped.h"

int pogo_latest_rules(void) {
    return EDITION_LATEST;
}

pogo_level *pogo_level_parse_under(const char *text, size_t size, const char *name, int rules,
                                   pogo_error *error) {
    name = name ? name : "level";
    if (!edition_check(rules, error) || !argument_given(size ? text : "", "the text", error)) {
        return NULL;
    }
    if (size > MAP_MAX_BYTES) {
        error_at(error, name, 0, "the text is larger than the limit of %d bytes", MAP_MAX_BYTES);
        return NULL;
    }
    char *copy = malloc(size + 1);
    if (copy && size > 0) {
        memcpy(copy, text, size);
    }
    return level_from_source(copy, size, name, rules, error);
}

pogo_level *pogo_level_parse(const char *text, size_t size, const char *name, pogo_error *error) {
    return pogo_level_parse_under(text, size, name, EDITION_FIRST, error);
}

static pogo_level *load_file(const char *path, int edition, pogo_error *error) {
    size_t size = 0;
    char *text = os_read_file(path, MAP_MAX_BYTES, &size, error);
    return text ? level_from_source(text, size, path, edition, error) : NULL;
}

static pogo_level *load_shipped(const shipped_file *file, int edition, pogo_error *error) {
    pogo_level *level = load_file(file->path.text, edition, error);
    if (level) {
        level->shipped = true;
        level->superseded = file->superseded;
    }
    return level;
}

pogo_level *pogo_level_load_under(const char *name_or_path, int rules, pogo_error *error) {
    if (!edition_check(rules, error) || !argument_given(name_or_path, "the level's name", error)) {
        return NULL;
    }
    shipped_file file;
    if (shipped_find(name_or_path, rules, &file)) {
        return load_shipped(&file, rules, error);
    }
    if (level_name_is_bare(name_or_path) && !os_inspect(name_or_path).exists) {
        shipped_refuse(name_or_path, error);
        return NULL;
    }
    return load_file(name_or_path, rules, error);
}

pogo_level *pogo_level_load(const char *name_or_path, pogo_error *error) {
    return pogo_level_load_under(name_or_path, EDITION_FIRST, error);
}

pogo_level *level_reread(const pogo_level *level, int edition, pogo_error *error) {
    pogo_level *again =
        pogo_level_parse_under(level->source, level->source_size, level->path, edition, error);
    if (again) {
        again->shipped = level->shipped;
        again->superseded = level->superseded;
    }
    return again;
}

bool level_has_hash(const pogo_level *level, uint64_t hash) {
    bool found = level->hash == hash;
    for (int edition = EDITION_FIRST; edition <= EDITION_LATEST && !found; edition++) {
        pogo_level *other = edition == level->edition ? NULL : level_reread(level, edition, NULL);
        found = other && other->hash == hash;
        pogo_level_free(other);
    }
    return found;
}

pogo_level *level_load_version(const char *name, uint64_t hash, int edition) {
    for (int release = LAST_RELEASE + 1; release >= 1; release--) {
        shipped_file file;
        pogo_level *level =
            shipped_version(name, release, &file) ? load_shipped(&file, edition, NULL) : NULL;
        if (level && level_has_hash(level, hash)) {
            return level;
        }
        pogo_level_free(level);
    }
    return NULL;
}
